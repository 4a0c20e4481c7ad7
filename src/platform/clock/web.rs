use super::Rest;
use crate::platform::page;

/// Seconds since the page opened. It never runs backward.
pub(crate) fn now() -> f64 {
    page::monotonic_seconds()
}

/// Shows the frame, and comes back after the rest. A page must never block, so it is asked to let
/// the browser's frames go by, and looks out for input itself.
pub(crate) async fn present_then_rest(rest: impl FnOnce() -> Rest, _: impl FnMut() -> bool) {
    page::skip_frames_for(rest().most);
    macroquad::window::next_frame().await;
}

pub(super) fn unix_seconds() -> f64 {
    page::unix_seconds()
}
