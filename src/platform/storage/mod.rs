//! Loads and saves documents so that nothing the player has earned is lost.
//!
//! The policy here is the same everywhere. A backend supplies `directories()`: one [`Directory`]
//! for data and one for configuration.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod backend;
#[cfg(test)]
mod memory;
mod notice;
mod recovery;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::fs::File;
use std::io;

pub(crate) use notice::Notice;
use recovery::Found;

use crate::profile::Document;

/// Room for the records of about 25,000 levels.
const MAX_FILE_BYTES: usize = 4 << 20;

/// A flat set of named files.
trait Directory {
    /// `None` if there is no such file. It may stop one byte past [`MAX_FILE_BYTES`].
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// All or nothing, and lasting once it has returned.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;
    /// Keeps other copies of the game from saving until it is dropped, where there are locks.
    fn lock(&self) -> Option<File> {
        None
    }
    /// Where the files are, in words for the player.
    fn place(&self) -> String;
}

pub(crate) struct Store {
    data: Box<dyn Directory>,
    configuration: Box<dyn Directory>,
    /// Documents that are not saved in this run, since that could replace more than they hold.
    frozen: BTreeSet<&'static str>,
    /// Documents whose last save failed.
    unsaved: BTreeSet<&'static str>,
    /// The mistakes that the player has been told of, each with its document.
    told: BTreeSet<(&'static str, String)>,
    told_unwritable: bool,
}

impl Store {
    pub fn open() -> Self {
        Self::on(backend::directories())
    }

    /// Starts empty and leaves no trace.
    #[cfg(test)]
    pub fn in_memory() -> Self {
        Self::on([(); 2].map(|()| Box::new(memory::Memory::default()) as _))
    }

    #[cfg(test)]
    pub fn in_folder(folder: &std::path::Path) -> Self {
        Self::on([(); 2].map(|()| Box::new(backend::Folder(Some(folder.into()))) as _))
    }

    fn on([data, configuration]: [Box<dyn Directory>; 2]) -> Self {
        let (frozen, unsaved, told) = Default::default();
        Self { data, configuration, frozen, unsaved, told, told_unwritable: false }
    }

    /// The saved value, or else its last good copy, or else the default.
    pub fn load<D: Document>(&mut self) -> (D, Option<Notice>) {
        let mut found = Found::<D>::on(self.directory::<D>());
        if found.needs_repair() {
            let _lock = self.directory::<D>().lock();
            // Look again: another copy of the game may have saved before the lock was ours.
            found = Found::on(self.directory::<D>());
            let value = found.value().unwrap_or_default();
            // If this fails both files are still there, and the next save reports it.
            found.write(self.directory::<D>(), &value).ok();
        }
        (found.value().unwrap_or_default(), self.report(&found))
    }

    /// Saves what `change` makes of the value on file, which an editor or another copy of the
    /// game may have changed since the load. It gets `None` if there is no good file.
    pub fn update<D: Document>(&mut self, change: impl FnOnce(Option<D>) -> D) -> Option<Notice> {
        if self.frozen.contains(D::NAME) {
            return None;
        }
        let directory = self.directory::<D>();
        let _lock = directory.lock();
        let mut found = Found::on(directory);
        let written = found.write(directory, &change(found.value()));
        self.unsaved.remove(D::NAME);
        if !found.is_written() {
            self.unsaved.insert(D::NAME);
        }
        match written {
            Ok(()) => self.report(&found),
            Err(_) if self.told_unwritable => None,
            Err(error) => {
                self.told_unwritable = true;
                Some(Notice::unwritable(&self.directory::<D>().place(), &error))
            }
        }
    }

    pub fn failed_to_save<D: Document>(&self) -> bool {
        self.unsaved.contains(D::NAME)
    }

    fn directory<D: Document>(&mut self) -> &mut dyn Directory {
        if D::IS_CONFIGURATION { self.configuration.as_mut() } else { self.data.as_mut() }
    }

    /// Freezes a document that must not be written, and tells of each mistake only once.
    fn report<D: Document>(&mut self, found: &Found<D>) -> Option<Notice> {
        if let Some(why) = found.obstacle() {
            self.frozen.insert(D::NAME);
            return Some(why.clone());
        }
        found.notice(|mistake| self.told.insert((D::NAME, mistake.message.clone())))
    }
}
