//! The tables of best runs.

use crate::assets::sprite;
use crate::audio::Sound;
use crate::geom::{Rect, Vec2, vec2};
use crate::level::counted;
use crate::profile::{Progress, Score};
use crate::render::{Colour, Style};
use crate::screens::ui::{CARD, Page, SOFT, Ui, smooth, title_style};
use crate::screens::words::grouped;

const HEADING: f32 = 60.0;
const PITCH: f32 = 50.0;
/// Shown even while they are empty.
const FEWEST_PLACES: usize = 3;

pub(super) struct Table<'a> {
    heading: &'static str,
    scores: &'a [Score],
    places: usize,
}

impl<'a> Table<'a> {
    /// The best runs, and those of version 0.1 if there are any.
    pub fn all(progress: &'a Progress) -> Vec<Self> {
        let (best, earlier) = (progress.runs.best(), progress.earlier_runs.best());
        let tables = [
            Self { heading: "Best runs", scores: best, places: best.len().max(FEWEST_PLACES) },
            Self { heading: "From the earlier rules", scores: earlier, places: earlier.len() },
        ];
        tables.into_iter().filter(|table| table.places > 0).collect()
    }

    pub fn height(&self) -> f32 {
        HEADING + PITCH * self.places as f32
    }

    /// Returns the score that was pressed.
    pub fn show(&self, ui: &mut Ui, page: &mut Page, corner: Vec2) -> Option<Score> {
        ui.heading(self.heading, corner + vec2(0.0, 34.0), page.width, Colour::GOLD);
        let mut pressed = None;
        for place in 0..self.places {
            let top = corner + vec2(0.0, HEADING + PITCH * place as f32);
            let line = ui.arriving(Rect::at(top, vec2(page.width, PITCH - 7.0)));
            let Some(score) = self.scores.get(place) else {
                ui.plaque(line, CARD.alpha(0.45));
                draw_rank(ui, line, place);
                continue;
            };
            let response = ui.card(line);
            draw_score(ui, line, place, score);
            if response.focused {
                page.note = "Choose a run to start again from its seed.".to_owned();
            }
            if ui.play_if(response.pressed, Sound::UiAccept) {
                pressed = Some(*score);
            }
        }
        pressed
    }
}

fn draw_score(ui: &mut Ui, line: Rect, place: usize, score: &Score) {
    let at = |share| line.point(vec2(share, 0.5));
    let (figure, rounds) = if ui.is_narrow() { (0.37, 0.41) } else { (0.26, 0.38) };
    let ink = if place == 0 { Colour::GOLD } else { Colour::WHITE };
    draw_rank(ui, line, place);
    let counted_up = f64::from(score.score) * f64::from(smooth(ui.age() / 0.8));
    ui.canvas.text(&grouped(counted_up as u32), at(figure), title_style(22.0, ink).right());
    ui.canvas.text(
        &counted(score.rounds as usize, "round"),
        at(rounds),
        Style::new(16.0, Colour::WHITE),
    );
    let origin = score.day.map_or(format!("Seed {}", score.seed), |day| format!("Daily, {day}"));
    ui.canvas.text(&origin, at(0.97), Style::new(15.0, SOFT).right().within(0.34 * line.width()));
}

fn draw_rank(ui: &mut Ui, line: Rect, place: usize) {
    let at = vec2(line.min.x + 32.0, line.centre().y);
    match place {
        0 => ui.icon(sprite!("ui/trophy"), at, 28.0),
        _ => {
            ui.canvas.text(&(place + 1).to_string(), at, Style::new(18.0, SOFT).display().centred())
        }
    }
}
