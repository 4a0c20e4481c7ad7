//! What each sort of notice looks like. Each is drawn about the origin, and then moved into place.

use std::f32::consts::FRAC_PI_2;

use super::notice_layout::Layout;
use super::shapes::{lettering, pale, springy, words};
use super::{Painter, Telling, speech, thumbs};
use crate::catalog::Model;
use crate::fx::sprite;
use crate::fx::staging::{Line, Notice, Prompt, Turn};
use crate::geom::{Rect, Vec2, vec2};
use crate::render::{Canvas, Colour};

const HEADING: f32 = 38.0;
const WIDEST: f32 = 600.0;
const DETAIL: f32 = 19.0;
const PITCH: f32 = 25.0;

/// It is given its own area, whose centre is the origin.
type Drawing<'a> = Box<dyn FnOnce(&mut Canvas, Rect) + 'a>;

/// A notice that has been measured, and is ready to draw.
pub(super) struct Card<'a> {
    pub size: Vec2,
    draw: Drawing<'a>,
}

impl<'a> Card<'a> {
    pub fn new(size: Vec2, draw: impl FnOnce(&mut Canvas, Rect) + 'a) -> Self {
        Self { size, draw: Box::new(draw) }
    }

    pub fn show(self, canvas: &mut Canvas, centre: Vec2, zoom: f32) {
        let area = Rect::centred(Vec2::ZERO, self.size);
        canvas.zoomed_at(centre, zoom, |canvas| (self.draw)(canvas, area));
    }
}

impl Painter<'_, '_> {
    /// Draws the notice whose turn it is. Returns the area that it takes.
    pub(super) fn notice(&mut self) -> Option<Rect> {
        let turn = match &self.hud.telling {
            Telling::InTurn => self.frame.staging.notices.turn()?,
            Telling::Nothing => return None,
            Telling::Only(notice) => Turn { notice, number: 0, seconds: 0.0, presence: 1.0 },
        };
        let (canvas, mut room) = (&*self.canvas, self.area);
        if self.hud.thumbs.is_some() && !canvas.is_narrow() {
            room.min.x += thumbs::LEFT_ROOM;
            room.max.x -= thumbs::RIGHT_ROOM;
        }
        let widest = room.width();
        let card = match turn.notice {
            Notice::Title { name, hint } => {
                title(canvas, name, hint.as_deref(), widest, turn.seconds)
            }
            Notice::Banner(heading, colour) => banner(canvas, heading, *colour, turn.seconds),
            Notice::Enemy(model) => enemy(canvas, *model, widest),
            Notice::Prompts(list) => prompts(canvas, list, widest),
            Notice::Sign(text) => speech::plain(canvas, sprite!("mission/sign"), text, widest),
            Notice::Line(Line::Plain(text)) => {
                speech::plain(canvas, sprite!("ui/speech"), text, widest)
            }
            Notice::Line(Line::Spoken(speaker, rows)) => {
                let (key, size) = (self.hud.skip_key.as_deref(), (speech::IN_BATTLE, widest));
                speech::spoken(canvas, (*speaker, rows), size, turn.seconds, key)
            }
        };
        let layout = Layout {
            area: room,
            gauges: &self.gauges,
            keepouts: &self.keepouts,
            size: card.size,
            prefers_top: canvas.is_narrow()
                || matches!(turn.notice, Notice::Title { .. } | Notice::Banner(..)),
        };
        let placed = &mut self.motion.notice;
        let (area, covers_a_tank) = placed.place(turn.number, &layout, self.seconds);
        let presence = turn.presence.min(placed.seconds / 0.15);
        let zoom = area.width() / card.size.x * (0.7 + 0.3 * springy(presence));
        self.canvas.opacity = (2.0 * presence).min(if covers_a_tank { 0.55 } else { 1.0 });
        card.show(self.canvas, area.centre(), zoom);
        self.canvas.opacity = 1.0;
        Some(area)
    }
}

/// The level's name over a stroke of paint, and its hint.
fn title<'a>(
    canvas: &Canvas,
    name: &'a str,
    hint: Option<&str>,
    widest: f32,
    seconds: f32,
) -> Card<'a> {
    let widest = widest.min(WIDEST);
    let style = lettering(HEADING, Colour::WHITE).centred().within(widest);
    let (rows, widest) = speech::rows(canvas, hint.unwrap_or_default(), DETAIL, widest, 4);
    let stroke = canvas.width_of(name, style) + 44.0;
    let size = vec2(widest.max(stroke), 66.0 + PITCH * rows.len() as f32);
    Card::new(size, move |canvas, area| {
        let top = area.point(vec2(0.5, 0.0));
        let length = stroke * (1.0 - (1.0 - (seconds / 0.45).min(1.0)).powi(3));
        let stroke = Rect::at(top + vec2(-stroke / 2.0, 28.0), vec2(length, 22.0));
        canvas.rim(stroke);
        canvas.wet_slab(stroke, Colour::TEAL);
        canvas.text(name, top + vec2(0.0, 24.0), style);
        for (index, row) in rows.iter().enumerate() {
            let at = top + vec2(0.0, 75.0 + PITCH * index as f32);
            canvas.text(row, at, words(DETAIL, Colour::WHITE).centred());
        }
    })
}

/// A few large words, between slashes that fly outward.
fn banner<'a>(canvas: &Canvas, heading: &'a str, colour: Colour, seconds: f32) -> Card<'a> {
    let style = lettering(HEADING, pale(colour)).centred().within(WIDEST);
    let half = canvas.width_of(heading, style) / 2.0;
    Card::new(vec2(2.0 * half + 150.0, 52.0), move |canvas, _| {
        let spread = springy(seconds / 0.4);
        for (out, width) in [(28.0, 14.0), (48.0, 9.0), (64.0, 5.0)] {
            for side in [-1.0, 1.0] {
                let slash =
                    Rect::centred(vec2(side * (half + out * spread), 0.0), vec2(width, 24.0));
                canvas.slab(slash.grown(3.0), Colour::INK);
                canvas.wet_slab(slash, colour);
            }
        }
        canvas.text(heading, Vec2::ZERO, style);
    })
}

fn enemy(canvas: &Canvas, model: Model, widest: f32) -> Card<'static> {
    const LEFT: f32 = 84.0;
    let row = model.row();
    let (heading, style) = (format!("New: {}", row.label), lettering(22.0, pale(Colour::PINK)));
    let wrapped = |(text, colour)| {
        canvas.wrap(text, 16.0, widest - LEFT - 4.0).into_iter().map(move |row| (row, colour))
    };
    let rows = [(row.trick, Colour::WHITE), (row.answer, Colour::GOLD)];
    let rows = Vec::from_iter(rows.into_iter().flat_map(wrapped));
    let widths = rows.iter().map(|(text, _)| canvas.measure(text, 16.0));
    let width = widths.fold(canvas.width_of(&heading, style), f32::max);
    Card::new(vec2(LEFT + width + 4.0, 32.0 + 22.0 * rows.len() as f32), move |canvas, area| {
        let centre = area.min + Vec2::splat(38.0);
        for (radius, colour) in [(37.0, Colour::INK), (33.5, Colour::PINK), (29.0, speech::PAPER)] {
            canvas.round_backing(centre, radius, colour);
        }
        canvas.tank(model.kind().art, centre, 44.0, -FRAC_PI_2);
        canvas.text(&heading, area.min + vec2(LEFT, 14.0), style);
        for (index, (text, colour)) in rows.into_iter().enumerate() {
            canvas.text(
                &text,
                area.min + vec2(LEFT, 41.0 + 22.0 * index as f32),
                words(16.0, colour),
            );
        }
    })
}

/// Keys to try: side by side if they are short, and otherwise one above another.
fn prompts<'a>(canvas: &Canvas, list: &'a [Prompt], widest: f32) -> Card<'a> {
    const GAP: f32 = 28.0;
    let style = words(18.0, Colour::WHITE);
    let width_of =
        |(key, action): &Prompt| canvas.keycap_width(key) + 11.0 + canvas.width_of(action, style);
    let widths = Vec::from_iter(list.iter().map(width_of));
    let in_a_row = widths.iter().map(|width| width + GAP).sum::<f32>() - GAP;
    let is_a_row = in_a_row < widest.min(460.0);
    let size = match is_a_row {
        true => vec2(in_a_row, 38.0),
        false => vec2(widths.iter().copied().fold(0.0, f32::max), 38.0 * list.len() as f32),
    };
    Card::new(size, move |canvas, area| {
        let mut left = area.min + vec2(0.0, 19.0);
        for ((key, action), width) in list.iter().zip(widths) {
            canvas.keycap(key, left);
            canvas.text(action, left + vec2(canvas.keycap_width(key) + 11.0, 0.0), style);
            left += if is_a_row { vec2(width + GAP, 0.0) } else { vec2(0.0, 38.0) };
        }
    })
}
