//! Where a screen may send the player.

use std::path::PathBuf;
use std::rc::Rc;

use super::draft::Playtest;
use crate::autopilot::Skill;
use crate::editor::LevelFile;
use crate::level::Level;
use crate::platform::custom_levels;
use crate::progress::Pack;
use crate::sim::Contestant;

/// A change to the stack of screens.
pub(super) enum Transition {
    /// Opens a screen over this one.
    Push(Route),
    /// Opens a screen in this one's place.
    Replace(Route),
    /// Returns to the screen below. Popping the last one ends the game.
    Pop,
}

/// A screen, and what it opens with.
#[derive(Clone)]
pub(super) enum Route {
    Levels(Rc<Pack>),
    Endless,
    Lobby,
    Custom,
    Help,
    Settings,
    Bindings,
    Ending(Rc<Pack>),
    Shop(ShopVisit),
    /// A battle in the pack's level with this index.
    Level(Rc<Pack>, usize),
    /// What comes before the saved run's next round: a perk, a portal or the shop.
    BetweenRounds,
    /// A battle in that round.
    Round,
    TurfWar(Rc<Match>),
    /// A battle in the level of this file.
    CustomLevel(PathBuf),
    /// The editor on this file, which starts from this text if it is not there yet.
    Editor(PathBuf, Rc<str>),
    Playtest(Playtest),
}

impl Route {
    /// The editor on a new custom level. `None` for a user who has no home folder.
    pub fn new_level(name: &str, text: &str) -> Option<Self> {
        let words = name.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
        let stem =
            String::from_iter(Vec::from_iter(words).join("-").to_lowercase().chars().take(48));
        Some(Self::Editor(LevelFile::free_path(&custom_levels::own_folder()?, &stem), text.into()))
    }

    /// Where a win in the pack's level with this index leads.
    pub fn after_win(pack: &Rc<Pack>, index: usize) -> Self {
        let pack = Rc::clone(pack);
        match pack.first_playable(index + 1) {
            Some(next) if pack.has_shop() => Self::Shop(ShopVisit::BeforeLevel(pack, next)),
            Some(next) => Self::Level(pack, next),
            None => Self::Ending(pack),
        }
    }
}

/// Why the player is in the shop.
#[derive(Clone)]
pub(super) enum ShopVisit {
    /// From the pack's level list, and back to it.
    FromList(Rc<Pack>),
    /// On the way to this level of the pack.
    BeforeLevel(Rc<Pack>, usize),
    /// On the way to the saved run's next round.
    BeforeRound,
}

impl ShopVisit {
    /// `None` in an endless run.
    pub fn pack(&self) -> Option<&Rc<Pack>> {
        match self {
            Self::FromList(pack) | Self::BeforeLevel(pack, _) => Some(pack),
            Self::BeforeRound => None,
        }
    }
}

/// A turf war that is ready to play.
pub(crate) struct Match {
    pub level: Level,
    /// The people come first, in the order of their seats at the controls.
    pub contestants: Vec<Contestant>,
    /// Those of the seats after the people's.
    pub skills: Vec<Skill>,
}

impl Match {
    pub fn people(&self) -> usize {
        self.contestants.len() - self.skills.len()
    }
}
