//! "Can it be won?": the autopilot plays the level at each skill, a little in each frame.

use strum::VariantArray;

use crate::autopilot::{Attempt, Playthrough, Skill, Style};
use crate::geom::Vec2;
use crate::level::Level;
use crate::sim::Setup;

/// The one that `splatank solve` starts with.
const SEED: u64 = 1;
/// The tiles between two points of a route.
const STRIDE: f32 = 0.4;
/// Only a teleporter moves a tank this far between two points.
const LEAP: f32 = 1.5;
/// Hits that are this close share a mark.
const SAME_PLACE: f32 = 0.9;

/// What one autopilot has done so far.
pub(crate) struct Trace {
    pub skill: Skill,
    /// A new leg starts after each teleporter.
    pub legs: Vec<Vec<Vec2>>,
    /// Where it was hurt, and how much.
    pub wounds: Vec<(Vec2, f32)>,
    pub seconds: f32,
    /// `None` while it plays.
    pub attempt: Option<Attempt>,
    damage: f32,
    playthrough: Option<Playthrough>,
}

pub(crate) struct Trial {
    /// The best player first.
    pub traces: Vec<Trace>,
}

impl Trial {
    pub fn new(level: &Level) -> Self {
        let trace = |&skill| {
            let playthrough = Playthrough::new(
                level,
                &Setup::standard(SEED),
                Style { skill, ..Style::default() },
            );
            Trace {
                skill,
                legs: Vec::new(),
                wounds: Vec::new(),
                seconds: 0.0,
                attempt: None,
                damage: 0.0,
                playthrough: Some(playthrough),
            }
        };
        Self { traces: Skill::VARIANTS.iter().rev().map(trace).collect() }
    }

    /// Plays a tick, and more for as long as there is time.
    pub fn advance(&mut self, mut has_time: impl FnMut() -> bool) {
        while let Some(trace) = self.traces.iter_mut().find(|trace| trace.attempt.is_none()) {
            trace.step();
            if !has_time() {
                break;
            }
        }
    }

    pub fn is_over(&self) -> bool {
        self.traces.iter().all(|trace| trace.attempt.is_some())
    }
}

impl Trace {
    /// Where it is, or where it ended.
    pub fn position(&self) -> Option<Vec2> {
        self.legs.last()?.last().copied()
    }

    fn step(&mut self) {
        let Some(mut playthrough) = self.playthrough.take() else { return };
        self.attempt = playthrough.step();
        let battle = playthrough.battle();
        self.seconds = battle.seconds();
        if let Some(at) = battle.player_tank(0).map(|tank| tank.position()) {
            match (self.position().map(|last| last.distance(at)), self.legs.last_mut()) {
                (Some(..STRIDE), _) => {}
                (Some(..LEAP), Some(leg)) => leg.push(at),
                _ => self.legs.push(vec![at]),
            }
        }
        let taken = battle.players()[0].damage_taken;
        let hurt = taken - std::mem::replace(&mut self.damage, taken);
        if let Some(at) = self.position().filter(|_| hurt > 0.0) {
            match self.wounds.iter_mut().find(|(place, _)| place.distance(at) < SAME_PLACE) {
                Some((_, damage)) => *damage += hurt,
                None => self.wounds.push((at, hurt)),
            }
        }
        self.playthrough = self.attempt.is_none().then_some(playthrough);
    }
}
