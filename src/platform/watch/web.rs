//! Follows a draft that the playground is changing in another tab. Each write there is whole.

use std::path::PathBuf;

use crate::platform::{clock, files};

const POLL_SECONDS: f64 = 0.2;

pub(crate) struct FileWatcher {
    path: PathBuf,
    polled_at: f64,
    reported: Option<Vec<u8>>,
}

impl FileWatcher {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        Self { reported: files::read_level(&path).ok(), polled_at: clock::now(), path }
    }

    /// Call it each frame. True once for each change.
    pub fn changed(&mut self) -> bool {
        let now = clock::now();
        if now - self.polled_at < POLL_SECONDS {
            return false;
        }
        self.polled_at = now;
        let Ok(content) = files::read_level(&self.path) else { return false };
        self.reported.replace(content) != self.reported
    }
}
