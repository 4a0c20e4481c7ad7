//! Speech bubbles: a plain one for a sign or a line, and one with a face for those who have one.

use super::notices::Card;
use super::shapes::{lettering, words};
use crate::fx::Sprite;
use crate::fx::staging::{Line, Speaker};
use crate::geom::{Rect, Vec2, vec2};
use crate::render::{Canvas, Colour, Style};
use crate::text;

pub(super) const PAPER: Colour = Colour::hex(0xfff6e0);
/// The size of a bubble's letters, over a battle and in a story.
pub(super) const IN_BATTLE: f32 = 17.0;
const IN_A_STORY: f32 = 25.0;
/// From one row to the next, in ems.
const PITCH: f32 = 1.35;
const MOST_ROWS: usize = 5;
const SYLLABLES_A_SECOND: f32 = 6.0;

/// A text as no more than `most` rows, and the width of the widest.
pub(super) fn rows(
    canvas: &Canvas,
    text: &str,
    size: f32,
    widest: f32,
    most: usize,
) -> (Vec<String>, f32) {
    let mut rows = canvas.wrap(text, size, widest);
    if rows.len() > most {
        rows.truncate(most);
        rows[most - 1].push('…');
    }
    let width = width_of(canvas, &rows, size);
    (rows, width)
}

fn width_of(canvas: &Canvas, rows: &[String], size: f32) -> f32 {
    rows.iter().map(|row| canvas.width_of(row, Style::new(size, Colour::INK))).fold(0.0, f32::max)
}

pub(super) fn plain(
    canvas: &Canvas,
    icon: &'static Sprite,
    text: &str,
    widest: f32,
) -> Card<'static> {
    let (rows, width) = rows(canvas, text, IN_BATTLE, (widest - 72.0).min(460.0), MOST_ROWS);
    let size = vec2(width + 72.0, PITCH * IN_BATTLE * rows.len() as f32 + 26.0);
    Card::new(size, move |canvas, area| {
        bubble(canvas, area.grown(-3.0), None);
        canvas.sprite(icon, vec2(area.min.x + 29.0, 0.0), 32.0, 0.0, Colour::WHITE);
        write(canvas, &rows, vec2(area.min.x + 53.0, 0.0), IN_BATTLE, usize::MAX);
    })
}

/// The words come as she says them, `seconds` after she began. `em` is the size of their letters.
/// They are broken into more rows if the card would be wider than `widest`.
pub(super) fn spoken<'a>(
    canvas: &Canvas,
    (speaker, rows): (Speaker, &'a [String]),
    (em, widest): (f32, f32),
    seconds: f32,
    skip_key: Option<&'a str>,
) -> Card<'a> {
    let face = em * if em < IN_A_STORY { 5.6 } else { 7.4 };
    let room = widest - face - 2.7 * em - 3.0;
    let rows = match width_of(canvas, rows, em) > room {
        true => canvas.wrap(&text::joined(rows), em, room),
        false => rows.to_vec(),
    };
    let height = (1.4 + PITCH * rows.len().max(2) as f32) * em;
    let bubble_size = vec2(width_of(canvas, &rows, em).max(9.0 * em) + 2.0 * em, height);
    let size = vec2(face + 0.7 * em + bubble_size.x + 3.0, face.max(height + 1.2 * em));
    Card::new(size, move |canvas, area| {
        let paper = Rect::at(area.max - bubble_size - vec2(3.0, 0.45 * em), bubble_size);
        bubble(canvas, paper, Some(em));
        let said = Line::said(seconds);
        write(canvas, &rows, paper.point(vec2(0.0, 0.54)) + vec2(em, 0.0), em, said);
        let name = lettering(1.12 * em, speaker.colour()).turned(-0.04);
        canvas.text(speaker.name(), paper.min + vec2(0.8 * em, -0.15 * em), name);
        if let Some(key) = skip_key {
            let style = words(12.0, Colour::WHITE).right();
            canvas.text(&format!("{key} skips"), paper.max - vec2(em, -1.0), style);
        }

        let is_talking = said < rows.iter().map(|row| row.chars().count()).sum();
        let syllable = if is_talking { seconds * SYLLABLES_A_SECOND } else { 0.0 };
        let nod = (syllable * std::f32::consts::PI).sin();
        let centre = vec2(area.min.x + face / 2.0, area.max.y - face / 2.0 - 0.1 * em * nod.abs());
        canvas.sprite(
            speaker.face().frame(2.0 * syllable),
            centre,
            face,
            0.03 * nod,
            Colour::WHITE,
        );
    })
}

/// Its tail, if it has one of that size, points left.
fn bubble(canvas: &mut Canvas, area: Rect, tail: Option<f32>) {
    let (scale, opacity) = (canvas.scale, canvas.opacity);
    for (rim, drop, colour) in [(3.0, 2.0, Colour::INK), (0.0, 0.0, PAPER)] {
        let body = Rect { max: area.max + vec2(0.0, drop), ..area }.grown(rim);
        canvas.panel(body, 14.0 + rim, colour);
        if let Some(size) = tail {
            let root = area.point(vec2(0.0, 0.52)) + vec2(1.0, 0.0);
            let tip = root - vec2(0.8 * size + 2.0 * rim, 0.0);
            let wedge = [(tip, 0.0), (root, 0.5 * size + 1.3 * rim)];
            let wedge = wedge.map(|(at, half)| (at * scale, vec2(0.0, 1.0), half * scale));
            canvas.renderer.interface.ribbon(wedge, colour.alpha(opacity));
        }
    }
}

/// The first so many letters of some rows, whose left middle is `left`.
fn write(canvas: &mut Canvas, rows: &[String], left: Vec2, em: f32, mut letters: usize) {
    for (index, row) in rows.iter().enumerate() {
        let down = PITCH * em * (index as f32 - (rows.len() - 1) as f32 / 2.0);
        let said = String::from_iter(row.chars().take(letters));
        letters -= said.chars().count();
        canvas.text(&said, left + vec2(0.0, down), Style::new(em, Colour::INK));
    }
}

impl Canvas<'_> {
    /// A large face and its words, standing on the middle of the lower edge of `room`.
    pub fn speech(&mut self, speaker: Speaker, rows: &[String], seconds: f32, room: Rect) {
        if self.is_narrow() {
            let card = spoken(self, (speaker, rows), (19.0, room.width()), seconds, None);
            let centre = vec2(room.min.x, room.max.y) + vec2(card.size.x, -card.size.y) / 2.0;
            return card.show(self, centre, 1.0);
        }
        let card = spoken(self, (speaker, rows), (IN_A_STORY, f32::INFINITY), seconds, None);
        // Every line starts at the same place, so that the face does not jump from page to page.
        let zoom = (room.width() / card.size.x.max(860.0)).min(1.0);
        let size = card.size * zoom;
        let left = room.centre().x - size.x.max(760.0 * zoom) / 2.0;
        card.show(self, vec2(left, room.max.y) + vec2(size.x, -size.y) / 2.0, zoom);
    }
}
