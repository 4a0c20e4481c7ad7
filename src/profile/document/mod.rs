//! The TOML text that a value is saved as, which a person may have edited.
//!
//! Nothing here names a field. Which keys exist and what each may hold is learnt from the value's
//! serde derives, so a new field is read, checked, merged and written with no more code.

mod check;
mod edit;
mod file;
mod syntax;
mod tables;
#[cfg(test)]
mod tests;

use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(crate) use file::SaveFile;
pub(super) use tables::merge_fields;

/// Raise this only when an older build would misread the file. A new key does not need it.
const VERSION: u32 = 1;

/// A value with a file of its own. Every field, at every depth, must have a serde default.
/// A field that serde skips while it has its default counts as an unknown key.
pub(crate) trait Document:
    Serialize + DeserializeOwned + Default + Clone + PartialEq
{
    /// The stem of its file's name.
    const NAME: &'static str;
    /// Whether it is the user's configuration, whose file may leave keys out, or their data.
    const IS_CONFIGURATION: bool;
    /// The table and key that version 0.1 always wrote last. It wrote no end mark.
    const LAST_KEY: Option<(&'static str, &'static str)> = None;

    /// With whatever an edit by hand put out of range brought back in.
    fn sanitised(self) -> Self;

    /// `theirs`, with the changes that led from `base` to this.
    fn rebased(&self, base: &Self, theirs: &Self) -> Self {
        merge_fields(base, self, theirs)
    }

    /// Why a value of the right type is not used as written. `self` is the default with that one
    /// value set.
    fn objection(self, _value: &toml::Value) -> Option<String> {
        None
    }
}

/// A whole file's keys.
#[derive(Serialize, Deserialize)]
struct Versioned<D> {
    #[serde(default)]
    version: u32,
    #[serde(flatten)]
    body: D,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    /// With the cause, in words for the player.
    Damaged(String),
    /// Written by a later version of the game.
    Newer,
}

/// A mistake on one line of a file whose other lines are good.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Mistake {
    /// Counted from 1.
    pub line: usize,
    pub message: String,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Line {}: {}", self.line, self.message)
    }
}
