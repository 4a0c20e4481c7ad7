use std::sync::LazyLock;
use std::thread;
use std::time::{Duration, Instant, UNIX_EPOCH};

use super::Rest;

/// The seconds between two looks for input.
const NAP: f64 = 0.008;

/// Seconds since the first call. It never runs backward.
pub(crate) fn now() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

/// Shows the frame, and then sleeps, which so adds nothing to its delay.
pub(crate) async fn present_then_rest(rest: impl FnOnce() -> Rest, has_news: impl FnMut() -> bool) {
    macroquad::window::next_frame().await;
    doze(rest(), has_news, sleep);
}

fn doze(
    Rest { least, most }: Rest,
    mut has_news: impl FnMut() -> bool,
    mut sleep: impl FnMut(f64),
) {
    let mut slept = least.min(most);
    sleep(slept);
    while slept < most && !has_news() {
        sleep(NAP.min(most - slept));
        slept += NAP;
    }
}

/// Returns at once for a time that is negative or not finite.
fn sleep(seconds: f64) {
    if let Ok(time) = Duration::try_from_secs_f64(seconds) {
        thread::sleep(time);
    }
}

pub(super) fn unix_seconds() -> f64 {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sleep_waits_by_the_clock_and_survives_nonsense() {
        let start = now();
        for seconds in [-1.0, f64::NAN, f64::INFINITY, 0.02] {
            sleep(seconds);
        }
        assert!(now() - start > 0.015);
    }

    #[test]
    fn a_press_ends_a_long_rest_but_not_the_one_that_limits_the_frame_rate() {
        let slept_with_a_press_at = |time: f64| {
            let slept = std::cell::Cell::new(0.0);
            let rest = Rest { least: 0.01, most: 0.12 };
            doze(rest, || slept.get() >= time, |seconds| slept.set(slept.get() + seconds));
            (slept.get() * 1000.0).round()
        };
        assert_eq!([0.0, 0.03, 9.0].map(slept_with_a_press_at), [10.0, 34.0, 120.0]);
    }
}
