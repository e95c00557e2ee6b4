//! The tables of the watcher, which checks their values itself.

use serde::Deserialize;
use toml::Spanned;

use super::alert::AlertTable;
use super::expect::ExpectTable;

/// `[watch]`
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[serde(expecting = "a [watch] table")]
pub struct WatchTable {
    /// The time between two looks at a site.
    pub every: Option<Spanned<String>>,
    /// The pause before the try that confirms a change.
    pub confirm_after: Option<Spanned<String>>,
    /// The path of the history.
    pub database: Option<Spanned<String>>,
    /// The sites.
    pub site: Vec<SiteTable>,
    /// Where events are sent.
    pub alert: Vec<Spanned<AlertTable>>,
}

/// One `[[watch.site]]`
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
#[serde(expecting = "a [[watch.site]] table")]
pub struct SiteTable {
    /// Its home page.
    pub url: Spanned<String>,
    /// Its key pages, as paths or URLs.
    pub pages: Option<Vec<Spanned<String>>>,
    /// Its sitemaps, in place of those that robots.txt names.
    pub sitemaps: Option<Vec<Spanned<String>>>,
    /// What is expected of this site's robots.txt alone.
    #[serde(default)]
    pub expect: Vec<Spanned<ExpectTable>>,
}
