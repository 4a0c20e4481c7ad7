//! Words and icons that pop up over the fight, and float away.

use super::{Colour, Sprite};
use crate::geom::Vec2;

/// The same callout does not come again within this many seconds.
const REPEAT: f32 = 4.0;
const LIFE: f32 = 1.1;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Call {
    /// The length of a chain. A newer one takes its place.
    Chain(u32),
    Words(&'static str),
    Icon(&'static Sprite),
}

pub(crate) struct Callout {
    pub call: Call,
    pub at: Vec2,
    pub colour: Colour,
    seconds: f32,
}

impl Callout {
    /// From 0 to 1.
    pub fn age(&self) -> f32 {
        self.seconds / LIFE
    }
}

#[derive(Default)]
pub(crate) struct Callouts(Vec<Callout>);

impl Callouts {
    pub fn showing(&self) -> impl Iterator<Item = &Callout> {
        self.0.iter().filter(|callout| callout.seconds < LIFE)
    }

    pub(super) fn add(&mut self, call: Call, at: Vec2, colour: Colour) {
        if matches!(call, Call::Chain(_)) {
            self.0.retain(|other| !matches!(other.call, Call::Chain(_)));
        }
        if self.0.iter().all(|other| other.call != call) {
            self.0.push(Callout { call, at, colour, seconds: 0.0 });
        }
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        self.0.retain_mut(|callout| {
            callout.seconds += seconds;
            callout.seconds < REPEAT
        });
    }
}
