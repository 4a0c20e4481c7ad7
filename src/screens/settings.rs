//! The settings, which take effect as they are changed.

use strum::VariantArray;

use super::ui::{LILAC, Page, Response, STACKED, Ui, row};
use super::words::capitalised;
use super::{Context, Route, Screen, Transition, transfer};
use crate::catalog::Difficulty;
use crate::geom::{Rect, Vec2, vec2};
use crate::platform::window::CAN_CONFINE;
use crate::profile::Settings;

/// How far below its row a button sits.
const BUTTON_DROP: Vec2 = vec2(0.0, 2.0);

/// From the top down.
#[derive(Clone, Copy, PartialEq, VariantArray)]
enum Row {
    Difficulty,
    GameSpeed,
    EffectsVolume,
    MusicVolume,
    FullScreen,
    InterfaceSize,
    Shake,
    ReducedFlashes,
    ColourBlind,
    SwapSticks,
    ConfinePointer,
    Bindings,
    Transfer,
}

impl Row {
    fn is_offered(self) -> bool {
        self != Self::ConfinePointer || CAN_CONFINE
    }

    /// Whether it has a slider or a choice, which a narrow window puts under the label.
    fn is_wide(self) -> bool {
        use Row::*;
        matches!(self, Difficulty | GameSpeed | EffectsVolume | MusicVolume | InterfaceSize | Shake)
    }

    fn note(self) -> &'static str {
        match self {
            Self::Difficulty => "How hard and how often enemies strike, from the next attempt on.",
            Self::GameSpeed => "Slows the whole battle. Medals still count.",
            Self::FullScreen if cfg!(target_arch = "wasm32") => {
                "Esc leaves it, and pauses a battle."
            }
            Self::FullScreen => "F11 switches it at any time.",
            Self::InterfaceSize => "Menus and gauges, as far as the window has room.",
            Self::ReducedFlashes => "Softens the flash of hits and blasts, and calms the menus.",
            Self::ColourBlind => "The two sides differ by pattern and shape as well as hue.",
            Self::SwapSticks => "Drive with the right stick and aim with the left.",
            Self::ConfinePointer => "Keeps the pointer in the window while you fight.",
            Self::Transfer => {
                "Export puts your progress and levels in one file. Import adds them to these."
            }
            Self::EffectsVolume | Self::MusicVolume | Self::Shake | Self::Bindings => "",
        }
    }
}

#[derive(Default)]
pub(super) struct SettingsMenu {
    /// The interface size under the pointer. Applied at once, it would move its own slider.
    dragged_scale: Option<f32>,
}

impl SettingsMenu {
    fn offer_size(&mut self, cx: &mut Context, ui: &mut Ui, place: Rect) -> Response {
        let mut scale = self.dragged_scale.take().unwrap_or(cx.settings.interface_scale);
        let response = ui.slider(place, "Interface size", &mut scale, Settings::INTERFACE_SCALE);
        if cx.input.menu().dragging {
            self.dragged_scale = Some(scale);
        } else {
            cx.settings.interface_scale = scale;
        }
        response
    }
}

impl Screen for SettingsMenu {
    fn widgets(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Transition> {
        let mut page = Page::open(ui, "Settings", LILAC, 760.0);
        let mut rebinds = false;
        for (index, (row, place)) in lay_out(&page, ui).into_iter().enumerate() {
            let it = &mut cx.settings;
            let response = match row {
                Row::Difficulty => {
                    ui.choice(place, "Difficulty", &mut it.difficulty, &difficulties())
                }
                Row::GameSpeed => {
                    ui.slider(place, "Game speed", &mut it.game_speed, Settings::GAME_SPEED)
                }
                Row::EffectsVolume => {
                    ui.slider(place, "Effects volume", &mut it.effects_volume, Settings::VOLUME)
                }
                Row::MusicVolume => {
                    ui.slider(place, "Music volume", &mut it.music_volume, Settings::VOLUME)
                }
                Row::FullScreen => ui.toggle(place, "Full screen", &mut it.fullscreen),
                Row::InterfaceSize => self.offer_size(cx, ui, place),
                Row::Shake => ui.slider(place, "Screen shake", &mut it.shake, Settings::SHAKE),
                Row::ReducedFlashes => ui.toggle(place, "Reduced flashes", &mut it.reduced_flashes),
                Row::ColourBlind => ui.toggle(place, "Colour-blind mode", &mut it.colour_blind),
                Row::SwapSticks => ui.toggle(place, "Swap sticks", &mut it.bindings.swap_sticks),
                Row::ConfinePointer => ui.toggle(place, "Confine pointer", &mut it.confine_pointer),
                Row::Bindings => {
                    rebinds = ui.button(place.shifted(BUTTON_DROP), "Keys and buttons");
                    continue;
                }
                Row::Transfer => {
                    offer_transfer(cx, ui, place.shifted(BUTTON_DROP));
                    if ui.focus() >= index || ui.is_by_touch() && page.view(ui).overlaps(place) {
                        page.note = row.note().to_owned();
                    }
                    continue;
                }
            };
            if response.focused {
                page.note = row.note().to_owned();
            }
        }
        let back = page.close(ui).back;
        rebinds.then_some(Transition::Push(Route::Bindings)).or(back.then_some(Transition::Pop))
    }
}

/// The rows that this system has, each with its place.
fn lay_out(page: &Page, ui: &mut Ui) -> Vec<(Row, Rect)> {
    let rows = Vec::from_iter(Row::VARIANTS.iter().copied().filter(|row| row.is_offered()));
    let least = if ui.is_by_touch() { 58.0 } else { 46.0 };
    let usual = ((page.room(ui) - 13.0) / rows.len() as f32).clamp(least, 64.0);
    let is_narrow = ui.is_narrow();
    let pitch = |row: &Row| if is_narrow && row.is_wide() { STACKED + 8.0 } else { usual };
    let mut corner = page.body(ui, rows.iter().map(pitch).sum::<f32>() + 12.0);
    Vec::from_iter(rows.iter().map(|row| {
        let place = Rect::at(corner, vec2(page.width, pitch(row) - 8.0));
        corner.y += pitch(row);
        (*row, ui.arriving(place))
    }))
}

fn difficulties() -> Vec<(Difficulty, String)> {
    Vec::from_iter(Difficulty::VARIANTS.iter().map(|&it| (it, capitalised(it.id()))))
}

fn offer_transfer(cx: &mut Context, ui: &mut Ui, place: Rect) {
    let halves = Vec::from_iter(row(place, 2));
    if ui.button(halves[0], "Export") {
        transfer::export(cx);
    }
    if ui.button(halves[1], "Import") {
        transfer::ask_for_import(cx);
    }
}
