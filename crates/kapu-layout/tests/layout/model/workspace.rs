//! Finds the files of the workspace, and the packages among them.

use std::path::Path;
use std::sync::LazyLock;
use std::{env, fs};

use walkdir::WalkDir;

use super::manifest::Manifest;
use super::module::{Module, read_modules};
use super::source::SourceFile;

/// Where the root manifest's `members` lie.
const MEMBER_FOLDERS: [&str; 2] = ["crates", "fuzz"];

pub struct Workspace {
    files: Vec<SourceFile>,
    pub packages: Vec<Package>,
}

pub struct Package {
    pub manifest: Manifest,
    /// Those of its library or program, without tests.
    pub modules: Vec<Module>,
}

impl Workspace {
    /// The workspace that this test is part of.
    pub fn real() -> &'static Self {
        static REAL: LazyLock<Workspace> = LazyLock::new(Workspace::read);
        &REAL
    }

    fn read() -> Self {
        let this_crate = env::var_os("CARGO_MANIFEST_DIR").expect("cargo runs this test");
        let root = Path::new(&this_crate).join("../..");
        let mut files = Vec::new();
        for folder in MEMBER_FOLDERS {
            let walk = WalkDir::new(root.join(folder)).sort_by_file_name().into_iter();
            for entry in walk.filter_entry(|entry| entry.file_name() != "target") {
                let path = entry.unwrap().into_path();
                if is_manifest_source_or_catalogue(&path) {
                    files.push(read_file(&root, &path));
                }
            }
        }
        let workspace = Self::new(files);
        let core = workspace.package("kapu").expect("the core is found");
        assert!(!core.modules.is_empty(), "the sources of the core are found");
        workspace
    }

    /// A workspace of these paths and texts. A crate that is given no manifest gets a bare one.
    pub fn example(paths_and_texts: &[(&str, &str)]) -> Self {
        let mut files = Vec::new();
        for &(path, text) in paths_and_texts {
            files.push(SourceFile { path: path.to_owned(), text: text.to_owned() });
        }
        for (path, _) in paths_and_texts {
            let name = path.split('/').nth(1).expect("a path starts with crates/NAME");
            let path = format!("crates/{name}/Cargo.toml");
            if !files.iter().any(|file| file.path == path) {
                files.push(SourceFile { path, text: format!("package.name = '{name}'") });
            }
        }
        Self::new(files)
    }

    fn new(files: Vec<SourceFile>) -> Self {
        let mut packages = Vec::new();
        for file in &files {
            if let Some(folder) = file.path.strip_suffix("/Cargo.toml")
                && let Some(manifest) = Manifest::parse(&file.text)
            {
                packages.push(Package { manifest, modules: read_modules(&files, folder) });
            }
        }
        Self { files, packages }
    }

    pub fn package(&self, name: &str) -> Option<&Package> {
        self.packages.iter().find(|package| package.manifest.name == name)
    }

    /// Every Rust file: those of tests, benchmarks and build scripts too.
    pub fn rust_files(&self) -> impl Iterator<Item = &SourceFile> {
        self.files.iter().filter(|file| file.path.ends_with(".rs"))
    }

    pub fn catalogue_files(&self) -> impl Iterator<Item = &SourceFile> {
        self.files.iter().filter(|file| file.path.ends_with(".ftl"))
    }
}

fn is_manifest_source_or_catalogue(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension == "rs" || extension == "ftl" || path.ends_with("Cargo.toml")
}

fn read_file(root: &Path, path: &Path) -> SourceFile {
    let relative_path = path.strip_prefix(root).unwrap().to_string_lossy().replace('\\', "/");
    SourceFile { path: relative_path, text: fs::read_to_string(path).unwrap() }
}
