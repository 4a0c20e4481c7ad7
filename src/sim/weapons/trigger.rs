//! When a weapon fires. A player's fires at once, and a brain's after a warning.

use rand::RngExt;

use super::fire;
use crate::catalog::{Difficulty, TICK, Weapon, rules, ticks};
use crate::sim::{Battle, Command, Controller, EventKind, Side, Tank, TankId};

pub(in crate::sim) fn pull(battle: &mut Battle, id: TankId, command: Command) {
    match battle.tanks[id].controller {
        Controller::Seat(_) => pull_for_player(battle, id, command),
        Controller::Brain => pull_for_brain(battle, id, command),
    }
}

fn pull_for_player(battle: &mut Battle, id: TankId, command: Command) {
    let tank = &mut battle.tanks[id];
    let (loadout, position) = (tank.kind.loadout, tank.position());
    let reload = |weapon: Weapon| ticks(weapon.reload / loadout.fire_rate());
    let chosen = command.weapon.and_then(|slot| tank.kind.weapon_in(slot));
    if let Some(weapon) = chosen.filter(|&weapon| weapon != tank.weapon) {
        tank.weapon = weapon;
        battle.emit(position, EventKind::Switched);
    }
    use_paint_gun(battle, id, command);

    let tank = &mut battle.tanks[id];
    if command.mine && tank.timers.mine == 0 && loadout.has(&Weapon::MINES) {
        tank.timers.mine = reload(Weapon::MINES);
        fire(battle, id, Weapon::MINES, command.aim);
    }
    let tank = &mut battle.tanks[id];
    let weapon = tank.weapon;
    if command.fire && tank.timers.gun == 0 && weapon.count > 0 {
        tank.timers.gun = reload(weapon);
        fire(battle, id, weapon, command.aim);
    }
}

fn use_paint_gun(battle: &mut Battle, id: TankId, command: Command) {
    let tank = &mut battle.tanks[id];
    let position = tank.position();
    let on_own_paint = battle.paint.owner_at(position) == Some(tank.side);
    let refill = if on_own_paint { rules::OWN_PAINT_REFILL } else { rules::PAINT_REFILL };
    tank.paint = (tank.paint + refill * TICK).min(tank.kind.loadout.paint_capacity());
    if !command.paint || tank.timers.paint_gun > 0 {
        return;
    }
    tank.timers.paint_gun = ticks(Weapon::PAINT.reload);
    if tank.paint >= 1.0 {
        tank.paint -= 1.0;
        fire(battle, id, Weapon::PAINT, command.aim);
    } else {
        battle.emit(position, EventKind::OutOfPaint);
    }
}

/// A brain must hold its trigger through a warning, and may think better of it.
fn pull_for_brain(battle: &mut Battle, id: TankId, command: Command) {
    let tank = &mut battle.tanks[id];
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
    let turn = tank.attacks % (phase.extra_weapons.len() + 1);
    tank.weapon = turn.checked_sub(1).map_or(tank.kind.weapon, |extra| phase.extra_weapons[extra]);
    fire(battle, id, weapon, command.aim);
}

pub(in crate::sim) fn seconds_between_attacks(tank: &Tank, difficulty: Difficulty) -> f32 {
    tank.kind.reload * if tank.side == Side::Theirs { difficulty.reload() } else { 1.0 }
}
