use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::{Directory, MAX_FILE_BYTES};
use crate::platform::files;
use crate::platform::folders::Folders;

pub(super) fn directories() -> [Box<dyn Directory>; 2] {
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

impl Directory for Folder {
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
        files::replace(&self.path()?.join(name), bytes)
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
    files::read(path, MAX_FILE_BYTES)
}
