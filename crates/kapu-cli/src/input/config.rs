//! Finds and reads `kapu.toml`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use kapu_api::config::{Config, FILE_NAME};
use kapu_api::lint::LintOptions;

use super::source::Source;

pub fn load(path: &Path) -> Result<Config> {
    let source = Source::File(path.to_owned());
    Ok(Config::parse(&source.to_string(), &source.read()?)?)
}

/// How `source` is linted by the `kapu.toml` at `path`, or else by the nearest one.
pub fn lint_options(source: &Source, path: Option<&Path>) -> Result<LintOptions> {
    let config = match path {
        Some(path) => Some(load(path)?),
        None => nearest(source)?,
    };
    let url = match source {
        Source::Url(url) => Some(url.clone()),
        Source::Stdin | Source::File(_) => None,
    };
    Ok(LintOptions { config, url, ..LintOptions::default() })
}

/// The nearest one from the folder of `source`, or else from the current one.
fn nearest(source: &Source) -> Result<Option<Config>> {
    let Source::File(path) = source else { return nearest_to(&std::env::current_dir()?) };
    let file = std::path::absolute(path)?;
    // A link to a file is not followed, so its settings are those of the folder that was named.
    nearest_from(file.parent().unwrap_or(&file))
}

/// The nearest one in `folder` or above it, up to the root of a git repository.
pub fn nearest_from(folder: &Path) -> Result<Option<Config>> {
    let folder = &std::path::absolute(folder)?;
    if let Some(config) = nearest_to(&real_path(folder)?)? {
        return Ok(Some(config));
    }
    // A project's `public` may be a link to a folder outside it.
    nearest_to(&without_steps_up(folder)?)
}

fn nearest_to(start: &Path) -> Result<Option<Config>> {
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

/// Without any `..`, or else the folders above `../b` would include the current one.
fn without_steps_up(folder: &Path) -> Result<PathBuf> {
    match folder.ancestors().find(|start| start.ends_with("..")) {
        Some(start) => Ok(real_path(start)?.join(folder.strip_prefix(start)?)),
        None => Ok(folder.to_owned()),
    }
}

fn real_path(folder: &Path) -> Result<PathBuf> {
    folder.canonicalize().with_context(|| format!("cannot open {}", folder.display()))
}

/// The robots.txt that `config` names. A path counts from the folder of `config_path`.
pub fn robots_source(config: &Config, config_path: &Path) -> Option<Source> {
    let source = Source::from(OsString::from(config.robots()?));
    let Source::File(path) = source else { return Some(source) };
    let folder = config_path.parent().unwrap_or(Path::new(""));
    Some(Source::File(folder.join(path)))
}
