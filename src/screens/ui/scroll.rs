//! How far a page is scrolled.

use crate::geom::{Rect, ease};

/// Room left round a revealed widget, for its heading and a glimpse of the next.
const MARGIN: f32 = 72.0;

#[derive(Default)]
pub(super) struct Scroll {
    /// What is drawn, on its way to `goal`.
    pub offset: f32,
    /// Whether the pointer holds the bar.
    pub is_held: bool,
    goal: f32,
    furthest: f32,
}

impl Scroll {
    pub fn set_overflow(&mut self, overflow: f32) {
        self.furthest = overflow.max(0.0);
        self.offset = self.offset.min(self.furthest);
        self.push(0.0);
    }

    pub fn is_needed(&self) -> bool {
        self.furthest > 0.0
    }

    /// From 0 at the top to 1 at the bottom.
    pub fn share(&self) -> f32 {
        self.offset / self.furthest.max(1e-3)
    }

    pub fn set_share(&mut self, share: f32) {
        self.goal = share.clamp(0.0, 1.0) * self.furthest;
    }

    pub fn push(&mut self, by: f32) {
        self.goal = (self.goal + by).clamp(0.0, self.furthest);
    }

    /// As `push`, but at once, so that the page sticks to a finger.
    pub fn drag(&mut self, by: f32) {
        if by != 0.0 {
            self.goal = self.offset;
            self.push(by);
            self.offset = self.goal;
        }
    }

    /// Scrolls just enough to show a widget that was drawn at `target`.
    pub fn reveal(&mut self, target: Rect, viewport: Rect) {
        let margin = MARGIN.min((viewport.height() - target.height()) / 2.0);
        let still_to_go = self.goal - self.offset;
        let above = (target.min.y - still_to_go - margin - viewport.min.y).min(0.0);
        let below = (target.max.y - still_to_go + margin - viewport.max.y).max(0.0);
        self.push(above + below);
    }

    pub fn advance(&mut self, seconds: f32) {
        self.offset = ease(self.offset, self.goal, 16.0, seconds);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn revealing_shows_the_widget_and_stays_within_the_page() {
        let viewport = Rect::new(0.0, 80.0, 800.0, 340.0);
        let mut scroll = Scroll::default();
        scroll.set_overflow(1000.0);
        for y in [700.0, 1300.0, 900.0, 80.0] {
            let drawn = |scroll: &Scroll| Rect::new(0.0, y - scroll.offset, 100.0, 120.0);
            scroll.reveal(drawn(&scroll), viewport);
            scroll.advance(f32::INFINITY);
            assert_eq!(drawn(&scroll).union(viewport), viewport, "at {y}");
            assert!((0.0..=1.0).contains(&scroll.share()));
        }
    }

    #[test]
    fn a_page_that_comes_to_fit_goes_back_to_its_top() {
        let mut scroll = Scroll::default();
        scroll.set_overflow(500.0);
        scroll.set_share(1.0);
        scroll.advance(1.0);
        scroll.set_overflow(-20.0);
        assert_eq!((scroll.offset, scroll.is_needed()), (0.0, false));
    }
}
