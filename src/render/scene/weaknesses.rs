//! Showing a puzzle without words: the shield, what keeps it up, and where paint is wanted.

use std::f32::consts::TAU;

use super::Scene;
use crate::catalog::{Weakness, rules, seconds};
use crate::fx::{Colour, Placement, sprite};
use crate::geom::{Vec2, vec2};
use crate::render::layers::Layer;
use crate::sim::{Ram, Tank, weaknesses};

/// The tiles between two beads of a stream, and the beads that pass a point in a second.
const BEAD_PITCH: f32 = 0.6;
const BEAD_RATE: f32 = 5.0;

impl Scene<'_> {
    pub(super) fn add_weaknesses(&mut self) {
        for tank in self.battle.tanks().values().filter(|tank| tank.kind.is_a_puzzle()) {
            let at = self.pose_of(tank).position;
            match tank.coat {
                Some(coat) => self.add_daze(tank, at, seconds(coat.left) / tank.kind.stun),
                None if tank.is_cloaked() => {}
                None => self.add_puzzle(tank, at),
            }
        }
    }

    /// Stars go round it, inside a ring that tells how long they will.
    fn add_daze(&mut self, tank: &Tank, at: Vec2, left: f32) {
        let (effects, radius) = (&mut self.list[Layer::Effects], tank.radius());
        effects.arc(at, radius + 0.55, left.min(1.0), 0.2, Colour::INK);
        effects.arc(at, radius + 0.55, left.min(1.0), 0.12, Colour::GOLD);
        for star in [0.0, 1.0, 2.0] {
            let turn = Vec2::from_angle(self.effects.time * 4.0 + star * TAU / 3.0);
            let place = Placement::at(at + vec2(0.8 * turn.x, 0.25 * turn.y - 0.9) * radius);
            effects.sprite(sprite!("bosses/daze"), place.scaled(1.0 + 0.2 * turn.y), Colour::WHITE);
        }
    }

    fn add_puzzle(&mut self, tank: &Tank, at: Vec2) {
        let colour = match tank.kind.weakness {
            Weakness::Vents => Colour::FIRE,
            Weakness::Mirrors => Colour::VIOLET,
            _ => Colour::WHITE,
        };
        if !tank.is_under_shots() {
            let shield = Placement::at(at).turned(self.effects.time * 0.5);
            let shield = shield.scaled(tank.radius() / rules::BOSS_RADIUS);
            let colour = colour.alpha(0.8 + 0.2 * self.pulse(1.0));
            self.list[Layer::Shots].sprite(sprite!("bosses/shield"), shield, colour);
        }
        match tank.kind.weakness {
            Weakness::Skid => self.add_lane(tank, at),
            Weakness::Beach => self.add_lifeline(tank, at),
            Weakness::Floor => self.add_tug_of_war(tank, at),
            Weakness::Coat | Weakness::Mirrors | Weakness::Vents => {}
        }
    }

    /// Arrows along its charge, which turn the other side's colour once it is bound to skid.
    fn add_lane(&mut self, tank: &Tank, at: Vec2) {
        if !matches!(tank.ramming.state(), Ram::WindingUp { .. }) {
            return;
        }
        let way = Vec2::from_angle(tank.pose.hull);
        let run = rules::CHARGE_SPEED * seconds(rules::CHARGE_TIME);
        let end = self.battle.terrain().beam_end(at, way, run);
        let dry = weaknesses::dry_spot(self.battle, tank, end);
        let colour = if dry.is_some() { Colour::WHITE } else { Colour::of_side(tank.side.other()) };
        for step in 2..=at.distance(end) as u8 {
            let place = Placement::at(at + way * f32::from(step)).facing(way);
            self.list[Layer::Floor].sprite(sprite!("bosses/arrow"), place, colour);
        }
        dry.into_iter().for_each(|spot| self.add_paint_mark(spot));
    }

    fn add_lifeline(&mut self, tank: &Tank, at: Vec2) {
        let tiles = &tank.hatch.lifeline;
        let is_water = |cell: &_| self.battle.terrain().tile(*cell).is_liquid();
        let Some(water) = tiles.first().and_then(|it| it.sides().into_iter().find(is_water)) else {
            return;
        };
        // Halfway between tiles, which rounds off the stairs of the grid.
        let bends = tiles.windows(2).map(|pair| pair[0].centre().lerp(pair[1].centre(), 0.5));
        let points = Vec::from_iter([water.centre()].into_iter().chain(bends).chain([at]));
        self.add_stream(&points, Colour::WHITE);
        if let Some(neck) = weaknesses::neck(self.battle, tank, |_| true) {
            self.add_paint_mark(neck);
        }
    }

    /// A ring of both paints. The shield falls when the other side's reaches the notch.
    fn add_tug_of_war(&mut self, tank: &Tank, at: Vec2) {
        let (effects, radius) = (&mut self.list[Layer::Effects], tank.radius() + 0.75);
        effects.arc(at, radius, 1.0, 0.36, Colour::INK);
        effects.arc(at, radius, 1.0, 0.24, Colour::of_side(tank.side));
        effects.arc(at, radius, tank.hatch.rivals_share, 0.24, Colour::of_side(tank.side.other()));
        let notch = Placement::at(at + vec2(0.0, radius)).scaled(1.2);
        effects.sprite(sprite!("bosses/daze"), notch, Colour::WHITE);
    }

    /// Beads that flow along a line into a tank, to show what feeds it.
    pub(super) fn add_stream(&mut self, points: &[Vec2], colour: Colour) {
        let mut along = (self.effects.time * BEAD_RATE).fract() * BEAD_PITCH;
        for leg in points.windows(2) {
            let (length, way) = (leg[0].distance(leg[1]), (leg[1] - leg[0]).unit());
            self.list[Layer::Floor].line(leg[0], leg[1], 0.1, colour.alpha(0.6));
            while along < length {
                let place = Placement::at(leg[0] + way * along).facing(way).scaled(0.45);
                if self.sees(place.at, 0.5) {
                    self.list[Layer::Floor].sprite(sprite!("bosses/arrow"), place, colour);
                }
                along += BEAD_PITCH;
            }
            along -= length;
        }
    }

    /// A bobbing drop, which always means "paint here".
    pub(super) fn add_paint_mark(&mut self, at: Vec2) {
        let place = Placement::at(at - vec2(0.0, 0.62 + 0.16 * self.pulse(1.5)));
        self.list[Layer::Effects].sprite(sprite!("bosses/paint-here"), place, Colour::WHITE);
    }
}
