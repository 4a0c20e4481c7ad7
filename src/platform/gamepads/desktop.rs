use gilrs::ev::filter::axis_dpad_to_button;
use gilrs::{Axis, Button, EventType, Filter, Gilrs, GilrsBuilder};

use super::triggers::{AxisTriggers, Parts};
use super::{PadAxis, PadEvent, PadId, TRIGGER_PRESS, TRIGGER_RELEASE};
use crate::profile::PadButton;

pub(crate) struct Gamepads {
    /// `None` where the system has no gamepad support.
    gilrs: Option<Gilrs>,
    /// gilrs does not announce the pads that were there before it started.
    unannounced: Vec<PadId>,
    triggers: AxisTriggers,
}

impl Gamepads {
    pub fn open() -> Self {
        let gilrs = GilrsBuilder::new()
            // Its dead zone would add to ours.
            .with_default_filters(false)
            .set_update_state(false)
            .with_force_feedback(false)
            .set_axis_to_btn(TRIGGER_PRESS, TRIGGER_RELEASE)
            .build()
            .ok();
        let pads = gilrs.iter().flat_map(Gilrs::gamepads);
        let unannounced = pads.map(|(id, _)| PadId(id.into())).collect();
        Self { gilrs, unannounced, triggers: AxisTriggers::default() }
    }

    pub fn next_event(&mut self) -> Option<(PadId, PadEvent)> {
        if let Some(pad) = self.unannounced.pop() {
            return Some((pad, PadEvent::Connected));
        }
        let gilrs = self.gilrs.as_mut()?;
        loop {
            let event = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs)?;
            gilrs.update(&event);
            let pad = PadId(event.id.into());
            if event.event == EventType::Disconnected {
                self.triggers.unplug(pad);
            }
            let ours = match event.event {
                EventType::AxisChanged(axis, value, _) if let Some(trigger) = trigger(axis) => {
                    let theirs = gilrs.gamepad(event.id);
                    let parts = Parts {
                        right_stick: theirs.axis_code(Axis::RightStickX).is_some(),
                        trigger_buttons: theirs.button_code(Button::RightTrigger2).is_some(),
                    };
                    self.triggers.follow(pad, parts, trigger, value)
                }
                other => translate(other),
            };
            if let Some(ours) = ours {
                return Some((pad, ours));
            }
        }
    }
}

fn translate(event: EventType) -> Option<PadEvent> {
    match event {
        EventType::Connected => Some(PadEvent::Connected),
        EventType::Disconnected => Some(PadEvent::Disconnected),
        EventType::ButtonPressed(theirs, _) => button(theirs).map(PadEvent::Pressed),
        EventType::ButtonReleased(theirs, _) => button(theirs).map(PadEvent::Released),
        EventType::AxisChanged(axis, value, _) => stick(axis, value),
        _ => None,
    }
}

fn trigger(axis: Axis) -> Option<PadButton> {
    match axis {
        Axis::LeftZ => Some(PadButton::LeftTrigger),
        Axis::RightZ => Some(PadButton::RightTrigger),
        _ => None,
    }
}

/// gilrs's y points up.
fn stick(axis: Axis, value: f32) -> Option<PadEvent> {
    Some(match axis {
        Axis::LeftStickX => PadEvent::Axis(PadAxis::LeftX, value),
        Axis::LeftStickY => PadEvent::Axis(PadAxis::LeftY, -value),
        Axis::RightStickX => PadEvent::Axis(PadAxis::RightX, value),
        Axis::RightStickY => PadEvent::Axis(PadAxis::RightY, -value),
        _ => return None,
    })
}

fn button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::LeftThumb => PadButton::LeftStick,
        Button::RightThumb => PadButton::RightStick,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::C | Button::Z | Button::Mode | Button::Unknown => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_pushed_up_points_up_the_screen() {
        assert_eq!(stick(Axis::LeftStickY, 1.0), Some(PadEvent::Axis(PadAxis::LeftY, -1.0)));
        assert_eq!(stick(Axis::RightStickY, 1.0), Some(PadEvent::Axis(PadAxis::RightY, -1.0)));
    }
}
