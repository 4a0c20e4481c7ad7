//! Whether the player has really left the window. miniquad's word for it is not to be trusted.

use crate::platform::window::FocusCause;

/// A keyboard that is borrowed for longer has gone to a window switcher or a locked screen.
const LONGEST_LOAN: f64 = 2.0;

#[derive(Default)]
pub(super) struct Focus {
    lost_at: Option<f64>,
}

impl Focus {
    /// miniquad says that the focus has gone, and the system says why.
    pub fn report_loss(&mut self, cause: FocusCause, now: f64) {
        match cause {
            FocusCause::FocusLost => self.lost_at = Some(now),
            FocusCause::KeyboardBorrowed => {
                self.lost_at = self.lost_at.or(Some(now + LONGEST_LOAN))
            }
            FocusCause::WindowMoved => {}
        }
    }

    pub fn regain(&mut self) {
        self.lost_at = None;
    }

    /// True once for each loss.
    pub fn take_loss(&mut self, now: f64) -> bool {
        self.lost_at.take_if(|at| *at <= now).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_macos_a_moved_window_keeps_the_focus_though_nothing_says_that_it_is_back() {
        let mut focus = Focus::default();
        focus.report_loss(FocusCause::WindowMoved, 0.0);
        assert!(!focus.take_loss(60.0));
        focus.report_loss(FocusCause::FocusLost, 61.0);
        assert_eq!([focus.take_loss(61.0), focus.take_loss(62.0)], [true, false]);
    }

    #[test]
    fn on_x11_a_volume_key_is_no_loss_but_a_locked_screen_is() {
        let mut focus = Focus::default();
        focus.report_loss(FocusCause::KeyboardBorrowed, 0.0);
        assert!(!focus.take_loss(0.2));
        focus.regain();
        assert!(!focus.take_loss(60.0));
        focus.report_loss(FocusCause::KeyboardBorrowed, 60.0);
        assert_eq!([focus.take_loss(61.0), focus.take_loss(62.0)], [false, true]);
    }
}
