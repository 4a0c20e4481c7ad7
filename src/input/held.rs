//! Which buttons are down, and where the sticks are.

use std::collections::BTreeMap;

use super::event::Source;
use crate::geom::Vec2;
use crate::platform::gamepads::{PadAxis, PadId};
use crate::profile::Binding;

/// A stick tilted further than this is in a hand, and not merely worn.
const DELIBERATE_TILT: f32 = 0.3;

struct Button {
    source: Source,
    binding: Binding,
    /// Its press has had its effect, such as closing a menu, and must not also fire.
    spent: bool,
}

#[derive(Default)]
pub(super) struct Held {
    buttons: Vec<Button>,
    /// The left and the right stick of each pad.
    sticks: BTreeMap<PadId, [Vec2; 2]>,
}

impl Held {
    pub fn press(&mut self, source: Source, binding: Binding) {
        self.release(source, binding);
        self.buttons.push(Button { source, binding, spent: false });
    }

    pub fn press_spent(&mut self, source: Source, binding: Binding) {
        self.buttons.push(Button { source, binding, spent: true });
    }

    pub fn release(&mut self, source: Source, binding: Binding) {
        self.buttons.retain(|button| (button.source, button.binding) != (source, binding));
    }

    pub fn release_all(&mut self) {
        self.buttons.clear();
    }

    pub fn spend(&mut self) {
        for button in &mut self.buttons {
            button.spent = true;
        }
    }

    /// Returns whether the axis's stick is now tilted on purpose.
    pub fn tilt(&mut self, pad: PadId, axis: PadAxis, value: f32) -> bool {
        let [left, right] = self.sticks.entry(pad).or_default();
        let stick = if matches!(axis, PadAxis::LeftX | PadAxis::LeftY) { left } else { right };
        let value = if value.is_nan() { 0.0 } else { value.clamp(-1.0, 1.0) };
        match axis {
            PadAxis::LeftX | PadAxis::RightX => stick.x = value,
            PadAxis::LeftY | PadAxis::RightY => stick.y = value,
        }
        stick.length() > DELIBERATE_TILT
    }

    pub fn unplug(&mut self, pad: PadId) {
        self.buttons.retain(|button| button.source != Source::Pad(pad));
        self.sticks.remove(&pad);
    }

    pub fn contains(&self, source: Source, binding: Binding) -> bool {
        self.buttons().any(|held| held == (source, binding))
    }

    pub fn buttons(&self) -> impl Iterator<Item = (Source, Binding)> {
        self.buttons.iter().map(|button| (button.source, button.binding))
    }

    /// Those that went down since the last `spend`.
    pub fn fresh_buttons(&self) -> impl Iterator<Item = (Source, Binding)> {
        let fresh = self.buttons.iter().filter(|button| !button.spent);
        fresh.map(|button| (button.source, button.binding))
    }

    pub fn sticks(&self, pad: PadId) -> [Vec2; 2] {
        self.sticks.get(&pad).copied().unwrap_or_default()
    }

    /// The sources that have a button down or a stick tilted, some more than once.
    pub fn busy_sources(&self) -> impl Iterator<Item = Source> {
        let is_tilted = |stick: &Vec2| stick.length() > DELIBERATE_TILT;
        let tilted = self.sticks.iter().filter(move |(_, sticks)| sticks.iter().any(is_tilted));
        self.buttons().map(|(source, _)| source).chain(tilted.map(|(&pad, _)| Source::Pad(pad)))
    }

    pub fn is_busy(&self, source: Source) -> bool {
        self.busy_sources().any(|busy| busy == source)
    }
}
