//! `kapu.toml`

use std::ffi::OsString;
use std::fmt::Display;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow};
use serde::Deserialize;
use toml::Spanned;

use crate::input::Source;

pub const FILE_NAME: &str = "kapu.toml";

pub struct Config {
    path: PathBuf,
    text: String,
    pub settings: Settings,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    robots: Option<String>,
    pub expect: Vec<Spanned<Expect>>,
    pub lint: Lint,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Lint {
    pub select: Option<Vec<Spanned<String>>>,
    pub extend_select: Vec<Spanned<String>>,
    pub ignore: Vec<Spanned<String>>,
    pub fail_on: Option<Spanned<String>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Expect {
    pub agents: Option<Vec<Spanned<String>>>,
    pub profile: Option<Spanned<String>>,
    pub allow: Vec<Spanned<String>>,
    pub allow_all: Vec<Spanned<String>>,
    pub block: Vec<Spanned<String>>,
    pub block_all: Vec<Spanned<String>>,
}

impl Config {
    pub fn load(path: &Path) -> Result<Self> {
        let text = Source::File(path.into()).read_text()?;
        let config = Self { path: path.into(), text, settings: Settings::default() };
        match toml::from_str(&config.text) {
            Ok(settings) => Ok(Self { settings, ..config }),
            Err(error) => {
                Err(config.fault(error.span().unwrap_or_default(), error.message().trim()))
            }
        }
    }

    /// The nearest one in the folder of `source` or above it, up to the root of a git repository.
    pub fn nearest(source: &Source) -> Result<Option<Self>> {
        let start = match source {
            Source::File(path) => std::path::absolute(path)?,
            _ => std::env::current_dir()?,
        };
        for folder in start.ancestors() {
            if folder.join(FILE_NAME).is_file() {
                return Self::load(&folder.join(FILE_NAME)).map(Some);
            }
            if folder.join(".git").exists() {
                break;
            }
        }
        Ok(None)
    }

    /// The robots.txt that the file names, relative to its own folder.
    pub fn robots(&self) -> Option<Source> {
        let folder = self.path.parent().unwrap_or(Path::new(""));
        Some(match OsString::from(self.settings.robots.as_ref()?).into() {
            Source::File(path) => Source::File(folder.join(path)),
            other => other,
        })
    }

    /// `kapu.toml:3:7`
    pub fn position(&self, span: Range<usize>) -> String {
        let before = &self.text[..self.text.floor_char_boundary(span.start)];
        let (line, column) = (before.split('\n').count(), before.rsplit('\n').next().unwrap_or(""));
        format!("{}:{line}:{}", self.path.display(), column.chars().count() + 1)
    }

    pub fn fault(&self, span: Range<usize>, message: impl Display) -> Error {
        anyhow!("{}: {message}", self.position(span))
    }
}
