//! Fingers on a screen: thumbs on sticks and buttons in a battle, and taps and swipes elsewhere.

mod gesture;
mod thumbs;

pub(super) use gesture::{Gesture, Glide};
pub(super) use thumbs::Thumbs;

use super::event::Source;
use super::{EditEvent, Input};
use crate::geom::Vec2;
use crate::profile::{MouseButton, Thumb, TouchPad};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FingerPhase {
    Down,
    Moved,
    Up,
    /// The system has taken the touch for itself.
    Cancelled,
}

impl Input {
    /// Call it each frame, with the battle's sticks and buttons if they are on screen.
    pub fn set_touch_pad(&mut self, pad: Option<TouchPad>) {
        self.thumbs.set_pad(pad);
    }

    pub fn thumbs(&self) -> impl Iterator<Item = Thumb> {
        self.thumbs.all()
    }

    /// How far a finger may stray, in pixels, and still tap.
    pub fn set_tap_slack(&mut self, pixels: f32) {
        self.tap_slack = pixels;
    }

    pub(super) fn handle_finger(&mut self, id: u64, phase: FingerPhase, at: Vec2) {
        if !at.is_finite() {
            return;
        }
        self.note_use(Source::Touch);
        if phase == FingerPhase::Down {
            self.unfocused = false;
            return self.put_finger(id, at);
        }
        if let Some(action) = self.thumbs.follow(id, at, phase, self.now) {
            self.seat_states[0].press(action);
        }
        let Some(gesture) = self.gesture.as_mut().filter(|gesture| gesture.id == id) else {
            return;
        };
        self.frame.swipe += gesture.follow(at, self.now, self.tap_slack);
        self.frame.edits.push(EditEvent::Moved(at));
        self.finger = at;
        if let Some(gesture) = self.gesture.take_if(|_| phase != FingerPhase::Moved) {
            self.frame.edits.push(EditEvent::Released(MouseButton::Left));
            self.frame.tap |= phase == FingerPhase::Up && gesture.is_tap();
            self.glide = gesture.glide(self.now);
        }
    }

    fn put_finger(&mut self, id: u64, at: Vec2) {
        match self.thumbs.put(id, at, self.now) {
            Some(Thumb { action: Some(action), .. }) => {
                self.frame.touched.push(action);
                // A stick waits to see which way it is pushed.
                if !action.is_aimed() {
                    self.seat_states[0].press(action);
                }
            }
            None if self.gesture.is_none() && !self.thumbs.has_pad() => {
                let stops_a_glide = std::mem::take(&mut self.glide).is_fast(self.tap_slack);
                self.gesture = Some(Gesture::new(id, at, self.now, !stops_a_glide));
                self.finger = at;
                self.frame
                    .edits
                    .extend([EditEvent::Moved(at), EditEvent::Pressed(MouseButton::Left)]);
            }
            _ => {}
        }
    }
}
