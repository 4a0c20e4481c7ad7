//! What is shown when a battle has ended.

use super::{Choice, cause};
use crate::assets::{Sprite, sprite};
use crate::audio::Sound;
use crate::catalog::rules;
use crate::geom::{Rect, vec2};
use crate::input::Input;
use crate::level::{Level, counted};
use crate::profile::{Action, Record};
use crate::progress::{BattleStats, Run, paint_target};
use crate::render::{Colour, Style};
use crate::screens::ui::{CARD, Ui, row};
use crate::screens::words::{grouped, minutes};
use crate::sim::Battle;

/// A click or a key that was meant for the battle must not press a button.
const DEAF_SECONDS: f32 = 0.3;
const SECONDS_A_FIGURE: f32 = 0.32;

/// One of the three numbers that sum a battle up.
struct Figure {
    icon: &'static Sprite,
    value: String,
    caption: String,
    is_medal: bool,
}

impl Figure {
    fn plain(icon: &'static Sprite, value: String, caption: &str) -> Self {
        Self { icon, value, caption: caption.to_owned(), is_medal: false }
    }

    fn medal(icon: &'static Sprite, earned: bool, value: String, caption: String) -> Self {
        let icon = if earned { icon } else { sprite!("ui/medal-empty") };
        Self { icon, value, caption, is_medal: earned }
    }
}

pub(super) struct Results {
    heading: String,
    colour: Colour,
    subject: String,
    figures: [Figure; 3],
    note: String,
    choices: Vec<(&'static str, Choice)>,
    /// How many of the figures have come into view.
    revealed: usize,
}

impl Results {
    fn new(
        heading: &str,
        colour: Colour,
        subject: &str,
        figures: [Figure; 3],
        note: String,
    ) -> Self {
        let (heading, subject) = (heading.to_owned(), subject.to_owned());
        Self { heading, colour, subject, figures, note, choices: Vec::new(), revealed: 0 }
    }

    pub fn won(level: &Level, stats: BattleStats, before: Record) -> Self {
        let medals = stats.medals(level);
        let par = level.par.map_or("No par set".to_owned(), |par| format!("Par {}", minutes(par)));
        let (damage, most) = (stats.damage.ceil(), rules::MEDAL_DAMAGE);
        let (painted, least) = (stats.coverage.floor(), paint_target(level));
        let figures = [
            (sprite!("ui/medal-time"), medals.time, minutes(stats.seconds), par),
            (
                sprite!("ui/medal-armour"),
                medals.armour,
                format!("{damage} damage"),
                format!("{most} or less"),
            ),
            (
                sprite!("ui/medal-paint"),
                medals.paint,
                format!("{painted} % painted"),
                format!("{least} % or more"),
            ),
        ];
        let figures =
            figures.map(|(icon, earned, value, mark)| Figure::medal(icon, earned, value, mark));
        let note = if stats.seconds < before.best_seconds { "A new best time!" } else { "" };
        let heading = if medals.count() == 3 { "Perfect coat!" } else { "Level clear!" };
        Self::new(heading, Colour::TEAL, &level.name, figures, note.to_owned())
    }

    pub fn with_coins(mut self, collected: u32, banked: u32) -> Self {
        let coins = |count: u32| counted(count as usize, "coin");
        let haul = match banked {
            _ if banked == collected => format!("{} banked.", coins(banked)),
            0 => format!("{} collected: no more than your best haul here.", coins(collected)),
            _ => format!("{} banked, for beating your best haul here.", coins(banked)),
        };
        self.note = format!("{haul} {}", self.note).trim_end().to_owned();
        self
    }

    pub fn lost(battle: &Battle) -> Self {
        let (wave, waves) = (battle.waves().begun(), battle.waves().count());
        let figures = [
            Figure::plain(sprite!("ui/clock"), minutes(battle.seconds()), "Survived"),
            Figure::plain(sprite!("ui/skull"), format!("{wave} of {waves}"), "Wave"),
            Figure::plain(sprite!("ui/cannon"), battle.kills().to_string(), "Destroyed"),
        ];
        let (cause, tip) = battle.loss().map(cause::explain).unwrap_or_default();
        Self::new("Wrecked", Colour::PINK, &cause, figures, tip.to_owned())
    }

    /// For a run that has already moved on to its next round.
    pub fn round(level: &Level, run: &Run, stats: BattleStats, points: u32) -> Self {
        let figures = [
            Figure::plain(sprite!("ui/cannon"), stats.kills.to_string(), "Destroyed"),
            Figure::plain(sprite!("ui/paint"), format!("{} %", stats.coverage.floor()), "Painted"),
            Figure::plain(sprite!("ui/trophy"), format!("+{}", grouped(points)), "Points"),
        ];
        let heading = format!("Round {} clear!", run.round - 1);
        let note = format!("Score so far: {}", grouped(run.score));
        Self::new(&heading, Colour::TEAL, &level.name, figures, note)
    }

    /// `place` is the run's among the best, counted from 0.
    pub fn run_over(run: &Run, battle: &Battle, place: Option<usize>) -> Self {
        let rank = place.map_or("-".to_owned(), |place| format!("No. {}", place + 1));
        let figures = [
            Figure::plain(sprite!("ui/skull"), (run.round - 1).to_string(), "Rounds cleared"),
            Figure {
                is_medal: place == Some(0),
                ..Figure::plain(sprite!("ui/trophy"), grouped(run.score), "Score")
            },
            Figure::plain(sprite!("ui/medal-armour"), rank, "Of your best runs"),
        ];
        let subject =
            run.day.map_or(format!("Seed {}", run.seed), |day| format!("Daily run, {day}"));
        let (cause, _) = battle.loss().map(cause::explain).unwrap_or_default();
        let note = if place == Some(0) { format!("{cause} Your best run yet!") } else { cause };
        Self::new("Run over", Colour::PINK, &subject, figures, note)
    }

    pub fn offering(self, choices: Vec<(&'static str, Choice)>) -> Self {
        Self { choices, ..self }
    }

    pub fn show(&mut self, ui: &mut Ui, input: &Input) -> Option<Choice> {
        if ui.age() < DEAF_SECONDS {
            ui.ignore_input();
        }
        let room = ui.dialog(vec2(620.0, 424.0), &self.heading, self.colour);
        let line = |size, colour| Style::new(size, colour).centred().within(room.width());
        let middle = |y| vec2(room.centre().x, room.min.y + y);
        ui.canvas.text(&self.subject, middle(11.0), line(21.0, Colour::WHITE));
        ui.canvas.text(&self.note, middle(236.0), line(16.0, Colour::GOLD));
        let shelf = Rect::at(room.min + vec2(0.0, 36.0), vec2(room.width(), 176.0));
        for (index, tile) in row(shelf, self.figures.len()).enumerate() {
            self.show_figure(ui, index, tile);
        }

        let mut chosen = None;
        let bar = Rect::new(room.min.x, room.max.y - 52.0, room.width(), 48.0);
        for (&(label, choice), place) in self.choices.iter().zip(row(bar, self.choices.len())) {
            let label = match choice {
                Choice::Retry => format!("{label} ({})", input.prompt(0, Action::Restart)),
                _ => label.to_owned(),
            };
            if ui.button(place, &label) {
                chosen = Some(choice);
            }
        }
        chosen
    }

    fn show_figure(&mut self, ui: &mut Ui, index: usize, tile: Rect) {
        let figure = &self.figures[index];
        let shown = ui.entrance(SECONDS_A_FIGURE * (index as f32 + 0.8));
        if shown > 0.0 && self.revealed == index {
            self.revealed += 1;
            ui.play(if figure.is_medal { Sound::Medal } else { Sound::UiMove });
        }
        ui.canvas.panel(tile, 14.0, CARD);
        let centre = tile.point(vec2(0.5, 0.34));
        if figure.is_medal && shown > 0.0 {
            ui.canvas.splash(centre, 50.0 * shown, index as u64 + 3, CARD.mix(Colour::TEAL, 0.55));
        }
        let sway = if figure.is_medal { 0.06 * (2.0 * ui.age() + index as f32).sin() } else { 0.0 };
        let size = 84.0 * (2.0 - shown);
        ui.canvas.sprite(figure.icon, centre, size, sway, Colour::WHITE.alpha(shown));
        let line = |size, colour| Style::new(size, colour).centred().within(tile.width() - 16.0);
        ui.canvas.text(&figure.value, tile.point(vec2(0.5, 0.74)), line(21.0, Colour::WHITE));
        ui.canvas.text(&figure.caption, tile.point(vec2(0.5, 0.89)), line(14.0, Colour::MUTED));
    }
}
