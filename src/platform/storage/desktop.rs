use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::iter;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::{MAX_FILE_BYTES, Shelf};
use crate::platform::folders::Folders;

pub(super) fn shelves() -> [Box<dyn Shelf>; 2] {
    let (data, configuration) = Folders::find().map(|at| (at.data, at.configuration)).unzip();
    [Box::new(Folder(data)), Box::new(Folder(configuration))]
}

/// Made at the first write. `None` for a user with no home folder, where every write fails.
pub(super) struct Folder(pub Option<PathBuf>);

impl Folder {
    fn path(&self) -> io::Result<&Path> {
        self.0.as_deref().ok_or(ErrorKind::NotFound.into())
    }
}

impl Shelf for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match self.path().and_then(|folder| read(&folder.join(name))) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(None),
                _ => Err(error),
            },
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(self.path()?)?;
        let target = follow_links(self.path()?.join(name));
        let folder = target.parent().ok_or(ErrorKind::NotFound)?;
        let mut draft = NamedTempFile::with_prefix_in(format!(".{name}."), folder)?;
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

    fn lock(&self) -> Option<File> {
        let folder = self.path().ok()?;
        fs::create_dir_all(folder).ok()?;
        File::create(folder.join(".lock")).ok().filter(|file| file.lock().is_ok())
    }

    fn place(&self) -> String {
        self.0.as_ref().map_or("your home folder".to_owned(), |path| path.display().to_string())
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    // A pipe would never answer, and a device must not be replaced by a save.
    match fs::metadata(path)? {
        found if found.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        found if !found.is_file() => return Err(ErrorKind::Unsupported.into()),
        _ => {}
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Unlike `fs::canonicalize`, it also follows a link to a file that is yet to be made.
fn follow_links(path: PathBuf) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    iter::successors(next(&path), next).take(MOST_LINKS).last().unwrap_or(path)
}
