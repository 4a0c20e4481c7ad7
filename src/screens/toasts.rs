//! Short messages that slide in over any screen and leave by themselves.

use std::collections::VecDeque;
use std::f32::consts::FRAC_PI_2;

use super::ui::{CARD, SAND, Ui, smooth};
use crate::assets::{Sprite, sprite};
use crate::catalog::{Model, TankArt};
use crate::geom::{Rect, vec2};
use crate::render::{Colour, Style};

const WIDTH: f32 = 340.0;
/// A warning may quote lines of a file.
const WARNING_WIDTH: f32 = 600.0;
const SLIDE_SECONDS: f32 = 0.3;

enum Picture {
    Icon(&'static Sprite),
    Tank(TankArt),
}

struct Toast {
    picture: Picture,
    heading: String,
    colour: Colour,
    text: String,
    age: f32,
    life: f32,
}

/// One shows at a time, and the rest wait.
#[derive(Default)]
pub(super) struct Toasts {
    queue: VecDeque<Toast>,
}

impl Toasts {
    pub fn warn(&mut self, heading: &str, text: String) {
        self.add(Picture::Icon(sprite!("ui/alert")), heading.to_owned(), Colour::GOLD, text);
    }

    pub fn introduce(&mut self, model: Model) {
        let (trick, answer) = (model.row().trick, model.row().answer);
        let heading = format!("New enemy: {}", model.row().label);
        let picture = Picture::Tank(model.kind().art);
        self.add(picture, heading, Colour::PINK, format!("{trick} {answer}"));
    }

    #[cfg(test)]
    pub fn waiting(&self) -> Vec<String> {
        self.queue.iter().map(|toast| format!("{}: {}", toast.heading, toast.text)).collect()
    }

    /// They belong to one battle. Warnings stay.
    pub fn drop_introductions(&mut self) {
        self.queue.retain(|toast| !matches!(toast.picture, Picture::Tank(_)));
    }

    fn add(&mut self, picture: Picture, heading: String, colour: Colour, text: String) {
        let life = 3.0 + text.len() as f32 / 20.0;
        self.queue.push_back(Toast { picture, heading, colour, text, age: 0.0, life });
    }

    pub fn draw(&mut self, ui: &mut Ui, seconds: f32) {
        let Some(toast) = self.queue.front_mut() else { return };
        // A stall, as at launch, must not use up the time for reading.
        toast.age += seconds.min(0.25);
        let shown = smooth(toast.age.min(toast.life - toast.age) / SLIDE_SECONDS);
        let width = match toast.picture {
            Picture::Icon(_) => WARNING_WIDTH.min(ui.area().width() - 32.0),
            Picture::Tank(_) => WIDTH,
        };
        let text_width = width - 84.0;
        let lines = ui.canvas.wrap(&toast.text, 14.0, text_width).len();
        let corner = vec2(ui.area().max.x - (width + 16.0) * shown, 96.0);
        let card = Rect::at(corner, vec2(width, 46.0 + 19.0 * lines as f32));

        ui.canvas.opacity = 1.0;
        ui.canvas.panel(card, 12.0, CARD.alpha(0.94));
        ui.canvas.outline(card, 12.0, 2.0, toast.colour);
        let centre = vec2(corner.x + 36.0, card.centre().y);
        match toast.picture {
            Picture::Icon(sprite) => ui.icon(sprite, centre, 40.0),
            Picture::Tank(art) => {
                ui.disc(centre, 28.0, SAND);
                ui.canvas.tank(art, centre, 42.0, -FRAC_PI_2);
            }
        }
        let style = Style::new(17.0, toast.colour).within(text_width);
        ui.canvas.text(&toast.heading, corner + vec2(72.0, 21.0), style);
        ui.paragraph(&toast.text, corner + vec2(72.0, 44.0), text_width, 14.0, Colour::WHITE);
        if toast.age >= toast.life {
            self.queue.pop_front();
        }
    }
}
