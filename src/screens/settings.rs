//! The settings, which take effect as they are changed.

use strum::VariantArray;

use super::ui::{LILAC, Page, STACKED, Ui, row};
use super::words::capitalised;
use super::{Context, Route, Screen, Transition, transfer};
use crate::catalog::Difficulty;
use crate::geom::{Rect, vec2};
use crate::platform::window::CAN_CONFINE;
use crate::profile::Settings;

const ROWS: usize = 12 + CAN_CONFINE as usize;
/// The rows that have a slider or a choice.
const WIDE_ROWS: [usize; 6] = [0, 1, 2, 3, 5, 6];
const LEAVING_FULL_SCREEN: &str = if cfg!(target_arch = "wasm32") {
    "Esc leaves it, and pauses a battle."
} else {
    "F11 switches it at any time."
};

#[derive(Default)]
pub(super) struct SettingsMenu {
    /// The interface size under the pointer. Applied at once, it would move its own slider.
    dragged_scale: Option<f32>,
}

impl Screen for SettingsMenu {
    fn widgets(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Transition> {
        let mut page = Page::open(ui, "Settings", LILAC, 760.0);
        let least = if ui.is_by_touch() { 58.0 } else { 46.0 };
        let pitch = ((page.room(ui) - 13.0) / ROWS as f32).clamp(least, 64.0);
        let pitches: [f32; ROWS] = std::array::from_fn(|index| {
            if ui.is_narrow() && WIDE_ROWS.contains(&index) { STACKED + 8.0 } else { pitch }
        });
        let mut corner = page.body(ui, pitches.iter().sum::<f32>() + 12.0);
        let lines = pitches.map(|pitch| {
            corner.y += pitch;
            ui.arriving(Rect::at(corner - vec2(0.0, pitch), vec2(page.width, pitch - 8.0)))
        });
        let line = |index: usize| lines[index];

        let settings = &mut cx.settings;
        let difficulties =
            Vec::from_iter(Difficulty::VARIANTS.iter().map(|&it| (it, capitalised(it.id()))));
        let mut scale = self.dragged_scale.take().unwrap_or(settings.interface_scale);
        #[rustfmt::skip]
        let notes = [
            (ui.choice(line(0), "Difficulty", &mut settings.difficulty, &difficulties),
                "How hard and how often enemies strike, from the next attempt on."),
            (ui.slider(line(1), "Game speed", &mut settings.game_speed, Settings::GAME_SPEED),
                "Slows the whole battle. Medals still count."),
            (ui.slider(line(2), "Effects volume", &mut settings.effects_volume, Settings::VOLUME), ""),
            (ui.slider(line(3), "Music volume", &mut settings.music_volume, Settings::VOLUME), ""),
            (ui.toggle(line(4), "Full screen", &mut settings.fullscreen),
                LEAVING_FULL_SCREEN),
            (ui.slider(line(5), "Interface size", &mut scale, Settings::INTERFACE_SCALE),
                "Menus and gauges, as far as the window has room."),
            (ui.slider(line(6), "Screen shake", &mut settings.shake, Settings::SHAKE), ""),
            (ui.toggle(line(7), "Reduced flashes", &mut settings.reduced_flashes),
                "Softens the flash of hits and blasts, and calms the menus."),
            (ui.toggle(line(8), "Colour-blind mode", &mut settings.colour_blind),
                "The two sides differ by pattern and shape as well as hue."),
            (ui.toggle(line(9), "Swap sticks", &mut settings.bindings.swap_sticks),
                "Drive with the right stick and aim with the left."),
        ];
        let confinement = CAN_CONFINE.then(|| {
            let response = ui.toggle(line(10), "Confine pointer", &mut settings.confine_pointer);
            (response, "Keeps the pointer in the window while you fight.")
        });
        if cx.input.menu().dragging {
            self.dragged_scale = Some(scale);
        } else {
            settings.interface_scale = scale;
        }
        let focused = notes.iter().chain(&confinement).find(|(response, _)| response.focused);
        page.note = focused.map_or("", |(_, note)| note).to_owned();

        let rebinds = ui.button(line(ROWS - 2).shifted(vec2(0.0, 2.0)), "Keys and buttons");
        let places = Vec::from_iter(row(line(ROWS - 1).shifted(vec2(0.0, 2.0)), 2));
        if ui.button(places[0], "Export") {
            transfer::export(cx);
        }
        if ui.button(places[1], "Import") {
            transfer::ask_for_import(cx);
        }
        if ui.focus() >= ROWS - 1 || ui.is_by_touch() && page.view(ui).overlaps(places[0]) {
            page.note =
                "Export puts your progress and levels in one file. Import adds them to these."
                    .to_owned();
        }
        let back = page.close(ui).back;
        rebinds.then_some(Transition::Push(Route::Bindings)).or(back.then_some(Transition::Pop))
    }
}
