//! How long to sleep between frames, since vsync may be off or absent.

use crate::screens::Activity;

/// Above the fastest common display, so that vsync sets the pace where there is one.
const BATTLE_RATE: f64 = 250.0;
/// A little above 60, so that the sleep never costs a 60 Hz display a frame.
const MENU_RATE: f64 = 65.0;
/// A frame that took longer was working, not waiting for a display: the renderer is software.
const SLOW_FRAME: f64 = 0.02;
/// Any longer and a saved level would be seen to wait.
const LONGEST_REST: f64 = 0.12;
/// Long enough for every transition to finish.
const ENGAGED_SECONDS: f32 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Attention {
    Engaged,
    Idle,
    Elsewhere,
}

impl Attention {
    pub fn of(focused: bool, quiet_seconds: f32) -> Self {
        match focused {
            false => Self::Elsewhere,
            true if quiet_seconds < ENGAGED_SECONDS => Self::Engaged,
            true => Self::Idle,
        }
    }
}

/// The seconds to sleep after a frame that took `busy` seconds.
pub(super) fn rest(activity: Activity, attention: Attention, busy: f64) -> f64 {
    // Frames a second, and the rest for each second of a slow frame's work.
    let (rate, relief) = match (activity, attention) {
        (Activity::Aiming | Activity::Watching, _) => (BATTLE_RATE, 0.0),
        (_, Attention::Engaged) => (MENU_RATE, 0.5),
        (Activity::Lively, Attention::Idle) => (30.0, 2.5),
        (Activity::Still, Attention::Idle) => (15.0, 4.0),
        (_, Attention::Elsewhere) => (10.0, 4.0),
    };
    let relief = if busy > SLOW_FRAME { busy * relief } else { 0.0 };
    (1.0 / rate - busy).max(relief).min(LONGEST_REST)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_battle_sleeps_only_when_nothing_else_limits_it() {
        let after = |busy| rest(Activity::Aiming, Attention::Idle, busy);
        assert!(after(0.001) > 0.002);
        assert_eq!([1.0 / 240.0, 1.0 / 60.0, 0.1].map(after), [0.0; 3]);
    }

    #[test]
    fn an_untouched_menu_sleeps_more_than_it_works_however_slow_the_renderer() {
        for activity in [Activity::Lively, Activity::Still] {
            for attention in [Attention::of(true, 5.0), Attention::of(false, 0.0)] {
                for busy in [0.001, 0.01, 0.016, 0.03, 0.1] {
                    let rest = rest(activity, attention, busy);
                    assert!(rest > busy && rest <= LONGEST_REST, "{activity:?} after {busy}");
                }
            }
        }
    }

    #[test]
    fn a_menu_in_use_keeps_up_with_a_60_hz_display() {
        assert_eq!(rest(Activity::Still, Attention::of(true, 0.1), 1.0 / 60.0), 0.0);
    }
}
