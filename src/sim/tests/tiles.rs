//! Each tile of the map, against tanks, shells and paint.

use super::{EAST, Scene, assert_near, driving};
use crate::catalog::{Model, Weapon, rules};
use crate::geom::{Cell, vec2};
use crate::level::Tile;
use crate::sim::tests::is;
use crate::sim::{Command, Side};

const TESTED: Cell = Cell::new(3, 1);

/// The player faces one tile across two of floor.
fn facing(tile: char) -> Scene {
    Scene::new(&format!("X...... P..{tile}... ......."))
}

#[test]
fn tanks_cross_floor_ice_and_bushes_and_nothing_else() {
    for tile in ".=&#?%g~".chars() {
        let mut scene = facing(tile);
        scene.order(scene.player(), driving(EAST));
        scene.run(3.0);
        let stop = if ".=&".contains(tile) { 7.0 } else { 3.0 };
        assert_near(scene.position(scene.player()).x, stop - rules::TANK_RADIUS, 0.02);
    }
}

#[test]
fn a_shell_passes_bounces_or_breaks_the_tile() {
    for (tiles, event, x) in
        [(".=&~", is!(Bounced), 7.0), ("#?", is!(Bounced), 3.0), ("%g", is!(TileBroken), 3.5)]
    {
        for tile in tiles.chars() {
            let mut scene = facing(tile);
            scene.fire(scene.player(), Weapon::CANNON, EAST);
            scene.wait_for(event, 1.0);
            assert_near(scene.events()[0].at.x, x, 0.15);
            assert_eq!(scene.shots.is_empty(), "%g".contains(tile));
        }
    }
}

#[test]
fn a_broken_wall_is_floor_and_its_paint_goes_with_it() {
    let mut scene = facing('%');
    scene.paint_ground(Side::Theirs, TESTED.centre(), 1.5);
    assert_eq!(scene.paint.owner_of(TESTED), Some(Side::Theirs));
    scene.fire(scene.player(), Weapon::CANNON, EAST);
    scene.order(scene.player(), driving(EAST));
    scene.run(3.0);
    assert_eq!((scene.terrain.tile(TESTED), scene.paint.owner_of(TESTED)), (Tile::Floor, None));
    assert_eq!(scene.paint.owner_of(TESTED.offset(-1, 0)), Some(Side::Theirs));
    assert!(scene.position(scene.player()).x > 6.0);
}

#[test]
fn paint_sticks_to_all_but_water_and_breaks_nothing() {
    for tile in ".=&#?%g~".chars() {
        let mut scene = facing(tile);
        scene.fire(scene.player(), Weapon::PAINT, EAST * 2.8);
        scene.wait_for(is!(Splat), 1.0);
        let expected = (tile != '~').then_some(Side::Ours);
        assert_eq!(scene.paint.owner_at(vec2(3.1, 1.5)), expected, "{tile}");
        assert_eq!(scene.count(is!(TileBroken)), 0);
    }
}

#[test]
fn a_hidden_wall_passes_for_floor_until_it_is_painted() {
    let mut scene = facing('?');
    assert_eq!(scene.terrain.seen(TESTED), Tile::Floor);
    for _ in 0..2 {
        scene.fire(scene.player(), Weapon::PAINT, EAST * 5.0);
        scene.wait_for(is!(Splat), 1.0);
    }
    assert_eq!((scene.terrain.seen(TESTED), scene.count(is!(WallRevealed))), (Tile::Hidden, 1));
}

#[test]
fn a_tank_slides_on_ice_until_paint_gives_it_grip() {
    let slide = |paint: Option<Side>| {
        let mut scene = Scene::new("X............. P=============");
        let player = scene.player();
        if let Some(side) = paint {
            scene.paint_ground(side, vec2(7.0, 1.0), 8.0);
        }
        scene.order(player, driving(EAST));
        scene.run_until(4.0, |scene| scene.position(player).x > 6.0);
        scene.order(player, Command::default());
        scene.run(2.0);
        scene.position(player).x - 6.0
    };
    assert!(slide(None) > 1.5);
    assert!(slide(Some(Side::Ours)) < 0.5 && slide(Some(Side::Theirs)) < 0.5);
}

#[test]
fn an_enemy_grinds_through_brick_and_a_boss_crushes_it_at_once() {
    for (model, least, most) in [(Model::Grunt, 0.7, 1.6), (Model::Furnace, 0.0, 0.6)] {
        let mut scene = Scene::new("...%..P ...%... ...%..X");
        let enemy = scene.enemy(model, 1, 1);
        scene.order(enemy, driving(EAST));
        scene.wait_for(is!(TileBroken), most);
        assert!(scene.seconds() > least, "{model:?}");
    }
}
