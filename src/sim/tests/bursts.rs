//! Kills that splash, burst and chain.

use super::{Scene, is};
use crate::catalog::{Model, rules, seconds};
use crate::geom::{Cell, vec2};
use crate::sim::{EventKind, Side};

fn field() -> Scene {
    Scene::new(&format!("PX{} {}", ".".repeat(22), format!("{} ", ".".repeat(24)).repeat(8)))
}

fn chains(scene: &Scene) -> Vec<u32> {
    let lengths = scene.log.iter().filter_map(|event| match event.kind {
        EventKind::Chained { length } => Some(length),
        _ => None,
    });
    lengths.collect()
}

#[test]
fn a_clean_kill_splashes_and_a_coated_one_floods_and_coats_its_neighbours() {
    for is_coated in [false, true] {
        let mut scene = field();
        let [victim, near, far] = [10, 13, 15].map(|x| scene.dummy(x, 4));
        scene.step();
        if is_coated {
            scene.coat(victim);
        }
        scene.strike(victim, 1e3);
        scene.run(0.3);
        assert_eq!(scene.paint.owner_at(vec2(10.5, 4.5)), Some(Side::Ours));
        let is_ours = |cell: &Cell| scene.paint.owner_of(*cell) == Some(Side::Ours);
        let tiles = Cell::new(10, 4).around(4).filter(is_ours).count();
        assert!(if is_coated { tiles > 20 } else { tiles < 6 }, "{tiles} tiles");
        assert_eq!([near, far].map(|id| scene.tanks[id].coat.is_some()), [is_coated, false]);
    }
}

#[test]
fn one_burst_runs_down_a_row_of_mites_and_each_link_pays() {
    let mut scene = field();
    let mites = [8, 10, 12, 14, 16].map(|x| scene.enemy(Model::Mite, x, 4));
    scene.step();
    scene.coat(mites[0]);
    scene.strike(mites[0], 1e3);
    scene.run(1.0);
    assert_eq!((scene.kills(), chains(&scene)), (5, vec![2, 3, 4, 5]));
    assert_eq!(scene.pickups.len() as u32 + scene.coins(), 1 + 2 + 3 + 3);
}

#[test]
fn a_chain_ends_when_its_time_runs_out_and_a_clean_kill_adds_nothing() {
    let mut scene = field();
    let long = seconds(rules::CHAIN_TIME);
    for (x, is_coated, wait) in
        [(4, true, 1.0), (9, false, 1.0), (14, true, long + 0.1), (20, true, 0.1)]
    {
        let dummy = scene.dummy(x, 4);
        if is_coated {
            scene.coat(dummy);
        }
        scene.strike(dummy, 1e3);
        scene.run(wait);
    }
    assert_eq!((scene.count(is!(Burst)), chains(&scene)), (3, vec![2]));
}

#[test]
fn steel_shelters_a_tank_from_a_burst() {
    let mut scene = Scene::new("PX....#... ......#... ......#...");
    let [victim, sheltered] = [5, 7].map(|x| scene.dummy(x, 1));
    scene.step();
    scene.coat(victim);
    scene.strike(victim, 1e3);
    scene.run(0.5);
    assert!(scene.tanks[sheltered].coat.is_none() && scene.damage_to(sheltered) == 0.0);
}
