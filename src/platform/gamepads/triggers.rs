//! The triggers of a pad that gilrs does not list, which on Linux are two more axes.

use std::collections::BTreeSet;

use super::{PadEvent, PadId, TRIGGER_PRESS, TRIGGER_RELEASE};
use crate::profile::PadButton;

/// What else a pad has, which tells what its Z axes are.
#[derive(Clone, Copy)]
pub(super) struct Parts {
    pub right_stick: bool,
    pub trigger_buttons: bool,
}

#[derive(Default)]
pub(super) struct AxisTriggers {
    pulled: BTreeSet<(PadId, PadButton)>,
}

impl AxisTriggers {
    /// `value` runs from -1, at rest, to 1.
    pub fn follow(
        &mut self,
        pad: PadId,
        parts: Parts,
        trigger: PadButton,
        value: f32,
    ) -> Option<PadEvent> {
        // On a pad with no other right stick, the Z axes are that stick, and rest half way.
        if !parts.right_stick || parts.trigger_buttons {
            return None;
        }
        let pull = (value + 1.0) / 2.0;
        if pull >= TRIGGER_PRESS {
            self.pulled.insert((pad, trigger)).then_some(PadEvent::Pressed(trigger))
        } else {
            (pull <= TRIGGER_RELEASE && self.pulled.remove(&(pad, trigger)))
                .then_some(PadEvent::Released(trigger))
        }
    }

    pub fn unplug(&mut self, pad: PadId) {
        self.pulled.retain(|&(other, _)| other != pad);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRE: PadButton = PadButton::RightTrigger;
    /// As the kernel's xpad driver gives it.
    const XBOX: Parts = Parts { right_stick: true, trigger_buttons: false };

    #[test]
    fn an_axis_fires_once_as_it_is_pulled_and_stops_as_it_returns() {
        let mut triggers = AxisTriggers::default();
        let (down, up) = (Some(PadEvent::Pressed(FIRE)), Some(PadEvent::Released(FIRE)));
        let values = [-1.0, -0.5, -0.3, 1.0, -0.5, -0.7, -1.0, 1.0];
        let events = values.map(|value| triggers.follow(PadId(0), XBOX, FIRE, value));
        assert_eq!(events, [None, None, down, None, None, up, None, down]);
        triggers.unplug(PadId(0));
        assert_eq!(triggers.follow(PadId(0), XBOX, FIRE, 1.0), down);
    }

    #[test]
    fn a_stick_is_no_trigger_and_a_trigger_that_is_also_a_button_counts_once() {
        for parts in [Parts { right_stick: false, ..XBOX }, Parts { trigger_buttons: true, ..XBOX }]
        {
            assert_eq!(AxisTriggers::default().follow(PadId(0), parts, FIRE, 0.0), None);
        }
    }
}
