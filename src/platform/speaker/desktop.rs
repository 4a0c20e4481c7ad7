//! The speaker on the desktop, through kira.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;
use std::{env, path::Path, thread};

use kira::backend::{Backend, DefaultBackend};
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle, StaticSoundSettings};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Capacities, Decibels, Easing, Frame, Tween};

use super::limiter::Limiter;
use super::{Bus, Playback, Status};

/// Frames that kira mixes at a time: about 3 ms.
const MIX_BLOCK: usize = 128;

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

/// The default output device.
pub(crate) struct Speaker(Connection);

enum Connection {
    Opening(Receiver<Output>),
    Ready(Box<Output>),
    Absent,
}

impl Speaker {
    /// Returns at once: a sleeping sound server can take seconds to answer, so a thread waits.
    pub(crate) fn open() -> Self {
        if !sound_system_exists() {
            return Self(Connection::Absent);
        }
        let (sender, receiver) = mpsc::channel();
        // Any failure, even to spawn, drops the sender, which `status` reads as no device.
        let _ = thread::Builder::new().name("speaker".into()).spawn(move || {
            if let Some(output) = Output::open::<DefaultBackend>(Default::default()) {
                let _ = sender.send(output);
            }
        });
        Self(Connection::Opening(receiver))
    }

    #[cfg(test)]
    pub(super) fn on_backend<B: Backend + Send + 'static>(settings: B::Settings) -> Option<Self> {
        Output::open::<B>(settings).map(|output| Self(Connection::Ready(Box::new(output))))
    }

    pub(crate) fn status(&mut self) -> Status {
        if let Connection::Opening(receiver) = &self.0 {
            match receiver.try_recv() {
                Ok(output) => self.0 = Connection::Ready(Box::new(output)),
                Err(TryRecvError::Disconnected) => self.0 = Connection::Absent,
                Err(TryRecvError::Empty) => {}
            }
        }
        match self.0 {
            Connection::Opening(_) => Status::Opening,
            Connection::Ready(_) => Status::Ready,
            Connection::Absent => Status::Absent,
        }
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
        let Connection::Ready(output) = &mut self.0 else { return None };
        Some(match bus {
            Bus::Effects => &mut output.effects,
            Bus::Music => &mut output.music,
        })
    }
}

struct Output {
    effects: TrackHandle,
    music: TrackHandle,
    /// The stream closes when this is dropped.
    _manager: Box<dyn Send>,
}

impl Output {
    fn open<B: Backend + Send + 'static>(backend_settings: B::Settings) -> Option<Self> {
        let mut manager = AudioManager::<B>::new(AudioManagerSettings {
            capacities: Capacities::default(),
            main_track_builder: MainTrackBuilder::new().with_built_effect(Box::new(Limiter::new())),
            internal_buffer_size: MIX_BLOCK,
            backend_settings,
        })
        .ok()?;
        let effects = manager.add_sub_track(TrackBuilder::new()).ok()?;
        let music = manager.add_sub_track(TrackBuilder::new()).ok()?;
        Some(Self { effects, music, _manager: Box::new(manager) })
    }
}

/// ALSA prints a screenful of errors when it finds no card, so it is asked only if there is a
/// card, a sound server, or a configuration that may lead to one.
fn sound_system_exists() -> bool {
    let under = |variable, name| {
        env::var_os(variable).is_some_and(|folder| Path::new(&folder).join(name).exists())
    };
    !cfg!(target_os = "linux")
        || ["/dev/snd", "/etc/asound.conf"].iter().any(|path| Path::new(path).exists())
        || ["PULSE_SERVER", "ALSA_CONFIG_PATH"].iter().any(|name| env::var_os(name).is_some())
        || under("XDG_RUNTIME_DIR", "pulse/native")
        || under("XDG_RUNTIME_DIR", "pipewire-0")
        || under("HOME", ".asoundrc")
}

fn decibels(gain: f32) -> Decibels {
    Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0))
}

fn tween(seconds: f32, easing: Easing) -> Tween {
    let duration = Duration::try_from_secs_f32(seconds).unwrap_or_default();
    Tween { duration, easing, ..Tween::default() }
}
