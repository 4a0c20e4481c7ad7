//! Where the player starts and leaves, and where the enemy enters.

use super::canvas::{Canvas, FLOOR};
use crate::geom::Cell;

/// The least distance from the start to a spawn point, in tiles: more than any enemy's range.
pub(super) const SAFE_DISTANCE: i32 = 12;
/// The distance from the start beyond which a guard does not see the player, in tiles.
const GUARD_DISTANCE: i32 = 9;

pub(super) struct Sites {
    start: Cell,
    pub spawn_points: u8,
}

impl Sites {
    /// Whether a guard who stood here would not see the player arrive.
    pub fn is_clear_of_the_start(&self, cell: Cell) -> bool {
        distance_squared(cell, self.start) > GUARD_DISTANCE.pow(2)
    }
}

pub(super) fn is_off_the_road(canvas: &Canvas, cell: Cell) -> bool {
    cell.around(1).all(|near| canvas.is_vacant(near))
}

/// Marks the start at the left, the exit at the right and the spawn points.
/// Spawn point 0, the one for a boss, is across the arena from the start.
pub(super) fn mark(canvas: &mut Canvas) -> Sites {
    let (x, y) = (canvas.half_width - 3, canvas.half_height - 3);
    let start = claim(canvas, Cell::new(-x, 0), 'P', is_off_the_road).unwrap_or_default();
    claim(canvas, Cell::new(-start.x, -start.y), 'X', |_, _| true);

    let is_safe = |_: &Canvas, cell| distance_squared(cell, start) >= SAFE_DISTANCE.pow(2);
    let mut count = 0;
    for (x, y) in [(x - 3, 0), (x, -y), (x, y), (0, -y), (0, y)] {
        if claim(canvas, Cell::new(x, y), char::from(b'0' + count), is_safe).is_some() {
            count += 1;
        }
    }
    Sites { start, spawn_points: count }
}

/// Puts `mark` on the clearing nearest to `target`, and keeps the clearing open.
pub(super) fn claim(
    canvas: &mut Canvas,
    target: Cell,
    mark: char,
    suits: impl Fn(&Canvas, Cell) -> bool,
) -> Option<Cell> {
    let is_clearing = |cell: Cell| {
        let is_free = |near| canvas.is_open(near) && !canvas.get(near).is_ascii_alphanumeric();
        canvas.get(cell) == FLOOR && cell.around(1).all(is_free)
    };
    let clearings = canvas.cells().filter(|&cell| suits(canvas, cell) && is_clearing(cell));
    let site = clearings.min_by_key(|&cell| distance_squared(cell, target))?;
    site.around(1).for_each(|cell| canvas.reserve(cell));
    canvas.mark(site, mark);
    Some(site)
}

pub(super) fn distance_squared(a: Cell, b: Cell) -> i32 {
    (a.x - b.x).pow(2) + (a.y - b.y).pow(2)
}
