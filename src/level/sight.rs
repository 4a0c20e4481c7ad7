//! Where a cannon shell can land beyond the ground that the player can drive to.

use std::f32::consts::TAU;

use super::{Map, Tile};
use crate::geom::{Cell, Grid, Vec2};

/// The work grows with the tiles times the directions tried, so a large map gets fewer of them.
const TILES_TIMES_DIRECTIONS: usize = 4_000_000;
const MOST_DIRECTIONS: usize = 1_440;

/// The tiles outside `reachable` that a shell from inside it crosses, with at most one bounce.
pub(super) fn shelled(map: &Map, reachable: &Grid<bool>) -> Vec<Cell> {
    // A shell can leave the reachable ground only over water.
    let on_shore =
        |cell: Cell| cell.sides().iter().any(|&side| map.tiles.get(side) == Some(&Tile::Water));
    let shore: Vec<Cell> =
        reachable.cells().filter(|&cell| reachable[cell] && on_shore(cell)).collect();

    // A multiple of eight includes the axes and the diagonals.
    let directions = (TILES_TIMES_DIRECTIONS / map.tiles.values().len())
        .min(MOST_DIRECTIONS)
        .next_multiple_of(8);
    let mut crossed = reachable.map(|_| false);
    for index in 0..directions {
        let direction = Vec2::from_angle(TAU * index as f32 / directions as f32);
        for &cell in &shore {
            fly(Shell::new(cell, direction), map, reachable, &mut crossed);
        }
    }
    crossed.cells().filter(|&cell| crossed[cell]).collect()
}

fn fly(mut shell: Shell, map: &Map, reachable: &Grid<bool>, crossed: &mut Grid<bool>) {
    let mut has_bounced = false;
    loop {
        let (axis, next) = shell.next_border();
        match map.tiles.get(next) {
            Some(tile) if tile.is_hard() && !has_bounced => {
                has_bounced = true;
                shell.step[axis] = -shell.step[axis];
            }
            // Back over reachable ground, the shots fired from there take over.
            Some(tile) if !tile.is_hard() && !reachable[next] => {
                shell.cell = next;
                crossed[next] = true;
            }
            _ => return,
        }
    }
}

/// Walks the tiles under a line, one side at a time, so it never slips between diagonal walls.
/// Each array holds x, then y.
struct Shell {
    cell: Cell,
    step: [i32; 2],
    /// The distance flown between two borders.
    spacing: [f32; 2],
    /// The distance flown when the next border is met.
    border: [f32; 2],
}

impl Shell {
    fn new(cell: Cell, direction: Vec2) -> Self {
        let direction = [direction.x, direction.y];
        let spacing = direction.map(|part| part.abs().recip());
        Self {
            cell,
            step: direction.map(|part| part.signum() as i32),
            spacing,
            border: spacing.map(|gap| gap / 2.0),
        }
    }

    /// Flies to the next border, and gives its axis and the cell beyond it.
    fn next_border(&mut self) -> (usize, Cell) {
        let axis = usize::from(self.border[1] < self.border[0]);
        self.border[axis] += self.spacing[axis];
        let (dx, dy) = if axis == 0 { (self.step[0], 0) } else { (0, self.step[1]) };
        (axis, self.cell.offset(dx, dy))
    }
}
