//! The order and the pace at which tanks enter.

use super::{Scene, driving};
use crate::catalog::{Model, Ticks};
use crate::geom::{Cell, vec2};
use crate::sim::tests::is;
use crate::sim::{EventKind, map};

const YARD: &str = "P..0.1.2 X....... ...3.3.3";

/// The tick, kind and tile of each enemy that enters in this time.
fn entries(scene: &mut Scene, ticks: Ticks) -> Vec<(Ticks, Model, Cell)> {
    let mut entries = Vec::new();
    for _ in 0..ticks {
        scene.step();
        entries.extend(scene.events().iter().filter_map(|event| match event.kind {
            EventKind::Entered { tank, .. } => {
                Some((scene.tick, scene.tanks[tank].kind.model?, Cell::containing(event.at)))
            }
            _ => None,
        }));
    }
    entries
}

#[test]
fn tanks_enter_in_order_one_each_interval_a_second_after_their_warning() {
    for (interval, gap) in [("", 60), ("interval 2.5", 150), ("interval 0.1", 6), ("interval 0", 0)]
    {
        let mut scene =
            Scene::with(YARD, &format!("{interval} tank{{2 2}} tank{{0 0}} tank{{1 1}}"));
        scene.step();
        assert_eq!(scene.count(is!(SpawnWarned)), if gap == 0 { 3 } else { 1 });
        let expected = [
            (60, Model::Heavy, Cell::new(7, 0)),
            (60 + gap, Model::Grunt, Cell::new(3, 0)),
            (60 + 2 * gap, Model::Scout, Cell::new(5, 0)),
        ];
        assert_eq!(entries(&mut scene, 400), expected, "{interval}");
    }
}

#[test]
fn at_interval_zero_a_tank_enters_as_soon_as_there_is_room() {
    let mut scene = Scene::with(YARD, "interval 0 2 * tank{scout 0}");
    scene.wait_for(is!(Entered), 1.1);
    let first = scene.first_enemy();
    scene.order(first, driving(vec2(0.0, 1.0)));
    scene.wait_for(is!(Entered), 0.4);
    assert!((0.8..0.9).contains(&(scene.position(first).y - 0.5)));
}

#[test]
fn a_digit_on_several_tiles_sends_each_tank_to_a_free_one() {
    let mut scene = Scene::with(YARD, "interval 0 2 * tank{0 3}");
    let player = scene.player();
    scene.move_tank(player, vec2(5.5, 2.5));
    let mut columns = Vec::from_iter(entries(&mut scene, 61).iter().map(|entry| entry.2.x));
    columns.sort_unstable();
    assert_eq!(columns, [3, 7]);
}

#[test]
fn a_tank_whose_tile_is_taken_during_the_warning_enters_at_another_of_its_digit() {
    // It trades with a later tank if there is one, and gives a new warning if there is not.
    for (count, tick) in [(2, 60), (1, 240)] {
        let mut scene = Scene::with(YARD, &format!("interval 0 {count} * tank{{0 3}}"));
        scene.step();
        let (player, taken) = (scene.player(), scene.waves.arrivals().next().unwrap().cell);
        scene.move_tank(player, taken.centre());
        let (entered, _, cell) = entries(&mut scene, 300)[0];
        assert!(entered == tick && cell != taken && scene.waves.spawns()[3].contains(&cell));
    }
}

#[test]
fn the_next_wave_waits_for_the_whole_of_this_one() {
    let mut scene = Scene::with(YARD, "interval 3 tank{0 0} tank{0 1} | tank{0 2}");
    for waves_begun in [1, 2] {
        scene.wait_for(is!(Entered), 4.0);
        scene.run(0.5);
        assert_eq!(scene.count(is!(WaveStarted)), 1);
        scene.destroy_enemies();
        scene.step();
        assert_eq!(scene.count(is!(WaveStarted)), waves_begun);
    }
}

#[test]
fn a_tank_enters_as_the_kind_that_its_level_made() {
    let mut scene = Scene::with(YARD, "kind brute : grunt { health 300 speed 1.5 } tank{brute 0}");
    scene.wait_for(is!(Entered), 1.1);
    let (_, brute) = scene.enemies().next().unwrap();
    assert_eq!((brute.health, brute.top_speed()), (300.0, 1.5));
}

#[test]
fn a_newcomer_crushes_the_prop_on_its_tile_and_none_beside_it() {
    let mut scene = Scene::with("P...bbb ....b0b X...bbb", "tank{0 0}");
    map::place_item(&mut scene, crate::level::Item::Crate, vec2(5.5, 1.5));
    scene.run(2.0);
    assert_eq!((scene.count(is!(PropBroken)), scene.count(is!(Blast))), (1, 0));
}
