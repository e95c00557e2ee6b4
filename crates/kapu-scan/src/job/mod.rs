//! A whole scan on one machine: many inputs, all cores, and Parquet parts that survive a kill.
//!
//! Collect the [`Inputs`], then [`run`] the job. It groups the inputs into parts, and each part
//! becomes one Parquet file. A part appears only when it is whole, so a later run can tell from the
//! folder alone what is left to do.

mod error;
mod folder;
mod host;
mod input;
mod inputs;
mod list;
mod part;
mod part_file;
mod part_reader;
mod part_writer;
mod progress;
mod receipt;
mod resume;
mod segments;
mod upgrade;
mod warning;
mod workers;

use std::num::NonZeroUsize;
use std::path::Path;

use crate::settings::Settings;
use crate::tally::Tally;
pub use error::{DownloadError, FolderError, InputError, JobError, ReceiptError};
use folder::Folder;
pub use folder::SITES_SQL_NAME;
pub use host::Host;
pub use inputs::Inputs;
use part::Job;
use progress::Progress;
use resume::Standing;
pub use warning::Warning;

/// How a job ended.
pub struct Summary {
    /// For the whole folder, earlier runs included.
    pub tally: Tally,
    /// How many inputs there are.
    pub inputs: usize,
    /// Those that an earlier run had done.
    pub resumed: usize,
    /// Those that it had done in part.
    pub resumed_within: usize,
    /// Those that could not be opened.
    pub failed: usize,
    /// Whether another run may open one of those, as after a download that broke off.
    pub is_worth_retrying: bool,
}

/// Scans the inputs that the folder `output` does not hold yet.
pub fn run(
    inputs: Inputs<'_>,
    output: &Path,
    settings: &Settings,
    threads: NonZeroUsize,
) -> Result<Summary, JobError> {
    let (host, inputs) = inputs.into_host_and_inputs();
    let input_count = inputs.len();
    if input_count == 0 {
        return Err(JobError::NoInputs);
    }
    let unusable_folder = |source| JobError::Folder { path: output.to_owned(), source };
    let folder = Folder::claim(output).map_err(unusable_folder)?;
    let standing = Standing::of(inputs, &folder, settings).map_err(unusable_folder)?;
    folder.write_queries()?;

    let mut tally = standing.tally;
    for old_part in standing.old_parts {
        tally += &upgrade::upgrade(&folder, old_part)?;
    }

    let progress = Progress::begin(host, &standing.unfinished);
    let job = Job { settings, folder, host, progress };
    tally += &workers::make_parts(&job, &part::plan(&standing.unfinished), threads)?;
    Ok(Summary {
        tally,
        inputs: input_count,
        resumed: standing.finished_inputs,
        resumed_within: standing.begun_inputs,
        failed: job.progress.failures(),
        is_worth_retrying: job.progress.is_worth_retrying(),
    })
}
