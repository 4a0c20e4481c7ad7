//! Where the road runs, and where its stops and places lie. `x` is measured along the journey.

use std::ops::Range;

use crate::geom::{Rect, Vec2, vec2};
use crate::level::Theme;

/// From one stop to the next, and the further room for a river or a boss.
const PITCH: f32 = 168.0;
const RIVER: f32 = 150.0;
const BOSS_ROOM: f32 = 36.0;
/// From one bend to the next, which goes the other way.
pub(super) const BEND: f32 = 430.0;
/// The height that all these sizes suit.
const USUAL_HEIGHT: f32 = 460.0;

/// A stretch of the road in one theme.
#[derive(Debug, PartialEq)]
pub(super) struct Region {
    pub theme: Theme,
    pub span: Range<f32>,
}

pub(super) struct Road {
    /// The part of the window that the road keeps to.
    pub lane: Rect,
    /// How large the things beside it are drawn.
    pub scale: f32,
    pub stops: Vec<f32>,
    pub regions: Vec<Region>,
    pub length: f32,
    /// The `x` at the window's left edge.
    pub scroll: f32,
}

impl Road {
    /// For each level, its theme and whether it has a boss, if it has been read and is sound.
    /// `lead` is kept free before the first.
    pub fn new(lane: Rect, lead: f32, levels: impl Iterator<Item = Option<(Theme, bool)>>) -> Self {
        let scale = (lane.height() / USUAL_HEIGHT).clamp(0.74, 1.3);
        let (mut stops, mut regions, mut x) = (Vec::new(), Vec::<Region>::new(), lead + 100.0);
        for level in levels {
            let before = regions.last().map(|region| region.theme);
            let (theme, has_boss) = level.unwrap_or((before.unwrap_or_default(), false));
            match regions.last_mut() {
                Some(last) if last.theme == theme => {}
                Some(last) => {
                    last.span.end = x + RIVER * scale / 2.0;
                    let span = last.span.end..f32::INFINITY;
                    regions.push(Region { theme, span });
                    x += RIVER * scale;
                }
                None => regions.push(Region { theme, span: f32::NEG_INFINITY..f32::INFINITY }),
            }
            let half = scale * (PITCH / 2.0 + if has_boss { BOSS_ROOM } else { 0.0 });
            stops.push(x + half);
            x += 2.0 * half;
        }
        Self { lane, scale, stops, regions, length: x + 200.0, scroll: 0.0 }
    }

    /// The nearest scroll that keeps the road in view. A short road stays in the middle.
    pub fn limited(&self, scroll: f32) -> f32 {
        let spare = self.length - self.lane.width();
        if spare < 0.0 { spare / 2.0 } else { scroll.clamp(0.0, spare) }
    }

    /// The stretch in view, with a margin at each end.
    pub fn in_view(&self, margin: f32) -> Range<f32> {
        self.scroll - margin..self.scroll + self.lane.width() + margin
    }

    /// The point of the window on the road at `x`.
    pub fn point(&self, x: f32) -> Vec2 {
        let turn = std::f32::consts::PI * x / (BEND * self.scale);
        // A narrow window shows less than a bend, and would show it as a cliff.
        let most = (0.14 * self.lane.width()).clamp(16.0, 170.0);
        let swing = (self.lane.height() / 2.0 - 98.0 * self.scale).clamp(16.0, most);
        let wave = 0.88 * turn.sin() + 0.12 * (2.3 * turn + 1.0).sin();
        vec2(x - self.scroll, self.lane.centre().y - 4.0 + swing * wave)
    }

    pub fn heading(&self, x: f32) -> Vec2 {
        (self.point(x + 1.0) - self.point(x - 1.0)).unit()
    }

    pub fn theme_at(&self, x: f32) -> Theme {
        let region = self.regions.iter().find(|region| region.span.contains(&x));
        region.map(|region| region.theme).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn road(height: f32, levels: &[Option<(Theme, bool)>]) -> Road {
        Road::new(Rect::new(0.0, 64.0, 800.0, height), 0.0, levels.iter().copied())
    }

    #[test]
    fn each_stop_stands_in_its_own_theme_and_a_broken_one_in_the_theme_before() {
        let levels = [Some((Theme::Harbour, false)), None, Some((Theme::Palace, true))];
        let road = road(460.0, &levels);
        let themes = Vec::from_iter(road.stops.iter().map(|&x| road.theme_at(x)));
        assert_eq!(themes, [Theme::Harbour, Theme::Harbour, Theme::Palace]);
        assert_eq!(road.regions.len(), 2);
    }

    #[test]
    fn every_stop_can_be_scrolled_to_with_room_for_its_medals() {
        for (height, count) in [(250.0, 45), (460.0, 45), (1200.0, 1), (250.0, 500)] {
            let mut road = road(height, &vec![Some((Theme::Yard, false)); count]);
            for x in road.stops.clone() {
                road.scroll = road.limited(x - 400.0);
                assert!(road.lane.grown(-80.0 * road.scale).contains(road.point(x)), "{x}");
            }
        }
    }
}
