//! The bottom right corner: dials for a player's weapon, special and mines.

use super::shapes::{SEAT_COLOURS, lettering, springy};
use super::{Gauge, Painter, SEATS};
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
/// From one player's dials up to the next's.
const ROW: f32 = 2.0 * WEAPON + 6.0;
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
    pub(super) fn arsenal(&mut self, seat: usize) {
        let Some(tank) = self.frame.battle.player_tank(seat) else { return };
        let change = &mut self.motion.weapons[seat];
        let is_new = change.weapon.replace(tank.weapon).is_some_and(|it| it != tank.weapon);
        change.rack_time = if is_new { RACK_TIME } else { change.rack_time - self.seconds };
        let rack_time = change.rack_time;

        let arsenal = &tank.kind.arsenal;
        let corner = self.area.max - vec2(0.0, ROW * seat as f32);
        let beside = [(arsenal.paint.is_some(), SPECIAL), (arsenal.mines.is_some(), SPARE + 2.0)];
        let beside: f32 = beside.iter().filter(|it| it.0).map(|it| 2.0 * it.1 + 5.0).sum();
        let area = Rect { min: corner - vec2(2.0 * WEAPON + beside, 2.0 * WEAPON), max: corner };
        self.claim(Gauge::Arsenal(seat), area);

        let mut right = corner;
        let mut next = |radius: f32| {
            right.x -= 2.0 * radius + 5.0;
            right + vec2(radius + 5.0, -radius)
        };
        let centre = next(WEAPON);
        let radius = WEAPON * (0.8 + 0.2 * springy((RACK_TIME - rack_time) / 0.25));
        self.dial(centre, gun_dial(tank, tank.weapon, tank.timers.gun, radius, seat));
        self.weapon_label(tank, seat, centre, rack_time > 0.0);
        if arsenal.paint.is_some() {
            self.special(tank, seat, next(SPECIAL));
        }
        if let Some(mines) = arsenal.mines {
            self.dial(
                next(SPARE + 2.0),
                gun_dial(tank, mines, tank.timers.mine, SPARE + 2.0, seat),
            );
        }
        if rack_time > 0.0 && self.hud.shows_racks {
            self.canvas.opacity *= (rack_time / 0.2).min(1.0);
            // Above the dials of both players.
            let dials = ROW * self.frame.battle.players().len().min(SEATS) as f32;
            let up = dials + SPARE + (2.0 * SPARE + 6.0) * seat as f32;
            self.rack(tank, seat, self.area.max - vec2(0.0, up));
        }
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

    /// Its name after a change, and always for a level's own, which has the icon of another.
    fn weapon_label(&mut self, tank: &Tank, seat: usize, centre: Vec2, is_new: bool) {
        let battle = self.frame.battle;
        if is_new || tank.weapon.own.is_some() || tank.weapon.ware.is_none() {
            let name = printable(battle.mission().label_of(&tank.weapon));
            let style = lettering(15.0, Colour::WHITE).centred().within(2.0 * WEAPON + 16.0);
            self.canvas.text(&name, centre + vec2(0.0, WEAPON - 4.0), style);
        }
        if battle.players().len() > 1 {
            let style = lettering(17.0, SEAT_COLOURS[seat]).centred();
            self.canvas.text(&format!("P{}", seat + 1), centre - Vec2::splat(0.8 * WEAPON), style);
        }
    }

    /// It fills with newly covered floor.
    fn special(&mut self, tank: &Tank, seat: usize, centre: Vec2) {
        let (meter, icon) = (tank.special, tank.kind.loadout.special.row().icon);
        let (share, colour) = match meter.active() {
            Some(_) => (meter.time_left(), Colour::WHITE),
            None if meter.is_ready() => (1.0, Colour::GOLD),
            None => (meter.share(), SEAT_COLOURS[seat]),
        };
        let beat = if meter.is_ready() { self.pulse(1.6) } else { 0.0 };
        if meter.is_ready() {
            self.canvas.round_backing(centre, SPECIAL + 3.0 + 4.0 * beat, Colour::GOLD);
        }
        let is_ready = meter.is_ready() || meter.active().is_some();
        self.dial(centre, Dial { icon, radius: SPECIAL + 2.0 * beat, share, colour, is_ready });
    }

    /// Every gun with its number key, in a row that ends at `right`.
    fn rack(&mut self, tank: &Tank, seat: usize, right: Vec2) {
        let guns = Vec::from_iter(tank.kind.arsenal.guns());
        for (place, gun) in guns.iter().rev().enumerate() {
            let centre = right - vec2((2.0 * SPARE + 2.0) * (place as f32 + 0.5), 0.0);
            let is_in_hand = *gun == tank.weapon;
            let face = if is_in_hand { SEAT_COLOURS[seat] } else { Colour::hex(0x8c95bb) };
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
fn gun_dial(tank: &Tank, weapon: Weapon, wait: Ticks, radius: f32, seat: usize) -> Dial {
    let waiting = wait as f32 * tank.kind.loadout.fire_rate() / ticks(weapon.reload).max(1) as f32;
    let is_ready = tank.paint >= weapon.cost;
    let colour = if is_ready { SEAT_COLOURS[seat] } else { Colour::CORAL };
    Dial { icon: weapon.icon(), radius, share: (1.0 - waiting).max(0.0), colour, is_ready }
}
