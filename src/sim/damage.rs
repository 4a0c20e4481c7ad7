//! Shields, armour, hurt, and the destruction of tanks and walls.

use super::{Battle, Blow, Crew, EventKind, Seat, Side, Tank, TankId};
use crate::catalog::rules;
use crate::geom::Cell;

#[derive(Clone, Copy, Debug)]
pub(super) struct Hit {
    pub damage: f32,
    /// None for a mishap, such as a barrel or a crash.
    pub by: Option<Side>,
    pub blow: Blow,
}

impl Battle {
    /// Hurts a tank by something that a shield can stop. False if one did.
    pub(super) fn take_hit(&mut self, id: TankId, hit: Hit) -> bool {
        let tank = &mut self.tanks[id];
        if !tank.blocks(hit.blow.direction) {
            self.hurt(id, hit);
            return true;
        }
        tank.shield_hits = (tank.shield_hits + 1) % rules::SHIELD_HITS;
        let overloaded = tank.shield_hits == 0;
        if overloaded {
            tank.timers.shield_down = rules::SHIELD_DOWN;
        }
        self.emit(hit.blow.at, EventKind::Blocked { overloaded });
        false
    }

    pub(super) fn hurt(&mut self, id: TankId, hit: Hit) {
        let Some(tank) = self.tanks.get(id).filter(|tank| tank.timers.mercy == 0) else { return };
        let damage = hit.damage * self.vulnerability(tank, hit.by);
        let tank = &mut self.tanks[id];
        let (side, position) = (tank.side(), tank.position());
        match tank.crew {
            // Or a harmless enemy would be a shield against all the others.
            Crew::Player { .. } if damage <= 0.0 => {}
            Crew::Player { seat, .. } => {
                tank.timers.mercy = rules::MERCY;
                self.players[seat].damage_taken += damage;
            }
            Crew::Enemy(_) if hit.by != Some(Side::Theirs) => self.lull = 0,
            Crew::Enemy(_) => {}
        }
        let is_spared = side == Side::Ours && (self.setup.invincible || self.outcome.is_some());
        if !is_spared {
            tank.health -= damage;
        }
        let is_destroyed = tank.health <= 0.0;
        self.emit(position, EventKind::Hurt { tank: id, side, damage, blow: hit.blow });
        if is_destroyed {
            self.destroy(id, hit.blow);
        } else {
            self.advance_phase(id, hit.blow);
        }
    }

    /// The factor on the damage that a tank takes.
    fn vulnerability(&self, tank: &Tank, by: Option<Side>) -> f32 {
        let source = match (tank.side(), by) {
            (Side::Ours, Some(Side::Theirs)) => self.setup.difficulty.damage(),
            (Side::Ours, _) => self.setup.difficulty.damage() * rules::FRIENDLY_FIRE,
            (Side::Theirs, Some(Side::Theirs)) => rules::FRIENDLY_FIRE,
            (Side::Theirs, _) => 1.0,
        };
        match tank.coat {
            Some(_) => source * rules::COATED_DAMAGE,
            None if tank.is_boss() => source * rules::BOSS_ARMOUR,
            None => source,
        }
    }

    /// A boss sheds two plates with each third of its health.
    fn advance_phase(&mut self, id: TankId, blow: Blow) {
        let tank = &mut self.tanks[id];
        let Some(model) = tank.kind().map(|kind| kind.model).filter(|model| model.is_boss()) else {
            return;
        };
        let phase = (((1.0 - tank.health_share()) * 3.0) as usize).clamp(tank.phase, 2);
        let lost = &Tank::PLATES[2 * tank.phase..2 * phase];
        let pose = tank.pose;
        tank.phase = phase;
        for plate in lost {
            let blow = Blow { at: pose.position, slices: false, ..blow };
            self.emit(
                pose.position + plate.rotated(pose.hull),
                EventKind::PlateLost { model, hull: pose.hull, blow },
            );
        }
    }

    pub(super) fn destroy(&mut self, id: TankId, blow: Blow) {
        let Some(tank) = self.remove_tank(id) else { return };
        let position = tank.position();
        self.emit(position, EventKind::Destroyed { look: tank.look(), pose: tank.pose, blow });
        match &tank.crew {
            Crew::Player { seat, .. } => {
                self.players[*seat].seat = Seat::Wrecked { pose: tank.pose, coats: 0 }
            }
            Crew::Enemy(kind) => {
                self.kills += 1;
                self.scatter_coins(position, kind.coins);
            }
        }
    }

    /// Breaks a tile if it is brick or glass. Its paint goes with it.
    pub(super) fn break_tile(&mut self, cell: Cell, blow: Blow) {
        let tile = self.terrain.tile(cell);
        if tile.is_breakable() {
            self.terrain.clear(cell);
            self.paint.clear_tile(cell);
            self.physics.refresh_walls(&self.terrain, cell);
            self.emit(cell.centre(), EventKind::TileBroken { cell, tile, blow });
        }
    }
}
