//! Lists the files of a built site, and finds the one for a path.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{fs, io};

use percent_encoding::percent_decode_str;
use walkdir::{DirEntry, WalkDir};

/// The file that is served for the URL of its folder.
pub const INDEX_FILE: &str = "index.html";

/// A folder with more files was probably named by mistake, such as a whole disk.
const MAX_FILES: usize = 1_000_000;

/// Why a folder cannot be audited.
#[derive(Debug, thiserror::Error)]
pub enum FolderError {
    /// It cannot be listed, or a folder in it cannot.
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    /// It is too large to be one site.
    #[error("it has more than a million files; name the built site alone")]
    TooManyFiles,
    /// `_headers` or `_redirects` cannot be read, so nobody knows what the host would answer.
    #[error("{name}: {cause}")]
    HostFile {
        /// Which of the two.
        name: &'static str,
        /// What is wrong with it.
        cause: io::Error,
    },
}

impl From<walkdir::Error> for FolderError {
    fn from(error: walkdir::Error) -> Self {
        let cause = error.into_io_error().expect("a walk that follows no link meets no loop");
        Self::Unreadable(cause)
    }
}

/// Here a name is a path below the folder with `/` between its parts, such as `docs/index.html`.
#[derive(Default)]
pub struct Listing {
    /// The path of each file by its name. A symbolic link counts if it leads to a file inside.
    pub files: BTreeMap<String, PathBuf>,
    /// The symbolic links to folders inside, such as `latest` for `v2`.
    aliases: BTreeMap<String, String>,
    /// The names of all other symbolic links, sorted.
    pub unfollowed_links: Vec<String>,
}

/// What a static host has for a name.
pub enum Found<'a> {
    File {
        name: &'a str,
        path: &'a Path,
    },
    /// The name lacks its closing slash.
    Folder,
}

impl Listing {
    /// Hidden folders, such as `.git`, are left out.
    pub fn of(folder: &Path) -> Result<Self, FolderError> {
        let root = fs::canonicalize(folder)?;
        let walk = WalkDir::new(&root).min_depth(1).into_iter();

        let mut listing = Self::default();
        for entry in walk.filter_entry(|entry| !is_hidden_folder(entry)) {
            listing.add(entry?, &root);
            if listing.files.len() > MAX_FILES {
                return Err(FolderError::TooManyFiles);
            }
        }
        listing.unfollowed_links.sort();
        Ok(listing)
    }

    /// For the part `docs` of a URL, tries the file `docs`, then `docs/index.html`, then
    /// `docs.html`.
    pub fn find(&self, below_base: &str) -> Option<Found<'_>> {
        let name = self.name_for(below_base);
        if name.is_empty() || name.ends_with('/') {
            return self.index_of(&name);
        }
        if let Some(file) = self.file(&name) {
            return Some(file);
        }
        if self.index_of(&format!("{name}/")).is_some() {
            return Some(Found::Folder);
        }
        self.file(&format!("{name}.html"))
    }

    /// `docs/` for `docs/a` or `docs`, if there is nothing at all under that top folder.
    pub fn absent_top_folder(&self, below_base: &str) -> Option<String> {
        let name = self.name_for(below_base);
        let top = name.split(['/', '?']).next()?;
        let is_file = top.contains('.') && top == name;
        if top.is_empty() || is_file {
            return None;
        }
        let folder = format!("{top}/");
        let next_file = self.files.range(folder.clone()..).next();
        if next_file.is_some_and(|(name, _)| name.starts_with(&folder)) {
            None
        } else {
            Some(folder)
        }
    }

    /// The start of the file of that name. `None` if there is none.
    pub fn read(&self, name: &str, max_bytes: usize) -> Option<io::Result<Vec<u8>>> {
        Some(read_start(self.files.get(name)?, max_bytes))
    }

    fn file(&self, name: &str) -> Option<Found<'_>> {
        let (name, path) = self.files.get_key_value(name)?;
        Some(Found::File { name, path })
    }

    fn index_of(&self, folder: &str) -> Option<Found<'_>> {
        let index = self.file(&format!("{folder}{INDEX_FILE}"));
        index.or_else(|| self.file(&format!("{folder}index.htm")))
    }

    /// Undoes escapes and aliases. Like web servers, it takes `a//b` for `a/b`.
    fn name_for(&self, below_base: &str) -> String {
        let decoded = percent_decode_str(below_base).decode_utf8_lossy();
        let mut name = String::with_capacity(decoded.len());
        for part in decoded.split('/').filter(|part| !part.is_empty()) {
            name.push_str(part);
            if let Some(target) = self.aliases.get(&name) {
                name.clone_from(target);
            }
            if !name.is_empty() {
                name.push('/');
            }
        }
        if !decoded.ends_with('/') {
            name.pop();
        }
        name
    }

    fn add(&mut self, entry: DirEntry, root: &Path) {
        let name = name_below(root, entry.path());
        if entry.file_type().is_file() {
            self.files.insert(name, entry.into_path());
        } else if entry.path_is_symlink() {
            self.add_link(name, entry.path(), root);
        }
    }

    fn add_link(&mut self, name: String, link: &Path, root: &Path) {
        match fs::canonicalize(link) {
            Ok(target) if target.starts_with(root) && target.is_file() => {
                self.files.insert(name, target);
            }
            Ok(target) if target.starts_with(root) && target.is_dir() => {
                self.aliases.insert(name, name_below(root, &target));
            }
            _ => self.unfollowed_links.push(name),
        }
    }
}

pub fn read_start(path: &Path, max_bytes: usize) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let length = file.metadata()?.len().min(max_bytes as u64);
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(max_bytes as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn is_hidden_folder(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    entry.file_type().is_dir() && name.starts_with('.') && name != ".well-known"
}

fn name_below(root: &Path, path: &Path) -> String {
    let relative = path.strip_prefix(root).expect("the walk started at the root");
    let parts: Vec<_> = relative.iter().map(|part| part.to_string_lossy()).collect();
    parts.join("/")
}
