//! Filters.

use std::f32::consts::{PI, TAU};

use super::RATE;

/// Keeps a filter's memory out of the subnormal numbers as it dies away: they are very slow.
pub(super) const ANTI_SUBNORMAL: f32 = 1e-18;

/// A two-pole state-variable filter in trapezoidal form, which stays stable under fast sweeps.
#[derive(Default)]
pub(super) struct Filter {
    band_memory: f32,
    low_memory: f32,
}

impl Filter {
    pub(super) fn lowpass(&mut self, block: &mut [f32], cutoff: f32, q: f32) {
        self.run(block, cutoff, q, |low, _| low);
    }

    pub(super) fn highpass(&mut self, block: &mut [f32], cutoff: f32) {
        self.run(block, cutoff, std::f32::consts::FRAC_1_SQRT_2, |_, high| high);
    }

    #[inline]
    fn run(&mut self, block: &mut [f32], cutoff: f32, q: f32, pick: impl Fn(f32, f32) -> f32) {
        let tuning = (PI * (cutoff / RATE).clamp(0.0002, 0.45)).tan();
        let damping = 1.0 / q.clamp(0.3, 20.0);
        let a1 = 1.0 / (1.0 + tuning * (tuning + damping));
        let a2 = tuning * a1;
        let a3 = tuning * a2;
        let Self { mut band_memory, mut low_memory } = *self;
        for sample in block {
            let difference = *sample - low_memory;
            let band = a1 * band_memory + a2 * difference;
            let low = low_memory + a2 * band_memory + a3 * difference;
            band_memory = 2.0 * band - band_memory;
            low_memory = 2.0 * low - low_memory;
            *sample = pick(low, *sample - damping * band - low);
        }
        *self = Self { band_memory, low_memory };
    }
}

/// A gentle low-pass filter.
#[derive(Clone, Copy)]
pub(super) struct OnePole {
    follow: f32,
    memory: f32,
}

impl OnePole {
    pub(super) fn new(cutoff: f32) -> Self {
        Self { follow: 1.0 - (-TAU * cutoff / RATE).exp(), memory: 0.0 }
    }

    #[inline]
    pub(super) fn low(&mut self, sample: f32) -> f32 {
        self.memory += (sample + ANTI_SUBNORMAL - self.memory) * self.follow;
        self.memory
    }

    #[inline]
    pub(super) fn high(&mut self, sample: f32) -> f32 {
        sample - self.low(sample)
    }
}

/// Removes offset and rumble, which use up headroom and cannot be heard.
#[derive(Clone, Copy)]
pub(in crate::audio) struct DcBlocker(OnePole);

impl DcBlocker {
    pub(in crate::audio) fn new() -> Self {
        Self(OnePole::new(28.0))
    }

    #[inline]
    pub(in crate::audio) fn process(&mut self, sample: f32) -> f32 {
        self.0.high(sample)
    }
}
