//! Keeps the second click of a double-click from acting on the screen that the first one opened.

use crate::geom::Vec2;

/// The usual limit of a double-click, in seconds.
const INTERVAL: f32 = 0.5;
/// A hand that has moved this many pixels has chosen something else.
const SLACK: f32 = 8.0;
/// The most that counts of a screen's first frame, since a click waits while the screen is built.
const FIRST_FRAME: f32 = 0.1;

struct Click {
    at: Vec2,
    seconds_ago: f32,
    has_changed_the_screen: bool,
}

#[derive(Default)]
pub(super) struct DoubleClick {
    first: Option<Click>,
}

impl DoubleClick {
    /// Call it each frame, with the place of its click if it has one.
    pub fn is_stray(&mut self, click: Option<Vec2>, is_new_screen: bool, seconds: f32) -> bool {
        if let Some(first) = &mut self.first {
            first.seconds_ago += if is_new_screen { seconds.min(FIRST_FRAME) } else { seconds };
            first.has_changed_the_screen |= is_new_screen;
        }
        let Some(at) = click else { return false };
        let is_stray = self.first.as_ref().is_some_and(|first| {
            first.has_changed_the_screen
                && first.seconds_ago < INTERVAL
                && first.at.distance(at) < SLACK
        });
        if !is_stray {
            self.first = Some(Click { at, seconds_ago: 0.0, has_changed_the_screen: false });
        }
        is_stray
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geom::vec2;

    fn is_second_click_stray(changes_screen: bool, seconds: f32, moved: f32) -> bool {
        let mut clicks = DoubleClick::default();
        assert!(!clicks.is_stray(Some(Vec2::ZERO), false, 0.02));
        assert!(!clicks.is_stray(None, changes_screen, if changes_screen { 0.9 } else { 0.02 }));
        clicks.is_stray(Some(vec2(moved, 0.0)), false, seconds)
    }

    #[test]
    fn only_a_quick_click_in_the_same_place_on_a_new_screen_is_stray() {
        assert!(is_second_click_stray(true, 0.2, 2.0));
        assert!(!is_second_click_stray(false, 0.2, 2.0));
        assert!(!is_second_click_stray(true, 0.6, 2.0));
        assert!(!is_second_click_stray(true, 0.2, 40.0));
    }
}
