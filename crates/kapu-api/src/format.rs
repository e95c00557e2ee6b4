//! Gives a file consistent spelling and spacing, without changing a verdict.

use crate::error::Error;
use crate::file::RobotsFile;
use crate::rewritten::Rewritten;

/// A file to tidy.
#[derive(Debug)]
pub struct FormatRequest {
    /// The file.
    pub text: RobotsFile,
    /// Also drop dead rules, and merge groups.
    pub minimize: bool,
}

/// Formats the file, or refuses if the result cannot be proved to mean the same.
pub fn run(request: &FormatRequest) -> Result<Rewritten, Error> {
    let file = &request.text;
    let formatted = if request.minimize {
        kapu_author::minimize(file.bytes())
    } else {
        kapu_author::format(file.bytes())
    };
    match formatted {
        Ok(bytes) => Ok(Rewritten::from(bytes)),
        Err(refusal) => Err(file.refused(refusal)),
    }
}
