//! Paint and its mask, in pixels.

use super::{Photo, Set, in_window};
use crate::fx::{Mark, Placement, sprite};
use crate::geom::{Cell, Rect, Vec2, vec2};
use crate::sim::paint::{SPOTS, tile_of};
use crate::sim::{Command, EventKind, Side, Splat};

/// Pixels a tile in the tests' window.
const TILE: i32 = 56;

const SHORE: &str = "
    P.............
    ..............
    .......~~~....
    .......~~~....
    ..%....~~~....
    ..............
    ....?.........
    ..............
    .............X";

#[test]
#[ignore = "needs a display"]
fn paint_stops_at_the_shore_to_the_pixel_and_leaves_the_mask_alone() {
    in_window(|renderer| {
        let mut set = Set::new(SHORE, "");
        set.effects.advance(2.0);
        let before = set.photograph(renderer, None);
        let (mask, area) = set.view.ground.mask_at(vec2(7.0, 2.5));
        set.splash(vec2(7.0, 2.5), 3.0, Side::Theirs);
        let after = set.photograph(renderer, None);
        assert_eq!(set.view.ground.mask_at(vec2(7.0, 2.5)).0, mask);

        let corner = Cell::containing(area.min * TILE as f32);
        let (mut on_land, mut on_water) = (0, 0);
        for pixel in Cell::new(6 * TILE, 2 * TILE - 6).through(Cell::new(8 * TILE, 3 * TILE)) {
            let point = pixel.centre() / TILE as f32;
            match mask
                [((pixel.y - corner.y) * area.width() as i32 * TILE + pixel.x - corner.x) as usize]
            {
                0 => {
                    assert_eq!(after.at(point), before.at(point), "water at {point:?}");
                    on_water += 1;
                }
                255 => {
                    assert_eq!(after.paint_at(point), Some(Side::Theirs), "land at {point:?}");
                    assert_eq!(before.paint_at(point), None, "land at {point:?}");
                    on_land += 1;
                }
                _ => {}
            }
        }
        assert!(on_land > 2000 && on_water > 1500);
        // The lake's corner is round, so the corner of its tile is land.
        assert_eq!(after.paint_at(vec2(7.01, 2.01)), Some(Side::Theirs));
    });
}

#[test]
#[ignore = "needs a display"]
fn a_hidden_wall_looks_like_floor_until_paint_shows_it() {
    in_window(|renderer| {
        let (mut hidden, mut plain) = (Set::new(SHORE, ""), Set::new(&SHORE.replace('?', "."), ""));
        let differences = |hidden: &mut Set, plain: &mut Set, renderer: &mut _| {
            let [a, b] = [hidden, plain].map(|set| set.photograph(renderer, None));
            let pixels =
                Cell::new(4 * TILE, 6 * TILE).through(Cell::new(5 * TILE - 1, 7 * TILE - 1));
            pixels
                .map(|pixel| pixel.centre() / TILE as f32)
                .filter(|&point| a.at(point) != b.at(point))
                .count()
        };
        assert_eq!(differences(&mut hidden, &mut plain, renderer), 0);
        hidden.splash(vec2(4.5, 6.5), 1.5, Side::Ours);
        plain.splash(vec2(4.5, 6.5), 1.5, Side::Ours);
        assert!(differences(&mut hidden, &mut plain, renderer) > 2000);
        let photo = hidden.photograph(renderer, None);
        assert!(painted_pixels(&photo, Cell::new(4, 6)) > 150);
    });
}

#[test]
#[ignore = "needs a display"]
fn a_broken_wall_takes_its_paint_and_no_other() {
    in_window(|renderer| {
        let mut set = Set::new(SHORE, "");
        let brick = Cell::new(2, 4);
        set.splash(brick.centre(), 3.0, Side::Ours);
        assert!(painted_pixels(&set.photograph(renderer, None), brick) > 150);

        let aim = Command { aim: vec2(2.0, 4.0), ..Command::default() };
        set.play(20, aim);
        set.play(1, Command { fire: true, ..aim });
        set.play(400, aim);
        let photo = set.photograph(renderer, None);
        assert_eq!(painted_pixels(&photo, brick), 0);
        // The hole's edge is ragged, but takes less than a spot of the grid from the next tile.
        let edge = (0..TILE).map(|y| 4.0 + y as f32 / TILE as f32);
        let painted = |x| edge.clone().filter_map(|y| photo.paint_at(vec2(x, y))).count();
        assert!(painted(3.1) < TILE as usize && painted(3.25) == TILE as usize);
    });
}

fn painted_pixels(photo: &Photo, cell: Cell) -> usize {
    let pixels = Cell::new(0, 0).through(Cell::new(TILE - 1, TILE - 1));
    pixels.filter_map(|pixel| photo.paint_at(cell.corner() + pixel.centre() / TILE as f32)).count()
}

fn is_in(splat: &Splat, point: Vec2) -> bool {
    splat.blobs().any(|blob| blob.centre.distance(point) <= blob.radius)
}

fn pixels_round(point: Vec2, reach: i32) -> impl Iterator<Item = Vec2> {
    Cell::new(0, 0).around(reach).map(move |pixel| point + pixel.corner() / 48.0)
}

/// Where a point lies among splats.
enum Place {
    /// Well inside one, or clear of all.
    Plain,
    /// Within a 24th of a tile of an outline, where paint runs together.
    Edge,
}

fn place_of(point: Vec2, splats: &[Splat]) -> Place {
    for splat in splats.iter().rev() {
        let is_filled = is_in(splat, point);
        if pixels_round(point, 2).any(|near| is_in(splat, near) != is_filled) {
            return Place::Edge;
        } else if is_filled {
            break;
        }
    }
    Place::Plain
}

#[test]
#[ignore = "needs a display"]
fn the_grid_and_the_pixels_agree() {
    in_window(|renderer| {
        let (mut set, mut splats) = (Set::new(SHORE, ""), Vec::new());
        for index in 0..14u8 {
            let at = vec2(6.5, 4.5)
                + Vec2::from_angle(f32::from(index) * 2.4) * (1.0 + f32::from(index % 3));
            set.splash(at, 1.35, if index % 2 == 0 { Side::Ours } else { Side::Theirs });
            for event in set.world.battle().events() {
                if let EventKind::Splat(splat) = &event.kind {
                    splats.push(splat.clone());
                }
            }
        }
        let photo = set.photograph(renderer, None);
        let (mut painted, mut on_an_edge, mut wrong) = (0, 0, Vec::new());
        let spots = set.world.battle().paint().spots().iter();
        // The player's tank is the colour of its paint.
        for (spot, &owner) in spots.filter(|&(spot, _)| tile_of(spot) != Cell::new(0, 0)) {
            let centre = spot.centre() / SPOTS as f32;
            // The pool's corners are drawn round, and a wall shows its paint only in blotches.
            let corners = Rect::new(7.0, 2.0, 3.0, 3.0).corners();
            if corners.iter().any(|it| it.distance(centre) < 0.45)
                || set.world.battle().terrain().tile_at(centre).is_wall()
            {
                continue;
            }
            let shows_within =
                |reach| pixels_round(centre, reach).any(|point| photo.paint_at(point) == owner);
            // Nowhere are the two more than half a spot apart.
            let mut agrees = shows_within(6);
            match place_of(centre, &splats) {
                Place::Plain => {
                    agrees &= photo.paint_at(centre) == owner;
                    painted += usize::from(owner.is_some());
                }
                Place::Edge => on_an_edge += usize::from(photo.paint_at(centre) != owner),
            }
            wrong.extend((!agrees).then(|| (centre, owner, photo.at(centre))));
        }
        assert_eq!(wrong, []);
        assert!(painted > 150 && on_an_edge < 40, "{painted} agree, and {on_an_edge} do not");
    });
}

#[test]
#[ignore = "needs a display"]
fn a_resize_keeps_the_paint_and_a_retry_has_none() {
    in_window(|renderer| {
        let spot = vec2(4.3, 2.3);
        let mut set = Set::new(SHORE, "");
        set.splash(vec2(4.0, 2.0), 2.0, Side::Ours);
        set.draw(renderer, None);
        for density in [30.0, 144.0, 72.0] {
            set.view.ground.set_density(density);
            assert_eq!(set.photograph(renderer, None).paint_at(spot), Some(Side::Ours));
        }
        assert_eq!(Set::new(SHORE, "").photograph(renderer, None).paint_at(spot), None);
    });
}

#[test]
#[ignore = "needs a display"]
fn for_the_colour_blind_only_the_enemys_paint_is_striped() {
    in_window(|renderer| {
        let mut set = Set::new(SHORE, "");
        set.settings.colour_blind = true;
        set.splash(vec2(4.0, 1.5), 2.0, Side::Ours);
        set.splash(vec2(9.0, 6.5), 2.0, Side::Theirs);
        let photo = set.photograph(renderer, None);
        let [ours, theirs] = [vec2(4.0, 1.8), vec2(9.0, 6.8)].map(|start| {
            let lights: Vec<i32> = (0..24u8)
                .map(|step| photo.at(start + vec2(f32::from(step) / TILE as f32, 0.0)).iter().sum())
                .collect();
            lights.iter().max().unwrap() - lights.iter().min().unwrap()
        });
        assert!(ours < 60 && theirs > 200, "contrasts of {ours} and {theirs}");
    });
}

#[test]
#[ignore = "needs a display"]
fn a_hundred_scorches_are_no_darker_than_three() {
    in_window(|renderer| {
        let (mut set, at) = (Set::new(SHORE, ""), vec2(3.5, 1.5));
        let [bare, few, many] = [0, 3, 97].map(|count| {
            let (sprite, place) = (sprite!("fx/scorch"), Placement::at(at));
            set.effects.marks.extend(vec![Mark::Stain { sprite, place, strength: 1.0 }; count]);
            (0..6).for_each(|_| set.draw(renderer, None));
            set.photograph(renderer, None).at(at)[0]
        });
        assert!(few < bare - 30 && many >= few - 3, "{bare}, {few} and {many}");
    });
}

#[test]
#[ignore = "needs a display"]
fn more_paint_than_can_be_stamped_still_shows_on_the_right_tiles() {
    // The first is too much for one frame, and the second too much even to list.
    for splats in [1_000, 50_100] {
        in_window(move |renderer| {
            let (ours, theirs, bare) = (vec2(2.5, 6.5), vec2(11.5, 6.5), vec2(5.5, 0.5));
            let mut set = Set::new(SHORE, "");
            set.splash(ours, 2.0, Side::Ours);
            set.draw(renderer, None);
            set.splash(theirs, 2.0, Side::Theirs);
            set.effects.marks.resize(splats, set.effects.marks[0].clone());
            set.play(1, Command::default());
            assert!(set.effects.marks.len() <= 1_000);
            let photo = set.photograph(renderer, None);
            let seen = [ours, theirs, bare].map(|at| photo.paint_at(at));
            assert_eq!(seen, [Some(Side::Ours), Some(Side::Theirs), None], "{splats}");
        });
    }
}
