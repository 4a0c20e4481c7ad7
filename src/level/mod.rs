//! The level language: bytes in, and a checked [`Level`] or its diagnostics out.
//!
//! `syntax` parses the text into statements, `compile` makes a level of them, and `checks` asks
//! whether it can be finished. Every stage reports to `diagnostics` and carries on after an error,
//! so that one run finds all that it can. `service` and `edit` serve the text editors and the
//! visual one. Nothing here touches a file, a clock or a window.

mod access;
pub(crate) mod builtin;
mod checks;
mod compile;
mod diagnostics;
pub(crate) mod edit;
mod exposure;
mod flight;
mod ground;
mod limits;
mod manifest;
mod map;
mod mission;
mod model;
mod scenery;
pub(crate) mod service;
mod symbol;
mod syntax;
mod turf;

pub use diagnostics::{Diagnostic, Report, Severity};
pub(crate) use diagnostics::{closest, counted, is_printable, printable, quoted};
pub(crate) use exposure::Exposure;
pub(crate) use flight::{Flight, Links};
pub(crate) use limits::MAX_FILE_BYTES;
pub(crate) use manifest::Manifest;
pub(crate) use map::{Fixture, Item, Map, Placed};
pub(crate) use mission::{
    Action, Area, AreaId, Cause, Goal, Group, GroupId, Mission, NamedWeapon, PlayerSpec, SwitchId,
    Trigger, WeaponId,
};
pub(crate) use model::{Entry, Wave};
pub use model::{Level, WaveTank};
pub(crate) use scenery::{Landmark, LandmarkKind, Light, Theme};

pub(crate) use crate::catalog::Tile;

/// The commented level that `splatank new` writes.
pub(crate) const STARTER: &str = include_str!("../../assets/levels/starter.level");

impl Level {
    /// Reads and checks the contents of a level file. No input makes it panic.
    ///
    /// `file_name` labels the diagnostics, and its stem names a level that has no `name`.
    ///
    /// ```
    /// use splatank::Level;
    ///
    /// let report = Level::parse("duel.level", "level { tank{grunt 0} | 2 * tank{scout 1} }");
    /// let level = report.level().unwrap();
    /// assert_eq!((level.name(), level.waves().len()), ("duel", 2));
    ///
    /// let report = Level::parse("duel.level", "level { tank{grnt 0} }");
    /// assert_eq!(report.diagnostics()[0].column, 14);
    /// ```
    pub fn parse(file_name: &str, bytes: impl AsRef<[u8]>) -> Report {
        let size_help = "a level is a small text file; `N * tank{..}` shortens long waves";
        Report::read(file_name, bytes.as_ref(), size_help, |text, problems| {
            compile::compile(text, file_name, problems)
        })
    }
}

#[cfg(test)]
impl Level {
    /// The level as far as it could be made out, whatever its errors.
    pub(crate) fn unchecked(text: &str) -> Option<Self> {
        compile::compile(text, "unchecked", &mut diagnostics::Problems::new(text))
    }
}

#[cfg(test)]
mod tests;
