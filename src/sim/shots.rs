//! Shells and paint in flight, and bombs in the air.

use super::battle::ShotId;
use super::blasts::Blast;
use super::damage::Hit;
use super::physics::Flyer;
use super::{Battle, Blow, Class, EventKind, Ink, Side, TankId, Thing, WallHit};
use crate::catalog::{TICK, Ticks, Weapon, rules};
use crate::geom::Vec2;

/// Two walls met within this distance are one corner, and cost one bounce.
const CORNER: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Warhead {
    Damage(f32),
    Paint(Ink),
}

#[derive(Clone, Debug)]
pub(crate) struct Shot {
    pub owner: TankId,
    pub side: Side,
    pub weapon: Weapon,
    pub warhead: Warhead,
    pub position: Vec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    pub range_left: f32,
    pub bounces: u8,
    /// Where it was fired, or last bounced.
    pub leg_start: Vec2,
    pub age: Ticks,
}

impl Shot {
    fn class(&self) -> Class {
        match self.warhead {
            Warhead::Damage(_) => self.side.shell_class(),
            Warhead::Paint(_) => Class::PaintShot,
        }
    }

    fn blow(&self) -> Blow {
        Blow::new(self.position, self.velocity)
    }

    pub fn bounces_left(&self) -> u8 {
        self.weapon.spec().bounces - self.bounces
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Launch {
    pub owner: TankId,
    pub side: Side,
    pub weapon: Weapon,
    /// Inside the tank, where there can be no wall.
    pub from: Vec2,
    pub velocity: Vec2,
    /// The length of the barrel.
    pub barrel: f32,
}

/// A mortar bomb. It flies over everything, so it has no body.
#[derive(Clone, Debug)]
pub(crate) struct Bomb {
    pub from: Vec2,
    pub to: Vec2,
    pub age: Ticks,
    pub side: Side,
    pub damage: f32,
    pub radius: f32,
}

impl Battle {
    pub(super) fn launch(&mut self, launch: Launch, warhead: Warhead, range: f32) {
        let Launch { owner, side, weapon, from, velocity, barrel } = launch;
        let id = self.shots.insert(Shot {
            owner,
            side,
            weapon,
            warhead,
            position: from,
            previous: from,
            velocity,
            range_left: range,
            bounces: 0,
            leg_start: from,
            age: 0,
        });
        // It flies down the barrel too, so a muzzle that pokes into a wall cannot shoot through.
        self.advance_shot(id, barrel);
    }

    pub(super) fn fly_shots(&mut self) {
        let ids: Vec<ShotId> = self.shots.keys().collect();
        for id in ids {
            let Some(shot) = self.shots.get_mut(id) else { continue };
            shot.previous = shot.position;
            shot.age += 1;
            let distance = shot.velocity.length() * TICK;
            self.advance_shot(id, distance);
        }
        self.physics.place_flyers(self.shots.iter().map(|(id, shot)| Flyer {
            thing: Thing::Shot(id),
            class: shot.class(),
            at: shot.position,
        }));
    }

    fn advance_shot(&mut self, id: ShotId, mut distance: f32) {
        while let Some(shot) = self.shots.get_mut(id) {
            let (from, step) = (shot.position, distance.min(shot.range_left));
            let travel = shot.velocity.unit() * step;
            let hit = self.terrain.sweep_shot(from, travel, shot.class());
            shot.position = hit.map_or(from + travel, |hit| hit.at);
            let Some(hit) = hit else {
                shot.range_left -= step;
                if shot.range_left <= 0.0 {
                    self.end_shot(id);
                }
                return;
            };
            let flown = from.distance(hit.at).min(step);
            shot.range_left -= flown;
            distance -= flown;
            self.meet_wall(id, hit);
        }
    }

    fn meet_wall(&mut self, id: ShotId, hit: WallHit) {
        let shot = &mut self.shots[id];
        let same_corner = shot.bounces > 0 && shot.leg_start.distance(hit.at) < CORNER;
        if hit.tile.is_hard() && (same_corner || shot.bounces_left() > 0) {
            shot.velocity = hit.reflect(shot.velocity);
            if !same_corner {
                shot.bounces += 1;
                shot.leg_start = hit.at;
                self.emit(hit.at, EventKind::Bounced { normal: hit.normal });
            }
            return;
        }
        if matches!(shot.warhead, Warhead::Damage(_)) {
            let blow = shot.blow();
            self.break_tile(hit.cell, blow);
        }
        self.end_shot(id);
    }

    pub(super) fn shot_meets_tank(&mut self, id: ShotId, target: TankId) {
        let (Some(shot), Some(tank)) = (self.shots.get(id), self.tanks.get(target)) else { return };
        let is_friend = tank.side() == shot.side;
        let passes = match shot.warhead {
            Warhead::Paint(_) => is_friend,
            Warhead::Damage(_) if target == shot.owner => shot.bounces == 0,
            // Partners do not shoot each other, but enemies can be tricked into it.
            Warhead::Damage(_) => is_friend && shot.side == Side::Ours,
        };
        if passes {
            return;
        }
        // A rocket does its damage by its blast.
        if let (Warhead::Damage(damage), 0.0) = (shot.warhead, shot.weapon.spec().burst) {
            self.take_hit(target, Hit { damage, by: Some(shot.side), blow: shot.blow() });
        }
        self.end_shot(id);
    }

    /// A shot meets a prop or a mine.
    pub(super) fn shot_meets_trap(&mut self, id: ShotId, trap: Thing) {
        let Some(shot) = self.shots.get(id) else { return };
        let is_there = match trap {
            // A mine that has just been laid is still under the tank that laid it.
            Thing::Mine(mine) => self.mines.get(mine).is_some_and(|mine| mine.is_armed()),
            _ => self.position_of_trap(trap).is_some(),
        };
        if !is_there {
            return;
        }
        if matches!(shot.warhead, Warhead::Damage(_)) {
            self.set_off(trap, shot.side, shot.blow(), 0);
        }
        self.end_shot(id);
    }

    pub(super) fn shots_meet(&mut self, a: ShotId, b: ShotId) {
        if self.shots.contains_key(a) && self.shots.contains_key(b) {
            self.end_shot(a);
            self.end_shot(b);
        }
    }

    /// Takes a shot out of the game, and bursts it if it bursts.
    fn end_shot(&mut self, id: ShotId) {
        let Some(shot) = self.shots.remove(id) else { return };
        let (at, radius) = (shot.position, shot.weapon.spec().burst);
        match shot.warhead {
            Warhead::Paint(ink) => self.splash(at, shot.velocity, radius, ink),
            Warhead::Damage(damage) if radius > 0.0 => {
                self.blast(Blast { at, radius, damage, by: shot.side, takes_sides: true });
            }
            Warhead::Damage(_) => self.emit(at, EventKind::ShotEnded { side: shot.side }),
        }
    }

    pub(super) fn land_bombs(&mut self) {
        self.bombs.iter_mut().for_each(|bomb| bomb.age += 1);
        let landed: Vec<Bomb> =
            self.bombs.extract_if(.., |bomb| bomb.age >= rules::LOB_TIME).collect();
        for Bomb { to, radius, damage, side, .. } in landed {
            self.blast(Blast { at: to, radius, damage, by: side, takes_sides: true });
        }
    }
}
