//! Words a scan's errors and warnings for the terminal, with the flags that would mend them.

use anyhow::{Error, anyhow};
use kapu_messages::Message;
use kapu_scan::job::{FolderError, InputError, JobError, Warning};
use kapu_scan::{OpenError, TableError};

pub fn for_input(error: InputError) -> Error {
    match error {
        InputError::NeedsBaseUrl => anyhow!("its paths need a --base-url"),
        InputError::ListEntry { entry, source } => Error::from(source).context(format!(
            "it lists `{entry}` \
             (a list has one path a line and no heading; paths on a server need --base-url)"
        )),
        InputError::Open(OpenError::Table(TableError::NoBodyColumn { headings, .. }))
            if headings.iter().any(|heading| heading == "content_signals") =>
        {
            anyhow!("it is the table of a scan that ran without --bodies")
        }
        other => other.into(),
    }
}

pub fn for_job(error: JobError) -> Error {
    match &error {
        JobError::Folder { source: FolderError::OtherSettings(settings), .. } => {
            let agents = settings.agents.join(", ");
            let lint = if settings.lint { "with --lint" } else { "without --lint" };
            let bodies = if settings.bodies { "with --bodies" } else { "without --bodies" };
            anyhow!(
                "{error}: it holds a scan for {agents}, {lint} and {bodies}; \
                 ask for the same, or choose another folder"
            )
        }
        JobError::TooManyFailures(_) => {
            anyhow!("{error}; mend that, and run the same command again")
        }
        _ => error.into(),
    }
}

pub fn for_warning(warning: Warning) -> Message {
    warning.into_message(|error| format!("{:#}", for_input(error)))
}
