//! Keeps the player's settings and progress in step with their files.

use std::mem;

use crate::platform::storage::{Notice, Store};
use crate::profile::{Progress, Settings};

pub(crate) struct Saves {
    store: Store,
    /// As they were last read or offered to the store.
    settings: Settings,
    progress: Progress,
    /// What this copy of the game last knew the file to hold.
    progress_on_file: Progress,
    notices: Vec<Notice>,
}

impl Saves {
    pub fn open(mut store: Store) -> Self {
        let (progress, notice) = store.load();
        let mut saves = Self::settings_only(store, progress);
        saves.notices.extend(notice);
        saves
    }

    /// With `progress` in place of the player's own, which is not read.
    pub fn settings_only(mut store: Store, progress: Progress) -> Self {
        let (settings, notice) = store.load();
        let notices = Vec::from_iter(notice);
        Self { store, settings, progress_on_file: progress.clone(), progress, notices }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Does nothing unless they have changed.
    pub fn save_settings(&mut self, settings: &mut Settings) {
        if *settings != self.settings {
            self.write_settings(settings);
        }
    }

    /// Does nothing unless it has changed. It gains what another window has saved meanwhile.
    pub fn save_progress(&mut self, progress: &mut Progress) {
        if *progress != self.progress {
            self.write_progress(progress);
        }
    }

    /// Saves what has changed, and has another try at what could not be written before.
    pub fn flush(&mut self, settings: &mut Settings, progress: &mut Progress) {
        if *settings != self.settings || self.store.failed_to_save::<Settings>() {
            self.write_settings(settings);
        }
        if *progress != self.progress || self.store.failed_to_save::<Progress>() {
            self.write_progress(progress);
        }
    }

    /// What the player has yet to be told about their files.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        mem::take(&mut self.notices)
    }

    fn write_settings(&mut self, settings: &Settings) {
        self.settings.clone_from(settings);
        self.notices.extend(self.store.save(settings));
    }

    fn write_progress(&mut self, progress: &mut Progress) {
        if let Some(theirs) = self.store.peek().filter(|theirs| *theirs != self.progress_on_file) {
            *progress = progress.rebased(&self.progress_on_file, &theirs);
            self.progress_on_file = theirs;
        }
        self.progress.clone_from(progress);
        self.notices.extend(self.store.save(progress));
        if !self.store.failed_to_save::<Progress>() {
            self.progress_on_file.clone_from(progress);
        }
    }
}
