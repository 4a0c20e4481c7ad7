//! Levels that are valid, but at the ends of what is allowed.

use super::masher::Masher;
use super::soundness::assert_sound;
use crate::catalog::{Model, Weapon, ticks};
use crate::sim::tests::level;
use crate::sim::{Battle, Setup, World};

fn mash(map: &str, parts: &str, seconds: f32) -> Battle {
    println!("{} bytes of map, and {parts}", map.len());
    let setup = Setup { players: 2, invincible: true, ..Setup::standard(1) };
    let mut world = World::with_setup(&level(map, parts), &setup);
    let mut mashers = [1, 2].map(Masher::new);
    for _ in 0..ticks(seconds) {
        world.step(&mashers.each_mut().map(Masher::command));
        assert_sound(world.battle());
    }
    world.battle().clone()
}

/// A square of one tile, with the start in its middle and a spawn point and the exit nearby.
fn square(side: usize, tile: char) -> String {
    let mut rows = vec![vec![tile; side]; side];
    rows[side / 2][side / 2..][..7].copy_from_slice(&['P', '.', '.', '.', '0', '.', 'X']);
    rows.into_iter().flat_map(|row| row.into_iter().chain(['\n'])).collect()
}

#[test]
fn the_smallest_maps_play() {
    for map in ["PX", "P X"] {
        assert!(mash(map, "", 5.0).outcome().is_some());
    }
    assert!(mash("P0X", "interval 0 10000 * tank{rammer 0}", 60.0).kills() > 0);
    assert!(mash("P.. .0. ..X", "tank{roller 0}", 30.0).waves().begun() == 1);
}

#[test]
fn the_largest_map_plays_when_it_is_all_bricks() {
    let battle = mash(&square(256, '%'), "tank{scout 0} tank{mortar 0}", 10.0);
    assert!(
        battle.terrain().tiles().values().iter().filter(|tile| tile.is_drivable()).count() > 20
    );
}

fn props_chain(side: usize, seconds: f32) {
    for prop in ['b', 'k', 'c', '$'] {
        let battle = mash(&square(side, prop), "tank{grunt 0}", seconds);
        assert!(battle.props().len() < side * side - 7 && (prop != '$' || battle.coins() > 0));
    }
}

#[test]
fn a_map_full_of_props_plays() {
    props_chain(32, 5.0);
}

#[test]
#[ignore = "takes a minute"]
fn soak_the_largest_map_full_of_props_plays() {
    props_chain(256, 5.0);
}

fn horde(side: usize, seconds: f32) -> Battle {
    mash(&square(side, '0'), "interval 0 10000 * tank{grunt 0}", seconds)
}

#[test]
fn the_largest_wave_fills_a_small_map() {
    assert!(horde(16, 8.0).waves().waiting() < 9_900);
}

#[test]
#[ignore = "takes several seconds"]
fn soak_the_largest_wave_pours_into_the_largest_map() {
    assert!(horde(256, 20.0).waves().waiting() < 9_000);
}

#[test]
fn kinds_at_the_ends_of_their_ranges_play() {
    let least = "health 1 speed 0 turret 10 reload 30 damage 0 range 1 coins 0";
    let most = "health 10000 speed 8 turret 1080 reload 0.1 damage 10 range 30 coins 100";
    let map = "P....%%..~~... .c.b.%%..~~.0. ..==.......... ..==.k#?.g.... X.....##.g..c.";
    for (index, model) in Model::ALL.into_iter().enumerate() {
        let (base, weapon) = (model.id(), Weapon::ALL[index % Weapon::ALL.len()].id);
        let parts = format!(
            "interval 0 kind least : {base} {{ {least} }} kind most : {base} {{ {most} weapon {weapon} }}
             2 * tank{{most 0}} tank{{least 0}}"
        );
        assert!(mash(map, &parts, 15.0).waves().waiting() < 3);
    }
}

#[test]
fn a_crush_of_the_fastest_tanks_pushes_nothing_into_a_wall() {
    let map =
        "P..c..#...~... .k....#.1.~.c. ...0.......... ......~....... .#....~..0.#.. X.cc..#..c.#..";
    for boss in ["roller", "furnace"] {
        let parts = format!(
            "interval 0 kind big : {boss} {{ health 10000 speed 8 damage 0 reload 0.1 range 1 }}
             kind small : rammer {{ health 10000 speed 8 damage 0 reload 0.1 }}
             kind filler : grunt {{ health 10000 speed 8 damage 0 range 1 weapon rockets }}
             2 * tank{{big 0}} 8 * tank{{small 1}} 12 * tank{{filler 1}}"
        );
        assert!(mash(map, &parts, 90.0).tanks().len() > 15);
    }
}
