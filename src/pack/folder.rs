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

/// The same files as a zip, which is the same each time for the same files.
pub(crate) fn zip_folder(root: &Path) -> Result<Vec<u8>, String> {
    let mut files = list(root).map_err(|refusal| refusal.to_string())?;
    if files.iter().map(|file| file.stamp.size).sum::<u64>() > super::MAX_UNPACKED_BYTES {
        return Err(Refusal::TooLarge.to_string());
    }
    files.sort_by(|a, b| a.name.cmp(&b.name));
    let contents: Result<Vec<_>, _> =
        files.iter().map(|it| it.read(super::MAX_ZIP_BYTES)).collect();
    let contents = contents?;
    let named = files.iter().zip(&contents).map(|(file, bytes)| (&*file.name, &**bytes));
    super::zip(named).map_err(|error| error.to_string())
}
