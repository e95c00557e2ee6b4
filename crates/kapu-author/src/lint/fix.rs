//! The edits that mend a finding, and how far they can be trusted.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::text_edit::Edit;

/// What a fix does to verdicts.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Safety {
    /// No verdict changes under `google` and `rfc9309`. That is proved before it is applied.
    Safe,
    /// It makes the file do what its author seems to have meant.
    Unsafe,
}

impl Safety {
    /// Both, the safe one first.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The name used in JSON.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A way to mend one finding.
///
/// Linting only offers it. The proof that a safe fix is harmless on this very file is made by
/// [`fix`](super::fix()) and [`fix_one`](super::fix_one), so apply it through those.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    /// What it does to verdicts.
    pub safety: Safety,
    /// To be made together, since each range indexes the text as it was linted. Insertions at one
    /// place go in this order. The fix for UTF-16 has none: it saves that text as it is.
    pub edits: Vec<Edit>,
}

impl Fix {
    pub(super) fn new(safety: Safety, edits: impl Into<Vec<Edit>>) -> Self {
        Self { safety, edits: edits.into() }
    }
}
