//! The way into endless mode, and its best scores.

use super::context::fresh_seed;
use super::ui::{CARD, NIGHT, Page, Ui, row};
use super::words::grouped;
use super::{Context, Go, Route, Screen};
use crate::assets::sprite;
use crate::audio::{Sound, Tune};
use crate::geom::{Rect, vec2};
use crate::level::counted;
use crate::platform::clock;
use crate::profile::{Score, Scores};
use crate::progress::Run;
use crate::render::{Colour, Style, Thumbnail};

const OFFER: f32 = 150.0;
const HEADING: f32 = 60.0;
const PITCH: f32 = 44.0;

/// A run that is yet to start, with a look at its first arena.
struct Offer {
    run: Run,
    thumbnail: Option<Thumbnail>,
}

impl Offer {
    fn new(run: Run) -> Self {
        Self { thumbnail: run.arena().as_ref().map(Thumbnail::new), run }
    }

    fn random() -> Self {
        Self::new(Run::new(fresh_seed(), None))
    }

    /// Returns whether it was taken.
    fn show(&self, ui: &mut Ui, card: Rect, title: &str, text: &str, footnote: &str) -> bool {
        let touch = ui.card(card);
        let map = Rect::at(card.min, vec2(card.width() * 0.4, card.height())).grown(-10.0);
        ui.canvas.panel(map, 8.0, NIGHT);
        if let Some(thumbnail) = &self.thumbnail {
            ui.canvas.thumbnail(thumbnail, map.grown(-4.0));
        }
        let (left, width) = (vec2(map.max.x + 16.0, card.min.y), card.max.x - map.max.x - 28.0);
        ui.canvas.text(
            title,
            left + vec2(0.0, 30.0),
            Style::new(24.0, Colour::WHITE).within(width),
        );
        ui.paragraph(text, left + vec2(0.0, 60.0), width, 14.0, Colour::MUTED);
        let style = Style::new(15.0, Colour::GOLD).within(width);
        ui.canvas.text(footnote, left + vec2(0.0, OFFER - 24.0), style);
        ui.play_if(touch.pressed, Sound::UiAccept)
    }
}

pub(super) struct Endless {
    random: Offer,
    daily: Offer,
}

impl Endless {
    pub fn new() -> Self {
        Self { random: Offer::random(), daily: Offer::new(Run::daily(clock::today())) }
    }
}

impl Screen for Endless {
    fn widgets(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Go> {
        cx.audio.set_tune(Tune::Menu);
        let today = clock::today();
        if self.daily.run.day != Some(today) {
            self.daily = Offer::new(Run::daily(today));
        }
        let mut page = Page::open(ui, "Endless", Colour::PINK, 1000.0);
        page.note = "One life. Points: 50 % on easy, 150 % on hard.".to_owned();
        let scores = &cx.progress.endless;
        page.tallies
            .extend(scores.best().first().map(|best| (sprite!("ui/trophy"), grouped(best.score))));
        let fitting = ((page.room(ui) - OFFER - HEADING - 10.0) / PITCH) as usize;
        let places = fitting.min(Scores::PLACES).max(scores.best().len());
        let table = PITCH * places as f32;
        let corner = page.body(ui, OFFER + HEADING + table + 10.0);

        let daily_best = scores.daily_best(today);
        let offers = [
            (
                &self.random,
                "New run",
                "Fresh arenas, each harder, with the shop between them.",
                format!("Seed {}", self.random.run.seed),
            ),
            (
                &self.daily,
                "Daily run",
                "The same arenas for everyone, until midnight UTC.",
                daily_best.map_or(today.to_string(), |best| {
                    format!("Best today: {}", grouped(best.score))
                }),
            ),
        ];
        let mut chosen = None;
        let cards = row(Rect::at(corner, vec2(page.width, OFFER)), offers.len());
        for ((offer, title, text, footnote), card) in offers.into_iter().zip(cards) {
            if offer.show(ui, card, title, text, &footnote) {
                chosen = Some(offer.run.clone());
            }
        }

        ui.heading("Best runs", corner + vec2(0.0, OFFER + 34.0), page.width, Colour::GOLD);
        let top = corner + vec2(0.0, OFFER + HEADING);
        for place in 0..places {
            let line =
                Rect::at(top + vec2(0.0, PITCH * place as f32), vec2(page.width, PITCH - 7.0));
            let Some(score) = scores.best().get(place) else {
                ui.canvas.panel(line, 12.0, CARD.alpha(0.45));
                draw_rank(ui, line, place);
                continue;
            };
            let touch = ui.card(line);
            draw_score(ui, line, place, score);
            if touch.focused {
                page.note = "Choose a run to play its arenas again.".to_owned();
            }
            if ui.play_if(touch.pressed, Sound::UiAccept) {
                chosen = Some(Run::new(score.seed, score.day.filter(|&day| day == today)));
            }
        }

        let footer = page.close(ui);
        let Some(run) = chosen else { return footer.back.then_some(Go::Back) };
        self.random = Offer::random();
        Some(Go::Into(Route::Round(run)))
    }
}

fn draw_score(ui: &mut Ui, line: Rect, place: usize, score: &Score) {
    let at = |share| line.point(vec2(share, 0.5));
    let ink = if place == 0 { Colour::GOLD } else { Colour::WHITE };
    draw_rank(ui, line, place);
    ui.canvas.text(&grouped(score.score), at(0.26), Style::new(20.0, ink).right());
    ui.canvas.text(
        &counted(score.rounds as usize, "round"),
        at(0.38),
        Style::new(16.0, Colour::WHITE),
    );
    let origin = score.day.map_or(format!("Seed {}", score.seed), |day| format!("Daily, {day}"));
    ui.canvas.text(&origin, at(0.98), Style::new(15.0, Colour::MUTED).right());
}

fn draw_rank(ui: &mut Ui, line: Rect, place: usize) {
    let at = vec2(line.min.x + 28.0, line.centre().y);
    match place {
        0 => ui.icon(sprite!("ui/trophy"), at, 28.0),
        _ => {
            ui.canvas.text(&(place + 1).to_string(), at, Style::new(17.0, Colour::MUTED).centred())
        }
    }
}
