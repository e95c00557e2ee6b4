//! Adds sites to the text of a `kapu.toml`, and leaves the rest of it as it is.

use std::collections::HashSet;
use std::path::Path;

use kapu_api::config::Config;
use kapu_messages::{message, value};

use super::site::site_name;
use super::watch::Settings;
use crate::error::Error;

/// How a new file begins.
const FIRST_LINES: &str = "[watch]\nevery = \"5m\"\ndatabase = \"kapu.db\"\n";

/// A `kapu.toml` with more sites.
#[derive(Debug)]
pub struct Addition {
    /// The new content.
    pub text: String,
    /// What it says.
    pub settings: Settings,
    /// The names of the sites that it did not have.
    pub added: Vec<String>,
    /// The names of those that it had already.
    pub known: Vec<String>,
}

impl Addition {
    /// `old` is the content of the file called `name`, or nothing if there is none yet.
    pub fn of(name: &str, old: &[u8], folder: &Path, urls: &[String]) -> Result<Self, Error> {
        let old_settings = Settings::of(Config::parse(name, old)?, folder)?;
        let old_names: HashSet<&str> =
            old_settings.sites.iter().map(|site| site.name.as_str()).collect();

        let mut seen = HashSet::new();
        let mut names: Vec<String> =
            urls.iter().map(|url| site_name(url)).collect::<Result<_, _>>()?;
        names.retain(|name| seen.insert(name.clone()));
        let (known, added): (Vec<_>, Vec<_>) =
            names.into_iter().partition(|name| old_names.contains(name.as_str()));

        let mut text = with_sites(kapu_api::text::read(name, old)?, &added);
        if old.contains(&b'\r') {
            text = text.replace('\n', "\r\n");
        }
        // TOML cannot add a table to a list that is written as `site = [{ … }]`.
        let Ok(config) = Config::parse(name, text.as_bytes()) else {
            return Err(Error::Url(message!(watch_error_cannot_add, file = value(name))));
        };
        Ok(Self { settings: Settings::of(config, folder)?, text, added, known })
    }
}

fn with_sites(mut text: String, names: &[String]) -> String {
    if text.trim().is_empty() {
        text = FIRST_LINES.to_owned();
    } else if !text.ends_with('\n') {
        text.push('\n');
    }
    for name in names {
        let quoted = toml::Value::from(name.as_str());
        text.push_str(&format!("\n[[watch.site]]\nurl = {quoted}\n"));
    }
    text
}
