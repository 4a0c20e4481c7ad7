//! What all the screens share.

use rand::RngExt;

use super::flow::Campaign;
use super::toasts::Toasts;
use crate::audio::Audio;
use crate::catalog::{Model, Weapon};
use crate::geom::dice;
use crate::input::Input;
use crate::platform::clock;
use crate::platform::storage::{Notice, Store};
use crate::profile::{Progress, Settings};

pub(crate) struct Context {
    pub input: Input,
    pub settings: Settings,
    /// The real time since the last frame.
    pub seconds: f32,
    pub(super) progress: Progress,
    pub(super) campaign: Campaign,
    pub(super) audio: Audio,
    pub(super) toasts: Toasts,
    /// The weapons that need no prompt.
    pub(super) familiar: Vec<Weapon>,
    pub(super) store: Store,
    /// As they were last read or written. Whatever differs is saved at the end of the frame.
    saved: (Settings, Progress),
}

impl Context {
    pub fn for_player() -> Self {
        Self::with(Store::open(), Audio::open())
    }

    pub(super) fn with(mut store: Store, audio: Audio) -> Self {
        let (progress, notice) = store.load();
        let mut cx = Self::new(store, audio, progress, Campaign::built_in());
        cx.tell(notice);
        cx
    }

    /// With the player's settings, and without a look at their progress.
    pub fn for_author() -> Self {
        let mut progress = Progress::default();
        for model in Model::ALL {
            progress.meet(model);
        }
        Self::new(Store::open(), Audio::open(), progress, Campaign::default())
    }

    fn new(mut store: Store, audio: Audio, progress: Progress, campaign: Campaign) -> Self {
        let (settings, notice) = store.load::<Settings>();
        let loadout = progress.garage.loadout;
        let mut cx = Self {
            input: Input::default(),
            seconds: 0.0,
            campaign,
            audio,
            toasts: Toasts::default(),
            familiar: Weapon::ALL.into_iter().filter(|&weapon| loadout.has(weapon)).collect(),
            store,
            saved: (settings.clone(), progress.clone()),
            settings,
            progress,
        };
        cx.tell(notice);
        cx
    }

    pub fn end_frame(&mut self) {
        self.input.set_bindings(&self.settings.bindings);
        self.audio.set_volumes(self.settings.effects_volume, self.settings.music_volume);
        self.audio.update(self.seconds);
        // A slider is saved once, when it is let go.
        if !self.input.menu().dragging || self.progress != self.saved.1 {
            self.save();
        }
    }

    pub(super) fn save(&mut self) {
        if self.settings != self.saved.0 {
            self.saved.0.clone_from(&self.settings);
            let notice = self.store.save(&self.settings);
            self.tell(notice);
        }
        if self.progress != self.saved.1 {
            self.saved.1.clone_from(&self.progress);
            let notice = self.store.save(&self.progress);
            self.tell(notice);
        }
    }

    fn tell(&mut self, notice: Option<Notice>) {
        if let Some(notice) = notice {
            self.toasts.warn("Saved games", notice.to_string());
        }
    }
}

/// A different seed each time, short enough to tell a friend.
pub(super) fn fresh_seed() -> u64 {
    dice(clock::now().to_bits() ^ clock::today().seed()).random_range(100_000..1_000_000)
}
