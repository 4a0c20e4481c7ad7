//! A peak limiter for the main track. kira's compressor lets the front of a transient through.

use kira::{Frame, effect::Effect, info::Info};

/// Just under full scale, to leave the device's resampler some room.
const CEILING: f32 = 0.95;
/// Slow enough not to follow the cycles of a bass note.
const RELEASE_SECONDS: f64 = 0.15;

pub(super) struct Limiter {
    gain: f32,
}

impl Limiter {
    pub(super) fn new() -> Self {
        Self { gain: 1.0 }
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], seconds_per_frame: f64, _: &Info) {
        let release = (seconds_per_frame / RELEASE_SECONDS) as f32;
        for frame in frames {
            let peak = frame.left.abs().max(frame.right.abs());
            self.gain += (1.0 - self.gain) * release;
            if peak * self.gain > CEILING {
                self.gain = CEILING / peak;
            }
            *frame *= self.gain;
        }
    }
}
