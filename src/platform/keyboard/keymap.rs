//! Gets from what miniquad reports on X11 back to a position.
//!
//! miniquad names a key by the first symbol that the layout gives it, and calls it unknown if no
//! US key has that symbol: all of Cyrillic, and most of AZERTY's digit row.

use xkeysym::{Keysym, key};

use super::layout::{CHARACTER_KEYS, Layout};
use crate::profile::Key;

/// The X keycode of each of `CHARACTER_KEYS`: the kernel's scan code plus 8.
#[rustfmt::skip]
pub(super) const KEYCODES: [u8; CHARACTER_KEYS.len()] = [
    49, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
    24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 51,
    38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48,
    94, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61,
];

struct Entry {
    position: Key,
    /// What miniquad calls it.
    reported: Option<Key>,
    /// All that it can type, with any modifier and in any group.
    characters: Vec<char>,
}

pub(super) struct Keymap {
    pub layout: Layout,
    entries: Vec<Entry>,
}

impl Keymap {
    /// `keysyms` gives the symbols of a keycode, the unshifted one first.
    pub fn new<'a>(keysyms: impl Fn(u8) -> &'a [u32]) -> Self {
        let us = Layout::default();
        let mut keymap = Self { layout: us, entries: Vec::new() };
        for (position, keycode) in CHARACTER_KEYS.into_iter().zip(KEYCODES) {
            let keysyms = keysyms(keycode);
            let Some(&first) = keysyms.first() else { continue };
            if let Some(character) = character(first) {
                keymap.layout.set(position, character);
            }
            let is_first = |&key: &Key| us.character(key).map(u32::from) == Some(first);
            let reported = CHARACTER_KEYS.into_iter().find(is_first);
            let characters = keysyms.iter().copied().filter_map(character).collect();
            keymap.entries.push(Entry { position, reported, characters });
        }
        keymap
    }

    /// The positions that a report may have come from, narrowed by what it typed.
    pub fn candidates(&self, reported: Option<Key>, typed: Option<char>) -> Vec<Key> {
        if let Some(key) = reported.filter(|key| !CHARACTER_KEYS.contains(key)) {
            return vec![key];
        }
        let types_it = |entry: &Entry| typed.is_none_or(|typed| entry.characters.contains(&typed));
        let named_alike = || self.entries.iter().filter(|entry| entry.reported == reported);
        // With Ctrl held, or in a third group, the character may be on no key's list.
        let telling = named_alike().any(types_it);
        let fitting = named_alike().filter(|entry| !telling || types_it(entry));
        fitting.map(|entry| entry.position).collect()
    }
}

fn character(keysym: u32) -> Option<char> {
    match keysym {
        key::dead_grave => Some('`'),
        key::dead_acute => Some('´'),
        key::dead_circumflex => Some('^'),
        key::dead_tilde => Some('~'),
        key::dead_diaeresis => Some('¨'),
        _ => Keysym::new(keysym).key_char().filter(|character| !character.is_control()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keymap(keys: &[(u8, &'static [u32])]) -> Keymap {
        Keymap::new(|keycode| keys.iter().find(|key| key.0 == keycode).map_or(&[], |key| key.1))
    }

    #[test]
    fn azerty_letters_and_digits_come_back_to_their_positions() {
        let azerty = keymap(&[
            (25, &[key::z, key::Z]),
            (52, &[key::w, key::W]),
            (10, &[key::ampersand, key::_1]),
            (11, &[key::eacute, key::_2]),
            (13, &[key::apostrophe, key::_4]),
            (34, &[key::dead_circumflex]),
        ]);
        assert_eq!(azerty.candidates(Some(Key::Z), Some('z')), [Key::W]);
        assert_eq!(azerty.candidates(Some(Key::W), None), [Key::Z]);
        assert_eq!(azerty.candidates(None, Some('é')), [Key::Digit2]);
        assert_eq!(azerty.candidates(None, Some('1')), [Key::Digit1]);
        assert_eq!(azerty.candidates(Some(Key::Quote), Some('\'')), [Key::Digit4]);
        assert_eq!(azerty.candidates(Some(Key::Enter), Some('\r')), [Key::Enter]);
        assert_eq!(azerty.layout.character(Key::W), Some('z'));
        assert_eq!(azerty.layout.character(Key::LeftBracket), Some('^'));
    }

    #[test]
    fn cyrillic_keys_are_told_apart_by_what_they_type() {
        let russian = keymap(&[
            (25, &[key::Cyrillic_tse, key::Cyrillic_TSE]),
            (38, &[key::Cyrillic_ef, key::Cyrillic_EF]),
        ]);
        assert_eq!(russian.candidates(None, Some('ц')), [Key::W]);
        assert_eq!(russian.candidates(None, Some('Ф')), [Key::A]);
        assert_eq!(russian.candidates(None, None), [Key::W, Key::A]);
        assert_eq!(russian.layout.character(Key::A), Some('ф'));
    }
}
