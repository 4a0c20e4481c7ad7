//! A level from a file, as it is handed to the play screen.

use crate::level::{Level, Report};

/// A level to play outside the campaign.
pub(crate) struct Draft {
    pub level: Level,
    /// Polled each frame. It gives a report whenever the level's text has changed.
    pub revisions: Box<dyn FnMut() -> Option<Report>>,
    pub seed: u64,
    pub autopilot: bool,
}
