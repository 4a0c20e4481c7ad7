//! Asks the X server, over a connection of its own, for the layout and for the keys that are down.

use std::collections::BTreeSet;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::ConnectionExt;
use x11rb::rust_connection::RustConnection;

use super::keymap::{KEYCODES, Keymap};
use super::layout::{CHARACTER_KEYS, Layout};
use crate::profile::Key;

/// The keycodes of the other keys that are held in a battle.
#[rustfmt::skip]
const OTHER_KEYS: [(Key, u8); 7] = [
    (Key::Up, 111), (Key::Left, 113), (Key::Right, 114), (Key::Down, 116),
    (Key::Space, 65), (Key::LeftShift, 50), (Key::RightShift, 62),
];

pub(crate) struct Keyboard {
    server: Option<RustConnection>,
    /// Without one, keys are taken to be where a US keyboard has them.
    keymap: Option<Keymap>,
    /// miniquad reports a key's character just before the key.
    typed: Option<char>,
    held: BTreeSet<Key>,
}

impl Keyboard {
    pub fn open() -> Self {
        let server = x11rb::connect(None).ok().map(|(server, _screen)| server);
        let keymap = server.as_ref().and_then(read_keymap);
        Self { server, keymap, typed: None, held: BTreeSet::new() }
    }

    /// Follows a change of layout.
    pub fn refresh(&mut self) {
        let Some(server) = &self.server else { return };
        let events = std::iter::from_fn(|| server.poll_for_event().ok()?);
        if events.filter(|event| matches!(event, Event::MappingNotify(_))).count() > 0 {
            self.keymap = read_keymap(server);
        }
    }

    pub fn layout(&self) -> Layout {
        self.keymap.as_ref().map(|keymap| keymap.layout).unwrap_or_default()
    }

    pub fn typed(&mut self, character: char, _plain: bool) {
        self.typed = Some(character);
    }

    pub fn pressed(&mut self, reported: Option<Key>) -> Option<Key> {
        let typed = self.typed.take();
        let key = match self.candidates(reported, typed).as_slice() {
            &[only] if reported.is_some() || typed.is_some() => only,
            // A dead key, say, or one of two with the same symbol: see which has gone down.
            several => {
                let down = self.keys_down();
                *several.iter().find(|key| down.contains(key) && !self.held.contains(key))?
            }
        };
        self.held.insert(key);
        Some(key)
    }

    /// A release carries no character, so only the server knows which unknown key it was.
    pub fn released(&mut self, reported: Option<Key>) -> Vec<Key> {
        let mut keys = self.candidates(reported, None);
        if reported.is_none() || keys.len() > 1 {
            let down = self.keys_down();
            keys.retain(|key| !down.contains(key));
        }
        keys.retain(|key| self.held.remove(key));
        keys
    }

    pub fn lost_focus(&mut self) {
        self.held.clear();
    }

    /// The keys that were let go while another program had borrowed the keyboard.
    pub fn missed_releases(&mut self) -> Vec<Key> {
        let down = self.keys_down();
        self.held.extract_if(.., |key| !down.contains(key)).collect()
    }

    fn candidates(&self, reported: Option<Key>, typed: Option<char>) -> Vec<Key> {
        match &self.keymap {
            Some(keymap) => keymap.candidates(reported, typed),
            None => reported.into_iter().collect(),
        }
    }

    fn keys_down(&self) -> Vec<Key> {
        let reply =
            self.server.as_ref().and_then(|server| server.query_keymap().ok()?.reply().ok());
        let bits = reply.map(|reply| reply.keys).unwrap_or_default();
        let is_down = |keycode: u8| bits[usize::from(keycode / 8)] & (1 << (keycode % 8)) != 0;
        let keys = CHARACTER_KEYS.into_iter().zip(KEYCODES).chain(OTHER_KEYS);
        keys.filter_map(|(key, keycode)| is_down(keycode).then_some(key)).collect()
    }
}

fn read_keymap(server: &RustConnection) -> Option<Keymap> {
    let (first, last) = (server.setup().min_keycode, server.setup().max_keycode);
    let count = last.saturating_sub(first).saturating_add(1);
    let mapping = server.get_keyboard_mapping(first, count).ok()?.reply().ok()?;
    let rows: Vec<&[u32]> =
        mapping.keysyms.chunks(usize::from(mapping.keysyms_per_keycode).max(1)).collect();
    Some(Keymap::new(|keycode| {
        let row = keycode.checked_sub(first).and_then(|row| rows.get(usize::from(row)));
        row.copied().unwrap_or_default()
    }))
}
