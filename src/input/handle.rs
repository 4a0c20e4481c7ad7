//! What each event does to the state.

use strum::IntoEnumIterator;

use super::event::{DeviceEvent, Source};
use super::{EditEvent, Input, Interruption, Keystroke, controls, menu, sharing};
use crate::geom::Vec2;
use crate::platform::gamepads::{PadEvent, PadId};
use crate::profile::{Action, Binding};

impl Input {
    pub(super) fn handle(&mut self, event: DeviceEvent) {
        self.frame.edits.extend(match event {
            DeviceEvent::Pointer(position) if position.is_finite() => {
                Some(EditEvent::Moved(position))
            }
            DeviceEvent::MouseDown(button) => Some(EditEvent::Pressed(button)),
            DeviceEvent::MouseUp(button) => Some(EditEvent::Released(button)),
            DeviceEvent::Keystroke { key, is_command, is_shifted } => {
                let is_repeat = self.is_down(Binding::Key(key));
                Some(EditEvent::Key(Keystroke { key, is_command, is_shifted, is_repeat }))
            }
            DeviceEvent::Letter(letter) => Some(EditEvent::Letter(letter)),
            _ => None,
        });
        match event {
            DeviceEvent::Keystroke { .. } | DeviceEvent::Letter(_) => self.used_at = self.now,
            // A key that is already down is the system's auto-repeat.
            DeviceEvent::KeyDown(key)
                if self.held.contains(Source::KeysAndMouse, Binding::Key(key)) => {}
            DeviceEvent::KeyDown(key) => self.press(Source::KeysAndMouse, Binding::Key(key)),
            DeviceEvent::KeyUp(key) => self.held.release(Source::KeysAndMouse, Binding::Key(key)),
            DeviceEvent::MouseDown(button) => {
                self.press(Source::KeysAndMouse, Binding::Mouse(button))
            }
            DeviceEvent::MouseUp(button) => {
                self.held.release(Source::KeysAndMouse, Binding::Mouse(button))
            }
            DeviceEvent::Wheel(notches) => self.roll_wheel(notches),
            DeviceEvent::Pointer(position) => self.move_pointer(position),
            DeviceEvent::Finger(id, phase, at) => self.handle_finger(id, phase, at),
            DeviceEvent::Pad(pad, event) => self.handle_pad(pad, event),
            DeviceEvent::Focus(focused) => self.set_focus(focused),
            DeviceEvent::Layout(layout) => self.layout = *layout,
        }
    }

    fn press(&mut self, source: Source, binding: Binding) {
        self.used_at = self.now;
        let has_another_job = binding == Binding::Key(sharing::JOIN) && self.share_key().is_none();
        if !has_another_job && self.seats.try_join(source, binding, self.now) {
            // Held, so that its auto-repeat is not taken for a press, but with no effect.
            self.held.press_spent(source, binding);
            return;
        }
        let seat = self.note_use(self.owner(source, binding));
        if matches!(binding, Binding::Key(_) | Binding::Mouse(_)) {
            // Only a focused window gets these, and macOS does not always say that it is.
            self.unfocused = false;
        }
        if let Binding::Mouse(_) = binding {
            self.mouse.in_hand = true;
        }
        if let Some(direction) = menu::direction(binding, &self.held) {
            self.repeater.start(direction, source, binding, self.now);
            self.frame.step = Some(direction);
        }
        if !matches!(binding, Binding::Wheel(_)) {
            self.held.press(source, binding);
        }
        self.frame.presses.push(binding);
        for action in Vec::from_iter(Action::iter().filter(|&it| self.binds(it, binding))) {
            self.seat_states[seat].press(action);
            let fires_by_key = self.seats.is_sharing()
                && self.seats.seat_of(Source::KeysAndMouse) == seat
                && matches!(action, Action::Fire | Action::Paint);
            if matches!(binding, Binding::Key(_))
                && (controls::AIM.contains(&action) || fires_by_key)
            {
                self.mouse.in_hand = false;
            }
        }
    }

    /// Returns the seat that the source plays.
    pub(super) fn note_use(&mut self, source: Source) -> usize {
        self.used_at = self.now;
        self.seats.note_use(source, self.now, &self.held);
        self.last_seat = self.seats.seat_of(source);
        self.last_seat
    }

    fn roll_wheel(&mut self, notches: f32) {
        if !notches.is_finite() {
            return;
        }
        self.frame.wheel += notches;
        self.used_at = self.now;
        if let Some(notch) = self.mouse.roll(notches) {
            self.press(Source::KeysAndMouse, Binding::Wheel(notch));
        }
    }

    fn move_pointer(&mut self, position: Vec2) {
        if !position.is_finite() || self.mouse.position() == Some(position) {
            return;
        }
        self.frame.pointer_moved |= self.mouse.position().is_some();
        self.used_at = self.now;
        if self.mouse.move_to(position) {
            self.mouse.in_hand = true;
            self.note_use(Source::KeysAndMouse);
        }
    }

    fn handle_pad(&mut self, pad: PadId, event: PadEvent) {
        let source = Source::Pad(pad);
        match event {
            PadEvent::Connected => self.seats.connect(pad),
            PadEvent::Disconnected => {
                self.held.unplug(pad);
                self.repeater.lean(pad, Vec2::ZERO, self.now);
                if self.seats.disconnect(pad) {
                    self.frame.interruption = Some(Interruption::PadUnplugged);
                }
            }
            // Pads report to every program, whichever of them is being played.
            PadEvent::Pressed(_) if self.unfocused => {}
            PadEvent::Pressed(button) => self.press(source, Binding::Pad(button)),
            PadEvent::Released(button) => self.held.release(source, Binding::Pad(button)),
            PadEvent::Axis(axis, value) => {
                let tilted = self.held.tilt(pad, axis, value);
                let [left_stick, _] = self.held.sticks(pad);
                let step = self.repeater.lean(pad, left_stick, self.now);
                if self.unfocused {
                    self.repeater.stop();
                } else if tilted {
                    self.frame.step = step.or(self.frame.step);
                    self.note_use(source);
                }
            }
        }
    }

    fn set_focus(&mut self, focused: bool) {
        if !focused {
            // Their releases will go to another window.
            self.held.release_all();
            self.thumbs.release_all();
            self.gesture = None;
            self.forget_presses();
            if self.focused() {
                self.frame.interruption = Some(Interruption::FocusLost);
            }
        }
        self.unfocused = !focused;
    }
}
