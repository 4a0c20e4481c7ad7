//! How the lists of files keep from holding up a frame.

use super::ui::Ui;
use crate::platform::clock;

/// The time that one frame may spend on reading files.
pub(super) struct Budget {
    ends: f64,
}

impl Budget {
    /// A screen's first frame gets enough for a usual list, so that it appears whole.
    pub fn of_frame(ui: &Ui) -> Self {
        Self { ends: clock::now() + if ui.age() == 0.0 { 0.15 } else { 0.01 } }
    }

    pub fn has_time(&self) -> bool {
        clock::now() < self.ends
    }
}

/// When to look for changed files.
#[derive(Default)]
pub(super) struct EverySecond {
    waited: f32,
}

impl EverySecond {
    pub fn is_due(&mut self, seconds: f32) -> bool {
        self.waited += seconds;
        let is_due = self.waited >= 1.0;
        if is_due {
            self.waited = 0.0;
        }
        is_due
    }
}
