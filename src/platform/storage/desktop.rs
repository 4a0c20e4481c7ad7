use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::Shelf;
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
        match self.path().and_then(|folder| fs::read(folder.join(name))) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(None),
                _ => Err(error),
            },
        }
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        let folder = self.path()?;
        fs::create_dir_all(folder)?;
        // Two copies of the game take turns at the draft, where the file system has locks.
        let turn = File::create(folder.join(".lock"))?;
        turn.lock().ok();

        let draft_name = format!("{name}.draft");
        let mut draft = File::create(folder.join(&draft_name))?;
        draft.write_all(text.as_bytes())?;
        draft.sync_all()?;
        drop(draft);
        self.rename(&draft_name, name)
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let folder = self.path()?;
        fs::rename(folder.join(from), folder.join(to))?;
        // Makes the new name outlast a power cut. Windows and some file systems cannot do it.
        File::open(folder).and_then(|folder| folder.sync_all()).ok();
        Ok(())
    }

    fn place(&self) -> String {
        self.0.as_ref().map_or("your home folder".to_owned(), |path| path.display().to_string())
    }
}
