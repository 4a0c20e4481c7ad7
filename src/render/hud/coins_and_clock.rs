//! The top right corner: coins, the clock, and the chain that is under way.

use super::shapes::{clock, lettering, words};
use super::{Gauge, Painter};
use crate::fx::sprite;
use crate::geom::{Rect, Vec2, vec2};
use crate::render::Colour;

/// The count of coins, which jumps when it rises.
#[derive(Default)]
pub(super) struct Count {
    coins: Option<u32>,
    jump: f32,
}

impl Painter<'_, '_> {
    pub(super) fn coins_and_clock(&mut self) {
        let battle = self.frame.battle;
        let corner = self.area.point(vec2(1.0, 0.0));
        let chain = battle.bursts().chain(battle.tick()).filter(|&(length, _)| length > 1);
        let line = self.hud.corner.as_ref();
        let size = line.map_or(vec2(120.0, 60.0), |_| vec2(170.0, 82.0));
        self.claim(Gauge::CoinsAndClock, Rect::at(corner - vec2(size.x, 0.0), size));
        self.coins(self.hud.banked_coins.saturating_add(battle.coins()), corner + vec2(0.0, 13.0));

        // The stopwatch shows for as long as the par can still be beaten.
        let is_on_time = self.frame.par.is_some_and(|par| battle.seconds() <= par);
        let (time, at) = (clock(battle.seconds() as u32), corner + vec2(-2.0, 46.0));
        let style = lettering(19.0, Colour::WHITE).right();
        self.canvas.text(&time, at, style);
        if is_on_time {
            let left =
                at - vec2(self.canvas.width_of(&time.replace(char::is_numeric, "0"), style), 0.0);
            self.canvas.sprite(
                sprite!("ui/medal-time"),
                left - vec2(18.0, 0.0),
                27.0,
                0.0,
                Colour::WHITE,
            );
        }
        if let Some(line) = line {
            let style = words(15.0, Colour::WHITE).right().within(220.0);
            self.canvas.text(line, at + vec2(0.0, 26.0), style);
        }
        if let Some((length, left)) = chain {
            let at = corner + vec2(-2.0, size.y + 18.0);
            self.canvas.text(
                &format!("Chain ×{length}"),
                at,
                lettering(19.0, Colour::GOLD).right(),
            );
            self.canvas.meter(
                Rect::at(at + vec2(-104.0, 18.0), vec2(100.0, 5.0)),
                left,
                Colour::GOLD,
            );
        }
    }

    /// A coin and a number that ends at `right`. Returns where the coin is.
    pub(super) fn coins(&mut self, coins: u32, right: Vec2) -> Vec2 {
        let count = &mut self.motion.coins;
        let has_risen = count.coins.replace(coins).is_some_and(|before| coins > before);
        count.jump = if has_risen { 1.0 } else { (count.jump - self.seconds / 0.2).max(0.0) };
        let (zoom, figure) = (1.0 + 0.25 * count.jump, coins.to_string());
        let style = lettering(28.0, Colour::GOLD).right();
        let coin = right - vec2(self.canvas.width_of(&figure, style) * zoom + 24.0, 0.0);
        self.canvas.sprite(sprite!("props/coin"), coin, 32.0 * zoom, 0.0, Colour::WHITE);
        self.canvas.text(&figure, right - vec2(2.0, 0.0), style.zoomed(zoom));
        coin
    }
}
