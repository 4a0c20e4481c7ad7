//! A player's weapons, special and perks, in the corner of the HUD.

use super::panels::SEAT_COLOURS;
use super::{CORNER, Painter};
use crate::catalog::{Delivery, Weapon, ticks};
use crate::geom::{Rect, Vec2, vec2};
use crate::level::printable;
use crate::render::{Colour, Style};
use crate::sim::Tank;

const SLOT: f32 = 52.0;
/// A weapon that is not in hand takes less room, so that all nine fit a small window.
const SPARE_SLOT: f32 = 34.0;
const DIAL: f32 = 30.0;

impl Painter<'_, '_> {
    pub(super) fn arsenal(&mut self, seat: usize) {
        let Some(tank) = self.frame.battle.player_tank(seat) else { return };
        let corner = self.area.max - vec2(0.0, (2.0 * DIAL + 8.0) * seat as f32);
        if tank.kind.arsenal.paint.is_some() {
            self.special(tank, corner - Vec2::splat(DIAL), seat);
        }
        self.weapons(tank, corner - vec2(2.0 * DIAL + 8.0, DIAL - SLOT / 2.0), seat);
    }

    /// A dial that fills with newly covered floor.
    fn special(&mut self, tank: &Tank, centre: Vec2, seat: usize) {
        let (meter, icon) = (tank.special, tank.kind.loadout.special.row().icon);
        let area = Rect::centred(centre, Vec2::splat(2.0 * DIAL));
        self.fade_for(area);
        self.canvas.backing(area, DIAL, Colour::PANEL.alpha(0.93));
        let beat =
            if meter.is_ready() { 0.5 + 0.5 * (self.frame.effects.time * 6.0).sin() } else { 0.0 };
        let (share, colour) = match meter.active() {
            Some(_) => (meter.time_left(), Colour::WHITE),
            None if meter.is_ready() => (1.0, Colour::GOLD),
            None => (meter.share(), SEAT_COLOURS[seat]),
        };
        self.canvas.arc(centre, DIAL - 4.0, share, 5.0, colour);
        let tint = Colour::WHITE.alpha(if meter.is_ready() { 1.0 } else { 0.55 });
        self.canvas.sprite(icon, centre, 38.0 + 8.0 * beat, 0.0, tint);
    }

    fn weapons(&mut self, tank: &Tank, corner: Vec2, seat: usize) {
        let (loadout, arsenal) = (tank.kind.loadout, &tank.kind.arsenal);
        let carried = arsenal.guns().chain(arsenal.mines);
        let width = |weapon: &Weapon| if *weapon == tank.weapon { SLOT } else { SPARE_SLOT };
        let carried = Vec::from_iter(carried);
        let size = vec2(carried.iter().map(width).sum(), SLOT);
        let area = Rect::at(corner - size, size);
        self.panel(area);
        let mut left = area.min;
        for weapon in carried {
            let cell = Rect::at(left, vec2(width(&weapon), SLOT));
            left.x += cell.width();
            let (is_in_hand, wait) = match weapon.delivery {
                Delivery::Mine => (true, tank.timers.mine),
                _ => (weapon == tank.weapon, tank.timers.gun),
            };
            let can_fire = is_in_hand && tank.paint >= weapon.cost;
            let tint = Colour::WHITE.alpha(if can_fire { 1.0 } else { 0.5 });
            self.canvas.sprite(weapon.icon(), cell.centre(), cell.width() * 0.78, 0.0, tint);
            // A level's own weapon has the icon of another, so it is named.
            if weapon == tank.weapon && (weapon.own.is_some() || weapon.ware.is_none()) {
                let name = printable(self.frame.battle.mission().label_of(&weapon)).to_uppercase();
                let style = Style::new(11.0, Colour::GOLD).centred().within(SLOT - 6.0).shadowed();
                self.canvas.text(&name, cell.point(vec2(0.5, 0.82)), style);
            }
            if weapon == tank.weapon {
                self.canvas.outline(cell, CORNER, 3.0, SEAT_COLOURS[seat]);
            }
            if is_in_hand && wait > 0 {
                let loaded = 1.0 - wait as f32 * loadout.fire_rate() / ticks(weapon.reload) as f32;
                let bar = vec2((cell.width() - 18.0) * loaded.max(0.0), 3.0);
                self.canvas.fill(Rect::at(cell.min + vec2(9.0, 43.0), bar), Colour::WHITE);
            }
            if let Some(slot) = arsenal.slot_of(&weapon) {
                let style = Style::new(11.0, Colour::MUTED);
                self.canvas.text(&(slot + 1).to_string(), cell.min + vec2(6.0, 10.0), style);
            }
        }
    }

    /// In rows under the gauges, whose lower left corner this is.
    pub(super) fn perks(&mut self, corner: Vec2) {
        const A_ROW: usize = 8;
        self.canvas.opacity = 1.0;
        for (place, perk) in self.frame.battle.setup().loadout.perks.iter().enumerate() {
            let cell = vec2((place % A_ROW) as f32, (place / A_ROW) as f32) + Vec2::splat(0.5);
            self.canvas.sprite(perk.row().icon, corner + cell * 30.0, 26.0, 0.0, Colour::WHITE);
        }
    }
}
