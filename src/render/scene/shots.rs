//! Shells, paint, bombs and beams.

use super::Scene;
use crate::catalog::Weapon;
use crate::fx::{Colour, Placement, sprite};
use crate::geom::{Vec2, vec2};
use crate::render::layers::Layer;
use crate::sim::{Shot, Side};

impl Scene<'_> {
    pub(super) fn add_shots(&mut self) {
        for shot in self.battle.shots().values() {
            let at = shot.previous.lerp(shot.position, self.frame.blend);
            if self.sees(at, 1.5) {
                self.add_shot(shot, at);
            }
        }
        self.add_bombs();
        self.add_bolts();
        self.add_repair_beams();
        for beam in &self.effects.beams {
            let colour = Colour::of_side(beam.side);
            let effects = &mut self.list[Layer::Effects];
            effects.streak(sprite!("fx/beam"), beam.from, beam.to, 0.7 * beam.strength, colour);
            effects.line(beam.from, beam.to, 0.12 * beam.strength, Colour::WHITE);
        }
    }

    fn add_shot(&mut self, shot: &Shot, at: Vec2) {
        let (direction, art) = (shot.velocity.unit(), shot.payload.weapon.art);
        let place = Placement::at(at).facing(direction);
        let picture = art.shot[shot.side() as usize].frame(shot.age as f32 / 3.0);
        if shot.is_paint() {
            return self.list[Layer::Shots].sprite(
                picture,
                place,
                Colour::of_ink(shot.payload.ink),
            );
        }
        let (picture, colour) = match shot.side() {
            Side::Theirs => (picture, Colour::SHELL),
            Side::Ours if shot.is_ricochet() => (sprite!("shots/ricochet"), Colour::GOLD),
            // White, since its own colour would be lost on its own paint.
            Side::Ours => (picture, Colour::WHITE),
        };
        // The streak starts at the muzzle or the last bounce, and no further back.
        let muzzle = if shot.bounces == 0 { 0.6 } else { 0.0 };
        let length = (at.distance(shot.leg_start) - muzzle).clamp(0.0, art.streak.x);
        self.list[Layer::Trails].comet(
            at - direction * length,
            at,
            art.streak.y,
            colour.alpha(0.9),
        );
        let layer = if shot.side() == Side::Theirs { Layer::Foremost } else { Layer::Shots };
        self.list[layer].sprite(picture, place, Colour::WHITE);
    }

    fn add_bombs(&mut self) {
        for bomb in self.battle.bombs() {
            let (weapon, side) = (bomb.payload.weapon, bomb.payload.by.side);
            let flown = ((bomb.age as f32 + self.frame.blend) / bomb.airtime() as f32).min(1.0);
            let below = bomb.from.lerp(bomb.to, flown);
            let picture = weapon.art.shot[side as usize];
            if weapon == Weapon::RAINDROP {
                let place = Placement::at(below).facing((bomb.to - bomb.from).unit());
                self.list[Layer::Effects].sprite(picture, place, Colour::of_ink(bomb.payload.ink));
                continue;
            }
            let colour = if side == Side::Ours { Colour::WHITE.alpha(0.7) } else { Colour::SHELL };
            let floor = &mut self.list[Layer::Floor];
            floor.disc(bomb.to, weapon.reach() * flown, colour.alpha(0.3));
            let target = Placement::at(bomb.to).turned(flown).scaled(weapon.reach());
            floor.sprite(sprite!("fx/target"), target, colour);
            self.add_shadow(Placement::at(below).scaled(0.4), 0.8);
            let height = 4.0 * flown * (1.0 - flown) * (0.4 + 0.4 * weapon.airtime);
            let place = Placement::at(below - vec2(0.0, 2.4 * height)).turned(flown * 8.0);
            self.list[Layer::Foremost].sprite(
                picture,
                place.scaled(1.0 + 0.7 * height),
                Colour::WHITE,
            );
        }
    }

    fn add_bolts(&mut self) {
        for bolt in &self.effects.bolts {
            self.list[Layer::Effects].rope(sprite!("fx/bolt"), &bolt.points, 0.4 * bolt.strength);
        }
    }

    fn add_repair_beams(&mut self) {
        for medic in self.battle.tanks().values() {
            let Some(patient) =
                medic.abilities.repair.patient().and_then(|id| self.battle.tanks().get(id))
            else {
                continue;
            };
            let (from, to) = (self.pose_of(medic).position, self.pose_of(patient).position);
            let width = 0.32 + 0.08 * self.pulse(4.0);
            self.list[Layer::Shadows].streak(
                sprite!("fx/beam"),
                from,
                to,
                width,
                Colour::hex(0xffae1f),
            );
            for spark in 0..4u8 {
                let at = from.lerp(to, (self.effects.time * 1.2 + f32::from(spark) / 4.0).fract());
                self.list[Layer::Effects].sprite(
                    sprite!("fx/star"),
                    Placement::at(at).scaled(0.7),
                    Colour::WHITE,
                );
            }
        }
    }
}
