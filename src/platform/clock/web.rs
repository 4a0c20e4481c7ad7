use crate::platform::page;

/// Seconds since the page opened. It never runs backward.
pub(crate) fn now() -> f64 {
    page::monotonic_seconds()
}

/// Returns at once: the browser paces the frames, and a page must never block.
pub(crate) fn sleep(_seconds: f64) {}

pub(super) fn unix_seconds() -> f64 {
    page::unix_seconds()
}
