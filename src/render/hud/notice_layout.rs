//! Where a notice goes: at an edge, clear of the gauges, and where no tank is.

use crate::geom::{Rect, Vec2, vec2};

/// The size of a notice that has no room at its full size.
const SMALL: f32 = 0.75;
/// The room that is left between a notice and a gauge, an enemy and a player.
const GAUGE_ROOM: f32 = 8.0;
const ENEMY_ROOM: f32 = 12.0;
const PLAYER_ROOM: f32 = 44.0;
/// To cover a player is as bad as to cover this many others.
const PLAYER_COST: u32 = 1000;
/// A notice that has moved puts up with enemies for this many seconds, so that it can be read.
const SETTLING: f32 = 1.2;

/// Something on screen that a notice should not cover.
#[derive(Clone, Copy)]
pub(super) struct Keepout {
    pub area: Rect,
    pub is_player: bool,
}

/// One of the places that a notice can take, and its size there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Slot {
    is_at_top: bool,
    /// From 0 at the left to 1 at the right.
    across: f32,
    zoom: f32,
}

/// One notice, and what else is on screen.
pub(super) struct Layout<'a> {
    pub area: Rect,
    pub gauges: &'a [Rect],
    pub keepouts: &'a [Keepout],
    pub size: Vec2,
    pub prefers_top: bool,
}

impl Layout<'_> {
    /// As near its edge as the gauges allow.
    fn area_of(&self, slot: Slot) -> Rect {
        let size = self.size * slot.zoom * (self.area.width() / self.size.x).min(1.0);
        let slack = self.area.size() - size;
        let corner = self.area.min + slack * vec2(slot.across, f32::from(!slot.is_at_top));
        let mut area = Rect::at(corner, size);
        // Each step clears one gauge for good.
        for _ in self.gauges {
            let Some(gauge) = self.gauges.iter().find(|it| it.overlaps(area)) else { break };
            let top = match slot.is_at_top {
                true => gauge.max.y + GAUGE_ROOM,
                false => gauge.min.y - GAUGE_ROOM - size.y,
            };
            area = Rect::at(vec2(corner.x, top), size);
        }
        area
    }

    fn cost_of(&self, slot: Slot) -> u32 {
        let area = self.area_of(slot);
        let cost = |tank: &Keepout| {
            let (room, cost) =
                if tank.is_player { (PLAYER_ROOM, PLAYER_COST) } else { (ENEMY_ROOM, 1) };
            if tank.area.grown(room).overlaps(area) { cost } else { 0 }
        };
        let is_off_screen =
            area.min.y < self.area.min.y - 1.0 || area.max.y > self.area.max.y + 1.0;
        self.keepouts.iter().map(cost).sum::<u32>() + u32::from(is_off_screen) * 10 * PLAYER_COST
    }

    /// Of those that cover the least, the largest and most central.
    fn best(&self) -> Slot {
        let slots = [1.0, SMALL].into_iter().flat_map(|zoom| {
            [0.5, 1.0, 0.0].into_iter().flat_map(move |across| {
                [self.prefers_top, !self.prefers_top].map(|is_at_top| Slot {
                    is_at_top,
                    across,
                    zoom,
                })
            })
        });
        slots.min_by_key(|&slot| self.cost_of(slot)).unwrap_or_default()
    }
}

/// Where the notice on screen is, and since when.
#[derive(Default)]
pub(super) struct NoticePlace {
    turn: Option<u32>,
    slot: Slot,
    pub seconds: f32,
}

impl NoticePlace {
    /// The area for this turn's notice, and whether it still covers a tank there.
    pub fn place(&mut self, turn: u32, layout: &Layout, seconds: f32) -> (Rect, bool) {
        self.seconds += seconds;
        if self.turn.replace(turn) != Some(turn) {
            (self.slot, self.seconds) = (layout.best(), SETTLING / 2.0);
        }
        let cost = layout.cost_of(self.slot);
        if cost >= PLAYER_COST || cost > 0 && self.seconds > SETTLING {
            let best = layout.best();
            if layout.cost_of(best) < cost {
                (self.slot, self.seconds) = (best, 0.0);
            }
        }
        let area = layout.area_of(self.slot);
        (area, layout.keepouts.iter().any(|tank| tank.area.overlaps(area)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCREEN: Rect = Rect::new(0.0, 0.0, 800.0, 480.0);
    const GAUGES: [Rect; 3] = [
        Rect::new(200.0, 0.0, 400.0, 70.0),
        Rect::new(0.0, 370.0, 170.0, 110.0),
        Rect::new(650.0, 400.0, 150.0, 80.0),
    ];
    const SIZE: Vec2 = vec2(520.0, 80.0);

    fn tank(at: Vec2, is_player: bool) -> Keepout {
        Keepout { area: Rect::centred(at, Vec2::splat(36.0)), is_player }
    }

    fn place(notice: &mut NoticePlace, keepouts: &[Keepout], seconds: f32) -> (Rect, bool) {
        let layout =
            Layout { area: SCREEN, gauges: &GAUGES, keepouts, size: SIZE, prefers_top: false };
        notice.place(1, &layout, seconds)
    }

    #[test]
    fn wherever_a_player_goes_in_the_smallest_window_no_notice_covers_them_or_a_gauge() {
        let mut notice = NoticePlace::default();
        for (x, y) in (0..=40).flat_map(|x| (0..=24).map(move |y| (x, y))) {
            let player = tank(vec2(x as f32, y as f32) * 20.0, true);
            let (area, covers) = place(&mut notice, &[player], 0.0);
            assert!(!covers && !GAUGES.iter().any(|it| it.overlaps(area)), "{x}, {y}: {area:?}");
            assert!(SCREEN.contains(area.min) && SCREEN.contains(area.max));
        }
    }

    #[test]
    fn a_notice_moves_off_an_enemy_but_not_twice_in_a_moment() {
        let mut notice = NoticePlace::default();
        let (first, _) = place(&mut notice, &[], 0.0);
        let (second, covers) = place(&mut notice, &[tank(first.centre(), false)], SETTLING);
        assert!(!covers && second != first);
        let follower = [tank(second.centre(), false)];
        assert_eq!(place(&mut notice, &follower, 0.1), (second, true));
        assert!(!place(&mut notice, &follower, SETTLING).1);
    }

    #[test]
    fn a_notice_shrinks_when_that_is_the_only_way_to_fit() {
        let column = (0..12).map(|row| tank(vec2(450.0, 40.0 * row as f32), false));
        let (area, covers) = place(&mut NoticePlace::default(), &Vec::from_iter(column), 0.0);
        assert_eq!((area.size(), covers), (SIZE * SMALL, false));
    }
}
