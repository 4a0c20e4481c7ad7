//! The table at the end of a turf war.

use crate::catalog::Side;
use crate::geom::{Rect, vec2};
use crate::render::{Colour, Style};
use crate::screens::route::Match;
use crate::screens::ui::{SOFT, Ui, title_style};
use crate::screens::words::capitalised;
use crate::sim::{Battle, Outcome};

const PITCH: f32 = 29.0;

struct Line {
    side: Side,
    name: String,
    colour: Colour,
    kills: u32,
    falls: u32,
}

pub(super) struct Standings {
    pub winner: Option<Side>,
    /// By side, this game included.
    pub wins: [u32; 2],
    shares: [f32; 2],
    lines: Vec<Line>,
}

impl Standings {
    /// Counts the game among `wins`.
    pub fn of(battle: &Battle, game: &Match, wins: &mut [u32; 2]) -> Self {
        let winner = match battle.outcome() {
            Some(Outcome::Won) => Some(Side::Ours),
            Some(Outcome::Lost) => Some(Side::Theirs),
            _ => None,
        };
        if let Some(side) = winner {
            wins[side as usize] += 1;
        }
        let lines = battle.players().iter().enumerate().map(|(seat, player)| {
            let (name, colour) = match seat.checked_sub(game.people()) {
                Some(pilot) => (capitalised(game.skills[pilot].into()), Colour::WHITE),
                None => (format!("Player {}", seat + 1), Colour::of_seat(seat)),
            };
            Line { side: player.side, name, colour, kills: player.kills, falls: player.falls }
        });
        let shares = battle.turf_war().and_then(|war| war.verdict()).unwrap_or_default();
        Self { winner, wins: *wins, shares, lines: lines.collect() }
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        for (side, column) in Side::BOTH.into_iter().zip(ui.parts(area, 2)) {
            let at = |x: f32, y: f32| column.point(vec2(x, 0.0)) + vec2(0.0, y);
            let style = title_style(44.0, Colour::of_side(side).mix(Colour::WHITE, 0.25));
            ui.canvas.text(&format!("{:.1}%", self.shares[side as usize]), at(0.05, 28.0), style);
            for (heading, x) in [("Kills", 0.68), ("Falls", 0.87)] {
                ui.canvas.text(heading, at(x, 40.0), Style::new(15.0, SOFT).centred());
            }
            for (place, line) in self.lines.iter().filter(|it| it.side == side).enumerate() {
                let (y, style) = (74.0 + PITCH * place as f32, title_style(20.0, line.colour));
                ui.canvas.text(&line.name, at(0.05, y), style);
                for (count, x) in [(line.kills, 0.68), (line.falls, 0.87)] {
                    ui.canvas.text(&count.to_string(), at(x, y), style.centred());
                }
            }
        }
    }
}
