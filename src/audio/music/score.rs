//! A tune's source, and its arrangement into a list of timed notes.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::harmony::{Chord, parse_key};
use super::pattern::{Pattern, Pitch, STEPS_PER_BAR};
use crate::audio::SourceError;
use crate::audio::synth::{Layer, SAMPLE_RATE};

const LONGEST_TUNE_SECONDS: f64 = 120.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Score {
    bpm: f64,
    /// How late every second step is, as a share of a step.
    #[serde(default)]
    swing: f64,
    instruments: BTreeMap<String, Instrument>,
    patterns: BTreeMap<String, Pattern>,
    sections: Vec<Section>,
}

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Instrument {
    pub(super) layers: Vec<Layer>,
    /// Of one note, in decibels against the other instruments.
    pub(super) loudness: f32,
    pub(super) pan: f32,
    /// How far notes are scattered to either side of `pan`.
    pub(super) spread: f32,
    pub(super) echo: f32,
    pub(super) room: f32,
    /// The share of its written length for which a note is held.
    pub(super) legato: f32,
    /// Where chords and their degrees begin.
    lowest: String,
}

impl Default for Instrument {
    fn default() -> Self {
        Self {
            layers: Vec::new(),
            loudness: 0.0,
            pan: 0.0,
            spread: 0.0,
            echo: 0.0,
            room: 0.0,
            legato: 0.85,
            lowest: "G3".to_owned(),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Section {
    /// A word a bar. Chords joined by commas share a bar equally.
    chords: String,
    /// The pattern that each instrument repeats through the section.
    play: BTreeMap<String, String>,
}

/// All that decides a note's samples, so that equal notes are synthesised once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tone {
    /// An index into [`Arrangement::instruments`].
    pub(super) instrument: usize,
    /// `None` for a drum.
    pub(super) key: Option<i32>,
    pub(super) steps: usize,
}

#[derive(Debug)]
pub(super) struct Event {
    pub(super) frame: usize,
    pub(super) tone: Tone,
    pub(super) gain: f32,
}

pub(super) struct Arrangement<'a> {
    pub(super) instruments: Vec<&'a Instrument>,
    /// In order of time.
    pub(super) events: Vec<Event>,
    pub(super) frames: usize,
    pub(super) step_seconds: f32,
}

impl Score {
    pub(super) fn arrange(&self) -> Result<Arrangement<'_>, SourceError> {
        if !(40.0..=240.0).contains(&self.bpm) || !(0.0..=0.5).contains(&self.swing) {
            return Err("bpm must be from 40 to 240, and swing from 0 to 0.5".into());
        }
        let mut events = Vec::new();
        let mut steps = 0;
        for section in &self.sections {
            let chords = chord_at_each_step(&section.chords)?;
            for (instrument, pattern) in &section.play {
                self.place(instrument, pattern, &chords, steps, &mut events)?;
            }
            steps += chords.len();
        }
        if steps == 0 || steps as f64 * self.step_seconds() > LONGEST_TUNE_SECONDS {
            return Err(format!("a tune lasts from one bar to {LONGEST_TUNE_SECONDS} s").into());
        }
        events.sort_by_key(|event| event.frame);
        Ok(Arrangement {
            instruments: self.instruments.values().collect(),
            events,
            frames: self.frame_of(steps),
            step_seconds: self.step_seconds() as f32,
        })
    }

    /// Repeats a pattern through the section that begins at `first_step`.
    fn place(
        &self,
        instrument_name: &str,
        pattern_name: &str,
        chords: &[Chord],
        first_step: usize,
        events: &mut Vec<Event>,
    ) -> Result<(), String> {
        let (instrument, (_, Instrument { lowest, .. })) = (self.instruments.iter().enumerate())
            .find(|(_, (name, _))| *name == instrument_name)
            .ok_or_else(|| format!("there is no instrument `{instrument_name}`"))?;
        let lowest = parse_key(lowest).ok_or_else(|| format!("`{lowest}` is no note"))?;
        let pattern = (self.patterns.get(pattern_name))
            .ok_or_else(|| format!("there is no pattern `{pattern_name}`"))?;
        if !chords.len().is_multiple_of(pattern.steps) {
            return Err(format!("`{pattern_name}` does not fit evenly into its section"));
        }
        for repeat in (0..chords.len()).step_by(pattern.steps) {
            for note in &pattern.notes {
                let step = repeat + note.step;
                let mut add = |key| {
                    let tone = Tone { instrument, key, steps: note.steps };
                    events.push(Event {
                        frame: self.frame_of(first_step + step),
                        tone,
                        gain: note.gain,
                    });
                };
                match note.pitch {
                    Pitch::Drum => add(None),
                    Pitch::Key(key) => add(Some(key)),
                    Pitch::Degree(degree) => add(Some(chords[step].key(degree, lowest))),
                    Pitch::Chord => chords[step].voicing(lowest).map(Some).for_each(add),
                }
            }
        }
        Ok(())
    }

    fn step_seconds(&self) -> f64 {
        15.0 / self.bpm
    }

    fn frame_of(&self, step: usize) -> usize {
        let swung = step as f64 + self.swing * (step % 2) as f64;
        (swung * self.step_seconds() * f64::from(SAMPLE_RATE)).round() as usize
    }
}

fn chord_at_each_step(text: &str) -> Result<Vec<Chord>, String> {
    let mut chords = Vec::new();
    for bar in text.split_whitespace() {
        let shares = (bar.split(','))
            .map(|name| Chord::parse(name).ok_or_else(|| format!("`{name}` is no chord")))
            .collect::<Result<Vec<_>, _>>()?;
        chords.extend((0..STEPS_PER_BAR).map(|step| shares[step * shares.len() / STEPS_PER_BAR]));
    }
    Ok(chords)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "
        bpm = 150
        swing = 0.5
        instruments.bass.lowest = 'C2'
        patterns.walk = '1:9 5:7'
        sections = [{ chords = 'C F,G', play = { bass = 'walk' } }]";

    #[test]
    fn a_pattern_repeats_swings_and_follows_the_chords() {
        let score: Score = toml::from_str(SOURCE).unwrap();
        let arrangement = score.arrange().unwrap();
        let notes: Vec<_> = arrangement.events.iter().map(|e| (e.frame, e.tone.key)).collect();
        let expected = [(0, 36), (41_895, 43), (70_560, 41), (112_455, 50)];
        assert_eq!(notes, expected.map(|(frame, key)| (frame, Some(key))));
        assert_eq!(arrangement.frames, 32 * 4410);
    }

    #[test]
    fn mistakes_are_named() {
        for (right, wrong, complaint) in [
            ("150", "0", "bpm"),
            ("F,G", "F,X", "`X` is no chord"),
            ("{ bass", "{ tuba", "no instrument `tuba`"),
            ("'walk'", "'run'", "no pattern `run`"),
            ("5:7", "5:7 | .:16 | .:16", "does not fit"),
            ("C F,G", "", "one bar"),
        ] {
            let score: Score = toml::from_str(&SOURCE.replace(right, wrong)).unwrap();
            let error = score.arrange().err().unwrap().to_string();
            assert!(error.contains(complaint), "{error}");
        }
    }
}
