use std::sync::LazyLock;
use std::thread;
use std::time::{Duration, Instant, UNIX_EPOCH};

/// Seconds since the first call. It never runs backward.
pub(crate) fn now() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

/// Shows the frame, and then sleeps for `rest` seconds, which so add nothing to its delay.
pub(crate) async fn present_then_rest(rest: impl FnOnce() -> f64) {
    macroquad::window::next_frame().await;
    sleep(rest());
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
}
