//! The pages of a level's intro or outro, each of which waits for a key.

use crate::audio::Sound;
use crate::fx::staging::Line;
use crate::geom::{Rect, vec2};
use crate::input::MenuKey;
use crate::level::printable;
use crate::render::{Colour, Style};
use crate::screens::Context;
use crate::screens::ui::Ui;

const WIDTH: f32 = 700.0;
const MOST_LINES: usize = 11;
/// A key or a click from the fight must not turn the first page unread.
const GRACE: f32 = 0.3;

pub(super) struct Story {
    pages: Vec<Line>,
    page: usize,
    /// How long this page has been up, and for how long its speaker seems to have talked.
    seconds: f32,
    talked: f32,
    is_skipped: bool,
}

impl Story {
    /// `None` if there are no pages.
    pub fn new(texts: &[String]) -> Option<Self> {
        let pages = Vec::from_iter(texts.iter().flat_map(|text| Line::parse(text)));
        (!pages.is_empty()).then_some(Self {
            pages,
            page: 0,
            seconds: 0.0,
            talked: 0.0,
            is_skipped: false,
        })
    }

    /// Turns the page, or skips the rest, as the players ask. False once it is over.
    pub fn advance(&mut self, cx: &mut Context) -> bool {
        self.seconds += cx.seconds;
        self.talked += cx.seconds;
        let menu = cx.input.menu();
        if menu.back || self.is_skipped {
            return false;
        }
        let is_asked = (menu.accept || menu.click) && (self.page > 0 || self.seconds > GRACE);
        match self.pages[self.page].talker(self.talked) {
            // The first press finishes her line.
            Some(_) if is_asked => self.talked = f32::MAX,
            Some(speaker) => cx.audio.play_raised(Sound::Syllable, speaker.pitch(), 0.0, 1.0),
            None if is_asked => {
                (self.page, self.seconds, self.talked) = (self.page + 1, 0.0, 0.0);
                cx.audio.play(Sound::PageTurn, 0.0, 1.0);
            }
            None => {}
        }
        self.page < self.pages.len()
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &Context, heading: &str) {
        let heading = printable(heading);
        let footer = match &self.pages[self.page] {
            Line::Plain(text) => self.show_card(ui, text, &heading),
            Line::Spoken(speaker, rows) => {
                let (screen, shown) = (ui.area(), ui.entrance(0.0));
                let width = WIDTH.min(screen.width() - 48.0);
                let room = ui.canvas.letterbox(shown);
                ui.canvas.opacity = shown;
                let style = Style::new(24.0, Colour::WHITE).display().centred().within(width);
                ui.canvas.text(&heading, vec2(room.centre().x, room.min.y / 2.0), style);
                ui.canvas.speech(*speaker, rows, self.talked, room.grown(-16.0));
                let bar = Rect { min: vec2(room.min.x, room.max.y), ..screen };
                Rect::centred(bar.centre(), vec2(width, 20.0))
            }
        };
        self.footer(ui, cx, footer);
    }

    /// Returns the row for the footer.
    fn show_card(&self, ui: &mut Ui, text: &str, heading: &str) -> Rect {
        let width = WIDTH.min(ui.area().width());
        let plain = self.pages.iter().filter_map(|page| match page {
            Line::Plain(text) => Some(text),
            Line::Spoken(..) => None,
        });
        let size = if plain.clone().any(|page| page.len() > 300) { 18.0 } else { 23.0 };
        let most = if ui.is_narrow() { 2 * MOST_LINES } else { MOST_LINES };
        let mut lines_of = |text: &str| ui.clipped(text, width - 70.0, size, most);
        let lines = lines_of(text);
        // As tall as the longest page, so that the card does not jump.
        let pitch = size * 1.4;
        let height = pitch * plain.map(|page| lines_of(page).len()).max().unwrap_or(0) as f32;
        let room = ui.dialog(vec2(width, height + 164.0), heading, Colour::GOLD);

        let top = room.min.y + 8.0 + (height - pitch * (lines.len() as f32 - 1.0)) / 2.0;
        let style = Style::new(size, Colour::WHITE.alpha(self.seconds / 0.15)).centred();
        for (row, line) in lines.iter().enumerate() {
            ui.canvas.text(line, vec2(room.centre().x, top + pitch * row as f32), style);
        }
        Rect { min: vec2(room.min.x, room.max.y - 20.0), ..room }
    }

    fn footer(&mut self, ui: &mut Ui, cx: &Context, row: Rect) {
        let (style, y) = (Style::new(15.0, Colour::MUTED), row.centre().y);
        let [accept, back] = [MenuKey::Accept, MenuKey::Back].map(|key| cx.input.menu_prompt(key));
        let onward = match self.page + 1 < self.pages.len() {
            _ if ui.is_by_touch() => "Tap to go on",
            true => "Next",
            false => "Go on",
        };
        let left = row.max.x - ui.canvas.measure(onward, 15.0) - 8.0 - ui.key_cap_width(&accept);
        let cap = ui.key_cap(&accept, vec2(left, y));
        ui.canvas.text(onward, vec2(left + cap + 8.0, y), Style::new(15.0, Colour::WHITE));
        if self.pages.len() > 1 {
            let button = Rect::new(row.min.x, y - 17.0, 110.0, 34.0);
            self.is_skipped = ui.point(button.grown(6.0)).clicked;
            ui.chip(button, &back, "Skip");
            ui.canvas.text(
                &format!("{} / {}", self.page + 1, self.pages.len()),
                row.centre(),
                style.centred(),
            );
        }
    }
}
