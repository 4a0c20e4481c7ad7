//! Buttons, cards, sliders, toggles and choices.

use std::ops::RangeInclusive;

use super::{CARD, NIGHT, PointerResponse, RAISED, Response, SOFT, Ui, row, title_style};
use crate::audio::Sound;
use crate::geom::{Rect, Vec2, lerp, vec2};
use crate::input::Direction;
use crate::render::{Colour, Style, Swipe};
use crate::screens::words::percent;

/// The height of a slider or a choice in a narrow window, where its label goes above it.
pub(crate) const STACKED: f32 = 82.0;
/// A slider stops at every twentieth.
const NOTCHES: f32 = 20.0;

impl Ui<'_> {
    /// Returns whether it was pressed.
    pub fn button(&mut self, rect: Rect, label: &str) -> bool {
        self.canvas.swipe(Swipe::new(rect, self.seed()), RAISED);
        let response = self.highlight(rect);
        let style = title_style(22.0, Colour::WHITE).centred().within(rect.width() - 40.0);
        self.canvas.text(label, rect.centre() - vec2(0.0, 1.0), style);
        self.play_if(response.pressed, Sound::UiAccept)
    }

    /// A question with two answers, of which the harmless one comes first and answers Back too.
    /// Returns whether the other was chosen, once either is.
    pub fn confirm(&mut self, heading: &str, text: &str, [no, yes]: [&str; 2]) -> Option<bool> {
        self.ignore_input_for(0.3);
        let room = self.dialog(
            vec2(600.0, if self.is_narrow() { 300.0 } else { 270.0 }),
            heading,
            Colour::CORAL,
        );
        self.caption(
            text,
            room.point(vec2(0.5, 0.0)) + vec2(0.0, 20.0),
            room.width(),
            18.0,
            Colour::WHITE,
        );
        let bar = Rect::new(room.min.x, room.max.y - 52.0, room.width(), 48.0);
        let pressed = Vec::from_iter(
            row(bar, 2).zip([no, yes]).map(|(place, label)| self.button(place, label)),
        );
        pressed
            .iter()
            .position(|&it| it)
            .map(|place| place == 1)
            .or(self.back_pressed().then_some(false))
    }

    /// A button that takes no focus, with the key that works it too. Returns whether it was clicked.
    pub fn chip(&mut self, rect: Rect, key: &str, label: &str) -> bool {
        let PointerResponse { hovered, clicked } = self.point(rect);
        match hovered {
            true => self.wet_swipe(Swipe::new(rect, 4), 0.5, Colour::TEAL),
            false => self.canvas.swipe(Swipe::new(rect, 4), RAISED),
        }
        let (style, key) =
            (title_style(18.0, Colour::WHITE), if self.is_by_touch() { "" } else { key });
        let width = self.key_cap_width(key) + 8.0 + self.canvas.width_of(label, style);
        let mut at = rect.centre() - vec2(width / 2.0, 0.0);
        at.x += self.key_cap(key, at) + 8.0;
        self.canvas.text(label, at, style);
        clicked
    }

    /// Words in a column, with paint behind the one that has the focus. Returns the one pressed.
    pub fn menu(&mut self, column: Rect, labels: &[&str]) -> Option<usize> {
        let pitch = (column.height() / labels.len() as f32).min(56.0);
        let size = if pitch < 44.0 || column.width() < 260.0 { 22.0 } else { 28.0 };
        let mut pressed = None;
        let lines = Vec::from_iter((0..labels.len()).map(|index| {
            // The column leans as the lettering does.
            let (down, slide) = (pitch * index as f32, self.spring(0.035 * index as f32) - 1.0);
            let corner =
                column.min + vec2(70.0 * slide + (column.height() / 2.0 - down) * 0.1, down);
            let line = Rect::at(corner, vec2(column.width(), pitch * 0.82));
            (line, self.highlight(line))
        }));
        for (index, (label, (line, response))) in labels.iter().zip(lines).enumerate() {
            let style = title_style(size, Colour::WHITE).within(line.width() - 64.0);
            self.canvas.text(
                label,
                line.point(vec2(0.0, 0.5)) + vec2(28.0 + 12.0 * response.glow, -1.0),
                style,
            );
            pressed = pressed.or(self.play_if(response.pressed, Sound::UiAccept).then_some(index));
        }
        pressed
    }

    /// A widget that is brushed over with wet paint as it takes the focus.
    fn highlight(&mut self, rect: Rect) -> Response {
        let (seed, response) = (self.seed(), self.interact(rect));
        if response.glow > 0.2 {
            let stroke = Rect::at(rect.min, rect.size() * vec2(response.glow, 1.0));
            let radius = rect.height() * 0.62 * response.glow;
            self.wet_splash(
                rect.point(vec2(0.0, 0.5)) + vec2(10.0, 0.0),
                radius,
                seed,
                Colour::PINK,
            );
            self.wet_swipe(Swipe::new(stroke, seed), 0.8 * response.glow.powi(8), Colour::TEAL);
        }
        response
    }

    /// Gives the next widget a shape of its own.
    fn seed(&self) -> u64 {
        self.targets.len() as u64
    }

    /// A blank widget for the caller to draw on.
    pub fn card(&mut self, rect: Rect) -> Response {
        let (seed, response) = (self.seed(), self.interact(rect));
        if self.shows(rect) {
            let area = Rect { min: rect.min - vec2(6.0, 0.0), max: rect.max + vec2(6.0, 0.0) };
            let swipe = Swipe::new(area, seed);
            if response.glow > 0.1 {
                let radius = (rect.height() * 0.5).min(30.0) * response.glow;
                self.wet_splash(rect.min + vec2(4.0, 0.4 * radius), radius, seed, Colour::PINK);
                self.canvas.swipe(swipe.grown(7.5 * response.glow), Colour::INK);
                self.canvas.swipe(swipe.grown(5.0 * response.glow), Colour::TEAL);
            }
            self.canvas.swipe(swipe, CARD.mix(NIGHT, 0.6 * response.glow));
        }
        response
    }

    /// Shows its value as a percentage.
    pub fn slider(
        &mut self,
        rect: Rect,
        label: &str,
        value: &mut f32,
        range: RangeInclusive<f32>,
    ) -> Response {
        let (response, slot) = self.setting(rect, label, true);
        let (least, most) = range.into_inner();
        let track = Rect::new(slot.min.x + 10.0, slot.centre().y - 5.0, slot.width() - 100.0, 10.0);
        let is_slid = self.input.slide_from.is_some_and(|from| rect.contains(from));
        let grips =
            is_slid || response.dragged && (!response.clicked || self.hovers(slot.grown(8.0)));
        let wanted = if grips {
            Some(lerp(least, most, (self.pointer().x - track.min.x) / track.width()))
        } else {
            if response.clicked {
                // A click on the label only takes the focus.
                self.memory.grabbed = None;
            }
            self.sideways(response).map(|way| *value + way as f32 / NOTCHES)
        };
        if let Some(wanted) = wanted {
            let notch = ((wanted * NOTCHES).round() / NOTCHES).clamp(least, most);
            self.play_if(notch != *value, Sound::UiMove);
            *value = notch;
        }

        let knob = track.point(vec2((*value - least) / (most - least), 0.5));
        self.canvas.panel(track, 5.0, RAISED);
        let filled = Rect { max: vec2(knob.x, track.max.y), ..track };
        self.canvas.panel(filled.grown(1.5), 7.0, Colour::TEAL);
        self.knob(knob, 9.0 + 2.0 * response.glow);
        let style = Style::new(18.0, Colour::WHITE).display().right();
        self.canvas.text(&percent(*value), slot.point(vec2(1.0, 0.5)), style);
        response
    }

    pub fn toggle(&mut self, rect: Rect, label: &str, is_on: &mut bool) -> Response {
        let (response, slot) = self.setting(rect, label, false);
        let flipped = self.sideways(response).map_or(response.pressed, |way| (way > 0) != *is_on);
        *is_on ^= self.play_if(flipped, Sound::UiAccept);

        let pill = Rect::new(slot.max.x - 56.0, slot.centre().y - 14.0, 56.0, 28.0);
        let on = self.eased(f32::from(*is_on));
        self.canvas.panel(pill, 14.0, RAISED.mix(Colour::TEAL, on));
        self.knob(pill.point(vec2(lerp(0.25, 0.75, on), 0.5)), 9.0);
        let (word, ink) = if *is_on { ("On", Colour::WHITE) } else { ("Off", SOFT) };
        let style = Style::new(18.0, ink).display().right();
        self.canvas.text(word, vec2(pill.min.x - 12.0, pill.centre().y), style);
        response
    }

    /// One of a few options, all in view.
    pub fn choice<T: Copy + PartialEq>(
        &mut self,
        rect: Rect,
        label: &str,
        value: &mut T,
        options: &[(T, String)],
    ) -> Response {
        let (response, slot) = self.setting(rect, label, true);
        let places: Vec<Rect> = row(slot, options.len()).collect();
        let current = options.iter().position(|(option, _)| option == value).unwrap_or(0);
        let wanted = match self.sideways(response) {
            Some(way) => current.checked_add_signed(way),
            None if response.clicked => {
                places.iter().position(|&place| self.hovers(place.grown(7.0)))
            }
            None => response.pressed.then(|| (current + 1) % options.len()),
        };
        if let Some((option, _)) = wanted.and_then(|index| options.get(index)) {
            *value = *option;
            self.play(Sound::UiAccept);
        }
        for ((option, name), place) in options.iter().zip(places) {
            let style = Style::new(18.0, SOFT).display();
            let style = if option == value { title_style(18.0, Colour::WHITE) } else { style };
            if option == value {
                self.plaque(place, Colour::TEAL);
            }
            let style = style.centred().within(place.width() - 8.0);
            self.canvas.text(name, place.centre(), style);
        }
        response
    }

    /// A card with a label on its left. Returns the room on its right, or in a narrow window the
    /// room below for a control that `is_wide`.
    fn setting(&mut self, rect: Rect, label: &str, is_wide: bool) -> (Response, Rect) {
        let response = self.card(rect);
        let inner = rect.grown(-8.0);
        if is_wide && self.is_narrow() {
            let style = Style::new(20.0, Colour::WHITE).display();
            self.canvas.text(label, inner.min + vec2(18.0, 12.0), style);
            return (
                response,
                Rect { min: inner.min + vec2(12.0, 28.0), max: inner.max - vec2(18.0, 0.0) },
            );
        }
        let split =
            if is_wide { lerp(inner.min.x, inner.max.x, 0.48) } else { inner.max.x - 110.0 };
        let style = Style::new(20.0, Colour::WHITE).display().within(split - inner.min.x - 30.0);
        self.canvas.text(label, vec2(inner.min.x + 18.0, inner.centre().y), style);
        (response, Rect { min: vec2(split, inner.min.y), max: inner.max - vec2(18.0, 0.0) })
    }

    /// Takes a step left (-1) or right (1) that was made on this widget.
    fn sideways(&mut self, response: Response) -> Option<isize> {
        let is_sideways = |step: &mut _| matches!(step, Direction::Left | Direction::Right);
        let step = self.input.step.take_if(|step| response.focused && is_sideways(step))?;
        Some(step.vector().x as isize)
    }

    fn knob(&mut self, centre: Vec2, radius: f32) {
        self.disc(centre + vec2(0.0, 1.0), radius + 3.0, Colour::INK);
        self.disc(centre, radius, Colour::WHITE);
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.canvas.panel(Rect::centred(centre, Vec2::splat(2.0 * radius)), radius, colour);
    }
}
