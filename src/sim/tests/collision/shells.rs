use crate::catalog::{Delivery, Kind, Model, Weapon, rules};
use crate::geom::{Vec2, vec2};
use crate::sim::map::pickups;
use crate::sim::tests::is;
use crate::sim::tests::{EAST, Scene, WEST, driving};
use crate::sim::weapons::blasts::{self, Blast};
use crate::sim::weapons::{Payload, Round, shots};
use crate::sim::{Means, Setup, Side};

/// Launches a cannon shell at any velocity, from anywhere.
fn launch(scene: &mut Scene, from: Vec2, velocity: Vec2) {
    let weapon = Weapon { speed: velocity.length(), range: 400.0, ..Weapon::CANNON };
    let (owner, direction) = (scene.player(), velocity.unit());
    let by = scene.tanks[owner].attacker;
    let payload = Payload::new(scene, weapon, by, Means::Shot);
    shots::launch(scene, Round { payload, owner, from, direction, barrel: 0.0, throw: 0.0 });
}

fn direct_weapons() -> impl Iterator<Item = Weapon> {
    let is_direct = |delivery| !matches!(delivery, Delivery::Lob | Delivery::Nothing);
    Weapon::ALL.into_iter().filter(move |weapon| is_direct(weapon.delivery))
}

#[test]
fn a_shell_hurts_once_though_it_would_touch_for_many_ticks() {
    let mut scene = Scene::new("P.......X");
    let dummy = scene.dummy(4, 0);
    scene.fire(scene.player(), Weapon::CANNON, EAST);
    scene.run(2.0);
    assert_eq!((scene.count(is!(Hurt)), scene.damage_to(dummy)), (1, 12.0));
}

#[test]
fn a_shell_that_touches_two_tanks_at_once_hurts_one() {
    let mut scene = Scene::new("P.....X .......");
    scene.enemy(Model::Grunt, 4, 0);
    scene.enemy(Model::Grunt, 4, 1);
    launch(&mut scene, vec2(2.0, 1.0), EAST * 10.0);
    scene.run(2.0);
    assert_eq!(scene.count(is!(Hurt)), 1);
}

#[test]
fn a_shell_hurts_a_tank_that_is_pressed_against_the_muzzle() {
    for (shooter, column) in [(Model::Grunt, 1), (Model::Furnace, 2)] {
        let mut scene = Scene::new("......X P...... .......");
        let (player, enemy) = (scene.player(), scene.enemy(shooter, column, 1));
        scene.order(player, driving(EAST * 0.2));
        scene.run(1.0);
        scene.fire(enemy, Weapon::RIFLE, WEST);
        scene.fire(player, Weapon::CANNON, EAST);
        scene.run(0.1);
        assert!(scene.damage_to(player) > 0.0 && scene.damage_to(enemy) > 0.0, "{shooter:?}");
    }
}

#[test]
fn a_coin_that_touches_two_players_is_collected_once() {
    let mut scene = Scene::set_up("P...X", "", &Setup { players: 2, ..Setup::standard(1) });
    pickups::add(&mut scene, crate::level::Item::Coin, vec2(1.0, 0.5), Vec2::ZERO);
    scene.run(1.0);
    assert_eq!((scene.coins(), scene.count(is!(Collected))), (1, 1));
}

#[test]
fn no_shell_passes_through_a_wall_at_any_speed() {
    for wall in ['#', '?'] {
        for speed in [3.0, 10.0, 59.0, 61.0, 400.0, 1e4, 1e7] {
            let mut scene = Scene::new(&"P...#.. ....#.. X...#..".replace('#', &wall.to_string()));
            launch(&mut scene, vec2(2.5, 1.5), vec2(1.0, 0.02) * speed);
            scene.run_until(5.0, |scene| scene.shots.is_empty());
            assert_eq!(scene.count(is!(Bounced)), 1);
            assert!(scene.log.iter().all(|event| event.at.x < 4.0), "at {speed}");
        }
    }
}

#[test]
fn no_weapon_fires_through_steel_from_a_muzzle_pressed_against_it() {
    for weapon in direct_weapons() {
        for slant in [-1.0, -0.3, 0.0, 0.5] {
            let mut scene = Scene::new("X.#.. ..#.. .P#.. ..#.. ..#..");
            let (player, enemy) = (scene.player(), scene.enemy(Model::Grunt, 3, 2));
            scene.order(player, driving(EAST));
            scene.order(enemy, driving(WEST));
            scene.run(0.3);
            scene.fire(player, weapon, vec2(3.0, slant));
            scene.run(1.5);
            assert_eq!(scene.damage_to(enemy), 0.0, "{weapon:?}");
            assert!(scene.tanks[enemy].coat.is_none(), "{weapon:?}");
            assert!(scene.log.iter().all(|event| event.at.x < 3.0), "{weapon:?}");
        }
    }
}

#[test]
fn a_boss_cannot_poke_its_long_barrel_through_steel() {
    for weapon in direct_weapons() {
        let mut scene = Scene::new("....#X ....#P ....#.");
        let (player, boss) = (scene.player(), scene.enemy(Model::Prism, 2, 1));
        scene.order(boss, driving(EAST));
        scene.order(player, driving(WEST));
        scene.run(0.5);
        scene.fire(boss, weapon, EAST * 3.0);
        scene.run(1.5);
        assert_eq!(scene.damage_to(player), 0.0, "{weapon:?}");
    }
}

#[test]
fn no_weapon_fires_between_diagonal_walls() {
    for weapon in direct_weapons() {
        let mut scene = Scene::new("X.#. .P#. ##.. ....");
        let (player, enemy) = (scene.player(), scene.enemy(Model::Grunt, 2, 2));
        scene.order(player, driving(vec2(0.7, 0.7)));
        scene.order(enemy, driving(vec2(-0.7, -0.7)));
        scene.run(0.3);
        scene.fire(player, weapon, vec2(2.0, 2.0));
        scene.run(1.5);
        assert_eq!(scene.damage_to(enemy), 0.0, "{weapon:?}");
        assert!(scene.tanks[enemy].coat.is_none(), "{weapon:?}");
    }
}

#[test]
fn a_shell_into_a_corner_comes_straight_back_for_one_bounce() {
    for miss in [0.0, 0.01, -0.1, 0.2] {
        let mut scene = Scene::new("PX...# .....# .....# .....# .....# ######");
        launch(&mut scene, vec2(3.0 + miss, 3.0), vec2(7.0, 7.0));
        scene.run(0.5);
        let velocities = Vec::from_iter(scene.shots.values().map(|shot| shot.velocity));
        assert_eq!((velocities, scene.count(is!(Bounced))), (vec![vec2(-7.0, -7.0)], 1));
    }
}

#[test]
fn a_shell_onto_a_seam_bounces_as_off_one_wall() {
    // Steel and hidden walls by turns.
    let map = format!("P{0}X .{0}. {1}", ".".repeat(18), "#?".repeat(10));
    for seam in [4.0, 5.0, 16.0] {
        for off in [-rules::SHOT_RADIUS, -1e-4, 0.0, 1e-4, rules::SHOT_RADIUS] {
            let mut scene = Scene::new(&map);
            let from = vec2(seam + off - 1.0, 1.0 - rules::SHOT_RADIUS);
            launch(&mut scene, from, vec2(6.0, 6.0));
            scene.run(0.3);
            assert_eq!(scene.shots.values().next().unwrap().velocity, vec2(6.0, -6.0));
        }
    }
}

#[test]
fn shells_of_the_two_sides_shoot_each_other_down_at_any_distance() {
    for column in 5..12 {
        let mut scene = Scene::new("P...........X");
        let enemy = scene.enemy(Model::Sniper, column, 0);
        scene.fire(enemy, Weapon::RIFLE, WEST);
        scene.fire(scene.player(), Weapon::CANNON, EAST);
        scene.run(2.0);
        assert_eq!((scene.count(is!(ShotEnded)), scene.count(is!(Hurt))), (2, 0));
    }
}

#[test]
fn a_blast_hurts_through_all_but_steel() {
    for (between, hurts) in [('#', false), ('?', false), ('%', true), ('~', true), ('.', true)] {
        // From afar, from a hair's breadth, and from on top, where only a bomb can land.
        for x in [2.5, 2.995, 2.99999, 3.0, 3.5] {
            let mut scene = Scene::new(&"P..|.. ...|.. X..|..".replace('|', &between.to_string()));
            let target = scene.enemy_of(Kind { health: 999.0, ..Model::Grunt.kind() }, 4, 1);
            scene.step();
            let (at, by) = (vec2(x, 1.5), Side::Ours);
            let (by, means) = (scene.someone(by), Means::Blast);
            let blast = Blast {
                at,
                radius: 2.0,
                damage: 10.0,
                by,
                means,
                spares_friends: false,
                breaches: false,
            };
            blasts::explode(&mut scene, blast);
            assert_eq!(scene.tanks[target].health < 999.0, hurts, "{between} from {x}");
        }
    }
}
