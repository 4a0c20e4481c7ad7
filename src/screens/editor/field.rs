//! A line of text to type in.

use super::form::Form;
use crate::geom::{Rect, vec2};
use crate::input::{EditEvent, Keystroke};
use crate::profile::Key;
use crate::render::{Colour, Style};
use crate::screens::ui::{NIGHT, PointerResponse, RAISED, SOFT};

const SIZE: f32 = 15.0;
const PADDING: f32 = 8.0;

/// The field that has the keyboard.
pub(super) struct Typing {
    label: &'static str,
    /// In characters. `None` while all the text is selected, as it is at first.
    caret: Option<usize>,
    /// The first character in view.
    first: usize,
    /// Whether its field has been drawn in this frame.
    is_shown: bool,
}

impl Typing {
    /// Returns whether the typing goes on.
    fn apply(&mut self, event: EditEvent, letters: &mut Vec<char>) -> bool {
        let caret = self.caret.map(|caret| caret.min(letters.len()));
        let (from, to) = (caret.unwrap_or(0), caret.unwrap_or(letters.len()));
        let (before, after) = match caret {
            Some(caret) => (caret.saturating_sub(1), (caret + 1).min(letters.len())),
            None => (from, to),
        };
        let mut replace = |from: usize, to: usize, new: Option<char>| {
            letters.splice(from..to, new);
            Some(from + usize::from(new.is_some()))
        };
        self.caret = match event {
            EditEvent::Letter(letter) => replace(from, to, Some(letter)),
            // The one command that reaches a field selects all.
            EditEvent::Key(Keystroke { is_command: true, .. }) => None,
            EditEvent::Key(Keystroke { key, .. }) => match key {
                Key::Enter | Key::NumEnter | Key::Escape | Key::Tab => return false,
                Key::Backspace => replace(before, to, None),
                Key::Delete => replace(from, after, None),
                Key::Left => Some(before),
                Key::Right => Some(after),
                Key::Home => Some(0),
                Key::End => Some(letters.len()),
                _ => caret,
            },
            _ => caret,
        };
        true
    }
}

impl Form<'_, '_> {
    /// Returns the new text after each change. `label` tells it from the other fields.
    pub fn field(
        &mut self,
        rect: Rect,
        label: &'static str,
        text: &str,
        hint: &str,
    ) -> Option<String> {
        let mut letters = Vec::from_iter(text.chars());
        let inner = Rect { min: rect.min + vec2(PADDING, 0.0), max: rect.max - vec2(PADDING, 0.0) };
        let PointerResponse { hovered, clicked } = self.interact(rect, hint);
        self.ui.canvas.panel(rect, 7.0, NIGHT);
        let Some(mut typing) = self.state.typing.take_if(|typing| typing.label == label) else {
            if clicked {
                self.state.typing = Some(Typing { label, caret: None, first: 0, is_shown: true });
            }
            self.ui.canvas.outline(rect, 7.0, 1.5, if hovered { SOFT } else { RAISED });
            self.text(inner, text, Colour::WHITE);
            return None;
        };

        let goes_on = self.input.typed.drain(..).all(|event| typing.apply(event, &mut letters));
        let stops = self.stops(&letters, &mut typing, inner);
        if clicked {
            let distance = |index: &usize| (stops[*index] - self.input.pointer.x).abs();
            let nearest = (0..stops.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
            typing.caret = nearest.map(|index| typing.first + index);
        }
        let between =
            |from: f32, to: f32| Rect::new(from, rect.min.y + 6.0, to - from, rect.height() - 12.0);
        match typing.caret.and_then(|caret| stops.get(caret - typing.first)) {
            Some(&x) => self.ui.canvas.fill(between(x - 0.5, x + 1.5), Colour::TEAL),
            None => {
                self.ui.canvas.fill(between(stops[0] - 1.0, stops[stops.len() - 1] + 1.0), RAISED)
            }
        }
        let shown = String::from_iter(&letters[typing.first..typing.first + stops.len() - 1]);
        self.ui.canvas.text(&shown, inner.point(vec2(0.0, 0.5)), Style::new(SIZE, Colour::WHITE));
        self.ui.canvas.outline(rect, 7.0, 2.0, Colour::TEAL);
        if goes_on && self.state.typing.is_none() {
            self.state.typing =
                Some(Typing { is_shown: hovered || !self.input.has_press, ..typing });
        }
        Some(String::from_iter(letters)).filter(|new| new != text)
    }

    /// Scrolls the caret into view, and gives each place in view where it could stand.
    fn stops(&self, letters: &[char], typing: &mut Typing, inner: Rect) -> Vec<f32> {
        let style = Style::new(SIZE, Colour::WHITE);
        let width = |from: usize, to: usize| {
            self.ui.canvas.width_of(&String::from_iter(&letters[from..to]), style)
        };
        let caret = typing.caret.unwrap_or(0).min(letters.len());
        let fitting = (0..caret).rev().take_while(|&from| width(from, caret) <= inner.width());
        typing.first = typing.first.clamp(fitting.last().unwrap_or(caret), caret);
        let stops = (typing.first..=letters.len()).map(|to| inner.min.x + width(typing.first, to));
        stops.take_while(|&x| x <= inner.max.x + 0.01).collect()
    }

    /// Comes after every widget. A click elsewhere ends the typing, and so does a field's going.
    pub fn settle_typing(&mut self) {
        self.state.typing.take_if(|typing| !std::mem::take(&mut typing.is_shown));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(text: &str, keys: &[Result<char, Key>]) -> String {
        let mut typing = Typing { label: "", caret: None, first: 0, is_shown: true };
        let mut letters = Vec::from_iter(text.chars());
        let key = |key| {
            EditEvent::Key(Keystroke {
                key,
                is_command: false,
                is_shifted: false,
                is_repeat: false,
            })
        };
        for event in keys.iter().map(|it| it.map_or_else(key, EditEvent::Letter)) {
            assert!(typing.apply(event, &mut letters));
        }
        String::from_iter(letters)
    }

    #[test]
    fn the_first_letter_replaces_the_text_unless_the_caret_has_been_moved() {
        assert_eq!(typed("old", &[Ok('é'), Ok('b')]), "éb");
        assert_eq!(typed("old", &[Err(Key::Backspace), Err(Key::Backspace)]), "");
        assert_eq!(
            typed("戦車", &[Err(Key::Right), Err(Key::Left), Ok('a'), Err(Key::Delete)]),
            "戦a"
        );
        assert_eq!(typed("ab", &[Err(Key::Home), Err(Key::Backspace), Ok('c')]), "cab");
    }
}
