//! The level language: bytes in, and a checked [`Level`] or its diagnostics out.
//!
//! The bytes are decoded, parsed into a list of statements, and those are checked by subject. Every
//! stage carries on after an error, so that one run reports all that it can. Nothing here touches
//! a file, a clock or a window.

mod access;
pub(crate) mod builtin;
mod checks;
mod colours;
mod compile;
mod diagnostic;
pub(crate) mod edit;
mod excerpt;
mod exposure;
mod flight;
mod furnish;
mod goals;
mod ground;
mod kinds;
mod layout;
mod legend;
mod limits;
mod lints;
mod manifest;
mod map;
mod mission;
mod model;
mod names;
mod problems;
mod render;
mod report;
mod rows;
mod scenery;
pub(crate) mod service;
mod settings;
mod suggest;
mod syntax;
mod triggers;
mod turf;
mod values;
mod waves;
mod weapons;

pub use diagnostic::{Diagnostic, Severity};
pub(crate) use excerpt::{is_printable, printable};
pub(crate) use exposure::Exposure;
pub(crate) use flight::{Flight, Links};
pub(crate) use layout::{Fixture, Item, Map, Placed};
pub(crate) use limits::MAX_FILE_BYTES;
pub(crate) use manifest::Manifest;
pub(crate) use mission::{
    Action, Area, AreaId, Cause, Goal, Group, GroupId, Mission, NamedWeapon, PlayerSpec, SwitchId,
    Trigger, WeaponId,
};
pub(crate) use model::{Entry, Wave};
pub use model::{Level, WaveTank};
pub use report::Report;
pub(crate) use scenery::{Landmark, LandmarkKind, Light, Theme};
pub(crate) use suggest::{closest, counted, quoted};

pub(crate) use crate::catalog::Tile;

use crate::text;
use problems::Problems;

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
        let bytes = bytes.as_ref();
        if bytes.len() > MAX_FILE_BYTES {
            let message = "the file is larger than the limit of 1 MiB";
            let help = "a level is a small text file; `N * tank{..}` shortens long waves";
            return Report::refused(file_name, String::new(), 0..0, message, help);
        }
        match text::decode(bytes) {
            Ok(decoded) => {
                let mut problems = Problems::new(&decoded.text);
                let level = compile::compile(&decoded.text, file_name, &mut problems);
                let findings = problems.finish();
                Report::new(file_name, decoded, level, findings)
            }
            Err(error) => {
                let help = error.cause.remedy();
                Report::refused(file_name, error.text, error.span, error.cause, help)
            }
        }
    }
}

#[cfg(test)]
impl Level {
    /// The level as far as it could be made out, whatever its errors.
    pub(crate) fn unchecked(text: &str) -> Option<Self> {
        compile::compile(text, "unchecked", &mut Problems::new(text))
    }
}

#[cfg(test)]
mod tests;
