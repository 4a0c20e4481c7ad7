//! A level from a file, as it is handed to the play screen.

use std::path::Path;
use std::rc::Rc;

use super::context::fresh_seed;
use crate::geom::Cell;
use crate::level::{Level, Report};
use crate::pack::read_loose_level;
use crate::platform::watch::FileWatcher;
use crate::progress::Pack;

/// Polled each frame. It gives a report whenever the level's text has changed.
pub(crate) type Revisions = Box<dyn FnMut() -> Option<Report>>;

/// A level to play outside the campaign.
pub(crate) struct Draft {
    pub level: Level,
    pub revisions: Revisions,
    pub seed: u64,
    pub autopilot: bool,
}

/// A level that is played from the editor.
#[derive(Clone)]
pub(super) struct Playtest {
    pub level: Rc<Level>,
    /// Where the player begins, if not at the level's start.
    pub start: Option<Cell>,
    pub revisions: Rc<dyn Fn() -> Revisions>,
}

/// A level's file as it is now, which may have errors.
pub(super) struct LevelSource {
    pub report: Report,
    /// `None` if it cannot change, as in a zip.
    pub revisions: Option<Revisions>,
}

/// The changes to a level's file from now on.
pub(super) fn revisions_of(path: &Path) -> Revisions {
    let (mut watcher, path) = (FileWatcher::new(path), path.to_owned());
    Box::new(move || watcher.changed().then(|| read_loose_level(&path)))
}

impl LevelSource {
    pub fn of_file(path: &Path) -> Self {
        let owned = path.to_owned();
        Self::new(Some(path), move || read_loose_level(&owned))
    }

    pub fn in_pack(pack: &Rc<Pack>, index: usize) -> Self {
        let owned = Rc::clone(pack);
        Self::new(pack.contents.levels[index].path(), move || {
            Report::clone(&owned.read_again(index))
        })
    }

    fn new(watched: Option<&Path>, read: impl Fn() -> Report + 'static) -> Self {
        // Watching starts before the first reading, so that no save can fall between the two.
        let watcher = watched.map(FileWatcher::new);
        let report = read();
        let follow = |mut watcher: FileWatcher| -> Revisions {
            Box::new(move || watcher.changed().then(&read))
        };
        Self { report, revisions: watcher.map(follow) }
    }

    /// Gives itself back if the level has errors.
    pub fn into_draft(self) -> Result<Draft, Box<Self>> {
        let Some(level) = self.report.level().cloned() else { return Err(Box::new(self)) };
        let revisions = self.revisions.unwrap_or_else(|| Box::new(|| None));
        Ok(Draft { level, revisions, seed: fresh_seed(), autopilot: false })
    }
}
