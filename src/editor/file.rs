//! A level's file, which another editor may have open too.
//!
//! It is written only while it holds what was last seen in it. Otherwise the work goes into a copy,
//! so that both are kept.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::{Arrival, SaveResult, Session, Store};
use crate::level::printable;
use crate::pack::shown_name;
use crate::platform::files;
use crate::platform::watch::FileWatcher;

pub(crate) struct LevelFile {
    path: PathBuf,
    watcher: FileWatcher,
    /// What the file held when it was last read or written. `None` if there was no file.
    seen: Option<Vec<u8>>,
    /// Where a copy goes if the file's own folder takes none.
    spare_folder: Option<PathBuf>,
    /// The copy that holds the work for as long as the file cannot.
    copy: Option<PathBuf>,
}

fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match files::read_level(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}

fn holds(path: &Path, bytes: &[u8]) -> bool {
    files::read_level(path).is_ok_and(|saved| saved == bytes)
}

impl LevelFile {
    /// If there is no such file, the session starts from `text`, and its first change makes one.
    pub fn open(path: &Path, text: &str, spare_folder: Option<PathBuf>) -> io::Result<Session> {
        // Watching starts before the first reading, so that no save can fall between the two.
        let watcher = FileWatcher::new(path);
        let seen = read(path)?;
        let bytes = seen.clone().unwrap_or_else(|| text.into());
        let file = Self { path: path.to_owned(), watcher, seen, spare_folder, copy: None };
        Ok(Session::new(Box::new(file), bytes))
    }

    /// A level's path in `folder` that no file has, with a number added if need be.
    pub fn free_path(folder: &Path, stem: &str) -> PathBuf {
        let stems = std::iter::once(stem.to_owned()).chain((2..).map(|it| format!("{stem}-{it}")));
        let mut paths = stems.map(|stem| folder.join(stem + ".level"));
        paths.find(|path| !files::exists(path)).unwrap_or_default()
    }

    /// Gives the copy's path, as it is shown.
    fn write_copy(&mut self, bytes: &[u8]) -> Option<String> {
        let stem = format!("{}-copy", self.path.file_stem()?.to_string_lossy());
        let folders = self.path.parent().into_iter().chain(self.spare_folder.as_deref());
        let new = folders.map(|folder| Self::free_path(folder, &stem));
        let mut places = self.copy.take().into_iter().chain(new);
        self.copy =
            places.find(|path| holds(path, bytes) || files::write(path, bytes.to_vec()).is_ok());
        Some(printable(&self.copy.as_ref()?.display().to_string()))
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        let written = files::write(&self.path, bytes.to_vec());
        // A browser holds on to what it could not store.
        if written.is_ok() || holds(&self.path, bytes) {
            self.seen = Some(bytes.to_vec());
        }
        written
    }
}

impl Store for LevelFile {
    fn name(&self) -> String {
        shown_name(&self.path)
    }

    fn poll(&mut self) -> Option<Arrival> {
        let bytes = self.watcher.changed().then(|| read(&self.path))?.ok()??;
        let is_news = self.seen.replace(bytes.clone()) != self.seen;
        is_news.then_some(Arrival { bytes, is_another: false })
    }

    fn keep(&mut self, bytes: &[u8]) -> SaveResult {
        let name = self.name();
        let why = match read(&self.path) {
            Ok(Some(theirs)) if Some(&theirs) != self.seen.as_ref() && theirs != bytes => {
                let Some(copy) = self.write_copy(bytes) else {
                    let sentence =
                        format!("Another editor has changed {name}, and no copy can be written.");
                    return SaveResult::Failed { sentence, has_copy: false };
                };
                (self.seen, self.copy) = (Some(theirs.clone()), None);
                let sentence =
                    format!("Another editor saved {name} first. Your version is in {copy}.");
                return SaveResult::Conflict { theirs, sentence };
            }
            read => match read.and_then(|_| self.write(bytes)) {
                Ok(()) => return SaveResult::Saved,
                Err(error) => error.kind(),
            },
        };
        let copy = (why != ErrorKind::StorageFull).then(|| self.write_copy(bytes)).flatten();
        let rest = copy.as_ref().map(|copy| format!(" Your work is in {copy}."));
        let sentence = format!("Cannot save {name}: {why}.{}", rest.unwrap_or_default());
        SaveResult::Failed { sentence, has_copy: copy.is_some() }
    }
}
