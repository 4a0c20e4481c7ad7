//! Choosing which keys and buttons do what.

use strum::{EnumCount, IntoEnumIterator};

use super::ui::{LILAC, Page, SOFT, Ui, row, title_style};
use super::{Context, Screen, Transition};
use crate::assets::sprite;
use crate::audio::Sound;
use crate::geom::{Rect, vec2};
use crate::input::Input;
use crate::profile::{Action, Binding, Bindings, Key, MouseButton, Slot};
use crate::render::{Colour, Style};

const HEADING: f32 = 34.0;

/// The wait ends by itself, since the device in hand may have no button that fits the slot.
const WAIT_SECONDS: f32 = 5.0;
/// A click this soon after the wait began is the rest of a double-click.
const DOUBLE_CLICK: f32 = 0.4;
const IN_A_BROWSER: bool = cfg!(target_arch = "wasm32");

/// A slot that is waiting for its new button.
#[derive(Clone, Copy)]
struct Wait {
    action: Action,
    slot: Slot,
    /// Where the slot is drawn.
    cell: Rect,
    seconds_left: f32,
}

impl Wait {
    /// Returns whether the wait is over. Esc calls it off, unless it is wanted for pausing.
    fn hear(&mut self, input: &Input, bindings: &mut Bindings, seconds: f32) -> bool {
        self.seconds_left -= seconds;
        let is_allowed = |&binding: &_| match binding {
            Binding::Key(Key::Escape) => self.action == Action::Pause,
            Binding::Mouse(MouseButton::Left) => self.seconds_left < WAIT_SECONDS - DOUBLE_CLICK,
            Binding::Key(key) => !(IN_A_BROWSER && is_the_browsers(key)),
            _ => true,
        };
        match input.captured(self.slot).filter(is_allowed) {
            Some(binding) => {
                bindings.set(self.action, self.slot, binding);
                true
            }
            None => input.menu().back || self.seconds_left <= 0.0,
        }
    }
}

/// With one of these held, driving would close the tab or leave the page.
fn is_the_browsers(key: Key) -> bool {
    matches!(key, Key::LeftCtrl | Key::RightCtrl | Key::LeftAlt | Key::RightAlt)
}

#[derive(Default)]
pub(super) struct Rebinding {
    wait: Option<Wait>,
}

impl Rebinding {
    fn draw_slot(&self, ui: &mut Ui, cx: &Context, cell: Rect, action: Action, slot: Slot) {
        let bindings = &cx.settings.bindings;
        let wait = self.wait.filter(|wait| (wait.action, wait.slot) == (action, slot));
        let (text, ink) = match (wait, bindings.get(action, slot)) {
            (Some(wait), _) => {
                ui.plaque(cell, Colour::GOLD);
                (format!("Press one… {}", wait.seconds_left.ceil()), Colour::INK)
            }
            (None, None) => ("-".to_owned(), SOFT),
            (None, Some(binding)) if bindings.conflicts(action, slot).is_empty() => {
                (cx.input.label(binding), Colour::WHITE)
            }
            (None, Some(binding)) => {
                ui.icon(sprite!("ui/alert"), vec2(cell.min.x + 24.0, cell.centre().y), 22.0);
                (cx.input.label(binding), Colour::PINK)
            }
        };
        ui.canvas.text(
            &text,
            cell.centre(),
            Style::new(16.0, ink).centred().within(cell.width() - 16.0),
        );
    }
}

impl Screen for Rebinding {
    fn widgets(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Transition> {
        // A click elsewhere is meant for what is there.
        self.wait.take_if(|wait| cx.input.menu().click && !wait.cell.contains(ui.pointer()));
        if let Some(wait) = &mut self.wait {
            ui.ignore_input();
            if wait.hear(&cx.input, &mut cx.settings.bindings, cx.seconds) {
                self.wait = None;
                cx.input.forget_presses();
                ui.play(Sound::UiAccept);
            }
        }
        let mut page = Page::open(ui, "Keys and buttons", LILAC, 900.0);
        let pitch = if ui.is_by_touch() { 56.0 } else { 44.0 };
        let table = pitch * Action::COUNT as f32;
        let corner = page.body(ui, HEADING + table + 72.0);
        let line = |y: f32| Rect::at(corner + vec2(0.0, y), vec2(page.width, pitch - 8.0));
        let names = if ui.is_narrow() { 0.33 } else { 0.26 };
        let cells =
            |y: f32| row(line(y).part(Rect::new(names, 0.0, 1.0 - names, 1.0)), Slot::COUNT);
        for (name, cell) in
            [if ui.is_narrow() { "Key" } else { "Key or mouse" }, "Another", "Gamepad"]
                .into_iter()
                .zip(cells(-6.0))
        {
            ui.canvas.text(name, cell.centre(), title_style(18.0, LILAC).centred());
        }

        let mut focused = None;
        for (index, action) in Action::iter().enumerate() {
            let y = HEADING + pitch * index as f32;
            ui.canvas.text(
                action.title(),
                line(y).point(vec2(0.0, 0.5)),
                title_style(18.0, Colour::WHITE).within((names - 0.02) * page.width),
            );
            for (slot, cell) in Slot::iter().zip(cells(y)) {
                let cell = ui.arriving(cell);
                let response = ui.card(cell);
                if response.focused {
                    focused = Some((action, slot));
                }
                if ui.play_if(response.pressed, Sound::UiAccept) {
                    self.wait = Some(Wait { action, slot, cell, seconds_left: WAIT_SECONDS });
                }
                if let Some(wait) = self.wait.as_mut().filter(|_| response.focused) {
                    wait.cell = cell;
                }
                self.draw_slot(ui, cx, cell, action, slot);
            }
        }
        let bindings = &mut cx.settings.bindings;
        let reset = Rect::centred(line(HEADING + table + 12.0).centre(), vec2(300.0, 44.0));
        if ui.button(reset, "Reset all") {
            bindings.reset();
        }

        let filled = focused.filter(|&(action, slot)| bindings.get(action, slot).is_some());
        page.alternate = filled.map(|_| "Clear");
        let conflicts = filled.map(|(action, slot)| bindings.conflicts(action, slot));
        let others: Vec<_> = conflicts.into_iter().flatten().map(Action::title).collect();
        if !others.is_empty() {
            page.note = format!("Also bound to: {}", others.join(", "));
        }
        if self.wait.is_some_and(|wait| wait.slot != Slot::Pad) {
            let limit = if IN_A_BROWSER { " Ctrl and Alt are the browser's." } else { "" };
            page.note = format!("For the left button, click the slot again.{limit}");
        }
        let footer = page.close(ui);
        if let Some((action, slot)) = filled.filter(|_| footer.alternate) {
            bindings.clear(action, slot);
            ui.play(Sound::UiBack);
        }
        footer.back.then_some(Transition::Pop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::DeviceEvent;

    /// Whether the wait ended, and what the slot then holds.
    fn after(key: Key, action: Action, slot: Slot, seconds: f32) -> (bool, Option<Binding>) {
        after_event(DeviceEvent::KeyDown(key), action, slot, seconds)
    }

    fn after_event(
        event: DeviceEvent,
        action: Action,
        slot: Slot,
        seconds: f32,
    ) -> (bool, Option<Binding>) {
        let (mut input, mut bindings) = (Input::default(), Bindings::default());
        bindings.clear(action, slot);
        input.advance(0.0, [event]);
        let cell = Rect::new(0.0, 0.0, 1.0, 1.0);
        let mut wait = Wait { action, slot, cell, seconds_left: WAIT_SECONDS };
        (wait.hear(&input, &mut bindings, seconds), bindings.get(action, slot))
    }

    #[test]
    fn a_key_fills_the_slot() {
        assert_eq!(
            after(Key::F, Action::Fire, Slot::First, 0.0),
            (true, Some(Binding::Key(Key::F)))
        );
    }

    #[test]
    fn escape_calls_off_the_wait_but_can_be_bound_to_pause() {
        assert_eq!(after(Key::Escape, Action::Fire, Slot::First, 0.0), (true, None));
        let escape = Some(Binding::Key(Key::Escape));
        assert_eq!(after(Key::Escape, Action::Pause, Slot::First, 0.0), (true, escape));
    }

    #[test]
    fn a_gamepad_slot_ignores_keys_until_its_time_is_up() {
        assert_eq!(after(Key::F, Action::Fire, Slot::Pad, 1.0), (false, None));
        assert_eq!(after(Key::F, Action::Fire, Slot::Pad, WAIT_SECONDS), (true, None));
    }

    #[test]
    fn a_click_fills_the_slot_unless_it_is_the_rest_of_a_double_click() {
        let click = DeviceEvent::MouseDown(MouseButton::Left);
        let after = |seconds| after_event(click.clone(), Action::Mine, Slot::First, seconds);
        assert_eq!(after(0.2), (false, None));
        assert_eq!(after(1.0), (true, Some(Binding::Mouse(MouseButton::Left))));
    }
}
