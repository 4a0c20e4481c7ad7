//! Crates, barrels, kegs, coins and repair kits.

use super::{EAST, Scene, WEST, assert_near, driving};
use crate::catalog::{Model, Weapon, rules};
use crate::geom::{Cell, vec2};
use crate::sim::map::pickups;
use crate::sim::tests::is;
use crate::sim::{EventKind, Side};

#[test]
fn every_prop_can_be_pushed_as_far_as_the_shore() {
    for prop in "cbk".chars() {
        let mut scene = Scene::new(&format!("X...... P.{prop}...~"));
        scene.order(scene.player(), driving(EAST * 0.6));
        scene.run_until(4.0, |scene| scene.props.values().all(|prop| prop.position.x > 5.6));
        scene.run(0.2);
        assert_near(scene.props.values().next().unwrap().position.x, 5.62, 0.03);
        assert_eq!([2, 5].map(|x| scene.props.stand_on(Cell::new(x, 1))), [false, true]);
    }
}

#[test]
fn a_crate_shatters_into_coins_that_drift_to_the_player() {
    let mut scene = Scene::new("X.... P..c. .....");
    scene.fire(scene.player(), Weapon::CANNON, EAST);
    scene.run(3.0);
    assert_eq!((scene.count(is!(PropBroken)), scene.coins()), (1, rules::CRATE_COINS));
}

#[test]
fn a_wreck_drops_its_coins_and_none_is_drawn_through_a_wall() {
    let mut scene = Scene::new("P#.. X#..");
    let dummy = scene.dummy(2, 0);
    scene.step();
    scene.strike(dummy, 160.0);
    scene.run(3.0);
    assert_eq!((scene.kills(), scene.coins(), scene.pickups.len()), (1, 0, 5));
    assert!(scene.pickups.values().all(|coin| coin.position.x > 2.0));
}

#[test]
fn coins_dropped_against_a_corner_stay_out_of_the_wall() {
    let mut scene = Scene::new("P.......... X.......... .........#. ...........");
    pickups::scatter_coins(&mut scene, vec2(8.82, 1.82), 40);
    for _ in 0..60 {
        scene.step();
        for coin in scene.pickups.values() {
            let gap = Cell::new(9, 2).area().nearest(coin.position).distance(coin.position);
            assert!(gap > rules::PICKUP_RADIUS - 0.01, "{coin:?}");
        }
    }
    assert_eq!(scene.pickups.len(), 40);
}

#[test]
fn barrels_chain_in_a_ripple_but_not_through_steel() {
    let mut scene = Scene::new("P...b.b.b#b X........#.");
    let near = scene.enemy(Model::Grunt, 8, 1);
    scene.fire(scene.player(), Weapon::CANNON, EAST);
    for blasts in 1..=3 {
        scene.wait_for(is!(Blast), 1.0);
        assert_eq!(scene.count(is!(Blast)), blasts);
    }
    scene.run(1.0);
    assert_eq!((scene.props.len(), scene.tanks.contains_key(near)), (1, false));
}

#[test]
fn a_keg_floods_the_ground_in_the_colour_of_whoever_burst_it() {
    for side in [Side::Ours, Side::Theirs] {
        let mut scene = Scene::new("X.......... ........... P....k..... ........... ...........");
        let enemy = scene.enemy(Model::Grunt, 10, 2);
        let (shooter, aim) =
            if side == Side::Ours { (scene.player(), EAST) } else { (enemy, WEST) };
        scene.fire(shooter, Weapon::CANNON, aim);
        scene.wait_for(is!(PropBroken), 1.0);
        assert!(Cell::new(5, 2).around(1).all(|cell| scene.paint.owner_of(cell) == Some(side)));
        assert_eq!(scene.count(is!(Hurt)), 0);
    }
}

#[test]
fn kegs_and_barrels_set_each_other_off() {
    let mut scene = Scene::new("P....k.k.b.k.X");
    scene.fire(scene.player(), Weapon::CANNON, EAST);
    scene.run(2.0);
    assert!(scene.props.is_empty());
    assert_eq!(scene.paint.owner_at(vec2(12.5, 0.5)), Some(Side::Ours));
}

#[test]
fn paint_sets_off_no_prop() {
    let mut scene = Scene::new("P..b..X");
    scene.fire(scene.player(), Weapon::PAINT, EAST * 6.0);
    scene.run(1.0);
    let splat = scene.log.iter().find(|event| matches!(event.kind, EventKind::Splat(_))).unwrap();
    assert!(splat.at.x < 3.5 && scene.props.len() == 1);
}

#[test]
fn pickups_are_for_players_and_shells_pass_over_them() {
    let mut scene = Scene::new("X........ P...$+...");
    let enemy = scene.enemy(Model::Scout, 8, 1);
    scene.strike(enemy, 5.0);
    scene.fire(scene.player(), Weapon::CANNON, EAST);
    scene.wait_for(is!(Hurt), 1.0);
    scene.order(enemy, driving(WEST));
    scene.run(2.0);
    assert_eq!(scene.pickups.len(), 2);
}

#[test]
fn a_repair_kit_waits_until_it_is_needed_and_never_overfills() {
    for (damage, health) in [(10.0, 100.0), (70.0, 70.0)] {
        let mut scene = Scene::new("X. P+");
        let player = scene.player();
        scene.order(player, driving(EAST));
        scene.run(1.0);
        assert_eq!(scene.pickups.len(), 1);
        scene.strike(player, damage);
        scene.run(0.1);
        assert_eq!((scene.tanks[player].health, scene.pickups.len()), (health, 0));
    }
}
