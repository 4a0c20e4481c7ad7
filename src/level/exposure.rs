//! What the player can harm beyond the ground that they can drive to, by shells and by the
//! barrels that those set off.

use std::f32::consts::TAU;

use super::{Flight, Item, Links, Tile};
use crate::catalog::Weapon;
use crate::catalog::rules::{BARREL_BLAST, PROP_RADIUS, SHOT_RADIUS};
use crate::geom::{Cell, Grid, Vec2};

/// The tiles that all trial shells may fly together. It bounds the work on any map.
const FLIGHT_BUDGET: f32 = 4e6;
const MOST_DIRECTIONS: usize = 720;
/// The axes and the diagonals, which any multiple of this includes.
const FEWEST_DIRECTIONS: usize = 8;

pub(crate) struct Exposure<'a> {
    tiles: &'a Grid<Tile>,
    links: &'a Links,
    /// How near a shell or a blast comes to the middle of each tile. It is 0 for a wall that is hit.
    gaps: Grid<f32>,
}

impl<'a> Exposure<'a> {
    pub fn new(
        tiles: &'a Grid<Tile>,
        links: &'a Links,
        items: &[(Cell, Item)],
        reachable: &Grid<bool>,
        gun: &Weapon,
    ) -> Self {
        let gaps = reachable.map(|&is_reached| if is_reached { 0.0 } else { f32::INFINITY });
        let mut exposure = Self { tiles, links, gaps };
        exposure.fire_from_the_shore(reachable, gun);
        exposure.set_off_barrels(items);
        exposure
    }

    /// Whether a shell or a blast can press the button on this tile.
    pub fn strikes(&self, button: Cell) -> bool {
        self.gaps[button] == 0.0
    }

    /// Whether a tank of this radius can be hit while it stands on `cell`.
    pub fn hits(&self, cell: Cell, radius: f32) -> bool {
        Cell::under(cell.centre(), radius).any(|under| {
            let offset = under.centre().distance(cell.centre());
            !self.tiles.tile(under).is_hard() && offset + self.gaps[under] < radius
        })
    }

    /// The tiles from which a tank of this radius can drive to where it can be hit.
    pub fn approaches(&self, radius: f32) -> Grid<bool> {
        let under_fire = self.gaps.cells().filter(|&cell| self.hits(cell, radius));
        self.tiles.flood(under_fire, radius, self.links, Tile::is_passable)
    }

    /// A shell can leave the reachable ground only over water, so only the shore is tried.
    fn fire_from_the_shore(&mut self, reachable: &Grid<bool>, gun: &Weapon) {
        let tiles = self.tiles;
        let on_shore = |cell: Cell| cell.sides().iter().any(|&side| tiles.tile(side).is_liquid());
        let shore = Vec::from_iter(tiles.cells().filter(|&cell| reachable[cell] && on_shore(cell)));

        // A long shore gets fewer directions, and if that is not enough, fewer of its tiles.
        let longest_flight = gun.range.min(tiles.size().length() * (f32::from(gun.bounces) + 1.0));
        let shells = (FLIGHT_BUDGET / longest_flight.max(1.0)) as usize;
        let directions = (shells / shore.len().max(1)).clamp(FEWEST_DIRECTIONS, MOST_DIRECTIONS);
        let directions = directions - directions % FEWEST_DIRECTIONS;
        let stride = (shore.len() * directions).div_ceil(shells).max(1);

        let mut crossed = Vec::new();
        for index in 0..directions {
            let direction = Vec2::from_angle(TAU * index as f32 / directions as f32);
            for cell in shore.iter().step_by(stride) {
                self.fly(cell.centre(), direction, gun, &mut crossed);
            }
        }
    }

    fn fly(&mut self, from: Vec2, direction: Vec2, gun: &Weapon, crossed: &mut Vec<Cell>) {
        let mut flight = Flight::new(self.tiles, self.links, gun, from, direction);
        while let Some(stretch) =
            flight.next_over(|cell| crossed.extend((self.gaps[cell] > 0.0).then_some(cell)))
        {
            for cell in crossed.drain(..) {
                self.narrow(
                    cell,
                    cell.centre().distance_to_segment(stretch.from, stretch.to) - SHOT_RADIUS,
                );
            }
            if let Some(button) = stretch.wall.filter(|&cell| self.tiles.tile(cell) == Tile::Button)
            {
                self.narrow(button, 0.0);
            }
        }
    }

    /// A keg hurts nothing, but it passes a chain on as a barrel does.
    fn set_off_barrels(&mut self, items: &[(Cell, Item)]) {
        let mut unlit = self.gaps.map(|_| None);
        let mut lit = Vec::new();
        let explosives = items.iter().filter(|(_, item)| matches!(item, Item::Barrel | Item::Keg));
        for &(cell, item) in explosives {
            match self.hits(cell, PROP_RADIUS) {
                true => lit.push((cell, item)),
                false => unlit[cell] = Some(item),
            }
        }
        while let Some((origin, item)) = lit.pop() {
            let at = origin.centre();
            for cell in Cell::under(at, BARREL_BLAST + 1.0) {
                let Some(&old_gap) = self.gaps.get(cell) else { continue };
                let gap = cell.centre().distance(at) - BARREL_BLAST;
                let lights = gap < 0.0 && unlit[cell].is_some();
                let narrows = item == Item::Barrel && gap.max(0.0) < old_gap;
                if !(lights || narrows) || !self.tiles.is_in_blast(at, cell) {
                    continue;
                }
                if lights {
                    lit.extend(unlit[cell].take().map(|item| (cell, item)));
                }
                if narrows {
                    self.narrow(cell, gap);
                }
            }
        }
    }

    fn narrow(&mut self, cell: Cell, gap: f32) {
        self.gaps[cell] = self.gaps[cell].min(gap.max(0.0));
    }
}
