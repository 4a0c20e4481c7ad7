//! Shells, paint, bombs and beams.

use super::Scene;
use crate::catalog::rules;
use crate::fx::{Colour, Placement, sprite};
use crate::geom::{Vec2, vec2};
use crate::render::layers::Layer;
use crate::sim::{Shot, Warhead};

impl Scene<'_> {
    pub(super) fn add_shots(&mut self) {
        for shot in self.battle.shots().values() {
            let at = shot.previous.lerp(shot.position, self.frame.blend);
            if self.sees(at, 1.5) {
                self.add_shot(shot, at);
            }
        }
        self.add_bombs();
        self.add_repair_beams();
        for beam in &self.effects.beams {
            let colour = Colour::of_side(beam.side);
            let effects = &mut self.list[Layer::Effects];
            effects.streak(sprite!("fx/beam"), beam.from, beam.to, 0.7 * beam.strength, colour);
            effects.line(beam.from, beam.to, 0.12 * beam.strength, Colour::WHITE);
        }
    }

    fn add_shot(&mut self, shot: &Shot, at: Vec2) {
        let direction = shot.velocity.unit();
        let place = Placement::at(at).facing(direction);
        if let Warhead::Paint(ink) = shot.warhead {
            return self.list[Layer::Shots].sprite(
                sprite!("shots/paint"),
                place,
                Colour::of_ink(ink),
            );
        }
        let (picture, trail) = (shot.weapon.art.shot[shot.side as usize], shot.weapon.art.streak);
        // The trail starts at the muzzle or the last bounce, and no further back.
        let muzzle = if shot.bounces == 0 { 0.6 } else { 0.0 };
        let length = (at.distance(shot.leg_start) - muzzle).clamp(0.0, trail.x);
        let colour = Colour::of_side(shot.side).alpha(0.9);
        self.list[Layer::Trails].comet(at - direction * length, at, trail.y, colour);
        self.list[Layer::Shots].sprite(picture, place, Colour::WHITE);
    }

    fn add_bombs(&mut self) {
        for bomb in self.battle.bombs() {
            let flown = ((bomb.age as f32 + self.frame.blend) / rules::LOB_TIME as f32).min(1.0);
            let (below, height) = (bomb.from.lerp(bomb.to, flown), 4.0 * flown * (1.0 - flown));
            let colour = Colour::of_side(bomb.side).mix(Colour::INK, 0.15);
            let floor = &mut self.list[Layer::Floor];
            floor.disc(bomb.to, bomb.weapon.blast * flown, colour.alpha(0.25));
            floor.sprite(
                sprite!("fx/target"),
                Placement::at(bomb.to).turned(flown).scaled(bomb.weapon.blast),
                colour,
            );
            self.add_shadow(Placement::at(below).scaled(0.4), 0.8);
            let place = Placement::at(below - vec2(0.0, 2.4 * height))
                .turned(flown * 8.0)
                .scaled(1.0 + 0.7 * height);
            self.list[Layer::Effects].sprite(
                bomb.weapon.art.shot[bomb.side as usize],
                place,
                Colour::WHITE,
            );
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
