//! The synthesiser that effects and instruments share: layers in, mono samples out.

mod filter;
mod layer;
mod loudness;
mod oscillator;
mod space;
mod strike;

pub(super) use filter::DcBlocker;
pub(super) use layer::Layer;
pub(super) use loudness::{Meter, amplitude, set_loudness};
pub(super) use space::{Echo, Reverb};

use strike::Strike;

use super::job::pause;

pub(super) const SAMPLE_RATE: u32 = 44_100;
const RATE: f32 = SAMPLE_RATE as f32;

/// Samples to work through between two pauses.
pub(super) const STEP: usize = 2048;

/// No time in a source counts for more than this, so a slip cannot exhaust memory.
const LONGEST_SECONDS: f32 = 8.0;

/// What a set of layers is asked to play.
#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    /// Multiplies every layer's pitch.
    pub(super) frequency: f32,
    /// How long layers with a sustain are held.
    pub(super) seconds: f32,
}

impl Note {
    /// For effects and drums, whose layers give their pitch in hertz.
    pub(super) const UNPITCHED: Self = Self { frequency: 1.0, seconds: 0.0 };
}

pub(super) fn sample_count(seconds: f32) -> usize {
    (seconds.clamp(0.0, LONGEST_SECONDS) * RATE) as usize
}

/// The ratio of two frequencies that are this far apart.
pub(super) fn interval(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

/// Sums every strike of every layer. The same input always gives the same samples.
pub(super) async fn render(layers: &[Layer], note: Note) -> Vec<f32> {
    let mut samples = Vec::new();
    let mut seed = 0;
    for layer in layers {
        for onset in layer.onsets() {
            seed += 1;
            let note = Note { frequency: note.frequency * interval(onset.semitones), ..note };
            let start = sample_count(onset.seconds);
            let end = start + sample_count(layer.seconds(note));
            samples.resize(samples.len().max(end), 0.0);
            let mut strike = Strike::new(layer, note, onset.gain, seed);
            for chunk in samples[start..end].chunks_mut(STEP) {
                strike.add_to(chunk);
                pause().await;
            }
        }
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::job::finish;

    fn play(layer: &str, note: Note) -> Vec<f32> {
        finish(render(&[toml::from_str(&layer.replace("; ", "\n")).unwrap()], note))
    }

    #[test]
    fn every_pitched_wave_is_in_tune() {
        for wave in ["sine", "triangle", "saw", "square", "pulse"] {
            let layer = format!("wave = '{wave}'; pitch = 2; sustain = 1; release = 0.001");
            let samples = play(&layer, Note { frequency: 220.0, seconds: 1.0 });
            let cycles = samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
            assert!(cycles.abs_diff(440) <= 1, "{wave} made {cycles} cycles");
        }
    }

    #[test]
    fn filters_pass_their_own_side_of_the_cutoff() {
        let peak = |settings: &str| {
            let layer = format!("wave = 'sine'; attack = 0.05; hold = 0.1; {settings}");
            play(&layer, Note::UNPITCHED).into_iter().fold(0.0, f32::max)
        };
        assert!(peak("pitch = 100; lowpass = 1000") > 0.95);
        assert!(peak("pitch = 8000; lowpass = 1000") < 0.05);
        assert!(peak("pitch = 100; highpass = 1000") < 0.05);
        assert!(peak("pitch = 8000; highpass = 1000") > 0.95);
    }

    #[test]
    fn absurd_numbers_neither_panic_nor_run_away() {
        for number in ["0", "-1", "1e30", "nan", "inf"] {
            let layer = "wave = 'saw'; pitch = [N, 1, N]; at = [N]; attack = N; decay = N; \
                         lowpass = N; resonance = N; drive = N";
            let samples = play(&layer.replace('N', number), Note::UNPITCHED);
            assert!(samples.len() <= 2 * sample_count(LONGEST_SECONDS));
        }
    }
}
