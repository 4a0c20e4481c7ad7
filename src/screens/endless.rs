//! The way into endless mode, and its best scores.

use super::context::fresh_seed;
use super::pack_art::Picture;
use super::ui::{CARD, Page, SOFT, Ui, row, smooth, title_style};
use super::words::grouped;
use super::{Context, Go, Route, Screen};
use crate::assets::sprite;
use crate::audio::{Sound, Tune};
use crate::geom::{Rect, vec2};
use crate::level::counted;
use crate::platform::clock;
use crate::profile::{Score, Scores};
use crate::progress::Run;
use crate::render::{Colour, Style};

const OFFER: f32 = 150.0;
const HEADING: f32 = 60.0;
const PITCH: f32 = 44.0;

/// A run that is yet to start, with a look at its first arena.
struct Offer {
    run: Run,
    picture: Option<Picture>,
}

impl Offer {
    fn new(run: Run) -> Self {
        Self { picture: run.arena().as_ref().map(Picture::of_level), run }
    }

    fn random() -> Self {
        Self::new(Run::new(fresh_seed(), None))
    }

    /// Returns whether it was taken.
    fn show(&self, ui: &mut Ui, card: Rect, title: &str, text: &str, footnote: &str) -> bool {
        let card = ui.arriving(card);
        let touch = ui.card(card);
        let map = Rect::at(card.min + vec2(12.0, 0.0), vec2(card.width() * 0.4, card.height()));
        let map = map.grown(-10.0);
        if let Some(picture) = &self.picture {
            picture.draw(ui, map.grown(4.0 * touch.glow));
        }
        let (left, width) = (vec2(map.max.x + 16.0, card.min.y), card.max.x - map.max.x - 34.0);
        ui.canvas.text(
            title,
            left + vec2(0.0, 30.0),
            title_style(28.0, Colour::WHITE).within(width),
        );
        ui.paragraph(text, left + vec2(0.0, 64.0), width, 15.0, SOFT);
        let style = Style::new(18.0, Colour::GOLD).display().within(width);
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
            let line = ui.arriving(line);
            let Some(score) = scores.best().get(place) else {
                ui.plaque(line, CARD.alpha(0.45));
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
    let counted_up = f64::from(score.score) * f64::from(smooth(ui.age() / 0.8));
    ui.canvas.text(&grouped(counted_up as u32), at(0.26), title_style(22.0, ink).right());
    ui.canvas.text(
        &counted(score.rounds as usize, "round"),
        at(0.38),
        Style::new(16.0, Colour::WHITE),
    );
    let origin = score.day.map_or(format!("Seed {}", score.seed), |day| format!("Daily, {day}"));
    ui.canvas.text(&origin, at(0.97), Style::new(15.0, SOFT).right());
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
