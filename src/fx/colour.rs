//! Colours, and the game's palette.

use crate::geom::lerp;
use crate::sim::{Ink, Side};

/// Red, green, blue and alpha from 0 to 1, premultiplied.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Colour(pub [f32; 4]);

impl Colour {
    pub const CLEAR: Self = Self([0.0; 4]);
    pub const WHITE: Self = Self::hex(0xffffff);
    /// The one outline of all that moves or blocks.
    pub const INK: Self = Self::hex(0x1d2233);
    pub const WELL: Self = Self::hex(0x3a4262);
    pub const MUTED: Self = Self::hex(0x9aa5c8);
    pub const TEAL: Self = Self::hex(0x12d6a5);
    pub const CYAN: Self = Self::hex(0x19c8e6);
    pub const GREEN: Self = Self::hex(0x5be36b);
    pub const PINK: Self = Self::hex(0xff3d7f);
    pub const CORAL: Self = Self::hex(0xff5c4d);
    pub const GOLD: Self = Self::hex(0xffcf3d);
    pub const VIOLET: Self = Self::hex(0xc77dff);
    pub const FIRE: Self = Self::hex(0xffa52e);

    /// The enemy's shells, in a colour that neither paint has.
    pub const SHELL: Self = Self::hex(0x9d3bff);

    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self([r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0, 1.0])
    }

    pub fn of_ink(ink: Ink) -> Self {
        let hues: &[Self] = match ink.side {
            Side::Ours => &const { [Self::TEAL, Self::hex(0x3de378), Self::hex(0x05cfb8)] },
            Side::Theirs => &const { [Self::PINK, Self::hex(0xff4d5c)] },
        };
        hues[usize::from(ink.hue) % hues.len()]
    }

    pub fn of_side(side: Side) -> Self {
        Self::of_ink(Ink { side, hue: 0 })
    }

    /// What marks each of several players. None is a colour of either paint.
    pub fn of_seat(seat: usize) -> Self {
        Self::hex([0xffe14d, 0x5cc8ff, 0xff9a3d, 0xf1e6ff][seat % 4])
    }

    /// The same colour, this much as opaque.
    pub fn alpha(self, opacity: f32) -> Self {
        Self(self.0.map(|channel| channel * opacity.clamp(0.0, 1.0)))
    }

    /// Light that adds to what is behind it, and hides none of it.
    pub fn glowing(self) -> Self {
        let [r, g, b, _] = self.0;
        Self([r, g, b, 0.0])
    }

    pub fn mix(self, other: Self, t: f32) -> Self {
        Self(std::array::from_fn(|channel| lerp(self.0[channel], other.0[channel], t)))
    }

    pub fn bytes(self) -> [u8; 4] {
        self.0.map(|channel| (channel * 255.0 + 0.5) as u8)
    }
}
