//! The controls, the rules of paint, and the enemies met so far.

use std::f32::consts::FRAC_PI_2;

use super::ui::{CARD, CardLayout, Page, RAISED, SAND, SOFT, Ui, title_style};
use super::{Context, Screen, Transition};
use crate::assets::{Sprite, sprite};
use crate::catalog::Model;
use crate::geom::{Rect, Vec2, vec2};
use crate::input::{Device, Input};
use crate::profile::{Action, Bindings, Slot};
use crate::render::{Colour, Style};

const HEADING: f32 = 46.0;
const KEY_PITCH: f32 = 38.0;
const CAP_GAP: f32 = 6.0;

/// An icon, a name and the rule.
#[rustfmt::skip]
const RULES: [(&Sprite, &str, &str); 12] = [
    (sprite!("ui/dry"), "Paint is ammunition", "Every weapon draws on one tank. It refills nine times as fast on your own paint, and not while you spray."),
    (sprite!("ui/paint"), "Coat, then crack", "A clean tank shrugs off much of a hit. A coated one takes two and a half times as much."),
    (sprite!("ui/perk-shrapnel"), "Kills burst", "A coated tank floods the floor and coats its neighbours. Chains pay coins."),
    (sprite!("ui/speed"), "Paint is the road", "Your own paint speeds and mends you. Theirs slows you, and their shells spread it."),
    (sprite!("ui/surf"), "Surf", "Dash over your own paint, and slip under shells."),
    (sprite!("ui/special-bomb"), "The special", "Newly covered floor charges it. Medals unlock two more, in the shop."),
    (sprite!("ui/alert"), "Paint is the radar", "It shows hidden walls, mines and cloaked tanks."),
    (sprite!("ui/clock"), "Keep moving", "The enemy shells a tank that parks."),
    (sprite!("shots/ricochet"), "Mind your ricochets", "A striped shell has bounced, and can hurt you."),
    (sprite!("props/keg"), "Burst the kegs", "A keg floods the ground with the paint of whoever burst it."),
    (sprite!("ui/medal-paint"), "Three medals a level", "Beat the par time, take little damage, and paint the ground."),
    (sprite!("ui/gamepad"), "Bring a friend", "Up to four play, on gamepads or a shared keyboard. Paint a fallen partner's wreck to revive them."),
];

const BY_TOUCH: [(&str, &str); 6] = [
    ("Drive", "Drag on the left"),
    ("Aim and fire", "Drag on the right"),
    ("Aim and paint", "Drag from Paint"),
    ("Nearest enemy", "Hold Fire or Paint"),
    ("Surf, special", "Their buttons"),
    ("Pause", "Top right corner"),
];

pub(super) struct Help;

impl Screen for Help {
    fn widgets(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Transition> {
        let mut page = Page::open(ui, "Help", Colour::GREEN, 1160.0);
        page.note = "Clear the waves, then drive into the portal.".to_owned();
        let met = Model::ALL.iter().filter(|&&model| cx.progress.has_met(model)).count();
        page.tallies.push((sprite!("ui/skull"), format!("{met} / {} met", Model::ALL.len())));

        let columns = if page.width > 1000.0 { 3 } else { 2 - usize::from(ui.is_narrow()) };
        let keys = controls(&cx.input, &cx.settings.bindings);
        let board = KEY_PITCH * keys.len().div_ceil(columns) as f32 + 20.0;
        let grid = CardLayout::new(page.width, columns, 122.0);
        let heights = [board + 14.0, grid.height(RULES.len()), grid.height(Model::ALL.len())];
        let mut next = page.body(ui, heights.iter().map(|height| HEADING + height).sum());
        let mut section = |ui: &mut Ui, name, colour, height: f32| {
            ui.heading(name, next + vec2(0.0, 18.0), page.width, colour);
            next.y += HEADING + height;
            next - vec2(0.0, height)
        };

        let corner = section(ui, "Controls", Colour::CYAN, heights[0]);
        draw_controls(ui, Rect::at(corner, vec2(page.width, board)), &keys, columns);

        let corner = section(ui, "Paint", Colour::GREEN, heights[1]);
        for (index, (icon, name, rule)) in RULES.into_iter().enumerate() {
            let card = ui.arriving(grid.cell(corner, index));
            let response = ui.card(card);
            if !ui.shows(card) {
                continue;
            }
            let picture = draw_entry(ui, card, name, &[(rule, SOFT)]);
            ui.canvas.splash(
                picture,
                29.0,
                index as u64 + 40,
                CARD.mix(Colour::TEAL, 0.4 + 0.6 * response.glow),
            );
            ui.icon(icon, picture, 52.0 + 6.0 * response.glow);
        }

        let corner = section(ui, "Enemies", Colour::PINK, heights[2]);
        for (index, model) in Model::ALL.into_iter().enumerate() {
            let card = ui.arriving(grid.cell(corner, index));
            let response = ui.card(card);
            if !ui.shows(card) {
                continue;
            }
            if cx.progress.has_met(model) {
                let (trick, answer) = (model.row().trick, model.row().answer);
                let text = [(trick, SOFT), (answer, Colour::TEAL)];
                let picture = draw_entry(ui, card, model.row().label, &text);
                ui.canvas.splash(picture, 36.0, index as u64, SAND);
                let angle = response.glow * 0.5 * ui.sway(2.0) - FRAC_PI_2;
                ui.canvas.tank(model.kind().art, picture, 56.0, angle);
            } else {
                let picture = draw_entry(ui, card, "Not met yet", &[]);
                ui.canvas.splash(picture, 30.0, index as u64, RAISED);
                ui.canvas.text("?", picture, title_style(36.0, SOFT).centred());
            }
        }
        page.close(ui).back.then_some(Transition::Pop)
    }
}

/// What can be done, each with its keys: the gamepad's if that is in hand, or else the keyboard's.
fn controls(input: &Input, bindings: &Bindings) -> Vec<(&'static str, Vec<String>)> {
    if input.device(0) == Device::Touch {
        return Vec::from(BY_TOUCH.map(|(what, how)| (what, vec![how.to_owned()])));
    }
    let is_pad = input.device(0) == Device::Pad;
    let slots: &[Slot] = if is_pad { &[Slot::Pad] } else { &[Slot::First, Slot::Second] };
    let line = |action: Action| {
        let bound = slots.iter().filter_map(|&slot| bindings.get(action, slot));
        (action.title(), bound.map(|binding| input.label(binding)).collect())
    };
    let mouse = (input.device(0) == Device::Keyboard).then(|| "Mouse".to_owned());
    let [first, .., last] = Action::SLOTS.map(|action| input.prompt(0, action));
    vec![
        ("Drive", vec![input.drive_prompt(0)]),
        ("Aim", mouse.into_iter().chain([input.aim_prompt(0)]).collect()),
        line(Action::Fire),
        line(Action::Paint),
        line(Action::Surf),
        line(Action::Special),
        line(Action::Mine),
        line(Action::NextWeapon),
        match is_pad {
            true => line(Action::PreviousWeapon),
            false => ("Pick a weapon", vec![format!("{first} to {last}")]),
        },
        line(Action::Pause),
        line(Action::Restart),
    ]
}

fn draw_controls(ui: &mut Ui, board: Rect, keys: &[(&str, Vec<String>)], columns: usize) {
    ui.card(board);
    let size = vec2(board.width() / columns as f32, KEY_PITCH);
    let rows = keys.len().div_ceil(columns);
    for (index, (what, names)) in keys.iter().enumerate() {
        let place = vec2((index / rows) as f32, (index % rows) as f32 + 0.5);
        let at = board.min + size * place + vec2(30.0, 10.0);
        ui.canvas.text(what, at, Style::new(18.0, Colour::WHITE).display().within(146.0));
        let mut x = 154.0;
        let widths = Vec::from_iter(names.iter().map(|name| ui.key_cap_width(name)));
        let widest = widest_cap(&widths, size.x - x - 42.0);
        for name in names {
            x += ui.key_cap_within(name, at + vec2(x, 0.0), widest) + CAP_GAP;
        }
    }
}

/// How wide each of one or two caps may be. A narrow one leaves its room to the other.
fn widest_cap(widths: &[f32], room: f32) -> f32 {
    match *widths {
        [first, second] => (room - CAP_GAP - first.min(second)).max((room - CAP_GAP) / 2.0),
        _ => room,
    }
}

/// A name and its text. Returns where the picture beside them goes.
fn draw_entry(ui: &mut Ui, card: Rect, name: &str, text: &[(&str, Colour)]) -> Vec2 {
    let picture = vec2(card.min.x + 58.0, card.centre().y);
    let width = card.width() - 128.0;
    let lines: usize = text.iter().map(|(words, _)| ui.canvas.wrap(words, 14.0, width).len()).sum();
    let mut at = picture + vec2(52.0, -9.5 * lines as f32 - 1.0);
    let ink = if text.is_empty() { SOFT } else { Colour::WHITE };
    ui.canvas.text(name, at, Style::new(18.0, ink).display().within(width));
    at.y += 23.0;
    for &(words, ink) in text {
        at.y += ui.paragraph(words, at, width, 14.0, ink);
    }
    picture
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_names_of_keys_share_their_column() {
        assert_eq!(widest_cap(&[400.0], 186.0), 186.0);
        assert_eq!(widest_cap(&[26.0, 400.0], 186.0), 154.0);
        assert_eq!(widest_cap(&[120.0, 110.0], 186.0), 90.0);
    }
}
