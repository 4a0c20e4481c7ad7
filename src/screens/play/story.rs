//! The pages of a level's intro or outro, each of which waits for a key.

use crate::audio::Sound;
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
    pages: Vec<String>,
    page: usize,
    /// How long this page has been up.
    seconds: f32,
}

impl Story {
    /// `None` if there are no pages.
    pub fn new(pages: &[String]) -> Option<Self> {
        let pages =
            Vec::from_iter(pages.iter().map(|it| printable(&it[..it.floor_char_boundary(4_000)])));
        (!pages.is_empty()).then_some(Self { pages, page: 0, seconds: 0.0 })
    }

    /// Turns the page, or skips the rest, as the players ask. False once it is over.
    pub fn advance(&mut self, cx: &mut Context) -> bool {
        self.seconds += cx.seconds;
        let menu = cx.input.menu();
        if menu.back {
            return false;
        }
        if (menu.accept || menu.click) && (self.page > 0 || self.seconds > GRACE) {
            (self.page, self.seconds) = (self.page + 1, 0.0);
            cx.audio.play(Sound::PageTurn, 0.0, 1.0);
        }
        self.page < self.pages.len()
    }

    pub fn show(&self, ui: &mut Ui, cx: &Context, heading: &str) {
        let width = WIDTH.min(ui.area().width() - 40.0);
        let size = if self.pages.iter().any(|page| page.len() > 300) { 18.0 } else { 23.0 };
        let pages = Vec::from_iter(
            self.pages.iter().map(|it| ui.clipped(it, width - 70.0, size, MOST_LINES)),
        );
        // As tall as the longest page, so that the card does not jump.
        let pitch = size * 1.4;
        let height = pitch * pages.iter().map(Vec::len).max().unwrap_or(0) as f32;
        let room = ui.dialog(vec2(width, height + 164.0), &printable(heading), Colour::GOLD);

        let lines = &pages[self.page];
        let top = room.min.y + 8.0 + (height - pitch * (lines.len() as f32 - 1.0)) / 2.0;
        let ink = Colour::WHITE.alpha(self.seconds / 0.15);
        for (row, line) in lines.iter().enumerate() {
            ui.canvas.text(
                line,
                vec2(room.centre().x, top + pitch * row as f32),
                Style::new(size, ink).centred(),
            );
        }
        self.footer(ui, cx, Rect { min: vec2(room.min.x, room.max.y - 20.0), ..room });
    }

    fn footer(&self, ui: &mut Ui, cx: &Context, row: Rect) {
        let (style, y) = (Style::new(15.0, Colour::MUTED), row.centre().y);
        let [accept, back] = [MenuKey::Accept, MenuKey::Back].map(|key| cx.input.menu_prompt(key));
        let onward = if self.page + 1 < self.pages.len() { "Next" } else { "Go on" };
        let left = row.max.x - ui.canvas.measure(onward, 15.0) - 8.0 - ui.key_cap_width(&accept);
        let cap = ui.key_cap(&accept, vec2(left, y));
        ui.canvas.text(onward, vec2(left + cap + 8.0, y), Style::new(15.0, Colour::WHITE));
        if self.pages.len() > 1 {
            let cap = ui.key_cap(&back, vec2(row.min.x, y));
            ui.canvas.text("Skip", vec2(row.min.x + cap + 8.0, y), style);
            ui.canvas.text(
                &format!("{} / {}", self.page + 1, self.pages.len()),
                row.centre(),
                style.centred(),
            );
        }
    }
}
