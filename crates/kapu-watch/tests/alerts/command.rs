//! Commands, run by a POSIX shell.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::symlink;
use std::process::Command;

use kapu_watch::alert::Receiver;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};
use tokio::task::spawn_blocking;

use crate::support::{HOSTILE, event, event_quoting, failure, has_controls, read, receiver};

/// More than a pipe holds.
const LONG_TEXT_BYTES: usize = 2_000_000;

fn command_in(folder: &TempDir, command: &str) -> Receiver {
    read(&format!("command = {command}"), folder.path(), &|_| None).unwrap()
}

fn content(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

/// A folder with a named pipe, `fifo`, by which a test and a command can wait for each other.
fn folder_with_fifo() -> TempDir {
    let folder = tempdir().unwrap();
    assert!(Command::new("mkfifo").arg(folder.path().join("fifo")).status().unwrap().success());
    folder
}

#[tokio::test]
async fn the_event_is_one_line_of_json_without_controls() {
    let folder = tempdir().unwrap();
    let event = event_quoting(&HOSTILE.repeat(1_000));
    command_in(&folder, "'cat > input'").send(&event).await.unwrap();

    let input = content(&folder, "input");
    assert_eq!(input.find('\n'), Some(input.len() - 1));
    assert!(!has_controls(&input));
    assert_eq!(serde_json::from_str::<Value>(&input).unwrap(), json!(event));
}

#[tokio::test]
async fn a_list_is_a_program_in_the_folder_and_its_arguments_as_written() {
    let folder = tempdir().unwrap();
    symlink("/bin/sh", folder.path().join("sh")).unwrap();
    let list = r#"['./sh', '-c', 'printf "%s|" "$@" > arguments', 'sh', 'a b', '${HOME};']"#;
    command_in(&folder, list).send(&event()).await.unwrap();
    assert_eq!(content(&folder, "arguments"), "a b|${HOME};|");
}

#[tokio::test]
async fn a_command_need_not_read_its_input() {
    let event = event_quoting(&"a".repeat(LONG_TEXT_BYTES));
    assert!(receiver("command = ['true']").send(&event).await.is_ok());
}

#[tokio::test]
async fn its_output_goes_nowhere() {
    let check = "command = '[ /dev/stdout -ef /dev/null ] && [ /dev/stderr -ef /dev/null ]'";
    assert!(receiver(check).send(&event()).await.is_ok());
}

#[tokio::test]
async fn only_its_own_exit_code_is_about_the_event() {
    for (command, words, expected) in [
        ("'echo hunter2; echo hunter2 >&2; exit 3'", "it exited with code 3", true),
        ("'./missing hunter2'", "the shell could not find or run a program", false),
        ("['./missing', 'hunter2']", "it could not be run: ", false),
        ("'kill $$'", "it was ended by a signal", false),
    ] {
        let (cause, is_about_event) = failure(&receiver(&format!("command = {command}"))).await;
        assert!(cause.starts_with(words), "{cause}");
        assert_eq!(is_about_event, expected, "{command}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_command_that_hangs_meets_the_deadline() {
    let outcome = failure(&receiver("command = 'sleep 60'")).await;
    assert_eq!(outcome, ("it did not finish within 30 seconds".to_owned(), false));
}

#[tokio::test]
async fn a_child_in_the_background_is_neither_waited_for_nor_killed() {
    let folder = folder_with_fifo();
    // The child holds the input open and unread, until the test opens the fifo.
    let command = command_in(&folder, "'exec 3<&0; echo alive > fifo &'");
    let outcome = command.send(&event_quoting(&"a".repeat(LONG_TEXT_BYTES))).await;
    assert_eq!(content(&folder, "fifo"), "alive\n");
    assert!(outcome.is_ok());
}

#[tokio::test]
async fn a_cancelled_try_kills_all_that_the_command_started() {
    let folder = folder_with_fifo();
    let command = command_in(&folder, "'(sleep 20; echo survived) > fifo & wait'");
    let path = folder.path().join("fifo");
    let event = event();
    let fifo = tokio::select! {
        outcome = command.send(&event) => panic!("it ended: {outcome:?}"),
        opened = spawn_blocking(|| File::open(path)) => opened.unwrap().unwrap(),
    };
    assert_eq!(io::read_to_string(fifo).unwrap(), "");
}
