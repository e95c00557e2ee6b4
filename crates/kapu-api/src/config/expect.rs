//! The table of expectations, which may stand alone or belong to a watched site.

use serde::Deserialize;
use toml::Spanned;

/// One `[[expect]]`
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct ExpectTable {
    pub(crate) agents: Option<Vec<Spanned<String>>>,
    pub(crate) profile: Option<Spanned<String>>,
    pub(crate) allow: Vec<Spanned<String>>,
    pub(crate) allow_all: Vec<Spanned<String>>,
    pub(crate) block: Vec<Spanned<String>>,
    pub(crate) block_all: Vec<Spanned<String>>,
}
