use std::fs;
use std::path::{Path, PathBuf};

use crate::platform::folders::Folders;
pub(crate) use crate::platform::level_file::read;

/// The folder's path, for a screen to name. Makes the folder, so that the player finds it there.
pub(crate) fn folder() -> Option<String> {
    let path = path()?;
    // If that fails, the path still says where levels belong.
    fs::create_dir_all(&path).ok();
    Some(path.display().to_string())
}

/// The folder's files, sorted by name.
pub(crate) fn list() -> Vec<PathBuf> {
    path().map(|path| files_in(&path)).unwrap_or_default()
}

fn path() -> Option<PathBuf> {
    Some(Folders::find()?.data.join("levels"))
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> = entries
        .filter(|entry| !is_litter(&entry.file_name().to_string_lossy()))
        .map(|entry| entry.path())
        .filter(|path| path.is_file())
        .collect();
    files.sort_by_cached_key(|path| (path.to_string_lossy().to_lowercase(), path.clone()));
    files
}

/// What editors and file managers leave behind.
fn is_litter(name: &str) -> bool {
    name.starts_with(['.', '#'])
        || name.ends_with('~')
        || ["desktop.ini", "Thumbs.db"].contains(&name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_are_sorted_and_litter_is_left_out() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        for name in ["Zoo.txt", "arena.txt", ".arena.txt.swp", "arena.txt~"] {
            fs::write(path(name), "").unwrap();
        }
        fs::create_dir(path("old")).unwrap();
        assert_eq!(files_in(folder.path()), [path("arena.txt"), path("Zoo.txt")]);
        assert!(files_in(&path("missing")).is_empty());
    }
}
