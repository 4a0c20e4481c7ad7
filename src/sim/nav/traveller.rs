//! What the ground costs one side's tanks of one size, and where they can cut across it.

use super::{Leg, Toll};
use crate::catalog::{Tile, rules};
use crate::geom::{Cell, Vec2};
use crate::sim::{Battle, Side, Tank};

const OWN_PAINT: u16 = 8;
const BARE: u16 = 10;
/// Costs more than the slowdown justifies, so enemies route round the player's paint.
const OTHER_PAINT: u16 = 35;
const ICE: u16 = 4;
const PROP: u16 = 30;
const BREAKABLE: u16 = 60;
/// To cross one without meaning to use it takes a trip there and back.
const TELEPORTER: u16 = 50;
/// A hostile tank that cannot be shoved aside.
const EMPLACEMENT: u16 = 300;
const SHUT_DOOR: u16 = 1000;
/// More than any way round. Only a tank with no other way is led over this, to the shore.
const BARRED: u16 = 4000;

/// How many tiles ahead a tank looks for a straight line to drive.
const LOOK_AHEAD: usize = 5;
/// How far ahead a circling tank checks for room.
const STRIDE: f32 = 1.1;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub(crate) struct Traveller {
    pub side: Side,
    pub radius: f32,
}

impl Traveller {
    pub fn of(tank: &Tank) -> Self {
        Self { side: tank.side, radius: tank.radius() }
    }

    /// The toll of a tile that it can get onto, breaking what is breakable.
    pub fn toll(self, battle: &Battle, cell: Cell) -> Option<Toll> {
        let anchored = battle.anchors.side_on(cell);
        if !self.fits(battle, cell) || anchored == Some(self.side) {
            return None;
        }
        let (tile, owner) = (battle.terrain.tile(cell), battle.paint.owner_of(cell));
        let ground = match owner {
            None if tile.is_slippery() => BARE + ICE,
            None => BARE,
            Some(side) if side == self.side => OWN_PAINT,
            Some(_) => OTHER_PAINT,
        };
        let obstacle = match tile.is_breakable() {
            _ if anchored.is_some() => EMPLACEMENT,
            _ if tile == Tile::Teleport => TELEPORTER,
            // A boss crushes all of it without slowing.
            _ if self.is_large() => 0,
            true => BREAKABLE,
            false => PROP * u16::from(battle.props.stand_on(cell)),
        };
        Some(Toll { price: ground + obstacle, is_open: obstacle == 0, drift: tile.row().carries })
    }

    /// The same, but a shut door has a price as well.
    pub fn toll_through_doors(self, battle: &Battle, cell: Cell) -> Option<Toll> {
        let may_open = |tile: Tile| tile.is_passable() || tile == Tile::ShutDoor;
        let is_shut =
            || !self.fits(battle, cell) && battle.terrain.tiles().fits(cell, self.radius, may_open);
        self.toll(battle, cell).or_else(|| is_shut().then_some(Toll::obstructed(SHUT_DOOR)))
    }

    /// The same, but water and gaps that are too narrow have a price as well.
    pub fn toll_to_the_shore(self, battle: &Battle, cell: Cell) -> Option<Toll> {
        let barred = Toll::obstructed(BARRED);
        self.toll(battle, cell).or_else(|| (!battle.terrain.tile(cell).is_hard()).then_some(barred))
    }

    /// Where to drive next along a way, given its tiles after the one that the tank is on.
    pub fn steer(self, battle: &Battle, from: Vec2, way: impl Iterator<Item = Cell>) -> Leg {
        let mut leg = Leg::NONE;
        for cell in way.take(LOOK_AHEAD) {
            if let Some(&partner) = battle.terrain.links().get(&cell) {
                let is_first = leg.waypoint.is_none();
                return if is_first { self.board(battle, from, cell, partner) } else { leg };
            }
            let Some(toll) = self.toll(battle, cell) else { break };
            if leg.waypoint.is_none() || self.can_cut(battle, from, cell.centre()) {
                leg.waypoint = Some(cell.centre());
            }
            if !toll.is_open {
                leg.obstacle = Some(cell);
                break;
            }
        }
        leg
    }

    /// The next tile of its way is a teleporter: the one to drive onto, or the one to come out of.
    fn board(self, battle: &Battle, from: Vec2, next: Cell, partner: Cell) -> Leg {
        let here = Cell::containing(from);
        let pad =
            if here == partner || partner.centre().distance(from) < next.centre().distance(from) {
                partner
            } else {
                next
            };
        let mut sides = pad.sides().into_iter().filter(|&side| self.toll(battle, side).is_some());
        // It must leave a teleporter that it stands on before that takes it.
        let waypoint = if here == pad { sides.next() } else { Some(pad) };
        Leg { waypoint: waypoint.map(Cell::centre), obstacle: None }
    }

    /// A stride round `centre` that also mends the distance toward `range`. `orbit`, 1 or -1, is
    /// reversed at what is in the way, and at ground from which the centre is out of sight.
    pub fn circle(
        self,
        battle: &Battle,
        from: Vec2,
        centre: Vec2,
        range: f32,
        orbit: &mut f32,
    ) -> Option<Leg> {
        let inward = (centre - from).unit();
        let pull = ((from.distance(centre) - range) * 0.5).clamp(-0.9, 1.1);
        let sees = |point: Vec2| battle.terrain.clear_shot(point, centre);
        let is_mired = battle.paint.owner_of(Cell::containing(from)) == Some(self.side.other());
        for _ in 0..2 {
            let to = from + (inward.perp() * *orbit + inward * pull).unit() * STRIDE;
            let has_room = match is_mired {
                true => battle.terrain.clear_drive(from, to, self.radius),
                false => self.can_cut(battle, from, to),
            };
            if has_room && (sees(to) || !sees(from)) {
                return Some(Leg { waypoint: Some(to), obstacle: None });
            }
            *orbit = -*orbit;
        }
        None
    }

    /// Whether a straight line is free of walls, water, teleporters, props and the other side's paint.
    fn can_cut(self, battle: &Battle, from: Vec2, to: Vec2) -> bool {
        let samples = (from.distance(to) * 2.0) as u16 + 1;
        let is_plain = |sample: u16| {
            let cell = Cell::containing(from.lerp(to, f32::from(sample) / f32::from(samples)));
            battle.terrain.tiles().contains(cell)
                && !battle.props.stand_on(cell)
                && battle.anchors.side_on(cell).is_none()
                && battle.paint.owner_of(cell) != Some(self.side.other())
        };
        battle.terrain.clear_drive(from, to, self.radius)
            && battle.terrain.links().crossing(from, to).is_none()
            && (1..=samples).all(is_plain)
    }

    fn fits(self, battle: &Battle, cell: Cell) -> bool {
        battle.terrain.tiles().fits(cell, self.radius, Tile::is_passable)
    }

    pub fn is_large(self) -> bool {
        self.radius > rules::TANK_RADIUS
    }
}
