//! What each event looks like.

mod bosses;
mod common;
mod mission;
mod paint;
mod tanks;
mod weaknesses;

use super::{Beam, Call, Colour, Cut, Effects, Mark, Placement, Sprite, ThemeArt};
use crate::catalog::TileLook;
use crate::geom::{Cell, Vec2};
use crate::level::{Item, Tile};
use crate::sim::{Battle, Blow, Event, EventKind, PropKind, Side};

const SHARDS: Cut = Cut::Shards { lines: 4 };
/// Beyond this many tiles from the middle of the view, nothing shakes it.
const FELT_WITHIN: f32 = 18.0;

impl Effects {
    pub(super) fn react(&mut self, event: &Event, battle: &Battle, focus: Vec2) {
        let at = event.at;
        let nearness = (1.0 - at.distance(focus) / FELT_WITHIN).max(0.0);
        self.shake = (self.shake + tremor(&event.kind) * nearness).min(1.0);
        match event.kind {
            EventKind::Fired { tank, weapon, direction, .. } => {
                self.fired(tank, weapon, at, direction)
            }
            EventKind::Bounced { normal, .. } => self.sparks(at, normal * 1.2, 4, Colour::FIRE),
            EventKind::ShotEnded { side } => {
                self.sparks(at, Vec2::ZERO, 2, Colour::of_side(side));
                self.puffs(at, 1, 0.4, Colour::WHITE.alpha(0.8));
            }
            EventKind::Beam { to, side } => {
                self.beams.push(Beam { from: at, to, side, strength: 1.0 });
                self.sparks(to, (at - to).unit(), 6, Colour::of_side(side));
            }
            EventKind::Blast { radius } => self.explosion(at, radius),
            // The paint that a level starts with throws no drops.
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
                self.hurt(tank, at, blow, cracks.then_some(side.other()));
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
                self.plate_lost(art, Placement::at(at).turned(hull), blow)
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
                self.prop_broken(kind, Placement::at(at).facing(facing), blow)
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

    fn prop_broken(&mut self, kind: PropKind, place: Placement, blow: Blow) {
        let cut = if kind == PropKind::Crate { Cut::GRID } else { SHARDS };
        self.debris.shatter(Sprite::of_prop(kind), place, cut, blow, &mut self.rng);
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
