//! When a weapon fires. A player's fires at once and costs paint, and a brain's after a warning.

use rand::RngExt;

use super::{fire, specials};
use crate::catalog::{Arsenal, Difficulty, TICK, Ticks, Weapon, rules, ticks};
use crate::sim::{Battle, Command, Controller, EventKind, Side, Tank, TankId};

const CLICK_PERIOD: Ticks = ticks(0.3);

pub(in crate::sim) fn pull(battle: &mut Battle, id: TankId, command: Command) {
    match battle.tanks[id].controller {
        Controller::Seat(_) => pull_for_player(battle, id, command),
        Controller::Brain => pull_for_brain(battle, id, command),
    }
}

fn pull_for_player(battle: &mut Battle, id: TankId, command: Command) {
    let tank = &mut battle.tanks[id];
    let (loadout, position) = (tank.kind.loadout, tank.position());
    let Arsenal { paint: paint_gun, mines, .. } = tank.kind.arsenal;
    let chosen = command.weapon.and_then(|slot| tank.kind.weapon_in(slot));
    if let Some(weapon) = chosen.filter(|&weapon| weapon != tank.weapon) {
        tank.weapon = weapon;
        battle.emit(position, EventKind::Switched);
    }
    refill(battle, id);
    // A special is paint, so a level that takes the paint gun away takes that too.
    if paint_gun.is_some() {
        specials::run(battle, id, command);
    }

    let reload = |weapon: Weapon| ticks(weapon.reload / loadout.fire_rate());
    let Tank { weapon, timers, .. } = battle.tanks[id];
    if command.fire && timers.gun == 0 && weapon.count > 0 && pay(battle, id, weapon) {
        battle.tanks[id].timers.gun = reload(weapon);
        fire(battle, id, weapon, command.aim);
    }
    if let Some(mine) = mines.filter(|&it| command.mine && timers.mine == 0 && pay(battle, id, it))
    {
        battle.tanks[id].timers.mine = reload(mine);
        fire(battle, id, mine, command.aim);
    }
    if let Some(gun) =
        paint_gun.filter(|&it| command.paint && timers.paint_gun == 0 && pay(battle, id, it))
    {
        let timers = &mut battle.tanks[id].timers;
        (timers.paint_gun, timers.pump) = (ticks(gun.reload), rules::PUMP_PAUSE);
        fire(battle, id, gun, command.aim);
    }
}

fn refill(battle: &mut Battle, id: TankId) {
    let pace = battle.rush_pace();
    let tank = &mut battle.tanks[id];
    let rate = match battle.paint.owner_at(tank.position()) == Some(tank.side) {
        _ if tank.timers.pump > 0 => 0.0,
        true => rules::OWN_PAINT_REFILL,
        false => rules::PAINT_REFILL,
    };
    tank.paint = (tank.paint + rate * pace * TICK).min(tank.kind.loadout.paint_capacity());
}

/// Takes a volley's paint from the tank. False, with a click, if there is too little.
fn pay(battle: &mut Battle, id: TankId, weapon: Weapon) -> bool {
    let tank = &mut battle.tanks[id];
    let can_pay = tank.paint >= weapon.cost;
    if can_pay {
        tank.paint -= weapon.cost;
    } else if tank.timers.click == 0 {
        tank.timers.click = CLICK_PERIOD;
        let position = tank.position();
        battle.emit(position, EventKind::OutOfPaint { tank: id });
    }
    can_pay
}

/// A brain must hold its trigger through a warning, and may think better of it.
fn pull_for_brain(battle: &mut Battle, id: TankId, command: Command) {
    let tank = &mut battle.tanks[id];
    if tank.weapon.count == 0 {
        tank.weapon = tank.kind.sidearm;
    }
    let (weapon, position) = (tank.weapon, tank.position());
    if !command.fire || tank.timers.gun > 0 || weapon.count == 0 {
        tank.trigger_held = 0;
        return;
    }
    tank.trigger_held += 1;
    if tank.trigger_held == 1 {
        return battle.emit(position, EventKind::Warned { weapon });
    }
    if tank.trigger_held < ticks(weapon.warning) {
        return;
    }
    let phase = tank.current_phase();
    // Uneven reloads keep a crowd from firing as one.
    let rest = seconds_between_attacks(tank, battle.setup.difficulty) / phase.fury
        * battle.rng.random_range(0.85..1.15);
    tank.timers.gun = ticks(rest).saturating_sub(tank.trigger_held);
    tank.trigger_held = 0;
    tank.attacks += 1;
    let next = tank.repertoire().nth(tank.attacks % tank.repertoire().count().max(1));
    tank.weapon = next.unwrap_or(tank.kind.weapon);
    fire(battle, id, weapon, command.aim);
}

pub(in crate::sim) fn seconds_between_attacks(tank: &Tank, difficulty: Difficulty) -> f32 {
    tank.kind.reload * if tank.side == Side::Theirs { difficulty.reload() } else { 1.0 }
}
