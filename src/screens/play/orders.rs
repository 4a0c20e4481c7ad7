//! The players' side of a battle: who is in it, and what their hands tell their tanks.

use std::sync::Arc;

use crate::catalog::{Kind, Weapon};
use crate::geom::{Vec2, lerp, turn_between};
use crate::input::{AimInput, Controls, Device, Input, WeaponChoice};
use crate::render::Camera;
use crate::sim::{Battle, Command, Edit, Tank};

/// How far off a barely tilted stick aims, in tiles. At full tilt it is the paint gun's range.
const NEAREST_AIM: f32 = 2.5;
/// A turret that aims itself goes for a foe this near, and otherwise paints this far ahead.
const LOCK_RANGE: f32 = 7.5;
const ROAD_AHEAD: f32 = 4.0;
/// A thumb that points within this many radians of a foe is drawn this share of the way to it.
const ASSIST_CONE: f32 = 0.25;
const ASSIST_PULL: f32 = 0.75;

pub(super) fn of_person(
    battle: &Battle,
    seat: usize,
    input: &mut Input,
    camera: &Camera,
) -> Command {
    let tank = battle.player_tank(seat);
    // Until a stick or keys take over, their aim keeps up with the barrel.
    if let Some(tank) = tank
        && (tank.entered + 1 >= battle.tick() || input.device(seat) == Device::Mouse)
    {
        input.point_turret(seat, tank.pose.turret);
    }
    let controls = input.take_controls(seat);
    tank.map(|tank| command(controls, battle, tank, |pixels| camera.to_world(pixels)))
        .unwrap_or_default()
}

/// The way to each foe that is near and in plain sight.
fn marks(battle: &Battle, tank: &Tank) -> impl Iterator<Item = Vec2> {
    let from = tank.position();
    let foes = battle.tanks_near(from, LOCK_RANGE).map(|(_, foe)| foe).filter(move |foe| {
        foe.side.is_hostile_to(tank.side)
            && !foe.is_cloaked()
            && !foe.is_shielded()
            && battle.terrain().clear_shot(from, foe.position())
    });
    foes.map(move |foe| foe.position() - from)
}

/// At the nearest foe, or else the way that the tank is driven.
fn automatic_aim(battle: &Battle, tank: &Tank, drive: Vec2) -> Vec2 {
    let nearest = marks(battle, tank).min_by(|a, b| a.length().total_cmp(&b.length()));
    nearest.unwrap_or(if drive == Vec2::ZERO { tank.barrel() } else { drive.unit() } * ROAD_AHEAD)
}

fn assisted_aim(battle: &Battle, tank: &Tank, aim: Vec2) -> Vec2 {
    let miss = |mark: &Vec2| turn_between(aim.angle(), mark.angle()).abs();
    let nearest = marks(battle, tank).min_by(|a, b| miss(a).total_cmp(&miss(b)));
    nearest.filter(|mark| miss(mark) < ASSIST_CONE).map_or(aim, |mark| aim.lerp(mark, ASSIST_PULL))
}

fn command(
    controls: Controls,
    battle: &Battle,
    tank: &Tank,
    to_world: impl Fn(Vec2) -> Vec2,
) -> Command {
    let Controls { drive, aim, fire, paint, mine, surf, special, weapon } = controls;
    let thrown = |tilt: Vec2| tilt.unit() * lerp(NEAREST_AIM, Weapon::PAINT.range, tilt.length());
    let aim = match aim {
        AimInput::Pointer(pixels) => to_world(pixels) - tank.position(),
        AimInput::Direction(tilt) => thrown(tilt),
        AimInput::Assisted(tilt) => assisted_aim(battle, tank, thrown(tilt)),
        AimInput::Automatic => automatic_aim(battle, tank, drive),
    };
    let weapon = weapon.and_then(|choice| slot(choice, tank.weapon, &tank.kind));
    Command { drive, aim, fire, paint, mine, surf, special, weapon, ..Command::default() }
}

/// Next and previous pass over the weapons that the tank lacks.
fn slot(choice: WeaponChoice, current: Weapon, kind: &Kind) -> Option<u8> {
    let count = Weapon::slots().count() as u8;
    let stride = match choice {
        WeaponChoice::Slot(slot) => return Some(slot),
        WeaponChoice::Next => 1,
        WeaponChoice::Previous => count - 1,
    };
    let from = kind.arsenal.slot_of(&current).unwrap_or(0);
    let mut others = (1..count).map(|steps| (from + steps * stride) % count);
    others.find(|&slot| kind.arsenal.gun(slot).is_some())
}

/// Brings a player who has joined into the battle, or takes out one who has left.
pub(super) fn seating(battle: &Battle, players: usize) -> Option<Edit> {
    let seated = battle.players().len();
    if seated >= players {
        return (seated > players).then_some(Edit::Leave);
    }
    let host = battle.player_tanks().next()?;
    let kind = Arc::new(Kind::player(seated, battle.setup().loadout));
    Some(Edit::Join { side: host.side, kind, near: host.position() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::Loadout;
    use crate::geom::vec2;
    use crate::level::Level;
    use crate::sim::World;
    use crate::sim::tests::Scene;

    #[test]
    fn cycling_skips_what_is_not_owned_and_wraps() {
        let loadout = Loadout::default().armed_with(&Weapon::ROCKETS);
        assert_eq!(slot(WeaponChoice::Next, Weapon::CANNON, &Kind::player(0, loadout)), Some(2));
        assert_eq!(slot(WeaponChoice::Next, Weapon::ROCKETS, &Kind::player(0, loadout)), Some(0));
        assert_eq!(
            slot(WeaponChoice::Previous, Weapon::CANNON, &Kind::player(0, Loadout::every_weapon())),
            Some(7)
        );
        assert_eq!(
            slot(WeaponChoice::Next, Weapon::CANNON, &Kind::player(0, Loadout::default())),
            None
        );
    }

    #[test]
    fn a_turret_that_aims_itself_takes_a_foe_in_sight_and_otherwise_the_road() {
        let mut scene = Scene::new("P.#.. X.... .....");
        let aim =
            |scene: &Scene| automatic_aim(scene, &scene.tanks()[scene.player()], vec2(0.5, 0.0));
        for ((x, y), expected) in [((3, 0), vec2(ROAD_AHEAD, 0.0)), ((2, 2), vec2(2.0, 2.0))] {
            scene.dummy(x, y);
            scene.step();
            assert_eq!(aim(&scene), expected);
        }
    }

    #[test]
    fn a_thumb_is_drawn_toward_a_foe_only_if_it_nearly_points_there() {
        let mut scene = Scene::new("P..... X.....");
        scene.dummy(4, 0);
        scene.step();
        let aim = |aim| assisted_aim(&scene, &scene.tanks()[scene.player()], aim);
        assert_eq!(aim(vec2(4.0, 0.5)), vec2(4.0, 0.125));
        assert_eq!(aim(vec2(4.0, 2.0)), vec2(4.0, 2.0));
    }

    #[test]
    fn the_pointer_is_aimed_at_from_where_the_tank_is() {
        let world = World::new(Level::parse("any", "level {}").level().unwrap(), 1);
        let tank = world.battle().player_tank(0).unwrap();
        let aim = AimInput::Pointer(vec2(96.0, 48.0));
        let controls = Controls {
            drive: Vec2::ZERO,
            aim,
            fire: true,
            paint: false,
            mine: false,
            surf: false,
            special: false,
            weapon: None,
        };
        let command = command(controls, world.battle(), tank, |pixels| pixels / 48.0);
        assert_eq!(tank.position() + command.aim, vec2(2.0, 1.0));
        assert!(command.fire && !command.paint);
    }
}
