//! A browser tells only how a pad stands now. This turns such readings into events.

use super::{PadAxis, PadEvent, TRIGGER_PRESS, TRIGGER_RELEASE};
use crate::profile::PadButton;

/// Both in the order of the Gamepad API's standard mapping.
const AXES: [PadAxis; 4] = [PadAxis::LeftX, PadAxis::LeftY, PadAxis::RightX, PadAxis::RightY];
const BUTTONS: [PadButton; 16] = [
    PadButton::South,
    PadButton::East,
    PadButton::West,
    PadButton::North,
    PadButton::LeftBumper,
    PadButton::RightBumper,
    PadButton::LeftTrigger,
    PadButton::RightTrigger,
    PadButton::Select,
    PadButton::Start,
    PadButton::LeftStick,
    PadButton::RightStick,
    PadButton::Up,
    PadButton::Down,
    PadButton::Left,
    PadButton::Right,
];

/// For each pad: 1 if it is there, then the axes, then how far each button is down.
pub(super) const READINGS: usize = 1 + AXES.len() + BUTTONS.len();

/// What has been reported of the pad with one number.
#[derive(Default)]
pub(super) struct Slot {
    connected: bool,
    axes: [f32; AXES.len()],
    down: [bool; BUTTONS.len()],
}

impl Slot {
    pub fn update(&mut self, readings: &[f32; READINGS]) -> Vec<PadEvent> {
        let [present, values @ ..] = readings;
        if *present == 0.0 {
            let was_connected = std::mem::take(self).connected;
            return Vec::from_iter(was_connected.then_some(PadEvent::Disconnected));
        }
        let mut events = Vec::from_iter((!self.connected).then_some(PadEvent::Connected));
        self.connected = true;

        let (positions, depths) = values.split_at(AXES.len());
        for ((axis, known), &position) in AXES.into_iter().zip(&mut self.axes).zip(positions) {
            if position.is_finite() && std::mem::replace(known, position) != position {
                events.push(PadEvent::Axis(axis, position));
            }
        }
        for ((button, down), &depth) in BUTTONS.into_iter().zip(&mut self.down).zip(depths) {
            if *down != (depth > if *down { TRIGGER_RELEASE } else { TRIGGER_PRESS }) {
                *down = !*down;
                events.push(if *down {
                    PadEvent::Pressed(button)
                } else {
                    PadEvent::Released(button)
                });
            }
        }
        events
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEFT_Y: usize = 2;
    const RIGHT_TRIGGER: usize = 12;

    fn pad_with(index: usize, value: f32) -> [f32; READINGS] {
        let mut readings = [0.0; READINGS];
        (readings[0], readings[index]) = (1.0, value);
        readings
    }

    #[test]
    fn only_changes_are_reported_and_a_pad_that_returns_starts_afresh() {
        let mut slot = Slot::default();
        for _ in 0..2 {
            assert_eq!(slot.update(&[0.0; READINGS]), []);
            let arrival = [PadEvent::Connected, PadEvent::Axis(PadAxis::LeftY, -1.0)];
            assert_eq!(slot.update(&pad_with(LEFT_Y, -1.0)), arrival);
            assert_eq!(slot.update(&pad_with(LEFT_Y, -1.0)), []);
            assert_eq!(slot.update(&pad_with(LEFT_Y, f32::NAN)), []);
            assert_eq!(slot.update(&[0.0; READINGS]), [PadEvent::Disconnected]);
        }
    }

    #[test]
    fn a_trembling_trigger_fires_once() {
        let mut slot = Slot::default();
        let depths = [0.25, 0.35, 0.25, 0.35, 0.1, 0.25];
        let events = depths.map(|depth| slot.update(&pad_with(RIGHT_TRIGGER, depth))).concat();
        let trigger = PadButton::RightTrigger;
        assert_eq!(events[1..], [PadEvent::Pressed(trigger), PadEvent::Released(trigger)]);
    }
}
