//! Rewrites a user's file without ever losing it.

use std::fs::{self, Metadata};
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use kapu_messages::{message, value};
use tempfile::NamedTempFile;

use super::remarks::note;

const TEMPORARY_PREFIX: &str = ".kapu-";

#[derive(clap::Args)]
pub struct SaveArgs {
    /// Do not keep the previous content as NAME.bak (none is kept if git has it)
    #[arg(long)]
    no_backup: bool,
}

impl SaveArgs {
    /// Replaces the content of `path`, which was `old` when it was read.
    pub fn rewrite(&self, path: &Path, old: &[u8], new: &[u8]) -> Result<()> {
        if old == new {
            return Ok(());
        }
        let name = path.display();
        // Through a symbolic link, so that the link stays one.
        let target = fs::canonicalize(path).with_context(|| format!("cannot rewrite {name}"))?;
        let metadata = fs::metadata(&target)?;
        if !metadata.is_file() || metadata.permissions().readonly() {
            bail!("{name} is not a writable file; change its permissions, or redirect the output");
        }
        if fs::read(&target)? != old {
            bail!("{name} changed while kapu was working on it; run the command again");
        }

        let cannot_write = || format!("cannot write {name}, which is unchanged");
        let replacement = write_beside(&target, new, &metadata).with_context(cannot_write)?;
        if !self.no_backup && !is_held_by_git(&target) {
            back_up(path, old, &metadata)?;
        }
        put_in_place(replacement, &target).with_context(cannot_write)
    }
}

fn back_up(path: &Path, content: &[u8], metadata: &Metadata) -> Result<()> {
    let backup = path.with_added_extension("bak");
    let cannot_save =
        || format!("cannot save {}, so {} is unchanged", backup.display(), path.display());
    let file = write_beside(&backup, content, metadata).with_context(cannot_save)?;
    put_in_place(file, &backup).with_context(cannot_save)?;
    note(message!(save_backup, file = value(backup.display())));
    Ok(())
}

/// Writes a file that must not exist yet. It appears whole or not at all.
pub fn create(path: &Path, content: &[u8]) -> Result<()> {
    if !folder_of(path).is_dir() {
        bail!("cannot write {}: its folder does not exist", path.display());
    }
    write_new(path, content).with_context(|| format!("cannot write {}", path.display()))
}

fn write_new(path: &Path, content: &[u8]) -> io::Result<()> {
    let mut builder = tempfile::Builder::new();
    // Readable by the web server, as any new file would be, and not by its owner alone.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut file = builder.prefix(TEMPORARY_PREFIX).tempfile_in(folder_of(path))?;
    file.as_file_mut().write_all(content)?;
    file.persist_noclobber(path)?;
    Ok(())
}

/// A complete file in the folder of `path`, with the owner and permissions of `original`.
fn write_beside(path: &Path, content: &[u8], original: &Metadata) -> io::Result<NamedTempFile> {
    let mut file =
        tempfile::Builder::new().prefix(TEMPORARY_PREFIX).tempfile_in(folder_of(path))?;
    file.as_file_mut().write_all(content)?;
    #[cfg(unix)]
    copy_owner(original, file.as_file());
    file.as_file().set_permissions(original.permissions())?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Only root may give a file away. Anyone else may at most keep its group.
#[cfg(unix)]
fn copy_owner(original: &Metadata, file: &fs::File) {
    use std::os::unix::fs::{MetadataExt, fchown};
    if fchown(file, Some(original.uid()), Some(original.gid())).is_err() {
        let _ = fchown(file, None, Some(original.gid()));
    }
}

/// One rename, so that a reader sees either the old file or the new one.
fn put_in_place(file: NamedTempFile, path: &Path) -> io::Result<()> {
    file.persist(path)?;
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// Whether the file's present content is staged or committed.
fn is_held_by_git(path: &Path) -> bool {
    let Some(name) = path.file_name().and_then(|name| name.to_str()) else { return false };
    let folder = folder_of(path);
    let present_hash = git(folder, &["hash-object", "--", name]);
    if present_hash.is_none() {
        return false;
    }
    let staged_hash = git(folder, &["rev-parse", &format!(":./{name}")]);
    let committed_hash = git(folder, &["rev-parse", &format!("HEAD:./{name}")]);
    present_hash == staged_hash || present_hash == committed_hash
}

/// What git prints, if it is installed and succeeds.
fn git(folder: &Path, arguments: &[&str]) -> Option<Vec<u8>> {
    let mut command = Command::new("git");
    command.current_dir(folder).args(arguments).stdin(Stdio::null());
    match command.output() {
        Ok(output) if output.status.success() => Some(output.stdout),
        _ => None,
    }
}
