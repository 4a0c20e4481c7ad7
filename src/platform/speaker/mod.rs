//! Sound output: plays clips of samples and knows nothing of the game.
//!
//! Each backend supplies the same three types:
//!
//! | type | methods |
//! | --- | --- |
//! | `Speaker` | `open()`, `status()`, `set_gain(bus, gain, seconds)`, `start(&clip, playback)` |
//! | `Clip` (`Send`) | `mono(samples, sample_rate)`, `stereo(frames, sample_rate)` |
//! | `Voice` | `adjust(gain, rate, seconds)`, `stop(seconds)` |
//!
//! A voice plays on when its `Voice` or its `Clip` is dropped. Gains are linear
//! amplitudes, and the sum of both buses passes through a limiter.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod device;
#[cfg(not(target_arch = "wasm32"))]
mod limiter;
#[cfg(test)]
pub(crate) mod recorder;
#[cfg(not(target_arch = "wasm32"))]
mod supervisor;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use desktop::{Clip, Speaker, Voice};
#[cfg(target_arch = "wasm32")]
pub(crate) use web::{Clip, Speaker, Voice};

/// Whether a speaker can play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    /// Not now: a device is still opening, or none is plugged in.
    Opening,
    Ready,
    /// There is no device, and there will be none.
    Absent,
}

/// A group of voices that share a volume.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bus {
    Effects,
    Music,
}

/// How a voice starts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Playback {
    pub(crate) bus: Bus,
    pub(crate) gain: f32,
    /// Speed, and with it pitch: 1 is as recorded.
    pub(crate) rate: f32,
    /// From -1 (left) to 1 (right), at equal power. At 0 each side has the full signal.
    pub(crate) pan: f32,
    pub(crate) looping: bool,
    /// Seconds to rise from silence.
    pub(crate) fade_in: f32,
}

impl Playback {
    /// Once, centred and as recorded.
    pub(crate) const fn on(bus: Bus) -> Self {
        Self { bus, gain: 1.0, rate: 1.0, pan: 0.0, looping: false, fade_in: 0.0 }
    }
}
