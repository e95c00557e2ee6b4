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
mod workers;

use std::num::NonZeroUsize;
use std::path::Path;

use crate::settings::Settings;
use crate::tally::Tally;
pub use error::{DownloadError, FolderError, InputError, JobError, ReceiptError};
use folder::Folder;
pub use host::{Host, Warning};
pub use inputs::Inputs;
use part::Job;
use progress::Progress;

/// How a job ended.
pub struct Summary {
    /// For the whole folder, earlier runs included.
    pub tally: Tally,
    /// How many inputs there are.
    pub inputs: usize,
    /// Those that an earlier run had done.
    pub resumed: usize,
    /// Those that could not be opened.
    pub failed: usize,
}

/// Scans the inputs that the folder `output` does not hold yet.
pub fn run(
    inputs: Inputs<'_>,
    output: &Path,
    settings: &Settings,
    threads: NonZeroUsize,
) -> Result<Summary, JobError> {
    let (host, mut inputs) = inputs.into_host_and_inputs();
    let input_count = inputs.len();
    if input_count == 0 {
        return Err(JobError::NoInputs);
    }
    let unusable_folder = |source| JobError::Folder { path: output.to_owned(), source };
    let folder = Folder::claim(output).map_err(unusable_folder)?;
    let mut tally =
        resume::remove_finished(&mut inputs, &folder, settings).map_err(unusable_folder)?;

    let job = Job { settings, folder, host, progress: Progress::begin(host, &inputs) };
    tally += &workers::make_parts(&job, &part::plan(&inputs), threads)?;
    Ok(Summary {
        tally,
        inputs: input_count,
        resumed: input_count - inputs.len(),
        failed: job.progress.failures(),
    })
}
