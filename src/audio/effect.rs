//! Sound effects: from their sources to a bank of clips.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::job::{long_pause, pause};
use super::mixer::{Priority, Rules};
use super::synth::{self, DcBlocker, Layer, Note, Reverb, SAMPLE_RATE, STEP, sample_count};
use super::{Sound, SourceError};
use crate::platform::speaker::Clip;

const ENGINE_SOURCE: &str = include_str!("../../assets/sounds/engine.toml");

const ROOM_SECONDS: f32 = 0.8;
/// What is kept after the last layer ends: by then the room is inaudible.
const ROOM_TAIL_SECONDS: f32 = 0.3;
/// The same without a room, for the DC blocker to settle.
const DRY_TAIL_SECONDS: f32 = 0.015;

/// Everything that plays on the effects bus.
pub(super) struct Bank {
    pub(super) effects: BTreeMap<Sound, Effect>,
    pub(super) engine: Clip,
}

pub(super) struct Effect {
    pub(super) clip: Clip,
    pub(super) seconds: f32,
    /// The most that the pitch strays either way at each play, in semitones.
    pub(super) vary: f32,
    pub(super) rules: Rules,
}

impl Bank {
    pub(super) async fn render() -> Result<Self, SourceError> {
        let mut effects = BTreeMap::new();
        for (sound, source) in parse_sources().await? {
            let samples = source.render().await;
            let EffectSource { vary, priority, gap, voices, ducks_music, .. } = source;
            let effect = Effect {
                clip: Clip::mono(&samples, SAMPLE_RATE),
                seconds: samples.len() as f32 / SAMPLE_RATE as f32,
                vary,
                rules: Rules { priority, gap, voices, ducks_music },
            };
            effects.insert(sound, effect);
        }
        let engine = toml::from_str::<LoopSource>(ENGINE_SOURCE)?.render().await;
        Ok(Self { effects, engine: Clip::mono(&engine, SAMPLE_RATE) })
    }
}

async fn parse_sources() -> Result<Vec<(Sound, EffectSource)>, SourceError> {
    let mut sources = Vec::new();
    for text in Sound::SOURCES {
        sources.extend(toml::from_str::<BTreeMap<Sound, EffectSource>>(text)?);
        long_pause().await;
    }
    Ok(sources)
}

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
struct EffectSource {
    layers: Vec<Layer>,
    loudness: f32,
    room: f32,
    vary: f32,
    priority: Priority,
    gap: f32,
    voices: usize,
    ducks_music: bool,
}

impl Default for EffectSource {
    fn default() -> Self {
        Self {
            layers: Vec::new(),
            loudness: -20.0,
            room: 0.0,
            vary: 1.0,
            priority: Priority::Normal,
            gap: 0.04,
            voices: 3,
            ducks_music: false,
        }
    }
}

impl EffectSource {
    async fn render(&self) -> Vec<f32> {
        let mut samples = synth::render(&self.layers, Note::UNPITCHED).await;
        let mut reverb = (self.room > 0.0).then(|| Reverb::new(ROOM_SECONDS));
        let tail =
            sample_count(if reverb.is_some() { ROOM_TAIL_SECONDS } else { DRY_TAIL_SECONDS });
        samples.resize(samples.len() + tail, 0.0);

        let mut dc_blocker = DcBlocker::new();
        for chunk in samples.chunks_mut(STEP) {
            for sample in chunk {
                if let Some(reverb) = &mut reverb {
                    let [left, right] = reverb.process(*sample);
                    *sample += self.room * (left + right);
                }
                *sample = dc_blocker.process(*sample);
            }
            pause().await;
        }
        for (from_end, sample) in samples.iter_mut().rev().take(tail).enumerate() {
            *sample *= from_end as f32 / tail as f32;
        }
        synth::set_loudness(&mut samples, self.loudness).await;
        samples
    }
}

/// A sound that repeats without a seam: whatever rings past its end is added to its start.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LoopSource {
    seconds: f32,
    loudness: f32,
    layers: Vec<Layer>,
}

impl LoopSource {
    async fn render(&self) -> Vec<f32> {
        let length = sample_count(self.seconds).max(1);
        let mut samples = vec![0.0; length];
        let unwrapped = synth::render(&self.layers, Note::UNPITCHED).await;
        for (index, sample) in unwrapped.into_iter().enumerate() {
            samples[index % length] += sample;
        }
        let offset = samples.iter().sum::<f32>() / length as f32;
        for sample in &mut samples {
            *sample -= offset;
        }
        synth::set_loudness(&mut samples, self.loudness).await;
        samples
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::job::finish;
    use crate::audio::measure::{mean, peak, rms, seam_is_smooth};

    #[test]
    fn every_effect_is_audible_centred_and_free_of_clicks() {
        for (sound, source) in finish(parse_sources()).unwrap() {
            let samples = finish(source.render());
            assert!((0.03..=0.91).contains(&peak(&samples)), "{sound:?}: {}", peak(&samples));
            assert!(mean(&samples).abs() < 0.001, "{sound:?} has DC");
            assert!(samples[0].abs() < 0.001, "{sound:?} starts with a click");
            assert!(peak(&samples[samples.len() - 40..]) < 0.001, "{sound:?} is cut off");
        }
    }

    #[test]
    fn paint_is_over_before_the_next_shot_and_far_softer_than_the_cannon() {
        let sources = BTreeMap::from_iter(finish(parse_sources()).unwrap());
        let [paint, cannon] = [Sound::Paint, Sound::Cannon].map(|s| finish(sources[&s].render()));
        assert!(paint.len() < sample_count(1.0 / 7.0));
        assert!(rms(&paint) < 0.4 * rms(&cannon[..paint.len()]));
    }

    #[test]
    fn the_engine_is_quiet_and_loops_without_a_seam() {
        let samples = finish(toml::from_str::<LoopSource>(ENGINE_SOURCE).unwrap().render());
        assert!((0.01..0.05).contains(&rms(&samples)));
        assert!(mean(&samples).abs() < 0.001);
        assert!(seam_is_smooth(&samples));
    }

    #[test]
    fn a_misspelt_key_is_refused() {
        assert!(toml::from_str::<EffectSource>("layers = [{ decay = 1 }]").is_ok());
        assert!(toml::from_str::<EffectSource>("layers = [{ decai = 1 }]").is_err());
    }
}
