//! Typed values of the lines that RFC 9309 does not define. None of them changes a verdict.

pub(crate) mod clean_param;
pub(crate) mod content_signal;
pub(crate) mod content_usage;
pub(crate) mod dictionary;
pub(crate) mod pace;
pub(crate) mod scope;
mod settings;
pub(crate) mod well_formed;
