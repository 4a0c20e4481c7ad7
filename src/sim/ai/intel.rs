//! What the enemy knows of the players. What one tank sees, all of them know.

use crate::catalog::{Ticks, rules, ticks};
use crate::geom::{Cell, Grid, Vec2};
use crate::level::Tile;
use crate::sim::{Battle, Side, Tank};

/// How long the ground that a player drove over counts as one of their routes.
const TRAIL_MEMORY: Ticks = ticks(40.0);

/// Where a player is, or was last seen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sighting {
    pub position: Vec2,
    pub velocity: Vec2,
    pub is_fresh: bool,
    pub is_coated: bool,
}

pub(super) struct Intel {
    /// By seat. A wreck has none.
    sightings: Vec<Option<Sighting>>,
    /// The tick until which each tile counts as trodden.
    trails: Grid<Ticks>,
}

impl Intel {
    pub fn new(battle: &Battle) -> Self {
        Self { sightings: Vec::new(), trails: battle.terrain.tiles().map(|_| 0) }
    }

    pub fn update(&mut self, battle: &Battle) {
        self.sightings.resize(battle.players.len(), None);
        for (seat, sighting) in self.sightings.iter_mut().enumerate() {
            *sighting = battle.player_tank(seat).map(|tank| match *sighting {
                Some(last) if is_concealed(battle, tank) => {
                    Sighting { velocity: Vec2::ZERO, is_fresh: false, ..last }
                }
                _ => Sighting {
                    position: tank.position(),
                    velocity: tank.velocity,
                    is_fresh: true,
                    is_coated: tank.coat.is_some(),
                },
            });
        }
        for sighting in self.sightings.iter().flatten() {
            if let Some(until) = self.trails.get_mut(Cell::containing(sighting.position)) {
                *until = battle.tick + TRAIL_MEMORY;
            }
        }
    }

    /// Each player's seat and tile.
    pub fn goals(&self) -> impl Iterator<Item = (u16, Cell)> {
        let goal = |(seat, sighting): (u16, &Option<Sighting>)| {
            Some((seat, Cell::containing(sighting.as_ref()?.position)))
        };
        (0..=u16::MAX).zip(&self.sightings).filter_map(goal)
    }

    /// The player in this seat, or failing that any player.
    pub fn quarry(&self, seat: Option<u16>) -> Option<Sighting> {
        let chosen = seat.and_then(|seat| *self.sightings.get(usize::from(seat))?);
        chosen.or_else(|| self.sightings.iter().find_map(|&sighting| sighting))
    }

    pub fn is_trodden(&self, battle: &Battle, cell: Cell) -> bool {
        self.trails.get(cell).is_some_and(|&until| until > battle.tick)
    }
}

/// Whether the fight has dragged on for so long that nobody hides or flees any more.
pub(super) fn is_stalemate(battle: &Battle) -> bool {
    battle.lull > rules::STALEMATE
}

fn is_concealed(battle: &Battle, player: &Tank) -> bool {
    let is_spotter = |(_, tank): (_, &Tank)| tank.side() == Side::Theirs;
    battle.terrain.tile_at(player.position()) == Tile::Bush
        && player.timers.given_away == 0
        && !is_stalemate(battle)
        && !battle.tanks_near(player.position(), rules::BUSH_SIGHT).any(is_spotter)
}
