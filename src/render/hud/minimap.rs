//! The minimap's place and frame. It shrinks from a tank that it would hide, since fading it would
//! mix its colours with the ground's.

use super::{HudMotion, MARGIN, Painter, health};
use crate::geom::{Rect, Vec2, ease, lerp, vec2};
use crate::render::Colour;
use crate::render::gpu::Texture;

const SMALL: f32 = 0.6;
/// It stays small for this many seconds after the last tank has left, so that it does not flicker.
const STAYS_SMALL: f32 = 1.5;
const FRAME: f32 = 5.0;

#[derive(Default)]
pub(super) struct Size {
    small_for: f32,
    /// From 0, at its full size, to 1.
    shrunk: f32,
}

/// Where the picture goes, given the tiles that it shows.
fn area(canvas: Rect, tiles: Vec2, shrunk: f32) -> Rect {
    let room = vec2(204.0, 132.0) * (canvas.height().min(canvas.width()) / 720.0).clamp(0.75, 1.0);
    let size = tiles * (room.x / tiles.x).min(room.y / tiles.y) * lerp(1.0, SMALL, shrunk);
    Rect::at(vec2(MARGIN + FRAME, canvas.max.y - MARGIN - FRAME - size.y), size)
}

impl HudMotion {
    /// The area that the minimap has, or is on its way to.
    pub fn minimap_area(&self, canvas: Rect, tiles: Vec2) -> Rect {
        area(canvas, tiles, f32::from(self.minimap.small_for > 0.0))
    }
}

impl Painter<'_, '_> {
    pub(super) fn minimap(&mut self, texture: &Texture, tiles: Vec2) {
        // On a phone on its side, the left thumb has that corner.
        let is_high = self.hud.thumbs.is_some() && !self.canvas.is_narrow();
        let perks = self.frame.battle.setup().loadout.perks.len();
        let top = self.area.min.y + health::height(perks) + 2.0 * FRAME;
        let placed = |shrunk| {
            let low = area(self.canvas.area(), tiles, shrunk);
            if is_high { Rect::at(vec2(low.min.x, top), low.size()) } else { low }
        };
        let whole = placed(0.0).grown(FRAME);
        let (is_in_the_way, size) = (self.hides_a_tank(whole), &mut self.motion.minimap);
        size.small_for = if is_in_the_way { STAYS_SMALL } else { size.small_for - self.seconds };
        size.shrunk = ease(size.shrunk, f32::from(size.small_for > 0.0), 14.0, self.seconds);
        let aside = vec2(-(1.0 - self.presence) * (whole.max.x + 4.0), 0.0);
        let picture = placed(size.shrunk).shifted(aside);

        self.gauges.push(whole);
        self.canvas.opacity = 1.0;
        self.canvas.texture(texture, picture);
        // The frame lies over the picture's edge, and so rounds its corners.
        self.canvas.outline(picture.grown(FRAME), 13.0, FRAME + 3.0, Colour::INK);
        self.canvas.outline(picture.grown(1.5), 9.5, 2.0, Colour::WHITE);
    }
}
