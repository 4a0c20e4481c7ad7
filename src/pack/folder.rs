//! The files of a pack that is a folder.

use std::collections::BTreeSet;
use std::path::Path;

use super::{File, MAX_FILES, Refusal, names};
use crate::platform::files::{self, Entry};

/// Every file at any depth, without the litter. None is read.
pub(super) fn list(root: &Path) -> Result<Vec<File>, Refusal> {
    let (mut found, mut count) = (Vec::new(), 0);
    // A link may lead back to a folder above it.
    let mut visited = BTreeSet::from([files::place(root)]);
    let mut folders = vec![(String::new(), root.to_owned())];
    while let Some((prefix, folder)) = folders.pop() {
        let mut entries = match files::entries(&folder) {
            Ok(entries) => entries,
            Err(error) if prefix.is_empty() => return Err(Refusal::Unreadable(error.kind())),
            Err(_) => continue,
        };
        count += entries.len();
        if count > MAX_FILES {
            return Err(Refusal::TooManyFiles);
        }
        entries.sort_by(|a, b| a.path.cmp(&b.path));
        for Entry { path, is_folder } in entries {
            let name = format!("{prefix}{}", files::name(&path));
            if names::is_litter(&name) {
                continue;
            } else if !is_folder {
                found.push(File::on_disk(name, path));
            } else if visited.insert(files::place(&path)) {
                folders.push((name + "/", path));
            }
        }
    }
    Ok(found)
}
