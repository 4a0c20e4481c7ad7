//! Triggers, reloads and warnings, and what leaves the barrel.

use rand::RngExt;

use super::damage::Hit;
use super::shots::{Bomb, Launch, Warhead};
use super::{Battle, Blow, Command, Crew, EventKind, Ink, Side, TankId};
use crate::catalog::{Delivery, Kind, Loadout, TICK, Weapon, rules, ticks};
use crate::geom::{Rect, Vec2};
use crate::level::Tile;

/// Half the width of a laser beam.
const BEAM_REACH: f32 = 0.08;
/// Paint and bombs land at least this far from the tank, however near it aims.
const SHORTEST_THROW: f32 = 1.1;

impl Battle {
    pub(super) fn use_weapons(&mut self, id: TankId, command: Command) {
        match self.tanks[id].crew.clone() {
            Crew::Player { loadout, .. } => self.use_player_weapons(id, loadout, command),
            Crew::Enemy(kind) => self.use_enemy_weapon(id, &kind, command),
        }
    }

    fn use_player_weapons(&mut self, id: TankId, loadout: Loadout, command: Command) {
        let reload = |weapon: Weapon| ticks(weapon.spec().reload / loadout.fire_rate());
        let chosen = command.weapon.and_then(|slot| Weapon::SLOTS.get(usize::from(slot)));
        let tank = &mut self.tanks[id];
        let position = tank.position();
        if let Some(&weapon) =
            chosen.filter(|&&weapon| weapon != tank.weapon && loadout.has(weapon))
        {
            tank.weapon = weapon;
            self.emit(position, EventKind::Switched);
        }
        self.use_paint_gun(id, loadout, command);

        let tank = &mut self.tanks[id];
        if command.mine && tank.timers.mine == 0 && loadout.has(Weapon::Mines) {
            tank.timers.mine = reload(Weapon::Mines);
            self.fire(id, Weapon::Mines, command.aim);
        }
        let tank = &mut self.tanks[id];
        if command.fire && tank.timers.gun == 0 {
            let weapon = tank.weapon;
            tank.timers.gun = reload(weapon);
            self.fire(id, weapon, command.aim);
        }
    }

    fn use_paint_gun(&mut self, id: TankId, loadout: Loadout, command: Command) {
        let tank = &mut self.tanks[id];
        let position = tank.position();
        let on_own_paint = self.paint.owner_at(position) == Some(Side::Ours);
        let refill = if on_own_paint { rules::OWN_PAINT_REFILL } else { rules::PAINT_REFILL };
        tank.paint = (tank.paint + refill * TICK).min(loadout.paint_capacity());
        if !command.paint || tank.timers.paint_gun > 0 {
            return;
        }
        tank.timers.paint_gun = ticks(Weapon::Paint.spec().reload);
        if tank.paint >= 1.0 {
            tank.paint -= 1.0;
            self.fire(id, Weapon::Paint, command.aim);
        } else {
            self.emit(position, EventKind::OutOfPaint);
        }
    }

    /// An enemy must hold its trigger through a warning, and may think better of it.
    fn use_enemy_weapon(&mut self, id: TankId, kind: &Kind, command: Command) {
        let tank = &mut self.tanks[id];
        let (weapon, position) = (tank.weapon, tank.position());
        if !command.fire || tank.timers.gun > 0 || weapon.spec().shots == 0 {
            tank.trigger_held = 0;
            return;
        }
        tank.trigger_held += 1;
        if tank.trigger_held == 1 {
            return self.emit(position, EventKind::Warned { weapon });
        }
        if tank.trigger_held < ticks(weapon.spec().warning) {
            return;
        }
        let phase = kind.model.phases()[tank.phase];
        // Uneven reloads keep a crowd from firing as one.
        let rest = kind.reload * self.setup.difficulty.reload() / phase.fury
            * self.rng.random_range(0.85..1.15);
        tank.timers.gun = ticks(rest).saturating_sub(tank.trigger_held);
        tank.trigger_held = 0;
        tank.attacks += 1;
        let turn = tank.attacks % (phase.extra_weapons.len() + 1);
        tank.weapon = turn.checked_sub(1).map_or(kind.weapon, |extra| phase.extra_weapons[extra]);
        self.fire(id, weapon, command.aim);
    }

    fn fire(&mut self, id: TankId, weapon: Weapon, aim: Vec2) {
        let spec = weapon.spec();
        let tank = &mut self.tanks[id];
        tank.timers.given_away = rules::SHOT_GIVES_AWAY;
        let (side, centre, barrel, length) =
            (tank.side(), tank.position(), tank.barrel(), tank.barrel_length());
        let damage = spec.damage * tank.kind().map_or(1.0, |kind| kind.damage);
        let pace = if side == Side::Ours { 1.0 } else { self.setup.difficulty.shell_speed() };
        let throw = if aim == Vec2::ZERO {
            spec.range
        } else {
            aim.length().max(SHORTEST_THROW).min(spec.range)
        };
        self.emit(
            centre + barrel * length,
            EventKind::Fired { tank: id, side, weapon, direction: barrel },
        );

        for (sideways, direction) in volley(weapon, barrel) {
            let from = centre + sideways;
            let launch = Launch {
                owner: id,
                side,
                weapon,
                from,
                velocity: direction * spec.speed * pace,
                barrel: length,
            };
            match spec.delivery {
                Delivery::Shell | Delivery::Pellet | Delivery::Rocket => {
                    self.launch(launch, Warhead::Damage(damage), spec.range);
                }
                Delivery::Paint => {
                    let velocity = launch.velocity.rotated(self.rng.random_range(-0.07..0.07));
                    let ink = Ink::random(side, &mut self.rng);
                    let range = throw * self.rng.random_range(0.92..1.08);
                    self.launch(Launch { velocity, ..launch }, Warhead::Paint(ink), range);
                }
                Delivery::Beam => self.beam(id, side, from, direction, spec.range, damage),
                Delivery::Lob => {
                    let to = Rect::at(Vec2::ZERO, self.terrain.size())
                        .grown(-0.1)
                        .nearest(centre + direction * throw);
                    self.bombs.push(Bomb { from, to, age: 0, side, damage, radius: spec.burst });
                }
                Delivery::Mine => self.lay_mine(id, side, centre, damage),
                Delivery::Nothing => {}
            }
        }
    }

    /// A laser: at once, through everything as far as the first steel.
    fn beam(
        &mut self,
        owner: TankId,
        side: Side,
        from: Vec2,
        direction: Vec2,
        range: f32,
        damage: f32,
    ) {
        let mut to = self.beam_end(from, direction, range);
        let mut struck: Vec<_> = self
            .tanks_along(from, to, BEAM_REACH)
            .filter(|&(id, tank)| id != owner && (side == Side::Theirs || tank.side() != side))
            .map(|(id, tank)| (id, tank.position().nearest_on(from, to)))
            .collect();
        struck.sort_by(|a, b| a.1.distance(from).total_cmp(&b.1.distance(from)));
        let cut = |at: Vec2| Blow { at, direction, slices: true };
        for (id, at) in struck {
            if !self.take_hit(id, Hit { damage, by: Some(side), blow: cut(at) }) {
                to = at - direction * rules::TANK_RADIUS;
                break;
            }
        }
        while let Some(hit) = self.terrain.sweep(from, to - from, 0.01, Tile::is_breakable) {
            self.break_tile(hit.cell, cut(hit.at));
        }
        for thing in self.physics.within(Rect::bounding([from, to])) {
            let Some(position) = self.position_of_trap(thing) else { continue };
            if position.distance_to_segment(from, to) < rules::PROP_RADIUS {
                self.set_off(thing, side, cut(position.nearest_on(from, to)), 0);
            }
        }
        let muzzle = self.tanks.get(owner).map_or(0.0, |tank| tank.barrel_length());
        self.emit(from + direction * muzzle.min(from.distance(to)), EventKind::Beam { to, side });
    }

    pub fn beam_end(&self, from: Vec2, direction: Vec2, range: f32) -> Vec2 {
        let travel = direction * range;
        self.terrain.sweep(from, travel, 0.01, Tile::is_hard).map_or(from + travel, |hit| hit.at)
    }
}

/// For each shot of a volley, how far to the side of the barrel it starts and which way it goes.
pub(crate) fn volley(weapon: Weapon, barrel: Vec2) -> impl Iterator<Item = (Vec2, Vec2)> {
    let spec = weapon.spec();
    (0..spec.shots).map(move |index| {
        let place = f32::from(index) - f32::from(spec.shots - 1) / 2.0;
        (barrel.perp() * spec.barrel_gap * place, barrel.rotated(spec.fan * place))
    })
}
