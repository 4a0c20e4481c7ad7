//! The way into endless mode, and its best scores.

mod scores;

use super::context::fresh_seed;
use super::keypad::{self, Press};
use super::pack_art::Picture;
use super::ui::{Page, SOFT, Ui, title_style};
use super::words::grouped;
use super::{Context, Route, Screen, Transition};
use crate::assets::sprite;
use crate::audio::{Sound, Tune};
use crate::geom::{Rect, vec2};
use crate::input::{Device, EditEvent};
use crate::level::counted;
use crate::platform::clock;
use crate::profile::{Key, Run};
use crate::render::{Colour, Style};
use scores::Table;

const OFFER: f32 = 150.0;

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
        let response = ui.card(card);
        let map = Rect::at(
            card.min + vec2(12.0, 0.0),
            vec2(card.width() * if card.width() < 440.0 { 0.28 } else { 0.4 }, card.height()),
        );
        let map = map.grown(-10.0);
        if let Some(picture) = &self.picture {
            picture.draw(ui, map.grown(4.0 * response.glow));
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
        ui.play_if(response.pressed, Sound::UiAccept)
    }
}

pub(super) struct Endless {
    random: Offer,
    daily: Offer,
    saved: Option<Offer>,
    /// The digits typed so far, which are the new run's seed.
    typed: String,
    /// A run that would take the saved one's place, once the player agrees.
    replacement: Option<Run>,
    /// Whether the keypad is up, for those with no keyboard.
    has_keypad: bool,
}

impl Endless {
    pub fn new() -> Self {
        let daily = Offer::new(Run::daily(clock::today()));
        Self {
            random: Offer::random(),
            daily,
            saved: None,
            typed: String::new(),
            replacement: None,
            has_keypad: false,
        }
    }

    fn refresh(&mut self, cx: &Context) {
        if self.daily.run.day != Some(clock::today()) {
            self.daily = Offer::new(Run::daily(clock::today()));
        }
        if self.saved.as_ref().map(|it| &it.run) != cx.progress.run.as_ref() {
            self.saved = cx.progress.run.clone().map(Offer::new);
        }
        self.retype(cx.input.edit_events());
    }

    fn retype(&mut self, events: &[EditEvent]) {
        let typed = retyped(&self.typed, events);
        if typed != self.typed {
            self.random = typed
                .parse()
                .map_or_else(|_| Offer::random(), |seed| Offer::new(Run::new(seed, None)));
            self.typed = typed;
        }
    }

    fn start(&mut self, run: Run, cx: &mut Context) -> Transition {
        (self.random, self.typed) = (Offer::random(), String::new());
        run.save(&mut cx.progress);
        Transition::Push(Route::Round)
    }

    fn ask_to_replace(&mut self, saved: &Run, cx: &mut Context, ui: &mut Ui) -> Option<Transition> {
        ui.wall(Colour::PINK);
        let text = format!(
            "It is at round {}, with {} points. A new run takes its place, and its score stays on the list.",
            saved.round,
            grouped(saved.score)
        );
        let agrees = ui.confirm("End the saved run?", &text, ["Keep it", "End it"])?;
        ui.start_over(0);
        self.replacement.take().filter(|_| agrees).map(|run| self.start(run, cx))
    }

    fn show_keypad(&mut self, ui: &mut Ui) {
        match keypad::show(ui, "Seed", &self.typed) {
            Some(Press::Key(event)) => self.retype(&[event]),
            Some(Press::Done) => {
                self.has_keypad = false;
                ui.start_over(usize::from(self.saved.is_some()));
            }
            None => {}
        }
    }

    /// The new run and the daily one. Returns the one that was taken.
    fn new_runs(&self, cx: &Context, ui: &mut Ui, area: Rect) -> Option<Run> {
        let today = clock::today();
        let caret = if self.typed.is_empty() || ui.age().fract() > 0.5 { "" } else { "_" };
        let offers = [
            (
                &self.random,
                "New run",
                "Perks, portals and the shop, in arenas made from a seed.",
                format!("Seed {}{caret}", self.random.run.seed),
            ),
            (
                &self.daily,
                "Daily run",
                "The same portals for everyone, until midnight UTC.",
                cx.progress.runs.daily_best(today).map_or(today.to_string(), |best| {
                    format!("Best today: {}", grouped(best.score))
                }),
            ),
        ];
        let mut chosen = None;
        for ((offer, title, text, footnote), card) in offers.into_iter().zip(ui.parts(area, 2)) {
            if offer.show(ui, card, title, text, &footnote) {
                chosen = Some(offer.run.clone());
            }
        }
        chosen
    }
}

fn open_page(cx: &Context, ui: &mut Ui) -> Page {
    let mut page = Page::open(ui, "Endless", Colour::PINK, 1000.0);
    page.note = "One life. Type a number for a seed of your own.".to_owned();
    if matches!(cx.input.device(0), Device::Touch | Device::Pad) {
        (page.alternate, page.alternate_needs_focus) = (Some("Type a seed"), false);
        page.note = "One life.".to_owned();
    }
    page.note += " Points: 50 % on easy, 150 % on hard.";
    if let Some(best) = cx.progress.runs.best().first() {
        page.tallies.push((sprite!("ui/trophy"), grouped(best.score)));
    }
    page
}

/// A seed after some typing. What would make it too large for one is passed over.
fn retyped(seed: &str, events: &[EditEvent]) -> String {
    events.iter().fold(seed.to_owned(), |mut seed, event| match *event {
        EditEvent::Letter(digit @ '0'..='9') => {
            format!("{seed}{digit}").parse().map_or(seed, |it: u64| it.to_string())
        }
        EditEvent::Key(stroke) if stroke.key == Key::Backspace => {
            seed.pop();
            seed
        }
        _ => seed,
    })
}

impl Screen for Endless {
    fn widgets(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Transition> {
        cx.audio.set_tune(Tune::Menu);
        if let Some(saved) = cx.progress.run.clone().filter(|_| self.replacement.is_some()) {
            return self.ask_to_replace(&saved, cx, ui);
        }
        self.refresh(cx);
        if self.has_keypad {
            self.show_keypad(ui);
            return None;
        }
        let mut page = open_page(cx, ui);
        let tables = Table::all(&cx.progress);
        let pair = ui.height_of_parts(OFFER, 2);
        let offers = pair + if self.saved.is_some() { OFFER + 16.0 } else { 0.0 };
        let lists: f32 = tables.iter().map(Table::height).sum();
        let mut corner = page.body(ui, offers + lists + 10.0);
        let size = vec2(page.width, OFFER);

        let mut resumes = false;
        if let Some(saved) = &self.saved {
            let Run { round, score, perks, seed, .. } = saved.run;
            let text = format!("Seed {seed}, with {}.", counted(perks.len(), "perk"));
            let footnote = format!("Round {round} · {} points", grouped(score));
            resumes = saved.show(ui, Rect::at(corner, size), "Continue your run", &text, &footnote);
            corner.y += OFFER + 16.0;
        }
        let mut chosen = self.new_runs(cx, ui, Rect::at(corner, vec2(page.width, pair)));
        corner.y += pair;

        for table in tables {
            if let Some(score) = table.show(ui, &mut page, corner) {
                chosen = Some(Run::new(score.seed, score.day.filter(|&day| day == clock::today())));
            }
            corner.y += table.height();
        }
        let footer = page.close(ui);
        if footer.alternate {
            self.has_keypad = true;
            ui.start_over(0);
        }
        match chosen {
            // A run that has not cleared a round is not worth a question.
            Some(run) if cx.progress.run.as_ref().is_none_or(|it| it.round == 1) => {
                Some(self.start(run, cx))
            }
            Some(run) => {
                self.replacement = Some(run);
                ui.start_over(0);
                None
            }
            None if resumes => Some(Transition::Push(Route::BetweenRounds)),
            None => footer.back.then_some(Transition::Pop),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_takes_digits_up_to_the_largest_number_and_nothing_else() {
        let typed = |text: &str| retyped("", &Vec::from_iter(text.chars().map(EditEvent::Letter)));
        assert_eq!(typed("0 4w2-"), "42");
        assert_eq!(typed("184467440737095516159"), u64::MAX.to_string());
    }
}
