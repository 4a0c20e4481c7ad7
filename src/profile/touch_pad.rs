//! The touch screen's sticks and buttons, which the HUD lays out and the input reads. In pixels.

use super::Action;
use crate::geom::Vec2;

/// A thumb that misses a button by less than this share of its radius still presses it.
const FORGIVENESS: f32 = 0.3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct TouchButton {
    pub action: Action,
    pub centre: Vec2,
    pub radius: f32,
}

#[derive(Clone, Debug)]
pub(crate) struct TouchPad {
    pub buttons: Vec<TouchButton>,
    /// Off the buttons, a thumb drives to the left of this and fires to the right.
    pub middle: f32,
    /// How far a stick goes.
    pub reach: f32,
}

/// A finger on the pad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Thumb {
    /// `None` on the driving stick.
    pub action: Option<Action>,
    /// The centre of its stick.
    pub origin: Vec2,
    pub at: Vec2,
}

impl TouchPad {
    pub fn control_at(&self, at: Vec2) -> Option<Action> {
        let miss = |button: &TouchButton| at.distance(button.centre) / button.radius - 1.0;
        let nearest = self.buttons.iter().min_by(|a, b| miss(a).total_cmp(&miss(b)));
        let button = nearest.filter(|button| miss(button) < FORGIVENESS);
        button.map(|button| button.action).or((at.x > self.middle).then_some(Action::Fire))
    }
}

impl Action {
    /// Whether its button on a touch screen is a stick as well.
    pub fn is_aimed(self) -> bool {
        matches!(self, Self::Fire | Self::Paint)
    }
}
