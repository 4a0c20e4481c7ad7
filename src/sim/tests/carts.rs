//! Allies that roll only on the players' paint.

use super::fixtures::scene;
use super::{EAST, Scene, driving};
use crate::geom::vec2;
use crate::sim::{Edit, Side};

fn with_cart(entry: &str, map: &str) -> Scene {
    let legend = format!("C = {entry}; a = area a; b = area b; : = grate; T = teleport t");
    let mut scene = scene(&legend, map, "goal escort van");
    scene.edit(Edit::SetInvincible(true));
    scene.brains = true;
    scene
}

/// The column that the cart is in after a while.
fn column(scene: &mut Scene) -> i32 {
    scene.run(8.0);
    scene.tanks.values().find(|tank| tank.has_brain()).unwrap().position().x as i32
}

#[test]
fn a_cart_rolls_as_far_as_the_players_paint_and_over_grates() {
    for entry in ["cart van route a", "ally heavy named van route a paintbound"] {
        let mut scene = with_cart(entry, "C..::...a ######### P.......X");
        assert_eq!(column(&mut scene), 0);
        scene.paint_ground(Side::Ours, vec2(2.0, 0.5), 1.1);
        scene.paint_ground(Side::Theirs, vec2(7.0, 0.5), 2.0);
        assert_eq!((column(&mut scene), scene.portal_open()), (4, false));
        scene.paint_ground(Side::Ours, vec2(7.0, 0.5), 2.5);
        assert_eq!((column(&mut scene), scene.portal_open()), (8, true));
    }
}

#[test]
fn a_cart_cannot_be_shoved_along_a_bare_road() {
    let mut scene = with_cart("cart van route a", "XPC.....a");
    scene.order(scene.player(), driving(EAST));
    assert_eq!(column(&mut scene), 2);
}

#[test]
fn a_cart_turns_back_at_a_stop_and_goes_through_a_teleporter() {
    for map in ["b.C..a ###### P....X", "C.aT#T.b ######## P......X"] {
        let mut scene = with_cart("cart van route a b", map);
        scene.paint_ground(Side::Ours, vec2(4.0, 0.5), 5.0);
        scene.run(8.0);
        assert!(scene.portal_open(), "{map}");
    }
}
