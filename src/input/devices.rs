//! Reads the real window and gamepads.
//!
//! The window's raw events are used, not macroquad's summaries of them: those lose the order of a
//! frame's events and say nothing of focus, and `mouse_position` is divided by the display's
//! scale while the game draws in the framebuffer's pixels.

use std::iter;

use macroquad::input::{is_mouse_button_down, simulate_mouse_with_touch, utils};
use macroquad::miniquad::{self, EventHandler, KeyCode, KeyMods, TouchPhase};

use super::focus::Focus;
use super::wheel::{Scale, WheelGauge};
use super::{DeviceEvent, FingerPhase, Input, keycodes};
use crate::geom::vec2;
use crate::platform::clock;
use crate::platform::gamepads::{Gamepads, PadEvent};
use crate::platform::keyboard::{Keyboard, Layout};
use crate::platform::window::{Native, Window};
use crate::profile::MouseButton;

const MOUSE_BUTTONS: [(miniquad::MouseButton, MouseButton); 3] = [
    (miniquad::MouseButton::Left, MouseButton::Left),
    (miniquad::MouseButton::Right, MouseButton::Right),
    (miniquad::MouseButton::Middle, MouseButton::Middle),
];

pub(crate) struct Devices {
    pub window: Window,
    focus: Focus,
    subscription: usize,
    keyboard: Keyboard,
    layout: Layout,
    /// Those held with the last key.
    modifiers: KeyMods,
    mouse: MouseButtons,
    wheel: WheelGauge,
    gamepads: Gamepads,
    events: Vec<DeviceEvent>,
}

impl Devices {
    /// Needs the window to be open.
    pub fn open() -> Self {
        simulate_mouse_with_touch(false);
        Self {
            window: Window::open(),
            focus: Focus::default(),
            subscription: utils::register_input_subscriber(),
            keyboard: Keyboard::open(),
            layout: Layout::default(),
            modifiers: KeyMods::default(),
            mouse: MouseButtons::default(),
            wheel: WheelGauge::default(),
            gamepads: Gamepads::open(),
            events: Vec::new(),
        }
    }

    /// Call it once a frame, before anything reads `input`.
    pub fn poll(&mut self, input: &mut Input) {
        self.gather();
        input.advance(clock::now(), self.events.drain(..));
    }

    /// Whether something has been done that is worth a frame at once. Pads report to every
    /// program, so they count only in a window that has the focus.
    pub fn has_news(&mut self, is_focused: bool) -> bool {
        self.gather();
        let is_news = |event: &DeviceEvent| match event {
            DeviceEvent::Pad(_, PadEvent::Axis(_, tilt)) => is_focused && tilt.abs() > 0.5,
            DeviceEvent::Pad(..) => is_focused,
            _ => true,
        };
        self.window.had_input() || self.events.iter().any(is_news)
    }

    fn gather(&mut self) {
        self.keyboard.refresh();
        let subscription = self.subscription;
        utils::repeat_all_miniquad_input(self, subscription);
        self.notice_lost_focus();
        self.events.extend(self.mouse.catch_up(is_mouse_button_down));
        let side_buttons = iter::from_fn(|| self.window.next_side_button());
        self.events.extend(side_buttons.map(|(button, down)| button_event(button, down)));
        if self.layout != self.keyboard.layout() {
            self.layout = self.keyboard.layout();
            self.events.push(DeviceEvent::Layout(Box::new(self.layout)));
        }
        let pads = iter::from_fn(|| self.gamepads.next_event());
        self.events.extend(pads.map(|(pad, event)| DeviceEvent::Pad(pad, event)));
    }

    fn notice_lost_focus(&mut self) {
        if self.focus.take_loss(clock::now()) {
            self.keyboard.lost_focus();
            self.events.push(DeviceEvent::Focus(false));
        }
    }
}

impl EventHandler for Devices {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    // The repeat flag is wrong on X11 after a release in another window, so `Input` keeps count.
    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, _repeat: bool) {
        self.modifiers = modifiers;
        let Some(key) = self.keyboard.pressed(keycodes::key(code)) else { return };
        let keystroke = DeviceEvent::Keystroke {
            key,
            is_command: is_command(modifiers),
            is_shifted: modifiers.shift,
        };
        self.events.extend([keystroke, DeviceEvent::KeyDown(key)]);
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        let keys = self.keyboard.released(keycodes::key(code));
        self.events.extend(keys.into_iter().map(DeviceEvent::KeyUp));
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, _repeat: bool) {
        // In a browser a character comes after its key, and with no modifiers of its own.
        let modifiers = if cfg!(target_arch = "wasm32") { self.modifiers } else { modifiers };
        self.keyboard.typed(character, modifiers == KeyMods::default());
        // macOS reports arrows and function keys as characters for private use.
        let is_text = !character.is_control() && !('\u{E000}'..='\u{F8FF}').contains(&character);
        self.events
            .extend((is_text && !is_command(modifiers)).then_some(DeviceEvent::Letter(character)));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push(DeviceEvent::Pointer(vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: miniquad::MouseButton, x: f32, y: f32) {
        self.events.push(DeviceEvent::Pointer(vec2(x, y)));
        if button == miniquad::MouseButton::Middle {
            self.events.extend(self.mouse.rename_middle(self.window.middle_button()));
        }
        self.events.extend(self.mouse.set(button, true));
    }

    fn mouse_button_up_event(&mut self, button: miniquad::MouseButton, x: f32, y: f32) {
        self.events.push(DeviceEvent::Pointer(vec2(x, y)));
        self.events.extend(self.mouse.set(button, false));
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        self.events.push(DeviceEvent::Wheel(self.wheel.notches(Scale::HERE, y, clock::now())));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => FingerPhase::Down,
            TouchPhase::Moved => FingerPhase::Moved,
            TouchPhase::Ended => FingerPhase::Up,
            TouchPhase::Cancelled => FingerPhase::Cancelled,
        };
        self.events.push(DeviceEvent::Finger(id, phase, vec2(x, y)));
    }

    // Despite their names, every platform sends these two when the focus changes.
    fn window_minimized_event(&mut self) {
        self.focus.report_loss(self.window.focus_cause(), clock::now());
        self.notice_lost_focus();
    }

    fn window_restored_event(&mut self) {
        self.focus.regain();
        self.events.extend(self.keyboard.missed_releases().into_iter().map(DeviceEvent::KeyUp));
        self.events.push(DeviceEvent::Focus(true));
    }
}

/// Windows reports AltGr, which types letters, as Ctrl with Alt.
fn is_command(modifiers: KeyMods) -> bool {
    (modifiers.ctrl && !modifiers.alt) || modifiers.logo
}

fn button_event(button: MouseButton, down: bool) -> DeviceEvent {
    if down { DeviceEvent::MouseDown(button) } else { DeviceEvent::MouseUp(button) }
}

/// What `Input` has been told of each of `MOUSE_BUTTONS`.
#[derive(Default)]
struct MouseButtons {
    down: [bool; MOUSE_BUTTONS.len()],
    /// What miniquad's middle button stands for, if it is another.
    middle: Option<MouseButton>,
}

impl MouseButtons {
    fn set(&mut self, button: miniquad::MouseButton, down: bool) -> Option<DeviceEvent> {
        let index = MOUSE_BUTTONS.iter().position(|&(theirs, _)| theirs == button)?;
        self.down[index] = down;
        let (_, ours) = MOUSE_BUTTONS[index];
        Some(button_event(
            self.middle.filter(|_| ours == MouseButton::Middle).unwrap_or(ours),
            down,
        ))
    }

    /// Lets go of what it stood for until now, whose release would be taken for the other's.
    fn rename_middle(&mut self, name: MouseButton) -> Option<DeviceEvent> {
        let is_another = name != self.middle.unwrap_or(MouseButton::Middle);
        let release = is_another.then(|| self.set(miniquad::MouseButton::Middle, false));
        self.middle = Some(name);
        release?
    }

    /// A release outside the window is never reported, and the raw events do not say that the
    /// pointer has left or come back. Only macroquad's own state does.
    fn catch_up(&mut self, is_down: impl Fn(miniquad::MouseButton) -> bool) -> Vec<DeviceEvent> {
        let told = MOUSE_BUTTONS.into_iter().zip(self.down);
        let stale = told.filter(|&((button, _), down)| down != is_down(button));
        stale.filter_map(|((button, _), down)| self.set(button, !down)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_button_is_let_go_when_the_pointer_leaves_and_taken_up_when_it_returns() {
        let left = miniquad::MouseButton::Left;
        let mut mouse = MouseButtons::default();
        mouse.set(left, true);
        assert_eq!(mouse.catch_up(|button| button == left), []);
        assert_eq!(mouse.catch_up(|_| false), [DeviceEvent::MouseUp(MouseButton::Left)]);
        assert_eq!(
            mouse.catch_up(|button| button == left),
            [DeviceEvent::MouseDown(MouseButton::Left)]
        );
    }

    #[test]
    fn a_side_button_that_macos_calls_the_middle_one_goes_down_and_up_under_its_own_name() {
        let (middle, mut mouse) = (miniquad::MouseButton::Middle, MouseButtons::default());
        assert_eq!(mouse.rename_middle(MouseButton::Middle), None);
        mouse.set(middle, true);
        let release = mouse.rename_middle(MouseButton::Back);
        assert_eq!(release, Some(DeviceEvent::MouseUp(MouseButton::Middle)));
        assert_eq!(mouse.set(middle, true), Some(DeviceEvent::MouseDown(MouseButton::Back)));
        assert_eq!(mouse.set(middle, false), Some(DeviceEvent::MouseUp(MouseButton::Back)));
    }
}
