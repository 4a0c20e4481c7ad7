//! Turns the time between frames into whole ticks, whatever the screen's rate.

use crate::catalog::TICK;

/// After a stall the game goes on from where it was, rather than leap ahead.
const LONGEST_FRAME: f32 = 0.1;

/// A frame's length, kept from 0 to `LONGEST_FRAME`. NaN counts as 0.
pub(super) fn clamp_frame(seconds: f32) -> f32 {
    if seconds > 0.0 { seconds.min(LONGEST_FRAME) } else { 0.0 }
}

#[derive(Default)]
pub(super) struct Pace {
    /// Time that has passed and not been played, in ticks.
    owed: f32,
}

impl Pace {
    pub fn ticks_due(&mut self, seconds: f32) -> u32 {
        self.owed += seconds / TICK;
        let due = self.owed as u32;
        self.owed -= due as f32;
        due
    }

    /// How far the present is from the last tick to the next.
    pub fn blend(&self) -> f32 {
        self.owed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_seconds_are_six_hundred_ticks_on_any_screen() {
        for rate in [24, 60, 75, 144, 360] {
            let mut pace = Pace::default();
            let ticks: u32 =
                (0..10 * rate).map(|_| pace.ticks_due(clamp_frame(1.0 / rate as f32))).sum();
            assert!(ticks.abs_diff(600) <= 1, "{ticks} ticks at {rate} Hz");
        }
    }

    #[test]
    fn a_stall_or_a_broken_clock_does_not_make_the_game_leap() {
        assert!(Pace::default().ticks_due(clamp_frame(30.0)) <= 6);
        assert_eq!([f32::NAN, -1.0].map(clamp_frame), [0.0, 0.0]);
    }
}
