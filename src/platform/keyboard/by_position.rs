//! Windows, macOS and browsers report keys by position, but miniquad cannot ask them for the
//! layout. It is worked out from what the keys type.

use std::collections::BTreeMap;

use super::layout::{Layout, QWERTY};
use crate::profile::Key;

/// One telling key is enough to name all the others on these. The commonest come first.
const WELL_KNOWN: [&str; 6] = [
    QWERTY,
    r#"²&é"'(-è_çà)= azertyuiop^$* qsdfghjklmù <wxcvbn,;:!"#,
    r"^1234567890ß´ qwertzuiopü+# asdfghjklöä <yxcvbnm,.-",
    r"ё1234567890-= йцукенгшщзхъ\ фывапролджэ \ячсмитьбю.",
    r"`1234567890[] ',.pyfgcrl/=\ aoeuidhtns- <;qjkxbmwvz",
    r"`1234567890-= qwfpgjluy;[]\ arstdhneio' <zxcvbkm,./",
];

pub(crate) struct Keyboard {
    layout: Layout,
    seen: BTreeMap<Key, char>,
    /// The key whose character is about to be reported.
    awaited: Option<Key>,
    /// A key that typed nothing is a dead key, whose accent lands on the next character.
    accent_pending: bool,
}

impl Keyboard {
    pub fn open() -> Self {
        let layout = Layout::default();
        Self { layout, seen: BTreeMap::new(), awaited: None, accent_pending: false }
    }

    pub fn refresh(&mut self) {}

    pub fn layout(&self) -> Layout {
        self.layout
    }

    pub fn pressed(&mut self, reported: Option<Key>) -> Option<Key> {
        self.accent_pending |= self.awaited.is_some();
        self.awaited = reported.filter(|&key| self.layout.character(key).is_some());
        reported
    }

    pub fn released(&mut self, reported: Option<Key>) -> Vec<Key> {
        reported.into_iter().collect()
    }

    pub fn lost_focus(&mut self) {
        self.awaited = None;
    }

    /// Only X11 lends its keyboard.
    #[cfg_attr(test, allow(dead_code))]
    pub fn missed_releases(&mut self) -> Vec<Key> {
        Vec::new()
    }

    /// `plain` is whether no modifier was held.
    pub fn typed(&mut self, character: char, plain: bool) {
        let accented = std::mem::take(&mut self.accent_pending);
        let Some(key) = self.awaited.take() else { return };
        if !plain || accented || character.is_control() || character.is_whitespace() {
            return;
        }
        // Caps Lock is not among the modifiers.
        let character = character.to_lowercase().next().unwrap_or(character);
        if self.seen.get(&key).is_some_and(|&before| before != character) {
            // The player has switched layouts.
            self.seen.clear();
        }
        self.seen.insert(key, character);
        self.layout = self.best_guess();
    }

    fn best_guess(&self) -> Layout {
        let misses = |layout: &Layout| {
            self.seen.iter().filter(|&(&key, &typed)| layout.character(key) != Some(typed)).count()
        };
        let known = WELL_KNOWN.into_iter().map(Layout::from_rows);
        let mut layout = known.min_by_key(misses).unwrap_or_default();
        for (&key, &character) in &self.seen {
            layout.set(key, character);
        }
        layout
    }
}

#[cfg(test)]
mod tests {
    use super::super::layout::CHARACTER_KEYS;
    use super::*;

    fn tap(keyboard: &mut Keyboard, key: Key, typed: Option<char>, plain: bool) {
        keyboard.refresh();
        assert_eq!(keyboard.pressed(Some(key)), Some(key));
        if let Some(character) = typed {
            keyboard.typed(character, plain);
        }
        assert_eq!(keyboard.released(Some(key)), [key]);
    }

    fn wasd(keyboard: &Keyboard) -> String {
        let keys = [Key::W, Key::A, Key::S, Key::D];
        keys.into_iter().filter_map(|key| keyboard.layout().character(key)).collect()
    }

    #[test]
    fn every_well_known_layout_covers_every_key() {
        for rows in WELL_KNOWN {
            assert_eq!(rows.replace(' ', "").chars().count(), CHARACTER_KEYS.len(), "{rows}");
        }
    }

    #[test]
    fn one_key_names_the_rest_even_after_a_switch_of_layout() {
        let mut keyboard = Keyboard::open();
        for (typed, expected) in [('Z', "zqsd"), ('ц', "цфыв"), (',', ",aoe"), ('ς', "ςasd")]
        {
            tap(&mut keyboard, Key::W, Some(typed), true);
            assert_eq!(wasd(&keyboard), expected);
        }
    }

    #[test]
    fn modifiers_dead_keys_and_stray_characters_teach_nothing() {
        let mut keyboard = Keyboard::open();
        tap(&mut keyboard, Key::Semicolon, Some(':'), false);
        tap(&mut keyboard, Key::Quote, None, true);
        tap(&mut keyboard, Key::A, Some('á'), true);
        keyboard.pressed(Some(Key::S));
        keyboard.lost_focus();
        keyboard.typed('x', true);
        assert_eq!(keyboard.layout(), Layout::default());
    }
}
