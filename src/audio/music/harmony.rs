//! Note and chord names. A key is a MIDI number: middle C, `C4`, is 60.

use crate::audio::synth::interval;

/// Semitones above the root, by the suffix of a chord's name.
const QUALITIES: [(&str, &[i32]); 8] = [
    ("", &[0, 4, 7]),
    ("m", &[0, 3, 7]),
    ("7", &[0, 4, 7, 10]),
    ("m7", &[0, 3, 7, 10]),
    ("maj7", &[0, 4, 7, 11]),
    ("6", &[0, 4, 7, 9]),
    ("sus", &[0, 5, 7]),
    ("dim", &[0, 3, 6, 9]),
];

pub(super) fn frequency(key: i32) -> f32 {
    440.0 * interval((key - 69) as f32)
}

/// Reads a name such as `F#4` or `Bb2`.
pub(super) fn parse_key(name: &str) -> Option<i32> {
    let (semitones, octave) = split_letter(name)?;
    let octave = octave.parse::<u8>().ok().filter(|&octave| octave <= 8)?;
    Some(12 * (i32::from(octave) + 1) + semitones)
}

/// Takes a letter and its sharp or flat off the front, as semitones above C.
fn split_letter(name: &str) -> Option<(i32, &str)> {
    let (letter, rest) = name.split_at_checked(1)?;
    let natural = "C D EF G A B".find(letter).filter(|_| letter != " ")? as i32;
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}

/// A chord tone, named by its place in the scale.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Degree {
    index: usize,
    octave: i32,
}

impl Degree {
    pub(super) fn parse(name: &str) -> Option<Self> {
        let (index, octave) = match name {
            "1" => (0, 0),
            "3" => (1, 0),
            "5" => (2, 0),
            "7" => (3, 0),
            "8" => (0, 1),
            "10" => (1, 1),
            "12" => (2, 1),
            _ => return None,
        };
        Some(Self { index, octave })
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Chord {
    root: i32,
    tones: &'static [i32],
}

impl Chord {
    /// Reads a name such as `F#m7`.
    pub(super) fn parse(name: &str) -> Option<Self> {
        let (root, suffix) = split_letter(name)?;
        let &(_, tones) = QUALITIES.iter().find(|&&(quality, _)| quality == suffix)?;
        Some(Self { root, tones })
    }

    /// Counts up from the first root at or above `lowest`. A triad's seventh is its octave.
    pub(super) fn key(self, degree: Degree, lowest: i32) -> i32 {
        let above_root = self.tones.get(degree.index).copied().unwrap_or(12);
        at_or_above(self.root, lowest) + above_root + 12 * degree.octave
    }

    /// Every tone, in the octave from `lowest` up, so that one chord leads smoothly to the next.
    pub(super) fn voicing(self, lowest: i32) -> impl Iterator<Item = i32> {
        self.tones.iter().map(move |tone| at_or_above(self.root + tone, lowest))
    }
}

fn at_or_above(semitones: i32, lowest: i32) -> i32 {
    lowest + (semitones - lowest).rem_euclid(12)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_give_keys() {
        assert_eq!(["C4", "F#4", "Bb2"].map(parse_key), [Some(60), Some(66), Some(46)]);
        assert_eq!(["", "H4", "C", "C99", "é4"].map(parse_key), [None; 5]);
        assert_eq!(parse_key("A5").map(frequency), Some(880.0));
    }

    #[test]
    fn chords_are_voiced_upwards_from_the_lowest_key() {
        let chord = Chord::parse("Am7").unwrap();
        assert_eq!(Vec::from_iter(chord.voicing(60)), [69, 60, 64, 67]);
        let keys = ["1", "3", "7", "12"].map(|name| chord.key(Degree::parse(name).unwrap(), 36));
        assert_eq!(keys, [45, 48, 55, 64]);
    }
}
