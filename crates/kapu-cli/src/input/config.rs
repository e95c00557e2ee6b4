//! Finds and reads `kapu.toml`.

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;
use kapu_api::config::{Config, FILE_NAME};

use super::source::Source;

pub fn load(path: &Path) -> Result<Config> {
    let source = Source::File(path.to_owned());
    Ok(Config::parse(&source.to_string(), &source.read()?)?)
}

/// The nearest one in the folder of `source` or above it, up to the root of a git repository.
pub fn nearest(source: &Source) -> Result<Option<Config>> {
    let start = match source {
        Source::File(path) => std::path::absolute(path)?,
        Source::Stdin | Source::Url(_) => std::env::current_dir()?,
    };
    for folder in start.ancestors() {
        let path = folder.join(FILE_NAME);
        if path.is_file() {
            return Ok(Some(load(&path)?));
        }
        if folder.join(".git").exists() {
            break;
        }
    }
    Ok(None)
}

/// The robots.txt that `config` names. A path counts from the folder of `config_path`.
pub fn robots_source(config: &Config, config_path: &Path) -> Option<Source> {
    let source = Source::from(OsString::from(config.robots()?));
    let Source::File(path) = source else { return Some(source) };
    let folder = config_path.parent().unwrap_or(Path::new(""));
    Some(Source::File(folder.join(path)))
}
