//! Music: from a tune's source to a seamless stereo loop.

mod desk;
mod harmony;
mod pattern;
mod score;

use std::collections::BTreeMap;

use super::SourceError;
use super::job::{long_pause, pause};
use super::synth::{self, Meter, Note, STEP, amplitude, sample_count};
use desk::{BLOCK, Desk, Sends};
use score::{Arrangement, Score, Tone};

/// The mean loudness of every tune, in decibels: well under the guns.
const TUNE_LOUDNESS: f32 = -26.0;
/// Where an instrument of loudness 0 is synthesised, low enough that no peak is held back.
const NOTE_LOUDNESS: f32 = -30.0;
/// How long the last notes, echoes and reverberation ring on into the start of the loop.
const TAIL_SECONDS: f32 = 5.0;

pub(super) async fn render(source: &str) -> Result<Vec<[f32; 2]>, SourceError> {
    let score: Score = toml::from_str(source)?;
    long_pause().await;
    let arrangement = score.arrange()?;
    long_pause().await;
    let tones = synthesise(&arrangement).await;
    let mut frames = perform(&arrangement, &tones).await;
    master(&mut frames).await;
    Ok(frames)
}

/// A tune has thousands of notes but only a hundred or two that differ.
async fn synthesise(arrangement: &Arrangement<'_>) -> BTreeMap<Tone, Vec<f32>> {
    let mut tones = BTreeMap::new();
    for tone in arrangement.events.iter().map(|event| event.tone) {
        if tones.contains_key(&tone) {
            continue;
        }
        let instrument = arrangement.instruments[tone.instrument];
        let note = Note {
            frequency: tone.key.map_or(Note::UNPITCHED.frequency, harmony::frequency),
            seconds: tone.steps as f32 * arrangement.step_seconds * instrument.legato,
        };
        let mut samples = synth::render(&instrument.layers, note).await;
        synth::set_loudness(&mut samples, NOTE_LOUDNESS + instrument.loudness).await;
        tones.insert(tone, samples);
    }
    tones
}

/// Plays the tune once and lets it ring out over its own start. The desk is linear, so this is
/// exactly what a second pass would sound like.
async fn perform(arrangement: &Arrangement<'_>, tones: &BTreeMap<Tone, Vec<f32>>) -> Vec<[f32; 2]> {
    let length = arrangement.frames;
    let mut frames: Vec<[f32; 2]> = Vec::with_capacity(length);
    let mut desk = Desk::new(arrangement.step_seconds);
    let mut events = arrangement.events.iter().peekable();
    let mut ringing: Vec<(&[f32], Sends)> = Vec::new();
    for start in (0..length + sample_count(TAIL_SECONDS)).step_by(BLOCK) {
        ringing.retain_mut(|(samples, sends)| {
            *samples = desk.add(samples, 0, *sends);
            !samples.is_empty()
        });
        while let Some(event) = events.next_if(|event| event.frame < start + BLOCK) {
            let sends = Sends::new(arrangement.instruments[event.tone.instrument], event);
            ringing.push((desk.add(&tones[&event.tone], event.frame - start, sends), sends));
        }
        let (within, beyond) = desk.mix().split_at(BLOCK.min(length - frames.len()));
        frames.extend_from_slice(within);
        for (position, [left, right]) in (start + within.len()..).zip(beyond) {
            let frame = &mut frames[position % length];
            *frame = [frame[0] + left, frame[1] + right];
        }
        pause().await;
    }
    frames
}

/// Brings the tune to the loudness that all tunes share.
async fn master(frames: &mut [[f32; 2]]) {
    let mut meter = Meter::new();
    let mut energy = f64::MIN_POSITIVE;
    for chunk in frames.chunks(2 * STEP) {
        let mut chunk_energy = 0.0;
        for [left, right] in chunk {
            chunk_energy += meter.power(0.5 * (left + right));
        }
        energy += f64::from(chunk_energy);
        pause().await;
    }
    let loudness = ((energy / frames.len() as f64).sqrt() as f32).max(f32::EPSILON);
    let gain = amplitude(TUNE_LOUDNESS) / loudness;
    for chunk in frames.as_flattened_mut().chunks_mut(16 * STEP) {
        for sample in chunk {
            *sample *= gain;
        }
        pause().await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::Tune;
    use crate::audio::job::finish;
    use crate::audio::measure::{channels, mean, peak, rms, seam_is_smooth};
    use crate::audio::synth::SAMPLE_RATE;

    #[test]
    fn every_tune_is_a_level_seamless_stereo_loop() {
        for tune in [
            Tune::Menu,
            Tune::Yard,
            Tune::Harbour,
            Tune::Foundry,
            Tune::Glacier,
            Tune::Palace,
            Tune::Boss,
        ] {
            let frames = finish(render(tune.source())).unwrap_or_else(|e| panic!("{tune:?}: {e}"));
            let second = SAMPLE_RATE as usize;
            assert!((45 * second..=75 * second).contains(&frames.len()), "{tune:?}");
            let [left, right] = channels(&frames);
            assert!(left != right, "{tune:?} is mono");
            assert!((rms(&left) / rms(&right) - 1.0).abs() < 0.1, "{tune:?} leans");
            for side in [left, right] {
                assert!(peak(&side) < 0.5, "{tune:?} leaves no headroom");
                assert!((0.04..0.06).contains(&rms(&side)), "{tune:?}: {}", rms(&side));
                assert!(mean(&side).abs() < 0.0001, "{tune:?} has DC");
                assert!(seam_is_smooth(&side), "{tune:?} clicks where it loops");
            }
        }
    }

    #[test]
    fn a_note_at_the_end_rings_on_into_the_start() {
        let source = "
            bpm = 120
            instruments.bell.layers = [{ decay = 1 }]
            patterns.late = '.:15 A4'
            sections = [{ chords = 'C', play = { bell = 'late' } }]";
        let [left, _] = channels(&finish(render(source)).unwrap());
        assert!(rms(&left[..1000]) > 0.8 * rms(&left[left.len() - 1000..]));
        assert!(seam_is_smooth(&left));
    }
}
