//! The two cameras, in pixels.

use super::draw_list::FIELD;
use super::{Photo, Set, in_window};
use crate::geom::{Cell, Rect, Vec2, vec2};
use crate::render::Hud;
use crate::render::hud::HudMotion;
use crate::sim::{Command, Side};

fn minimap_area(set: &Set) -> Rect {
    let tiles = set.world.battle().terrain().size();
    HudMotion::default().minimap_area(Rect::new(0.0, 0.0, 1280.0, 720.0), tiles)
}

fn pixels_in(area: Rect) -> impl Iterator<Item = Vec2> {
    Cell::containing(area.min).through(Cell::containing(area.max)).map(Cell::centre)
}

/// The middle of the player's green triangle, which lies behind its pivot.
fn triangle_middle(photo: &Photo, area: Rect) -> Vec2 {
    let is_green = |[r, g, b]: [i32; 3]| g > 180 && g > r + 60 && g > b + 60;
    let green: Vec<Vec2> = pixels_in(area).filter(|&at| is_green(photo.pixel(at))).collect();
    assert!(green.len() > 15, "the triangle shows");
    green.iter().fold(Vec2::ZERO, |sum, &at| sum + at) / green.len() as f32
}

#[test]
#[ignore = "needs a display"]
fn the_main_view_shows_no_icon() {
    in_window(|renderer| {
        let mut set = Set::new(FIELD, "tank{grunt 0}");
        set.play(100, Command::default());
        (0..4).for_each(|_| set.draw(renderer, None));
        // Icons are on the draw list only when there is a HUD.
        let [without, with] =
            [None, Some(Hud::default())].map(|hud| set.photograph(renderer, hud.as_ref()));
        let size = set.world.battle().terrain().size();
        let map = Rect { min: set.camera.to_pixels(Vec2::ZERO), max: set.camera.to_pixels(size) };
        assert!(pixels_in(map).all(|at| with.pixel(at) == without.pixel(at)));
        triangle_middle(&with, minimap_area(&set));
    });
}

#[test]
#[ignore = "needs a display"]
fn the_minimap_shows_paint_but_no_tank_sprite() {
    in_window(|renderer| {
        let mut set = Set::new(FIELD, "tank{grunt 0}");
        set.play(100, Command::default());
        let (area, hud) = (minimap_area(&set), Hud::default());
        let before = set.photograph(renderer, Some(&hud));
        set.world.tanks_mut().for_each(|tank| tank.pose.hull += 0.8);
        let turned = set.photograph(renderer, Some(&hud));
        assert!(pixels_in(area).all(|at| before.pixel(at) == turned.pixel(at)));
        assert_ne!(before.shot.bytes, turned.shot.bytes, "the hulls did turn in the main view");

        set.splash(vec2(9.0, 1.5), 2.0, Side::Theirs);
        let [r, g, _] = set.photograph(renderer, Some(&hud)).pixel(area.point(vec2(0.5, 0.25)));
        assert!(r > 2 * g);
    });
}

#[test]
#[ignore = "needs a display"]
fn the_triangle_points_where_the_barrel_does() {
    in_window(|renderer| {
        let mut set = Set::new(FIELD, "");
        let [right, left, down, up] =
            [vec2(1.0, 0.0), vec2(-1.0, 0.0), vec2(0.0, 1.0), vec2(0.0, -1.0)].map(|aim| {
                set.play(40, Command { aim, ..Command::default() });
                triangle_middle(
                    &set.photograph(renderer, Some(&Hud::default())),
                    minimap_area(&set),
                )
            });
        assert!(right.x + 1.0 < left.x && down.y + 1.0 < up.y, "{:?}", [right, left, down, up]);
    });
}
