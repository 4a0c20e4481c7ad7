//! Small motifs of cover and loot, set into the ground that a layout leaves open.

use super::canvas::{Canvas, FLOOR, REPAIR_KIT, STEEL};
use super::rng::Rng;
use super::sites::distance_squared;
use crate::geom::Cell;

type Motif = &'static [&'static str];

const WALLS: [Motif; 9] = [
    &["###", "#c.", "#.."],
    &["#%%#"],
    &["##", "##"],
    &[".#.", "###", ".#."],
    &["%%%", "%.."],
    &["#gg#"],
    &["&##&", ".&&."],
    &[".~~.", "~~~~", ".~~."],
    &["%%%%", "%$$%"],
];
const STORES: [Motif; 6] =
    [&["%%", "%c"], &["cc", "cb"], &["#c", "c."], &["%c%"], &["ck", "c."], &["gcg"]];
const TRIMMINGS: [Motif; 6] = [&["b#"], &["#", "#"], &["%b%"], &["&k&"], &["%%"], &["&#", "&&"]];
const GROUNDS: [Motif; 4] =
    [&[".&&.", "&&&&", ".&&."], &["&&&", "&&."], &[".==.", "====", ".==."], &["&&", "&$"]];

/// Tiles of vacant floor for each motif. Fewer would crowd the arena.
const FLOOR_PER_MOTIF: usize = 32;

/// An arena repeats a few motifs rather than showing all, which is what makes it look planned.
pub(super) fn furnish(canvas: &mut Canvas, has_boss: bool, rng: &mut Rng) {
    let gap = if has_boss { 3 } else { 2 };
    let (wall, store, trimming) = (rng.pick(&WALLS), rng.pick(&STORES), rng.pick(&TRIMMINGS));
    let ground = rng.pick(&GROUNDS);
    let palette = [wall, store, ground, rng.pick(&WALLS), trimming, wall, ground, trimming, store];

    let room = canvas.cells().filter(|&cell| canvas.is_vacant(cell)).count();
    let mut wanted = room.div_ceil(FLOOR_PER_MOTIF * canvas.symmetry.copies());
    for motif in palette {
        if wanted > 0 && place(canvas, motif, gap, rng) {
            wanted -= 1;
        }
    }
    leave_repair_kits(canvas);
}

/// Sets the motif down wherever it leaves `gap` tiles open all round, so it can close no route.
fn place(canvas: &mut Canvas, motif: Motif, gap: i32, rng: &mut Rng) -> bool {
    let gap = if GROUNDS.contains(&motif) { 0 } else { gap };
    let first_turn = rng.percent(50);
    for corner in rng.shuffled(canvas.cells().filter(|cell| cell.x < 0)) {
        for is_turned in [first_turn, !first_turn] {
            let tiles = lay_out(motif, corner, is_turned);
            if fits(canvas, &tiles, gap) {
                for (cell, tile) in tiles {
                    canvas.put(cell, tile);
                    cell.around(1).for_each(|near| canvas.reserve(near));
                }
                return true;
            }
        }
    }
    false
}

fn lay_out(motif: Motif, corner: Cell, is_turned: bool) -> Vec<(Cell, char)> {
    let rows = motif.iter().zip(0..);
    let tiles = rows.flat_map(|(row, y)| row.chars().zip(0..).map(move |(tile, x)| (x, y, tile)));
    // Below the middle it is upside down, so that a corner piece always opens toward the centre.
    let down = if corner.y > 0 { -1 } else { 1 };
    let place = |(x, y, tile)| {
        let (x, y) = if is_turned { (y, x) } else { (x, y) };
        (corner.offset(x, y * down), tile)
    };
    tiles.map(place).filter(|&(_, tile)| tile != FLOOR).collect()
}

fn fits(canvas: &Canvas, tiles: &[(Cell, char)], gap: i32) -> bool {
    let cells = || tiles.iter().map(|&(cell, _)| cell);
    let is_apart = |a: Cell, b: Cell| (a.x - b.x).abs().max((a.y - b.y).abs()) > gap.max(2);
    let stands_alone =
        |cell: Cell| cell.around(1).all(|near| [FLOOR, STEEL].contains(&canvas.get(near)));
    cells().all(|cell| canvas.is_vacant(cell) && stands_alone(cell))
        && cells().all(|cell| cell.around(gap).all(|near| canvas.is_open(near)))
        && cells()
            .flat_map(|cell| canvas.images(cell).skip(1))
            .all(|image| cells().all(|cell| is_apart(cell, image)))
}

/// Two, far apart and off the straight way from the start to the exit.
fn leave_repair_kits(canvas: &mut Canvas) {
    let (x, y) = (canvas.half_width / 2, canvas.half_height - 2);
    for target in [Cell::new(-x, y), Cell::new(x, -y)] {
        let is_roomy = |cell: Cell| {
            canvas.get(cell) == FLOOR && cell.sides().iter().all(|&side| canvas.is_open(side))
        };
        let site = canvas
            .cells()
            .filter(|&cell| is_roomy(cell))
            .min_by_key(|&cell| distance_squared(cell, target));
        if let Some(site) = site {
            canvas.mark(site, REPAIR_KIT);
        }
    }
}
