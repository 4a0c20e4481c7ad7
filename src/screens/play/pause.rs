//! The pause menu.

use super::Choice;
use super::draft::AUTHOR_KEYS;
use super::mode::Mode;
use crate::geom::{Rect, vec2};
use crate::input::Interruption;
use crate::level::Level;
use crate::render::{Colour, Style};
use crate::screens::Context;
use crate::screens::ui::Ui;

const BUTTON: f32 = 40.0;
const PITCH: f32 = 51.0;

pub(super) fn show(
    ui: &mut Ui,
    cx: &Context,
    mode: &Mode,
    level: &Level,
    why: Option<Interruption>,
) -> Option<Choice> {
    let choices = [
        Some(("Resume", Choice::Resume)),
        (!matches!(mode, Mode::Endless(_))).then_some(("Restart", Choice::Retry)),
        Some(("Help", Choice::Help)),
        Some(("Settings", Choice::Settings)),
        (cx.input.players() > 1).then_some(("Player 2 leaves", Choice::DropPartner)),
        mode.way_out().map(|label| (label, Choice::Leave)),
    ];
    let choices: Vec<_> = choices.into_iter().flatten().collect();
    let footnote = match why {
        Some(Interruption::PadUnplugged) => Some("A gamepad was unplugged.".to_owned()),
        _ => cx.input.join_key().map(|key| format!("Player 2: press {key} to join")),
    };
    let author_keys = || AUTHOR_KEYS.map(|(key, what)| format!("{key} {what}")).join(" · ");
    let footnote = footnote.or(mode.workshop().map(|_| author_keys()));

    let below = if footnote.is_some() { 16.0 } else { -6.0 };
    let size = vec2(400.0, 140.0 + PITCH * choices.len() as f32 + below);
    let room = ui.dialog(size, "Paused", Colour::CYAN);
    let line = |size, colour| Style::new(size, colour).centred().within(room.width());
    ui.canvas.text(
        &level.name,
        room.point(vec2(0.5, 0.0)) + vec2(0.0, 9.0),
        line(19.0, Colour::WHITE),
    );
    if let Some(footnote) = footnote {
        ui.canvas.text(&footnote, room.point(vec2(0.5, 1.0)), line(14.0, Colour::GOLD));
    }

    let mut chosen = ui.back_pressed().then_some(Choice::Resume);
    for (index, (label, choice)) in choices.into_iter().enumerate() {
        let corner = room.min + vec2(0.0, 32.0 + PITCH * index as f32);
        if ui.button(Rect::at(corner, vec2(room.width(), BUTTON)), label) {
            chosen = Some(choice);
        }
    }
    if chosen == Some(Choice::DropPartner) {
        // The button that takes its place would leave the level.
        ui.set_focus(0);
    }
    chosen
}
