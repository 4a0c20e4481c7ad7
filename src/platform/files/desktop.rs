use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::iter;
use std::path::{self, Path, PathBuf};
use std::time::UNIX_EPOCH;

use tempfile::NamedTempFile;

use super::{Entry, Stamp};

/// In no order. Pipes and devices are left out, since reading one might never end.
pub(crate) fn entries(folder: &Path) -> io::Result<Vec<Entry>> {
    let entries = fs::read_dir(folder)?.flatten().filter_map(|entry| {
        let (path, mut kind) = (entry.path(), entry.file_type().ok()?);
        if kind.is_symlink() {
            kind = fs::metadata(&path).ok()?.file_type();
        }
        (kind.is_dir() || kind.is_file()).then(|| Entry { path, is_folder: kind.is_dir() })
    });
    Ok(entries.collect())
}

pub(crate) fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// The same however the path is written.
pub(crate) fn place(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

pub(crate) fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    read_from(File::open(path)?, limit)
}

/// One byte past the limit is enough to refuse a file, however large it is.
pub(crate) fn read_from(reader: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The default for a file that is gone.
pub(crate) fn stamp(path: &Path) -> Stamp {
    let Ok(facts) = fs::metadata(path) else { return Stamp::default() };
    let changed = facts.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    Stamp { size: facts.len(), revision: changed.unwrap_or_default().as_nanos() }
}

pub(crate) fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Saves a file of the player's own, unless they have made it read-only.
pub(crate) fn write(path: &Path, bytes: Vec<u8>) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(old) if old.permissions().readonly() => Err(ErrorKind::PermissionDenied.into()),
        Ok(_) => replace(path, &bytes),
        // A new file gets the usual permissions, which a temporary one does not.
        Err(_) => fs::write(path, bytes),
    }
}

/// All or nothing, and lasting once it has returned.
pub(in crate::platform) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = follow_links(path::absolute(path)?);
    let folder = target.parent().ok_or(ErrorKind::NotFound)?;
    let mut draft = NamedTempFile::with_prefix_in(format!(".{}.", super::name(path)), folder)?;
    if let Ok(old) = fs::metadata(&target) {
        // Some file systems have no permissions to set.
        draft.as_file().set_permissions(old.permissions()).ok();
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    // Makes the new name outlast a power cut. Windows and some file systems cannot do it.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

/// Unlike `fs::canonicalize`, it also follows a link to a file that is yet to be made.
fn follow_links(path: PathBuf) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    iter::successors(next(&path), next).take(MOST_LINKS).last().unwrap_or(path)
}
