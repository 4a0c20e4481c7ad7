//! The level language: bytes in, and a checked [`Level`] or its diagnostics out.
//!
//! The bytes are decoded, parsed into a list of statements, and those are checked by subject. Every
//! stage carries on after an error, so that one run reports all that it can. Nothing here touches
//! a file, a clock or a window.

pub(crate) mod builtin;
mod diagnostic;
mod excerpt;
mod exposure;
mod ground;
mod kinds;
mod limits;
mod lints;
mod map;
mod model;
mod problems;
mod reachability;
mod render;
mod report;
mod rows;
mod settings;
mod suggest;
mod syntax;
mod values;
mod waves;

pub use diagnostic::{Diagnostic, Severity};
pub(crate) use excerpt::{is_printable, printable};
pub(crate) use limits::MAX_FILE_BYTES;
pub(crate) use model::{Entry, Goal, Item, Map, Theme};
pub use model::{Level, WaveTank};
pub use report::Report;
pub(crate) use suggest::{closest, counted, quoted};

pub(crate) use crate::catalog::Tile;

use crate::text;
use kinds::Roster;
use map::Drawing;
use problems::Problems;
use settings::Settings;
use syntax::{MapBlock, Tree};
use waves::Waves;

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
                let level = compile(&decoded.text, file_name, &mut problems);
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

/// The level as far as it could be made out. It is sound only if `problems` holds no error.
fn compile(text: &str, file_name: &str, problems: &mut Problems) -> Option<Level> {
    let tree = syntax::parse(text, problems);
    let parsed_cleanly = problems.error_count() == 0;

    let settings = Settings::read(tree.settings(), problems);
    let roster = Roster::read(tree.kinds(), problems);
    let drawing = only_map(&tree, problems).map(|block| Drawing::read(block, problems));
    let waves = Waves::read(&tree.waves(), &roster, problems);
    lints::check(&tree, problems);

    let map = match drawing {
        None => builtin::arena()?,
        Some(drawing) => {
            let drawing = drawing?;
            waves.check_spawn_points(&drawing, parsed_cleanly, problems);
            let map = drawing.to_map()?;
            reachability::check(&map, &drawing, &waves, settings.goal, problems);
            map
        }
    };
    let waves = waves.entries;
    Some(Level {
        name: settings.name.unwrap_or_else(|| stem(file_name)),
        hint: settings.hint,
        author: settings.author,
        theme: settings.theme,
        par: settings.par,
        interval: settings.interval,
        goal: settings.goal,
        map,
        kinds: roster.kinds,
        waves,
    })
}

fn only_map<'a>(tree: &'a Tree, problems: &mut Problems) -> Option<&'a MapBlock<'a>> {
    let mut maps = tree.maps();
    let first = maps.next()?;
    maps.for_each(|again| problems.repeated("the map", first.keyword, again.keyword));
    Some(first)
}

fn stem(file_name: &str) -> String {
    let stem = std::path::Path::new(file_name).file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
}

#[cfg(test)]
mod tests;
