//! The bottom right corner: dials for a lone player's weapon, special and mines.

use super::shapes::{lettering, springy};
use super::{Gauge, Painter};
use crate::catalog::{Ticks, Weapon, ticks};
use crate::fx::Sprite;
use crate::geom::{Rect, Vec2, vec2};
use crate::level::printable;
use crate::render::Colour;
use crate::sim::Tank;

/// The radii of the dials.
const WEAPON: f32 = 40.0;
const SPECIAL: f32 = 28.0;
const SPARE: f32 = 17.0;
/// The seconds for which the rack of all the weapons shows, after a change.
const RACK_TIME: f32 = 1.8;

/// The weapon in hand, and how lately it was taken.
#[derive(Default)]
pub(super) struct Change {
    weapon: Option<Weapon>,
    rack_time: f32,
}

struct Dial {
    icon: &'static Sprite,
    radius: f32,
    /// How much of its ring is lit, and in what colour.
    share: f32,
    colour: Colour,
    is_ready: bool,
}

impl Painter<'_, '_> {
    pub(super) fn arsenal(&mut self) {
        let Some(tank) = self.frame.battle.player_tank(0) else { return };
        let (arsenal, corner) = (&tank.kind.arsenal, self.area.max);
        let beside = [(arsenal.paint.is_some(), SPECIAL), (arsenal.mines.is_some(), SPARE + 2.0)];
        let beside: f32 = beside.iter().filter(|it| it.0).map(|it| 2.0 * it.1 + 5.0).sum();
        self.claim(
            Gauge::Arsenal,
            Rect { min: corner - vec2(2.0 * WEAPON + beside, 2.0 * WEAPON), max: corner },
        );

        let mut right = corner;
        let mut next = |radius: f32| {
            right.x -= 2.0 * radius + 5.0;
            right + vec2(radius + 5.0, -radius)
        };
        let rack_time = self.gun(tank, 0, next(WEAPON), WEAPON, Colour::TEAL);
        if arsenal.paint.is_some() {
            self.special(tank, next(SPECIAL), SPECIAL, Colour::TEAL);
        }
        self.mines(tank, next(SPARE + 2.0), SPARE + 2.0);
        if rack_time > 0.0 && self.hud.shows_racks {
            self.canvas.opacity *= (rack_time / 0.2).min(1.0);
            self.rack(tank, corner - vec2(0.0, 2.0 * WEAPON + 6.0 + SPARE));
        }
    }

    /// The dial of the weapon in hand. Returns the seconds for which it still counts as new.
    pub(super) fn gun(
        &mut self,
        tank: &Tank,
        seat: usize,
        centre: Vec2,
        radius: f32,
        colour: Colour,
    ) -> f32 {
        let change = &mut self.motion.weapons[seat];
        let is_new = change.weapon.replace(tank.weapon).is_some_and(|it| it != tank.weapon);
        change.rack_time = if is_new { RACK_TIME } else { change.rack_time - self.seconds };
        let rack_time = change.rack_time;
        if tank.weapon.count == 0 {
            return 0.0;
        }
        let grown = radius * (0.8 + 0.2 * springy((RACK_TIME - rack_time) / 0.25));
        self.dial(centre, gun_dial(tank, tank.weapon, tank.timers.gun, grown, colour));
        // A level's own weapon has the icon of another, so it always has its name too.
        if rack_time > 0.0 || tank.weapon.own.is_some() || tank.weapon.ware.is_none() {
            let name = printable(self.frame.battle.mission().label_of(&tank.weapon));
            let style = lettering(15.0, Colour::WHITE).centred().within(2.0 * WEAPON + 16.0);
            self.canvas.text(&name, centre + vec2(0.0, radius - 4.0), style);
        }
        rack_time
    }

    pub(super) fn mines(&mut self, tank: &Tank, centre: Vec2, radius: f32) {
        if let Some(mines) = tank.kind.arsenal.mines {
            self.dial(centre, gun_dial(tank, mines, tank.timers.mine, radius, Colour::TEAL));
        }
    }

    pub(super) fn plain_dial(
        &mut self,
        icon: &'static Sprite,
        centre: Vec2,
        radius: f32,
        share: f32,
        is_ready: bool,
    ) {
        self.dial(centre, Dial { icon, radius, share, colour: Colour::TEAL, is_ready });
    }

    fn dial(&mut self, centre: Vec2, dial: Dial) {
        let Dial { icon, radius, share, colour, is_ready } = dial;
        let ring = (0.14 * radius).max(3.0);
        self.canvas.round_backing(centre, radius, Colour::INK);
        // A pale face, on which the icon's own dark outline shows.
        let face = if is_ready { Colour::hex(0xeef2ff) } else { Colour::hex(0x6a739b) };
        self.canvas.round_backing(centre, radius - ring - 5.0, face);
        self.canvas.arc(centre, radius - 3.0 - ring / 2.0, share, ring, colour);
        let tint = if is_ready { Colour::WHITE } else { Colour::hex(0xb4bad2) };
        self.canvas.sprite(icon, centre, 1.36 * radius, 0.0, tint);
    }

    /// It fills with newly covered floor.
    pub(super) fn special(&mut self, tank: &Tank, centre: Vec2, radius: f32, colour: Colour) {
        let (meter, icon) = (tank.special, tank.kind.loadout.special.row().icon);
        let (share, colour) = match meter.active() {
            Some(_) => (meter.time_left(), Colour::WHITE),
            None if meter.is_ready() => (1.0, Colour::GOLD),
            None => (meter.share(), colour),
        };
        let beat = if meter.is_ready() { self.pulse(1.6) } else { 0.0 };
        if meter.is_ready() {
            self.canvas.round_backing(centre, radius + 3.0 + 4.0 * beat, Colour::GOLD);
        }
        let is_ready = meter.is_ready() || meter.active().is_some();
        self.dial(centre, Dial { icon, radius: radius + 2.0 * beat, share, colour, is_ready });
    }

    /// Every gun with its number key, in a row that ends at `right`.
    fn rack(&mut self, tank: &Tank, right: Vec2) {
        let guns = Vec::from_iter(tank.kind.arsenal.guns());
        for (place, gun) in guns.iter().rev().enumerate() {
            let centre = right - vec2((2.0 * SPARE + 2.0) * (place as f32 + 0.5), 0.0);
            let is_in_hand = *gun == tank.weapon;
            let face = if is_in_hand { Colour::TEAL } else { Colour::hex(0x8c95bb) };
            self.canvas.round_backing(centre, SPARE, Colour::INK);
            self.canvas.round_backing(centre, SPARE - 2.5, face);
            self.canvas.sprite(gun.icon(), centre, 1.6 * SPARE, 0.0, Colour::WHITE);
            if let Some(slot) = tank.kind.arsenal.slot_of(gun) {
                let style = lettering(13.0, Colour::WHITE).centred();
                self.canvas.text(&(slot + 1).to_string(), centre - vec2(11.0, 13.0), style);
            }
        }
    }
}

/// Its ring closes as it reloads, and it dims when there is too little paint to fire it.
fn gun_dial(tank: &Tank, weapon: Weapon, wait: Ticks, radius: f32, colour: Colour) -> Dial {
    let waiting = wait as f32 * tank.kind.loadout.fire_rate() / ticks(weapon.reload).max(1) as f32;
    let is_ready = tank.paint >= weapon.cost;
    let colour = if is_ready { colour } else { Colour::CORAL };
    Dial { icon: weapon.icon(), radius, share: (1.0 - waiting).max(0.0), colour, is_ready }
}
