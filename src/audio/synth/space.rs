//! Echo and reverberation. Both take a mono signal and give only their own, stereo, part.

use super::RATE;
use super::filter::{ANTI_SUBNORMAL, OnePole};

struct Delay {
    samples: Vec<f32>,
    cursor: usize,
}

impl Delay {
    fn new(length: usize) -> Self {
        Self { samples: vec![0.0; length.max(1)], cursor: 0 }
    }

    #[inline]
    fn oldest(&self) -> f32 {
        self.samples[self.cursor]
    }

    #[inline]
    fn push(&mut self, sample: f32) {
        self.samples[self.cursor] = sample;
        self.cursor = if self.cursor + 1 == self.samples.len() { 0 } else { self.cursor + 1 };
    }

    /// As an all-pass filter: smears a click without colouring it.
    #[inline]
    fn diffuse(&mut self, sample: f32) -> f32 {
        const SMEAR: f32 = 0.6;
        let delayed = self.oldest();
        let fed = sample + SMEAR * delayed;
        self.push(fed);
        delayed - SMEAR * fed
    }
}

/// Repeats that cross from side to side, each duller than the last.
pub(in crate::audio) struct Echo {
    left: Delay,
    right: Delay,
    tone: OnePole,
}

impl Echo {
    const FEEDBACK: f32 = 0.5;

    pub(in crate::audio) fn new(samples: usize) -> Self {
        Self { left: Delay::new(samples), right: Delay::new(samples), tone: OnePole::new(2800.0) }
    }

    #[inline]
    pub(in crate::audio) fn process(&mut self, sample: f32) -> [f32; 2] {
        let (left, right) = (self.left.oldest(), self.right.oldest());
        self.left.push(self.tone.low(sample + Self::FEEDBACK * right));
        self.right.push(Self::FEEDBACK * left);
        [left, right]
    }
}

/// Three diffusers into a feedback network of four delays.
pub(in crate::audio) struct Reverb {
    low_cut: OnePole,
    diffusers: [Delay; 3],
    paths: [Path; 4],
}

struct Path {
    delay: Delay,
    damping: OnePole,
    feedback: f32,
}

impl Path {
    #[inline]
    fn arrival(&mut self) -> f32 {
        self.damping.low(self.delay.oldest()) * self.feedback
    }
}

impl Reverb {
    /// A room that dies away by 60 dB in `seconds`.
    pub(in crate::audio) fn new(seconds: f32) -> Self {
        // Prime lengths, so that the reflections never line up into a pitch.
        let paths = [1153, 1559, 1979, 2531].map(|length| Path {
            delay: Delay::new(length),
            damping: OnePole::new(5000.0),
            feedback: 0.001_f32.powf(length as f32 / (seconds * RATE)),
        });
        Self { low_cut: OnePole::new(220.0), diffusers: [149, 389, 563].map(Delay::new), paths }
    }

    #[inline]
    pub(in crate::audio) fn process(&mut self, sample: f32) -> [f32; 2] {
        let mut input = self.low_cut.high(sample) + ANTI_SUBNORMAL;
        for diffuser in &mut self.diffusers {
            input = diffuser.diffuse(input);
        }
        let [first, second, third, fourth] = &mut self.paths;
        let (a, b, c, d) = (first.arrival(), second.arrival(), third.arrival(), fourth.arrival());
        // A Hadamard matrix feeds every path from every other and adds no energy.
        first.delay.push(input + 0.5 * (a + b + c + d));
        second.delay.push(input + 0.5 * (a - b + c - d));
        third.delay.push(input + 0.5 * (a + b - c - d));
        fourth.delay.push(input + 0.5 * (a - b - c + d));
        [0.5 * (a + d), 0.5 * (b - c)]
    }
}
