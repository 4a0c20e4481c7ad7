//! Mirrors and vents, and what each has to do with the enemy whose weakness it is.

use std::cell::LazyCell;

use super::Scene;
use crate::catalog::{Delivery, Weakness, rules};
use crate::fx::{Colour, Placement, sprite};
use crate::geom::{Vec2, vec2};
use crate::render::layers::Layer;
use crate::sim::{Flame, Pane, Tank};

/// How far behind a mirror its shelter is shown.
const SHELTER: f32 = 2.6;
/// More lines from vents than this would only hide the floor.
const MOST_STREAMS: usize = 32;

impl Scene<'_> {
    pub(super) fn add_mirrors_and_vents(&mut self) {
        let battle = self.battle;
        let mut enemies = battle.enemies().map(|(_, tank)| tank);
        let beamer = enemies.find(|it| it.kind.weakness == Weakness::Mirrors && it.is_shut());
        let beamer = beamer.map(|tank| self.pose_of(tank).position);
        let has_beam = |tank: &Tank| tank.repertoire().any(|it| it.delivery == Delivery::Beam);
        let any_beam = LazyCell::new(|| battle.enemies().any(|(_, tank)| has_beam(tank)));
        for (cell, pane) in battle.mirrors() {
            if self.sees(cell.centre(), SHELTER + 1.0) {
                // With no beam to catch, a painted one stays out of the picture.
                let pane = if pane == Pane::Raised && !*any_beam { Pane::Dull } else { pane };
                let is_in_sight = |tank: &Vec2| battle.terrain().exposed(*tank, cell.centre());
                self.add_mirror(cell.centre(), pane, beamer.filter(is_in_sight));
            }
        }
        if let Some(tank) = battle.stoked().map(|tank| self.pose_of(tank).position) {
            for cell in battle.fixtures().vents.burning().take(MOST_STREAMS) {
                self.add_stream(&[cell.centre(), tank], Colour::FIRE);
            }
        }
        for (cell, flame) in battle.fixtures().vents.iter() {
            if self.sees(cell.centre(), 2.0) {
                self.add_vent(cell.centre(), flame);
            }
        }
    }

    fn add_mirror(&mut self, at: Vec2, pane: Pane, beamer: Option<Vec2>) {
        let place = Placement::at(at);
        let facing = beamer.map_or(vec2(0.0, 1.0), |tank| (tank - at).unit());
        if pane == Pane::Raised && beamer.is_some() {
            let shelter = Placement::at(at - facing * (SHELTER / 2.0 + 0.2)).facing(facing);
            let opacity = 0.75 + 0.25 * self.pulse(1.5);
            self.list[Layer::Floor].sprite(
                sprite!("bosses/shelter"),
                shelter,
                Colour::WHITE.alpha(opacity),
            );
        }
        let floor = &mut self.list[Layer::Floor];
        floor.sprite(sprite!("bosses/mirror-stand"), place, Colour::WHITE);
        match pane {
            Pane::Dull => {
                floor.sprite(sprite!("bosses/mirror-flat"), place, Colour::WHITE);
                beamer.into_iter().for_each(|_| self.add_paint_mark(at));
            }
            Pane::Raised => {
                let pane = place.facing(facing);
                self.list[Layer::Shots].sprite(
                    sprite!("bosses/mirror-raised"),
                    pane,
                    Colour::WHITE,
                );
            }
            Pane::Hot(left) => {
                floor.sprite(sprite!("bosses/mirror-flat"), place, Colour::hex(0x8a4a3c));
                floor.arc(at, rules::MIRROR_RADIUS, left, 0.1, Colour::FIRE);
            }
        }
    }

    fn add_vent(&mut self, at: Vec2, flame: Flame) {
        let (place, flicker) = (Placement::at(at), self.pulse(5.0));
        let floor = &mut self.list[Layer::Floor];
        if flame == Flame::Burning {
            floor.sprite(sprite!("fx/glow"), place.scaled(3.2 + 0.4 * flicker), Colour::FIRE);
        }
        floor.sprite(sprite!("bosses/vent"), place, Colour::WHITE);
        match flame {
            Flame::Cold => {}
            Flame::Burning => {
                let fire = Placement::at(at - vec2(0.0, 0.28));
                let fire =
                    Placement { scale: vec2(1.1 - 0.12 * flicker, 1.0 + 0.2 * flicker), ..fire };
                self.list[Layer::Effects].sprite(sprite!("bosses/flame"), fire, Colour::WHITE);
                self.add_paint_mark(at - vec2(0.0, 0.6));
            }
            Flame::Doused { left, whole } => {
                floor.disc(at, 0.42, Colour::TEAL.alpha(0.8));
                floor.arc(at, 0.82, 1.0, 0.2, Colour::INK);
                floor.arc(at, 0.82, left as f32 / whole as f32, 0.12, Colour::WHITE);
            }
        }
    }
}
