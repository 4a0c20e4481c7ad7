use crate::catalog::{Kind, Model, rules};
use crate::geom::{Vec2, vec2};
use crate::sim::tests::is;
use crate::sim::tests::{EAST, Scene, WEST, driving};
use crate::sim::{Command, Side};

/// Forty tiles of each, so that they cross the blocks in which walls are merged.
fn walls() -> [String; 5] {
    ["####", "#~#~", "#%?g", "~~~%", "##~~"].map(|tiles| tiles.repeat(10))
}

#[test]
fn a_tank_slides_along_any_wall_without_catching_on_a_seam() {
    let floor = ".".repeat(38);
    for wall in walls() {
        // The row behind is ragged, which splits even plain steel into many rectangles.
        let ragged = "#.".repeat(20);
        let map = format!("{ragged} {wall} P{floor}X {wall} {ragged}");
        for lean in [0.1, 0.7, 1.2, -0.1, -0.7, -1.2] {
            let mut scene = Scene::new(&map);
            let (player, drive) = (scene.player(), Vec2::from_angle(lean));
            scene.order(player, driving(drive));
            scene.run(1.0);
            while scene.position(player).x < 38.0 {
                let before = scene.position(player);
                scene.step();
                let pace = (scene.position(player) - before) * 60.0 / rules::PLAYER_SPEED;
                assert!(pace.x > 0.9 * drive.x, "{wall} at {before:?}, lean {lean}: {pace:?}");
                assert!(pace.y.abs() < 0.05, "{wall} bumps at {before:?}: {pace:?}");
            }
        }
    }
}

#[test]
fn a_crate_slides_along_any_wall_without_catching_on_a_seam() {
    for wall in walls() {
        let mut scene = Scene::new(&format!("P{0}X c{0}. {wall}", ".".repeat(38)));
        let id = scene.props.keys().next().unwrap();
        for _ in 0..600 {
            let body = scene.props[id].body;
            scene.physics.set_velocity(body, vec2(4.5, 0.3));
            scene.physics.set_spin(body, 0.0);
            scene.step();
        }
        assert!(scene.props[id].position.x > 38.0, "{wall}: {:?}", scene.props[id].position);
    }
}

#[test]
fn a_tank_takes_a_winding_gap_of_one_tile_on_diagonal_keys() {
    let mut scene = Scene::new("P.### #.~~~ #...# ~~%.# ###.X");
    scene.order(scene.player(), driving(vec2(1.0, 1.0).unit()));
    scene.wait_for(is!(Won), 4.0);
}

#[test]
fn a_tank_that_is_off_centre_is_funnelled_into_a_gap() {
    for off in [-0.3, -0.15, 0.15, 0.3] {
        let mut scene = Scene::new("..##. P...X ..##.");
        let player = scene.player();
        scene.move_tank(player, vec2(0.5, 1.5 + off));
        scene.order(player, driving(EAST));
        scene.wait_for(is!(Won), 2.0);
    }
}

#[test]
fn a_tank_turns_round_in_a_gap_of_one_tile() {
    let mut scene = Scene::new("####### P.....X #######");
    let enemy = scene.dummy(4, 1);
    for heading in [EAST, WEST] {
        scene.order(enemy, driving(heading));
        scene.run(0.6);
        assert!(Vec2::from_angle(scene.tanks[enemy].pose.hull).dot(heading) > 0.99);
        assert!(scene.tanks[enemy].velocity.dot(heading) > 1.2);
    }
}

#[test]
fn tanks_block_each_other_and_part_at_once() {
    let mut scene = Scene::new("..........X ....P...... ...........");
    let player = scene.player();
    let enemy = scene.enemy_of(Kind { speed: rules::PLAYER_SPEED, ..Model::Grunt.kind() }, 6, 1);
    let gap = |scene: &Scene| scene.position(enemy).x - scene.position(player).x;
    scene.order(player, driving(EAST));
    scene.order(enemy, driving(WEST));
    scene.run(2.0);
    assert!((gap(&scene) - 2.0 * rules::TANK_RADIUS).abs() < 0.02);

    scene.order(player, driving(WEST));
    scene.order(enemy, Command::default());
    scene.run(0.5);
    assert!(gap(&scene) > 2.2, "{}", gap(&scene));
}

#[test]
fn tanks_that_meet_a_little_off_centre_slip_past() {
    let mut scene = Scene::new("..........X ....P...... ...........");
    let (player, enemy) = (scene.player(), scene.enemy(Model::Scout, 6, 1));
    scene.move_tank(enemy, vec2(6.5, 1.6));
    scene.order(player, driving(EAST));
    scene.order(enemy, driving(WEST));
    scene.run_until(1.5, |scene| scene.position(player).x > scene.position(enemy).x + 1.0);
}

#[test]
fn a_boss_cannot_squeeze_a_tank_into_a_wall() {
    for wall in ["#", "~"] {
        let map = "X.......|. ........|. .......P|. ........|. ........|.";
        let mut scene = Scene::new(&map.replace('|', wall));
        let player = scene.player();
        let boss = scene.enemy_of(Kind { speed: 8.0, damage: 0.0, ..Model::Furnace.kind() }, 1, 2);
        scene.paint_ground(Side::Theirs, vec2(4.0, 2.5), 6.0);
        scene.order(boss, driving(EAST));
        for _ in 0..120 {
            scene.step();
            let depth = scene.position(player).x + rules::TANK_RADIUS - 8.0;
            assert!(depth < 0.1, "{depth} into {wall}");
        }
    }
}
