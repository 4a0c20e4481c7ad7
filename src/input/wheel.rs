//! From what each system reports of the wheel to notches.

/// Events further apart than this many seconds are separate notches, not one swipe.
const SEPARATE: f64 = 0.08;

#[derive(Clone, Copy, Debug)]
pub(super) enum Scale {
    /// So much for each notch, and fractions of that from a touchpad.
    Fixed(f32),
    /// Pixels, which grow with the speed: on a Mac a slow notch is 1, or 4 in a browser, and a
    /// swipe is hundreds.
    Pixels,
}

impl Scale {
    pub const HERE: Self = if cfg!(windows) {
        Self::Fixed(120.0)
    } else if cfg!(any(target_os = "macos", target_arch = "wasm32")) {
        Self::Pixels
    } else {
        Self::Fixed(1.0)
    };
}

#[derive(Default)]
pub(super) struct WheelGauge {
    turned_at: Option<f64>,
}

impl WheelGauge {
    pub fn notches(&mut self, scale: Scale, amount: f32, now: f64) -> f32 {
        let is_separate = self.turned_at.replace(now).is_none_or(|last| now - last > SEPARATE);
        match scale {
            Scale::Fixed(notch) => amount / notch,
            // Turned sideways.
            Scale::Pixels if amount == 0.0 => 0.0,
            Scale::Pixels if is_separate => amount.signum() * (amount.abs() / 100.0).max(1.0),
            Scale::Pixels => amount / 100.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn turned(scale: Scale, seconds_apart: f64, amounts: &[f32]) -> f32 {
        let mut gauge = WheelGauge::default();
        let events = (0..).zip(amounts);
        events.map(|(index, &it)| gauge.notches(scale, it, f64::from(index) * seconds_apart)).sum()
    }

    #[test]
    fn a_slow_notch_is_one_notch_however_small_it_is_reported() {
        for notch in [1.0, 4.000_244, 53.0, 100.0] {
            assert_eq!(turned(Scale::Pixels, 0.2, &[-notch; 3]), -3.0);
        }
        assert_eq!(turned(Scale::Fixed(120.0), 0.2, &[120.0, 30.0]), 1.25);
    }

    #[test]
    fn a_swipe_of_hundreds_is_a_few_notches_and_a_sideways_one_is_none() {
        let swipe = [1.0, 6.0, 24.0, 50.0, 70.0, 60.0, 40.0, 25.0, 14.0, 7.0, 3.0, 1.0];
        assert_eq!(turned(Scale::Pixels, 1.0 / 60.0, &swipe).round(), 4.0);
        assert_eq!(turned(Scale::Pixels, 1.0 / 60.0, &[0.0; 9]), 0.0);
    }
}
