//! A whole level, played by autopilots at full speed.

use super::{Autopilot, Style};
use crate::catalog::{Ticks, ticks};
use crate::geom::{Cell, Grid};
use crate::level::Level;
use crate::sim::{Battle, Command, EventKind, Loss, Outcome, Setup, Tank, World};

/// The seconds without progress after which a run is stuck. The enemy's airlift comes well before.
const PATIENCE: f32 = 120.0;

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
    let mut watch = StallWatch::new(world.battle());
    let patience = ticks(PATIENCE + level.waves.iter().map(|it| it.interval).fold(0.0, f32::max));
    let verdict = loop {
        let commands: Vec<Command> =
            pilots.iter_mut().map(|pilot| pilot.command(world.battle())).collect();
        world.step(&commands);
        match world.outcome() {
            Some(Outcome::Won) => break Verdict::Won,
            Some(Outcome::Lost) => break Verdict::Lost { to: culprit(world.battle()).to_owned() },
            None if watch.idle_ticks(world.battle()) > patience => break stuck(world.battle()),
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

/// Records that can be broken only so many times, which is why a run ends.
struct StallWatch {
    last: Ticks,
    visited: Grid<bool>,
    /// The kills and the tanks yet to enter. `least_health` holds while these stay the same.
    roll_call: (u32, usize),
    least_health: f32,
    best_coverage: f32,
}

impl StallWatch {
    fn new(battle: &Battle) -> Self {
        Self {
            last: 0,
            visited: battle.terrain().tiles().map(|_| false),
            roll_call: (0, 0),
            least_health: 0.0,
            best_coverage: 0.0,
        }
    }

    /// Takes in the last tick, and tells how long ago a record was broken.
    fn idle_ticks(&mut self, battle: &Battle) -> Ticks {
        let mut has_moved_on = battle.events().iter().any(|event| {
            matches!(event.kind, EventKind::TileBroken { .. } | EventKind::PropBroken { .. })
        });
        for tank in battle.player_tanks() {
            let visited = self.visited.get_mut(Cell::containing(tank.position()));
            has_moved_on |= visited.is_some_and(|visited| !std::mem::replace(visited, true));
        }
        let roll_call = (battle.kills(), battle.waves().waiting());
        let health = battle.enemies().map(|(_, tank)| tank.health).sum();
        if roll_call != self.roll_call || health < self.least_health - 1.0 {
            (self.roll_call, self.least_health, has_moved_on) = (roll_call, health, true);
        }
        if battle.needs_paint() && battle.paint().coverage() > self.best_coverage {
            (self.best_coverage, has_moved_on) = (battle.paint().coverage(), true);
        }
        if has_moved_on {
            self.last = battle.tick();
        }
        battle.tick() - self.last
    }
}

fn stuck(battle: &Battle) -> Verdict {
    let position = battle.player_tanks().next().map_or(battle.portal(), Tank::position);
    let place = |tank: &Tank| {
        let cell = Cell::containing(tank.position());
        format!("column {}, row {}", cell.x + 1, cell.y + 1)
    };
    let gap = |tank: &Tank| tank.position().distance(position);
    let nearest = battle.enemies().map(|(_, tank)| tank).min_by(|a, b| gap(a).total_cmp(&gap(b)));
    let why = match nearest.map(|tank| (&tank.kind, place(tank))) {
        _ if battle.portal_open() => "it cannot get to the open portal".to_owned(),
        Some((kind, place)) => format!("it cannot destroy the {} at {place}", kind.name),
        None if battle.waves().are_cleared() => {
            format!("it cannot paint more than {:.1} % of the floor", battle.paint().coverage())
        }
        None => format!("a tank of wave {} has no room to enter", battle.waves().begun()),
    };
    Verdict::Stuck { at: Cell::containing(position), why }
}
