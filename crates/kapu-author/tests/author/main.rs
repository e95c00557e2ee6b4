//! Linting, fixing and formatting.

mod fixes;
mod format;
mod real_files;
mod rules;
