//! What anyone may see of a battle.

use slotmap::SlotMap;

use super::{Battle, Setup, Thing};
use crate::catalog::{self, Perk, Ticks};
use crate::geom::{Rect, Vec2};
use crate::level::Mission;
use crate::sim::fixtures::Fixtures;
use crate::sim::map::pickups::Pickups;
use crate::sim::map::props::Props;
use crate::sim::mission::census::Census;
use crate::sim::mission::triggers::Triggers;
use crate::sim::paint::PaintGrid;
use crate::sim::paint::bursts::Bursts;
use crate::sim::tanks::seats::Player;
use crate::sim::waves::Waves;
use crate::sim::weapons::bombs::Bomb;
use crate::sim::weapons::mines::Mines;
use crate::sim::weapons::shots::{ShotId, Shots};
use crate::sim::{Event, Outcome, Shot, Side, Tank, TankId, Terrain, perks};

impl Battle {
    pub fn tick(&self) -> Ticks {
        self.tick
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    pub fn paint(&self) -> &PaintGrid {
        &self.paint
    }

    pub fn bursts(&self) -> &Bursts {
        &self.bursts
    }

    /// Whether any player of a side has brought a perk.
    pub fn has_perk(&self, side: Side, perk: Perk) -> bool {
        self.players.perks_of(side).contains(perk)
    }

    pub fn mission(&self) -> &Mission {
        &self.mission
    }

    pub fn fixtures(&self) -> &Fixtures {
        &self.fixtures
    }

    pub fn census(&self) -> &Census {
        &self.census
    }

    pub fn triggers(&self) -> &Triggers {
        &self.triggers
    }

    /// By seat.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn tanks(&self) -> &SlotMap<TankId, Tank> {
        &self.tanks
    }

    pub fn shots(&self) -> &Shots {
        &self.shots
    }

    pub fn bombs(&self) -> &[Bomb] {
        &self.bombs
    }

    pub fn mines(&self) -> &Mines {
        &self.mines
    }

    pub fn props(&self) -> &Props {
        &self.props
    }

    pub fn pickups(&self) -> &Pickups {
        &self.pickups
    }

    pub fn waves(&self) -> &Waves {
        &self.waves
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn portal(&self) -> Vec2 {
        self.referee.portal()
    }

    pub fn portal_open(&self) -> bool {
        self.referee.portal_open()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.referee.outcome()
    }

    /// The ticks played before the outcome.
    pub fn clock(&self) -> Ticks {
        self.referee.clock()
    }

    pub fn seconds(&self) -> f32 {
        catalog::seconds(self.clock())
    }

    pub fn kills(&self) -> u32 {
        self.referee.kills()
    }

    pub fn coins(&self) -> u32 {
        self.pickups.coins_collected()
    }

    /// The ticks since an enemy was hurt or entered.
    pub fn lull(&self) -> Ticks {
        self.waves.lull()
    }

    /// The merged rectangles that stand for walls and water.
    pub fn wall_rects(&self) -> impl Iterator<Item = Rect> {
        self.physics.wall_rects()
    }

    pub fn player_tank(&self, seat: usize) -> Option<&Tank> {
        self.tanks.get(self.players.get(seat)?.seat.tank()?)
    }

    pub fn player_tanks(&self) -> impl Iterator<Item = &Tank> {
        (0..self.players.len()).filter_map(|seat| self.player_tank(seat))
    }

    pub fn hostiles_of(&self, side: Side) -> impl Iterator<Item = (TankId, &Tank)> {
        self.tanks.iter().filter(move |(_, tank)| tank.side.is_hostile_to(side))
    }

    /// The tanks that stand between the players and the goal.
    pub fn enemies(&self) -> impl Iterator<Item = (TankId, &Tank)> {
        self.hostiles_of(Side::Ours)
    }

    /// The things, other than shots, that may be within `reach` of a point.
    pub fn things_near(&self, point: Vec2, reach: f32) -> Vec<Thing> {
        self.physics.within(Rect::centred(point, Vec2::splat(2.0 * reach)))
    }

    /// The shots that may be within `reach` of a point.
    pub fn shots_near(&self, point: Vec2, reach: f32) -> impl Iterator<Item = &Shot> {
        self.shot_ids_near(point, reach).map(|id| &self.shots[id])
    }

    pub(in crate::sim) fn shot_ids_near(
        &self,
        point: Vec2,
        reach: f32,
    ) -> impl Iterator<Item = ShotId> {
        let near = self.physics.flyers_within(Rect::centred(point, Vec2::splat(2.0 * reach)));
        near.filter_map(|thing| match thing {
            Thing::Shot(id) if self.shots.contains_key(id) => Some(id),
            _ => None,
        })
    }

    /// The tanks whose hulls are within `reach` of a point.
    pub fn tanks_near(&self, point: Vec2, reach: f32) -> impl Iterator<Item = (TankId, &Tank)> {
        self.tanks_along(point, point, reach)
    }

    /// The tanks whose hulls are within `reach` of a segment.
    pub fn tanks_along(
        &self,
        from: Vec2,
        to: Vec2,
        reach: f32,
    ) -> impl Iterator<Item = (TankId, &Tank)> {
        let near = self.physics.within(Rect::bounding([from, to]).grown(reach));
        near.into_iter().filter_map(move |thing| {
            let Thing::Tank(id) = thing else { return None };
            let tank = self.tanks.get(id)?;
            (tank.position().distance_to_segment(from, to) < reach + tank.radius())
                .then_some((id, tank))
        })
    }

    /// A tank's top speed on the ground that it is on.
    pub fn speed_of(&self, tank: &Tank) -> f32 {
        tank.top_speed()
            * match self.paint.owner_at(tank.position()) {
                _ if perks::coats::is_tarred(self, tank) => 0.0,
                None => 1.0,
                Some(side) if side == tank.side => catalog::rules::OWN_PAINT_SPEED,
                Some(_) => catalog::rules::THEIR_PAINT_SPEED,
            }
    }

    /// Paint of either side grips as floor does.
    pub fn grip_at(&self, point: Vec2) -> f32 {
        match self.paint.owner_at(point) {
            None => self.terrain.tile_at(point).row().grip,
            Some(_) => catalog::rules::GRIP,
        }
    }
}
