//! What all the screens share.

use std::rc::Rc;

use rand::RngExt;

use super::coach::Lesson;
use super::toasts::Toasts;
use crate::audio::Audio;
use crate::catalog::Model;
use crate::geom::seeded_rng;
use crate::input::Input;
use crate::platform::clock;
use crate::platform::storage::Store;
use crate::profile::{Progress, Settings};
use crate::progress::{Pack, Saves};

#[derive(Clone, Copy)]
pub(crate) struct PlayOptions {
    pub seed: u64,
    pub autopilot: bool,
}

pub(crate) struct Context {
    pub input: Input,
    pub settings: Settings,
    /// The real time since the last frame.
    pub seconds: f32,
    /// What `splatank play` asks of each level of a pack.
    pub play_options: Option<PlayOptions>,
    pub(super) progress: Progress,
    pub(super) campaign: Rc<Pack>,
    pub(super) audio: Audio,
    pub(super) toasts: Toasts,
    /// What needs no prompt.
    pub(super) known_lessons: Vec<Lesson>,
    pub(super) saves: Saves,
    /// Whether `progress` is a stand-in, and the player's own has not been read.
    is_for_author: bool,
}

impl Context {
    pub fn for_player() -> Self {
        Self::with(Store::open(), Audio::open())
    }

    pub(super) fn with(store: Store, audio: Audio) -> Self {
        Self::new(Saves::open(store), audio)
    }

    /// With the player's settings, and without a look at their progress.
    pub fn for_author() -> Self {
        let mut progress = Progress::default();
        for model in Model::ALL {
            progress.meet(model);
        }
        let saves = Saves::settings_only(Store::open(), progress);
        Self { is_for_author: true, ..Self::new(saves, Audio::open()) }
    }

    /// Reads the player's own progress, if an author's game has done without it so far.
    pub(super) fn load_progress(&mut self) {
        if std::mem::take(&mut self.is_for_author) {
            self.flush();
            self.saves = Saves::open(Store::open());
            self.progress = self.saves.progress().clone();
        }
    }

    fn new(saves: Saves, audio: Audio) -> Self {
        let campaign = Rc::new(Pack::campaign());
        let known_lessons =
            Lesson::known(campaign.wins(saves.progress()), saves.progress().garage.loadout);
        Self {
            input: Input::default(),
            settings: saves.settings().clone(),
            seconds: 0.0,
            play_options: None,
            progress: saves.progress().clone(),
            campaign,
            audio,
            toasts: Toasts::default(),
            known_lessons,
            saves,
            is_for_author: false,
        }
    }

    pub fn end_frame(&mut self) {
        self.input.set_bindings(&self.settings.bindings);
        self.audio.set_volumes(self.settings.effects_volume, self.settings.music_volume);
        self.audio.update(self.seconds);
        // A slider is saved once, when it is let go.
        if !self.input.menu().dragging {
            self.saves.save_settings(&self.settings);
        }
        self.saves.save_progress(&mut self.progress);
        for notice in self.saves.take_notices() {
            self.toasts.warn("Saved games", notice.to_string());
        }
    }

    /// Saves what has changed, and has another try at what could not be written before.
    pub(super) fn flush(&mut self) {
        self.saves.flush(&self.settings, &mut self.progress);
    }
}

/// A different seed each time, short enough to type after `new --random`.
pub(super) fn fresh_seed() -> u64 {
    seeded_rng(clock::now().to_bits() ^ clock::today().seed()).random_range(100_000..1_000_000)
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;
    use crate::catalog::{Upgrade, Weapon};
    use crate::profile::Medals;

    fn open(folder: &Path) -> Context {
        Context::with(Store::in_folder(folder), Audio::silent())
    }

    fn win(cx: &mut Context, id: &str, coins: u32) {
        cx.progress.record_win(id, 30.0, Medals::default(), coins);
        cx.end_frame();
    }

    #[test]
    fn two_copies_of_the_game_keep_each_others_wins_and_purchases() {
        let home = tempfile::tempdir().unwrap();
        let (mut first, mut second) = (open(home.path()), open(home.path()));
        win(&mut first, "a", 500);
        assert!(first.progress.garage.buy(Upgrade::weapon(&Weapon::LASER).unwrap()));
        win(&mut first, "b", 10);
        win(&mut second, "b", 14);
        assert!(first.progress.garage.buy(Upgrade::ARMOUR));
        first.end_frame();

        let progress = open(home.path()).progress;
        assert!(progress.record("a").won && progress.record("b").won);
        let bought = [Upgrade::weapon(&Weapon::LASER).unwrap(), Upgrade::ARMOUR];
        assert_eq!(bought.map(|upgrade| progress.garage.loadout.stage(upgrade)), [1, 1]);
        let spent: u32 = bought.iter().map(|upgrade| upgrade.prices()[0]).sum();
        assert_eq!(progress.garage.coins, 514 - spent);
    }

    #[test]
    fn a_save_that_failed_is_made_at_the_next_change_of_screen() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("saves");
        fs::write(&folder, "a file in the folder's place").unwrap();
        let mut cx = open(&folder);
        cx.settings.colour_blind = true;
        win(&mut cx, "a", 5);
        fs::remove_file(&folder).unwrap();
        cx.flush();
        let next = open(&folder);
        assert!(next.settings.colour_blind && next.progress.record("a").won);
    }

    #[test]
    fn a_save_of_version_1_goes_on_from_the_second_level() {
        let home = tempfile::tempdir().unwrap();
        let saved = include_str!("../../tests/fixtures/saves/v1/progress.toml");
        fs::write(home.path().join("progress.toml"), saved).unwrap();
        let cx = open(home.path());
        assert_eq!(cx.campaign.frontier(&cx.progress), Some(1));
    }
}
