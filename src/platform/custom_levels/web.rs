//! In a browser the player's levels are the playground's drafts.

use std::io;
use std::path::{Path, PathBuf};

use crate::platform::page::storage;

/// What `assets/web/playground/drafts.js` puts before a draft's name.
const DRAFTS: &str = "levels/";

/// There is no folder for the player to put files in.
pub(crate) fn folder() -> Option<String> {
    None
}

pub(crate) fn list() -> Vec<PathBuf> {
    let names = storage::list().unwrap_or_default().into_iter();
    names.filter(|name| name.starts_with(DRAFTS)).map(PathBuf::from).collect()
}

pub(crate) fn read(file: &Path) -> io::Result<Vec<u8>> {
    storage::read(&file.to_string_lossy())
}
