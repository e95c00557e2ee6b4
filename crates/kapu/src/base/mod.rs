//! Small tools that the other modules share.

pub(crate) mod escape;
pub(crate) mod names;
pub(crate) mod search;
pub(crate) mod sort;
pub(crate) mod vector;
pub(crate) mod word;
pub(crate) mod work;
