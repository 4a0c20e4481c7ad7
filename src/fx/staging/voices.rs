//! The three speaking characters, and a level's text as the lines that they say.

use crate::fx::{Colour, Sprite, sprite};
use crate::level::printable;
use crate::text::{self, columns, sentences};

/// The most columns in one of the two rows of a spoken line.
const ROW: usize = 52;
/// Whatever a text has beyond this many bytes is left unsaid.
const LONGEST: usize = 4000;
const LETTERS_A_SECOND: f32 = 55.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Speaker(usize);

struct Character {
    name: &'static str,
    face: &'static Sprite,
    colour: Colour,
    /// In semitones.
    pitch: f32,
}

const CAST: [Character; 3] = [
    Character { name: "Pip", face: sprite!("faces/pip"), colour: Colour::TEAL, pitch: 7.0 },
    Character {
        name: "Magenta",
        face: sprite!("faces/magenta"),
        colour: Colour::hex(0xff7ad9),
        pitch: 2.0,
    },
    Character {
        name: "Baroness",
        face: sprite!("faces/baroness"),
        colour: Colour::hex(0xff6b9d),
        pitch: -5.0,
    },
];

impl Speaker {
    pub fn name(self) -> &'static str {
        CAST[self.0].name
    }

    pub fn face(self) -> &'static Sprite {
        CAST[self.0].face
    }

    pub fn colour(self) -> Colour {
        CAST[self.0].colour
    }

    pub fn pitch(self) -> f32 {
        CAST[self.0].pitch
    }

    /// Who says a text that begins with her name, and the rest of it.
    fn of(text: &str) -> Option<(Self, &str)> {
        let (name, rest) = text.split_once(": ")?;
        Some((Self(CAST.iter().position(|member| member.name == name)?), rest))
    }
}

/// What is on screen at one time.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Line {
    Plain(String),
    /// One row or two.
    Spoken(Speaker, Vec<String>),
}

impl Line {
    /// A plain text is one line. A spoken one is as many as it takes.
    pub fn parse(text: &str) -> Vec<Self> {
        let text = printable(&text[..text.floor_char_boundary(LONGEST)]);
        let Some((speaker, words)) = Speaker::of(&text) else { return vec![Self::Plain(text)] };
        let words = Vec::from_iter(words.split_whitespace()).join(" ");
        let mut parts: Vec<String> = Vec::new();
        // A sentence that does not fit starts a new line, and is broken only if it must be.
        for sentence in sentences(&words) {
            match parts.last_mut() {
                Some(last) if rows(&format!("{last}{sentence}"), ROW).len() <= 2 => {
                    last.push_str(sentence);
                }
                _ => parts.extend(rows(sentence, ROW).chunks(2).map(|pair| pair.concat())),
            }
        }
        parts.iter().map(|part| Self::Spoken(speaker, even_rows(part))).collect()
    }

    /// What there is to read, with no spaces between the rows.
    pub fn words(&self) -> String {
        match self {
            Self::Plain(text) => text.clone(),
            Self::Spoken(_, rows) => rows.concat(),
        }
    }

    pub fn letters(&self) -> usize {
        self.words().chars().count()
    }

    /// How many letters have been said after this long.
    pub fn said(seconds: f32) -> usize {
        (seconds * LETTERS_A_SECOND) as usize
    }

    /// Its speaker, if she is still saying it after this long.
    pub fn talker(&self, seconds: f32) -> Option<Speaker> {
        match *self {
            Self::Spoken(speaker, _) if Self::said(seconds) < self.letters() => Some(speaker),
            _ => None,
        }
    }
}

fn rows(words: &str, width: usize) -> Vec<&str> {
    text::rows(words, width as f32, |letter| columns(letter) as f32)
}

/// The narrowest two rows, so that no word is left alone on the second.
fn even_rows(text: &str) -> Vec<String> {
    let widths = ROW * 2 / 3..ROW;
    let narrow = widths.map(|width| rows(text, width)).find(|rows| rows.len() <= 2);
    narrow.unwrap_or_else(|| rows(text, ROW)).iter().map(|row| row.trim_end().to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spoken(text: &str) -> Vec<Vec<String>> {
        let rows = |line| match line {
            Line::Spoken(_, rows) => rows,
            Line::Plain(text) => panic!("nobody says {text:?}"),
        };
        Line::parse(text).into_iter().map(rows).collect()
    }

    #[test]
    fn only_the_three_names_give_a_line_a_face() {
        for name in ["Pip", "Magenta", "Baroness"] {
            let lines = Line::parse(&format!("{name}: Look: paint!"));
            let [Line::Spoken(speaker, rows)] = &lines[..] else { panic!("{lines:?}") };
            assert_eq!((speaker.name(), &*rows[0]), (name, "Look: paint!"));
        }
        for text in ["Bob: Hello.", "pip: Hello.", "Pip:Hello.", "Ask Pip: she knows.", ""] {
            assert_eq!(Line::parse(text), [Line::Plain(text.to_owned())]);
        }
    }

    #[test]
    fn a_long_speech_breaks_between_its_sentences() {
        let speech = "Pip: The gate is stuck fast, and the winch is on the far side of the pond. \
                      Paint a road to it, and surf across before it dries!";
        let first = ["The gate is stuck fast, and the winch", "is on the far side of the pond."];
        let second = ["Paint a road to it, and surf", "across before it dries!"];
        assert_eq!(spoken(speech), [first, second]);
    }

    #[test]
    fn any_speech_comes_two_rows_at_a_time_and_loses_no_letter() {
        for words in ["é".repeat(300), "word ".repeat(90), "Go! ".repeat(70), " ".to_owned()] {
            let lines = spoken(&format!("Magenta: {words}"));
            assert!(lines.iter().all(|rows| (1..=2).contains(&rows.len())));
            assert!(lines.iter().flatten().all(|row| row.chars().count() <= ROW));
            assert_eq!(lines.concat().concat().replace(' ', ""), words.replace(' ', ""));
        }
    }

    #[test]
    fn a_speech_in_chinese_fits_its_bubble_and_gains_no_spaces() {
        let sentences = ["大门卡住了，".repeat(7) + "快来。", "先涂油漆，".repeat(14) + "再开火！"];
        let lines = spoken(&format!("Pip: {}", sentences.concat()));
        assert!(lines.iter().flatten().all(|row| row.chars().count() <= ROW / 2));
        assert_eq!([lines[0].concat(), lines[1..].concat().concat()], sentences);
    }
}
