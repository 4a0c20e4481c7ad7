//! Telling when a run has stopped getting anywhere, and why.

use std::collections::BTreeSet;

use super::mission::Purpose;
use crate::catalog::{Ticks, ticks};
use crate::geom::{Cell, Grid};
use crate::level::{Action, Cause, Goal, Level, SwitchId};
use crate::sim::{Battle, EventKind, Origin, Tank};

/// The seconds without progress after which a run is stuck. The enemy's airlift comes well before.
const PATIENCE: f32 = 120.0;

/// A change in any of these is progress.
#[derive(Clone, Copy, Default, PartialEq)]
struct Counts {
    enemies: usize,
    waiting: usize,
    promised: usize,
    stops_made: usize,
    coins: u32,
}

/// Watches for progress. Each sort can be made only so many times, which is why every run ends.
pub(super) struct StallWatch {
    patience: Ticks,
    /// Until then, the level's own clock may still bring something about.
    quiet_until: Ticks,
    last_progress: Ticks,
    visited: Grid<bool>,
    broken: Grid<bool>,
    turned: BTreeSet<SwitchId>,
    counts: Counts,
    /// The least total health of the enemies since `counts` last changed.
    least_health: f32,
    best_coverage: f32,
}

impl StallWatch {
    pub fn new(level: &Level) -> Self {
        let mission = &level.mission;
        let actions = mission.triggers.iter().flat_map(|trigger| &trigger.actions);
        let waits = actions.filter_map(|action| {
            if let Action::Wait(seconds) = *action { Some(seconds) } else { None }
        });
        let times = mission.triggers.iter().filter_map(|trigger| match trigger.cause {
            Cause::Time(seconds) | Cause::Every(seconds) => Some(seconds),
            _ => None,
        });
        let survivals = mission.goals.iter().filter_map(|goal| {
            if let Goal::Survive(seconds) = *goal { Some(seconds) } else { None }
        });
        let longest_pause =
            level.waves.iter().map(|wave| wave.interval).fold(waits.sum(), f32::max);
        Self {
            patience: ticks(PATIENCE + longest_pause),
            quiet_until: ticks(times.chain(survivals).fold(0.0, f32::max)),
            last_progress: 0,
            visited: level.map.tiles.map(|_| false),
            broken: level.map.tiles.map(|_| false),
            turned: BTreeSet::new(),
            counts: Counts::default(),
            least_health: 0.0,
            best_coverage: 0.0,
        }
    }

    /// Takes in the last tick. True once there has been no progress for too long.
    pub fn has_stalled(&mut self, battle: &Battle) -> bool {
        let is_first = |grid: &mut Grid<bool>, at| {
            grid.get_mut(Cell::containing(at)).is_some_and(|it| !std::mem::replace(it, true))
        };
        let mut has_progressed = battle.tick() < self.quiet_until;
        for event in battle.events() {
            has_progressed |= match event.kind {
                EventKind::TileBroken { .. } | EventKind::PropBroken { .. } => {
                    is_first(&mut self.broken, event.at)
                }
                EventKind::SwitchChanged { switch, .. } => self.turned.insert(switch),
                _ => false,
            };
        }
        for tank in battle.player_tanks() {
            has_progressed |= is_first(&mut self.visited, tank.position());
        }
        // An `every` sends tanks without end, so they are no measure.
        let enemies =
            || battle.enemies().map(|(_, tank)| tank).filter(|it| it.origin != Origin::Repeated);
        let counts = Counts {
            enemies: enemies().count(),
            waiting: battle.waves().waiting(),
            promised: battle.triggers().promised(),
            stops_made: battle.wards().map(|ward| ward.duty.stops_made()).sum(),
            coins: battle.pickups().placed_coins_collected(),
        };
        let health = enemies().map(|tank| tank.health).sum();
        if counts != self.counts || health < self.least_health - 1.0 {
            (self.counts, self.least_health, has_progressed) = (counts, health, true);
        }
        if battle.needs_paint() && battle.paint().coverage() > self.best_coverage {
            (self.best_coverage, has_progressed) = (battle.paint().coverage(), true);
        }
        if has_progressed {
            self.last_progress = battle.tick();
        }
        battle.tick() - self.last_progress > self.patience
    }
}

/// `purpose` is what the autopilot was last trying to do.
pub(super) fn explain(battle: &Battle, purpose: Option<Purpose>) -> String {
    if let Some(deed) = purpose.and_then(|purpose| purpose.describe(battle.mission())) {
        return format!("it cannot {deed}");
    }
    let position = battle.player_tanks().next().map_or(battle.portal(), Tank::position);
    let is_wanted = |tank: &&Tank| {
        let mut goals = battle.unmet_goals();
        goals.any(|goal| matches!(goal, Goal::Destroy(group) if tank.groups.contains(&Some(group))))
    };
    let gap =
        |tank: &&Tank| (!is_wanted(tank), (tank.position().distance(position) * 100.0) as u32);
    let nearest = battle.enemies().map(|(_, tank)| tank).min_by_key(gap);
    match nearest.filter(|_| purpose != Some(Purpose::Cover)) {
        _ if battle.portal_open() && purpose != Some(Purpose::Fight) => {
            "it cannot get to the open portal".to_owned()
        }
        Some(tank) => {
            let Cell { x, y } = Cell::containing(tank.position());
            format!("it cannot destroy the {} at column {}, row {}", tank.kind.name, x + 1, y + 1)
        }
        None if battle.needs_paint() => {
            format!("it cannot paint more than {:.1} % of the floor", battle.paint().coverage())
        }
        None if battle.waves().waiting() > 0 => {
            format!("a tank of wave {} has no room to enter", battle.waves().begun())
        }
        None => "it cannot make the tank that it must destroy appear".to_owned(),
    }
}
