//! The two ways into each round of a run: one gentle and one harsh, each with its own arena.

use strum::VariantArray;

use super::layouts::Layout;
use super::rng::Rng;
use super::tasks::Task;
use super::waves;
use crate::level::Theme;

/// Which of a round's two portals. The first round has only the gentle one.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    serde::Serialize,
    serde::Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Way {
    #[default]
    Gentle,
    Harsh,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Risk {
    None,
    Dark,
    Flooded,
    Crowd,
    Elites,
    Fragile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reward {
    None,
    Coins(u32),
    /// The round's points are raised by this percentage.
    Points(u32),
    Perk,
}

/// All that is decided about a round before its map is drawn.
#[derive(Clone, Copy)]
pub(crate) struct Portal {
    pub task: Task,
    pub risk: Risk,
    /// For winning the round.
    pub reward: Reward,
    pub(super) seed: u64,
    pub(super) round: u32,
    pub(super) way: Way,
    pub(super) theme: Theme,
    pub(super) layout: &'static Layout,
}

impl Portal {
    /// Rounds are counted from 1.
    pub fn new(seed: u64, round: u32, way: Way) -> Self {
        let round = round.max(1);
        let way = if round == 1 { Way::Gentle } else { way };
        let mut rng = Rng::for_portals(seed, round);
        let layouts = Layout::pair_of_round(seed, round);
        let is_possible =
            |task: &Task| *task != Task::Heist || layouts.iter().all(|it| it.suits_heist);
        let tasks = match round == 1 || waves::boss(round).is_some() {
            true => vec![Task::Waves; 2],
            false => rng.shuffled(Task::VARIANTS.iter().copied().filter(is_possible)),
        };
        let coins = 20 + 3 * round.min(20);
        let (risk, reward) = match way {
            _ if round == 1 => (Risk::None, Reward::None),
            Way::Gentle => rng.pick(&[
                (Risk::None, Reward::None),
                (Risk::Dark, Reward::Coins(coins)),
                (Risk::Flooded, Reward::Coins(coins)),
                (Risk::Dark, Reward::Points(25)),
                (Risk::Flooded, Reward::Points(25)),
            ]),
            Way::Harsh => (
                rng.pick(&[Risk::Crowd, Risk::Elites, Risk::Fragile]),
                rng.pick(&[Reward::Perk, Reward::Coins(3 * coins), Reward::Points(100)]),
            ),
        };
        // Two themes on for each round, so that neither portal has a theme of the round before.
        let themes = Theme::VARIANTS.len() as u64;
        let theme = Theme::VARIANTS
            [((seed % themes + 2 * u64::from(round) + way as u64) % themes) as usize];

        Self {
            task: tasks[way as usize],
            risk,
            reward,
            seed,
            round,
            way,
            theme,
            layout: layouts[way as usize],
        }
    }

    /// The same place, with only waves in it.
    pub fn plain(self) -> Self {
        Self { task: Task::Waves, risk: Risk::None, ..self }
    }

    /// What the round asks, in a few words.
    pub fn goal(&self) -> String {
        waves::boss(self.round)
            .map_or(self.task.label().to_owned(), |boss| format!("Beat the {}", boss.id()))
    }
}

impl Risk {
    /// The health of a fragile tank, whatever its armour.
    pub(super) const FRAGILE_HEALTH: u32 = 70;

    /// Its name, and what it means.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::None => ("No catch", "A plain round."),
            Self::Dark => ("Lights out", "Only paint and headlights show the way."),
            Self::Flooded => ("All pink", "The floor starts as theirs."),
            Self::Crowd => ("A crowd", "Each wave is half as large again."),
            Self::Elites => ("Elites", "Every enemy is tougher and quicker."),
            Self::Fragile => ("Thin skin", "You have 70 health, whatever your armour."),
        }
    }

    pub(super) fn line(self) -> Option<String> {
        match self {
            Self::Dark => Some("light dark".to_owned()),
            Self::Flooded => Some("when start { flood theirs all }".to_owned()),
            Self::Fragile => Some(format!("player {{ health {} }}", Self::FRAGILE_HEALTH)),
            Self::None | Self::Crowd | Self::Elites => None,
        }
    }
}

impl Reward {
    pub fn words(self) -> (String, &'static str) {
        match self {
            Self::None => ("No prize".to_owned(), "Only the usual perk."),
            Self::Coins(coins) => (format!("{coins} coins"), "On top of those that you pick up."),
            Self::Points(percent) => (format!("+{percent} % points"), "For all of this round."),
            Self::Perk => ("A second perk".to_owned(), "You choose twice after this round."),
        }
    }
}
