//! Who owns the ground, at a coarse grain. The rules read this, and never the picture.

use super::{Blob, Splat};
use crate::geom::{Cell, Grid, Vec2};
use crate::sim::{Side, Terrain};

/// Spots along one side of a tile.
pub(crate) const SPOTS: i32 = 4;
const A_WHOLE_TILE: u8 = (SPOTS * SPOTS) as u8;
/// A tile is a side's once that side has more than this many of its spots.
const HALF_A_TILE: u8 = A_WHOLE_TILE / 2;

#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct PaintGrid {
    spots: Grid<Option<Side>>,
    /// For each tile, how many of its spots each side has.
    tallies: Grid<[u8; 2]>,
    /// The floor that counts toward coverage: what the player can reach at the start.
    counted: Grid<bool>,
    counted_tiles: u32,
    /// By side: how many of those tiles it holds.
    held_tiles: [u32; 2],
    /// By side: how many spots of that floor it has ever taken.
    spots_gained: [u32; 2],
}

impl PaintGrid {
    pub(in crate::sim) fn new(counted: Grid<bool>) -> Self {
        Self {
            spots: Grid::filled(counted.width() * SPOTS, counted.height() * SPOTS, None),
            tallies: counted.map(|_| [0; 2]),
            counted_tiles: counted.values().iter().filter(|&&counts| counts).count() as u32,
            held_tiles: [0; 2],
            spots_gained: [0; 2],
            counted,
        }
    }

    pub fn spots(&self) -> &Grid<Option<Side>> {
        &self.spots
    }

    pub fn owner_at(&self, point: Vec2) -> Option<Side> {
        *self.spots.get(Cell::containing(point * SPOTS as f32))?
    }

    /// Whether the paint at a point is that of a side which fights this one.
    pub fn is_hostile_at(&self, point: Vec2, side: Side) -> bool {
        self.owner_at(point).is_some_and(|owner| owner.is_hostile_to(side))
    }

    /// The side that has most of a tile, if one has.
    pub fn owner_of(&self, tile: Cell) -> Option<Side> {
        let tally = self.tallies.get(tile)?;
        Side::BOTH.into_iter().find(|&side| tally[side as usize] > HALF_A_TILE)
    }

    /// Whether a side has enough of a tile for its paint to look joined across it.
    pub fn is_wet(&self, tile: Cell, side: Side) -> bool {
        self.tallies.get(tile).is_some_and(|tally| tally[side as usize] > HALF_A_TILE / 2)
    }

    /// All the floor that a side has newly covered, whether it still holds it or not.
    pub fn tiles_gained(&self, side: Side) -> f32 {
        self.spots_gained[side as usize] as f32 / (SPOTS * SPOTS) as f32
    }

    /// The tiles that count toward coverage, each with the side that holds it.
    pub fn floor(&self) -> impl Iterator<Item = (Cell, Option<Side>)> {
        self.counted
            .cells()
            .filter(|&tile| self.counted[tile])
            .map(|tile| (tile, self.owner_of(tile)))
    }

    /// Whether painting this tile would raise a side's coverage.
    pub fn wants_paint(&self, tile: Cell, side: Side) -> bool {
        self.counted.get(tile) == Some(&true) && self.owner_of(tile) != Some(side)
    }

    /// The percentage of the reachable floor that is the players'.
    pub fn coverage(&self) -> f32 {
        self.coverage_of(Side::Ours)
    }

    pub fn coverage_of(&self, side: Side) -> f32 {
        (100 * self.held_tiles[side as usize]) as f32 / self.counted_tiles.max(1) as f32
    }

    /// Whether a splat's body would take any spot.
    pub(in crate::sim) fn would_change(&self, splat: &Splat, terrain: &Terrain) -> bool {
        spots_in(splat.body).any(|spot| {
            self.spots.get(spot).is_some_and(|&it| it != Some(splat.ink.side))
                && terrain.tile(tile_of(spot)).row().holds_paint
        })
    }

    /// True if any spot changed hands.
    pub(super) fn fill(&mut self, splat: &Splat, terrain: &Terrain) -> bool {
        let (side, mut has_changed) = (splat.ink.side, false);
        for blob in splat.blobs() {
            let (centre, radius) = (blob.centre * SPOTS as f32, blob.radius * SPOTS as f32);
            // Blobs overlap, so most tiles are this side's already. That is the cheapest test.
            Cell::under(blob.centre, blob.radius).for_each(|tile| {
                if self.tallies.get(tile).is_some_and(|tally| tally[side as usize] < A_WHOLE_TILE)
                    && terrain.tile(tile).row().holds_paint
                {
                    for spot in spots_of(tile).filter(|&spot| is_within(spot, centre, radius)) {
                        has_changed |= self.set(spot, Some(side));
                    }
                }
            });
        }
        has_changed
    }

    /// Wipes a circle clean. False if it was clean already.
    pub(super) fn scrub(&mut self, area: Blob) -> bool {
        spots_in(area).filter(|&spot| self.set(spot, None)).count() > 0
    }

    pub(in crate::sim) fn clear_tile(&mut self, tile: Cell) {
        for spot in spots_of(tile) {
            self.set(spot, None);
        }
    }

    /// True if the spot changed hands.
    fn set(&mut self, spot: Cell, owner: Option<Side>) -> bool {
        let Some(slot) = self.spots.get_mut(spot).filter(|slot| **slot != owner) else {
            return false;
        };
        let before = std::mem::replace(slot, owner);
        let tile = tile_of(spot);
        let held_by = self.owner_of(tile);
        if let Some(side) = before {
            self.tallies[tile][side as usize] -= 1;
        }
        if let Some(side) = owner {
            self.tallies[tile][side as usize] += 1;
            let gained = &mut self.spots_gained[side as usize];
            *gained = gained.saturating_add(self.counted[tile].into());
        }
        let holder = self.owner_of(tile);
        if holder != held_by && self.counted[tile] {
            held_by.into_iter().for_each(|side| self.held_tiles[side as usize] -= 1);
            holder.into_iter().for_each(|side| self.held_tiles[side as usize] += 1);
        }
        true
    }
}

pub(crate) fn tile_of(spot: Cell) -> Cell {
    Cell::new(spot.x.div_euclid(SPOTS), spot.y.div_euclid(SPOTS))
}

fn spots_of(tile: Cell) -> impl Iterator<Item = Cell> {
    (0..SPOTS * SPOTS)
        .map(move |it| Cell::new(tile.x * SPOTS + it % SPOTS, tile.y * SPOTS + it / SPOTS))
}

fn spots_in(blob: Blob) -> impl Iterator<Item = Cell> {
    let (centre, radius) = (blob.centre * SPOTS as f32, blob.radius * SPOTS as f32);
    Cell::under(centre, radius).filter(move |&spot| is_within(spot, centre, radius))
}

/// The centre and the radius are in spots.
fn is_within(spot: Cell, centre: Vec2, radius: f32) -> bool {
    (spot.centre() - centre).length_squared() <= radius * radius
}
