//! Digits on the screen, for a player who has no keyboard.

use super::ui::{CardLayout, Ui, title_style};
use crate::geom::vec2;
use crate::input::{EditEvent, Keystroke};
use crate::profile::Key;
use crate::render::Colour;

const KEYS: [&str; 12] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "Erase", "0", "Done"];

pub(super) enum Press {
    Key(EditEvent),
    Done,
}

pub(super) fn show(ui: &mut Ui, heading: &str, typed: &str) -> Option<Press> {
    ui.wall(Colour::PINK);
    let room = ui.dialog(vec2(450.0, 430.0), heading, Colour::PINK);
    let style = title_style(30.0, Colour::GOLD).centred().within(room.width());
    ui.canvas.text(&format!("{typed}_"), room.point(vec2(0.5, 0.07)), style);
    let (grid, corner) = (CardLayout::new(room.width(), 3, 52.0), room.min + vec2(0.0, 62.0));
    let mut pressed = None;
    for (index, key) in KEYS.into_iter().enumerate() {
        pressed = pressed.or(ui.button(grid.cell(corner, index), key).then_some(key));
    }
    let erase =
        Keystroke { key: Key::Backspace, is_command: false, is_shifted: false, is_repeat: false };
    Some(match pressed.or(ui.back_pressed().then_some("Done"))? {
        "Done" => Press::Done,
        "Erase" => Press::Key(EditEvent::Key(erase)),
        digit => Press::Key(EditEvent::Letter(digit.chars().next()?)),
    })
}
