use std::vec;

use super::polled::{READINGS, Slot};
use super::{PadEvent, PadId};
use crate::platform::page;

/// Browsers number pads from 0, and reuse the lowest free number.
const SLOTS: usize = 8;

pub(crate) struct Gamepads {
    slots: [Slot; SLOTS],
    /// What is left of this frame's events, or `None` between frames.
    pending: Option<vec::IntoIter<(PadId, PadEvent)>>,
}

impl Gamepads {
    pub fn open() -> Self {
        Self { slots: Default::default(), pending: None }
    }

    pub fn next_event(&mut self) -> Option<(PadId, PadEvent)> {
        let mut pending = self.pending.take().unwrap_or_else(|| self.poll().into_iter());
        let event = pending.next()?;
        self.pending = Some(pending);
        Some(event)
    }

    fn poll(&mut self) -> Vec<(PadId, PadEvent)> {
        let mut readings = [[0.0; READINGS]; SLOTS];
        page::read_gamepads(readings.as_flattened_mut());
        let slots = self.slots.iter_mut().zip(&readings).enumerate();
        slots
            .flat_map(|(index, (slot, readings))| {
                slot.update(readings).into_iter().map(move |event| (PadId(index), event))
            })
            .collect()
    }
}
