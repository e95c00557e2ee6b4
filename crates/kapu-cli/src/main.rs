//! The `kapu` command. It reads what the user names, asks `kapu-api` or another library, and
//! prints the answer.

mod answer;
mod commands;
mod input;
mod output;

use std::io;
use std::process::ExitCode;

use answer::Answer;

fn main() -> ExitCode {
    match commands::run() {
        Ok(answer) => answer.into(),
        // As after `kapu agents | head`: the reader has all that it wants.
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::failure(&error);
            Answer::CouldNot.into()
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
    kind == Some(io::ErrorKind::BrokenPipe)
}
