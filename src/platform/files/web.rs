//! In a browser, a file is an item of its storage, and there are no folders inside folders.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use xxhash_rust::xxh3::xxh3_64;

use super::{Entry, Stamp};
use crate::platform::page::storage;

/// A file is stored only if this much room is left after it, so that progress can still be saved.
const ROOM_FOR_SAVES: usize = 200_000;

thread_local! {
    /// What did not fit in the storage. It lasts until the page is closed.
    static UNSTORED: RefCell<BTreeMap<PathBuf, Vec<u8>>> = RefCell::default();
}

pub(crate) fn entries(folder: &Path) -> io::Result<Vec<Entry>> {
    let stored = storage::list().unwrap_or_default().into_iter().map(PathBuf::from);
    let mut paths = BTreeSet::from_iter(stored);
    UNSTORED.with_borrow(|files| paths.extend(files.keys().cloned()));
    paths.retain(|path| path.starts_with(folder));
    Ok(paths.into_iter().map(|path| Entry { path, is_folder: false }).collect())
}

pub(crate) fn exists(path: &Path) -> bool {
    read(path, 0).is_ok()
}

pub(crate) fn is_folder(_: &Path) -> bool {
    false
}

pub(crate) fn place(path: &Path) -> PathBuf {
    path.to_owned()
}

/// The storage is small, so it needs no limit.
pub(crate) fn read(path: &Path, _limit: usize) -> io::Result<Vec<u8>> {
    if let Some(bytes) = UNSTORED.with_borrow(|files| files.get(path).cloned()) {
        return Ok(bytes);
    }
    let text = storage::read(&path.to_string_lossy())?;
    if is_binary(path) {
        return BASE64.decode(text).map_err(|_| io::ErrorKind::InvalidData.into());
    }
    Ok(text)
}

/// The storage keeps no times, so this is a hash of what it holds.
pub(crate) fn stamp(path: &Path) -> Stamp {
    if let Some(size) = UNSTORED.with_borrow(|files| files.get(path).map(Vec::len)) {
        return Stamp { size: size as u64, revision: 0 };
    }
    let text = storage::read(&path.to_string_lossy()).unwrap_or_default();
    Stamp { size: text.len() as u64, revision: xxh3_64(&text).into() }
}

/// If it fails, the file can still be read until the page is closed.
pub(crate) fn write(path: &Path, bytes: Vec<u8>) -> io::Result<()> {
    let name = path.to_string_lossy();
    let text = if is_binary(path) {
        BASE64.encode(&bytes)
    } else {
        String::from_utf8_lossy(&bytes).into()
    };
    let stored = storage::write(&name, &(text.clone() + &" ".repeat(ROOM_FOR_SAVES)))
        .and_then(|()| storage::write(&name, &text));
    UNSTORED.with_borrow_mut(|files| match stored {
        Ok(()) => files.remove(path),
        Err(_) => files.insert(path.to_owned(), bytes),
    });
    stored
}

/// Keeps a file out of the storage, until the page is closed.
pub(crate) fn hold(path: &Path, bytes: Vec<u8>) {
    UNSTORED.with_borrow_mut(|files| files.insert(path.to_owned(), bytes));
}

pub(crate) fn remove(path: &Path) {
    UNSTORED.with_borrow_mut(|files| files.remove(path));
    // Storage that is blocked holds nothing to remove.
    storage::remove(&path.to_string_lossy()).ok();
}

/// The storage takes only text, so a zip is kept in Base64.
fn is_binary(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "zip")
}
