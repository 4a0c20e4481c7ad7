//! What each event looks like.

mod bosses;
mod mission;
mod paint;
mod weaknesses;

use super::particles::Particle;
use super::shatter::shatter;
use super::{Beam, Call, Colour, Cut, Effects, Mark, Placement, Sprite, ThemeArt, sprite};
use crate::catalog::{Delivery, TileLook, Weapon};
use crate::geom::{Cell, Line, Vec2, random_direction, vec2};
use crate::level::{Item, Tile};
use crate::sim::{Battle, Blow, Event, EventKind, Look, Pose, PropKind, Side, TankId};

const FIRE: Colour = Colour::hex(0xffa52e);
const SHARDS: Cut = Cut::Shards { lines: 4 };
/// Beyond this many tiles from the middle of the view, nothing shakes it.
const FELT_WITHIN: f32 = 18.0;

impl Effects {
    pub(super) fn react(&mut self, event: &Event, battle: &Battle, focus: Vec2) {
        let at = event.at;
        self.shake = (self.shake
            + tremor(&event.kind) * (1.0 - at.distance(focus) / FELT_WITHIN).max(0.0))
        .min(1.0);
        match event.kind {
            EventKind::Fired { tank, weapon, direction, .. } => {
                self.fired(tank, weapon, at, direction)
            }
            EventKind::Bounced { normal, .. } => self.sparks(at, normal * 1.2, 4, FIRE),
            EventKind::ShotEnded { side } => {
                self.sparks(at, Vec2::ZERO, 2, Colour::of_side(side));
                self.puffs(at, 1, 0.4, Colour::WHITE.alpha(0.8));
            }
            EventKind::Beam { to, side } => {
                self.beams.push(Beam { from: at, to, side, strength: 1.0 });
                self.sparks(to, (at - to).unit(), 6, Colour::of_side(side));
            }
            EventKind::Blast { radius } => self.explosion(at, radius),
            // Floor that starts painted has long since stopped flying.
            EventKind::Splat(ref splat) if battle.tick() == 0 => {
                self.marks.push(Mark::Splat(splat.clone()))
            }
            EventKind::Splat(ref splat) => self.splat(splat),
            EventKind::Scrubbed { radius } => {
                self.bubbles(at, 2);
                self.marks.push(Mark::Scrub { at, radius });
            }
            EventKind::Burst { ink, radius } => self.crown(at, radius, ink),
            EventKind::Doused { ink, radius } if radius > 1.2 => self.crown(at, radius, ink),
            EventKind::Chained { length } => {
                self.callouts.add(Call::Chain(length), at, Colour::GOLD)
            }
            EventKind::Shocked { ref way } => self.bolt(way),
            EventKind::Fizzled => self.sparks(at, Vec2::ZERO, 6, Colour::CYAN),
            EventKind::Encased | EventKind::Hatched | EventKind::Split => {
                self.puffs(at, 4, 0.7, Colour::WHITE.alpha(0.8));
            }
            EventKind::TileBuilt { cell } => {
                self.debris.note_changed_tile(cell);
                self.puffs(at, 3, 0.7, Colour::WHITE.alpha(0.8));
                self.marks.push(Mark::WallRevealed(cell));
            }
            EventKind::Mended => self.twinkle(at, 2, Colour::WHITE),
            EventKind::Surfed { side, direction } => {
                self.droplets(
                    at,
                    -direction * 1.2,
                    12,
                    1.6,
                    Colour::of_side(side).mix(Colour::WHITE, 0.6),
                );
                self.ring(at, 1.3, Colour::WHITE);
            }
            EventKind::SurfRefused { .. } => {
                self.callouts.add(Call::Words("Only on your paint"), at, Colour::WHITE)
            }
            EventKind::OutOfPaint { tank } => {
                self.callouts.add(Call::Words("Out of paint"), at, Colour::GOLD);
                self.tanks.get_mut(tank).into_iter().for_each(|fx| fx.dry = 1.0);
            }
            EventKind::SpecialReady => {
                self.callouts.add(Call::Words("Special ready"), at, Colour::GOLD);
                self.ring(at, 1.8, Colour::GOLD);
            }
            EventKind::SpecialUsed { .. } => self.ring(at, 2.6, Colour::WHITE),
            EventKind::PerkActed { perk } => {
                self.callouts.add(Call::Icon(perk.row().icon), at, Colour::WHITE)
            }
            EventKind::Parked => self.callouts.add(Call::Words("Keep moving!"), at, Colour::CORAL),
            EventKind::Dived | EventKind::Surfaced => self.bubbles(at, 5),
            EventKind::Reflected => self.twinkle(at, 5, Colour::WHITE),
            EventKind::Coated { ink } => self.ring(at, 0.9, Colour::of_ink(ink)),
            EventKind::WallRevealed { cell } => {
                self.twinkle(at, 3, Colour::WHITE);
                self.marks.push(Mark::WallRevealed(cell));
            }
            EventKind::Hurt { tank, side, is_player, cracks, blow, .. } => {
                // A hit that cracks a coat must look plainly better than one that glances off.
                self.sparks(blow.at, -blow.direction, if cracks { 7 } else { 3 }, FIRE);
                if cracks {
                    self.droplets(at, blow.direction, 7, 1.4, Colour::of_side(side.other()));
                    self.ring(blow.at, 0.7, Colour::WHITE);
                }
                if let Some(fx) = self.tanks.get_mut(tank) {
                    fx.flash = 1.0;
                }
                if is_player {
                    self.pain = 1.0;
                }
            }
            EventKind::Blocked { overloaded } => {
                self.sparks(at, Vec2::ZERO, 5, Colour::GOLD);
                self.ring(at, if overloaded { 1.3 } else { 0.45 }, Colour::GOLD);
            }
            EventKind::Crashed => self.puffs(at, 5, 0.8, Colour::WHITE.alpha(0.85)),
            EventKind::PlateLost { art, hull, blow } => {
                if let Some(plate) = art.plate {
                    self.debris.shatter(
                        plate,
                        Placement::at(at).turned(hull),
                        SHARDS,
                        blow,
                        &mut self.rng,
                    );
                }
                self.explosion(at, 1.0);
                self.hit_stop = 0.12;
            }
            EventKind::Destroyed { look, pose, blow } => {
                self.wreck(look, pose, blow);
                if at.distance(focus) < FELT_WITHIN {
                    // In a turf war a player falls every few seconds.
                    let is_grave = look.is_boss || look.is_player && battle.turf_war().is_none();
                    self.hit_stop = if is_grave { 0.22 } else { 0.05 };
                }
            }
            EventKind::TileBroken { cell, tile, blow } => self.tile_broken(cell, tile, blow),
            EventKind::PropBroken { kind, facing, blow } => {
                let cut = if kind == PropKind::Crate { Cut::GRID } else { SHARDS };
                self.debris.shatter(
                    Sprite::of_prop(kind),
                    Placement::at(at).facing(facing),
                    cut,
                    blow,
                    &mut self.rng,
                );
            }
            EventKind::Collected { item: Item::RepairKit } => {
                self.twinkle(at, 8, Colour::GREEN);
                self.ring(at, 1.1, Colour::GREEN);
            }
            // A placed tank was there all along.
            EventKind::Entered { look, .. } if battle.tick() == 0 && !look.is_player => {}
            EventKind::Entered { tank, look } => self.entered(tank, look, at),
            EventKind::PortalOpened | EventKind::Won => {
                self.ring(at, 4.0, Colour::VIOLET);
                self.ring(at, 2.4, Colour::WHITE);
                self.twinkle(at, 14, Colour::VIOLET);
            }
            EventKind::PhaseBegan { .. } => {
                self.ring(at, 3.0, Colour::WHITE);
                self.ring(at, 2.0, Colour::PINK);
                self.hit_stop = 0.12;
            }
            EventKind::LaidOpen { tank, weakness } => self.laid_open(at, tank, weakness),
            EventKind::Recovered => self.ring(at, 2.4, Colour::WHITE),
            EventKind::Flooded { side } => self.ring(at, 3.5, Colour::of_side(side)),
            EventKind::VentDoused => self.steam(at),
            EventKind::VentLit | EventKind::VentFired => self.flare(at),
            EventKind::Woke { tank } => {
                self.tanks.get_mut(tank).into_iter().for_each(|fx| fx.alarm = 1.0)
            }
            EventKind::Arrived => self.twinkle(at, 12, Colour::TEAL),
            EventKind::DoorMoved { switch, .. } => self.door_moved(at, switch),
            EventKind::ButtonPressed { switch }
            | EventKind::SocketJoined { switch }
            | EventKind::Collected { item: Item::Key(switch) } => self.switch_worked(at, switch),
            EventKind::PlateMoved { .. } | EventKind::CrateReturned => {
                self.ring(at, 0.9, Colour::WHITE)
            }
            EventKind::PumpTaken { side } => self.ring(at, 2.0, Colour::of_side(side)),
            EventKind::Sprayed { to, ink } => self.jet(at, to, ink),
            EventKind::Teleported { to, tank } => self.teleported([at, to], tank.is_some()),
            EventKind::Collected { item: Item::Weapon(_) } => {
                self.callouts.add(Call::Words("New weapon"), at, Colour::GOLD);
                self.ring(at, 1.6, Colour::GOLD);
            }
            EventKind::Collected { .. } => self.twinkle(at, 2, Colour::GOLD),
            EventKind::MineTripped => self.ring(at, 0.8, Colour::WHITE),
            EventKind::Warned { .. }
            | EventKind::Doused { .. }
            | EventKind::SurfReady
            | EventKind::Swelled
            | EventKind::FuseLit
            | EventKind::Switched
            | EventKind::WoundUp
            | EventKind::Charged
            | EventKind::SwitchChanged { .. }
            | EventKind::GoalMet { .. }
            | EventKind::Said { .. }
            | EventKind::WaveStarted
            | EventKind::CountedDown { .. }
            | EventKind::RushBegan
            | EventKind::TimeRanOut
            | EventKind::SpawnWarned
            | EventKind::Lost => {}
        }
    }

    fn fired(&mut self, tank: TankId, weapon: Weapon, muzzle: Vec2, direction: Vec2) {
        let delivery = weapon.delivery;
        let kicks = !matches!(delivery, Delivery::Paint | Delivery::Mine | Delivery::Shock);
        if let Some(fx) = self.tanks.get_mut(tank) {
            fx.recoil = fx.recoil.max(if kicks { 1.0 } else { 0.35 });
        }
        if kicks {
            let flash = Particle::new(sprite!("fx/muzzle"), muzzle + direction * 0.3, 0.1);
            self.particles.add(flash.facing(direction).growing(0.6, 0.85).flashing());
        }
    }

    fn entered(&mut self, tank: TankId, look: Look, at: Vec2) {
        let Some(fx) = self.tanks.get_mut(tank) else { return };
        fx.entering = 1.0;
        if look.is_player {
            let hit = Line { through: Vec2::ZERO, direction: vec2(1.0, 0.0) };
            fx.pieces = shatter(look.art.hull, Cut::Shards { lines: 5 }, hit, &mut self.rng);
        }
        self.ring(at, 1.2, Colour::of_side(look.side));
    }

    fn wreck(&mut self, look: Look, pose: Pose, blow: Blow) {
        let (art, place) = (look.art, Placement::at(pose.position));
        let size = art.hull.canvas.x;
        let hull_cut = Cut::Shards { lines: 3 + size as u8 * 2 };
        self.debris.shatter(art.hull, place.turned(pose.hull), hull_cut, blow, &mut self.rng);
        self.debris.shatter(
            art.turret,
            place.turned(pose.turret),
            Cut::Shards { lines: 2 },
            blow,
            &mut self.rng,
        );
        self.fireball(pose.position, 1.05 * size);
    }

    fn tile_broken(&mut self, cell: Cell, tile: Tile, blow: Blow) {
        self.debris.note_changed_tile(cell);
        let place = Placement::at(cell.centre());
        self.marks.push(Mark::WallBroken { cell, leaves_rubble: tile == Tile::Brick });
        if let TileLook::Block(sprite, _) = tile.row().look {
            self.debris.shatter(sprite, place, Cut::Shards { lines: 5 }, blow, &mut self.rng);
            self.twinkle(place.at, 4, Colour::WHITE);
        } else {
            self.debris.shatter(
                ThemeArt::of(self.theme).brick,
                place,
                Cut::GRID,
                blow,
                &mut self.rng,
            );
            self.puffs(place.at, 3, 0.7, Colour::hex(0xe9d5bd).alpha(0.7));
        }
    }

    fn explosion(&mut self, at: Vec2, radius: f32) {
        let facing = random_direction(&mut self.rng);
        let scorch = Placement::at(at).facing(facing).scaled(radius * 0.8);
        self.marks.push(Mark::Stain { sprite: sprite!("fx/scorch"), place: scorch, strength: 1.0 });
        self.fireball(at, radius);
    }

    /// An explosion with no scorch mark, for a wreck whose paint covers the spot.
    fn fireball(&mut self, at: Vec2, radius: f32) {
        let facing = random_direction(&mut self.rng);
        self.puffs(at, 5, radius * 0.7, Colour::hex(0xfff0dc).alpha(0.55));
        let fireball = Particle::new(sprite!("fx/fireball"), at, 0.3).facing(facing).popping();
        self.particles.add(fireball.growing(radius * 0.45, radius * 1.15));
        let glow =
            Particle::new(sprite!("fx/glow"), at, 0.12).tinted(Colour::hex(0xfff2c0).glowing());
        self.particles.add(glow.growing(radius * 1.6, radius * 2.2).flashing());
        self.ring(at, radius, Colour::WHITE);
        self.sparks(at, Vec2::ZERO, 9, FIRE);
    }

    fn sparks(&mut self, at: Vec2, bias: Vec2, count: u8, colour: Colour) {
        let spark = Particle::new(sprite!("fx/spark"), at, 0.26).tinted(colour).growing(1.0, 0.4);
        self.particles.spray(spark, count, bias, 5.0..14.0, &mut self.rng);
    }

    fn puffs(&mut self, at: Vec2, count: u8, size: f32, shade: Colour) {
        for _ in 0..count {
            let puff = Particle::smoke(at, size, shade, &mut self.rng);
            self.particles.spray(puff, 1, Vec2::ZERO, size * 2.0..size * 5.0, &mut self.rng);
        }
    }

    fn ring(&mut self, at: Vec2, radius: f32, colour: Colour) {
        self.particles.add(
            Particle::new(sprite!("fx/ring"), at, 0.2 + radius * 0.08)
                .tinted(colour)
                .growing(radius * 0.3, radius),
        );
    }

    fn twinkle(&mut self, at: Vec2, count: u8, colour: Colour) {
        let star = Particle::new(sprite!("fx/star"), at, 0.5).tinted(colour).growing(0.9, 0.3);
        self.particles.spray(star, count, Vec2::ZERO, 2.0..4.0 + f32::from(count), &mut self.rng);
    }
}

/// How hard an event shakes the camera, close by.
fn tremor(kind: &EventKind) -> f32 {
    match *kind {
        EventKind::Fired { side: Side::Ours, weapon, .. } if weapon.damage > 0.0 => 0.16,
        EventKind::Hurt { is_player: true, .. }
        | EventKind::Crashed
        | EventKind::Destroyed { .. } => 0.55,
        EventKind::Blast { radius } => 0.3 * radius,
        EventKind::Burst { radius, .. } | EventKind::Doused { radius, .. } => 0.08 * radius,
        EventKind::Surfed { .. } => 0.25,
        EventKind::PlateLost { .. } | EventKind::LaidOpen { .. } => 0.5,
        EventKind::TileBroken { .. } | EventKind::PropBroken { .. } => 0.12,
        _ => 0.0,
    }
}
