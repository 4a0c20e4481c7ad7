//! A level that its author may be editing: new revisions, and the author's keys.

use crate::fx::staging::Prompt;
use crate::geom::Cell;
use crate::input::Input;
use crate::level::{Level, Report};
use crate::profile::Key;
use crate::progress::custom_level_id;
use crate::screens::Draft;
use crate::screens::draft::Rehearsal;
use crate::sim::{Battle, Edit};
use crate::stage::Hud;

pub(super) const AUTHOR_KEYS: [(&str, &str); 3] =
    [("F1", "Overlay"), ("F2", "Invincible"), ("F3", "Skip wave")];

/// The same each time, so that an author sees what an edit changed and nothing else.
const REHEARSAL_SEED: u64 = 1;

/// What lasts from one revision to the next.
pub(super) struct Workshop {
    pub seed: u64,
    pub autopilot: bool,
    /// Whether it is played from the editor, and from which tile if not from its start.
    pub is_rehearsal: bool,
    start: Option<Cell>,
    revisions: Box<dyn FnMut() -> Option<Report>>,
    id: Option<String>,
    overlay: bool,
    invincible: bool,
    skips: bool,
    /// Whether an author's key has helped in this attempt.
    assisted: bool,
}

impl Workshop {
    pub fn open(draft: Draft, id: Option<String>) -> (Level, Self) {
        let Draft { level, revisions, seed, autopilot } = draft;
        let (overlay, invincible, skips, assisted) = (false, false, false, false);
        let (is_rehearsal, start) = (false, None);
        (
            level,
            Self {
                seed,
                autopilot,
                is_rehearsal,
                start,
                revisions,
                id,
                overlay,
                invincible,
                skips,
                assisted,
            },
        )
    }

    pub fn rehearse(Rehearsal { level, start, revisions }: &Rehearsal) -> (Level, Self) {
        let draft = Draft {
            level: Level::clone(level),
            revisions: revisions(),
            seed: REHEARSAL_SEED,
            autopilot: false,
        };
        let (level, workshop) = Self::open(draft, None);
        (level, Self { is_rehearsal: true, start: *start, ..workshop })
    }

    /// The level with its start where the author asked, if that was elsewhere and is still open.
    pub fn restarted(&self, level: &Level) -> Option<Level> {
        let is_open = |cell: &Cell| level.map.tiles.get(*cell).is_some_and(|it| it.is_drivable());
        let (start, mut level) = (self.start.filter(is_open)?, level.clone());
        level.map.start = start;
        Some(level)
    }

    pub fn revision(&mut self) -> Option<Report> {
        let report = (self.revisions)()?;
        if let Some(id) = self.id.as_mut().filter(|_| report.level().is_some()) {
            *id = custom_level_id(report.text());
        }
        Some(report)
    }

    /// Whether it was opened by itself, and not from the game's menus.
    pub fn is_standalone(&self) -> bool {
        self.id.is_none()
    }

    pub fn id_to_record(&self) -> Option<&str> {
        self.id.as_deref().filter(|_| self.is_unaided())
    }

    pub fn is_unaided(&self) -> bool {
        !self.assisted && !self.autopilot
    }

    pub fn obey_keys(&mut self, input: &Input) {
        self.overlay ^= input.key_pressed(Key::F1);
        self.invincible ^= input.key_pressed(Key::F2);
        self.skips |= input.key_pressed(Key::F3);
    }

    /// What the author's keys ask of the next tick.
    pub fn take_edits(&mut self, battle: &Battle) -> impl Iterator<Item = Edit> + use<> {
        let skips = std::mem::take(&mut self.skips);
        self.assisted = (self.assisted && battle.tick() > 0) || self.invincible || skips;
        let is_changed = self.invincible != battle.setup().invincible;
        let invincible = is_changed.then_some(Edit::SetInvincible(self.invincible));
        invincible.into_iter().chain(skips.then_some(Edit::SkipWave))
    }

    /// The author's keys, for the first seconds.
    pub fn prompts(&self, battle: &Battle) -> impl Iterator<Item = Prompt> + use<> {
        const REMINDER_SECONDS: f32 = 8.0;
        let reminds = self.is_standalone() && battle.seconds() < REMINDER_SECONDS;
        let keys = self.is_rehearsal.then_some(("Tab", "Edit")).into_iter().chain(AUTHOR_KEYS);
        keys.filter(move |_| reminds).map(|(key, what)| (key.into(), what.into()))
    }

    pub fn hud(&self) -> Hud {
        let states = [(self.autopilot, "Autopilot"), (self.invincible, "Invincible")];
        let states: Vec<_> =
            states.iter().filter(|(is_on, _)| *is_on).map(|&(_, name)| name).collect();
        Hud {
            overlay: self.overlay,
            corner: (!states.is_empty()).then(|| states.join(" · ")),
            ..Hud::default()
        }
    }
}
