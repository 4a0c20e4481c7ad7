//! The list of choices that opens from a widget.

use super::form::Form;
use super::swatch::{self, Art};
use crate::audio::Sound;
use crate::geom::{Rect, Vec2, vec2};
use crate::profile::Key;
use crate::render::{Colour, Style};
use crate::screens::ui::{CARD, RAISED};
use crate::screens::words::capitalised;

const PICTURE: Vec2 = vec2(82.0, 68.0);
const LINE: Vec2 = vec2(150.0, 30.0);
const PADDING: f32 = 8.0;

#[derive(Clone)]
pub(super) struct Choice {
    /// As a level writes it.
    pub word: String,
    pub label: String,
    pub art: Option<Art>,
    pub hint: String,
}

impl Choice {
    pub fn new(word: &str) -> Self {
        Self::labelled(word, &capitalised(word))
    }

    pub fn labelled(word: &str, label: &str) -> Self {
        Self { word: word.to_owned(), label: label.to_owned(), art: None, hint: String::new() }
    }

    pub fn with_art(self, art: Art) -> Self {
        Self { art: Some(art), ..self }
    }

    pub fn with_hint(self, hint: &str) -> Self {
        Self { hint: hint.to_owned(), ..self }
    }
}

pub(super) struct Popup {
    /// The widget that it belongs to.
    anchor: Rect,
    choices: Vec<Choice>,
    present: String,
    /// The rows that have been scrolled away.
    skipped: f32,
}

impl Popup {
    pub fn new(anchor: Rect, choices: Vec<Choice>, present: &str) -> Self {
        Self { anchor, choices, present: present.to_lowercase(), skipped: 0.0 }
    }

    /// Its frame, and the place of each choice in view.
    fn layout(&mut self, window: Rect) -> (Rect, Vec<(usize, Rect)>) {
        let (count, room) = (self.choices.len().max(1), window.grown(-2.0 * PADDING));
        let has_art = self.choices.iter().any(|choice| choice.art.is_some());
        let (cell, columns) = match has_art {
            true => (PICTURE, count.isqrt().saturating_add(1).clamp(3, 7).min(count)),
            false => (LINE, count.div_ceil(12).min(4)),
        };
        let all = count.div_ceil(columns);
        let rows = all.min((room.height() / cell.y) as usize);
        self.skipped = self.skipped.clamp(0.0, (all - rows) as f32);
        let size = cell * vec2(columns as f32, rows as f32);
        let below = vec2(self.anchor.min.x + PADDING, self.anchor.max.y + PADDING + 3.0);
        let corner = below.min(room.max - size).max(room.min);
        let first = self.skipped as usize * columns;
        let places = (first..self.choices.len()).take(rows * columns).map(|index| {
            let place = vec2((index % columns) as f32, ((index - first) / columns) as f32);
            (index, Rect::at(corner + cell * place, cell))
        });
        (Rect::at(corner, size).grown(PADDING), places.collect())
    }
}

impl Form<'_, '_> {
    /// Comes before every widget, since an open list takes all the input.
    pub fn work_popup(&mut self) {
        let Some(popup) = &mut self.state.popup else { return };
        self.is_covered = true;
        popup.skipped -= std::mem::take(&mut self.input.wheel);
        let (_, places) = popup.layout(self.ui.area());
        let is_pressed = self.input.pressed.take().is_some();
        let pointed = places.iter().find(|(_, place)| place.contains(self.input.pointer));
        if let Some(&(index, _)) = pointed.filter(|_| is_pressed) {
            self.chosen = Some((popup.anchor, popup.choices[index].word.clone()));
            self.ui.play(Sound::UiAccept);
        }
        if is_pressed || self.input.key.take().is_some_and(|it| it.key == Key::Escape) {
            self.state.popup = None;
        }
    }

    /// Comes after every widget.
    pub fn draw_popup(&mut self) {
        let Some(popup) = &mut self.state.popup else { return };
        let (frame, places) = popup.layout(self.ui.area());
        self.ui.canvas.panel(frame.grown(3.0).shifted(vec2(0.0, 2.0)), 14.0, Colour::INK);
        self.ui.canvas.panel(frame, 12.0, CARD);
        self.ui.canvas.outline(frame, 12.0, 2.0, Colour::TEAL);
        for (index, place) in places {
            let choice = &popup.choices[index];
            if place.contains(self.input.pointer) {
                self.ui.canvas.panel(place, 8.0, RAISED);
                self.hint.clone_from(&choice.hint);
            }
            let ink = if choice.word == popup.present { Colour::TEAL } else { Colour::WHITE };
            match &choice.art {
                Some(art) => {
                    let picture = Rect::centred(place.point(vec2(0.5, 0.38)), Vec2::splat(42.0));
                    swatch::draw(self.ui, art, picture, self.level);
                    let style = Style::new(13.0, ink).centred().within(place.width() - 4.0);
                    self.ui.canvas.text(&choice.label, place.point(vec2(0.5, 0.84)), style);
                }
                None => {
                    let style = Style::new(15.0, ink).within(place.width() - 16.0);
                    self.ui.canvas.text(&choice.label, place.point(vec2(0.06, 0.5)), style);
                }
            }
        }
    }
}
