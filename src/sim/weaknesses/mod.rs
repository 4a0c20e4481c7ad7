//! Tanks that are puzzles. Nothing hurts one until its weakness is found. That lays it open: it is
//! coated and helpless for a few seconds. Then it shakes the paint off, and the puzzle is set anew.

mod beach;
mod floor;
mod skid;

pub(crate) use beach::neck;
use serde::Serialize;
pub(crate) use skid::dry_spot;

use super::paint::coat::Coat;
use super::paint::tides::Tide;
use super::tanks::seats;
use super::{Attacker, Battle, EventKind, Ink, Side, Tank, TankId};
use crate::catalog::{Kind, Ticks, Weakness, rules, ticks};
use crate::geom::Cell;

/// The floor is looked at this often.
const PERIOD: Ticks = 6;
/// Setting a puzzle, or looking for a way to water, may search much of the map. So at most this
/// many tanks do either in one tick, and a crowd takes turns.
const MOST_SEARCHES: usize = 4;
/// How far paint flies round a boss as it is laid open or recovers, and as it is destroyed.
const SPLASH: f32 = 3.2;
const LAST_FLOOD: f32 = 12.0;
/// It holds its fire for this long as it recovers.
const GROGGY: Ticks = ticks(0.8);

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Hatch {
    /// Whether the puzzle has been set since the tank entered, changed or was laid open.
    is_set: bool,
    /// For `beach`: the shortest way through its own paint, from the water to the tank.
    pub lifeline: Vec<Cell>,
    /// For `beach`: how long it has had none.
    stranded_for: Ticks,
    /// For `floor`: the other side's share of all the painted floor.
    pub rivals_share: f32,
}

pub(super) fn work(battle: &mut Battle) {
    let shut = battle.tanks.iter().filter(|(_, it)| it.is_shut() && !it.duty.is_unaware());
    let shut = Vec::from_iter(shut.map(|(id, _)| id));
    let looks = battle.tick.is_multiple_of(PERIOD) && !shut.is_empty();
    let are_vents_out = looks && battle.fixtures.vents.burning().next().is_none();
    let swimmers = shut.iter().filter(|&&id| battle.tanks[id].kind.weakness == Weakness::Beach);
    let turns = swimmers.count().div_ceil(MOST_SEARCHES) as Ticks;
    let mut turn = battle.tick / PERIOD;
    let mut settings = 0..MOST_SEARCHES;
    for id in shut {
        if !battle.tanks[id].hatch.is_set {
            if settings.next().is_some() {
                set_puzzle(battle, id);
            }
        } else if looks {
            let weakness = battle.tanks[id].kind.weakness;
            let is_found = match weakness {
                Weakness::Vents => are_vents_out,
                Weakness::Beach => {
                    turn += 1;
                    turn.is_multiple_of(turns) && beach::is_stranded(battle, id, turns * PERIOD)
                }
                Weakness::Floor => floor::is_outdone(battle, id),
                // A crash and a mirror tell of these as they happen.
                Weakness::Coat | Weakness::Skid | Weakness::Mirrors => false,
            };
            // Its own paint needs a moment to spread.
            if is_found && battle.tanks[id].timers.sealed == 0 {
                exploit(battle, id, weakness);
            }
        }
    }
}

fn set_puzzle(battle: &mut Battle, id: TankId) {
    let tank = &mut battle.tanks[id];
    tank.hatch = Hatch { is_set: true, ..Hatch::default() };
    (tank.timers.sealed, tank.timers.gun) = (rules::BOSS_SEALED, tank.timers.gun.max(GROGGY));
    let (at, side) = (tank.position(), tank.side);
    let least = splash_round(tank);
    let reach = match tank.kind.weakness {
        Weakness::Floor => floor::reach_for_a_lead(battle, at, side).max(least),
        Weakness::Beach => {
            beach::dig_channel(battle, at, side);
            least
        }
        _ => least,
    };
    battle.emit(at, EventKind::Recovered);
    Tide::new(side, at, reach).start(battle);
}

fn splash_round(tank: &Tank) -> f32 {
    SPLASH * tank.radius() / rules::BOSS_RADIUS
}

/// Lays a tank open, if this is its weakness.
pub(super) fn exploit(battle: &mut Battle, id: TankId, weakness: Weakness) {
    let is_prone = |tank: &&Tank| tank.is_shut() && tank.kind.weakness == weakness;
    let Some(side) = battle.tanks.get(id).filter(is_prone).map(|tank| tank.side) else { return };
    let Some(by) = rival(battle, side) else { return };
    let tank = &mut battle.tanks[id];
    let ink = Ink { side: by.side, hue: 0 };
    tank.coat = Some(Coat { ink, left: ticks(tank.kind.stun), is_wedged: false, by });
    (tank.hatch, tank.stained) = (Hatch::default(), true);
    let (at, reach) = (tank.position(), splash_round(tank));
    battle.emit(at, EventKind::LaidOpen { tank: id, weakness });
    // The puzzle has cost paint, and an opening with nothing to fire would be no reward.
    seats::refill(battle, by.side);
    Tide::new(by.side, at, reach).start(battle);
}

/// Who gets the credit for what the map does to a tank of this side.
pub(super) fn rival(battle: &Battle, side: Side) -> Option<Attacker> {
    let mut tanks = battle.player_tanks().chain(battle.tanks.values());
    tanks.find(|tank| tank.side.is_hostile_to(side)).map(|tank| tank.attacker)
}

/// A new phase shuts the hatch, so that each puzzle must be solved at least once.
pub(super) fn change_form(tank: &mut Tank, next: &Kind) {
    if tank.kind.is_a_puzzle() || next.is_a_puzzle() {
        (tank.coat, tank.hatch) = (None, Hatch::default());
    }
}

/// A boss that was a puzzle floods the floor as it falls, and takes its escort with it.
pub(super) fn destroyed(battle: &mut Battle, tank: &Tank) {
    if let Some(coat) = tank.coat.filter(|_| tank.is_boss() && tank.kind.is_a_puzzle()) {
        Tide::new(coat.by.side, tank.position(), LAST_FLOOD).sweeping(coat.by).start(battle);
    }
}
