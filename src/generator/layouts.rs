//! The large shapes of an arena. Each draws a part, and the symmetry draws the rest.
//!
//! Every door and bridge is three tiles wide, and all the open ground is in one piece.

use std::ops::RangeInclusive;

use super::canvas::Symmetry::{self, HalfTurn, Mirrors};
use super::canvas::{BARREL, BRICK, BUSH, COIN, CRATE, Canvas, GLASS, ICE, KEG, STEEL, WATER};
use super::rng::Rng;
use super::waves::ROUNDS_PER_BOSS;
use crate::geom::Cell;

pub(super) struct Layout {
    pub draw: fn(&mut Canvas, &mut Rng),
    pub symmetries: &'static [Symmetry],
    /// Whether it is open enough for a boss to roam.
    suits_boss: bool,
    /// Whether it has ground to spare for cages, which would shut a narrow one's ways.
    pub suits_heist: bool,
    /// What to call such a place.
    pub nouns: [&'static str; 3],
    pub hint: &'static str,
}

#[rustfmt::skip]
static LAYOUTS: [Layout; 8] = [
    Layout { draw: rooms, symmetries: &[Mirrors], suits_boss: false, suits_heist: true, nouns: ["Quarters", "Depot", "Chambers"], hint: "Hold a door, or make your own through the bricks." },
    Layout { draw: river, symmetries: &[HalfTurn], suits_boss: false, suits_heist: true, nouns: ["Crossing", "Narrows", "Ford"], hint: "Shells cross water. Tanks need a bridge." },
    Layout { draw: islands, symmetries: &[Mirrors], suits_boss: false, suits_heist: false, nouns: ["Isles", "Causeway", "Shoals"], hint: "Paint a causeway, and they must crawl over it." },
    Layout { draw: fort, symmetries: &[Mirrors], suits_boss: false, suits_heist: false, nouns: ["Keep", "Bastion", "Vault"], hint: "The fort holds coins, and its walls are only brick." },
    Layout { draw: hall, symmetries: &[Mirrors], suits_boss: true, suits_heist: true, nouns: ["Hall", "Colonnade", "Gallery"], hint: "Bank your shots off the pillars." },
    Layout { draw: ring, symmetries: &[Mirrors], suits_boss: true, suits_heist: false, nouns: ["Ring", "Circuit", "Basin"], hint: "Paint the ring, and nothing can catch you." },
    Layout { draw: switchback, symmetries: &[HalfTurn], suits_boss: false, suits_heist: true, nouns: ["Switchback", "Gauntlet", "Chicane"], hint: "The long way is open. The short way is brick." },
    Layout { draw: rink, symmetries: &[Mirrors, HalfTurn], suits_boss: true, suits_heist: true, nouns: ["Rink", "Slide", "Glaze"], hint: "Paint gives grip on ice." },
];

impl Layout {
    /// One for each of a round's portals. Neither is on offer in the round before or after.
    pub fn pair_of_round(seed: u64, round: u32) -> [&'static Self; 2] {
        let (boss, place) = (round.div_ceil(ROUNDS_PER_BOSS), (round - 1) % ROUNDS_PER_BOSS + 1);
        let deal = |rng: &mut Rng, is_fit: &dyn Fn(usize) -> bool| {
            let deck = rng.shuffled((0..LAYOUTS.len()).filter(|&index| is_fit(index)));
            [deck[0], deck[1]]
        };
        // The bosses' come first, since few layouts suit them.
        let [mut earlier_rng, mut rng] = [boss - 1, boss].map(|it| Rng::for_layouts(seed, it));
        let mut pair = deal(&mut earlier_rng, &|index| LAYOUTS[index].suits_boss);
        let for_boss = deal(&mut rng, &|index| LAYOUTS[index].suits_boss);
        let mut older = pair;
        for dealt in 1..=place {
            let kept = if dealt == ROUNDS_PER_BOSS - 1 { for_boss } else { older };
            let is_fresh = |index| !pair.contains(&index) && !kept.contains(&index);
            let next = if dealt == ROUNDS_PER_BOSS { for_boss } else { deal(&mut rng, &is_fresh) };
            older = std::mem::replace(&mut pair, next);
        }
        pair.map(|index| &LAYOUTS[index])
    }
}

/// Three tiles, centred on `middle`.
fn lane(middle: i32) -> RangeInclusive<i32> {
    middle - 1..=middle + 1
}

fn in_ellipse(cell: Cell, half_width: i32, half_height: i32) -> bool {
    // Measuring to the tiles' outer edges leaves no lone tile at each tip.
    let (a, b) = (2 * half_width + 1, 2 * half_height + 1);
    (2 * cell.x * b).pow(2) + (2 * cell.y * a).pow(2) <= (a * b).pow(2)
}

fn cut_corners(canvas: &mut Canvas, depth: i32, tile: char) {
    let corner = canvas.half_width + canvas.half_height;
    canvas.fill_where(tile, |cell| cell.x.abs() + cell.y.abs() >= corner - 1 - depth);
}

/// A central hall between four rooms.
fn rooms(canvas: &mut Canvas, rng: &mut Rng) {
    let (right, bottom) = (canvas.half_width, canvas.half_height);
    let wall = right / 3 + rng.roll(0..=1);
    let (side_door, end_door) = (bottom / 2 + rng.roll(0..=1), right - rng.roll(3..=4));
    canvas.fill(wall..=wall, 0..=bottom, STEEL);
    canvas.fill(wall..=right, 0..=0, STEEL);
    canvas.fill(wall + 2..=end_door - 3, 0..=0, rng.pick(&[BRICK, GLASS]));
    canvas.fill(wall..=wall, 1..=side_door - 3, BRICK);
    canvas.pave(lane(wall), lane(side_door));
    canvas.pave(lane(end_door), lane(0));

    let centrepiece = rng.pick(&[WATER, BUSH, ICE]);
    canvas.fill_where(centrepiece, |cell| in_ellipse(cell, wall - 4, bottom / 3));
    canvas.put(Cell::new(wall - 1, 0), KEG);
    canvas.put(Cell::new(wall + 1, 1), CRATE);
    canvas.fill(wall - 2..=wall + 2, bottom - 1..=bottom - 1, BUSH);
    canvas.put(Cell::new(wall, bottom - 1), STEEL);
}

/// A winding river with reeds on its banks.
fn river(canvas: &mut Canvas, rng: &mut Rng) {
    let bottom = canvas.half_height;
    let sway = rng.pick(&[-4.0, -3.0, 3.0, 4.0]);
    let pace = rng.pick(&[1.6, 2.6, 3.1]) / bottom as f32;
    let course = |y: i32| (sway * libm::sinf(pace * y as f32)).round() as i32;
    let half_span = rng.roll(1..=2);
    let bridge = bottom - rng.roll(4..=5);

    for y in 0..bottom {
        let (west, east) = (course(y) - half_span, course(y) + half_span);
        if (y - bridge).abs() > 2 {
            canvas.fill(west - 1..=east + 1, y..=y, BUSH);
        }
        canvas.fill(west..=east, y..=y, WATER);
    }
    let (west, east) = (course(bridge) - half_span, course(bridge) + half_span);
    canvas.pave(west - 3..=east + 3, lane(bridge));
    canvas.fill(west..=east, bridge..=bridge, COIN);
    if bridge >= 7 {
        canvas.pave(-half_span - 4..=half_span + 4, lane(0));
        canvas.fill(-half_span - 1..=half_span + 1, lane(0), ICE);
    }
}

/// Four islands round a fifth.
fn islands(canvas: &mut Canvas, rng: &mut Rng) {
    let (right, bottom) = (canvas.half_width, canvas.half_height);
    let hub = (right / 5 + 1, bottom / 4);
    let shore = hub.0 + rng.roll(2..=3);
    let is_land = |cell: Cell| {
        let (x, y) = (cell.x.abs(), cell.y.abs());
        let (across, down) = ((x - shore).min(right - 1 - x), (y - 2).min(bottom - 1 - y));
        (across >= 0 && down >= 0 && across + down >= 2) || in_ellipse(cell, hub.0, hub.1)
    };
    canvas.fill_where(WATER, |cell| !is_land(cell));

    let (causeway, bridge) = (bottom - 3, (shore + right) / 2);
    canvas.pave(0..=shore + 1, lane(causeway));
    canvas.pave(lane(bridge), 0..=2);
    canvas.pave(lane(0), 0..=causeway);
    canvas.fill(2..=shore - 1, lane(causeway), rng.pick(&[ICE, BUSH]));
    canvas.fill(1..=2, 0..=0, COIN);
    canvas.put(Cell::new(hub.0, 0), KEG);
}

/// Brick walls between steel towers, with treasure inside.
fn fort(canvas: &mut Canvas, rng: &mut Rng) {
    let (x, y) = (canvas.half_width * 2 / 5, (canvas.half_height - 5).min(6));
    if canvas.half_height - y > 5 {
        canvas.fill(0..=x + 2, 0..=y + 2, WATER);
    }
    canvas.fill(0..=x, 0..=y, BRICK);
    canvas.pave(0..=x - 1, 0..=y - 1);
    canvas.fill(x - 1..=x, y - 1..=y, STEEL);
    canvas.fill(x..=x + 1, y..=y + 1, STEEL);
    canvas.pave(x..=x + 4, lane(0));
    if rng.percent(50) {
        canvas.pave(lane(0), y..=y + 3);
        canvas.put(Cell::new(2, y), STEEL);
    } else {
        canvas.fill(lane(0), y..=y, GLASS);
    }
    canvas.fill_where(COIN, |cell| cell.x.abs() + cell.y.abs() == 2);
    canvas.put(Cell::new(0, 0), KEG);
    canvas.put(Cell::new(x - 2, y - 1), rng.pick(&[CRATE, BARREL]));
    cut_corners(canvas, 3, BUSH);
}

/// Rows of pillars on both sides of a nave.
fn hall(canvas: &mut Canvas, rng: &mut Rng) {
    let (right, bottom) = (canvas.half_width, canvas.half_height);
    let spacing = rng.roll(5..=6);
    let materials = rng.pick(&[[STEEL, STEEL], [STEEL, BRICK], [GLASS, STEEL]]);
    for (column, x) in (2..right - 4).step_by(spacing as usize).enumerate() {
        for (row, y) in (2..bottom - 4).step_by(5).enumerate() {
            canvas.fill(x..=x + 1, y..=y + 1, materials[(column + row) % 2]);
        }
        canvas.fill(x..=x + 1, bottom - 1..=bottom - 1, [BUSH, CRATE][column % 2]);
    }
    canvas.pave(0..=right - 6, lane(0));
    canvas.fill(6..=right - 7, lane(0), ICE);
    canvas.fill(2..=4, 0..=0, COIN);
    canvas.put(Cell::new(0, 0), KEG);
    canvas.put(Cell::new(right - 1, bottom - 1), BARREL);
}

/// A road round a lake.
fn ring(canvas: &mut Canvas, rng: &mut Rng) {
    let (x, y) = (canvas.half_width * 2 / 5 + 1, canvas.half_height - 6);
    cut_corners(canvas, 4, BUSH);
    cut_corners(canvas, 3, STEEL);
    canvas.fill_where(WATER, |cell| in_ellipse(cell, x, y));
    if rng.percent(50) {
        canvas.pave(lane(0), 0..=y + 2);
    } else {
        canvas.pave(0..=x + 2, lane(0));
    }
    for cell in canvas.cells().filter(|&cell| in_ellipse(cell, x - 4, y - 2)) {
        canvas.pave(cell.x..=cell.x, cell.y..=cell.y);
    }
    canvas.fill_where(COIN, |cell| cell.x.abs() + cell.y.abs() == 1);
    canvas.fill(2..=4, y + 1..=y + 1, BRICK);
}

/// Two long walls that fold the arena into an S.
fn switchback(canvas: &mut Canvas, rng: &mut Rng) {
    let (right, bottom) = (canvas.half_width, canvas.half_height);
    let (wall, tip) = (right / 3 + rng.roll(0..=1), 6 - bottom);
    canvas.fill(wall - 1..=wall + 1, bottom - 3..=bottom, BUSH);
    canvas.fill(wall..=wall, tip..=bottom, STEEL);
    canvas.fill(wall..=wall + 2, tip..=tip, STEEL);
    canvas.fill(wall..=wall, lane(bottom / 3), BRICK);
    canvas.put(Cell::new(wall - 1, bottom / 3), BARREL);
    canvas.put(Cell::new(wall + 1, tip + 1), CRATE);
    canvas.pave(wall - 2..=wall + 2, -bottom..=tip - 1);
    canvas.fill(lane(wall), tip - 3..=tip - 3, COIN);
    canvas.fill_where(rng.pick(&[WATER, ICE, BUSH]), |cell| in_ellipse(cell, 1, 2));
    canvas.put(Cell::new(0, 4), KEG);
}

/// A sheet of ice with bumpers on it.
fn rink(canvas: &mut Canvas, rng: &mut Rng) {
    let (x, y) = (canvas.half_width / 2 + 1, canvas.half_height - 4);
    cut_corners(canvas, 3, rng.pick(&[WATER, BUSH]));
    canvas.fill_where(ICE, |cell| in_ellipse(cell, x, y));
    let bumper = Cell::new(x / 2, y / 2);
    for y in [bumper.y, -bumper.y - 1] {
        canvas.fill(bumper.x..=bumper.x + 1, y..=y + 1, STEEL);
    }
    canvas.put(Cell::new(0, 0), KEG);
    canvas.put(Cell::new(0, y - 1), BARREL);
    canvas.fill(2..=4, 0..=0, COIN);
}
