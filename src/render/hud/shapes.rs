//! The few shapes and letterings that the HUD is made of. All have a dark rim, and so read on any
//! ground. Flat shapes go in the backing, which is the cheaper to draw.

use crate::geom::{Rect, Vec2, ease, vec2};
use crate::render::{Canvas, Colour, SLANT, Style};

/// How far a slab leans, for each unit of its height: a little more than the lettering does.
const LEAN: f32 = 1.5 * SLANT;
const RIM: f32 = 4.0;

/// In the game's own lettering.
pub(super) fn lettering(size: f32, colour: Colour) -> Style {
    Style::new(size, colour).display().outlined()
}

pub(super) fn words(size: f32, colour: Colour) -> Style {
    Style::new(size, colour).outlined()
}

/// For letters in a paint's colour, which must read on that very paint.
pub(super) fn pale(colour: Colour) -> Colour {
    colour.mix(Colour::WHITE, 0.4)
}

pub(super) fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// From 0 to 1 as `share` is, but it overshoots on the way.
pub(super) fn springy(share: f32) -> f32 {
    let left = share.clamp(0.0, 1.0) - 1.0;
    1.0 + left * left * (2.7 * left + 1.7)
}

/// The part of a bar between two shares of its width.
pub(super) fn span(bar: Rect, from: f32, to: f32) -> Rect {
    bar.part(Rect { min: vec2(from.clamp(0.0, 1.0), 0.0), max: vec2(to.clamp(0.0, 1.0), 1.0) })
}

/// What a bar has just lost. It lingers, and then drains.
#[derive(Default)]
pub(super) struct Trail {
    pub share: f32,
    last: f32,
    /// From 1 down to 0, after each loss.
    pub shock: f32,
}

impl Trail {
    pub fn follow(&mut self, share: f32, seconds: f32) {
        let is_hit = share < std::mem::replace(&mut self.last, share);
        self.shock = if is_hit { 1.0 } else { (self.shock - seconds / 0.45).max(0.0) };
        // Under steady fire it still creeps down.
        let rate = if self.shock > 0.0 { 0.5 } else { 6.0 };
        self.share = ease(self.share, share, rate, seconds).max(share);
    }
}

impl Canvas<'_> {
    /// A stripe of a slanted bar, between two shares of the bar's height.
    fn stripe(&mut self, area: Rect, shares: [f32; 2], colour: Colour) {
        if area.width() <= 0.0 {
            return;
        }
        let (rows, half) = (self.pixels_of(area), area.width() * self.scale / 2.0);
        let ends = shares.map(|share| {
            let y = (rows.min.y + rows.height() * share).round();
            let x = area.centre().x * self.scale + LEAN * (rows.centre().y - y);
            (vec2(x, y), vec2(1.0, 0.0), half)
        });
        self.renderer.backing.ribbon(ends, colour.alpha(self.opacity));
    }

    /// A rectangle that leans forward.
    pub(super) fn slab(&mut self, area: Rect, colour: Colour) {
        self.stripe(area, [0.0, 1.0], colour);
    }

    /// A slab with the gloss of wet paint.
    pub(super) fn wet_slab(&mut self, area: Rect, colour: Colour) {
        self.stripe(area, [0.0, 0.3], colour.mix(Colour::WHITE, 0.45));
        self.stripe(area, [0.3, 0.78], colour);
        self.stripe(area, [0.78, 1.0], colour.mix(Colour::INK, 0.22));
    }

    /// The dark rim round a slanted bar.
    pub(super) fn rim(&mut self, bar: Rect) {
        let rim = Rect { min: bar.min - vec2(RIM + 0.5, RIM), max: bar.max + vec2(RIM, RIM + 2.0) };
        self.slab(rim, Colour::INK);
    }

    /// A thin bar with its rim, filled from the left.
    pub(super) fn meter(&mut self, bar: Rect, share: f32, colour: Colour) {
        self.slab(bar.grown(2.5), Colour::INK);
        self.slab(span(bar, 0.0, share), colour);
        self.slab(span(bar, share, 1.0), Colour::WELL);
    }

    /// A run of paint that hangs from this point.
    pub(super) fn straight_drip(&mut self, top: Vec2, size: Vec2, colour: Colour) {
        let drip = Rect::at(top - vec2(size.x / 2.0, size.x / 2.0), size + vec2(0.0, size.x / 2.0));
        self.backing(drip, size.x / 2.0, colour);
    }

    pub(super) fn round_backing(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.backing(Rect::centred(centre, Vec2::splat(2.0 * radius)), radius, colour);
    }

    /// A key's name on a cap, whose left middle is `at`.
    pub(super) fn keycap(&mut self, key: &str, at: Vec2) {
        let cap = Rect::at(at - vec2(0.0, 13.0), vec2(self.keycap_width(key), 23.0));
        self.panel(Rect { max: cap.max + vec2(0.0, 4.0), ..cap }.grown(2.5), 9.0, Colour::INK);
        self.panel(cap.shifted(vec2(0.0, 4.0)), 6.5, Colour::MUTED);
        self.panel(cap, 6.5, Colour::WHITE);
        self.text(key, cap.centre(), Style::new(14.0, Colour::INK).centred());
    }

    pub(super) fn keycap_width(&self, key: &str) -> f32 {
        (self.measure(key, 14.0) + 16.0).max(26.0)
    }

    /// Whatever `draw` draws about the origin goes to `at`, this much larger.
    pub fn zoomed_at(&mut self, at: Vec2, zoom: f32, draw: impl FnOnce(&mut Self)) {
        let ends = (self.renderer.backing.end(), self.renderer.interface.end());
        draw(self);
        let at = (at * self.scale).round();
        self.renderer.backing.move_since(ends.0, |point| at + point * zoom);
        self.renderer.interface.move_since(ends.1, |point| at + point * zoom);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loss_lingers_and_then_drains_and_a_gain_shows_at_once() {
        let mut trail = Trail::default();
        let mut after = |share, frames| {
            (0..frames).for_each(|_| trail.follow(share, 0.02));
            trail.share
        };
        assert_eq!(after(1.0, 1), 1.0);
        assert!(after(0.5, 15) > 0.9);
        assert!(after(0.5, 60) < 0.51);
        assert_eq!(after(0.8, 1), 0.8);
    }
}
