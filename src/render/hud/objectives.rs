//! The goals, in a line under the bar of the floor. Many goals take more lines.

use super::goals::{self, Line};
use super::shapes::lettering;
use super::{Gauge, Painter};
use crate::geom::{Rect, Vec2, vec2};
use crate::render::{Colour, Style};

const PITCH: f32 = 29.0;
const ICON: f32 = 30.0;
/// Between a goal's words and its figure, and between two goals.
const SPACE: f32 = 9.0;
const GAP: f32 = 24.0;
const METER: f32 = 64.0;

fn words_style() -> Style {
    lettering(18.0, Colour::WHITE).within(290.0)
}

fn figure_style(line: &Line) -> Style {
    lettering(18.0, line.colour)
}

impl Painter<'_, '_> {
    pub(super) fn objectives(&mut self, top: f32) {
        let widest = (self.area.width() - 400.0).min(720.0);
        let mut rows: Vec<(f32, Vec<(Line, f32)>)> = Vec::new();
        for line in goals::lines(self.frame.battle) {
            let width = self.width_of_goal(&line);
            match rows.last_mut().filter(|(taken, _)| taken + GAP + width <= widest) {
                Some((taken, row)) => {
                    row.push((line, *taken + GAP));
                    *taken += GAP + width;
                }
                None => rows.push((width, vec![(line, 0.0)])),
            }
        }
        let width = rows.iter().map(|row| row.0).fold(0.0, f32::max);
        let area =
            Rect::new(self.area.centre().x - width / 2.0, top, width, PITCH * rows.len() as f32);
        self.claim(Gauge::Objectives, area);
        for (index, (width, row)) in rows.iter().enumerate() {
            let left = vec2(area.centre().x - width / 2.0, top + PITCH * (index as f32 + 0.5));
            row.iter().for_each(|(line, along)| self.goal(line, left + vec2(*along, 0.0)));
        }
    }

    fn width_of_goal(&self, line: &Line) -> f32 {
        // Every digit counts as the widest, so that the line stays put as they change.
        let figure = line.figure.replace(char::is_numeric, "0");
        let end = match line.health {
            Some(_) => METER + 4.0,
            None => self.canvas.width_of(&figure, figure_style(line)),
        };
        ICON + self.canvas.width_of(&line.words, words_style()) + SPACE + end
    }

    fn goal(&mut self, line: &Line, left: Vec2) {
        self.canvas.sprite(line.icon, left + vec2(12.0, 0.0), 27.0, 0.0, Colour::WHITE);
        self.canvas.text(&line.words, left + vec2(ICON, 0.0), words_style());
        let end = left + vec2(ICON + self.canvas.width_of(&line.words, words_style()) + SPACE, 0.0);
        match line.health {
            Some(health) => {
                let bar = Rect::at(end + vec2(4.0, -4.0), vec2(METER, 10.0));
                self.canvas.meter(bar, health, line.colour);
            }
            None => self.canvas.text(&line.figure, end, figure_style(line)),
        }
    }
}
