//! A full-window menu: a painted header, a body that scrolls beneath it, and a footer of keys.

use std::mem;

use super::{CARD, NIGHT, PointerResponse, RAISED, SOFT, Ui, title_style};
use crate::assets::Sprite;
use crate::audio::Sound;
use crate::geom::{Rect, Vec2, vec2};
use crate::render::{Colour, Style};

const HEADER: f32 = 64.0;
const FOOTER: f32 = 50.0;
const MARGIN: f32 = 28.0;
const ABOVE_BODY: f32 = 32.0;
/// A narrow window has a smaller margin, and a row in the footer for the note.
const NARROW_MARGIN: f32 = 22.0;
const NOTE: f32 = 44.0;
const WHEEL_STEP: f32 = 90.0;

/// Open it, ask for its body, draw the widgets, and close it.
pub(crate) struct Page {
    /// Of the body.
    pub width: f32,
    /// What the footer says about the focused widget.
    pub note: String,
    /// How much of the footer's right end the screen uses itself.
    pub reserved: f32,
    /// What the footer calls going back.
    pub back: &'static str,
    /// What the footer calls the second action, if there is one.
    pub alternate: Option<&'static str>,
    /// Whether that acts on the focused widget. It is then no button: on its way to the footer
    /// the pointer would take the focus to another widget.
    pub alternate_needs_focus: bool,
    /// Icons with a figure, for the header's right end.
    pub tallies: Vec<(&'static Sprite, String)>,
    title: String,
    accent: Colour,
}

/// Which of the footer's keys were pressed or clicked.
pub(crate) struct Footer {
    pub back: bool,
    pub alternate: bool,
}

impl Page {
    pub fn open(ui: &mut Ui, title: &str, accent: Colour, widest: f32) -> Self {
        ui.wall(accent);
        Self::bare(ui, title, accent, widest)
    }

    /// With no wall, for a screen that fills its body itself.
    pub fn bare(ui: &mut Ui, title: &str, accent: Colour, widest: f32) -> Self {
        let area = ui.area();
        let footer = FOOTER + if ui.is_narrow() { NOTE } else { 0.0 };
        ui.viewport = Rect { min: area.min + vec2(0.0, HEADER), max: area.max - vec2(0.0, footer) };
        Self {
            width: widest.min(area.width() - 2.0 * margin(ui)),
            note: String::new(),
            reserved: 0.0,
            back: "Back",
            alternate: None,
            alternate_needs_focus: true,
            tallies: Vec::new(),
            title: title.to_owned(),
            accent,
        }
    }

    /// All that lies between the header and the footer.
    pub fn view(&self, ui: &Ui) -> Rect {
        ui.viewport
    }

    /// The height of the tallest body that does not scroll.
    pub fn room(&self, ui: &Ui) -> f32 {
        ui.viewport.height() - ABOVE_BODY
    }

    /// The top left corner of a body of this height.
    pub fn body(&self, ui: &mut Ui, height: f32) -> Vec2 {
        let spare = self.room(ui) - height;
        let scroll = &mut ui.memory.scroll;
        scroll.set_overflow(-spare);
        scroll.push(-WHEEL_STEP * ui.input.wheel);
        scroll.drag(-ui.input.swipe.y);
        let top = ABOVE_BODY + (spare / 2.0).clamp(0.0, 40.0) - scroll.offset;
        vec2(ui.viewport.centre().x - self.width / 2.0, ui.viewport.min.y + top)
    }

    pub fn close(self, ui: &mut Ui) -> Footer {
        self.scroll_bar(ui);
        ui.unveil(self.accent);
        self.header(ui);
        self.footer(ui)
    }

    fn scroll_bar(&self, ui: &mut Ui) {
        if !ui.memory.scroll.is_needed() {
            return;
        }
        const THUMB: f32 = 70.0;
        let view = ui.viewport;
        let x = view.centre().x + self.width / 2.0 + margin(ui) / 2.0;
        let track = Rect::new(x, view.min.y + ABOVE_BODY, 8.0, self.room(ui) - 14.0);
        let (travel, hovered) =
            (track.height() - THUMB, ui.hovers(track.grown(8.0)) && !ui.is_by_touch());
        let scroll = &mut ui.memory.scroll;
        scroll.is_held = (hovered && ui.input.click) || (scroll.is_held && ui.input.dragging);
        if scroll.is_held {
            scroll.set_share((ui.input.pointer.y - track.min.y - THUMB / 2.0) / travel);
        }
        let thumb = Rect::new(x, track.min.y + travel * scroll.share(), 8.0, THUMB);
        let colour = if hovered || scroll.is_held { self.accent } else { SOFT };
        ui.canvas.panel(track, 4.0, CARD);
        ui.canvas.panel(thumb, 4.0, colour);
    }

    /// The header and footer keep to the middle of a very wide window.
    fn margins(&self, ui: &Ui) -> (f32, f32) {
        let width = self.width.max(1160.0).min(ui.area().width() - 2.0 * margin(ui));
        (ui.area().centre().x - width / 2.0, ui.area().centre().x + width / 2.0)
    }

    fn header(&self, ui: &mut Ui) {
        let band = Rect::at(ui.area().min, vec2(ui.area().width(), HEADER));
        let ((left, mut right), y) = (self.margins(ui), band.centre().y);
        ui.dripping(band, self.accent);
        let zoom = if ui.is_narrow() { 0.75 } else { 1.0 };
        for (icon, figure) in self.tallies.iter().rev() {
            let style = title_style(28.0 * zoom, Colour::WHITE).right();
            ui.canvas.text(figure, vec2(right, y), style);
            right -= ui.canvas.width_of(figure, style);
            ui.icon(icon, vec2(right - 24.0 * zoom, y + 1.0), 42.0 * zoom * ui.spring(0.1));
            right -= 66.0 * zoom;
        }
        let style = title_style(44.0 * zoom, Colour::WHITE).within(right - left);
        let slide = 40.0 * (ui.spring(0.0) - 1.0);
        ui.canvas.text(&self.title, vec2(left + slide, y - 1.0), style);
    }

    fn footer(&self, ui: &mut Ui) -> Footer {
        let band = Rect { min: vec2(ui.area().min.x, ui.viewport.max.y), max: ui.area().max };
        let ((left, right), y) = (self.margins(ui), band.max.y - FOOTER / 2.0);
        let rung = |step: usize| {
            let x = band.min.x + 16.0 * step as f32;
            let wave = 2.2 * (x / 47.0).sin() + 1.4 * (x / 19.0).sin();
            [vec2(x, band.min.y - 1.0 + wave), vec2(x, band.min.y + 4.0)]
        };
        ui.canvas.band(&Vec::from_iter((0..(band.width() / 16.0) as usize + 2).map(rung)), NIGHT);
        ui.canvas.fill(Rect { min: band.min + vec2(0.0, 3.0), ..band }, NIGHT);

        let [back_key, alternate_key] = ui.key_names.clone();
        let mut at = vec2(left, y);
        let back = key_button(ui, &mut at, &back_key, self.back);
        let alternate = self.alternate.is_some_and(|what| {
            let pressed = mem::take(&mut ui.input.alternate);
            if self.alternate_needs_focus && !ui.is_by_touch() {
                key_hint(ui, &mut at, &alternate_key, what);
                return pressed;
            }
            key_button(ui, &mut at, &alternate_key, what) || pressed
        });
        if ui.is_narrow() {
            let lines = ui.clipped(&self.note, right - left + 14.0, 14.0, 2);
            let top = vec2(left, band.min.y + 35.0 - 9.5 * lines.len() as f32);
            ui.paragraph(&lines.join("\n"), top, right - left, 14.0, SOFT);
        } else {
            let right = right.min(band.max.x - self.reserved);
            let style = Style::new(16.0, SOFT).right().within(right - at.x);
            ui.canvas.text(&self.note, vec2(right, y), style);
        }
        Footer { back: ui.play_if(back, Sound::UiBack) || ui.back_pressed(), alternate }
    }
}

fn margin(ui: &Ui) -> f32 {
    if ui.is_narrow() { NARROW_MARGIN } else { MARGIN }
}

/// Draws a key and what it does, and moves `at` past them.
fn key_hint(ui: &mut Ui, at: &mut Vec2, key: &str, what: &str) {
    at.x += ui.key_cap(key, *at) + 10.0;
    ui.canvas.text(what, *at, hint_style());
    at.x += ui.canvas.width_of(what, hint_style()) + if ui.is_by_touch() { 52.0 } else { 28.0 };
}

/// A hint that can be clicked as well. Returns whether it was.
fn key_button(ui: &mut Ui, at: &mut Vec2, key: &str, what: &str) -> bool {
    let width = ui.key_cap_width(key) + 10.0 + ui.canvas.width_of(what, hint_style());
    let rect = Rect::new(
        at.x - 10.0,
        at.y - 19.0,
        width + if ui.is_by_touch() { 30.0 } else { 20.0 },
        41.0,
    );
    let PointerResponse { hovered, clicked } = ui.point(rect);
    if hovered || ui.is_by_touch() {
        ui.plaque(rect, RAISED);
    }
    key_hint(ui, at, key, what);
    clicked
}

fn hint_style() -> Style {
    Style::new(18.0, Colour::WHITE).display()
}
