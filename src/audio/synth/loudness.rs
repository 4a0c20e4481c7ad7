//! Loudness. Sources state how loud they are to be, so editing a layer never upsets the mix.

use super::STEP;
use super::filter::OnePole;
use crate::audio::job::pause;

/// Samples. The ear sums about a tenth of a second, which is four of these.
const QUARTER_WINDOW: usize = 1102;
/// A spiky sound is left quieter than it asks to be, rather than allowed past this.
const HIGHEST_PEAK: f32 = 0.9;

pub(in crate::audio) fn amplitude(decibels: f32) -> f32 {
    10.0_f32.powf(decibels / 20.0)
}

/// Weighs a signal roughly as the ear does, after K-weighting: less deep bass, 4 dB more treble.
pub(in crate::audio) struct Meter {
    bass: OnePole,
    treble: OnePole,
}

impl Meter {
    pub(in crate::audio) fn new() -> Self {
        Self { bass: OnePole::new(70.0), treble: OnePole::new(1500.0) }
    }

    /// The weighted power of the next sample.
    #[inline]
    pub(in crate::audio) fn power(&mut self, sample: f32) -> f32 {
        let without_bass = self.bass.high(sample);
        let weighted = without_bass + 0.65 * self.treble.high(without_bass);
        weighted * weighted
    }
}

/// Scales `samples` so that their loudest tenth of a second is at `decibels`.
pub(in crate::audio) async fn set_loudness(samples: &mut [f32], decibels: f32) {
    let mut meter = Meter::new();
    let mut quarters = [0.0; 4];
    let (mut loudest, mut peak) = (f32::MIN_POSITIVE, f32::MIN_POSITIVE);
    for (index, chunk) in samples.chunks(QUARTER_WINDOW).enumerate() {
        let mut energy = 0.0;
        for &sample in chunk {
            energy += meter.power(sample);
            peak = peak.max(sample.abs());
        }
        quarters[index % 4] = energy / QUARTER_WINDOW as f32;
        loudest = loudest.max(quarters.iter().sum::<f32>() / 4.0);
        if index % 4 == 3 {
            pause().await;
        }
    }
    let gain = (amplitude(decibels) / loudest.sqrt()).min(HIGHEST_PEAK / peak);
    for chunk in samples.chunks_mut(16 * STEP) {
        for sample in chunk {
            *sample *= gain;
        }
        pause().await;
    }
}
