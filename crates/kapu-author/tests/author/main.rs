//! Linting, fixing, formatting and editing, through the crate's public API.

mod edit;
mod findings;
mod fixes;
mod format;
mod near_misses;
mod presets;
mod real_files;
mod rewrites;
mod rules;
mod severities;
