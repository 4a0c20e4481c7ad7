//! How each landmark looks, moves and shines.

use super::{Colour, Placement, Sprite, sprite};
use crate::level::{Landmark, LandmarkKind};

/// The tiles across a landmark's picture, and the most that it is enlarged to.
const DRAWN: f32 = 3.0;
const LARGEST: f32 = 5.0;

#[derive(Clone, Copy)]
pub(crate) struct LandmarkArt {
    pub still: &'static Sprite,
    /// A part that turns on top, and its radians a second.
    pub spin: Option<(&'static Sprite, f32)>,
    /// What rises from it, and in what colour.
    pub plume: Option<(&'static Sprite, Colour)>,
    /// Whether its turning part throws a beam.
    pub beams: bool,
    /// It is floodlit at dusk and in the dark.
    pub light: Colour,
}

impl LandmarkArt {
    pub fn of(kind: LandmarkKind) -> Self {
        use LandmarkKind::*;
        let light = Colour::hex(0xffe6b8).alpha(0.8);
        let still = |still| Self { still, spin: None, plume: None, beams: false, light };
        macro_rules! art {
            ($name:literal) => {
                still(sprite!(concat!("landmarks/", $name)))
            };
            ($name:literal, $rate:expr) => {
                Self {
                    spin: Some((sprite!(concat!("landmarks/", $name, "-spin")), $rate)),
                    ..art!($name)
                }
            };
        }
        let smoke = |rgb| Some((sprite!("fx/smoke-1"), Colour::hex(rgb).alpha(0.5)));
        match kind {
            Windmill => art!("windmill", 0.6),
            Fountain => Self { plume: smoke(0xeaf8ff), ..art!("fountain") },
            Tins => art!("tins"),
            Lighthouse => Self { beams: true, ..art!("lighthouse", 0.7) },
            Crane => art!("crane", 0.12),
            Tug => art!("tug"),
            Crucible => {
                Self { plume: smoke(0xffb060), light: Colour::hex(0xffb870), ..art!("crucible") }
            }
            Gear => art!("gear", -0.4),
            Chimney => Self { plume: smoke(0x8c8ca0), ..art!("chimney") },
            Igloo => art!("igloo"),
            Radar => art!("radar", 0.9),
            Mammoth => art!("mammoth"),
            Statue => art!("statue"),
            Carousel => art!("carousel", 0.5),
            Easel => art!("easel"),
        }
    }

    pub fn place(landmark: &Landmark) -> Placement {
        Placement::at(landmark.area.centre()).scaled(landmark.area.width().min(LARGEST) / DRAWN)
    }
}
