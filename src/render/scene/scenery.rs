//! The portal, props, pickups and mines.

use super::Scene;
use crate::fx::{Badge, Colour, Halo, Placement, Sprite, sprite};
use crate::geom::vec2;
use crate::level::Item;
use crate::render::halo;
use crate::render::layers::Layer;
use crate::sim::Side;

impl Scene<'_> {
    pub(super) fn add_portal(&mut self) {
        let (halo, portal) = (&self.effects.halo, self.battle.portal());
        if self.sees(portal, 2.0 * Halo::RADIUS) && self.battle.turf_war().is_none() {
            halo::draw_well(&mut self.list[Layer::Floor], halo, portal, Halo::RADIUS);
        }
    }

    pub(super) fn add_pickups_and_props(&mut self) {
        let (time, blend) = (self.effects.time, self.frame.blend);
        // After a win the HUD draws the loose coins, as it sweeps them in.
        let is_swept = self.frame.staging.victory().is_some();
        let lying = self.battle.pickups().values().filter(|it| !(is_swept && it.is_loose_coin()));
        for pickup in lying {
            let at = pickup.previous.lerp(pickup.position, blend);
            if self.sees(at, 1.0) {
                let beat = time * 3.0 + at.x + at.y;
                let place = Placement::at(at + vec2(0.0, 0.035 * beat.sin()));
                let (sprite, size) = match pickup.item {
                    Item::Key(_) => (sprite!("mission/key"), 0.8),
                    Item::Weapon(_) => (sprite!("mission/weapon-case"), 0.85),
                    Item::RepairKit => (sprite!("props/repair"), 0.6),
                    _ => (sprite!("props/coin").frame(beat * 2.0), 0.36),
                };
                self.add_shadow(Placement::at(at - vec2(0.04, 0.02)).scaled(size), 0.8);
                self.list[Layer::Things].sprite(sprite, place, Colour::WHITE);
                self.add_contents(pickup.item, place);
            }
        }
        for prop in self.battle.props().values() {
            let place = Placement::at(prop.previous.lerp(prop.position, blend)).facing(prop.facing);
            if self.sees(place.at, 1.0) {
                let flash = if prop.fuse.is_some() && !self.accessibility.reduced_flashes {
                    0.7
                } else {
                    0.0
                };
                self.add_silhouette(Sprite::of_prop(prop.kind), place, 1.1, 1.0);
                self.list[Layer::Things].flashed_sprite(
                    Sprite::of_prop(prop.kind),
                    place,
                    Colour::WHITE,
                    flash,
                );
            }
        }
    }

    /// What tells one key, or one weapon's case, from another.
    fn add_contents(&mut self, item: Item, place: Placement) {
        match item {
            Item::Key(switch) => {
                let badge = Badge::of(switch);
                let glow = badge.colour.alpha(0.5 + 0.4 * self.pulse(1.0));
                self.list[Layer::Floor].sprite(sprite!("fx/glow"), place.scaled(1.8), glow);
                self.list[Layer::Things].sprite(sprite!("mission/key-glow"), place, badge.colour);
                self.add_symbol(Layer::Things, badge, Placement::at(place.at - vec2(0.22, 0.0)));
            }
            Item::Weapon(id) => {
                let icon = self.battle.mission()[id].weapon.icon();
                self.list[Layer::Things].sprite(
                    icon,
                    place.scaled(0.55 / icon.canvas.x),
                    Colour::WHITE,
                );
            }
            _ => {}
        }
    }

    pub(super) fn add_mines(&mut self) {
        let followed = &self.battle.players()[..self.battle.followed_seats()];
        let is_played = |side| followed.iter().any(|player| player.side == side);
        for mine in self.battle.mines().values() {
            let sprite = if mine.side() == Side::Ours {
                sprite!("props/mine-ours")
            } else {
                sprite!("props/mine-theirs")
            };
            // A buried mine is a faint bump, for those who look closely.
            let tint = if mine.is_hidden_from(mine.side().other()) && !is_played(mine.side()) {
                Colour::INK.alpha(0.1)
            } else {
                Colour::WHITE
            };
            let lamp = if mine.is_armed() { self.pulse(1.5).round() } else { 0.0 };
            let flash = if mine.fuse.is_some() { 0.8 } else { 0.0 };
            self.list[Layer::Floor].flashed_sprite(
                sprite.frame(lamp),
                Placement::at(mine.position),
                tint,
                flash,
            );
        }
    }
}
