use crate::platform::page;

/// Seconds since the page opened. It never runs backward.
pub(crate) fn now() -> f64 {
    page::monotonic_seconds()
}

/// Shows the frame, and comes back after `rest` seconds. A page must never block, so it is asked
/// to let the browser's frames go by.
pub(crate) async fn present_then_rest(rest: impl FnOnce() -> f64) {
    page::skip_frames_for(rest());
    macroquad::window::next_frame().await;
}

pub(super) fn unix_seconds() -> f64 {
    page::unix_seconds()
}
