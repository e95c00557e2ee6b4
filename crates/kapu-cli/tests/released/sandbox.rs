//! Runs kapu in a temporary folder, where it can reach nothing but one server on loopback.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use kapu_testkit::Server;
use tempfile::TempDir;

use crate::recorded;
use crate::sites::{self, SITE};

/// The site in `sites.toml` for cases that name none.
pub const DEFAULT_SITE: &str = "sound";

pub struct Sandbox {
    folder: TempDir,
    server: Server,
}

/// How a run of kapu ended.
pub struct Run {
    /// `None` if a signal ended it.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn empty() -> Self {
        Self { folder: TempDir::new().unwrap(), server: sites::start(DEFAULT_SITE) }
    }

    /// A copy of `inputs/`, and a server that plays `site`.
    pub fn with_inputs(site: &str) -> Self {
        let folder = TempDir::new().unwrap();
        copy_folder(&recorded::path("inputs"), folder.path());
        Self { folder, server: sites::start(site) }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Puts the server's origin in the place of `{site}`.
    pub fn fill_in_origin(&self, text: &str) -> String {
        text.replace(SITE, &self.server.url(""))
    }

    /// Puts `{site}` in the place of the server's origin, whose port differs in each run.
    pub fn mask_origin(&self, text: &str) -> String {
        text.replace(&self.server.url(""), SITE)
    }

    /// `arguments` are split as a shell would split them.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_kapu"));
        command.args(shlex::split(&self.fill_in_origin(arguments)).unwrap());
        command.current_dir(self.folder.path());
        command.env("LC_ALL", "C").env_remove("KAPU_LANG").env_remove("CLICOLOR_FORCE");
        // As the proxy, the server also gets what is meant for a host such as `archive.test`.
        for variable in ["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"] {
            command.env(variable, self.server.url(""));
        }
        command.env("NO_PROXY", "127.0.0.1");
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.run_with_input(self.command(arguments), Vec::new())
    }

    pub fn run_with_input(&self, command: Command, stdin: Vec<u8>) -> Run {
        let output = assert_cmd::Command::from_std(command).write_stdin(stdin).output().unwrap();
        Run {
            status: output.status.code(),
            stdout: self.mask_origin(&String::from_utf8_lossy(&output.stdout)),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }

    /// Checks that the site got requests, all with a User-Agent that starts with `prefix`.
    pub fn check_user_agent(&self, prefix: &str) -> Result<()> {
        let requests = self.server.requests();
        ensure!(!requests.is_empty(), "the site got no request");
        for request in requests {
            let sent = request.header("user-agent").unwrap_or_default();
            ensure!(sent.starts_with(prefix), "the User-Agent is {sent:?}, not {prefix:?}");
        }
        Ok(())
    }

    pub fn was_fetched(&self, path: &str) -> bool {
        self.server.requests().iter().any(|request| request.path == path)
    }
}

impl Run {
    pub fn check_status(&self, expected: i32) -> Result<()> {
        ensure!(
            self.status == Some(expected),
            "the exit status is {:?}, but the release gave {expected}\n{}",
            self.status,
            self.stderr
        );
        Ok(())
    }
}

fn copy_folder(source: &Path, target: &Path) {
    for entry in walkdir::WalkDir::new(source).min_depth(1) {
        let entry = entry.unwrap();
        let copy = target.join(entry.path().strip_prefix(source).unwrap());
        if entry.file_type().is_dir() {
            fs::create_dir(copy).unwrap();
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
}
