//! The player's tank as the menus show it, with all that the shop has fitted to it.

use super::ui::Ui;
use crate::catalog::{Loadout, TankArt, Weapon};
use crate::fx::Placement;
use crate::geom::vec2;
use crate::render::{Colour, Fitting, Mount, fittings};

/// The placements' scales are in units a tile.
pub(super) struct TankPreview {
    pub hull: Placement,
    pub turret: Placement,
    /// The frame of its tracks.
    pub tread: f32,
}

impl TankPreview {
    /// `emphasis` says how much a piece is enlarged, and how much it is whitened.
    pub fn draw(
        &self,
        ui: &mut Ui,
        loadout: Loadout,
        gun: &Weapon,
        emphasis: impl Fn(Fitting) -> (f32, f32),
    ) {
        let (art, size) = (TankArt::of_seat(0).on_hull(loadout.hull), self.hull.scale.x);
        let shadow = self.hull.at + vec2(0.05, 0.08) * size;
        ui.canvas.sprite(
            art.hull,
            shadow,
            1.06 * size,
            self.hull.facing.angle(),
            Colour::INK.alpha(0.35),
        );
        ui.canvas.placed(art.hull, 0.0, self.hull.scaled(size + 9.0), 1.0);
        let parts = [(Mount::Hull, art.hull, self.hull), (Mount::Turret, art.turret, self.turret)];
        for (mount, sprite, place) in parts {
            ui.canvas.placed(sprite, self.tread, place, 0.0);
            for fitting in fittings(loadout, gun).filter(|it| it.mount == mount) {
                let ((lift, flash), place) = (emphasis(fitting), fitting.place(place));
                ui.canvas.placed(fitting.sprite, 0.0, place.stretched(place.scale * lift), flash);
            }
        }
    }
}
