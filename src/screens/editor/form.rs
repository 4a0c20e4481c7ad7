//! The editor's widgets, which are small and are worked by the pointer.

use super::field::Typing;
use super::input_queue::FrameInput;
use super::popup::{Choice, Popup};
use super::swatch::{self, Art};
use crate::assets::{Sprite, sprite};
use crate::audio::Sound;
use crate::geom::{Rect, Vec2, vec2};
use crate::level::Level;
use crate::render::{Colour, Style, Swipe};
use crate::screens::ui::{CARD, NIGHT, PointerResponse, RAISED, SOFT, Ui, title_style};

/// The height of a row of widgets.
pub(super) const ROW: f32 = 30.0;
const GAP: f32 = 5.0;

/// What the widgets remember from one frame to the next.
#[derive(Default)]
pub(super) struct FormState {
    pub popup: Option<Popup>,
    pub typing: Option<Typing>,
    /// The widget on which the left button went down last.
    grabbed: Option<Rect>,
}

pub(super) struct Form<'a, 'b> {
    pub ui: &'a mut Ui<'b>,
    pub input: &'a mut FrameInput,
    pub state: &'a mut FormState,
    /// Gives swatches their theme, kinds and colours.
    pub level: Option<&'a Level>,
    /// Where widgets can be seen and hit.
    pub clip: Rect,
    /// What the footer says of the thing under the pointer.
    pub hint: String,
    /// Whether something lies between the pointer and the map.
    pub is_covered: bool,
    /// What has just been chosen in the list that opened from this widget.
    pub chosen: Option<(Rect, String)>,
}

/// Hands out rows, from the top down.
pub(super) struct Column {
    pub next: Vec2,
    pub width: f32,
}

impl Column {
    pub fn row(&mut self, height: f32) -> Rect {
        let row = Rect::at(self.next, vec2(self.width, height));
        self.next.y += height + GAP;
        row
    }
}

/// Cuts a piece of this width off the right of a row.
pub(super) fn cut_right(row: &mut Rect, width: f32) -> Rect {
    let piece = Rect { min: vec2(row.max.x - width, row.min.y), ..*row };
    row.max.x -= width + GAP;
    piece
}

pub(super) fn cut_left(row: &mut Rect, width: f32) -> Rect {
    let piece = Rect { max: vec2(row.min.x + width, row.max.y), ..*row };
    row.min.x += width + GAP;
    piece
}

impl Form<'_, '_> {
    pub fn shows(&self, rect: Rect) -> bool {
        self.clip.overlaps(rect)
    }

    pub fn hovers(&self, rect: Rect) -> bool {
        let pointer = self.input.pointer;
        self.state.popup.is_none() && self.clip.contains(pointer) && rect.contains(pointer)
    }

    /// Keeps the pointer off the map here.
    pub fn cover(&mut self, rect: Rect) {
        self.is_covered |= rect.contains(self.input.pointer);
    }

    /// Makes a rectangle a widget.
    pub fn interact(&mut self, rect: Rect, hint: &str) -> PointerResponse {
        if !self.hovers(rect) {
            return PointerResponse::default();
        }
        (self.hint, self.is_covered) = (hint.to_owned(), true);
        let clicked = self.input.take_click();
        if self.ui.play_if(clicked, Sound::UiMove) {
            self.state.grabbed = Some(rect);
        }
        PointerResponse { hovered: true, clicked }
    }

    /// Whether the left button went down on this widget, and is still down.
    pub fn holds(&self, rect: Rect) -> bool {
        self.input.held.is_some() && self.state.grabbed == Some(rect)
    }

    pub fn let_go(&mut self) {
        self.state.grabbed.take_if(|_| self.input.held.is_none() || self.input.has_press);
    }

    fn slab(&mut self, rect: Rect, is_hovered: bool) {
        self.ui.canvas.panel(rect, 7.0, if is_hovered { RAISED } else { CARD.mix(RAISED, 0.4) });
    }

    pub fn text(&mut self, rect: Rect, text: &str, colour: Colour) {
        let style = Style::new(15.0, colour).within(rect.width());
        self.ui.canvas.text(text, rect.point(vec2(0.0, 0.5)), style);
    }

    pub fn heading(&mut self, rect: Rect, text: &str, colour: Colour) {
        let style = title_style(18.0, colour).within(rect.width());
        self.ui.canvas.text(text, rect.point(vec2(0.0, 0.55)), style);
    }

    /// A row with a label. Returns the room beside that.
    pub fn labelled(&mut self, column: &mut Column, label: &str) -> Rect {
        let mut row = column.row(ROW);
        self.text(cut_left(&mut row, 82.0), label, SOFT);
        row
    }

    pub fn paragraph(&mut self, column: &mut Column, text: &str, colour: Colour) {
        let height =
            self.ui.paragraph(text, column.next + vec2(0.0, 10.0), column.width, 14.0, colour);
        column.row(height);
    }

    /// A stroke of paint with a word on it. It is wet while it is lit or under the pointer.
    pub fn button(&mut self, rect: Rect, label: &str, lit: Option<Colour>, hint: &str) -> bool {
        let PointerResponse { hovered, clicked } = self.interact(rect, hint);
        let swipe = Swipe::new(rect, label.len() as u64);
        match lit.or(hovered.then_some(Colour::PINK)) {
            Some(colour) => self.ui.wet_swipe(swipe, 0.5 * f32::from(hovered), colour),
            None => self.ui.canvas.swipe(swipe, RAISED),
        }
        let style = title_style(18.0, Colour::WHITE).centred().within(rect.width() - 18.0);
        self.ui.canvas.text(label, rect.centre(), style);
        clicked
    }

    /// A picture that has a splash behind it while it is chosen.
    pub fn tile(&mut self, rect: Rect, art: &Art, is_chosen: bool, hint: &str) -> bool {
        if !self.shows(rect) {
            return false;
        }
        let PointerResponse { hovered, clicked } = self.interact(rect, hint);
        if is_chosen {
            self.ui.wet_splash(rect.centre(), rect.width() * 0.54, 5, Colour::TEAL);
            self.ui.canvas.panel(rect.grown(1.5), 9.0, Colour::TEAL);
        } else if hovered {
            self.ui.canvas.panel(rect, 9.0, Colour::WHITE.alpha(0.35));
        }
        swatch::draw(
            self.ui,
            art,
            rect.grown(if hovered && !is_chosen { -2.5 } else { -4.0 }),
            self.level,
        );
        clicked
    }

    pub fn icon(&mut self, rect: Rect, sprite: &'static Sprite, angle: f32, hint: &str) -> bool {
        let PointerResponse { hovered, clicked } = self.interact(rect, hint);
        let tint = if hovered { Colour::GOLD } else { SOFT };
        self.ui.canvas.sprite(sprite, rect.centre(), 20.0, angle, tint);
        clicked
    }

    /// Returns -1 or 1 when it is stepped down or up.
    pub fn stepper(&mut self, rect: Rect, text: &str, hint: &str) -> Option<f32> {
        self.slab(rect, false);
        self.hint_on_hover(rect, hint);
        let width = (rect.width() / 3.0).min(ROW);
        let ends = [(-1.0, "−", rect.min.x), (1.0, "+", rect.max.x - width)];
        let mut step = None;
        for (way, sign, x) in ends {
            let end = Rect::new(x, rect.min.y, width, rect.height());
            let PointerResponse { hovered, clicked } = self.interact(end, hint);
            if hovered {
                self.slab(end, true);
            }
            self.ui.canvas.text(sign, end.centre(), Style::new(18.0, Colour::TEAL).centred());
            let repeats = hovered && self.input.repeats && self.holds(end);
            step = step.or((clicked || repeats).then_some(way));
        }
        let style =
            Style::new(15.0, Colour::WHITE).centred().within(rect.width() - 2.0 * width + 6.0);
        self.ui.canvas.text(text, rect.centre(), style);
        step
    }

    fn hint_on_hover(&mut self, rect: Rect, hint: &str) {
        if self.hovers(rect) {
            hint.clone_into(&mut self.hint);
        }
    }

    /// Returns whether it was flipped.
    pub fn toggle(&mut self, rect: Rect, is_on: bool, hint: &str) -> bool {
        let pill = Rect::new(rect.min.x, rect.centre().y - 12.0, 48.0, 24.0);
        let PointerResponse { hovered, clicked } = self.interact(rect, hint);
        match is_on {
            true => self.ui.canvas.panel(pill, 12.0, Colour::TEAL),
            false => self.ui.canvas.panel(
                pill,
                12.0,
                if hovered { RAISED } else { CARD.mix(RAISED, 0.5) },
            ),
        }
        let knob = pill.point(vec2(if is_on { 0.75 } else { 0.25 }, 0.5));
        self.ui.disc(knob, 10.0, NIGHT);
        self.ui.disc(knob, 8.0, Colour::WHITE);
        clicked
    }

    /// Shows the present choice, and opens a list of them. Returns the word of the one chosen.
    pub fn choose(
        &mut self,
        rect: Rect,
        present: &Choice,
        choices: impl FnOnce() -> Vec<Choice>,
        hint: &str,
    ) -> Option<String> {
        let PointerResponse { hovered, clicked } = self.interact(rect, hint);
        self.slab(rect, hovered);
        let mut inner = Rect { min: rect.min + vec2(8.0, 0.0), max: rect.max - vec2(15.0, 0.0) };
        if let Some(art) = &present.art {
            inner.min.x -= 6.0;
            swatch::draw(self.ui, art, cut_left(&mut inner, rect.height()).grown(-2.0), self.level);
            inner.min.x -= 3.0;
        }
        self.text(inner, &present.label, Colour::WHITE);
        let arrow = rect.point(vec2(1.0, 0.5)) - vec2(9.0, 0.0);
        self.ui.canvas.sprite(sprite!("editor/down"), arrow, 12.0, 0.0, SOFT);
        if clicked {
            self.state.popup = Some(Popup::new(rect, choices(), &present.word));
        }
        self.chosen.take_if(|(anchor, _)| *anchor == rect).map(|(_, word)| word)
    }
}
