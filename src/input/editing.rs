//! The mouse and the keyboard event by event, for a screen on which one draws and types.

use super::Input;
use super::event::Source;
use crate::geom::Vec2;
use crate::profile::{Binding, Key, MouseButton};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum EditEvent {
    /// In the framebuffer's pixels.
    Moved(Vec2),
    Pressed(MouseButton),
    Released(MouseButton),
    Letter(char),
    /// It comes again for as long as the key is held.
    Key(Keystroke),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Keystroke {
    pub key: Key,
    /// Ctrl, or on a Mac Command.
    pub is_command: bool,
    pub is_shifted: bool,
    /// Whether the key was down already.
    pub is_repeat: bool,
}

impl Input {
    /// This frame's, in order.
    pub fn edit_events(&self) -> &[EditEvent] {
        &self.frame.edits
    }

    pub fn is_down(&self, binding: Binding) -> bool {
        let is_a_finger = binding == Binding::Mouse(MouseButton::Left) && self.gesture.is_some();
        is_a_finger || self.held.contains(Source::KeysAndMouse, binding)
    }

    pub fn letter_pressed(&self, letter: char) -> bool {
        let is_it =
            |it: &Binding| matches!(*it, Binding::Key(key) if self.letter_of(key) == Some(letter));
        self.frame.presses.iter().any(is_it)
    }

    /// Whether a key was pressed that has no other job.
    pub fn spare_key_pressed(&self, key: Key) -> bool {
        self.key_pressed(key) && self.bindings.is_free(Binding::Key(key))
    }

    /// The Latin letter on a key. A layout that has none there goes by the US one.
    pub fn letter_of(&self, key: Key) -> Option<char> {
        let printed = self.layout.character(key).filter(char::is_ascii);
        printed.or_else(|| key.name().parse().ok())
    }
}
