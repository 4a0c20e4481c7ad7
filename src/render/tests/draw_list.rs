//! What each camera takes from the draw list.

use super::Set;
use crate::geom::{Rect, Vec2, vec2};
use crate::render::Accessibility;
use crate::render::Camera;
use crate::render::layers::{DrawList, LayerMask};
use crate::render::scene::Scene;
use crate::sim::Command;

pub(super) const FIELD: &str = "
    ..................
    ..P...........0...
    ..................
    ........c.........
    ...$..............
    ..............1..X";

fn seen_by(set: &Set, camera: LayerMask) -> Vec<(&'static str, Vec2, Vec2)> {
    let (mut list, frame) = (DrawList::default(), set.frame());
    list.reset(&set.camera);
    let mut scene = Scene::new(&mut list, &frame, Accessibility::default());
    scene.add_world();
    scene.add_icons(Rect::at(Vec2::ZERO, set.world.battle().terrain().size()), 0.1);
    camera.layers().flat_map(|layer| list[layer].sprites()).collect()
}

fn names_seen_by(set: &Set, camera: LayerMask) -> Vec<&'static str> {
    seen_by(set, camera).into_iter().map(|(name, ..)| name).collect()
}

#[test]
fn icons_are_for_the_minimap_and_sprites_for_the_main_view() {
    let mut set = Set::new(FIELD, "tank{grunt 0} tank{scout 1}");
    set.play(100, Command::default());
    let main = names_seen_by(&set, LayerMask::MAIN);
    assert!(
        ["tanks/player-hull", "tanks/grunt-turret", "props/crate"]
            .iter()
            .all(|name| main.contains(name))
    );
    assert!(!main.iter().any(|name| name.starts_with("icons/")));
    let icons = ["icons/coin", "icons/portal", "icons/warning", "icons/enemy", "icons/player"];
    assert_eq!(names_seen_by(&set, LayerMask::MINIMAP), icons);
}

#[test]
fn the_player_and_enemy_shells_are_drawn_over_smoke_and_everything_else() {
    let mut set = Set::new("P.......0.X", "tank{grunt 0}");
    let is_a_shell = |name: &&str| name.starts_with("shots/shell-theirs");
    let names = (0..600).find_map(|_| {
        set.play(1, Command::default());
        Some(names_seen_by(&set, LayerMask::MAIN)).filter(|names| names.iter().any(is_a_shell))
    });
    let names = names.expect("the grunt fires");
    let on_top = names.iter().skip_while(|name| **name != "tanks/player-turret");
    let others = on_top.filter(|name| !name.starts_with("tanks/player") && !is_a_shell(name));
    assert_eq!(Vec::from_iter(others), [&""; 0]);
    assert!(names.last().is_some_and(is_a_shell));
}

#[test]
fn the_triangle_follows_the_turret_and_not_the_hull() {
    let mut set = Set::new(FIELD, "");
    set.play(40, Command { drive: vec2(1.0, 0.0), aim: vec2(0.0, -1.0), ..Command::default() });
    let (_, at, facing) = seen_by(&set, LayerMask::MINIMAP)
        .into_iter()
        .find(|icon| icon.0 == "icons/player")
        .unwrap();
    let tank = set.world.battle().player_tank(0).unwrap();
    assert!(tank.pose.hull.abs() < 0.01 && at.distance(tank.position()) < 0.3);
    assert!(facing.distance(vec2(0.0, -1.0)) < 0.01);
}

#[test]
fn a_cloaked_tank_has_no_icon_until_it_is_painted() {
    let mut set = Set::new("P......0.X", "kind shy : ghost { speed 0 weapon none } tank{shy 0}");
    set.play(70, Command::default());
    assert!(!names_seen_by(&set, LayerMask::MINIMAP).contains(&"icons/enemy"));
    let ghost = set.world.battle().enemies().next().unwrap().1.position();
    let aim = ghost - set.world.battle().player_tank(0).unwrap().position();
    set.play(60, Command { aim, paint: true, ..Command::default() });
    assert!(names_seen_by(&set, LayerMask::MINIMAP).contains(&"icons/enemy"));
}

#[test]
fn what_lies_out_of_view_is_left_out() {
    let map = format!("P{}F.X", ".".repeat(80));
    let mut set = Set::new(&map, "kind far : grunt { weakness floor } legend { F = tank far }");
    let has_shield = |set: &Set| names_seen_by(set, LayerMask::MAIN).contains(&"bosses/shield");
    assert!(!has_shield(&set));
    set.camera = Camera::new(vec2(84.0, 1.0), vec2(80.0, 0.5));
    assert!(has_shield(&set));
}
