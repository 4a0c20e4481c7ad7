//! Drawing for menus and the HUD, in units that do not depend on the window's pixels.

use super::gpu::Texture;
use super::{Renderer, Thumbnail, halo};
use crate::catalog::TankArt;
use crate::fx::{Colour, Halo, Placement, Sprite};
use crate::geom::{Rect, Vec2, vec2};
use crate::sim::Tank;

/// The least room that a layout can count on, either way up.
const SMALLEST: Vec2 = vec2(800.0, 450.0);
const SMALLEST_UPRIGHT: Vec2 = vec2(450.0, 720.0);
/// The same for a screen that has no layout for a phone.
const SMALLEST_DESK: Vec2 = vec2(800.0, 480.0);
/// The height of a landscape window, in units, at the default size of the interface.
const USUAL_HEIGHT: f32 = 720.0;
/// Above this many pixels a tile, a sprite is drawn from its large copy.
const LARGE_PIXELS: f32 = 120.0;

pub(crate) struct Canvas<'a> {
    pub(super) renderer: &'a mut Renderer,
    /// Pixels a unit.
    pub(super) scale: f32,
    /// Applies to all that is drawn from here on.
    pub opacity: f32,
}

/// Pixels a unit. A small window keeps its text readable, and gives up room instead. `density` is
/// the display's scaling.
pub(super) fn scale_for(window: Vec2, density: f32, preference: f32, suits_phones: bool) -> f32 {
    let natural = (window.y / USUAL_HEIGHT).min(window.x / SMALLEST.x).max(0.85 * density);
    let fit = |room: Vec2| (window.x / room.x).min(window.y / room.y);
    let largest =
        if suits_phones { fit(SMALLEST).max(fit(SMALLEST_UPRIGHT)) } else { fit(SMALLEST_DESK) };
    (natural * preference).min(largest)
}

impl Canvas<'_> {
    pub fn area(&self) -> Rect {
        Rect::at(Vec2::ZERO, self.renderer.window / self.scale)
    }

    /// Whether it is as narrow as a phone held upright. It is then at least 720 units tall.
    pub fn is_narrow(&self) -> bool {
        self.area().width() < SMALLEST.x - 0.5
    }

    /// Whether it is as low as a phone on its side.
    pub fn is_low(&self) -> bool {
        self.area().height() < 500.0
    }

    pub fn to_pixels(&self, units: f32) -> f32 {
        units * self.scale
    }

    #[allow(clippy::wrong_self_convention, reason = "it converts a point, not the canvas")]
    pub fn from_pixels(&self, pixels: Vec2) -> Vec2 {
        pixels / self.scale
    }

    /// On whole pixels, so that straight edges are sharp.
    pub(super) fn pixels_of(&self, area: Rect) -> Rect {
        Rect { min: (area.min * self.scale).round(), max: (area.max * self.scale).round() }
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.renderer.interface.rect(self.pixels_of(area), colour.alpha(self.opacity));
    }

    /// Whether the player has asked for reduced flashes.
    pub fn is_calm(&self) -> bool {
        self.renderer.accessibility.reduced_flashes
    }

    /// A fill that goes under all of the interface since the last texture, and is cheaper for it.
    pub fn backdrop(&mut self, area: Rect, colour: Colour) {
        self.renderer.backing.rect(self.pixels_of(area), colour.alpha(self.opacity));
    }

    pub fn panel(&mut self, area: Rect, radius: f32, colour: Colour) {
        self.renderer.interface.rounded(
            self.pixels_of(area),
            radius * self.scale,
            colour.alpha(self.opacity),
        );
    }

    /// A panel that goes under all of the interface since the last texture, and is cheaper for it.
    pub(super) fn backing(&mut self, area: Rect, radius: f32, colour: Colour) {
        let (area, colour) = (self.pixels_of(area), colour.alpha(self.opacity));
        self.renderer.backing.rounded(area, radius * self.scale, colour);
    }

    pub fn outline(&mut self, area: Rect, radius: f32, thickness: f32, colour: Colour) {
        let (area, colour) = (self.pixels_of(area), colour.alpha(self.opacity));
        self.renderer.interface.rounded_stroke(
            area,
            radius * self.scale,
            thickness * self.scale,
            colour,
        );
    }

    /// A line through these points.
    pub fn path(&mut self, points: &[Vec2], width: f32, colour: Colour) {
        let (scale, colour) = (self.scale, colour.alpha(self.opacity));
        for leg in points.windows(2) {
            self.renderer.interface.line(leg[0] * scale, leg[1] * scale, width * scale, colour);
        }
    }

    /// A share of a circle's edge, clockwise from the top.
    pub(super) fn arc(
        &mut self,
        centre: Vec2,
        radius: f32,
        share: f32,
        thickness: f32,
        colour: Colour,
    ) {
        let (scale, colour) = (self.scale, colour.alpha(self.opacity));
        self.renderer.interface.arc(
            centre * scale,
            radius * scale,
            share,
            thickness * scale,
            colour,
        );
    }

    /// With `size` as the longer side of its canvas.
    pub fn sprite(&mut self, sprite: &Sprite, centre: Vec2, size: f32, angle: f32, tint: Colour) {
        let place = self.place(centre, size / sprite.canvas.x.max(sprite.canvas.y), angle);
        self.renderer.interface.sprite(sprite, place, tint.alpha(self.opacity));
    }

    fn place(&self, centre: Vec2, units_a_tile: f32, angle: f32) -> Placement {
        Placement::at(centre * self.scale).turned(angle).scaled(units_a_tile * self.scale)
    }

    /// A whole tank, with a hull `size` across.
    pub fn tank(&mut self, art: TankArt, centre: Vec2, size: f32, angle: f32) {
        let tint = Colour::WHITE.alpha(self.opacity);
        let place = self.place(centre, size / art.hull.canvas.x, angle);
        let mesh = &mut self.renderer.interface;
        mesh.sprite(art.hull, place, tint);
        for (plate, offset) in
            art.plate.into_iter().flat_map(|plate| Tank::PLATES.map(|offset| (plate, offset)))
        {
            mesh.sprite(plate, Placement { at: place.to_world(offset), ..place }, tint);
        }
        mesh.sprite(art.turret, place, tint);
    }

    /// A frame of a sprite, from its large copy if it needs that to be sharp. The placement's
    /// scale is in units a tile, and `flash` whitens it.
    pub fn placed(&mut self, sprite: &'static Sprite, frame: f32, place: Placement, flash: f32) {
        let place =
            Placement { at: place.at * self.scale, scale: place.scale * self.scale, ..place };
        let sprite = if place.scale.x > LARGE_PIXELS { sprite.large() } else { sprite };
        let tint = Colour::WHITE.alpha(self.opacity);
        self.renderer.interface.flashed_sprite(sprite.frame(frame), place, tint, flash);
    }

    pub fn halo(&mut self, halo: &Halo, centre: Vec2, radius: f32) {
        let (centre, radius) = (centre * self.scale, radius * self.scale);
        halo::draw_well(&mut self.renderer.interface, halo, centre, radius);
        self.renderer.flush_interface();
        self.renderer.halo.draw(&self.renderer.gpu, halo, centre, radius, 1.0);
    }

    pub fn thumbnail(&mut self, thumbnail: &Thumbnail, area: Rect) {
        self.texture(thumbnail.texture(), area);
    }

    pub(super) fn texture(&mut self, texture: &Texture, area: Rect) {
        self.renderer.draw_texture(
            texture,
            self.pixels_of(area),
            Colour::WHITE.alpha(self.opacity),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_window_gives_a_layout_its_least_room() {
        let windows =
            [(800, 480), (1280, 720), (3840, 2160), (3440, 1440), (720, 1280), (320, 200)];
        for (window, preference) in
            windows.into_iter().flat_map(|size| [0.75, 1.0, 1.5].map(|p| (size, p)))
        {
            let window = vec2(window.0 as f32, window.1 as f32);
            let room = window / scale_for(window, 1.0, preference, true) + Vec2::splat(0.1);
            let holds = |least: Vec2| room.x >= least.x && room.y >= least.y;
            assert!(holds(SMALLEST) || holds(SMALLEST_UPRIGHT), "{window:?} gives {room:?}");
        }
        assert_eq!(scale_for(vec2(3840.0, 2160.0), 1.0, 1.0, true), 3.0);
    }

    #[test]
    fn a_phone_draws_14_units_11_points_high_either_way_up() {
        for (phone, density) in [(vec2(360.0, 640.0), 3.0), (vec2(640.0, 360.0), 2.0)] {
            assert!(14.0 * scale_for(phone * density, density, 1.0, true) / density >= 11.0);
        }
    }
}
