//! A boss's card as it arrives, and its bar along the bottom.

use slotmap::SecondaryMap;

use super::shapes::{Trail, lettering, span, springy, words};
use super::{Gauge, Painter};
use crate::fx::sprite;
use crate::fx::staging::{Boss, Cutscene, Entrance};
use crate::geom::{Rect, Vec2, ease, vec2};
use crate::render::Colour;
use crate::sim::{Tank, TankId};

pub(super) type Bars = SecondaryMap<TankId, Bar>;

#[derive(Default)]
pub(super) struct Bar {
    trail: Trail,
    /// From 0 to 1, as it fills after it first shows.
    filled: f32,
}

const HEIGHT: f32 = 54.0;

impl Painter<'_, '_> {
    /// Side by side, between the minimap and the dials, or at the top of a narrow window.
    pub(super) fn boss_bars(&mut self) {
        let (battle, bosses) = (self.frame.battle, &self.frame.staging.bosses);
        if bosses.is_empty() {
            return;
        }
        let (middle, foot) = (self.area.centre().x, self.area.max.y);
        let corners = self.gauges.iter().filter(|gauge| gauge.max.y > foot - HEIGHT);
        let half = corners.map(|it| (it.nearest(vec2(middle, foot)).x - middle).abs() - 14.0);
        let half = half.fold(400.0, f32::min);
        let area = match self.canvas.is_narrow() {
            true => {
                Rect::new(self.area.min.x, self.foot_of_top_gauges(), self.area.width(), HEIGHT)
            }
            false => Rect::new(middle - half, foot - HEIGHT, 2.0 * half, HEIGHT),
        };
        self.claim(Gauge::Bosses, area);
        for (place, boss) in bosses.iter().enumerate() {
            let [from, to] = [place, place + 1].map(|edge| edge as f32 / bosses.len() as f32);
            if let Some(tank) = battle.tanks().get(boss.tank) {
                self.boss_bar(boss, tank, span(area, from, to).grown(-8.0));
            }
        }
    }

    fn boss_bar(&mut self, boss: &Boss, tank: &Tank, area: Rect) {
        let Some(entry) = self.motion.bosses.entry(boss.tank) else { return };
        let Bar { trail, filled } = entry.or_default();
        *filled = ease(*filled, 1.0, 4.0, self.seconds);
        let share = tank.health_share().min(*filled * 1.02);
        trail.follow(share, self.seconds);
        let (lost, shock) = (trail.share, trail.shock);

        let bar = Rect { min: vec2(area.min.x, area.max.y - 16.0), max: area.max + vec2(0.0, 2.0) };
        self.canvas.rim(bar);
        self.canvas.slab(span(bar, lost, 1.0), Colour::WELL);
        self.canvas.slab(span(bar, share, lost), Colour::WHITE);
        self.canvas
            .wet_slab(span(bar, 0.0, share), Colour::hex(0xff3040).mix(Colour::GOLD, 0.3 * shock));
        for &mark in &boss.marks {
            let notch = Rect::centred(bar.point(vec2(mark, 0.5)), vec2(4.0, bar.height() + 8.0));
            self.canvas.slab(notch.grown(2.5), Colour::INK);
            self.canvas.slab(notch, if share > mark { Colour::GOLD } else { Colour::MUTED });
        }

        let (state, colour) = match (tank.coat, tank.timers.sealed) {
            (Some(_), _) => ("Hatch open: fire!", Colour::GOLD),
            _ if let Some(advice) = tank.kind.weakness.advice() => (advice, Colour::TEAL),
            (None, 0) => ("Paint it", Colour::TEAL),
            (None, _) => ("Sealed", Colour::WHITE),
        };
        let (left, right) = (bar.min + vec2(8.0, -19.0), vec2(bar.max.x, bar.min.y - 17.0));
        // Bars that share the row have room for their names alone.
        let advice = lettering(if bar.width() > 400.0 { 17.0 } else { 14.0 }, colour).right();
        let taken =
            if bar.width() > 300.0 { self.canvas.width_of(state, advice) + 8.0 } else { 0.0 };
        let room = bar.width() - 40.0 - taken;
        self.canvas.sprite(sprite!("icons/boss"), left + vec2(8.0, 0.0), 32.0, 0.0, Colour::WHITE);
        let style = lettering(22.0, Colour::WHITE).within(room);
        self.canvas.text(&boss.name, left + vec2(30.0, 0.0), style);
        if bar.width() > 300.0 {
            self.canvas.text(state, right, advice);
        }
    }

    /// A stroke of their paint sweeps across the window, and the name lands on it.
    pub(super) fn boss_card(&mut self, scene: &Cutscene, entrance: &Entrance) {
        let screen = self.canvas.area();
        let leaving = entrance.leaving();
        let (swept, gone) = (scene.eased(0.2..0.5), scene.eased(leaving..leaving + 0.25));
        self.canvas.letterbox(scene.eased(0.0..0.3) - scene.eased(leaving..scene.length()));

        // The camera stops at the edge of the map, so a boss near that edge stands low on screen.
        let is_boss_low = self.frame.battle.terrain().size().y - entrance.at.y < 4.5;
        let centre = screen.point(vec2(0.5, if is_boss_low { 0.23 } else { 0.72 }));
        let zoom = (screen.height() / 640.0).min(screen.width() / 700.0).min(1.0);
        let length = (screen.width() + 120.0) / zoom;
        let landed = springy((scene.seconds - Entrance::TRAVEL + 0.05) / 0.3);
        let drift = vec2(14.0 * (scene.seconds - 1.2) + gone * gone * length, 0.0);
        self.canvas.zoomed_at(centre, zoom, |canvas| {
            let band = span(Rect::centred(Vec2::ZERO, vec2(length, 96.0)), gone, swept);
            if band.width() > 0.0 {
                canvas.slab(band.grown(7.0), Colour::INK);
                for (along, run) in [
                    (0.08, 34.0),
                    (0.11, 20.0),
                    (0.2, 46.0),
                    (0.81, 28.0),
                    (0.9, 50.0),
                    (0.93, 22.0),
                ] {
                    let top = vec2((along - 0.5) * length, band.max.y);
                    let size = vec2(15.0, 8.0 + run * scene.eased(0.3..2.2));
                    if (gone..swept).contains(&along) {
                        canvas.straight_drip(top, size + vec2(12.0, 6.0), Colour::INK);
                        canvas.straight_drip(top, size, Colour::PINK.mix(Colour::INK, 0.22));
                    }
                }
                canvas.wet_slab(band, Colour::PINK);
            }
            canvas.opacity = landed.min(1.0);
            let name = lettering(88.0, Colour::WHITE).centred().within(length - 200.0);
            canvas.text(&entrance.name, drift, name.turned(-0.035).zoomed(2.0 - landed));
            if let Some(caption) = entrance.caption {
                canvas.text(
                    caption,
                    drift + vec2(0.0, 78.0),
                    words(21.0, Colour::WHITE).centred().within(length - 200.0),
                );
            }
        });
        self.canvas.opacity = swept - gone;
        self.skip_hint();
    }
}
