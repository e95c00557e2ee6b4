//! The public test data, which lives outside the repository.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use crate::environment::setting;

/// The folder named by `KAPU_DATA`.
pub struct Data {
    folder: PathBuf,
}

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

impl RealCheck {
    /// The path and query of the URL.
    pub fn path(&self) -> &str {
        self.url.strip_prefix("https://example.com").expect("all checks use that origin")
    }
}

impl Data {
    /// `None`, and a note that the test is skipped, if the variable is not set.
    pub fn from_env() -> Option<Self> {
        let folder = setting("KAPU_DATA")?;
        Some(Self { folder: folder.into() })
    }

    /// The path of a file in the folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// The files of `real/`, sorted by name.
    pub fn real_files(&self) -> Vec<RealFile> {
        let mut checks_by_file = self.real_checks();
        let entries = fs::read_dir(self.path("real")).expect("KAPU_DATA has a folder `real`");
        let mut files = Vec::new();
        for entry in entries {
            let entry = entry.unwrap();
            let name = entry.file_name().into_string().unwrap();
            let bytes = fs::read(entry.path()).unwrap();
            let checks = checks_by_file.remove(&name).unwrap_or_default();
            files.push(RealFile { name, bytes, checks });
        }
        assert!(!files.is_empty(), "`real` in KAPU_DATA is empty");
        assert!(checks_by_file.is_empty(), "`real` lacks {:?}", checks_by_file.keys());
        files.sort_by(|a, b| a.name.cmp(&b.name));
        files
    }

    /// The cases of a `.jsonl` file, each with its robots.txt body.
    pub fn cases(&self, name: &str) -> Vec<(Vec<u8>, Value)> {
        let text = self.read(name);
        assert!(!text.is_empty(), "{name} in KAPU_DATA is empty");
        let mut cases = Vec::new();
        for line in text.lines() {
            let case: Value = serde_json::from_str(line).unwrap();
            cases.push((robots_body(&case), case));
        }
        cases
    }

    /// The rows of `real-checks.tsv`, by the name of their file.
    fn real_checks(&self) -> BTreeMap<String, Vec<RealCheck>> {
        let table = self.read("real-checks.tsv");
        let rows_below_heading = table.lines().skip(1);
        let mut checks_by_file: BTreeMap<String, Vec<RealCheck>> = BTreeMap::new();
        for row in rows_below_heading {
            let cells: Vec<&str> = row.split('\t').collect();
            let [file, agent, url, allowed, line] = cells[..] else {
                panic!("malformed row: {row}");
            };
            let check = RealCheck {
                agent: agent.to_owned(),
                url: url.to_owned(),
                allowed: allowed == "1",
                line: line.parse().unwrap(),
            };
            checks_by_file.entry(file.to_owned()).or_default().push(check);
        }
        checks_by_file
    }

    fn read(&self, name: &str) -> String {
        match fs::read_to_string(self.path(name)) {
            Ok(text) => text,
            Err(error) => panic!("{name} in KAPU_DATA: {error}"),
        }
    }
}

/// A case gives its file in hexadecimal where JSON cannot hold the bytes as text.
fn robots_body(case: &Value) -> Vec<u8> {
    match case["robots_hex"].as_str() {
        Some(digits) => hex::decode(digits).unwrap(),
        None => case["robots"].as_str().unwrap().into(),
    }
}
