//! Runs a command, with an event on its standard input.

use std::io;
use std::path::{self, Path, PathBuf};
use std::process::{ExitStatus, Stdio};

use kapu_messages::{Message, is_unsafe, message, value};
use tokio::io::AsyncWriteExt;
use tokio::process::{self, Child};
use toml::{Spanned, Value};

use super::error::{InvalidAlert, Undelivered};
use super::settings::Settings;
use crate::event::Event;

/// The exit codes by which a POSIX shell says that a program cannot be run, or is not there.
const SHELL_FAILURES: [i32; 2] = [126, 127];

pub(super) struct Command {
    name: Message,
    invocation: Invocation,
    folder: PathBuf,
}

enum Invocation {
    Shell(String),
    Direct { program: String, arguments: Vec<String> },
}

impl Command {
    pub fn of(
        written: &Spanned<Value>,
        folder: &Path,
        settings: &Settings<'_>,
    ) -> Result<Self, InvalidAlert> {
        let mut words = settings.strings(written)?;
        let first = words.remove(0);
        let name = match program_name(&first) {
            Some(program) => message!(alert_name_command, program = value(program)),
            None => {
                let position = value(settings.config.position(written.span()));
                message!(alert_name_command_at, position)
            }
        };
        let invocation = if written.get_ref().is_str() {
            Invocation::Shell(first)
        } else {
            Invocation::Direct { program: first, arguments: words }
        };
        Ok(Self { name, invocation, folder: folder.to_owned() })
    }

    pub fn name(&self) -> Message {
        self.name.clone()
    }

    pub async fn send(&self, event: &Event) -> Result<(), Undelivered> {
        let status = self.run(&json_line(event)).await.map_err(|error| {
            Undelivered::unavailable(message!(alert_command_not_run, cause = value(error)))
        })?;
        match status.code() {
            Some(0) => Ok(()),
            Some(code) if SHELL_FAILURES.contains(&code) => {
                let cause = message!(alert_command_not_found, code = code.to_string());
                Err(Undelivered::unavailable(cause))
            }
            Some(code) => {
                Err(Undelivered::refused(message!(alert_command_failed, code = code.to_string())))
            }
            None => Err(Undelivered::unavailable(message!(alert_command_killed))),
        }
    }

    async fn run(&self, input: &str) -> io::Result<ExitStatus> {
        let mut running = self.start()?;
        let mut stdin = running.0.stdin.take().expect("it is piped");
        let feeding = async move {
            // A command need not read its input. Only its exit code counts.
            let _ = stdin.write_all(input.as_bytes()).await;
        };
        // A child in the background can keep the pipe open and full after the command has ended.
        tokio::select! {
            status = running.0.wait() => status,
            () = feeding => running.0.wait().await,
        }
    }

    fn start(&self) -> io::Result<Running> {
        // The folder of a bare `kapu.toml` is the empty path, which the system does not know.
        let folder = path::absolute(self.folder.join("."))?;
        let mut command = match &self.invocation {
            Invocation::Shell(line) => shell(line),
            Invocation::Direct { program, arguments } => direct(program, arguments, &folder),
        };
        command.current_dir(folder).kill_on_drop(true);
        // Its output may hold secrets, or a site's text with the controls unescaped.
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        #[cfg(unix)]
        command.process_group(0);
        command.spawn().map(Running)
    }
}

/// The file name in the first word, unless that is something else, such as `TOKEN=secret`.
fn program_name(command: &str) -> Option<&str> {
    let first_word = command.split_whitespace().next()?;
    if !first_word.chars().all(|c| c.is_alphanumeric() || "._-~/\\".contains(c)) {
        return None;
    }
    Path::new(first_word).file_name()?.to_str()
}

#[cfg(not(windows))]
fn shell(line: &str) -> process::Command {
    let mut shell = process::Command::new("sh");
    shell.arg("-c").arg(line);
    shell
}

#[cfg(windows)]
fn shell(line: &str) -> process::Command {
    let mut shell = process::Command::new("cmd");
    // cmd does not know the quoting that `arg` adds. It takes off the outer pair of quotes.
    shell.arg("/C").raw_arg(format!("\"{line}\""));
    shell
}

fn direct(program: &str, arguments: &[String], folder: &Path) -> process::Command {
    // Systems differ on whether a relative program counts from the child's folder or from ours.
    let is_path = program.contains(path::is_separator);
    let program = if is_path { folder.join(program) } else { PathBuf::from(program) };
    let mut command = process::Command::new(program);
    command.args(arguments);
    command
}

/// A command that is killed, with all that it has started, if it is dropped before it ends.
struct Running(Child);

#[cfg(unix)]
impl Drop for Running {
    fn drop(&mut self) {
        use rustix::process::{Pid, Signal, kill_process_group};

        // Once it has been waited for, it has no id, so a number that was reused is never hit.
        let Some(id) = self.0.id() else { return };
        if let Some(group) = Pid::from_raw(id.cast_signed()) {
            let _ = kill_process_group(group, Signal::KILL);
        }
    }
}

/// One line of JSON, in which no character can steer a terminal.
fn json_line(event: &Event) -> String {
    let json = serde_json::to_string(event).expect("the keys are strings");
    let mut line = String::new();
    // In compact JSON, such a character can only be inside a string.
    for character in json.chars() {
        if is_unsafe(character) {
            line.push_str(&format!("\\u{:04x}", u32::from(character)));
        } else {
            line.push(character);
        }
    }
    line + "\n"
}
