//! One strike of one layer: oscillator, drive, filters, envelope.

use super::filter::Filter;
use super::oscillator::{Modulation, Oscillator, sine};
use super::{Layer, Note, RATE, interval};

/// Sweeps and envelopes are worked out once for this many samples, under a millisecond.
const CONTROL_BLOCK: usize = 32;

pub(super) struct Strike<'a> {
    layer: &'a Layer,
    note: Note,
    gain: f32,
    oscillator: Oscillator,
    lowpass: Filter,
    highpass: Filter,
    position: usize,
    level: f32,
}

impl<'a> Strike<'a> {
    pub(super) fn new(layer: &'a Layer, note: Note, gain: f32, seed: u32) -> Self {
        Self {
            layer,
            note,
            gain,
            oscillator: Oscillator::new(layer.wave, seed),
            lowpass: Filter::default(),
            highpass: Filter::default(),
            position: 0,
            level: 0.0,
        }
    }

    /// Mixes the next samples of the strike into `output`.
    pub(super) fn add_to(&mut self, output: &mut [f32]) {
        let mut buffer = [0.0; CONTROL_BLOCK];
        for output in output.chunks_mut(CONTROL_BLOCK) {
            let block = &mut buffer[..output.len()];
            self.position += block.len();
            let time = self.position as f32 / RATE;
            let envelope = self.layer.envelope(time, self.note);
            self.oscillate(block, time, envelope);
            self.colour(block, time);

            // Ramp across the block: a level that moved in steps would buzz.
            let target = self.gain * envelope * self.tremolo(time);
            let slope = (target - self.level) / block.len() as f32;
            let mut level = std::mem::replace(&mut self.level, target);
            for index in 0..block.len() {
                output[index] += block[index] * level;
                level += slope;
            }
        }
    }

    fn oscillate(&mut self, block: &mut [f32], time: f32, envelope: f32) {
        let layer = self.layer;
        let mut hertz = self.note.frequency * layer.pitch.at(time, layer.seconds(self.note));
        if let Some([rate, semitones]) = layer.vibrato {
            hertz *= interval(semitones * sine(rate * time));
        }
        let modulation =
            layer.fm.map(|[ratio, depth]| Modulation { ratio, radians: depth * envelope });
        self.oscillator.fill(block, (hertz / RATE).clamp(0.0, 0.49), modulation);
    }

    fn colour(&mut self, block: &mut [f32], time: f32) {
        let layer = self.layer;
        let seconds = layer.seconds(self.note);
        if let Some(drive) = layer.drive {
            for sample in block.iter_mut() {
                let driven = *sample * drive;
                *sample = driven / (1.0 + driven * driven).sqrt();
            }
        }
        if let Some(cutoff) = layer.lowpass {
            self.lowpass.lowpass(block, cutoff.at(time, seconds), layer.resonance);
        }
        if let Some(cutoff) = layer.highpass {
            self.highpass.highpass(block, cutoff.at(time, seconds));
        }
    }

    fn tremolo(&self, time: f32) -> f32 {
        // A quarter of a turn ahead, so that the attack falls on a crest.
        let dip = |rate: f32| 0.5 - 0.5 * sine(rate * time + 0.25);
        self.layer.tremolo.map_or(1.0, |[rate, depth]| 1.0 - depth * dip(rate))
    }
}
