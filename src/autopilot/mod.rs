//! A competent player in code. It sends the commands that a person would, and has a person's
//! limits: it takes time to react, its aim wanders, and it cannot see what is buried or cloaked.

mod armoury;
mod clearing;
mod dangers;
mod dodging;
mod gunner;
mod marksman;
mod mission;
mod navigator;
mod painter;
mod planner;
mod play;
mod routes;
mod safety;
mod senses;
mod stalls;
mod stance;
mod style;
mod targeting;
#[cfg(test)]
mod tests;
mod turf;
mod versus;

pub(crate) use play::{Attempt, Playthrough, Verdict, play};
pub(crate) use style::{Habit, Skill, Style};
pub(crate) use versus::{MatchResult, Team, versus};

use crate::catalog::Ticks;
use crate::geom::{Rng, seeded_rng};
use crate::sim::{Battle, Command};
use dodging::Manoeuvre;
use gunner::Gunner;
use navigator::Navigator;
use senses::Senses;

/// The ticks between two decisions.
const THINK_PERIOD: Ticks = 5;

pub(crate) struct Autopilot {
    seat: usize,
    style: Style,
    rng: Rng,
    senses: Senses,
    navigator: Navigator,
    gunner: Gunner,
    manoeuvre: Manoeuvre,
}

impl Autopilot {
    /// An expert.
    pub fn new(seat: usize, seed: u64) -> Self {
        Self::with_style(seat, seed, Style::default())
    }

    pub fn with_style(seat: usize, seed: u64, style: Style) -> Self {
        Self {
            seat,
            style,
            // A stream of its own, apart from the battle's and from each partner's.
            rng: seeded_rng(seed.rotate_left(32) ^ (0x5EA7 + seat as u64)),
            senses: Senses::default(),
            navigator: Navigator::default(),
            gunner: Gunner::default(),
            manoeuvre: Manoeuvre::default(),
        }
    }

    /// What to do in the next tick. Call it once a tick, and use one autopilot for one battle.
    pub fn command(&mut self, battle: &Battle) -> Command {
        let Some(tank) = battle
            .player_tank(self.seat)
            .filter(|_| battle.outcome().is_none() && battle.countdown() == 0)
        else {
            return Command::default();
        };
        if battle.tick() % THINK_PERIOD == self.seat as Ticks % THINK_PERIOD {
            let view = self.senses.look(
                battle,
                self.seat,
                tank,
                self.style,
                self.navigator.quarry(),
                &mut self.rng,
            );
            let course = self.navigator.steer(&view, &mut self.rng);
            self.manoeuvre = dodging::safest(&view, &course);
            self.gunner.think(&view, &course, &mut self.rng);
        }
        let is_parked = self.style.habit == Habit::Parked;
        let Manoeuvre { drive, surf } =
            if is_parked { Manoeuvre::default() } else { self.manoeuvre };
        Command { drive, surf, ..self.gunner.command(battle, tank, self.style) }
    }
}
