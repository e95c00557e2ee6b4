//! The public test data, which lives outside the repository.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

/// The folder named by `KAPU_DATA`.
pub struct Data(PathBuf);

/// A robots.txt as a site served it.
pub struct RealFile {
    /// The site's host name.
    pub name: String,
    /// The body.
    pub bytes: Vec<u8>,
    /// Checks on it, with the answers of Google's matcher.
    pub checks: Vec<RealCheck>,
}

/// One row of `real-checks.tsv`.
pub struct RealCheck {
    /// A product token.
    pub agent: String,
    /// A full URL at `https://example.com`.
    pub url: String,
    /// The verdict.
    pub allowed: bool,
    /// The deciding line, or 0.
    pub line: u32,
}

impl Data {
    /// `None`, and a note that the test is skipped, if the variable is not set.
    pub fn from_env() -> Option<Self> {
        crate::setting("KAPU_DATA").map(|folder| Self(folder.into()))
    }

    /// The path of a file in the folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|e| panic!("{name} in KAPU_DATA: {e}"))
    }

    /// The files of `real/`, sorted by name.
    pub fn real_files(&self) -> Vec<RealFile> {
        let folder = fs::read_dir(self.path("real")).expect("KAPU_DATA has a folder `real`");
        let mut files: Vec<_> = (folder.map(Result::unwrap))
            .map(|entry| RealFile {
                name: entry.file_name().into_string().unwrap(),
                bytes: fs::read(entry.path()).unwrap(),
                checks: Vec::new(),
            })
            .collect();
        files.sort_by(|a, b| a.name.cmp(&b.name));
        for row in self.text("real-checks.tsv").lines().skip(1) {
            let [name, agent, url, allowed, line] = row.split('\t').collect::<Vec<_>>()[..] else {
                panic!("malformed row: {row}");
            };
            let file = files.binary_search_by(|file| file.name.as_str().cmp(name)).unwrap();
            let (allowed, line) = (allowed == "1", line.parse().unwrap());
            files[file].checks.push(RealCheck {
                agent: agent.into(),
                url: url.into(),
                allowed,
                line,
            });
        }
        assert!(!files.is_empty(), "`real` in KAPU_DATA is empty");
        files
    }

    /// The cases of a `.jsonl` file, each with its robots.txt body.
    pub fn cases(&self, name: &str) -> Vec<(Vec<u8>, Value)> {
        let with_body = |case: Value| match case["robots_hex"].as_str() {
            Some(hex) => {
                let byte = |at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
                ((0..hex.len()).step_by(2).map(byte).collect(), case)
            }
            None => (case["robots"].as_str().unwrap().into(), case),
        };
        let text = self.text(name);
        assert!(!text.is_empty(), "{name} in KAPU_DATA is empty");
        text.lines().map(|line| with_body(serde_json::from_str(line).unwrap())).collect()
    }
}
