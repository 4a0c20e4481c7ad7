//! What one side's brains know of the other side. What one tank sees, all of them know.

use serde::Serialize;
use slotmap::SecondaryMap;

use crate::catalog::{Ticks, rules, ticks};
use crate::geom::{Cell, Grid, Vec2};
use crate::sim::{Battle, Origin, Side, Tank, TankId};

/// How long the ground that a foe drove over counts as one of its routes.
const TRAIL_MEMORY: Ticks = ticks(40.0);

/// Where a hostile tank is, or was last seen.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Sighting {
    pub position: Vec2,
    pub velocity: Vec2,
    pub is_fresh: bool,
    pub is_coated: bool,
}

#[derive(Clone, Serialize)]
pub(super) struct Intel {
    side: Side,
    /// Players first, by seat, so that one of them is the quarry when none is nearest.
    foes: Vec<TankId>,
    sightings: SecondaryMap<TankId, Sighting>,
    /// The tick until which each tile counts as trodden.
    trails: Grid<Ticks>,
}

impl Intel {
    pub fn new(battle: &Battle, side: Side) -> Self {
        let trails = battle.terrain.tiles().map(|_| 0);
        Self { side, foes: Vec::new(), sightings: SecondaryMap::new(), trails }
    }

    pub fn update(&mut self, battle: &Battle) {
        self.foes.clear();
        // Allies do not attack a sleeping guard.
        let awake = battle.hostiles_of(self.side).filter(|(_, tank)| !tank.duty.is_asleep());
        self.foes.extend(awake.map(|(id, _)| id));
        self.foes.sort_by_key(|&id| battle.tanks[id].seat().unwrap_or(usize::MAX));
        self.sightings.retain(|id, _| battle.tanks.contains_key(id));
        for &id in &self.foes {
            let tank = &battle.tanks[id];
            let sighting = match self.sightings.get(id) {
                Some(&last) if is_concealed(battle, tank) => {
                    Sighting { velocity: Vec2::ZERO, is_fresh: false, ..last }
                }
                _ => Sighting {
                    position: tank.position(),
                    velocity: tank.velocity,
                    is_fresh: true,
                    is_coated: tank.coat.is_some(),
                },
            };
            self.sightings.insert(id, sighting);
            if let Some(until) = self.trails.get_mut(Cell::containing(sighting.position)) {
                *until = battle.tick + TRAIL_MEMORY;
            }
        }
    }

    /// Each foe, and the tile on which it seems to be.
    pub fn goals(&self) -> impl Iterator<Item = (TankId, Cell)> {
        self.foes.iter().map(|&id| (id, Cell::containing(self.sightings[id].position)))
    }

    /// This foe, or failing that any.
    pub fn quarry(&self, foe: Option<TankId>) -> Option<Sighting> {
        let mut choices = foe.iter().chain(self.foes.first());
        choices.find_map(|&id| self.sightings.get(id)).copied()
    }

    pub fn is_trodden(&self, battle: &Battle, cell: Cell) -> bool {
        self.trails.get(cell).is_some_and(|&until| until > battle.tick)
    }
}

/// Whether the fight has dragged on for so long that nobody hides or flees any more.
pub(super) fn is_stalemate(battle: &Battle) -> bool {
    let has_newcomers =
        battle.census.enemies(&[Origin::Wave, Origin::Called, Origin::Repeated]) > 0;
    battle.lull() > rules::STALEMATE && has_newcomers
}

fn is_concealed(battle: &Battle, tank: &Tank) -> bool {
    let is_spotter = |(_, other): (_, &Tank)| other.side.is_hostile_to(tank.side);
    (battle.terrain.tile_at(tank.position()).row().conceals || tank.is_cloaked())
        && tank.timers.given_away == 0
        && !is_stalemate(battle)
        && !battle.tanks_near(tank.position(), rules::BUSH_SIGHT).any(is_spotter)
}
