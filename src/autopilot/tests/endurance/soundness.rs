//! What must hold after every tick of every game.

use crate::catalog::rules;
use crate::geom::{Cell, Rect, Vec2};
use crate::level::Tile;
use crate::sim::Battle;

/// The share of its radius by which a hard shove may press a body into a wall.
const GIVE: f32 = 0.06;

pub(in crate::autopilot::tests) fn assert_sound(battle: &Battle) {
    let stops_a_tank = |tile: Tile| !tile.is_drivable();
    let check = |what: &str, at: Vec2, radius: f32, is_solid: fn(Tile) -> bool| {
        let core = radius * (1.0 - GIVE);
        let is_inside = |cell: Cell| {
            is_solid(battle.terrain().tile(cell)) && cell.area().nearest(at).distance(at) < core
        };
        let is_on_the_map = Rect::at(Vec2::ZERO, battle.terrain().size()).contains(at);
        assert!(
            is_on_the_map && !Cell::under(at, core).any(is_inside),
            "tick {}: a {what} is in a wall or off the map, at {at:?}",
            battle.tick()
        );
    };
    for tank in battle.tanks().values() {
        let numbers = [tank.velocity.length(), tank.pose.hull, tank.pose.turret, tank.paint];
        assert!(numbers.iter().all(|number| number.is_finite()), "{tank:?}");
        assert!(tank.health > 0.0 && tank.health_share() <= 1.0, "{tank:?}");
        check("tank", tank.position(), tank.radius(), stops_a_tank);
    }
    for shot in battle.shots().values() {
        assert!(shot.velocity.is_finite(), "{shot:?}");
        check("shot", shot.position, rules::SHOT_RADIUS, Tile::is_wall);
    }
    for prop in battle.props().values() {
        check("prop", prop.position, rules::PROP_RADIUS, stops_a_tank);
    }
    for pickup in battle.pickups().values() {
        check("pickup", pickup.position, rules::PICKUP_RADIUS, Tile::is_wall);
    }
    for mine in battle.mines().values() {
        check("mine", mine.position, rules::MINE_RADIUS, stops_a_tank);
    }
    for bomb in battle.bombs() {
        check("bomb", bomb.to, 0.0, |_| false);
    }
    assert!(battle.events().iter().all(|event| event.at.is_finite()), "{:?}", battle.events());
    assert!((0.0..=100.0).contains(&battle.paint().coverage()));
}
