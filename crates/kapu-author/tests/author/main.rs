//! Linting, fixing and formatting.

mod edits;
mod fixes;
mod format;
mod real_files;
mod rules;
