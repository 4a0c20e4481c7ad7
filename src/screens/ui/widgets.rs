//! Buttons, cards, sliders, toggles and choices.

use std::ops::RangeInclusive;

use super::{CARD, NIGHT, RAISED, Touch, Ui, row};
use crate::audio::Sound;
use crate::geom::{Rect, Vec2, lerp, vec2};
use crate::input::Direction;
use crate::render::{Colour, Style};
use crate::screens::words::percent;

const RADIUS: f32 = 12.0;
/// A slider stops at every twentieth.
const NOTCHES: f32 = 20.0;

impl Ui<'_> {
    /// Returns whether it was pressed.
    pub fn button(&mut self, rect: Rect, label: &str) -> bool {
        let touch = self.touch(rect);
        let face = rect.grown(2.0 * touch.glow).shifted(vec2(0.0, -2.0 * touch.glow));
        let colour = RAISED.mix(Colour::TEAL, touch.glow);
        let lip = face.shifted(vec2(0.0, 4.0 + touch.glow));
        self.canvas.panel(lip, RADIUS, colour.mix(NIGHT, 0.55));
        self.canvas.panel(face, RADIUS, colour);
        let ink = if touch.glow > 0.5 { Colour::INK } else { Colour::WHITE };
        let size = (rect.height() * 0.45).clamp(16.0, 24.0);
        let style = Style::new(size, ink).centred().within(rect.width() - 20.0);
        self.canvas.text(label, face.centre(), style);
        self.play_if(touch.pressed, Sound::UiAccept)
    }

    /// A blank widget for the caller to draw on.
    pub fn card(&mut self, rect: Rect) -> Touch {
        let touch = self.touch(rect);
        if self.shows(rect) {
            if touch.glow > 0.02 {
                let rim = Colour::TEAL.alpha(touch.glow);
                self.canvas.panel(rect.grown(3.0), RADIUS + 3.0, rim);
            }
            self.canvas.panel(rect, RADIUS, CARD.mix(RAISED, 0.4 * touch.glow));
        }
        touch
    }

    /// Shows its value as a percentage.
    pub fn slider(
        &mut self,
        rect: Rect,
        label: &str,
        value: &mut f32,
        range: RangeInclusive<f32>,
    ) -> Touch {
        let (touch, slot) = self.setting(rect, label);
        let (least, most) = range.into_inner();
        let track = Rect::new(slot.min.x + 10.0, slot.centre().y - 5.0, slot.width() - 90.0, 10.0);
        let grips = touch.dragged && (!touch.clicked || self.hovers(slot.grown(8.0)));
        let wanted = if grips {
            Some(lerp(least, most, (self.pointer().x - track.min.x) / track.width()))
        } else {
            if touch.clicked {
                // A click on the label only takes the focus.
                self.memory.grabbed = None;
            }
            self.sideways(touch).map(|way| *value + way as f32 / NOTCHES)
        };
        if let Some(wanted) = wanted {
            let notch = ((wanted * NOTCHES).round() / NOTCHES).clamp(least, most);
            self.play_if(notch != *value, Sound::UiMove);
            *value = notch;
        }

        let knob = track.point(vec2((*value - least) / (most - least), 0.5));
        self.canvas.panel(track, 5.0, NIGHT);
        let filled = Rect { max: vec2(knob.x, track.max.y), ..track };
        self.canvas.panel(filled, 5.0, Colour::TEAL);
        self.disc(knob, 9.0 + 2.0 * touch.glow, Colour::WHITE);
        let style = Style::new(17.0, Colour::WHITE).right();
        self.canvas.text(&percent(*value), slot.point(vec2(1.0, 0.5)), style);
        touch
    }

    pub fn toggle(&mut self, rect: Rect, label: &str, is_on: &mut bool) -> Touch {
        let (touch, slot) = self.setting(rect, label);
        let flipped = self.sideways(touch).map_or(touch.pressed, |way| (way > 0) != *is_on);
        *is_on ^= self.play_if(flipped, Sound::UiAccept);

        let pill = Rect::new(slot.max.x - 56.0, slot.centre().y - 14.0, 56.0, 28.0);
        let (word, colour, knob) =
            if *is_on { ("On", Colour::TEAL, 0.75) } else { ("Off", NIGHT, 0.25) };
        self.canvas.panel(pill, 14.0, colour);
        self.disc(pill.point(vec2(knob, 0.5)), 10.0, Colour::WHITE);
        let style = Style::new(17.0, if *is_on { Colour::WHITE } else { Colour::MUTED }).right();
        self.canvas.text(word, vec2(pill.min.x - 12.0, pill.centre().y), style);
        touch
    }

    /// One of a few options, all in view.
    pub fn choice<T: Copy + PartialEq>(
        &mut self,
        rect: Rect,
        label: &str,
        value: &mut T,
        options: &[(T, String)],
    ) -> Touch {
        let (touch, slot) = self.setting(rect, label);
        let places: Vec<Rect> = row(slot, options.len()).collect();
        let current = options.iter().position(|(option, _)| option == value).unwrap_or(0);
        let wanted = match self.sideways(touch) {
            Some(way) => current.checked_add_signed(way),
            None if touch.clicked => places.iter().position(|&place| self.hovers(place.grown(7.0))),
            None => touch.pressed.then(|| (current + 1) % options.len()),
        };
        if let Some((option, _)) = wanted.and_then(|index| options.get(index)) {
            *value = *option;
            self.play(Sound::UiAccept);
        }
        for ((option, name), place) in options.iter().zip(places) {
            let (fill, ink) =
                if option == value { (Colour::TEAL, Colour::INK) } else { (NIGHT, Colour::MUTED) };
            self.canvas.panel(place, 8.0, fill);
            let style = Style::new(16.0, ink).centred().within(place.width() - 8.0);
            self.canvas.text(name, place.centre(), style);
        }
        touch
    }

    /// A card with a label on its left. Returns the room on its right.
    fn setting(&mut self, rect: Rect, label: &str) -> (Touch, Rect) {
        let touch = self.card(rect);
        let inner = rect.grown(-8.0);
        let split = lerp(inner.min.x, inner.max.x, 0.48);
        let style = Style::new(18.0, Colour::WHITE).within(split - inner.min.x - 20.0);
        self.canvas.text(label, vec2(inner.min.x + 10.0, inner.centre().y), style);
        (touch, Rect { min: vec2(split, inner.min.y), max: inner.max - vec2(8.0, 0.0) })
    }

    /// Takes a step left (-1) or right (1) that was made on this widget.
    fn sideways(&mut self, touch: Touch) -> Option<isize> {
        let is_sideways = |step: &mut _| matches!(step, Direction::Left | Direction::Right);
        let step = self.input.step.take_if(|step| touch.focused && is_sideways(step))?;
        Some(step.vector().x as isize)
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.canvas.panel(Rect::centred(centre, Vec2::splat(2.0 * radius)), radius, colour);
    }
}
