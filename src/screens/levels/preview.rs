//! The strip below the road, which tells of the stop that has the focus.

use super::stop::Stop;
use crate::assets::sprite;
use crate::catalog::rules;
use crate::geom::{Rect, Vec2, vec2};
use crate::progress::{Pack, paint_target};
use crate::render::{Colour, Style};
use crate::screens::pack_art::Picture;
use crate::screens::ui::{CARD, MEDALS, SOFT, Ui, title_style};
use crate::screens::words::minutes;

/// The room for each medal and its mark.
const MEDAL: f32 = 86.0;

pub(super) struct Preview {
    pub index: usize,
    picture: Option<Picture>,
    age: f32,
}

impl Preview {
    pub fn new(index: usize) -> Self {
        Self { index, picture: None, age: 0.0 }
    }

    pub fn draw(&mut self, ui: &mut Ui, strip: Rect, stop: &Stop, pack: &Pack, seconds: f32) {
        self.age += seconds;
        let shown = ui.spring_after(self.age);
        let strip = strip.shifted(vec2(0.0, 90.0 * (1.0 - ui.spring(0.05))));
        ui.plaque(strip.grown(3.0), Colour::INK);
        ui.plaque(strip, CARD);

        // In a narrow window the words go below the picture and the medals.
        let top =
            if ui.is_narrow() { Rect::at(strip.min, vec2(strip.width(), 88.0)) } else { strip };
        let (size, inset) = if ui.is_narrow() {
            (vec2(118.0, 78.0), 14.0)
        } else {
            (vec2(1.7, 1.12) * strip.height(), 30.0)
        };
        let frame =
            Rect::centred(vec2(top.min.x + inset + size.x / 2.0, top.centre().y - 4.0), size);
        let mut right = strip.max.x - inset;
        match stop.level() {
            Some(level) => {
                let frame = Rect::centred(frame.centre(), size * (0.85 + 0.15 * shown));
                self.picture.get_or_insert_with(|| Picture::of_level(level)).draw(ui, frame);
                right -= 3.0 * MEDAL;
                draw_medals(ui, vec2(right, top.centre().y), stop, shown);
            }
            None => ui.icon(sprite!("ui/alert"), frame.point(vec2(0.5, 0.55)), 64.0),
        }

        let (text, ink) = match (stop.error(), &stop.lock) {
            (Some(error), _) => (format!("Line {}: {}", error.line, error.message), Colour::GOLD),
            (None, Some(lock)) => (format!("Locked. {lock}"), Colour::GOLD),
            (None, None) => (stop.level().and_then(|it| it.hint.clone()).unwrap_or_default(), SOFT),
        };
        let room = match ui.is_narrow() {
            true => Rect { min: vec2(strip.min.x + 20.0, top.max.y), ..strip },
            false => {
                Rect { min: vec2(frame.max.x + 24.0, strip.min.y), max: vec2(right, strip.max.y) }
            }
        };
        let (left, is_tall) = (room.min.x, room.height() > 100.0);
        let (width, size) = (room.width() - 12.0, if is_tall { 17.0 } else { 14.0 });
        let lines = ui.clipped(&text, width, size, 2);
        let top = room.centre().y - 0.68 * size * lines.len() as f32;
        let style = title_style(if is_tall { 36.0 } else { 28.0 }, Colour::WHITE).within(width);
        ui.canvas.text(&stop.name(pack), vec2(left + 24.0 * (1.0 - shown), top - 2.0), style);
        ui.paragraph(&lines.join("\n"), vec2(left, top + 1.9 * size), width, size, ink);
    }
}

/// Each with what it takes to win it. `left` is the middle of their left end.
fn draw_medals(ui: &mut Ui, left: Vec2, stop: &Stop, shown: f32) {
    let (Some(level), won) = (stop.level(), stop.record.medals) else { return };
    let marks = [
        (won.time, level.par.map_or("No par".to_owned(), |par| format!("Par {}", minutes(par)))),
        (won.armour, format!("{} damage", rules::MEDAL_DAMAGE)),
        (won.paint, format!("{} % paint", paint_target(level))),
    ];
    for (index, (medal, (is_won, mark))) in MEDALS.into_iter().zip(marks).enumerate() {
        let centre = left + vec2(MEDAL * (index as f32 + 0.5), -11.0);
        let (tint, ink) =
            if is_won { (Colour::WHITE, Colour::GOLD) } else { (Colour::hex(0x8a78c0), SOFT) };
        ui.canvas.sprite(medal, centre, 50.0 * (0.7 + 0.3 * shown), 0.0, tint);
        let style = Style::new(14.0, ink).centred().within(MEDAL - 4.0);
        ui.canvas.text(&mark, centre + vec2(0.0, 37.0), style);
    }
}
