//! Wave shapes. Phase is counted in turns, from 0 to 1.

use std::f32::consts::TAU;

use serde::Deserialize;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Wave {
    Sine,
    Triangle,
    Saw,
    Square,
    /// A square that is high for a quarter of its cycle: thin and reedy.
    Pulse,
    /// White noise. It has no pitch.
    Noise,
    /// Noise that changes once a cycle: gravel when low, hiss when high.
    Crunch,
}

/// Phase modulation of a sine.
#[derive(Clone, Copy)]
pub(super) struct Modulation {
    pub(super) ratio: f32,
    pub(super) radians: f32,
}

pub(super) struct Oscillator {
    wave: Wave,
    phase: f32,
    modulator_phase: f32,
    noise_state: u32,
    held_noise: f32,
}

impl Oscillator {
    pub(super) fn new(wave: Wave, seed: u32) -> Self {
        let noise_state = seed.wrapping_mul(0x9E37_79B9) | 1;
        let mut this =
            Self { wave, phase: 0.0, modulator_phase: 0.0, noise_state, held_noise: 0.0 };
        this.held_noise = this.noise();
        this
    }

    /// Fills `block`, advancing `step` turns a sample.
    pub(super) fn fill(&mut self, block: &mut [f32], step: f32, modulation: Option<Modulation>) {
        match (self.wave, modulation) {
            (Wave::Sine, None) => self.shape(block, step, |_, phase| sine(phase)),
            (Wave::Sine, Some(Modulation { ratio, radians })) => {
                let depth = radians / TAU;
                self.shape(block, step, |this, phase| {
                    this.modulator_phase = wrap(this.modulator_phase + step * ratio);
                    sine(phase + depth * sine(this.modulator_phase))
                });
            }
            (Wave::Triangle, _) => self.shape(block, step, |_, phase| triangle(phase)),
            (Wave::Saw, _) => self.shape(block, step, |_, phase| saw(phase, step)),
            (Wave::Square, _) => self.shape(block, step, |_, phase| pulse(phase, step, 0.5)),
            (Wave::Pulse, _) => self.shape(block, step, |_, phase| pulse(phase, step, 0.25)),
            (Wave::Noise, _) => block.fill_with(|| self.noise()),
            (Wave::Crunch, _) => self.shape(block, step, |this, phase| {
                if phase < step {
                    this.held_noise = this.noise();
                }
                this.held_noise
            }),
        }
    }

    #[inline]
    fn shape(&mut self, block: &mut [f32], step: f32, wave: impl Fn(&mut Self, f32) -> f32) {
        for sample in block {
            *sample = wave(self, self.phase);
            self.phase = wrap(self.phase + step);
        }
    }

    /// Xorshift, from -1 to 1: ample for hiss, and called millions of times.
    #[inline]
    fn noise(&mut self) -> f32 {
        self.noise_state ^= self.noise_state << 13;
        self.noise_state ^= self.noise_state >> 17;
        self.noise_state ^= self.noise_state << 5;
        self.noise_state.cast_signed() as f32 / i32::MAX as f32
    }
}

/// Brings back a phase that has advanced by less than a turn.
#[inline]
fn wrap(phase: f32) -> f32 {
    if phase >= 1.0 { phase - 1.0 } else { phase }
}

/// For any phase above -64, which leaves room for deep modulation.
#[inline]
fn triangle(phase: f32) -> f32 {
    let whole_turns = (phase + 64.25) as i32 as f32 - 64.0;
    1.0 - 4.0 * (phase - whole_turns - 0.25).abs()
}

/// A triangle rounded by a polynomial: within -70 dB of a true sine, and far cheaper.
#[inline]
pub(super) fn sine(phase: f32) -> f32 {
    let x = triangle(phase);
    let square = x * x;
    x * (1.570_32 + square * (-0.642_113 + square * 0.071_861))
}

/// The jump is rounded over two samples (polyBLEP), or high notes would alias.
#[inline]
fn saw(phase: f32, step: f32) -> f32 {
    let ramp = 2.0 * phase - 1.0;
    if phase < step {
        let nearness = 1.0 - phase / step;
        ramp + nearness * nearness
    } else if phase > 1.0 - step {
        let nearness = 1.0 - (1.0 - phase) / step;
        ramp - nearness * nearness
    } else {
        ramp
    }
}

/// The difference of two saws, which has no DC at any width.
#[inline]
fn pulse(phase: f32, step: f32, width: f32) -> f32 {
    saw(wrap(phase + 1.0 - width), step) - saw(phase, step)
}
