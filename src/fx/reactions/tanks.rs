//! What a tank looks like as it enters, fires, is hit and is destroyed.

use super::SHARDS;
use crate::catalog::{Delivery, TankArt, Weapon};
use crate::fx::particles::Particle;
use crate::fx::shatter::shatter;
use crate::fx::{Colour, Cut, Effects, Placement, sprite};
use crate::geom::{Line, Vec2, vec2};
use crate::sim::{Blow, Look, Pose, Side, TankId};

impl Effects {
    pub(super) fn fired(&mut self, tank: TankId, weapon: Weapon, muzzle: Vec2, direction: Vec2) {
        let delivery = weapon.delivery;
        let kicks = !matches!(delivery, Delivery::Paint | Delivery::Mine | Delivery::Shock);
        if let Some(fx) = self.tanks.get_mut(tank) {
            fx.recoil = fx.recoil.max(if kicks { 1.0 } else { 0.35 });
        }
        if kicks {
            let flash = Particle::new(sprite!("fx/muzzle"), muzzle + direction * 0.3, 0.1);
            self.particles.add(flash.facing(direction).growing(0.6, 0.85).flashing());
        }
    }

    pub(super) fn entered(&mut self, tank: TankId, look: Look, at: Vec2) {
        let Some(fx) = self.tanks.get_mut(tank) else { return };
        fx.entering = 1.0;
        if look.is_player {
            let hit = Line { through: Vec2::ZERO, direction: vec2(1.0, 0.0) };
            fx.pieces = shatter(look.art.hull, Cut::Shards { lines: 5 }, hit, &mut self.rng);
        }
        self.ring(at, 1.2, Colour::of_side(look.side));
    }

    /// `cracked` is the side whose coat of paint the hit cracks, if it does.
    pub(super) fn hurt(&mut self, tank: TankId, at: Vec2, blow: Blow, cracked: Option<Side>) {
        // A hit that cracks a coat must look plainly better than one that glances off.
        self.sparks(blow.at, -blow.direction, if cracked.is_some() { 7 } else { 3 }, Colour::FIRE);
        if let Some(side) = cracked {
            self.droplets(at, blow.direction, 7, 1.4, Colour::of_side(side));
            self.ring(blow.at, 0.7, Colour::WHITE);
        }
        if let Some(fx) = self.tanks.get_mut(tank) {
            fx.flash = 1.0;
        }
    }

    pub(super) fn plate_lost(&mut self, art: TankArt, place: Placement, blow: Blow) {
        if let Some(plate) = art.plate {
            self.debris.shatter(plate, place, SHARDS, blow, &mut self.rng);
        }
        self.explosion(place.at, 1.0);
        self.hit_stop = 0.12;
    }

    pub(super) fn wreck(&mut self, look: Look, pose: Pose, blow: Blow) {
        let (art, place) = (look.art, Placement::at(pose.position));
        let size = art.hull.canvas.x;
        let hull_cut = Cut::Shards { lines: 3 + size as u8 * 2 };
        self.debris.shatter(art.hull, place.turned(pose.hull), hull_cut, blow, &mut self.rng);
        self.debris.shatter(
            art.turret,
            place.turned(pose.turret),
            Cut::Shards { lines: 2 },
            blow,
            &mut self.rng,
        );
        self.fireball(pose.position, 1.05 * size);
    }
}
