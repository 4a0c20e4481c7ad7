//! One layer of a sound, as a source describes it. Times are in seconds.

use serde::Deserialize;

use super::Note;
use super::oscillator::Wave;

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(in crate::audio) struct Layer {
    pub(super) wave: Wave,
    /// Hertz in an effect or a drum; a multiple of the note in a pitched instrument.
    pub(super) pitch: Sweep,
    /// The modulator's ratio to the pitch, and its depth in radians, which fades with the layer.
    pub(super) fm: Option<[f32; 2]>,
    /// Hertz, and depth in semitones.
    pub(super) vibrato: Option<[f32; 2]>,
    /// Hertz, and depth from 0 to 1.
    pub(super) tremolo: Option<[f32; 2]>,
    /// Gain into a soft clipper, which comes before the filters.
    pub(super) drive: Option<f32>,
    pub(super) lowpass: Option<Sweep>,
    pub(super) highpass: Option<Sweep>,
    /// The Q of the low-pass filter.
    pub(super) resonance: f32,
    gain: f32,
    attack: f32,
    hold: f32,
    decay: f32,
    /// The level to stay at while the note is held. At 0 the layer just rings out.
    sustain: f32,
    release: f32,
    /// When the layer is struck.
    at: Vec<f32>,
    /// Semitones to shift each strike by, used in rotation.
    notes: Vec<f32>,
    /// The gain of each strike relative to the one before.
    fade: f32,
}

impl Default for Layer {
    fn default() -> Self {
        Self {
            wave: Wave::Sine,
            pitch: Sweep::Fixed(1.0),
            fm: None,
            vibrato: None,
            tremolo: None,
            drive: None,
            lowpass: None,
            highpass: None,
            resonance: std::f32::consts::FRAC_1_SQRT_2,
            gain: 1.0,
            attack: 0.002,
            hold: 0.0,
            decay: 0.2,
            sustain: 0.0,
            release: 0.08,
            at: vec![0.0],
            notes: Vec::new(),
            fade: 1.0,
        }
    }
}

/// When and how a layer is struck.
pub(super) struct Onset {
    pub(super) seconds: f32,
    pub(super) semitones: f32,
    pub(super) gain: f32,
}

impl Layer {
    pub(super) fn onsets(&self) -> impl Iterator<Item = Onset> {
        let mut notes = self.notes.iter().copied().cycle();
        self.at.iter().zip(0..).map(move |(&seconds, index)| Onset {
            seconds,
            semitones: notes.next().unwrap_or(0.0),
            gain: self.gain * self.fade.powi(index),
        })
    }

    /// How long one strike sounds.
    pub(super) fn seconds(&self, note: Note) -> f32 {
        if self.sustain > 0.0 {
            note.seconds + self.release
        } else {
            self.attack + self.hold + self.decay
        }
    }

    /// The level, from 0 to 1, at `time` into a strike.
    pub(super) fn envelope(&self, time: f32, note: Note) -> f32 {
        let rise = progress(time, self.attack);
        let fall = die_away(time - self.attack - self.hold, self.decay);
        if self.sustain > 0.0 {
            let held = self.sustain + (1.0 - self.sustain) * fall;
            rise * held * die_away(time - note.seconds, self.release)
        } else {
            rise * fall
        }
    }
}

/// A frequency that may move. It moves in octaves, as the ear measures it.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(untagged, expecting = "a number, [from, to] or [from, to, seconds]")]
pub(super) enum Sweep {
    Fixed(f32),
    /// Evenly, over the whole strike.
    Even([f32; 2]),
    /// Fast at first, arriving after the given time.
    Quick([f32; 3]),
}

impl Sweep {
    pub(super) fn at(self, time: f32, strike_seconds: f32) -> f32 {
        let (from, to, way) = match self {
            Self::Fixed(value) => return value,
            Self::Even([from, to]) => (from, to, progress(time, strike_seconds)),
            Self::Quick([_, to, seconds]) if time >= seconds => return to,
            Self::Quick([from, to, seconds]) => (from, to, 1.0 - die_away(time, seconds)),
        };
        from * (to / from).powf(way)
    }
}

fn progress(time: f32, duration: f32) -> f32 {
    (time / duration.max(f32::EPSILON)).clamp(0.0, 1.0)
}

/// Sounds like an exponential decay, but reaches zero, so nothing is cut off with a click.
fn die_away(time: f32, duration: f32) -> f32 {
    let left = 1.0 - progress(time, duration);
    left * left * left
}
