//! What the HUD calls out over the fight: chains, perks and warnings.

use super::Painter;
use crate::fx::Call;
use crate::geom::{Rect, Vec2, vec2};
use crate::render::{Colour, Style};

impl Painter<'_, '_> {
    pub(super) fn callouts(&mut self) {
        for callout in self.frame.effects.callouts.showing() {
            let age = callout.age();
            // It overshoots as it pops up, and then drifts upward.
            let pop = 1.0 + 0.6 * (1.0 - age * 8.0).max(0.0);
            let at = self.on_canvas(callout.at - vec2(0.0, 1.2 + 0.7 * age));
            let at = self.area.grown(-70.0).nearest(at);
            self.canvas.opacity = (4.0 * (1.0 - age)).min(1.0);
            match callout.call {
                Call::Chain(length) => {
                    let size = (28.0 + 4.0 * length.min(6) as f32) * pop;
                    self.outlined(&format!("CHAIN ×{length}"), at, size.round(), callout.colour);
                }
                Call::Words(words) => {
                    self.outlined(words, at, (19.0 * pop).round(), callout.colour)
                }
                Call::Icon(icon) => self.canvas.sprite(icon, at, 30.0 * pop, 0.0, Colour::WHITE),
            }
        }
        self.canvas.opacity = 1.0;
    }

    /// The chain so far, and the time that is left to add to it.
    pub(super) fn chain_clock(&mut self, corner: Vec2) {
        let battle = self.frame.battle;
        let Some((length @ 2.., left)) = battle.bursts().chain(battle.tick()) else { return };
        self.canvas.opacity = 1.0;
        self.outlined(&format!("CHAIN ×{length}"), corner + vec2(-60.0, 18.0), 20.0, Colour::GOLD);
        self.canvas.bar(
            Rect::at(corner + vec2(-116.0, 34.0), vec2(112.0, 7.0)),
            left,
            Colour::GOLD,
        );
    }

    /// Words that read on any paint.
    fn outlined(&mut self, words: &str, at: Vec2, size: f32, colour: Colour) {
        for step in 0..8u8 {
            let offset =
                Vec2::from_angle(f32::from(step) * std::f32::consts::FRAC_PI_4) * size * 0.1;
            self.canvas.text(
                words,
                at + offset + vec2(0.0, 1.0),
                Style::new(size, Colour::INK).centred(),
            );
        }
        self.canvas.text(words, at, Style::new(size, colour).centred());
    }
}
