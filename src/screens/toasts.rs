//! Warnings and news that slide in over any screen and leave by themselves.

use std::collections::VecDeque;

use super::ui::{CARD, Ui, smooth};
use crate::assets::{Sprite, sprite};
use crate::geom::{Rect, vec2};
use crate::render::{Colour, Style};

/// A warning may quote lines of a file.
const WIDTH: f32 = 600.0;
const SLIDE_SECONDS: f32 = 0.3;

struct Toast {
    icon: &'static Sprite,
    heading: String,
    text: String,
    age: f32,
}

/// One shows at a time, and the rest wait.
#[derive(Default)]
pub(super) struct Toasts {
    queue: VecDeque<Toast>,
}

impl Toasts {
    pub fn warn(&mut self, heading: &str, text: String) {
        self.post(sprite!("ui/alert"), heading, text);
    }

    pub fn tell(&mut self, heading: &str, text: String) {
        self.post(sprite!("ui/pack"), heading, text);
    }

    fn post(&mut self, icon: &'static Sprite, heading: &str, text: String) {
        self.queue.push_back(Toast { icon, heading: heading.to_owned(), text, age: 0.0 });
    }

    pub fn is_showing(&self) -> bool {
        !self.queue.is_empty()
    }

    #[cfg(test)]
    pub fn waiting(&self) -> Vec<String> {
        self.queue.iter().map(|toast| format!("{}: {}", toast.heading, toast.text)).collect()
    }

    pub fn draw(&mut self, ui: &mut Ui, seconds: f32) {
        let Some(toast) = self.queue.front_mut() else { return };
        let life = 3.0 + toast.text.len() as f32 / 20.0;
        // A stall, as at launch, must not use up the time for reading.
        toast.age += seconds.min(0.25);
        let shown = smooth(toast.age.min(life - toast.age) / SLIDE_SECONDS);
        let width = WIDTH.min(ui.area().width() - 32.0);
        let text_width = width - 84.0;
        let lines = ui.canvas.wrap(&toast.text, 14.0, text_width).len();
        let corner = vec2(ui.area().max.x - (width + 16.0) * shown, 96.0);
        let card = Rect::at(corner, vec2(width, 46.0 + 19.0 * lines as f32));

        ui.canvas.opacity = 1.0;
        ui.canvas.panel(card, 12.0, CARD.alpha(0.94));
        ui.canvas.outline(card, 12.0, 2.0, Colour::GOLD);
        ui.icon(toast.icon, vec2(corner.x + 36.0, card.centre().y), 40.0);
        let style = Style::new(17.0, Colour::GOLD).display().within(text_width);
        ui.canvas.text(&toast.heading, corner + vec2(72.0, 21.0), style);
        ui.paragraph(&toast.text, corner + vec2(72.0, 44.0), text_width, 14.0, Colour::WHITE);
        if toast.age >= life {
            self.queue.pop_front();
        }
    }
}
