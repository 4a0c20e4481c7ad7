//! In a browser the player's levels are the playground's drafts, and their packs are those that
//! were dropped on the page.

use std::path::{Path, PathBuf};

pub(crate) use crate::platform::files::remove;

/// What `assets/web/playground/drafts.js` puts before a draft's name.
pub(crate) const DRAFTS: &str = "levels";
pub(crate) const PACKS: &str = "packs";

/// There is no folder for the player to put files in.
pub(crate) fn shown_folder() -> Option<String> {
    None
}

/// Where a new level goes.
pub(crate) fn own_folder() -> Option<PathBuf> {
    Some(DRAFTS.into())
}

pub(crate) fn folders() -> Vec<PathBuf> {
    vec![DRAFTS.into(), PACKS.into()]
}

/// A draft is deleted in the playground.
pub(crate) fn is_removable(path: &Path) -> bool {
    path.starts_with(PACKS)
}

pub(crate) fn folder_for(is_a_pack: bool) -> Option<PathBuf> {
    Some(if is_a_pack { PACKS } else { DRAFTS }.into())
}

/// The storage takes only text, so a level must be decoded first.
pub(crate) fn storable(level: Vec<u8>) -> std::io::Result<Vec<u8>> {
    let decoded = crate::text::decode(&level).map_err(|_| std::io::ErrorKind::InvalidData)?;
    Ok(decoded.text.into_bytes())
}
