//! The kinds whose tricks are about paint and numbers: each one's warning, trick and answer.

use super::{field, is_hurt};
use crate::catalog::{Model, Weapon};
use crate::geom::Cell;
use crate::sim::tests::{EAST, Scene, is};
use crate::sim::{Command, Means, Side, TankId};

fn count(scene: &Scene, model: Model) -> usize {
    scene.enemies().filter(|(_, tank)| tank.kind.model == Some(model)).count()
}

/// An enemy on the player's row that takes no orders, so that only its ability acts.
fn idle(scene: &mut Scene, model: Model, x: i32) -> TankId {
    let id = scene.enemy(model, x, 7);
    scene.order(id, Command::default());
    id
}

fn keep_coated(scene: &mut Scene, id: TankId, seconds: u8) {
    for _ in 0..seconds {
        scene.coat(id);
        scene.run(1.0);
    }
}

#[test]
fn a_hive_swells_and_lets_out_mites_that_bite_until_it_runs_out() {
    let mut scene = field();
    idle(&mut scene, Model::Hive, 16);
    scene.wait_for(is!(Swelled), 4.0);
    scene.run(1.0);
    assert_eq!(count(&scene, Model::Mite), 0);
    scene.wait_for(is!(Hatched), 0.3);
    assert_eq!(count(&scene, Model::Mite), 3);
    scene.run_until(6.0, is_hurt);
    scene.run(40.0);
    assert_eq!(scene.count(is!(Hatched)), 5);
}

#[test]
fn a_coat_seals_a_hive() {
    let mut scene = field();
    let hive = idle(&mut scene, Model::Hive, 16);
    keep_coated(&mut scene, hive, 12);
    assert_eq!(scene.count(is!(Hatched)), 0);
}

#[test]
fn a_bomber_drives_up_lights_its_fuse_and_blows_up_in_its_own_paint() {
    let mut scene = field();
    let bomber = scene.enemy(Model::Bomber, 16, 7);
    scene.wait_for(is!(FuseLit), 5.0);
    scene.run(0.8);
    let at = scene.position(bomber);
    assert!(!is_hurt(&scene));
    scene.run_until(0.3, is_hurt);
    assert_eq!((count(&scene, Model::Bomber), scene.paint.owner_at(at)), (0, Some(Side::Theirs)));
}

#[test]
fn a_coat_snuffs_a_bomber_and_turns_it_on_its_friends() {
    let mut scene = field();
    let (bomber, friend) = (idle(&mut scene, Model::Bomber, 8), idle(&mut scene, Model::Heavy, 10));
    scene.move_tank(bomber, crate::geom::vec2(8.2, 7.5));
    scene.wait_for(is!(FuseLit), 0.1);
    keep_coated(&mut scene, bomber, 2);
    scene.strike(bomber, 1e3);
    scene.step();
    scene.step();
    assert!(scene.count(is!(Blast)) == 1 && !is_hurt(&scene) && scene.damage_to(friend) > 15.0);
}

#[test]
fn a_diver_travels_under_its_paint_and_surfaces_before_it_fires() {
    let mut scene = field();
    let diver = scene.enemy(Model::Diver, 20, 7);
    scene.run(2.0);
    assert!(scene.tanks[diver].is_under_shots());
    scene.wait_for(is!(Warned), 6.0);
    scene.run(0.5);
    assert!(!scene.tanks[diver].is_under_shots() && scene.count(is!(Fired)) == 0);
    scene.wait_for(is!(Fired), 0.3);
}

#[test]
fn shells_pass_over_a_diver_until_paint_beaches_it() {
    let mut scene = field();
    let diver = idle(&mut scene, Model::Diver, 11);
    scene.paint_ground(Side::Theirs, scene.position(diver), 2.0);
    for (weapon, is_hurt) in
        [(Weapon::CANNON, false), (Weapon::PAINT, false), (Weapon::CANNON, true)]
    {
        scene.fire(scene.player(), weapon, EAST * 5.0);
        scene.run(0.7);
        assert_eq!(scene.damage_to(diver) > 0.0, is_hurt);
    }
}

#[test]
fn a_mirror_sends_a_shell_back_unless_it_is_coated_or_has_just_fired() {
    type Answer = fn(&mut Scene, TankId);
    let answers: [Answer; 3] =
        [|_, _| (), Scene::coat, |scene, id| scene.fire(id, Weapon::CANNON, EAST)];
    let results = answers.map(|answer| {
        let mut scene = field();
        let mirror = idle(&mut scene, Model::Mirror, 10);
        answer(&mut scene, mirror);
        scene.fire(scene.player(), Weapon::CANNON, EAST);
        scene.run(0.4);
        let is_coming_back =
            scene.shots.values().any(|shot| shot.payload.means == Means::Reflection);
        scene.run(0.6);
        (is_coming_back && is_hurt(&scene), scene.damage_to(mirror) > 0.0)
    });
    assert_eq!(results, [(true, false), (false, true), (false, true)]);
}

#[test]
fn a_sprinkler_spins_up_and_paints_all_round_unless_it_is_coated() {
    let painted = |scene: &Scene, dx: i32, dy: i32| {
        let quarter = Cell::new(17 + 3 * dx, 7 + 3 * dy).around(2);
        quarter.filter(|&cell| scene.paint.owner_of(cell) == Some(Side::Theirs)).count()
    };
    let mut scene = field();
    let sprinkler = idle(&mut scene, Model::Sprinkler, 17);
    keep_coated(&mut scene, sprinkler, 6);
    assert_eq!(scene.count(is!(Fired)), 0);
    scene.wait_for(is!(Warned), 6.0);
    scene.run(1.0);
    assert_eq!(scene.count(is!(Fired)), 0);
    scene.run(3.0);
    assert!(
        [(1, 1), (1, -1), (-1, 1), (-1, -1)].iter().all(|&(dx, dy)| painted(&scene, dx, dy) > 3)
    );
}

#[test]
fn a_splitter_falls_into_two_chips_that_fight_on_unless_it_is_coated() {
    for is_coated in [false, true] {
        let mut scene = field();
        let splitter = idle(&mut scene, Model::Splitter, 12);
        is_coated.then(|| scene.coat(splitter));
        scene.strike(splitter, 1e3);
        assert_eq!(count(&scene, Model::Chip), if is_coated { 0 } else { 2 });
        scene.run(6.0);
        assert_eq!(is_hurt(&scene), !is_coated);
    }
}
