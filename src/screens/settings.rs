//! The settings, which take effect as they are changed.

use strum::VariantArray;

use super::ui::{LILAC, Page, Ui};
use super::words::capitalised;
use super::{Context, Go, Route, Screen};
use crate::catalog::Difficulty;
use crate::geom::{Rect, vec2};
use crate::platform::window::CAN_CONFINE;
use crate::profile::Settings;

const ROWS: usize = 11 + CAN_CONFINE as usize;
const LEAVING_FULL_SCREEN: &str = if cfg!(target_arch = "wasm32") {
    "Esc leaves it, and pauses a battle."
} else {
    "F11 switches it at any time."
};

#[derive(Default)]
pub(super) struct Options {
    /// The interface size under the pointer. Applied at once, it would move its own slider.
    dragged_scale: Option<f32>,
}

impl Screen for Options {
    fn widgets(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Go> {
        let mut page = Page::open(ui, "Settings", LILAC, 760.0);
        let pitch = ((page.room(ui) - 13.0) / ROWS as f32).clamp(46.0, 64.0);
        let corner = page.body(ui, pitch * ROWS as f32 + 12.0);
        let size = vec2(page.width, pitch - 8.0);
        let lines: [Rect; ROWS] = std::array::from_fn(|index| {
            ui.arriving(Rect::at(corner + vec2(0.0, pitch * index as f32), size))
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
            let touch = ui.toggle(line(10), "Confine pointer", &mut settings.confine_pointer);
            (touch, "Keeps the pointer in the window while you fight.")
        });
        if cx.input.menu().dragging {
            self.dragged_scale = Some(scale);
        } else {
            settings.interface_scale = scale;
        }
        let focused = notes.iter().chain(&confinement).find(|(touch, _)| touch.focused);
        page.note = focused.map_or("", |(_, note)| note).to_owned();

        let rebinds = ui.button(line(ROWS - 1).shifted(vec2(0.0, 2.0)), "Keys and buttons");
        let back = page.close(ui).back;
        rebinds.then_some(Go::Into(Route::Bindings)).or(back.then_some(Go::Back))
    }
}
