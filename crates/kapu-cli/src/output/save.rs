//! Rewrites a user's file without ever losing it.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};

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
        let unchanged = || format!("cannot write {name}, which is unchanged");
        let replacement = prepare(&target, new, &metadata).with_context(unchanged)?;
        if !self.no_backup && !is_held_by_git(&target) {
            let backup = path.with_added_extension("bak");
            let saved =
                prepare(&backup, old, &metadata).and_then(|file| Ok(file.persist(&backup)?));
            saved.with_context(|| {
                format!("cannot save {}, so {name} is unchanged", backup.display())
            })?;
            super::note(format_args!(
                "the previous content is in {}; do not publish it",
                backup.display()
            ));
        }
        replacement.persist(&target).map_err(io::Error::from).with_context(unchanged)?;
        Ok(())
    }
}

/// Writes a file that must not exist yet. It appears whole or not at all.
pub fn create(path: &Path, content: &[u8]) -> Result<()> {
    if !folder_of(path).is_dir() {
        bail!("cannot write {}: its folder does not exist", path.display());
    }
    let write = || -> io::Result<_> {
        let mut builder = tempfile::Builder::new();
        // Readable by the web server, as any new file would be, and not by its owner alone.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let mut file = builder.prefix(".kapu-").tempfile_in(folder_of(path))?;
        file.as_file_mut().write_all(content)?;
        Ok(file.persist_noclobber(path)?)
    };
    write().map(drop).with_context(|| format!("cannot write {}", path.display()))
}

/// A complete file beside `path`, ready to take its place in one step.
fn prepare(
    path: &Path,
    content: &[u8],
    like: &fs::Metadata,
) -> io::Result<tempfile::NamedTempFile> {
    let mut file = tempfile::Builder::new().prefix(".kapu-").tempfile_in(folder_of(path))?;
    file.as_file_mut().write_all(content)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away; anyone else may at most keep its group.
        let _ = fchown(file.as_file(), Some(like.uid()), Some(like.gid()))
            .or_else(|_| fchown(file.as_file(), None, Some(like.gid())));
    }
    file.as_file().set_permissions(like.permissions())?;
    file.as_file().sync_all()?;
    Ok(file)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Whether the file's present content is committed or staged.
fn is_held_by_git(path: &Path) -> bool {
    let Some(name) = path.file_name().and_then(|name| name.to_str()) else { return false };
    let git = |arguments: &[&str]| {
        let mut command = Command::new("git");
        let output =
            command.current_dir(folder_of(path)).args(arguments).stdin(Stdio::null()).output();
        output.ok().filter(|output| output.status.success()).map(|output| output.stdout)
    };
    git(&["hash-object", "--", name]).is_some_and(|hash| {
        [":", "HEAD:"]
            .iter()
            .any(|place| git(&["rev-parse", &format!("{place}./{name}")]).as_ref() == Some(&hash))
    })
}
