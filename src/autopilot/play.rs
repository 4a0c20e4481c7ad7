//! A whole level, played by autopilots at full speed.

use super::stalls::{self, StallWatch};
use super::{Autopilot, Style};
use crate::geom::Cell;
use crate::level::Level;
use crate::sim::{Battle, Command, Loss, Outcome, Setup, Tank, World};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Verdict {
    Won,
    /// To the kind of this name, or to `self`, `time`, `base` or `escort`.
    Lost {
        to: String,
    },
    Stuck {
        at: Cell,
        why: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attempt {
    pub verdict: Verdict,
    pub seconds: f32,
    pub kills: u32,
    pub coins: u32,
    /// What all the players took together.
    pub damage: f32,
    /// The part of that which they did to themselves.
    pub self_damage: f32,
    /// The percentage of the floor that is the players' at the end.
    pub coverage: f32,
    pub airlifts: u32,
    pub hash: u64,
}

/// Plays with an autopilot in every seat. It always ends.
pub(crate) fn play(level: &Level, setup: &Setup, style: Style) -> Attempt {
    let mut world = World::with_setup(level, setup);
    let mut pilots: Vec<_> =
        (0..setup.players).map(|seat| Autopilot::with_style(seat, setup.seed, style)).collect();
    let mut watch = StallWatch::new(level);
    let verdict = loop {
        let commands: Vec<Command> =
            pilots.iter_mut().map(|pilot| pilot.command(world.battle())).collect();
        world.step(&commands);
        match world.outcome() {
            Some(Outcome::Won) => break Verdict::Won,
            Some(Outcome::Lost) => break Verdict::Lost { to: culprit(world.battle()).to_owned() },
            None if watch.has_stalled(world.battle()) => {
                let battle = world.battle();
                let at = battle.player_tanks().next().map_or(battle.portal(), Tank::position);
                let purpose = pilots.iter().find_map(|pilot| pilot.navigator.purpose());
                break Verdict::Stuck {
                    at: Cell::containing(at),
                    why: stalls::explain(battle, purpose),
                };
            }
            None => {}
        }
    };
    let battle = world.battle();
    Attempt {
        verdict,
        seconds: world.seconds(),
        kills: battle.kills(),
        coins: battle.coins(),
        damage: battle.players().iter().map(|player| player.damage_taken).sum(),
        self_damage: battle.players().iter().map(|player| player.self_damage).sum(),
        coverage: battle.paint().coverage(),
        airlifts: battle.waves().airlifts(),
        hash: world.hash(),
    }
}

fn culprit(battle: &Battle) -> &str {
    match battle.loss() {
        Some(Loss::Destroyed { killer: Some(kind), .. }) => &kind.name,
        Some(Loss::Time) => "time",
        Some(Loss::Base) => "base",
        Some(Loss::Escort) => "escort",
        _ => "self",
    }
}
