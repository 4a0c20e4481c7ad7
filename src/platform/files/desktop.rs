use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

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

/// One byte past the limit is enough to refuse a file, however large it is.
pub(crate) fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The default for a file that is gone.
pub(crate) fn stamp(path: &Path) -> Stamp {
    let Ok(facts) = fs::metadata(path) else { return Stamp::default() };
    let changed = facts.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    Stamp { size: facts.len(), revision: changed.unwrap_or_default().as_nanos() }
}
