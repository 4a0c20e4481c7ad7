//! The player's files and folders. A backend supplies `entries`, `exists`, `is_folder`, `place`,
//! `read`, `stamp` and `write`.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod backend;

use std::io;
use std::path::{Path, PathBuf};

pub(crate) use backend::*;

use crate::level::MAX_FILE_BYTES;

/// A file or a folder in a folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub path: PathBuf,
    pub is_folder: bool,
}

/// Tells, without a reading, whether a file has changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stamp {
    pub size: u64,
    revision: u128,
}

pub(crate) fn read_level(path: &Path) -> io::Result<Vec<u8>> {
    read(path, MAX_FILE_BYTES)
}

/// The last part of a path, as text.
pub(crate) fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A path in the folder that has no file, or one that may be replaced. A number is added if need be.
pub(crate) fn free_path(
    folder: &Path,
    stem: &str,
    ending: &str,
    limit: usize,
    may_replace: impl Fn(&[u8]) -> bool,
) -> PathBuf {
    let stems = std::iter::once(stem.to_owned()).chain((2..).map(|it| format!("{stem}-{it}")));
    let mut paths = stems.map(|stem| folder.join(format!("{stem}.{ending}")));
    let is_free =
        |path: &PathBuf| !exists(path) || read(path, limit).is_ok_and(|it| may_replace(&it));
    paths.find(is_free).unwrap_or_default()
}
