//! A level's own words during play: the lines that triggers say, and signs.

use super::Painter;
use crate::catalog::rules;
use crate::fx::sprite;
use crate::geom::{Cell, Rect, Vec2, vec2};
use crate::level::{Fixture, printable};
use crate::render::{Colour, Style};

const SIZE: f32 = 17.0;
const PITCH: f32 = 23.0;
const MOST_LINES: usize = 5;
const PAPER: Colour = Colour::hex(0xfff6e0);

impl Painter<'_, '_> {
    /// Low in the window, above the prompts, where it hides no part of the fight for long.
    pub(super) fn speech(&mut self) {
        let Some((line, opacity)) = self.frame.effects.speech.showing() else { return };
        let (lines, size) = self.laid_out(line, (self.area.width() - 540.0).clamp(240.0, 560.0));
        let bottom =
            self.area.max.y - 74.0 - 40.0 * self.hud.prompts.len().saturating_sub(1) as f32;
        let area = Rect::centred(
            vec2(self.area.centre().x, bottom - size.y / 2.0),
            size + vec2(34.0, 0.0),
        );
        self.fade_for(area);
        self.canvas.opacity = self.canvas.opacity.max(0.6) * opacity;
        self.bubble(area, &lines, 17.0);
        self.canvas.sprite(
            sprite!("ui/speech"),
            vec2(area.min.x + 26.0, area.centre().y),
            30.0,
            0.0,
            Colour::WHITE,
        );
    }

    /// The sign that is nearest to a player, over its post.
    pub(super) fn sign(&mut self) {
        let battle = self.frame.battle;
        let near = battle.player_tanks().flat_map(|tank| {
            Cell::under(tank.position(), rules::SIGN_REACH).filter_map(move |cell| {
                let Fixture::Sign(text) = battle.fixtures().get(&cell)? else { return None };
                Some((
                    cell.centre().distance(tank.position()),
                    cell.centre(),
                    tank.position(),
                    text,
                ))
            })
        });
        let Some((gap, post, reader, text)) = near.min_by(|a, b| a.0.total_cmp(&b.0)) else {
            return;
        };
        let (lines, size) = self.laid_out(text, 320.0);
        // Above both, so that it never covers the reader.
        let above =
            self.on_canvas(vec2(post.x, post.y.min(reader.y) - 0.9)) - vec2(0.0, size.y / 2.0);
        let below =
            self.on_canvas(vec2(post.x, post.y.max(reader.y) + 1.1)) + vec2(0.0, size.y / 2.0);
        let centre = if above.y - size.y / 2.0 > self.under_objectives { above } else { below };
        let room = Rect::centred(self.area.centre(), self.area.size() - size);
        self.canvas.opacity = ((rules::SIGN_REACH - gap) * 3.0).clamp(0.0, 1.0);
        self.bubble(Rect::centred(room.nearest(centre), size), &lines, 0.0);
    }

    /// The lines of a text, and the size of a bubble that holds them.
    fn laid_out(&self, text: &str, widest: f32) -> (Vec<String>, Vec2) {
        let text = printable(&text[..text.floor_char_boundary(800)]);
        let mut lines = self.canvas.wrap(&text, SIZE, widest);
        if lines.len() > MOST_LINES {
            lines.truncate(MOST_LINES);
            lines[MOST_LINES - 1].push('…');
        }
        let width = lines.iter().map(|line| self.canvas.measure(line, SIZE)).fold(0.0, f32::max);
        let height = PITCH * lines.len() as f32;
        (lines, vec2(width, height) + vec2(32.0, 18.0))
    }

    fn bubble(&mut self, area: Rect, lines: &[String], indent: f32) {
        self.canvas.panel(area.grown(3.0), 15.0, Colour::INK);
        self.canvas.panel(area, 12.0, PAPER);
        for (row, line) in lines.iter().enumerate() {
            let at = vec2(area.centre().x + indent, area.min.y + 9.0 + PITCH * (row as f32 + 0.5));
            self.canvas.text(line, at, Style::new(SIZE, Colour::INK).centred());
        }
        self.canvas.opacity = 1.0;
    }
}
