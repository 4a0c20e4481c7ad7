//! Fills the draw list from the state of the game. It needs no window.

mod ambience;
mod fixtures;
mod gauges;
mod icons;
mod mirrors_and_vents;
mod overlay;
mod scenery;
mod shots;
mod tanks;
mod tracks;
mod turf;
mod warnings;
mod weaknesses;

use super::layers::{DrawList, Layer};
use super::{Accessibility, FrameData};
use crate::fx::{Colour, Effects, Placement, Sprite, sprite};
use crate::geom::{Rect, Vec2, vec2};
use crate::sim::{Battle, Pose, Tank};

/// The light comes from the top left.
const SHADOW_OFFSET: Vec2 = vec2(0.11, 0.15);
const SHADOW: Colour = Colour([0.0, 0.0, 0.07, 0.32]);

pub(super) struct Scene<'a> {
    list: &'a mut DrawList,
    frame: &'a FrameData<'a>,
    battle: &'a Battle,
    effects: &'a Effects,
    accessibility: Accessibility,
    /// What the main camera sees.
    view: Rect,
}

impl<'a> Scene<'a> {
    pub fn new(
        list: &'a mut DrawList,
        frame: &'a FrameData<'a>,
        accessibility: Accessibility,
    ) -> Self {
        Self {
            list,
            frame,
            battle: frame.battle,
            effects: frame.effects,
            accessibility,
            view: frame.camera.view(),
        }
    }

    pub fn add_world(&mut self) {
        self.add_ambience();
        self.add_fixtures();
        self.add_mirrors_and_vents();
        self.add_tracks();
        self.add_portal();
        self.add_bases();
        self.add_warnings();
        self.add_mines();
        self.add_pickups_and_props();
        self.add_debris();
        self.add_wrecks();
        self.add_tanks();
        self.add_weaknesses();
        self.add_shots();
        self.add_particles();
    }

    fn sees(&self, at: Vec2, radius: f32) -> bool {
        self.view.grown(radius).contains(at)
    }

    fn pose_of(&self, tank: &Tank) -> Pose {
        tank.previous.lerp(tank.pose, self.frame.blend)
    }

    /// Swings between 0 and 1 this many times a second, by the effects' clock.
    fn pulse(&self, rate: f32) -> f32 {
        self.accessibility.pulse(self.effects.time, rate)
    }

    fn add_shadow(&mut self, place: Placement, opacity: f32) {
        let place = Placement { at: place.at + SHADOW_OFFSET, ..place };
        self.list[Layer::Shadows].sprite(
            sprite!("fx/shadow"),
            place,
            Colour::WHITE.alpha(0.32 * opacity),
        );
    }

    /// A shadow in the shape of a thing that stands `height` times as high as a tank.
    fn add_silhouette(&mut self, sprite: &Sprite, place: Placement, height: f32, opacity: f32) {
        let place = Placement { at: place.at + SHADOW_OFFSET * height, ..place };
        self.list[Layer::Shadows].sprite(sprite, place, SHADOW.alpha(opacity));
    }

    fn add_debris(&mut self) {
        for fragment in self.effects.debris.fragments() {
            let place = fragment.place(self.frame.blend);
            if self.sees(place.at, 1.0) {
                self.list[Layer::Debris].piece(&fragment.piece, place, fragment.tint());
            }
        }
    }

    fn add_particles(&mut self) {
        for particle in self.effects.particles.iter() {
            let place = particle.place();
            if self.sees(place.at, place.scale.x) {
                let dimmed = particle.is_flash && self.accessibility.reduced_flashes;
                let colour = particle.colour().alpha(if dimmed { 0.25 } else { 1.0 });
                let (mesh, sprite) = (&mut self.list[Layer::Effects], particle.sprite);
                if sprite == sprite!("fx/ring") {
                    mesh.hoop(
                        sprite,
                        [0.87, 1.0].map(|it| it * sprite.bounds.max.x),
                        place,
                        colour,
                    );
                } else {
                    mesh.sprite(sprite, place, colour);
                }
            }
        }
    }
}
