//! Turns what the devices do into tank controls, menu steps and prompts.
//!
//! [`Input`] is a state machine fed with [`DeviceEvent`]s. Only [`Devices`] touches the window.

mod controls;
mod devices;
mod editing;
mod event;
mod focus;
mod handle;
mod held;
mod keycodes;
mod menu;
mod mouse;
mod prompts;
mod seats;
mod sharing;
#[cfg(test)]
mod tests;
mod touch;
mod turret;
mod wheel;

pub(crate) use controls::{AimInput, Controls, WeaponChoice};
pub(crate) use devices::Devices;
pub(crate) use editing::{EditEvent, Keystroke};
pub(crate) use event::DeviceEvent;
pub(crate) use menu::{Direction, MenuInput, MenuKey};
pub(crate) use prompts::{Device, capitalised};
pub(crate) use touch::FingerPhase;

use controls::SeatState;
use held::Held;
use menu::MenuRepeater;
use mouse::Mouse;
use seats::Seats;
use touch::{Gesture, Glide, Thumbs};

use crate::catalog::rules::MOST_PLAYERS;
use crate::geom::Vec2;
use crate::platform::keyboard::Layout;
use crate::profile::{Action, Binding, Bindings, Key, PadButton, Slot};

/// A reason to pause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Interruption {
    FocusLost,
    PadUnplugged,
}

/// What lasts for one frame.
#[derive(Default)]
struct Frame {
    presses: Vec<Binding>,
    edits: Vec<EditEvent>,
    step: Option<Direction>,
    pointer_moved: bool,
    wheel: f32,
    /// The buttons on the screen that a thumb came down on.
    touched: Vec<Action>,
    tap: bool,
    swipe: Vec2,
    interruption: Option<Interruption>,
}

#[derive(Default)]
pub(crate) struct Input {
    bindings: Bindings,
    layout: Layout,
    held: Held,
    mouse: Mouse,
    thumbs: Thumbs,
    gesture: Option<Gesture>,
    glide: Glide,
    /// Where a finger last was on a menu.
    finger: Vec2,
    tap_slack: f32,
    seats: Seats,
    seat_states: [SeatState; MOST_PLAYERS],
    repeater: MenuRepeater,
    frame: Frame,
    unfocused: bool,
    now: f64,
    used_at: f64,
    last_seat: usize,
}

impl Input {
    pub fn set_bindings(&mut self, bindings: &Bindings) {
        self.bindings.clone_from(bindings);
    }

    /// Starts a frame at `now` seconds, with all that has happened since the last one.
    pub fn advance(&mut self, now: f64, events: impl IntoIterator<Item = DeviceEvent>) {
        let seconds = now - std::mem::replace(&mut self.now, now);
        self.frame = Frame { swipe: self.glide.advance(seconds as f32), ..Frame::default() };
        self.seats.advance(now, &self.held);
        for event in events {
            self.handle(event);
        }
        // After the events, so that a key let go during a slow frame does not repeat.
        self.frame.step = self.frame.step.or_else(|| self.repeater.repeat(now, &self.held));
        let is_held = self.held.busy_sources().next().is_some() || self.gesture.is_some();
        if self.focused() && is_held {
            self.used_at = now;
        }
    }

    /// Whether any player pressed it in this frame.
    pub fn pressed(&self, action: Action) -> bool {
        self.frame.touched.contains(&action)
            || self.frame.presses.iter().any(|&binding| self.binds(action, binding))
    }

    /// Esc and Start pause unless they have another job, so that there is always a way out.
    pub fn spare_pause_pressed(&self) -> bool {
        [Binding::Key(Key::Escape), Binding::Pad(PadButton::Start)]
            .into_iter()
            .any(|binding| self.frame.presses.contains(&binding) && self.bindings.is_free(binding))
    }

    /// Whether a line or a cutscene is to be skipped. A button that has another job does not.
    pub fn skip_pressed(&self) -> bool {
        self.skip_buttons().any(|binding| self.frame.presses.contains(&binding))
    }

    fn skip_buttons(&self) -> impl Iterator<Item = Binding> {
        let buttons = [Binding::Key(Key::Enter), Binding::Pad(PadButton::West)];
        buttons.into_iter().filter(|&binding| self.bindings.is_free(binding))
    }

    pub fn key_pressed(&self, key: Key) -> bool {
        self.frame.presses.contains(&Binding::Key(key))
    }

    /// For rebinding: what was pressed in this frame that fits the slot, Escape included.
    pub fn captured(&self, slot: Slot) -> Option<Binding> {
        self.frame.presses.iter().copied().find(|&binding| slot.accepts(binding))
    }

    /// Set for the one frame in which it happened.
    pub fn interrupted(&self) -> Option<Interruption> {
        self.frame.interruption
    }

    pub fn focused(&self) -> bool {
        !self.unfocused
    }

    /// The time since anything was last held, pressed or moved.
    pub fn idle_seconds(&self) -> f32 {
        (self.now - self.used_at) as f32
    }

    /// For a change of screen. What is down now neither fires nor steps through a menu until it
    /// is pressed again, but it still drives and aims.
    pub fn forget_presses(&mut self) {
        self.held.spend();
        self.drop_taps();
        self.repeater.stop();
        self.frame.presses.clear();
        self.frame.edits.clear();
        self.frame.step = None;
        self.frame.touched.clear();
        if let Some(gesture) = &mut self.gesture {
            gesture.spend();
        }
        (self.frame.tap, self.glide) = (false, Glide::default());
    }

    /// Forgets the presses that no tick has taken yet. What is still held goes on working.
    pub fn drop_taps(&mut self) {
        self.seat_states.iter_mut().for_each(SeatState::forget_presses);
    }

    pub fn set_joinable(&mut self, joinable: bool) {
        self.seats.set_joinable(joinable);
    }

    pub fn players(&self) -> usize {
        self.seats.players()
    }

    /// The last player who joined leaves.
    pub fn leave(&mut self) {
        let last = self.players() - 1;
        self.seat_states[last] = SeatState::default();
        self.seats.leave();
    }
}
