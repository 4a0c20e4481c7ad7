//! Where the turret points when a stick or keys aim it.

use std::f32::consts::FRAC_PI_2;

use crate::catalog::TICK;
use crate::geom::{Vec2, turn_toward};

/// The aim is never shorter than this, so that it keeps a direction as the stick comes to rest.
const LEAST_TILT: f32 = 0.25;
// Keys turn it slowly at first and then fast, so a tap adjusts by a few degrees and a hold swings
// it round in under half a second. In radians and seconds.
const FIRST_SPEED: f32 = 0.9;
const SPEED_GAIN: f32 = 120.0;
const TOP_SPEED: f32 = 12.0;

pub(super) struct Turret {
    angle: f32,
    tilt: f32,
    keys: Vec2,
    /// How long the same keys have been down.
    keys_seconds: f32,
}

impl Default for Turret {
    fn default() -> Self {
        Self::facing(-FRAC_PI_2)
    }
}

impl Turret {
    pub fn facing(angle: f32) -> Self {
        Self { angle, tilt: 1.0, keys: Vec2::ZERO, keys_seconds: 0.0 }
    }

    /// Takes one tick, and returns the aim.
    pub fn steer(&mut self, stick: Vec2, keys: Vec2) -> Vec2 {
        // Starting slowly again means that two keys let go unevenly do not drag the aim.
        self.keys_seconds = if keys == self.keys { self.keys_seconds + TICK } else { 0.0 };
        self.keys = keys;
        if stick != Vec2::ZERO {
            self.angle = stick.angle();
            self.tilt = stick.length().max(LEAST_TILT);
        } else if keys != Vec2::ZERO {
            let speed = FIRST_SPEED + SPEED_GAIN * self.keys_seconds * self.keys_seconds;
            self.angle = turn_toward(self.angle, keys.angle(), speed.min(TOP_SPEED) * TICK);
            self.tilt = 1.0;
        }
        Vec2::from_angle(self.angle) * self.tilt
    }
}
