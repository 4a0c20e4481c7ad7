//! Lines, which the editor draws routes with.

use super::Canvas;
use crate::fx::Colour;
use crate::geom::Vec2;

impl Canvas<'_> {
    /// A line through these points.
    pub fn path(&mut self, points: &[Vec2], width: f32, colour: Colour) {
        let (scale, colour) = (self.scale, colour.alpha(self.opacity));
        for leg in points.windows(2) {
            self.renderer.interface.line(leg[0] * scale, leg[1] * scale, width * scale, colour);
        }
    }
}
