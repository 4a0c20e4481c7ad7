//! What is shown when a battle has ended.

use enumset::EnumSet;

use super::figure::{Award, COUNT_SECONDS, Figure};
use super::standings::Standings;
use super::{Choice, cause};
use crate::assets::sprite;
use crate::audio::Sound;
use crate::catalog::{Perk, Side, rules};
use crate::generator::Reward;
use crate::geom::{Rect, Vec2, vec2};
use crate::input::Input;
use crate::level::{Level, counted};
use crate::profile::{Action, Medals, Record, Run};
use crate::progress::{BattleStats, paint_target};
use crate::render::Colour;
use crate::screens::ui::{CardLayout, MEDALS, Ui, title_style};
use crate::screens::words::{grouped, minutes};
use crate::sim::Battle;

/// A click or a key that was meant for the battle must not press a button.
const GRACE_SECONDS: f32 = 0.3;
const SECONDS_A_FIGURE: f32 = 0.4;
/// The height of a row of figures.
const SHELF: f32 = 186.0;

pub(super) struct Results {
    heading: String,
    colour: Colour,
    subject: String,
    figures: Vec<Figure>,
    /// A turf war has these in place of figures.
    standings: Option<Standings>,
    /// Those of a run that is over.
    perks: EnumSet<Perk>,
    note: String,
    /// What the new medals have unlocked.
    pub prizes: Option<String>,
    pub choices: Vec<(&'static str, Choice)>,
    /// How many of the figures have finished counting.
    revealed: usize,
}

impl Results {
    fn new(
        heading: &str,
        colour: Colour,
        subject: &str,
        figures: impl Into<Vec<Figure>>,
        note: String,
    ) -> Self {
        let (heading, subject) = (heading.to_owned(), subject.to_owned());
        Self {
            heading,
            colour,
            subject,
            figures: figures.into(),
            standings: None,
            perks: EnumSet::empty(),
            note,
            prizes: None,
            choices: Vec::new(),
            revealed: 0,
        }
    }

    pub fn won(level: &Level, stats: BattleStats, before: Record) -> Self {
        let medals = stats.medals(level);
        let par = level.par.map_or("No par set".to_owned(), |par| format!("Par {}", minutes(par)));
        let (damage, most) = (stats.damage.ceil(), rules::MEDAL_DAMAGE);
        let (painted, least) = (stats.coverage.floor(), paint_target(level));
        let [time, armour, paint] = MEDALS;
        let figures = [
            Figure::new(time, stats.seconds, minutes, &par).medal(medals.time),
            Figure::new(armour, damage, whole, &format!("Damage: {most} or less"))
                .medal(medals.armour),
            Figure::new(paint, painted, share, &format!("Painted: {least} % or more"))
                .medal(medals.paint),
        ];
        let note = if stats.seconds < before.best_seconds { "A new best time!" } else { "" };
        let heading =
            if medals.count() == Medals::PER_LEVEL { "Perfect coat!" } else { "Level clear!" };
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

    pub fn with_prizes(self, names: impl Iterator<Item = String>) -> Self {
        let names = Vec::from_iter(names);
        Self {
            prizes: (!names.is_empty()).then(|| format!("Unlocked: {}!", names.join(" and "))),
            ..self
        }
    }

    pub fn lost(battle: &Battle) -> Self {
        let (wave, waves) = (battle.waves().begun(), battle.waves().count());
        let figures = [
            Figure::new(sprite!("ui/clock"), battle.seconds(), minutes, "Survived"),
            Figure::new(
                sprite!("ui/skull"),
                wave as f32,
                move |it| format!("{it:.0} of {waves}"),
                "Wave",
            ),
            Figure::new(sprite!("ui/cannon"), battle.kills() as f32, whole, "Destroyed"),
        ];
        let (cause, tip) = battle.loss().map(cause::explain).unwrap_or_default();
        Self::new("Wrecked", Colour::PINK, &cause, figures, tip.to_owned())
    }

    /// For a run that has already moved on to its next round.
    pub fn round(
        level: &Level,
        run: &Run,
        stats: BattleStats,
        points: u32,
        reward: Reward,
    ) -> Self {
        let figures = [
            Figure::new(sprite!("ui/cannon"), stats.kills as f32, whole, "Destroyed"),
            Figure::new(sprite!("ui/paint"), stats.coverage.floor(), share, "Painted"),
            Figure::new(
                sprite!("ui/trophy"),
                points as f32,
                |it| format!("+{}", whole(it)),
                "Points",
            ),
        ];
        let heading = format!("Round {} clear!", run.round - 1);
        let note = format!("Score so far: {}", grouped(run.score));
        let prizes = (reward != Reward::None).then(|| format!("{}!", reward.words().0));
        Self { prizes, ..Self::new(&heading, Colour::TEAL, &level.name, figures, note) }
    }

    pub fn turf_war(level: &Level, standings: Standings) -> Self {
        let heading =
            standings.winner.map_or("A draw!".to_owned(), |it| format!("{} wins!", it.team_name()));
        let colour = standings.winner.map_or(Colour::VIOLET, Colour::of_side);
        let tallies =
            Side::BOTH.map(|it| format!("{} {}", it.team_name(), standings.wins[it as usize]));
        let note = format!("Games won: {}", tallies.join(", "));
        Self { standings: Some(standings), ..Self::new(&heading, colour, &level.name, [], note) }
    }

    /// `place` is the run's among the best, counted from 0.
    pub fn run_over(run: &Run, battle: &Battle, place: Option<usize>) -> Self {
        let rank = place.map_or("-".to_owned(), |place| format!("No. {}", place + 1));
        let score = Figure::new(sprite!("ui/trophy"), run.score as f32, whole, "Score");
        let figures = [
            Figure::new(sprite!("icons/portal"), (run.round - 1) as f32, whole, "Rounds cleared"),
            Figure::new(sprite!("ui/skull"), run.kills as f32, whole, "Destroyed"),
            if place == Some(0) { score.medal(true) } else { score },
            Figure::new(
                sprite!("ui/medal-armour"),
                0.0,
                move |_| rank.clone(),
                "Of your best runs",
            ),
        ];
        let subject =
            run.day.map_or(format!("Seed {}", run.seed), |day| format!("Daily run, {day}"));
        let (cause, _) = battle.loss().map(cause::explain).unwrap_or_default();
        let note = if place == Some(0) { format!("{cause} Your best run yet!") } else { cause };
        Self { perks: run.perks, ..Self::new("Run over", Colour::PINK, &subject, figures, note) }
    }

    pub fn offering(self, choices: Vec<(&'static str, Choice)>) -> Self {
        Self { choices, ..self }
    }

    pub fn show(&mut self, ui: &mut Ui, input: &Input) -> Option<Choice> {
        ui.ignore_input_for(GRACE_SECONDS);
        let columns = if ui.is_narrow() && self.figures.len() > 3 { 2 } else { self.figures.len() };
        let is_double = ui.is_narrow() && self.figures.len() != 3;
        let (shelf, bar) = (
            SHELF * if is_double { 1.9 } else { 1.0 },
            ui.height_of_parts(48.0, self.choices.len()),
        );
        let news = if self.perks.is_empty() && !ui.is_narrow() { 58.0 } else { 82.0 };
        let room = ui.dialog(vec2(680.0, shelf + news + bar + 152.0), &self.heading, self.colour);
        let middle = |y| vec2(room.centre().x, room.min.y + y);
        let style = title_style(22.0, Colour::WHITE).centred().within(room.width());
        ui.canvas.text(&self.subject, middle(12.0), style);
        let shelf = Rect::at(room.min + vec2(0.0, 40.0), vec2(room.width(), shelf));
        let bar = Rect::new(room.min.x, room.max.y - 4.0 - bar, room.width(), bar);
        self.draw_news(
            ui,
            vec2(room.centre().x, (shelf.max.y + bar.min.y) / 2.0 - 3.0),
            room.width(),
        );
        if let Some(standings) = &self.standings {
            standings.draw(ui, shelf);
        }
        let tiles =
            CardLayout::new(shelf.width(), columns, if is_double { 0.92 * SHELF } else { SHELF });
        for (index, figure) in self.figures.iter().enumerate() {
            let tile = tiles.cell(shelf.min, index);
            let seconds = ui.age() - SECONDS_A_FIGURE * (index as f32 + 0.5);
            figure.draw(ui, tile, index as u64 + 3, seconds);
            if seconds >= COUNT_SECONDS && self.revealed == index {
                self.revealed += 1;
                ui.play(if figure.award == Award::Won { Sound::Medal } else { Sound::UiMove });
            }
        }

        let mut chosen = None;

        for (&(label, choice), place) in self.choices.iter().zip(ui.parts(bar, self.choices.len()))
        {
            let label = match choice {
                Choice::Retry if !ui.is_by_touch() => {
                    format!("{label} ({})", input.prompt(0, Action::Restart))
                }
                _ => label.to_owned(),
            };
            if ui.button(place, &label) {
                chosen = Some(choice);
            }
        }
        chosen
    }

    /// The note, and below it any prizes, once the medals that won them have been shown.
    fn draw_news(&self, ui: &mut Ui, centre: Vec2, width: f32) {
        let shift =
            vec2(0.0, if self.prizes.is_some() || !self.perks.is_empty() { 14.0 } else { 0.0 });
        let pitch = (width / self.perks.len().max(1) as f32).min(36.0);
        for (place, perk) in self.perks.iter().enumerate() {
            let along = (place as f32 - (self.perks.len() - 1) as f32 / 2.0) * pitch;
            ui.icon(
                perk.row().icon,
                centre + shift + vec2(along, 0.0),
                32.0 * ui.spring(0.05 * place as f32),
            );
        }
        let size = if ui.is_narrow() { 15.0 } else { 17.0 };
        let lines = ui.clipped(&self.note, width + size, size, 2);
        let top = centre - shift - vec2(0.0, 10.0 * (lines.len() as f32 - 1.0));
        ui.caption(&lines.join("\n"), top, width, size, Colour::GOLD);
        if let Some(prizes) = &self.prizes {
            let shown = ui.spring(SECONDS_A_FIGURE * self.figures.len() as f32 + COUNT_SECONDS);
            let style = title_style(22.0, Colour::TEAL).centred().within(width).zoomed(shown);
            ui.canvas.text(prizes, centre + shift, style);
        }
    }
}

fn whole(amount: f32) -> String {
    grouped(amount.round() as u32)
}

fn share(percentage: f32) -> String {
    format!("{percentage:.0}%")
}
