//! Words a scan's errors and warnings for the terminal, with the flags that would mend them.

use anyhow::{Error, anyhow};
use kapu_scan::job::{FolderError, InputError, JobError, Warning};

pub fn for_input(error: InputError) -> Error {
    match error {
        InputError::NeedsBaseUrl => anyhow!("its paths need a --base-url"),
        InputError::ListEntry { entry, source } => Error::from(source).context(format!(
            "it lists `{entry}` \
             (a list has one path a line and no heading; paths on a server need --base-url)"
        )),
        other => other.into(),
    }
}

pub fn for_job(error: JobError) -> Error {
    match &error {
        JobError::Folder { source: FolderError::OtherSettings(settings), .. } => {
            let agents = settings.agents.join(", ");
            let lint = if settings.lint { "with --lint" } else { "without --lint" };
            anyhow!(
                "{error}: it holds a scan for {agents}, {lint}; \
                 ask for the same, or choose another folder"
            )
        }
        JobError::TooManyFailures(_) => {
            anyhow!("{error}; mend that, and run the same command again")
        }
        _ => error.into(),
    }
}

pub fn for_warning(warning: Warning) -> String {
    match warning {
        Warning::OtherFilesLeftOut { folder, count, example } => format!(
            "{} holds WARC files, so its other files ({count}, such as {example}) are left out",
            folder.display()
        ),
        Warning::TakenForRobotsTxt { name } => format!(
            "{name} is taken for one robots.txt, though it does not look like one; \
             if it is a list, pipe it in as `-`"
        ),
        Warning::DamagedRecords { input, count } => {
            format!("{input}: damaged records skipped: {count}")
        }
        Warning::Unreadable { input, error } => {
            format!("cannot read {input}: {:#}", for_input(error))
        }
    }
}
