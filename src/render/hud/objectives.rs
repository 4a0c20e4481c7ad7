//! The goals, in a line under the bar of the floor. Many goals are abbreviated.

use std::ops::Range;

use super::goals::{self, Line};
use super::shapes::{lettering, pale};
use super::{Gauge, Painter};
use crate::geom::{Rect, Vec2, vec2};
use crate::render::{Colour, Style};

const PITCH: f32 = 29.0;
const ICON: f32 = 30.0;
/// Between a goal's words and its figure, and between two goals.
const SPACE: f32 = 9.0;
const GAP: f32 = 20.0;
const METER: f32 = 64.0;

fn words_style() -> Style {
    lettering(18.0, Colour::WHITE).within(290.0)
}

fn figure_style(line: &Line) -> Style {
    lettering(18.0, pale(line.colour))
}

/// A row's width, and each of its goals with the span that it has there.
type Row<'a> = (f32, Vec<(&'a Line, Range<f32>)>);

impl Painter<'_, '_> {
    pub(super) fn objectives(&mut self, top: f32) {
        let mut lines = goals::lines(self.frame.battle);
        let most_rows = if self.area.height() < 560.0 { 1 } else { 2 };
        if self.rows_of(&lines).len() > most_rows {
            goals::abbreviate(&mut lines);
        }
        let mut count = 0;
        for (index, (width, row)) in self.rows_of(&lines).into_iter().enumerate() {
            let corner = vec2(self.area.centre().x - width / 2.0, top + PITCH * index as f32);
            for (line, along) in row {
                let area =
                    Rect::new(along.start, 0.0, along.end - along.start, PITCH).shifted(corner);
                self.claim(Gauge::Goal(count), area);
                self.goal(line, area.point(vec2(0.0, 0.5)));
                count += 1;
            }
        }
    }

    fn rows_of<'a>(&self, lines: &'a [Line]) -> Vec<Row<'a>> {
        let corners = if self.canvas.is_narrow() { 0.0 } else { 370.0 };
        let widest = (self.area.width() - corners).min(760.0);
        let mut rows: Vec<Row> = Vec::new();
        for line in lines {
            let width = self.width_of_goal(line);
            match rows.last_mut().filter(|(taken, _)| taken + GAP + width <= widest) {
                Some((taken, row)) => {
                    row.push((line, *taken + GAP..*taken + GAP + width));
                    *taken += GAP + width;
                }
                None => rows.push((width, vec![(line, 0.0..width)])),
            }
        }
        rows
    }

    fn width_of_goal(&self, line: &Line) -> f32 {
        // Every digit counts as the widest, so that the line stays put as they change.
        let figure = line.figure.replace(char::is_numeric, "0");
        let end = match line.health {
            Some(_) => METER + 4.0,
            None => self.canvas.width_of(&figure, figure_style(line)),
        };
        self.start_of_figure(line) + end
    }

    fn start_of_figure(&self, line: &Line) -> f32 {
        let space = if line.words.is_empty() { 0.0 } else { SPACE };
        ICON + self.canvas.width_of(&line.words, words_style()) + space
    }

    fn goal(&mut self, line: &Line, left: Vec2) {
        self.canvas.sprite(line.icon, left + vec2(12.0, 0.0), 27.0, 0.0, Colour::WHITE);
        self.canvas.text(&line.words, left + vec2(ICON, 0.0), words_style());
        let end = left + vec2(self.start_of_figure(line), 0.0);
        match line.health {
            Some(health) => {
                let bar = Rect::at(end + vec2(4.0, -4.0), vec2(METER, 10.0));
                self.canvas.meter(bar, health, line.colour);
            }
            None => self.canvas.text(&line.figure, end, figure_style(line)),
        }
    }
}
