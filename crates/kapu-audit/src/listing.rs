//! Lists the files of a built site.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::{DirEntry, WalkDir};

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
    /// The names of all other symbolic links, sorted.
    pub unfollowed_links: Vec<String>,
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

    fn add(&mut self, entry: DirEntry, root: &Path) {
        let name = name_below(root, entry.path());
        let is_link = entry.path_is_symlink();
        if entry.file_type().is_file() || (is_link && leads_to_file_inside(entry.path(), root)) {
            self.files.insert(name, entry.into_path());
        } else if is_link {
            self.unfollowed_links.push(name);
        }
    }
}

fn is_hidden_folder(entry: &DirEntry) -> bool {
    entry.file_type().is_dir() && entry.file_name().to_string_lossy().starts_with('.')
}

fn leads_to_file_inside(link: &Path, root: &Path) -> bool {
    fs::canonicalize(link).is_ok_and(|target| target.starts_with(root) && target.is_file())
}

fn name_below(root: &Path, path: &Path) -> String {
    let relative = path.strip_prefix(root).expect("the walk started at the root");
    let parts: Vec<_> = relative.iter().map(|part| part.to_string_lossy()).collect();
    parts.join("/")
}
