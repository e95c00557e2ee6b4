//! Rewrites a user's file without ever losing it.

use std::fs::{self, File, Metadata, TryLockError};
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
    /// For a change that only adds to a file.
    pub const WITHOUT_BACKUP: Self = Self { no_backup: true };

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
        let _lock = lock(&target).with_context(|| format!("cannot rewrite {name}"))?;
        let backup = path.with_added_extension("bak");
        let wants_backup = !self.no_backup && !is_held_by_git(&target);
        let backup = if wants_backup { Some(backup.as_path()) } else { None };

        let replacement = Replacement { path, target: &target, backup, metadata, old, new };
        without_interruption(|| replacement.carry_out())??;
        if let Some(backup) = backup {
            note(message!(save_backup, file = value(backup.display())));
        }
        Ok(())
    }
}

/// Keeps any other kapu from rewriting the file, until the result is dropped.
///
/// The lock is on the file itself, since a lock file would be litter in a web root. One that is
/// taken after another kapu has put its result in place guards only the file that was replaced, but
/// then the check of the content fails. Windows would deny every reader access to a locked file, the
/// web server too, so there the check has to do alone.
fn lock(target: &Path) -> Result<Option<File>> {
    if cfg!(windows) {
        return Ok(None);
    }
    let file = File::open(target)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => {
            bail!(
                "another program is changing it, so this edit was not made; run the command again"
            )
        }
        // Some network file systems have no locks.
        Err(TryLockError::Error(_)) => Ok(None),
    }
}

struct Replacement<'a> {
    /// The file as the user named it.
    path: &'a Path,
    /// The file itself, if that is a symbolic link.
    target: &'a Path,
    backup: Option<&'a Path>,
    metadata: Metadata,
    old: &'a [u8],
    new: &'a [u8],
}

impl Replacement<'_> {
    fn carry_out(&self) -> Result<()> {
        let name = self.path.display();
        let cannot_write = || format!("cannot write {name}, which is unchanged");
        let cannot_save =
            |backup: &Path| format!("cannot save {}, so {name} is unchanged", backup.display());

        let new_file =
            write_beside(self.target, self.new, &self.metadata).with_context(cannot_write)?;
        let mut backup_file = None;
        if let Some(backup) = self.backup {
            let file = write_beside(backup, self.old, &self.metadata);
            backup_file = Some((file.with_context(|| cannot_save(backup))?, backup));
        }

        // Other programs take no lock, so this comes after all the slow steps.
        if fs::read(self.target).with_context(cannot_write)? != self.old {
            bail!(
                "{name} changed while kapu was working on it, so this edit was not made; \
                 run the command again"
            );
        }
        if let Some((file, backup)) = backup_file {
            put_in_place(file, backup).with_context(|| cannot_save(backup))?;
        }
        put_in_place(new_file, self.target).with_context(cannot_write)
    }
}

/// Holds back Ctrl-C and every other signal until `work` is done, so that it leaves no temporary
/// file behind. The signal then has its usual effect.
#[cfg(unix)]
fn without_interruption<T>(work: impl FnOnce() -> T) -> io::Result<T> {
    use nix::sys::signal::{SigSet, SigmaskHow};
    let blocked_before = SigSet::all().thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
    let result = work();
    blocked_before.thread_set_mask()?;
    Ok(result)
}

#[cfg(not(unix))]
fn without_interruption<T>(work: impl FnOnce() -> T) -> io::Result<T> {
    Ok(work())
}

/// Writes a file that must not exist yet. It appears whole or not at all.
pub fn create(path: &Path, content: &[u8]) -> Result<()> {
    if !folder_of(path).is_dir() {
        bail!("cannot write {}: its folder does not exist", path.display());
    }
    without_interruption(|| write_new(path, content))?
        .with_context(|| format!("cannot write {}", path.display()))
}

fn write_new(path: &Path, content: &[u8]) -> io::Result<()> {
    let mut builder = tempfile::Builder::new();
    // Readable by the web server, as any new file would be, and not by its owner alone.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut file = builder.prefix(TEMPORARY_PREFIX).tempfile_in(folder_of(path))?;
    file.as_file_mut().write_all(content)?;
    file.as_file().sync_all()?;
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
fn copy_owner(original: &Metadata, file: &File) {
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
