//! The state of a game, and the order in which a tick changes it.

use slotmap::{SlotMap, new_key_type};

use super::event::{Event, EventKind};
use super::goal::Outcome;
use super::mines::Mine;
use super::paint_grid::PaintGrid;
use super::physics::{Motion, Physics, Shape};
use super::pickups::Pickup;
use super::players::Player;
use super::props::Prop;
use super::shots::{Bomb, Shot};
use super::waves::Waves;
use super::{Class, Command, Crew, Pose, Side, Tank, Terrain};
use crate::catalog::{self, Difficulty, Loadout, Ticks, rules};
use crate::geom::{Grid, Rect, Rng, Vec2, seeded_rng};
use crate::level::{Goal, Level};

new_key_type! {
    pub(crate) struct TankId;
    pub(crate) struct ShotId;
    pub(crate) struct PropId;
    pub(crate) struct MineId;
    pub(crate) struct PickupId;
}

/// What a physics body stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Thing {
    Shot(ShotId),
    Tank(TankId),
    Prop(PropId),
    Mine(MineId),
    Pickup(PickupId),
    Portal,
    Terrain,
}

/// How a level is to be played.
#[derive(Clone, Debug)]
pub(crate) struct Setup {
    pub seed: u64,
    pub difficulty: Difficulty,
    pub loadout: Loadout,
    pub players: usize,
    pub invincible: bool,
}

impl Setup {
    pub fn standard(seed: u64) -> Self {
        let loadout = Loadout::every_weapon();
        Self { seed, difficulty: Difficulty::Normal, loadout, players: 1, invincible: false }
    }
}

pub(crate) struct Battle {
    pub tick: Ticks,
    pub setup: Setup,
    pub terrain: Terrain,
    /// The tiles that a player can get to, breaking what is breakable.
    pub reachable: Grid<bool>,
    pub paint: PaintGrid,
    pub players: Vec<Player>,
    pub tanks: SlotMap<TankId, Tank>,
    pub shots: SlotMap<ShotId, Shot>,
    pub bombs: Vec<Bomb>,
    pub props: SlotMap<PropId, Prop>,
    /// How many props stand on each tile.
    pub clutter: Grid<u8>,
    pub mines: SlotMap<MineId, Mine>,
    pub pickups: SlotMap<PickupId, Pickup>,
    pub waves: Waves,
    pub goal: Goal,
    pub portal: Vec2,
    pub portal_open: bool,
    pub outcome: Option<Outcome>,
    /// The ticks played before the outcome.
    pub clock: Ticks,
    pub kills: u32,
    pub coins: u32,
    /// The ticks since an enemy was hurt or entered.
    pub lull: Ticks,
    /// What happened in the last tick.
    pub events: Vec<Event>,
    pub physics: Physics<Thing>,
    pub(super) rng: Rng,
}

impl Battle {
    pub(super) fn new(level: &Level, setup: &Setup) -> Self {
        let map = &level.map;
        let terrain = Terrain::new(map.tiles.clone());
        let reachable = map.reachable();
        let floor = Grid::from_fn(map.tiles.width(), map.tiles.height(), |cell| {
            reachable[cell] && map.tiles[cell].is_drivable()
        });
        let mut battle = Self {
            tick: 0,
            setup: setup.clone(),
            physics: Physics::new(&terrain, Thing::Terrain),
            terrain,
            reachable,
            paint: PaintGrid::new(floor),
            players: Vec::new(),
            tanks: SlotMap::default(),
            shots: SlotMap::default(),
            bombs: Vec::new(),
            props: SlotMap::default(),
            clutter: map.tiles.map(|_| 0),
            mines: SlotMap::default(),
            pickups: SlotMap::default(),
            waves: Waves::new(level),
            goal: level.goal,
            portal: map.exit.centre(),
            portal_open: level.goal == Goal::Reach,
            outcome: None,
            clock: 0,
            kills: 0,
            coins: 0,
            lull: 0,
            events: Vec::new(),
            rng: seeded_rng(setup.seed),
        };
        let portal = Shape::Circle(rules::PORTAL_RADIUS);
        battle.physics.add(Thing::Portal, Class::Portal, Motion::Fixed, portal, battle.portal);
        for &(cell, item) in &map.items {
            battle.place_item(item, cell.centre());
        }
        battle.seat_players(map.start);
        battle
    }

    pub(super) fn step(&mut self, orders: &[(TankId, Command)]) {
        self.events.clear();
        self.tick += 1;
        self.admit_players();
        for &(tank, command) in orders {
            self.obey(tank, command.sanitised());
        }
        self.fly_shots();
        self.pull_coins();
        self.physics.step();
        self.follow_bodies();
        self.resolve_contacts();
        self.land_bombs();
        self.burn_prop_fuses();
        self.burn_mine_fuses();
        self.run_support();
        self.run_waves();
        self.judge();
    }

    fn obey(&mut self, id: TankId, command: Command) {
        // An earlier tank's beam may have destroyed it in this same tick.
        let Some(tank) = self.tanks.get_mut(id) else { return };
        tank.previous = tank.pose;
        tank.timers.count_down();
        self.dry_coat(id);
        if !self.ram(id, command) {
            self.drive(id, command);
            self.use_weapons(id, command);
        }
    }

    /// Copies what the physics step did into the things that it moved.
    fn follow_bodies(&mut self) {
        for tank in self.tanks.values_mut() {
            tank.pose.position = self.physics.position(tank.body);
            tank.velocity = self.physics.velocity(tank.body);
        }
        self.follow_props();
        self.follow_pickups();
    }

    pub(super) fn add_tank(&mut self, crew: Crew, position: Vec2, facing: f32) -> TankId {
        let class = if crew.side() == Side::Ours { Class::Player } else { Class::Enemy };
        let radius = crew.radius();
        let motion = Motion::Driven { mass: 60.0 * radius * radius * radius };
        let pose = Pose { position, hull: facing, turret: facing };
        let id = self.tanks.insert_with_key(|id| {
            let body =
                self.physics.add(Thing::Tank(id), class, motion, Shape::Circle(radius), position);
            Tank::new(body, crew, pose)
        });
        self.emit(position, EventKind::Entered { tank: id, look: self.tanks[id].look() });
        id
    }

    /// Puts a tank somewhere else, with no journey to draw.
    pub(super) fn move_tank(&mut self, id: TankId, to: Vec2) {
        let tank = &mut self.tanks[id];
        (tank.pose.position, tank.previous.position) = (to, to);
        self.physics.place(tank.body, to);
    }

    pub(super) fn remove_tank(&mut self, id: TankId) -> Option<Tank> {
        self.tanks.remove(id).inspect(|tank| self.physics.remove(tank.body))
    }

    pub(super) fn emit(&mut self, at: Vec2, kind: EventKind) {
        self.events.push(Event { at, kind });
    }

    pub fn seconds(&self) -> f32 {
        catalog::seconds(self.clock)
    }

    pub fn enemies(&self) -> impl Iterator<Item = (TankId, &Tank)> {
        self.tanks.iter().filter(|(_, tank)| tank.side() == Side::Theirs)
    }

    /// The things, other than shots, that may be within `reach` of a point.
    pub fn things_near(&self, point: Vec2, reach: f32) -> Vec<Thing> {
        self.physics.within(Rect::centred(point, Vec2::splat(2.0 * reach)))
    }

    /// The shots that may be within `reach` of a point.
    pub fn shots_near(&self, point: Vec2, reach: f32) -> impl Iterator<Item = &Shot> {
        let near = self.physics.flyers_within(Rect::centred(point, Vec2::splat(2.0 * reach)));
        near.filter_map(|thing| if let Thing::Shot(id) = thing { self.shots.get(id) } else { None })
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
}
