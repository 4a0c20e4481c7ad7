//! The speaker on the desktop, through kira.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use kira::backend::{Backend, Renderer};
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle, StaticSoundSettings};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Capacities, Decibels, Easing, Frame, Tween};

use super::limiter::Limiter;
use super::{Bus, Playback, Status, device};

/// Frames that kira mixes at a time: about 3 ms.
const MIX_BLOCK: usize = 128;
/// The commonest device rate, which holds until a device gives its own.
pub(super) const SAMPLE_RATE: u32 = 48_000;

/// Samples, ready to play.
pub(crate) struct Clip {
    frames: Arc<[Frame]>,
    sample_rate: u32,
}

impl Clip {
    pub(crate) fn mono(samples: &[f32], sample_rate: u32) -> Self {
        Self { frames: samples.iter().copied().map(Frame::from_mono).collect(), sample_rate }
    }

    pub(crate) fn stereo(frames: &[[f32; 2]], sample_rate: u32) -> Self {
        let frames = frames.iter().map(|&[left, right]| Frame::new(left, right)).collect();
        Self { frames, sample_rate }
    }
}

/// A clip that is playing.
pub(crate) struct Voice(StaticSoundHandle);

impl Voice {
    /// Glides to a new gain and rate.
    pub(crate) fn adjust(&mut self, gain: f32, rate: f32, seconds: f32) {
        self.0.set_volume(decibels(gain), tween(seconds, Easing::Linear));
        self.0.set_playback_rate(f64::from(rate), tween(seconds, Easing::Linear));
    }

    /// Fades out and ends.
    pub(crate) fn stop(mut self, seconds: f32) {
        // kira fades in decibels, so straight fades would leave a hole in a cross-fade.
        self.0.stop(tween(seconds, Easing::InPowi(2)));
    }
}

/// The default output device, whichever that is at the time.
pub(crate) struct Speaker {
    mix: Option<Mix>,
    is_playing: Arc<AtomicBool>,
    /// As it was last asked for, so that it holds for a whole frame.
    status: Status,
}

impl Speaker {
    /// Returns at once.
    pub(crate) fn open() -> Self {
        Self::with(device::play)
    }

    /// `play` takes the mix, and gives a flag that says whether it is being heard.
    pub(super) fn with(play: impl FnOnce(Renderer) -> Arc<AtomicBool>) -> Self {
        let (mix, renderer) = Mix::new().unzip();
        Self { mix, is_playing: renderer.map(play).unwrap_or_default(), status: Status::Opening }
    }

    pub(crate) fn status(&mut self) -> Status {
        self.status = match self.mix {
            Some(_) if self.is_playing.load(Ordering::Relaxed) => Status::Ready,
            Some(_) => Status::Opening,
            None => Status::Absent,
        };
        self.status
    }

    /// Glides a bus to a new gain. Does nothing until the speaker is ready.
    pub(crate) fn set_gain(&mut self, bus: Bus, gain: f32, seconds: f32) {
        if let Some(track) = self.track(bus) {
            track.set_volume(decibels(gain), tween(seconds, Easing::Linear));
        }
    }

    /// Gives no voice if the speaker is not ready or has none free.
    pub(crate) fn start(&mut self, clip: &Clip, playback: Playback) -> Option<Voice> {
        let Playback { bus, gain, rate, pan, looping, fade_in } = playback;
        let mut settings = StaticSoundSettings::new()
            .volume(decibels(gain))
            .playback_rate(f64::from(rate))
            .panning(pan);
        if looping {
            settings = settings.loop_region(..);
        }
        if fade_in > 0.0 {
            settings = settings.fade_in_tween(tween(fade_in, Easing::OutPowi(4)));
        }
        let frames = Arc::clone(&clip.frames);
        let sound =
            StaticSoundData { sample_rate: clip.sample_rate, frames, settings, slice: None };
        self.track(bus)?.play(sound).ok().map(Voice)
    }

    fn track(&mut self, bus: Bus) -> Option<&mut TrackHandle> {
        let mix = self.mix.as_mut().filter(|_| self.status == Status::Ready)?;
        Some(match bus {
            Bus::Effects => &mut mix.effects,
            Bus::Music => &mut mix.music,
        })
    }
}

struct Mix {
    effects: TrackHandle,
    music: TrackHandle,
    _manager: AudioManager<Handover>,
}

impl Mix {
    fn new() -> Option<(Self, Renderer)> {
        let (sender, receiver) = mpsc::channel();
        let mut manager = AudioManager::new(AudioManagerSettings {
            capacities: Capacities::default(),
            main_track_builder: MainTrackBuilder::new().with_built_effect(Box::new(Limiter::new())),
            internal_buffer_size: MIX_BLOCK,
            backend_settings: sender,
        })
        .ok()?;
        let effects = manager.add_sub_track(TrackBuilder::new()).ok()?;
        let music = manager.add_sub_track(TrackBuilder::new()).ok()?;
        Some((Self { effects, music, _manager: manager }, receiver.try_recv().ok()?))
    }
}

/// A backend that only passes kira's renderer on.
struct Handover(Sender<Renderer>);

impl Backend for Handover {
    type Settings = Sender<Renderer>;
    type Error = ();

    fn setup(sender: Self::Settings, _: usize) -> Result<(Self, u32), ()> {
        Ok((Self(sender), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0.send(renderer).map_err(drop)
    }
}

fn decibels(gain: f32) -> Decibels {
    Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0))
}

fn tween(seconds: f32, easing: Easing) -> Tween {
    let duration = Duration::try_from_secs_f32(seconds).unwrap_or_default();
    Tween { duration, easing, ..Tween::default() }
}
