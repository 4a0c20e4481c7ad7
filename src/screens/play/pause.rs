//! The pause menu.

use super::Choice;
use super::authoring::AUTHOR_KEYS;
use super::mode::Mode;
use crate::geom::{Rect, vec2};
use crate::input::Interruption;
use crate::level::Level;
use crate::render::Colour;
use crate::screens::Context;
use crate::screens::ui::{SOFT, Ui, title_style};

pub(super) fn show(
    ui: &mut Ui,
    cx: &Context,
    mode: &Mode,
    level: &Level,
    why: Option<Interruption>,
) -> Option<Choice> {
    let leaver = [None, Some("Player 2 leaves"), Some("Player 3 leaves"), Some("Player 4 leaves")]
        [cx.input.players() - 1];
    let choices = [
        Some(("Resume", Choice::Resume)),
        (!matches!(mode, Mode::Endless(_))).then_some(("Restart", Choice::Retry)),
        Some(("Help", Choice::Help)),
        Some(("Settings", Choice::Settings)),
        leaver.filter(|_| mode.is_open_to_guests()).map(|label| (label, Choice::DropPartner)),
        mode.way_out().map(|label| (label, Choice::Leave)),
        matches!(mode, Mode::Endless(_)).then_some(("End run", Choice::EndRun)),
    ];
    let choices: Vec<_> = choices.into_iter().flatten().collect();
    let footnote = match why {
        Some(Interruption::PadUnplugged) => Some("A gamepad was unplugged.".to_owned()),
        _ => cx.input.invitation(),
    };
    let author_keys = || AUTHOR_KEYS.map(|(key, what)| format!("{key} {what}")).join(" · ");
    let is_alone = why.is_none() && !ui.is_by_touch() && cx.input.join_key().is_none();
    let footnote = mode.authoring().filter(|_| is_alone).map(|_| author_keys()).or(footnote);

    let area = ui.area();
    let width = (area.width() * 0.4).clamp(430.0, 560.0);
    ui.dim();
    ui.curtain(width * (0.6 + 0.4 * ui.entrance(0.0)), Colour::CYAN);
    let column = Rect::centred(
        vec2(width / 2.0 - 20.0, area.centre().y),
        vec2(310.0, area.height().min(580.0)),
    );
    let at = |share: f32| column.point(vec2(0.5, share));
    ui.banner("Paused", Rect::centred(at(0.11) + vec2(20.0, 0.0), vec2(310.0, 64.0)), Colour::CYAN);
    let style = title_style(22.0, Colour::GOLD).centred().within(column.width() + 40.0);
    ui.canvas.text(&level.name, at(0.26) + vec2(12.0, 0.0), style);
    if let Some(footnote) = footnote {
        let (share, more) = if ui.canvas.is_low() { (0.96, 80.0) } else { (0.94, 10.0) };
        ui.caption(&footnote, at(share) + vec2(8.0, 0.0), column.width() + more, 14.0, SOFT);
    }

    let labels = Vec::from_iter(choices.iter().map(|&(label, _)| label));
    let pressed = ui.menu(column.part(Rect::new(0.0, 0.32, 1.0, 0.6)), &labels);
    let chosen =
        pressed.map(|index| choices[index].1).or(ui.back_pressed().then_some(Choice::Resume));
    if chosen == Some(Choice::DropPartner) {
        // The button that takes its place would leave the level.
        ui.set_focus(0);
    }
    chosen
}
