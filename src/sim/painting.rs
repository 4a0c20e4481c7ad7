//! What paint does where it lands: to the ground, to what hides, and to tanks.

use super::tank::Coat;
use super::{Battle, EventKind, Ink, Side, Splat, TankId, Thing};
use crate::catalog::rules;
use crate::geom::{Cell, Vec2};

impl Battle {
    pub(crate) fn splash(&mut self, at: Vec2, direction: Vec2, radius: f32, ink: Ink) {
        let splat = Splat::burst(at, direction, radius, ink, &mut self.rng);
        let wet = splat.body.radius;
        for thing in self.things_near(at, radius) {
            match thing {
                Thing::Tank(id) => self.splash_tank(id, at, wet, ink),
                Thing::Mine(id) if ink.side == Side::Ours => self.show_mine(id, at, radius),
                _ => {}
            }
        }
        if ink.side == Side::Ours {
            self.paint_wrecks(at, wet);
        }
        self.spread(splat);
    }

    /// Lays a splat on the ground.
    pub(super) fn spread(&mut self, splat: Splat) {
        self.paint.fill(&splat, &self.terrain);
        for blob in splat.blobs() {
            for cell in Cell::under(blob.centre, blob.radius) {
                let touches = cell.area().nearest(blob.centre).distance(blob.centre) < blob.radius;
                if touches && self.terrain.reveal(cell) {
                    self.emit(cell.centre(), EventKind::WallRevealed { cell });
                }
            }
        }
        self.emit(splat.body.centre, EventKind::Splat(splat));
    }

    fn splash_tank(&mut self, id: TankId, at: Vec2, wet: f32, ink: Ink) {
        let Some(tank) = self.tanks.get_mut(id) else { return };
        let position = tank.position();
        let is_hit = tank.side() != ink.side && position.distance(at) < wet + tank.radius();
        // A boss's hatch opens for one spell at a time, however much paint follows.
        let sheds = tank.is_boss() && (tank.coat.is_some() || tank.timers.sealed > 0);
        if !is_hit || sheds || !self.terrain.exposed(at, position) {
            return;
        }
        let left =
            if tank.side() == Side::Ours { rules::PLAYER_COAT_TIME } else { rules::COAT_TIME };
        tank.stained = true;
        if tank.coat.replace(Coat { ink, left }).is_none() {
            self.emit(position, EventKind::Coated { ink });
        }
    }

    pub(super) fn dry_coat(&mut self, id: TankId) {
        let tank = &mut self.tanks[id];
        let Some(coat) = &mut tank.coat else { return };
        coat.left -= 1;
        if coat.left == 0 {
            tank.coat = None;
            tank.timers.sealed = rules::BOSS_SEALED;
        }
    }
}
