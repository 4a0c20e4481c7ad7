//! Loads and saves documents so that nothing the player has earned is lost.
//!
//! The policy here is the same everywhere. A backend supplies `shelves()`: one [`Shelf`] for data
//! and one for configuration.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod backend;
#[cfg(test)]
mod memory;
mod notice;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::io;

pub(crate) use notice::Notice;

use crate::profile::{Document, Unreadable};

/// A flat set of named files.
trait Shelf {
    /// `None` if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// All or nothing, and lasting once it has returned.
    fn write(&mut self, name: &str, text: &str) -> io::Result<()>;
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()>;
    /// Where the files are, in words for the player.
    fn place(&self) -> String;
}

/// What was under a file's name.
enum Found<D> {
    Good(D),
    Nothing,
    /// A damaged file, which now has this name.
    SetAside(String),
    /// Something that must not be written over.
    Untouchable(Notice),
}

pub(crate) struct Store {
    data: Box<dyn Shelf>,
    configuration: Box<dyn Shelf>,
    /// Documents that are not saved in this run, since that could replace more than they hold.
    frozen: BTreeSet<&'static str>,
    /// Documents whose last save failed.
    unsaved: BTreeSet<&'static str>,
    told_unwritable: bool,
}

impl Store {
    pub fn open() -> Self {
        Self::on(backend::shelves())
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

    fn on([data, configuration]: [Box<dyn Shelf>; 2]) -> Self {
        let (frozen, unsaved) = Default::default();
        Self { data, configuration, frozen, unsaved, told_unwritable: false }
    }

    /// The saved value, or else its last good copy, or else the default.
    pub fn load<D: Document>(&mut self) -> (D, Option<Notice>) {
        let damaged = match self.inspect(&file::<D>()) {
            Found::Good(value) => return (value, None),
            Found::Nothing => None,
            Found::SetAside(name) => Some(name),
            Found::Untouchable(notice) => {
                let copy = self.shelf::<D>().read(&backup::<D>()).ok().flatten();
                let value = copy.and_then(|bytes| D::from_toml(&bytes).ok());
                return (value.unwrap_or_default(), self.freeze::<D>(notice));
            }
        };
        let lost = |name: String| Notice::lost(D::NAME, &name);
        match self.inspect(&backup::<D>()) {
            Found::Good(value) => {
                // If this fails the copy is still there, and the next save reports it.
                self.write(&file::<D>(), &value).ok();
                (value, Some(Notice::recovered(D::NAME, damaged.as_deref())))
            }
            Found::Nothing => (D::default(), damaged.map(lost)),
            Found::SetAside(name) => (D::default(), Some(lost(damaged.unwrap_or(name)))),
            Found::Untouchable(notice) => (D::default(), self.freeze::<D>(notice)),
        }
    }

    /// The file as it is now, which another copy of the game may have written.
    pub fn peek<D: Document>(&mut self) -> Option<D> {
        D::from_toml(&self.shelf::<D>().read(&file::<D>()).ok()??).ok()
    }

    pub fn failed_to_save<D: Document>(&self) -> bool {
        self.unsaved.contains(D::NAME)
    }

    /// Writes the file and then its backup, so that one of them is whole at every moment.
    pub fn save<D: Document>(&mut self, value: &D) -> Option<Notice> {
        if self.frozen.contains(D::NAME) {
            return None;
        }
        // Look again: an editor or another copy of the game may have been here since the load.
        let notice = match self.inspect::<D>(&file::<D>()) {
            Found::Good(_) | Found::Nothing => None,
            Found::SetAside(name) => Some(Notice::replaced(D::NAME, &name)),
            Found::Untouchable(notice) => return self.freeze::<D>(notice),
        };
        self.unsaved.insert(D::NAME);
        let written = self.write(&file::<D>(), value).and_then(|()| {
            self.unsaved.remove(D::NAME);
            match self.inspect::<D>(&backup::<D>()) {
                Found::Untouchable(_) => Ok(()),
                _ => self.write(&backup::<D>(), value),
            }
        });
        match written {
            Err(error) if !self.told_unwritable => {
                self.told_unwritable = true;
                Some(Notice::unwritable(&self.shelf::<D>().place(), &error))
            }
            _ => notice,
        }
    }

    fn shelf<D: Document>(&mut self) -> &mut dyn Shelf {
        if D::IS_CONFIGURATION { self.configuration.as_mut() } else { self.data.as_mut() }
    }

    fn write<D: Document>(&mut self, name: &str, value: &D) -> io::Result<()> {
        self.shelf::<D>().write(name, &value.to_toml().map_err(io::Error::other)?)
    }

    fn freeze<D: Document>(&mut self, why: Notice) -> Option<Notice> {
        self.frozen.insert(D::NAME);
        Some(why)
    }

    /// Reads a file, and moves it out of harm's way if it is damaged.
    fn inspect<D: Document>(&mut self, name: &str) -> Found<D> {
        let shelf = self.shelf::<D>();
        let found = shelf.read(name).and_then(|bytes| {
            Ok(match bytes.as_deref().map(D::from_toml) {
                None => Found::Nothing,
                Some(Ok(value)) => Found::Good(value),
                Some(Err(Unreadable::Newer)) => Found::Untouchable(Notice::newer(D::NAME)),
                Some(Err(Unreadable::Damaged)) => Found::SetAside(set_aside::<D>(shelf, name)?),
            })
        });
        found.unwrap_or_else(|error| {
            Found::Untouchable(Notice::unreadable(D::NAME, &shelf.place(), &error))
        })
    }
}

fn file<D: Document>() -> String {
    format!("{}.toml", D::NAME)
}

fn backup<D: Document>() -> String {
    format!("{}.backup.toml", D::NAME)
}

/// Gives a file the first name for damaged ones that is free, and returns that name.
fn set_aside<D: Document>(shelf: &mut dyn Shelf, name: &str) -> io::Result<String> {
    let mut number = 1_u64;
    loop {
        let fresh = format!("{}.damaged-{number}.toml", D::NAME);
        if shelf.read(&fresh)?.is_none() {
            return shelf.rename(name, &fresh).map(|()| fresh);
        }
        number += 1;
    }
}
