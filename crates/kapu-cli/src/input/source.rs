//! A SOURCE on the command line.

use std::ffi::OsString;
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::network;

/// Forty times the largest robots.txt that we have seen.
const MOST_BYTES: u64 = 64 << 20;

#[derive(Clone, Debug)]
pub enum Source {
    Stdin,
    File(PathBuf),
    Url(String),
}

impl From<OsString> for Source {
    fn from(argument: OsString) -> Self {
        match argument.to_str() {
            Some("-") => Self::Stdin,
            Some(text) if network::has_http_scheme(text) => Self::Url(text.into()),
            _ => Self::File(argument.into()),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdin => f.write_str("standard input"),
            Self::File(path) => path.display().fmt(f),
            Self::Url(text) => match network::source_url(text) {
                Ok(url) => network::without_password(&url).fmt(f),
                Err(_) => text.fmt(f),
            },
        }
    }
}

impl Source {
    pub fn is_stdin(&self) -> bool {
        matches!(self, Self::Stdin)
    }

    /// The path, for a command that is asked to write the file back.
    pub fn path_to_rewrite(&self) -> Result<&Path> {
        match self {
            Self::File(path) => Ok(path),
            _ => bail!("{self} cannot be rewritten; save it to a file first"),
        }
    }

    pub fn open(&self) -> Result<Box<dyn Read + Send>> {
        match self {
            Self::Stdin => Ok(Box::new(io::stdin())),
            Self::Url(text) => Ok(Box::new(io::Cursor::new(network::read_robots(text)?))),
            Self::File(path) if path.is_dir() => bail!("{self} is a folder; name a file in it"),
            Self::File(path) => match File::open(path) {
                Ok(file) => Ok(Box::new(file)),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    let is_site = [".com", ".org", ".net"]
                        .iter()
                        .any(|ending| self.to_string().contains(ending));
                    let hint = if is_site {
                        "for a site, start with https://"
                    } else {
                        "check the name, and the folder that you are in"
                    };
                    bail!("{self}: no such file; {hint}")
                }
                Err(error) => Err(error).with_context(|| format!("cannot open {self}")),
            },
        }
    }

    /// The content as text with `\n` line ends, however an editor saved it.
    pub fn read_text(&self) -> Result<String> {
        let bytes = self.read()?;
        let text = match kapu::internal::decode_utf16(&bytes) {
            Some(text) => text,
            None => String::from_utf8(bytes).or_else(|error| {
                let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
                let line = valid.split(|&byte| byte == b'\n').count();
                bail!("{self}:{line}: this line is not UTF-8; save the file as UTF-8")
            })?,
        };
        Ok(text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n"))
    }

    pub fn read(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let read = self.open()?.take(MOST_BYTES + 1).read_to_end(&mut bytes);
        if read.with_context(|| format!("cannot read {self}"))? as u64 > MOST_BYTES {
            bail!("{self} is larger than {} MiB; is it the right file?", MOST_BYTES >> 20);
        }
        Ok(bytes)
    }
}
