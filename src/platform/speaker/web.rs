//! The speaker in a browser, through Web Audio.

use super::{Bus, Playback, Status};
use crate::platform::page::audio;

/// Samples that the page holds, ready to play.
pub(crate) struct Clip(u32);

impl Clip {
    pub(crate) fn mono(samples: &[f32], sample_rate: u32) -> Self {
        Self(audio::clip(samples, 1, sample_rate))
    }

    pub(crate) fn stereo(frames: &[[f32; 2]], sample_rate: u32) -> Self {
        Self(audio::clip(frames.as_flattened(), 2, sample_rate))
    }
}

impl Drop for Clip {
    fn drop(&mut self) {
        audio::clip_forget(self.0);
    }
}

/// A clip that is playing. The page forgets it when it ends.
pub(crate) struct Voice(u32);

impl Voice {
    /// Glides to a new gain and rate.
    pub(crate) fn adjust(&mut self, gain: f32, rate: f32, seconds: f32) {
        audio::voice_adjust(self.0, gain, rate, seconds);
    }

    /// Fades out and ends.
    pub(crate) fn stop(self, seconds: f32) {
        audio::voice_stop(self.0, seconds);
    }
}

pub(crate) struct Speaker(Status);

impl Speaker {
    /// A browser holds sound back until the first click or key. The speaker is ready before
    /// that, so that the sounds are rendered by then.
    pub(crate) fn open() -> Self {
        Self(Status::Opening)
    }

    pub(crate) fn status(&mut self) -> Status {
        if self.0 == Status::Opening {
            self.0 = if audio::audio_open() { Status::Ready } else { Status::Absent };
        }
        self.0
    }

    /// Glides a bus to a new gain. Does nothing until the speaker is ready.
    pub(crate) fn set_gain(&mut self, bus: Bus, gain: f32, seconds: f32) {
        audio::audio_set_gain(bus as u32, gain, seconds);
    }

    /// Gives no voice while the browser holds sound back.
    pub(crate) fn start(&mut self, clip: &Clip, playback: Playback) -> Option<Voice> {
        let Playback { bus, gain, rate, pan, looping, fade_in } = playback;
        let voice = audio::voice_start(clip.0, bus as u32, gain, rate, pan, looping, fade_in);
        (voice != 0).then_some(Voice(voice))
    }
}
