//! The enemy's own brains, in small scenes, against a player who follows standing orders.

mod bosses;
mod paint_tricks;
mod tricks;
mod ways;

use crate::catalog::Weapon;
use crate::sim::tests::Scene;
use crate::sim::{EventKind, Setup, Side, TankId};

/// An invincible player, and enemies that think.
fn scene(map: &str) -> Scene {
    let mut scene = Scene::set_up(map, "", &Setup { invincible: true, ..Setup::standard(1) });
    scene.brains = true;
    scene
}

/// Bare floor, 25 tiles by 15, with the player at column 6, row 7.
fn field() -> Scene {
    let mut rows = vec![".".repeat(25); 15];
    rows[7].replace_range(6..7, "P");
    rows[0].replace_range(0..1, "X");
    scene(&rows.join(" "))
}

fn gap(scene: &Scene, id: TankId) -> f32 {
    scene.position(id).distance(scene.position(scene.player()))
}

fn is_hurt(scene: &Scene) -> bool {
    scene.players[0].damage_taken > 0.0
}

fn weapons_fired(scene: &Scene) -> Vec<Weapon> {
    let fired = scene.log.iter().filter_map(|event| match event.kind {
        EventKind::Fired { side: Side::Theirs, weapon, .. } => Some(weapon),
        _ => None,
    });
    fired.collect()
}
