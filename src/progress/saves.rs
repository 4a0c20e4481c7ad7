//! Keeps the player's settings and progress in step with their files.
//!
//! Another window or an editor may change a file at any time. So a save makes only this window's
//! changes, on top of what the file holds by then.

use std::mem;

use crate::platform::storage::{Notice, Store};
use crate::profile::{Document, Progress, Settings};

/// What is known of one document.
struct History<D> {
    /// As it was last read, or offered to the store.
    offered: D,
    /// What the changes that are not yet on file were made to.
    base: D,
}

impl<D: Document> History<D> {
    fn new(value: D) -> Self {
        Self { offered: value.clone(), base: value }
    }
}

pub(crate) struct Saves {
    store: Store,
    settings: History<Settings>,
    progress: History<Progress>,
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
        let (settings, progress) = (History::new(settings), History::new(progress));
        Self { store, settings, progress, notices: Vec::from_iter(notice) }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings.offered
    }

    pub fn progress(&self) -> &Progress {
        &self.progress.offered
    }

    /// What the next start of the game would find.
    #[cfg(test)]
    pub fn progress_on_file(&mut self) -> Progress {
        self.store.load().0
    }

    /// Does nothing unless they have changed. They do not follow another window's, whose full
    /// screen or volume would come as a surprise.
    pub fn save_settings(&mut self, settings: &Settings) {
        if *settings != self.settings.offered {
            self.write_settings(settings);
        }
    }

    /// Does nothing unless it has changed. It gains what another window has saved meanwhile.
    pub fn save_progress(&mut self, progress: &mut Progress) {
        if *progress != self.progress.offered {
            self.write_progress(progress);
        }
    }

    /// Saves what has changed, and has another try at what could not be written before.
    pub fn flush(&mut self, settings: &Settings, progress: &mut Progress) {
        if *settings != self.settings.offered || self.store.failed_to_save::<Settings>() {
            self.write_settings(settings);
        }
        if *progress != self.progress.offered || self.store.failed_to_save::<Progress>() {
            self.write_progress(progress);
        }
    }

    /// What the player has yet to be told about their files.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        mem::take(&mut self.notices)
    }

    fn write_settings(&mut self, settings: &Settings) {
        let History { offered, base } = &mut self.settings;
        self.notices.extend(self.store.update(|theirs| match theirs {
            Some(theirs) => settings.rebased(base, &theirs),
            None => settings.clone(),
        }));
        offered.clone_from(settings);
        if !self.store.failed_to_save::<Settings>() {
            base.clone_from(settings);
        }
    }

    fn write_progress(&mut self, progress: &mut Progress) {
        let History { offered, base } = &mut self.progress;
        self.notices.extend(self.store.update(|theirs| {
            if let Some(theirs) = theirs.filter(|theirs| theirs != base) {
                *progress = progress.rebased(base, &theirs);
                *base = theirs;
            }
            progress.clone()
        }));
        offered.clone_from(progress);
        if !self.store.failed_to_save::<Progress>() {
            base.clone_from(progress);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;
    use crate::profile::{Action, Binding, Key, Medals, Slot};

    fn open(folder: &Path) -> Saves {
        Saves::open(Store::in_folder(folder))
    }

    fn change(saves: &mut Saves, change: impl FnOnce(&mut Settings)) {
        let mut settings = saves.settings().clone();
        change(&mut settings);
        saves.save_settings(&settings);
    }

    #[test]
    fn an_older_window_saves_only_the_settings_that_it_changed() {
        let home = tempfile::tempdir().unwrap();
        let (mut older, mut newer) = (open(home.path()), open(home.path()));
        let bind = |action, key| {
            move |it: &mut Settings| it.bindings.set(action, Slot::First, Binding::Key(key))
        };
        change(&mut newer, bind(Action::Fire, Key::F));
        change(&mut newer, |it| it.fullscreen = true);
        change(&mut older, |it| it.music_volume = 0.1);
        change(&mut older, bind(Action::Mine, Key::M));
        change(&mut newer, |it| it.shake = 0.5);

        let mut expected =
            Settings { fullscreen: true, music_volume: 0.1, shake: 0.5, ..Settings::default() };
        bind(Action::Fire, Key::F)(&mut expected);
        bind(Action::Mine, Key::M)(&mut expected);
        assert_eq!(open(home.path()).settings(), &expected);
        assert!(!older.settings().fullscreen);
        assert_eq!((older.take_notices(), newer.take_notices()), (vec![], vec![]));
    }

    #[test]
    fn an_edit_by_hand_while_the_game_runs_outlasts_its_next_save() {
        let home = tempfile::tempdir().unwrap();
        let mut saves = open(home.path());
        fs::write(home.path().join("settings.toml"), "shake = 0 # I get seasick\n").unwrap();
        change(&mut saves, |it| it.music_volume = 0.1);
        let text = fs::read_to_string(home.path().join("settings.toml")).unwrap();
        assert!(text.contains("shake = 0 # I get seasick\n"), "{text}");
        assert_eq!(open(home.path()).settings().music_volume, 0.1);
    }

    #[test]
    fn windows_that_save_at_the_same_moment_lose_no_win() {
        let home = tempfile::tempdir().unwrap();
        std::thread::scope(|scope| {
            for window in ["a", "b", "c"] {
                let folder = home.path();
                scope.spawn(move || {
                    let mut saves = open(folder);
                    let mut progress = saves.progress().clone();
                    for level in 0..8 {
                        progress.record_win(&format!("{window}{level}"), 9.0, Medals::default(), 1);
                        saves.save_progress(&mut progress);
                    }
                });
            }
        });
        assert_eq!(open(home.path()).progress().garage.coins, 24);
    }
}
