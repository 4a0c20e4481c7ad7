//! How a line of text looks, and where it lies about its anchor.

use super::faces::Face;
use crate::fx::Colour;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub(super) size: f32,
    pub(super) colour: Colour,
    /// The share of the text's width that lies left of its anchor.
    pub(super) anchor: f32,
    pub(super) outlined: bool,
    pub(super) face: Face,
    pub(super) widest: f32,
    pub(super) angle: f32,
    pub(super) zoom: f32,
}

impl Style {
    pub fn new(size: f32, colour: Colour) -> Self {
        Self {
            size,
            colour,
            anchor: 0.0,
            outlined: false,
            face: Face::Body,
            widest: f32::INFINITY,
            angle: 0.0,
            zoom: 1.0,
        }
    }

    pub fn centred(self) -> Self {
        Self { anchor: 0.5, ..self }
    }

    pub fn right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }

    /// In the game's own lettering, which is all capitals.
    pub fn display(self) -> Self {
        Self { face: Face::Display, ..self }
    }

    pub fn mono(self) -> Self {
        Self { face: Face::Mono, ..self }
    }

    /// With a thick dark outline and a drop, so that it reads on any ground.
    pub fn outlined(self) -> Self {
        Self { outlined: true, ..self }
    }

    /// Turned clockwise about its anchor, in radians.
    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    /// Enlarged about its anchor. Animate this and not the size, for each size draws its letters
    /// afresh. It is sharpest at 1.
    pub fn zoomed(self, zoom: f32) -> Self {
        Self { zoom, ..self }
    }

    /// No wider than this: it shrinks, and is then cut short with an ellipsis.
    pub fn within(self, widest: f32) -> Self {
        Self { widest, ..self }
    }
}
