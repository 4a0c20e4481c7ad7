use crate::profile::Key;

/// The keys whose characters depend on the layout, row by row.
#[rustfmt::skip]
pub(super) const CHARACTER_KEYS: [Key; 48] = {
    use Key::*;
    [
        Backquote, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0,
        Minus, Equal,
        Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket, Backslash,
        A, S, D, F, G, H, J, K, L, Semicolon, Quote,
        IsoBackslash, Z, X, C, V, B, N, M, Comma, Period, Slash,
    ]
};

pub(super) const QWERTY: &str = r"`1234567890-= qwertyuiop[]\ asdfghjkl;' <zxcvbnm,./";

/// What each character key types with no modifier held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout([char; CHARACTER_KEYS.len()]);

impl Default for Layout {
    fn default() -> Self {
        Self::from_rows(QWERTY)
    }
}

impl Layout {
    /// From the characters of the four rows, parted by spaces.
    pub fn from_rows(rows: &str) -> Self {
        let mut characters = rows.chars().filter(|&character| character != ' ');
        Self(CHARACTER_KEYS.map(|_| characters.next().unwrap_or('?')))
    }

    /// `None` for a key that is the same on every layout, such as Enter.
    pub fn character(&self, key: Key) -> Option<char> {
        index(key).map(|index| self.0[index])
    }

    pub(super) fn set(&mut self, key: Key, character: char) {
        if let Some(index) = index(key) {
            self.0[index] = character;
        }
    }
}

fn index(key: Key) -> Option<usize> {
    CHARACTER_KEYS.iter().position(|&other| other == key)
}
