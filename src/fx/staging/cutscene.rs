//! The cutscenes, and what happens when in each. Times are real seconds.

use std::ops::Range;

use crate::geom::{Vec2, lerp};
use crate::sim::{Side, TankId};

pub(crate) struct Cutscene {
    pub act: Act,
    pub seconds: f32,
}

pub(crate) enum Act {
    /// The battle waits while the camera goes to a boss and back.
    Entrance(Entrance),
    Victory(Victory),
    Verdict(Verdict),
    /// The camera closes on what was lost.
    Defeat {
        at: Vec2,
        words: &'static str,
    },
}

pub(crate) struct Entrance {
    pub boss: TankId,
    pub at: Vec2,
    pub name: String,
    pub caption: Option<&'static str>,
    /// How long the camera stays with the boss.
    pub stay: f32,
}

impl Entrance {
    /// How long the camera takes, each way.
    pub const TRAVEL: f32 = 0.45;

    /// When the camera sets off back.
    pub fn leaving(&self) -> f32 {
        Self::TRAVEL + self.stay
    }
}

/// The figures are those of the moment of the win, which the results will show too.
pub(crate) struct Victory {
    /// The percentage of the floor that is the players'.
    pub coverage: f32,
    pub collected: u32,
    /// Where the loose coins lay.
    pub loose: Vec<Vec2>,
}

impl Victory {
    pub const DRAWING_IN: Range<f32> = 0.0..0.7;
    pub const PULLING_BACK: Range<f32> = 0.7..1.9;
    pub const COUNTING: Range<f32> = 1.0..2.5;
    /// In which the coins set off, one after another.
    const SWEEPING: Range<f32> = 1.6..2.3;
    const COIN_FLIGHT: f32 = 0.55;

    /// The percentage that the count has reached.
    pub fn counted(&self, seconds: f32) -> f32 {
        self.coverage * (1.0 - (1.0 - progress(seconds, Self::COUNTING)).powi(2))
    }

    /// Where each loose coin lay, and how far it has flown from there, from 0 to 1.
    pub fn flights(&self, seconds: f32) -> impl Iterator<Item = (Vec2, f32)> {
        let Range { start, end } = Self::SWEEPING;
        self.loose.iter().enumerate().map(move |(index, &from)| {
            let leaves = start + (end - start) * index as f32 / self.loose.len() as f32;
            (from, progress(seconds, leaves..leaves + Self::COIN_FLIGHT))
        })
    }

    /// The coins that were collected, and those that have been swept in so far.
    pub fn coins(&self, seconds: f32) -> u32 {
        self.collected + self.flights(seconds).filter(|&(_, flown)| flown >= 1.0).count() as u32
    }
}

/// The end of a turf war.
pub(crate) struct Verdict {
    /// By side: the percentage of the floor.
    pub shares: [f32; 2],
}

impl Verdict {
    pub const PULLING_BACK: Range<f32> = 0.6..1.8;
    /// Both figures climb together, so that the winner is not known until `TOLD`.
    pub const COUNTING: Range<f32> = 1.8..3.6;
    pub const TOLD: f32 = 4.2;

    /// The percentages that the count has reached.
    pub fn counted(&self, seconds: f32) -> [f32; 2] {
        let together = 0.8 * self.shares[0].min(self.shares[1]) * progress(seconds, Self::COUNTING);
        let rest = progress(seconds, Self::TOLD - 0.15..Self::TOLD);
        self.shares.map(|share| lerp(together, share, rest))
    }

    pub fn winner(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&it| self.shares[it as usize] > self.shares[it.other() as usize])
    }
}

impl Cutscene {
    pub fn length(&self) -> f32 {
        match &self.act {
            Act::Entrance(entrance) => entrance.leaving() + Entrance::TRAVEL,
            Act::Victory(_) => 3.5,
            Act::Verdict(_) => 7.0,
            Act::Defeat { .. } => 2.0,
        }
    }

    pub fn is_over(&self) -> bool {
        self.seconds >= self.length()
    }

    /// From 0 to 1, with a gentle start and end, as this span of it goes by.
    pub fn eased(&self, span: Range<f32>) -> f32 {
        let share = progress(self.seconds, span);
        share * share * (3.0 - 2.0 * share)
    }
}

fn progress(seconds: f32, span: Range<f32>) -> f32 {
    ((seconds - span.start) / (span.end - span.start)).clamp(0.0, 1.0)
}
