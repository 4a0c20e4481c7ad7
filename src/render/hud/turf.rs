//! The HUD of a turf war: its clock, who is out, the countdowns and the verdict.

use super::shapes::{clock, lettering, pale, springy};
use super::{Gauge, Painter};
use crate::catalog::{TICKS_PER_SECOND, rules, seconds};
use crate::fx::sprite;
use crate::fx::staging::{Cutscene, Verdict};
use crate::geom::{Rect, vec2};
use crate::render::Colour;
use crate::sim::{Seat, Side};

/// The last seconds are counted in the middle of the screen too.
const LAST_SECONDS: f32 = 5.0;

impl Painter<'_, '_> {
    /// Under the bar of the floor, between a drop for each tank of either side.
    pub(super) fn turf_clock(&mut self, top: f32) {
        let (battle, centre) = (self.frame.battle, vec2(self.area.centre().x, top + 20.0));
        self.claim(Gauge::Goal(0), Rect::centred(centre, vec2(330.0, 40.0)));
        let (colour, beat) =
            if battle.is_rush() { (Colour::GOLD, self.pulse(2.0)) } else { (Colour::WHITE, 0.0) };
        let left = clock(battle.turf_time_left().div_ceil(TICKS_PER_SECOND));
        self.canvas.text(
            &left,
            centre,
            lettering(34.0, colour).centred().zoomed(1.0 + 0.12 * beat),
        );
        for (side, way) in Side::BOTH.into_iter().zip([-1.0, 1.0]) {
            for (place, player) in battle.players().iter().filter(|it| it.side == side).enumerate()
            {
                let at = centre + vec2(way * (68.0 + 27.0 * place as f32), 0.0);
                if player.seat.tank().is_some() {
                    self.canvas.round_backing(at, 11.0, Colour::INK);
                    self.canvas.round_backing(at, 8.0, Colour::of_side(side));
                } else {
                    self.canvas.sprite(sprite!("ui/skull"), at, 26.0, 0.0, Colour::WHITE);
                }
            }
        }
    }

    /// To the start, to the end, and to a fallen player's return.
    pub(super) fn countdowns(&mut self) {
        let battle = self.frame.battle;
        if battle.turf_war().is_none() {
            return;
        }
        let (left, played) = (seconds(battle.turf_time_left()), battle.seconds());
        match seconds(battle.countdown()) {
            wait if wait > 0.0 => {
                self.shout(&format!("{:.0}", wait.ceil()), wait.ceil() - wait, 1.0)
            }
            _ if played < 0.8 => self.shout("Paint!", played, (0.8 - played) / 0.2),
            _ if left <= LAST_SECONDS => {
                self.shout(&format!("{:.0}", left.ceil()), left.ceil() - left, 0.55)
            }
            _ => {}
        }
        for (seat, player) in battle.players()[..battle.followed_seats()].iter().enumerate() {
            let Seat::Fallen { at, left } = player.seat else { continue };
            let pace = if battle.is_rush() { rules::RUSH_PACE } else { 1.0 };
            let words = format!("Back in {:.0}", (left / pace / TICKS_PER_SECOND as f32).ceil());
            let colour =
                if battle.followed_seats() > 1 { Colour::of_seat(seat) } else { Colour::WHITE };
            let at = self.seen_by(self.frame.camera_of(seat), at);
            self.canvas.text(&words, at, lettering(26.0, colour).centred());
        }
    }

    fn shout(&mut self, words: &str, age: f32, opacity: f32) {
        self.canvas.opacity = opacity.clamp(0.0, 1.0);
        let style = lettering(110.0, Colour::WHITE).centred().turned(-0.05);
        self.canvas.text(words, self.area.point(vec2(0.5, 0.7)), style.zoomed(springy(age / 0.25)));
        self.canvas.opacity = 1.0;
    }

    pub(super) fn verdict(&mut self, scene: &Cutscene, verdict: &Verdict) {
        let (now, start) = (scene.seconds, Verdict::COUNTING.start);
        if now < start {
            self.shout("Time!", now, (start - now) / 0.4);
        }
        let shown = scene.eased(start - 0.3..start);
        self.canvas.opacity = shown - scene.eased(scene.length() - 0.2..scene.length());
        let foot = self.area.point(vec2(0.5, 1.0)) + vec2(0.0, 90.0 * (1.0 - springy(shown)));
        let bar =
            Rect::centred(foot - vec2(0.0, 36.0), vec2((0.7 * self.area.width()).max(400.0), 30.0));
        let counted = verdict.counted(now);
        // The bar leaves out the bare floor, so that the two paints meet.
        let all = (verdict.shares[0] + verdict.shares[1]).max(1.0);
        self.floor_bar(bar, counted[0] / all, counted[1] / all);
        for side in Side::BOTH {
            let has_won = now >= Verdict::TOLD && verdict.winner() == Some(side);
            let style = lettering(if has_won { 64.0 } else { 44.0 }, pale(Colour::of_side(side)));
            let (end, style) = if side == Side::Ours { (0.0, style) } else { (1.0, style.right()) };
            let at = bar.point(vec2(end, 0.0)) - vec2(0.0, 44.0);
            self.canvas.text(&format!("{:.1}%", counted[side as usize]), at, style);
        }
        if now >= Verdict::TOLD {
            let (words, colour) =
                verdict.winner().map_or(("A draw!".to_owned(), Colour::WHITE), |it| {
                    (format!("{} wins!", it.team_name()), pale(Colour::of_side(it)))
                });
            let style = lettering(84.0, colour).centred().within(self.area.width()).turned(-0.04);
            let at = self.area.point(vec2(0.5, 0.0)) + vec2(0.0, 50.0);
            self.canvas.text(&words, at, style.zoomed(springy((now - Verdict::TOLD) / 0.3)));
        }
        self.skip_hint();
    }
}
