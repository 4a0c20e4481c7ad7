//! `Input` on simulated devices.

mod menus;
mod play;
mod prompts;
mod seats;
mod touch;

use super::DeviceEvent::*;
use super::*;
use crate::geom::{Vec2, vec2};
use crate::platform::gamepads::{PadAxis, PadEvent, PadId};
use crate::profile::{MouseButton, PadButton};

const FRAME: f64 = 1.0 / 60.0;

impl Input {
    fn frame(&mut self, events: impl IntoIterator<Item = DeviceEvent>) -> &mut Self {
        self.advance(self.now + FRAME, events);
        self
    }

    fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds / FRAME) as usize {
            self.frame([]);
        }
    }
}

/// With this many pads plugged in, numbered from 0.
fn with_pads(count: usize) -> Input {
    let mut input = Input::default();
    input.frame((0..count).map(|id| pad(id, PadEvent::Connected)));
    input
}

fn pad(id: usize, event: PadEvent) -> DeviceEvent {
    Pad(PadId(id), event)
}

fn tap(key: Key) -> [DeviceEvent; 2] {
    [KeyDown(key), KeyUp(key)]
}

fn click(button: MouseButton) -> [DeviceEvent; 2] {
    [MouseDown(button), MouseUp(button)]
}

fn pad_tap(id: usize, button: PadButton) -> [DeviceEvent; 2] {
    [pad(id, PadEvent::Pressed(button)), pad(id, PadEvent::Released(button))]
}

fn left_stick(id: usize, x: f32, y: f32) -> [DeviceEvent; 2] {
    [pad(id, PadEvent::Axis(PadAxis::LeftX, x)), pad(id, PadEvent::Axis(PadAxis::LeftY, y))]
}

fn right_stick(id: usize, x: f32, y: f32) -> [DeviceEvent; 2] {
    [pad(id, PadEvent::Axis(PadAxis::RightX, x)), pad(id, PadEvent::Axis(PadAxis::RightY, y))]
}

fn move_mouse(to: Vec2) -> [DeviceEvent; 2] {
    [Pointer(to + vec2(50.0, 0.0)), Pointer(to)]
}

#[track_caller]
fn assert_near(actual: Vec2, expected: Vec2) {
    assert!(actual.distance(expected) < 0.01, "{actual:?} is not {expected:?}");
}
