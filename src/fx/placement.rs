//! The transform from a sprite to the world.

use crate::geom::{Vec2, vec2};

/// Where a sprite stands: its pivot, the unit vector along its x axis, and its scale.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    pub at: Vec2,
    pub facing: Vec2,
    pub scale: Vec2,
}

impl Placement {
    pub fn at(at: Vec2) -> Self {
        Self { at, facing: vec2(1.0, 0.0), scale: Vec2::splat(1.0) }
    }

    pub fn facing(self, facing: Vec2) -> Self {
        Self { facing, ..self }
    }

    pub fn turned(self, angle: f32) -> Self {
        self.facing(Vec2::from_angle(angle))
    }

    pub fn scaled(self, scale: f32) -> Self {
        self.stretched(Vec2::splat(scale))
    }

    pub fn stretched(self, scale: Vec2) -> Self {
        Self { scale, ..self }
    }

    pub fn to_world(self, local: Vec2) -> Vec2 {
        self.at + (local * self.scale).turned(self.facing)
    }

    /// A direction of the world, as the sprite sees it.
    pub fn unturn(self, direction: Vec2) -> Vec2 {
        direction.turned(vec2(self.facing.x, -self.facing.y))
    }
}
