use super::{field, is_hurt, scene, weapons_fired};
use crate::catalog::{Model, Weapon};
use crate::sim::Side;
use crate::sim::tests::Scene;
use crate::sim::tests::is;

/// A fight of half a minute with a boss in its last phase.
fn last_stand(model: Model) -> Scene {
    let mut scene = field();
    let boss = scene.enemy(model, 20, 7);
    while scene.tanks[boss].phase < 2 {
        scene.strike(boss, 200.0);
    }
    scene.run(30.0);
    assert!(is_hurt(&scene));
    scene
}

fn has_fired(scene: &Scene, weapons: &[Weapon]) -> bool {
    weapons.iter().all(|weapon| weapons_fired(scene).contains(weapon))
}

#[test]
fn the_roller_takes_turns_to_charge_and_to_shoot_and_paves_its_way() {
    let scene = last_stand(Model::Roller);
    assert!(scene.count(is!(Charged)) >= 2);
    assert!(has_fired(&scene, &[Weapon::TWIN, Weapon::SPREAD, Weapon::NOVA]));
    assert!(scene.paint.spots().values().contains(&Some(Side::Theirs)));
}

#[test]
fn the_prism_fires_one_beam_three_beams_and_a_ring() {
    assert!(has_fired(&last_stand(Model::Prism), &[Weapon::LASER, Weapon::TRIDENT, Weapon::NOVA]));
}

#[test]
fn the_furnace_goes_through_all_its_weapons() {
    let weapons = [Weapon::ROCKETS, Weapon::BARRAGE, Weapon::NOVA, Weapon::SPREAD];
    assert!(has_fired(&last_stand(Model::Furnace), &weapons));
}

#[test]
fn a_boss_crushes_bricks_to_get_at_the_player() {
    let mut scene = scene(".......%......... P......%......... X......%.........");
    let boss = scene.enemy(Model::Furnace, 15, 1);
    scene.run_until(15.0, is_hurt);
    assert!(scene.count(is!(TileBroken)) > 0 && scene.damage_to(boss) == 0.0);
}
