//! Polls the file's content, which works however an editor saves and whatever the file system.

use std::path::PathBuf;

use crate::platform::{clock, files};

const POLL_SECONDS: f64 = 0.03;
/// How long new content must stay the same to count as fully written.
const SETTLE_SECONDS: f64 = 0.06;
/// An empty file is nearly always one that is about to be written.
const EMPTY_SETTLE_SECONDS: f64 = 1.0;

pub(crate) struct FileWatcher {
    path: PathBuf,
    polled_at: f64,
    reported: Option<Vec<u8>>,
    /// Content that differs from `reported`, and when it was first seen.
    settling: Option<(Vec<u8>, f64)>,
}

impl FileWatcher {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        let reported = files::read_level(&path).ok();
        Self { path, polled_at: f64::NEG_INFINITY, reported, settling: None }
    }

    /// Call it each frame. True once for each save that changed the file.
    pub fn changed(&mut self) -> bool {
        self.changed_at(clock::now())
    }

    fn changed_at(&mut self, now: f64) -> bool {
        if now - self.polled_at < POLL_SECONDS {
            return false;
        }
        self.polled_at = now;
        let earlier = self.settling.take();
        // A file that is missing or locked is in the middle of being replaced.
        let Ok(content) = files::read_level(&self.path) else { return false };
        if self.reported.as_ref() == Some(&content) {
            return false;
        }
        let since = earlier.filter(|(seen, _)| *seen == content).map_or(now, |(_, since)| since);
        let wait = if content.is_empty() { EMPTY_SETTLE_SECONDS } else { SETTLE_SECONDS };
        let settled = now - since >= wait;
        if settled {
            self.reported = Some(content);
        } else {
            self.settling = Some((content, since));
        }
        settled
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    struct Scene {
        watcher: FileWatcher,
        now: f64,
        file: PathBuf,
        _folder: tempfile::TempDir,
    }

    impl Scene {
        fn new() -> Self {
            let folder = tempfile::tempdir().unwrap();
            let file = folder.path().join("level");
            fs::write(&file, "one").unwrap();
            Self { watcher: FileWatcher::new(&file), now: 0.0, file, _folder: folder }
        }

        /// How often it fires in this many frames, at 60 a second.
        fn changes_in(&mut self, frames: usize) -> usize {
            let frame = |_: &usize| {
                self.now += 1.0 / 60.0;
                self.watcher.changed_at(self.now)
            };
            (0..frames).filter(frame).count()
        }
    }

    #[test]
    fn a_write_of_the_same_size_and_time_is_seen_once_within_200_ms() {
        let mut scene = Scene::new();
        assert_eq!(scene.changes_in(31), 0);
        let modified = fs::metadata(&scene.file).unwrap().modified().unwrap();
        fs::write(&scene.file, "two").unwrap();
        fs::File::options().write(true).open(&scene.file).unwrap().set_modified(modified).unwrap();
        assert_eq!(scene.changes_in(12), 1);
        assert_eq!(scene.changes_in(60), 0);
    }

    #[test]
    fn saves_by_renaming_and_by_recreating_are_seen() {
        let mut scene = Scene::new();
        let draft = scene.file.with_extension("new");
        fs::write(&draft, "two").unwrap();
        fs::rename(&draft, &scene.file).unwrap();
        assert_eq!(scene.changes_in(12), 1);
        fs::remove_file(&scene.file).unwrap();
        assert_eq!(scene.changes_in(90), 0);
        fs::write(&scene.file, "three").unwrap();
        assert_eq!(scene.changes_in(12), 1);
    }

    #[test]
    fn a_file_that_is_still_being_written_is_left_to_finish() {
        let mut scene = Scene::new();
        fs::write(&scene.file, "").unwrap();
        assert_eq!(scene.changes_in(30), 0);
        for length in 1..10 {
            fs::write(&scene.file, "#".repeat(length)).unwrap();
            assert_eq!(scene.changes_in(3), 0);
        }
        assert_eq!(scene.changes_in(12), 1);
    }
}
