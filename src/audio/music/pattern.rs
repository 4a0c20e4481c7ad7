//! The notation of one part: `E5:2 .:2 G5:4 *:8 | ...`, in steps of a sixteenth note.

use serde::Deserialize;

use super::harmony::{Degree, parse_key};

pub(super) const STEPS_PER_BAR: usize = 16;
/// The gain of a note marked with `?`.
const SOFT: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Pitch {
    Drum,
    Key(i32),
    /// One tone of the chord of the moment.
    Degree(Degree),
    /// All of it.
    Chord,
}

#[derive(Debug, PartialEq)]
pub(super) struct Written {
    pub(super) step: usize,
    pub(super) steps: usize,
    pub(super) pitch: Pitch,
    pub(super) gain: f32,
}

/// One or more whole bars.
#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Pattern {
    pub(super) notes: Vec<Written>,
    pub(super) steps: usize,
}

impl TryFrom<String> for Pattern {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut pattern = Self { notes: Vec::new(), steps: 0 };
        for (bar, number) in text.split('|').zip(1..) {
            let start = pattern.steps;
            for word in bar.split_whitespace() {
                pattern
                    .append(word)
                    .ok_or_else(|| format!("`{word}` in bar {number} is no note"))?;
            }
            let steps = pattern.steps - start;
            if steps != STEPS_PER_BAR {
                return Err(format!("bar {number} has {steps} steps, not {STEPS_PER_BAR}"));
            }
        }
        Ok(pattern)
    }
}

impl Pattern {
    fn append(&mut self, word: &str) -> Option<()> {
        let (name, steps) = word.split_once(':').unwrap_or((word, "1"));
        let steps = usize::from(steps.parse::<u8>().ok().filter(|&steps| steps > 0)?);
        let (name, gain) = name.strip_suffix('?').map_or((name, 1.0), |name| (name, SOFT));
        let pitch = match name {
            "." => None,
            "x" => Some(Pitch::Drum),
            "*" => Some(Pitch::Chord),
            _ => Some(parse_key(name).map(Pitch::Key).or(Degree::parse(name).map(Pitch::Degree))?),
        };
        self.notes.extend(pitch.map(|pitch| Written { step: self.steps, steps, pitch, gain }));
        self.steps += steps;
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_follow_each_other_across_rests_and_bars() {
        let pattern = Pattern::try_from("C4:3 .:12 x? | *:16".to_owned()).unwrap();
        assert_eq!(pattern.steps, 32);
        let expected = [
            Written { step: 0, steps: 3, pitch: Pitch::Key(60), gain: 1.0 },
            Written { step: 15, steps: 1, pitch: Pitch::Drum, gain: SOFT },
            Written { step: 16, steps: 16, pitch: Pitch::Chord, gain: 1.0 },
        ];
        assert_eq!(pattern.notes, expected);
    }

    #[test]
    fn a_mistake_is_reported_with_its_bar() {
        let error = |text: &str| Pattern::try_from(text.to_owned()).unwrap_err();
        assert_eq!(error("x:16 | x:15"), "bar 2 has 15 steps, not 16");
        assert_eq!(error("H4:16"), "`H4:16` in bar 1 is no note");
        assert_eq!(error(""), "bar 1 has 0 steps, not 16");
    }
}
