use std::fs;
use std::path::{Path, PathBuf};

use crate::platform::folders::Folders;

/// The folder's path, for a screen to name.
pub(crate) fn shown_folder() -> Option<String> {
    Some(own_folder()?.display().to_string())
}

/// Where a new level goes. Makes the folder, so that the player finds it there.
pub(crate) fn own_folder() -> Option<PathBuf> {
    let path = folders().pop()?;
    // If that fails, the path still says where levels belong.
    fs::create_dir_all(&path).ok();
    Some(path)
}

/// One folder holds both levels and packs.
pub(crate) fn folders() -> Vec<PathBuf> {
    Vec::from_iter(Folders::find().map(|folders| folders.data.join("levels")))
}

/// The files are the player's, who has a file manager for that.
pub(crate) fn is_removable(_: &Path) -> bool {
    false
}

pub(crate) fn remove(_: &Path) {}

pub(crate) fn folder_for(_is_a_pack: bool) -> Option<PathBuf> {
    own_folder()
}

/// A file keeps its own encoding.
pub(crate) fn storable(level: Vec<u8>) -> std::io::Result<Vec<u8>> {
    Ok(level)
}
