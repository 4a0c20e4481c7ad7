//! The bar of who holds the floor.

use super::shapes::{lettering, pale, span};
use super::{Gauge, Painter};
use crate::fx::sprite;
use crate::geom::{Rect, ease, vec2};
use crate::render::Colour;
use crate::sim::Side;

/// The room at each end for a percentage.
const FIGURE: f32 = 72.0;
/// Where paint runs from the bar, in shares of its width from that side's end, and how far.
const DRIPS: [(f32, f32); 6] =
    [(0.04, 0.35), (0.085, 0.6), (0.21, 0.42), (0.37, 0.55), (0.6, 0.36), (0.8, 0.58)];

/// The shares that the bar shows, from 0 to 1.
#[derive(Default)]
pub(super) struct Shares {
    ours: f32,
    theirs: f32,
}

impl Painter<'_, '_> {
    /// Returns the area that it takes.
    pub(super) fn floor(&mut self) -> Rect {
        let (paint, shares) = (self.frame.battle.paint(), &mut self.motion.floor);
        let counted = paint.coverage_of(Side::Theirs);
        shares.ours = ease(shares.ours, paint.coverage() / 100.0, 8.0, self.seconds);
        shares.theirs = ease(shares.theirs, counted / 100.0, 8.0, self.seconds);
        let Shares { ours, theirs } = *shares;

        let width = (self.area.width() - 570.0).clamp(200.0, 420.0);
        let bar =
            Rect::centred(self.area.point(vec2(0.5, 0.0)) + vec2(0.0, 13.0), vec2(width, 18.0));
        let area = Rect { min: bar.min - vec2(FIGURE, 10.0), max: bar.max + vec2(FIGURE, 14.0) };
        self.claim(Gauge::Floor, area);
        self.floor_bar(bar, ours, theirs);
        let percent = |share: f32| format!("{:.0}%", share.floor());
        let [left, right] = [0.0, 1.0].map(|end| bar.point(vec2(end, 0.5)));
        let style = lettering(24.0, pale(Colour::TEAL)).right();
        self.canvas.text(&percent(paint.coverage()), left - vec2(14.0, 0.0), style);
        let style = lettering(24.0, pale(Colour::PINK));
        self.canvas.text(&percent(counted), right + vec2(13.0, 0.0), style);
        area
    }

    /// Our paint from the left and theirs from the right, with the marks that ours should reach.
    pub(super) fn floor_bar(&mut self, bar: Rect, ours: f32, theirs: f32) {
        let tall = bar.height();
        let drips = [(ours, 0.0, Colour::TEAL), (theirs, 1.0, Colour::PINK)].into_iter().flat_map(
            |(share, end, colour): (f32, f32, Colour)| {
                DRIPS.iter().filter(move |drip| drip.0 + 0.02 < share).map(move |&(along, run)| {
                    let top = bar.point(vec2((end - along).abs(), 1.0)) - vec2(0.15 * tall, 0.0);
                    let grown = ((share - along) * 14.0).min(1.0);
                    (top, vec2(0.34, 0.15 + run * grown) * tall, colour.mix(Colour::INK, 0.22))
                })
            },
        );
        self.canvas.rim(bar);
        for (top, size, colour) in drips {
            self.canvas.straight_drip(top, size + vec2(6.0, 3.5), Colour::INK);
            self.canvas.straight_drip(top, size, colour);
        }
        self.canvas.slab(span(bar, ours, 1.0 - theirs), Colour::WELL);
        self.canvas.wet_slab(span(bar, 0.0, ours), Colour::TEAL);
        let enemy = span(bar, 1.0 - theirs, 1.0);
        self.canvas.wet_slab(enemy, Colour::PINK);
        if self.canvas.renderer.accessibility.colour_blind {
            for stripe in 1..=(enemy.width() / 11.0) as u16 {
                let x = enemy.max.x - 11.0 * f32::from(stripe);
                self.canvas.slab(Rect::new(x, bar.min.y, 4.0, tall), Colour::INK.alpha(0.6));
            }
        }
        if self.frame.battle.turf_war().is_none() {
            self.floor_marks(bar, ours);
        }
    }

    fn floor_marks(&mut self, bar: Rect, ours: f32) {
        let mission = self.frame.battle.mission();
        let medal = (mission.paint_medal(), sprite!("ui/medal-paint"));
        let goal = mission.paint_goal().map(|percent| (percent, sprite!("ui/goal-cover")));
        let medal = Some(medal).filter(|medal| goal.is_none_or(|goal| medal.0 > goal.0));
        for (percent, icon) in medal.into_iter().chain(goal) {
            let centre = bar.point(vec2(percent / 100.0, 0.5));
            // The share that is shown eases toward the true one, and never quite arrives.
            let is_reached = 100.0 * ours + 0.01 >= percent;
            let (radius, ring) =
                (0.8 * bar.height(), if is_reached { Colour::GOLD } else { Colour::MUTED });
            let radius = radius * if is_reached { 1.15 } else { 1.0 };
            self.canvas.round_backing(centre, radius + 2.5, Colour::INK);
            self.canvas.round_backing(centre, radius, ring);
            self.canvas.sprite(icon, centre, 1.9 * radius, 0.0, Colour::WHITE);
        }
    }
}
