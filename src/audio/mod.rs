//! Sound effects and music, synthesised at run time from the sources in `assets/`.
//!
//! `docs/sound.md` describes the sources and the mix.

mod effect;
mod engine;
mod job;
mod jukebox;
#[cfg(test)]
mod measure;
mod mixer;
mod music;
mod synth;
#[cfg(test)]
mod tests;
mod tune;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub(crate) use tune::Tune;

pub(crate) use crate::assets::Sound;

use crate::platform::speaker::{Bus, Playback, Speaker, Status, Voice};
use effect::Bank;
use engine::Engine;
use job::Job;
use jukebox::Jukebox;
use mixer::{Mixer, Request};

/// A sound wholly in one ear is tiring on headphones.
const WIDEST_PAN: f32 = 0.75;
/// A sound fainter than this is not worth a voice.
const FAINTEST_GAIN: f32 = 0.01;
/// As fast as a voice can stop without a click.
const CUT_SECONDS: f32 = 0.03;
/// The gain of the music under a fanfare.
const DUCKED_MUSIC: f32 = 0.2;
/// Grace for a voice whose time is over by the game's clock, which can run ahead of the device's.
const OVERRUN_SECONDS: f32 = 0.25;

/// What is wrong with a source, in words for its author.
type SourceError = Box<dyn std::error::Error + Send + Sync>;

/// All that the game hears. No method blocks, fails or panics.
pub(crate) struct Audio {
    /// `None` when there is nothing to play on.
    speaker: Option<Speaker>,
    effects: Effects,
    mixer: Mixer<Voice>,
    engine: Engine,
    jukebox: Jukebox,
    tune: Option<Tune>,
    gains: BusGains,
    /// What the speaker was last told, which is nothing until it is ready.
    sent_gains: Option<BusGains>,
    rng: Xoshiro256PlusPlus,
}

enum Effects {
    Unrendered,
    Rendering(Job<Result<Bank, SourceError>>),
    Ready(Bank),
}

#[derive(Clone, Copy, PartialEq)]
struct BusGains {
    effects: f32,
    music: f32,
}

impl Audio {
    /// Plays on the default device. With none it is silent and renders nothing.
    pub(crate) fn open() -> Self {
        Self { speaker: Some(Speaker::open()), ..Self::silent() }
    }

    pub(crate) fn silent() -> Self {
        Self {
            speaker: None,
            effects: Effects::Unrendered,
            mixer: Mixer::new(),
            engine: Engine::default(),
            jukebox: Jukebox::default(),
            tune: None,
            gains: BusGains { effects: 1.0, music: 1.0 },
            sent_gains: None,
            rng: Xoshiro256PlusPlus::seed_from_u64(0),
        }
    }

    /// Both from 0 to 1, as on a slider: half way sounds about half as loud.
    pub(crate) fn set_volumes(&mut self, effects: f32, music: f32) {
        let gain = |volume| within(volume, 0.0, 1.0).powi(2);
        self.gains = BusGains { effects: gain(effects), music: gain(music) };
    }

    /// `pan` runs from -1 (left) to 1 (right), and `gain` from 0 (far) to 1 (near).
    pub(crate) fn play(&mut self, sound: Sound, pan: f32, gain: f32) {
        self.play_raised(sound, 0.0, pan, gain);
    }

    /// The same, this many semitones higher.
    pub(crate) fn play_raised(&mut self, sound: Sound, semitones: f32, pan: f32, gain: f32) {
        let (Some(speaker), Effects::Ready(bank)) = (&mut self.speaker, &self.effects) else {
            return;
        };
        let gain = within(gain, 0.0, 1.0);
        let Some(effect) = bank.effects.get(&sound).filter(|_| gain >= FAINTEST_GAIN) else {
            return;
        };
        let rate = synth::interval(semitones + effect.vary * self.rng.random_range(-1.0..=1.0));
        let request = Request { sound, rules: effect.rules, gain, seconds: effect.seconds / rate };
        let Some(admission) = self.mixer.admit(request) else { return };
        if let Some(replaced) = admission.replaces {
            replaced.stop(CUT_SECONDS);
        }
        let pan = WIDEST_PAN * within(pan, -1.0, 1.0);
        let playback = Playback { gain: admission.gain, rate, pan, ..Playback::on(Bus::Effects) };
        if let Some(voice) = speaker.start(&effect.clip, playback) {
            self.mixer.add(request, voice);
        }
    }

    /// From 0, which stops the hum, to 1.
    pub(crate) fn set_engine(&mut self, throttle: f32) {
        if let (Some(speaker), Effects::Ready(bank)) = (&mut self.speaker, &self.effects) {
            self.engine.set_throttle(speaker, &bank.engine, within(throttle, 0.0, 1.0));
        }
    }

    /// Cross-fades to `tune` as soon as it is rendered. The tune that is playing plays on.
    pub(crate) fn set_tune(&mut self, tune: Tune) {
        self.tune = Some(tune);
    }

    /// Cuts off every effect and the engine, but not the music.
    pub(crate) fn stop_effects(&mut self) {
        self.mixer.drain().for_each(|voice| voice.stop(CUT_SECONDS));
        self.engine.stop(CUT_SECONDS);
    }

    /// Call it once a frame, with the real time since the last.
    pub(crate) fn update(&mut self, seconds: f32) {
        let seconds = within(seconds, 0.0, f32::MAX);
        match self.speaker.as_mut().map(Speaker::status) {
            Some(Status::Ready) => {}
            Some(Status::Opening) => return,
            Some(Status::Absent) | None => return self.speaker = None,
        }
        self.mixer.advance(seconds).for_each(|voice| voice.stop(OVERRUN_SECONDS));
        self.send_gains();
        // Effects first, and one job at a time: a sliced job takes a frame's whole allowance.
        match &mut self.effects {
            Effects::Unrendered => self.effects = Effects::Rendering(Job::start(Bank::render())),
            Effects::Rendering(job) => {
                if let Some(bank) = job.poll().and_then(or_report) {
                    self.effects = Effects::Ready(bank);
                }
            }
            Effects::Ready(_) => {
                if let (Some(speaker), Some(tune)) = (&mut self.speaker, self.tune) {
                    self.jukebox.update(speaker, tune, seconds);
                }
            }
        }
    }

    fn send_gains(&mut self) {
        let Some(speaker) = &mut self.speaker else { return };
        let duck = if self.mixer.ducks_music() { DUCKED_MUSIC } else { 1.0 };
        let gains = BusGains { music: self.gains.music * duck, ..self.gains };
        let sent = self.sent_gains.replace(gains);
        if sent != Some(gains) {
            // The music steps back at once and returns gently.
            let music_rises = sent.is_some_and(|sent| gains.music > sent.music);
            speaker.set_gain(Bus::Effects, gains.effects, CUT_SECONDS);
            speaker.set_gain(Bus::Music, gains.music, if music_rises { 0.4 } else { CUT_SECONDS });
        }
    }
}

/// Clamps, and reads NaN as 0: one NaN in the mix would silence it for good.
fn within(value: f32, least: f32, most: f32) -> f32 {
    if value.is_nan() { 0.0 } else { value.clamp(least, most) }
}

/// A broken source costs its sound, not the game.
fn or_report<T>(result: Result<T, SourceError>) -> Option<T> {
    result.inspect_err(|error| eprintln!("warning: a sound source is broken: {error}")).ok()
}
