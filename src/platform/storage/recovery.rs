//! A document's file and its backup: which to believe, and what to keep before writing over them.

use std::io::{self, ErrorKind};

use super::{Directory, MAX_FILE_BYTES, Notice};
use crate::profile::{Document, Mistake, SaveFile, Unreadable};

enum State<D> {
    Missing,
    Good(SaveFile<D>),
    /// With the cause.
    Damaged(String),
    /// A file that is only the start of its backup.
    CutShort,
    /// Something that must not be written over.
    Untouchable(Notice),
}

struct Stored<D> {
    name: String,
    bytes: Vec<u8>,
    state: State<D>,
    /// The name under which its bytes were kept, once they have been.
    kept_as: Option<String>,
}

impl<D: Document> Stored<D> {
    fn read(directory: &dyn Directory, name: String) -> Self {
        let read = directory.read(&name).and_then(|bytes| match bytes {
            Some(bytes) if bytes.len() > MAX_FILE_BYTES => Err(ErrorKind::FileTooLarge.into()),
            bytes => Ok(bytes),
        });
        let state = match read.as_ref().map(|bytes| bytes.as_deref().map(SaveFile::read)) {
            Ok(None) => State::Missing,
            Ok(Some(Ok(file))) => State::Good(file),
            Ok(Some(Err(Unreadable::Damaged(cause)))) => State::Damaged(cause),
            Ok(Some(Err(Unreadable::Newer))) => State::Untouchable(Notice::newer(&name)),
            Err(error) => State::Untouchable(Notice::unreadable(&name, &directory.place(), error)),
        };
        Self { name, bytes: read.ok().flatten().unwrap_or_default(), state, kept_as: None }
    }

    fn good(&self) -> Option<&SaveFile<D>> {
        if let State::Good(file) = &self.state { Some(file) } else { None }
    }

    fn is_damaged(&self) -> bool {
        matches!(self.state, State::Damaged(_) | State::CutShort)
    }

    /// Copies it to the first free name with this word in it. A rename would move a link.
    fn keep(&mut self, directory: &mut dyn Directory, word: &str) -> io::Result<()> {
        for number in 1_u64.. {
            let name = format!("{}.{word}-{number}.toml", D::NAME);
            match directory.read(&name)? {
                Some(other) if other != self.bytes => continue,
                Some(_) => {}
                None => directory.write(&name, &self.bytes)?,
            }
            self.kept_as = Some(name);
            break;
        }
        Ok(())
    }
}

pub(super) struct Found<D> {
    file: Stored<D>,
    backup: Stored<D>,
    is_written: bool,
}

impl<D: Document> Found<D> {
    pub fn on(directory: &dyn Directory) -> Self {
        let mut file = Stored::<D>::read(directory, format!("{}.toml", D::NAME));
        let backup = Stored::<D>::read(directory, format!("{}.backup.toml", D::NAME));
        if let (State::Good(read), Some(whole)) = (&mut file.state, backup.good())
            && (read.ends_early || !file.bytes.ends_with(b"\n"))
            && backup.bytes.starts_with(&file.bytes)
        {
            if read.value == whole.value {
                // The cut cost no value, so there is nothing to tell.
                read.clone_from(whole);
            } else {
                file.state = State::CutShort;
            }
        }
        Self { file, backup, is_written: false }
    }

    /// A mistake may hide keys, so the backup fills the gaps of a file that has one.
    pub fn value(&self) -> Option<D> {
        match (self.file.good(), self.backup.good()) {
            (Some(file), Some(backup)) if !file.mistakes.is_empty() => {
                Some(file.filled_from(backup))
            }
            (file, backup) => Some(file.or(backup)?.value.clone()),
        }
    }

    /// Why nothing may be written, if that is so.
    pub fn obstacle(&self) -> Option<&Notice> {
        match (&self.file.state, &self.backup.state) {
            (State::Good(_), _) => None,
            (State::Untouchable(why), _) | (_, State::Untouchable(why)) => Some(why),
            _ => None,
        }
    }

    pub fn needs_repair(&self) -> bool {
        let is_first_run =
            matches!((&self.file.state, &self.backup.state), (State::Missing, State::Missing));
        self.file.good().is_none() && !is_first_run && self.obstacle().is_none()
    }

    pub fn is_written(&self) -> bool {
        self.is_written
    }

    /// Writes the file and then its backup, so that one of them is whole at every moment. Does
    /// nothing if there is an obstacle.
    pub fn write(&mut self, directory: &mut dyn Directory, value: &D) -> io::Result<()> {
        if self.obstacle().is_some() {
            return Ok(());
        }
        let blank = SaveFile::default();
        let old = self.file.good().or(self.backup.good()).unwrap_or(&blank);
        let text = old.holding(value).ok_or(ErrorKind::InvalidData)?;
        if text.len() > MAX_FILE_BYTES {
            return Err(ErrorKind::FileTooLarge.into());
        }

        if self.file.is_damaged() {
            self.file.keep(directory, "damaged")?;
        } else if self.file.good().is_some_and(|file| file.is_lossy) {
            self.file.keep(directory, "older")?;
        }
        if self.backup.is_damaged() {
            self.backup.keep(directory, "damaged")?;
        } else if self.backup_may_hold_more() {
            self.backup.keep(directory, "older")?;
        }
        directory.write(&self.file.name, text.as_bytes())?;
        self.is_written = true;
        match self.backup.state {
            State::Untouchable(_) => Ok(()),
            _ => directory.write(&self.backup.name, text.as_bytes()),
        }
    }

    /// As when keys were deleted by hand, or an older file was put in this one's place.
    fn backup_may_hold_more(&self) -> bool {
        let Some((file, backup)) = self.file.good().zip(self.backup.good()) else { return false };
        file.ends_early || Some(file.filled_from(backup)) != self.value()
    }

    /// What to tell the player. Mistakes are listed only if one of them `is_new`.
    pub fn notice(&self, is_new: impl FnMut(&&Mistake) -> bool) -> Option<Notice> {
        let Self { file, backup, .. } = self;
        let (name, kept_as) = (&file.name, file.kept_as.as_deref());
        match (&file.state, &backup.state) {
            (State::Good(read), _) if read.mistakes.iter().filter(is_new).count() > 0 => {
                let is_filled = self.value().is_some_and(|value| value != read.value);
                Some(Notice::mistakes(name, &read.mistakes, is_filled))
            }
            (State::CutShort, _) => Some(Notice::cut_short(name, kept_as)),
            (State::Damaged(cause), State::Good(_)) => Some(Notice::restored(name, cause, kept_as)),
            (State::Damaged(cause), _) => Some(Notice::lost(name, cause, kept_as)),
            (State::Missing, State::Good(_)) => Some(Notice::missing(name)),
            (State::Missing, State::Damaged(cause)) => {
                Some(Notice::lost(&backup.name, cause, backup.kept_as.as_deref()))
            }
            _ => None,
        }
    }
}
