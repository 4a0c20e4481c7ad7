//! The top left corner: a lone player's health, and the perks.

use super::shapes::span;
use super::{Gauge, Painter};
use crate::fx::sprite;
use crate::geom::{Rect, Vec2, vec2};
use crate::render::Colour;

const ROW: f32 = 44.0;
/// The health in one segment, unless that would make too many.
const SEGMENT: f32 = 20.0;
const MOST_SEGMENTS: f32 = 10.0;
const GAP: f32 = 3.5;
const LOW: f32 = 0.3;
/// The perks in a row, and the room for each.
const A_ROW: usize = 6;
const PITCH: f32 = 28.0;

/// Of the health and so many perks.
pub(super) fn height(perks: usize) -> f32 {
    ROW + PITCH * perks.div_ceil(A_ROW) as f32
}

impl Painter<'_, '_> {
    pub(super) fn health(&mut self) {
        let width = 0.15 * self.area.width() + 8.0 * (self.segments(0) - 5.0);
        let (corner, width) = (self.area.min - vec2(0.0, 4.0), width.clamp(116.0, 240.0));
        self.claim(Gauge::Health(0), Rect::at(corner, vec2(width + 56.0, ROW)));
        let zoom = self.health_bar(0, Rect::at(corner + vec2(46.0, 11.0), vec2(width, 19.0)));
        self.canvas.sprite(
            sprite!("ui/armour"),
            corner + vec2(18.0, 22.0),
            48.0 * zoom,
            0.0,
            Colour::WHITE,
        );
    }

    fn segments(&self, seat: usize) -> f32 {
        (self.frame.battle.players()[seat].kind.health / SEGMENT).round().clamp(3.0, MOST_SEGMENTS)
    }

    /// Returns the zoom for the badge beside it, which throbs with the bar.
    pub(super) fn health_bar(&mut self, seat: usize, bar: Rect) -> f32 {
        let share = self.frame.battle.player_tank(seat).map_or(0.0, |tank| tank.health_share());
        let (segments, trail) = (self.segments(seat), &mut self.motion.health[seat]);
        trail.follow(share, self.seconds);
        let (lost, shock) = (trail.share, trail.shock);
        let bar = bar.shifted(vec2(0.0, 3.0 * shock * shock * (shock * 30.0).sin()));
        let alarm = if share < LOW { self.pulse(2.0) } else { 0.0 };
        let colour =
            if share < LOW { Colour::CORAL.mix(Colour::WHITE, 0.4 * alarm) } else { Colour::WHITE };
        self.canvas.rim(bar);
        let pitch = (bar.width() + GAP) / segments;
        for index in 0..segments as u8 {
            let left = bar.min + vec2(pitch * f32::from(index), 0.0);
            let cell = Rect::at(left, vec2(pitch - GAP, bar.height()));
            let [full, lost] = [share, lost].map(|share| share * segments - f32::from(index));
            self.canvas.slab(span(cell, lost, 1.0), Colour::WELL);
            self.canvas.slab(span(cell, full, lost), Colour::hex(0xff3040));
            self.canvas.wet_slab(span(cell, 0.0, full), colour);
        }
        1.0 + 0.12 * alarm + 0.2 * shock
    }

    pub(super) fn perks(&mut self) {
        let perks = self.frame.battle.setup().loadout.perks;
        if perks.is_empty() {
            return;
        }
        let is_alone = self.frame.battle.followed_seats() == 1;
        let corner = self.area.min + vec2(2.0, if is_alone { ROW } else { 0.0 });
        let cells = vec2(perks.len().min(A_ROW) as f32, perks.len().div_ceil(A_ROW) as f32);
        self.claim(Gauge::Perks, Rect::at(corner, cells * PITCH));
        for (place, perk) in perks.iter().enumerate() {
            let cell = vec2((place % A_ROW) as f32, (place / A_ROW) as f32) + Vec2::splat(0.5);
            self.canvas.sprite(perk.row().icon, corner + cell * PITCH, 27.0, 0.0, Colour::WHITE);
        }
    }

    /// The window's rim reddens when a player is hit.
    pub(super) fn pain(&mut self) {
        let (pain, renderer) = (self.frame.effects.pain, &mut *self.canvas.renderer);
        if pain > 0.0 && !renderer.accessibility.reduced_flashes {
            let window = Rect::at(Vec2::ZERO, renderer.window);
            let inner = window.grown(-0.05 * window.width().min(window.height()));
            let red = Colour::hex(0xff2040).alpha(0.6 * pain);
            renderer.backing.frame((window, red), (inner, Colour::CLEAR));
        }
    }
}
