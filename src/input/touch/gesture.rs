//! One finger on a menu: a tap, or a swipe that glides on when it is let go.

use crate::geom::{Vec2, ease};

/// A finger that has rested for this many seconds flings nothing.
const REST: f64 = 0.1;
const FRICTION: f32 = 4.0;

pub(crate) struct Gesture {
    pub id: u64,
    pub origin: Vec2,
    /// The axis that it keeps to, once it has gone too far for a tap.
    axis: Option<Vec2>,
    may_tap: bool,
    at: Vec2,
    /// Where it was a moment ago, and when, from which its speed follows.
    marks: [(Vec2, f64); 2],
}

impl Gesture {
    pub fn new(id: u64, at: Vec2, now: f64, may_tap: bool) -> Self {
        Self { id, origin: at, axis: None, may_tap, at, marks: [(at, now); 2] }
    }

    /// Returns how far it has swiped since the last call.
    pub fn follow(&mut self, at: Vec2, now: f64, slack: f32) -> Vec2 {
        let travel = at - self.origin;
        if self.axis.is_none() && travel.length() > slack {
            let is_sideways = travel.x.abs() > travel.y.abs();
            self.axis = Some(Vec2 { x: f32::from(is_sideways), y: f32::from(!is_sideways) });
        }
        if now - self.marks[1].1 > REST / 2.0 {
            self.marks = [self.marks[1], (at, now)];
        }
        (at - std::mem::replace(&mut self.at, at)) * self.axis.unwrap_or_default()
    }

    pub fn is_tap(&self) -> bool {
        self.may_tap && self.axis.is_none()
    }

    pub fn is_sideways(&self) -> bool {
        self.axis.is_some_and(|axis| axis.x > 0.0)
    }

    /// It will no longer tap, since what it was put on has gone.
    pub fn spend(&mut self) {
        self.may_tap = false;
    }

    pub fn glide(&self, now: f64) -> Glide {
        let (from, since) = self.marks[0];
        let seconds = (now - since).max(REST / 4.0) as f32;
        Glide((self.at - from) * self.axis.unwrap_or_default() / seconds)
    }
}

/// In pixels a second.
#[derive(Default)]
pub(crate) struct Glide(Vec2);

impl Glide {
    /// Returns how far it has gone.
    pub fn advance(&mut self, seconds: f32) -> Vec2 {
        let lost = self.0 * ease(0.0, 1.0, FRICTION, seconds);
        self.0 = if self.0.length() > 10.0 { self.0 - lost } else { Vec2::ZERO };
        lost / FRICTION
    }

    /// Whether a touch is meant to stop it, and not to press what is passing.
    pub fn is_fast(&self, slack: f32) -> bool {
        self.0.length() > 15.0 * slack
    }
}
