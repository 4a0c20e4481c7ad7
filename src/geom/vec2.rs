//! Two-dimensional vectors.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

/// A point or a direction, in tiles. `x` points right and `y` down.
// Trigonometry goes through libm, whose results are the same on every platform.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub struct Vec2 {
    /// Tiles to the right.
    pub x: f32,
    /// Tiles down.
    pub y: f32,
}

pub(crate) const fn vec2(x: f32, y: f32) -> Vec2 {
    Vec2 { x, y }
}

impl Vec2 {
    pub(crate) const ZERO: Self = vec2(0.0, 0.0);

    pub(crate) const fn splat(value: f32) -> Self {
        vec2(value, value)
    }

    pub(crate) fn from_angle(angle: f32) -> Self {
        let (sin, cos) = libm::sincosf(angle);
        vec2(cos, sin)
    }

    pub(crate) fn angle(self) -> f32 {
        libm::atan2f(self.y, self.x)
    }

    pub(crate) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// Positive when `other` lies clockwise of `self` on the screen.
    pub(crate) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub(crate) fn length_squared(self) -> f32 {
        self.dot(self)
    }

    pub(crate) fn length(self) -> f32 {
        self.length_squared().sqrt()
    }

    pub(crate) fn distance(self, other: Self) -> f32 {
        (self - other).length()
    }

    /// The same direction at length 1, or zero where there is no direction.
    pub(crate) fn unit(self) -> Self {
        let length = self.length();
        if length > 1e-6 { self / length } else { Self::ZERO }
    }

    /// The same direction, shortened if it is longer than this.
    pub(crate) fn limit(self, longest: f32) -> Self {
        let length = self.length();
        if length > longest { self * (longest / length) } else { self }
    }

    /// A quarter turn clockwise on the screen.
    pub(crate) fn perp(self) -> Self {
        vec2(-self.y, self.x)
    }

    /// Turned by the angle of the unit vector `facing`.
    pub(crate) fn turned(self, facing: Self) -> Self {
        facing * self.x + facing.perp() * self.y
    }

    /// As it would bounce off a surface with this unit normal.
    pub(crate) fn reflected(self, normal: Self) -> Self {
        self - normal * (2.0 * self.dot(normal))
    }

    pub(crate) fn rotated(self, angle: f32) -> Self {
        self.turned(Self::from_angle(angle))
    }

    pub(crate) fn lerp(self, to: Self, t: f32) -> Self {
        self + (to - self) * t
    }

    pub(crate) fn min(self, other: Self) -> Self {
        vec2(self.x.min(other.x), self.y.min(other.y))
    }

    pub(crate) fn max(self, other: Self) -> Self {
        vec2(self.x.max(other.x), self.y.max(other.y))
    }

    pub(crate) fn round(self) -> Self {
        vec2(self.x.round(), self.y.round())
    }

    pub(crate) fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite()
    }

    /// The point of the segment `from`-`to` that is nearest to this one.
    pub(crate) fn nearest_on(self, from: Self, to: Self) -> Self {
        let along = to - from;
        let share = (self - from).dot(along) / along.length_squared().max(1e-9);
        from + along * share.clamp(0.0, 1.0)
    }

    pub(crate) fn distance_to_segment(self, from: Self, to: Self) -> f32 {
        self.distance(self.nearest_on(from, to))
    }
}

macro_rules! componentwise {
    ($($operator:ident $method:ident $symbol:tt),*) => {$(
        impl $operator for Vec2 {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                vec2(self.x $symbol other.x, self.y $symbol other.y)
            }
        }
    )*};
}
componentwise!(Add add +, Sub sub -, Mul mul *, Div div /);

impl Mul<f32> for Vec2 {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        self * Self::splat(factor)
    }
}

impl Div<f32> for Vec2 {
    type Output = Self;
    fn div(self, divisor: f32) -> Self {
        self / Self::splat(divisor)
    }
}

impl Neg for Vec2 {
    type Output = Self;
    fn neg(self) -> Self {
        vec2(-self.x, -self.y)
    }
}

impl AddAssign for Vec2 {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vec2 {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
