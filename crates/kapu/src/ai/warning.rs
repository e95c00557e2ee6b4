//! Why an answer may not be what the site meant.

use std::fmt;

use strum::{VariantArray, VariantNames};

use crate::base::names::impl_names;

/// The kind of a [`Warning`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum WarningKind {
    /// robots.txt blocks the URL, or could not be fetched. No use is then allowed.
    Blocked,
    /// The HTML, robots.txt or its end could not be read.
    Unreadable,
    /// All or part of a line, header or tag is not understood.
    Malformed,
    /// It is understood, but does not count where it stands.
    Ignored,
}

impl_names!(WarningKind);

/// Something that kapu could not read or did not count. It displays as an English sentence, whose
/// words may change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub(super) kind: WarningKind,
    pub(super) message: String,
}

impl Warning {
    /// Its kind.
    pub fn kind(&self) -> WarningKind {
        self.kind
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.message)
    }
}
