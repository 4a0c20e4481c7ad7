//! What a battle has to tell: its waves, its lines and its signs, posted as notices.

use crate::catalog::rules;
use crate::fx::Colour;
use crate::fx::staging::{Line, Notice, Queue};
use crate::geom::{Cell, Vec2};
use crate::level::{Fixture, Level, printable};
use crate::sim::{Battle, EventKind};

/// In bytes.
const LONGEST_TEXT: usize = 800;

pub(super) fn title(level: &Level) -> Notice {
    Notice::Title { name: printable(&level.name), hint: level.hint.as_deref().map(shortened) }
}

/// Call it after each tick.
pub(super) fn announce(battle: &Battle, notices: &mut Queue) {
    let waves = battle.waves();
    let banner = |words: &str, colour| Notice::Banner(words.to_owned(), colour);
    for event in battle.events() {
        match &event.kind {
            EventKind::WaveStarted if waves.begun() <= 1 => {}
            EventKind::WaveStarted if waves.begun() == waves.count() => {
                notices.post(banner("Final wave", Colour::PINK));
            }
            EventKind::WaveStarted => {
                notices.post(banner(&format!("Wave {}", waves.begun()), Colour::PINK));
            }
            EventKind::RushBegan => notices.post(banner("Rush! Double paint", Colour::GOLD)),
            EventKind::PortalOpened => notices.post(banner("The portal is open", Colour::VIOLET)),
            EventKind::Said { line } if !line.trim().is_empty() => {
                let lines = Line::parse(&shortened(line));
                lines.into_iter().for_each(|line| notices.post(Notice::Line(line)));
            }
            _ => {}
        }
    }
    if let Some(text) = nearest_sign(battle) {
        notices.post(Notice::Sign(shortened(text)));
    }
}

fn nearest_sign(battle: &Battle) -> Option<&str> {
    let near = battle.player_tanks().flat_map(|tank| signs_in_reach(battle, tank.position()));
    near.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, text)| text)
}

/// The distance and the text of each sign that can be read from a point.
pub(super) fn signs_in_reach(battle: &Battle, at: Vec2) -> impl Iterator<Item = (f32, &str)> {
    Cell::under(at, rules::SIGN_REACH).filter_map(move |cell| {
        let Fixture::Sign(text) = battle.fixtures().get(&cell)? else { return None };
        let gap = cell.centre().distance(at);
        (gap < rules::SIGN_REACH).then_some((gap, &**text))
    })
}

/// A text can be as long as its author likes, and a notice cannot.
fn shortened(text: &str) -> String {
    printable(&text[..text.floor_char_boundary(LONGEST_TEXT)])
}
