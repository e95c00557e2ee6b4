//! The table that says where the watcher sends its events.

use serde::Deserialize;
use toml::Spanned;

/// One `[[watch.alert]]`
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct AlertTable {
    /// The URL to post to.
    pub webhook: Option<Spanned<String>>,
}
