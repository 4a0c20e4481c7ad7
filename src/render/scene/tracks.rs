//! The track of a cart: a row of studs, and a ring round the tile that it waits for.

use super::Scene;
use crate::fx::Colour;
use crate::render::layers::Layer;

impl Scene<'_> {
    pub(super) fn add_tracks(&mut self) {
        let (battle, pulse) = (self.battle, self.pulse(1.5));
        for tank in battle.tanks().values().filter(|tank| !tank.duty.has_arrived()) {
            let Some(track) = tank.duty.track() else { continue };
            for (place, cell) in track.ahead().enumerate() {
                let (at, is_road) = (cell.centre(), battle.is_road(cell, tank.side));
                if !self.sees(at, 1.0) {
                    continue;
                }
                let floor = &mut self.list[Layer::Floor];
                let (radius, colour) =
                    if is_road { (0.07, Colour::WHITE) } else { (0.12, Colour::CYAN) };
                floor.disc(at, radius + 0.04, Colour::INK.alpha(0.7));
                floor.disc(at, radius, colour);
                if place == 0 && !is_road {
                    floor.arc(at, 0.3 + 0.12 * pulse, 1.0, 0.07, Colour::WHITE);
                }
            }
        }
    }
}
