//! Decoration that moves: ripples, plants, landmarks, and motes in the air.

use std::f32::consts::{PI, TAU};

use super::{SHADOW, Scene};
use crate::catalog::TileLook;
use crate::fx::{Colour, LandmarkArt, Placement, ThemeArt, sprite};
use crate::geom::{Cell, Vec2, lerp, vec2};
use crate::level::Tile;
use crate::render::layers::Layer;
use crate::render::lighting::ambient;
use crate::render::noise::{noise, pick};
use crate::render::tiles::shown;

/// A view wider than this has drawn too far back for motes and ripples to show.
const WIDEST_VIEW: f32 = 70.0;

impl Scene<'_> {
    pub(super) fn add_ambience(&mut self) {
        let (area, art) = (self.view.grown(1.0), ThemeArt::of(self.effects.theme));
        let is_close = self.view.width().max(self.view.height()) < WIDEST_VIEW;
        for cell in Cell::containing(area.min).through(Cell::containing(area.max)) {
            match shown(self.battle, cell) {
                Tile::Water if is_close => self.add_ripple(cell, art),
                tile if tile.row().look == TileLook::Foliage => self.add_plant(cell, art),
                _ => {}
            }
        }
        self.add_landmarks();
        if is_close {
            self.add_motes(art);
        }
    }

    /// The tint of scenery that the grid of light does not reach.
    fn dimmed(&self, share: f32) -> Colour {
        ambient(self.effects.light).map_or(Colour::WHITE, |it| Colour::WHITE.mix(it, share))
    }

    fn add_ripple(&mut self, cell: Cell, art: &ThemeArt) {
        let is_open = |cell| shown(self.battle, cell) == Tile::Water;
        if noise(cell, 3) > 0.6 || !cell.sides().into_iter().all(is_open) {
            return;
        }
        let life = (self.effects.time * 0.3 + noise(cell, 4)).fract();
        let at = cell.centre() + vec2(noise(cell, 17) - 0.5, noise(cell, 5) - 0.5) * 0.8;
        let (sprite, place) = if art.liquid.glow.is_some() {
            (sprite!("fx/bubble"), Placement::at(at).scaled(0.4 + 1.2 * life))
        } else if noise(cell, 3) < 0.2 {
            (sprite!("fx/star"), Placement::at(at).scaled(0.7 * (life * PI).sin().powi(8)))
        } else {
            (sprite!("fx/ripple"), Placement::at(at + vec2(life * 0.4, 0.0)).scaled(0.8))
        };
        let colour = art.liquid.foam.alpha(0.7 * (life * PI).sin() * self.dimmed(0.8).0[1]);
        self.list[Layer::Floor].sprite(sprite, place, colour);
    }

    fn add_plant(&mut self, cell: Cell, art: &ThemeArt) {
        let sway = 0.05 * (self.effects.time * 1.3 + noise(cell, 6) * TAU).sin();
        let stray = vec2(noise(cell, 18) - 0.5, noise(cell, 19) - 0.5) * 0.16;
        let place = Placement::at(cell.centre() + stray).turned(sway);
        // The leaves part for a player, who can then see what else is in there.
        let distances = self.battle.player_tanks().map(|tank| tank.position().distance(place.at));
        let opacity = lerp(0.4, 1.0, ((distances.fold(9.0, f32::min) - 0.9) / 1.2).clamp(0.0, 1.0));
        let plant = pick(&art.plants, cell, 7);
        self.add_silhouette(plant, place, 1.6, opacity);
        let light = self.dimmed(0.55).alpha(opacity);
        self.list[Layer::Canopy].sprite(plant, place, light);
        if let Some(side) = self.battle.paint().owner_of(cell) {
            let (place, paint) = (place.turned(noise(cell, 8) * TAU + sway), Colour::of_side(side));
            self.list[Layer::Canopy].sprite(sprite!("fx/flecks"), place, paint.alpha(opacity));
        }
    }

    fn add_landmarks(&mut self) {
        let time = self.effects.time;
        for landmark in &self.effects.landmarks {
            let (art, place) = (LandmarkArt::of(landmark.kind), LandmarkArt::place(landmark));
            let size = place.scale.x;
            if !self.sees(place.at, 7.0 * size) {
                continue;
            }
            let light = self.dimmed(0.2);
            let canopy = &mut self.list[Layer::Canopy];
            if let Some((sprite, rate)) = art.spin {
                let place = place.turned(time * rate + place.at.x);
                for way in [1.0, -1.0].into_iter().filter(|_| art.beams) {
                    let (tip, beam) = (place.to_world(vec2(6.0 * way, 0.0)), art.light.alpha(0.3));
                    let spread = (tip - place.at).perp() * 0.22;
                    let (near, clear) = ((place.at, beam.glowing()), Colour::CLEAR);
                    canopy
                        .shaded_strip([[near; 2], [(tip - spread, clear), (tip + spread, clear)]]);
                }
                canopy.sprite(
                    sprite,
                    Placement { at: place.at + vec2(0.1, 0.14), ..place },
                    SHADOW,
                );
                canopy.sprite(sprite, place, light);
            }
            for (puff, (sprite, colour)) in (0..4u8).filter_map(|puff| Some((puff, art.plume?))) {
                let life = (time * 0.3 + f32::from(puff) / 4.0).fract();
                let at = place.at + vec2(0.7 * life * life, -0.4 - 1.1 * life) * size;
                let place = Placement::at(at).turned(life + f32::from(puff));
                let colour = colour.alpha((life * PI).sin());
                canopy.sprite(sprite, place.scaled((0.4 + 0.7 * life) * size), colour);
            }
        }
    }

    /// Motes sit on a lattice that the wind carries, so none needs remembering.
    fn add_motes(&mut self, ThemeArt { mote, air, liquid, .. }: &ThemeArt) {
        let time = self.effects.time;
        let area = self.view.grown(1.0 + air.flutter).shifted(-air.wind * time);
        let [first, last] = [area.min, area.max].map(|it| Cell::containing(it / air.spacing));
        let light = if liquid.glow.is_some() { Colour::WHITE } else { self.dimmed(0.5) };
        for site in first.through(last) {
            let [across, down, phase, size] = [20, 21, 22, 23].map(|salt| noise(site, salt));
            let beat = time * (0.7 + 0.6 * size) + phase * TAU;
            let stray = vec2(beat.sin(), (0.7 * beat).cos()) * air.flutter;
            let at = (site.corner() + vec2(across, down)) * air.spacing + air.wind * time + stray;
            let facing = if air.flies { air.wind.unit() } else { Vec2::from_angle(0.8 * beat) };
            let place = Placement::at(at).facing(facing).scaled(0.6 + 0.4 * size);
            let picture = mote.frame(3.0 * beat);
            if air.flies {
                self.add_silhouette(picture, place, 9.0, 0.5);
            }
            self.list[Layer::Canopy].sprite(picture, place, light.alpha(0.85));
        }
    }
}
