//! Measurements that the tests share.

pub(super) fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub(super) fn mean(samples: &[f32]) -> f32 {
    (samples.iter().copied().map(f64::from).sum::<f64>() / samples.len() as f64) as f32
}

pub(super) fn rms(samples: &[f32]) -> f32 {
    let energy: f64 = samples.iter().map(|&sample| f64::from(sample * sample)).sum();
    (energy / samples.len() as f64).sqrt() as f32
}

pub(super) fn channels(frames: &[[f32; 2]]) -> [Vec<f32>; 2] {
    [0, 1].map(|side| frames.iter().map(|frame| frame[side]).collect())
}

/// Whether the step from the last sample to the first is like the steps that lead up to it.
pub(super) fn seam_is_smooth(samples: &[f32]) -> bool {
    let ending = &samples[samples.len() - 200..];
    let steps: Vec<_> = ending.windows(2).map(|pair| pair[1] - pair[0]).collect();
    (samples[0] - samples[samples.len() - 1]).abs() <= 1.5 * peak(&steps)
}
