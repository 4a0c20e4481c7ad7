//! The mixing desk for a tune: pans notes, and adds the echo and the room.

use super::score::{Event, Instrument};
use crate::audio::synth::{DcBlocker, Echo, Reverb, sample_count};

/// Frames mixed at a time.
pub(super) const BLOCK: usize = 768;
/// A dotted eighth, which falls between the notes of most melodies.
const ECHO_STEPS: f32 = 3.0;
const ROOM_SECONDS: f32 = 1.5;

/// A note's gain into the left and right channels, the echo and the room.
#[derive(Clone, Copy)]
pub(super) struct Sends([f32; 4]);

impl Sends {
    pub(super) fn new(instrument: &Instrument, event: &Event) -> Self {
        // Each key has its own place, and neighbours in a chord tend to land apart.
        let place = event.tone.key.map_or(0.0, |key| (key * 2).rem_euclid(5) as f32 / 2.0 - 1.0);
        let pan = (instrument.pan + instrument.spread * place).clamp(-1.0, 1.0);
        let sends = [(1.0 - pan).sqrt(), (1.0 + pan).sqrt(), instrument.echo, instrument.room];
        Self(sends.map(|send| send * event.gain))
    }
}

pub(super) struct Desk {
    inputs: Vec<[f32; 4]>,
    output: Vec<[f32; 2]>,
    echo: Echo,
    reverb: Reverb,
    dc_blockers: [DcBlocker; 2],
}

impl Desk {
    pub(super) fn new(step_seconds: f32) -> Self {
        Self {
            inputs: vec![[0.0; 4]; BLOCK],
            output: vec![[0.0; 2]; BLOCK],
            echo: Echo::new(sample_count(ECHO_STEPS * step_seconds)),
            reverb: Reverb::new(ROOM_SECONDS),
            dc_blockers: [DcBlocker::new(); 2],
        }
    }

    /// Adds as much of `samples` as fits in the block after `offset`, and gives back the rest.
    pub(super) fn add<'a>(&mut self, samples: &'a [f32], offset: usize, sends: Sends) -> &'a [f32] {
        let inputs = &mut self.inputs[offset..];
        let (now, later) = samples.split_at(samples.len().min(inputs.len()));
        let Sends([left, right, echo, room]) = sends;
        for index in 0..now.len() {
            let (sample, [a, b, c, d]) = (now[index], inputs[index]);
            inputs[index] =
                [a + sample * left, b + sample * right, c + sample * echo, d + sample * room];
        }
        later
    }

    /// Finishes the block and begins the next.
    pub(super) fn mix(&mut self) -> &[[f32; 2]] {
        for index in 0..BLOCK {
            let [left, right, to_echo, to_room] = std::mem::take(&mut self.inputs[index]);
            let (echo, room) = (self.echo.process(to_echo), self.reverb.process(to_room));
            self.output[index] = [
                self.dc_blockers[0].process(left + echo[0] + room[0]),
                self.dc_blockers[1].process(right + echo[1] + room[1]),
            ];
        }
        &self.output
    }
}
