//! A level that its author may be editing: new revisions, and the author's keys.

use crate::fx::staging::Prompt;
use crate::geom::Cell;
use crate::input::Input;
use crate::level::{Level, Report};
use crate::profile::Key;
use crate::progress::custom_level_id;
use crate::screens::Draft;
use crate::screens::draft::{Playtest, Revisions};
use crate::sim::{Battle, Edit};
use crate::stage::Hud;

pub(super) const AUTHOR_KEYS: [(&str, &str); 3] =
    [("F1", "Overlay"), ("F2", "Invincible"), ("F3", "Skip wave")];

/// The same each time, so that an author sees what an edit changed and nothing else.
const PLAYTEST_SEED: u64 = 1;

/// The author's state, which lasts from one revision of the level to the next.
pub(super) struct Authoring {
    pub seed: u64,
    pub autopilot: bool,
    /// Whether it is played from the editor, and from which tile if not from its start.
    pub is_playtest: bool,
    start: Option<Cell>,
    revisions: Revisions,
    /// What its wins are recorded under, if they are.
    id: Option<String>,
    overlay: bool,
    invincible: bool,
    skips: bool,
    /// Whether an author's key has helped in this attempt.
    assisted: bool,
}

impl Authoring {
    pub fn open(draft: Draft, id: Option<String>) -> (Level, Self) {
        let Draft { level, revisions, seed, autopilot } = draft;
        let authoring = Self {
            seed,
            autopilot,
            is_playtest: false,
            start: None,
            revisions,
            id,
            overlay: false,
            invincible: false,
            skips: false,
            assisted: false,
        };
        (level, authoring)
    }

    pub fn playtest(Playtest { level, start, revisions }: &Playtest) -> (Level, Self) {
        let draft = Draft {
            level: Level::clone(level),
            revisions: revisions(),
            seed: PLAYTEST_SEED,
            autopilot: false,
        };
        let (level, authoring) = Self::open(draft, None);
        (level, Self { is_playtest: true, start: *start, ..authoring })
    }

    /// The level with its start where the author asked, if that was elsewhere and is still open.
    pub fn with_moved_start(&self, level: &Level) -> Option<Level> {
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
        let keys = self.is_playtest.then_some(("Tab", "Edit")).into_iter().chain(AUTHOR_KEYS);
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
