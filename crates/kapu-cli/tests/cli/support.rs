//! Runs the binary in a folder of its own.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;

pub struct Folder(TempDir);

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn with_robots(robots: impl AsRef<[u8]>) -> Self {
        Self(TempDir::new().unwrap()).and("robots.txt", robots)
    }

    pub fn and(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `arguments` are split as a shell would split them, and may start with `NAME=value`.
    pub fn kapu(&self, arguments: &str) -> Ran {
        self.piping("", arguments)
    }

    pub fn piping(&self, input: impl Into<Vec<u8>>, arguments: &str) -> Ran {
        run_in(self.0.path(), input.into(), arguments)
    }
}

pub fn run_in(folder: &Path, input: Vec<u8>, arguments: &str) -> Ran {
    let mut words = shlex::split(arguments).unwrap();
    let is_variable = |word: &&String| word.starts_with(|c: char| c.is_ascii_uppercase());
    let variables = Vec::from_iter(words.drain(..words.iter().take_while(is_variable).count()));
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_kapu"));
    command.current_dir(folder).args(words).env_remove("CLICOLOR_FORCE");
    command.envs(variables.iter().filter_map(|variable| variable.split_once('=')));
    let output = command.write_stdin(input).output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ran {
        status: output.status.code().unwrap(),
        out: text(&output.stdout),
        err: text(&output.stderr),
    }
}

impl Ran {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }

    pub fn rows(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Asserts that the command could not do its job, and said so with `words`.
    #[track_caller]
    pub fn refused(&self, words: &str) {
        assert!(
            self.status == 2 && self.err.contains(words),
            "status {}: {}",
            self.status,
            self.err
        );
    }
}

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}
