//! The state of a game, and the order in which a tick changes it.

mod view;

use std::sync::Arc;

use serde::Serialize;
use slotmap::SlotMap;

use super::fixtures::{self, Fixtures, belts};
use super::map::pickups::{self, Pickups};
use super::map::props::{self, PropId, Props};
use super::mission::census::Census;
use super::mission::referee::{self, Referee};
use super::mission::triggers::{self, Triggers};
use super::paint::PaintGrid;
use super::paint::bursts::{self, Bursts};
use super::paint::masonry::{self, Masonry};
use super::paint::tides::{self, Tides};
use super::physics::{Motion, Physics, Shape};
use super::tanks::anchors::Anchors;
use super::tanks::attacker::Roster;
use super::tanks::seats::{self, Players};
use super::turf::{self, Contestant, TurfWar};
use super::waves::Waves;
use super::weapons::blasts::{self, Blasts};
use super::weapons::bombs::{self, Bombs};
use super::weapons::mines::{self, MineId, Mines};
use super::weapons::shots::{self, ShotId, Shots};
use super::{Blob, Class, Command, Edit, Event, EventKind, Origin, Tank, TankId, Terrain};
use super::{abilities, contacts, map, paint, perks, tanks, waves, weaknesses};
use crate::catalog::{Difficulty, Loadout, Ticks, Tile, rules};
use crate::geom::{Buckets, Grid, Rng, Vec2, seeded_rng};
use crate::level::{Level, Mission};

/// What a physics body stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) enum Thing {
    Shot(ShotId),
    Tank(TankId),
    Prop(PropId),
    Mine(MineId),
    Portal,
    Terrain,
}

/// How a level is to be played.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Setup {
    pub seed: u64,
    pub difficulty: Difficulty,
    pub loadout: Loadout,
    pub players: usize,
    pub invincible: bool,
    /// By seat. With any, the game is a turf war.
    pub contestants: Vec<Contestant>,
}

impl Setup {
    pub fn standard(seed: u64) -> Self {
        let loadout = Loadout::every_weapon();
        Self {
            seed,
            difficulty: Difficulty::Normal,
            loadout,
            players: 1,
            invincible: false,
            contestants: Vec::new(),
        }
    }
}

#[derive(Clone, Serialize)]
pub(crate) struct Battle {
    pub(super) tick: Ticks,
    pub(super) setup: Setup,
    pub(super) mission: Arc<Mission>,
    pub(super) terrain: Terrain,
    pub(super) fixtures: Fixtures,
    /// The tiles that a player may get to, breaking what is breakable and opening what opens.
    pub(super) reachable: Grid<bool>,
    pub(super) paint: PaintGrid,
    pub(super) bursts: Bursts,
    pub(super) masonry: Masonry,
    pub(super) tides: Tides,
    pub(super) blasts: Blasts,
    pub(super) roster: Roster,
    pub(super) players: Players,
    pub(super) tanks: SlotMap<TankId, Tank>,
    /// Where each tank has been since the last physics step.
    pub(super) tank_places: Buckets<TankId>,
    pub(super) anchors: Anchors,
    pub(super) shots: Shots,
    pub(super) bombs: Bombs,
    pub(super) mines: Mines,
    pub(super) props: Props,
    pub(super) pickups: Pickups,
    pub(super) waves: Waves,
    pub(super) census: Census,
    pub(super) triggers: Triggers,
    pub(super) referee: Referee,
    pub(super) turf_war: Option<TurfWar>,
    pub(super) physics: Physics<Thing>,
    pub(super) rng: Rng,
    /// What happened in the last tick. No later tick depends on it.
    #[serde(skip)]
    events: Vec<Event>,
}

impl Battle {
    pub(super) fn new(level: &Level, setup: &Setup) -> Self {
        let cleared = (!setup.contestants.is_empty()).then(|| level.for_turf_war());
        let level = cleared.as_ref().unwrap_or(level);
        let tiles = &level.map.tiles;
        let terrain = Terrain::new(tiles.clone()).with_links(level.map.links.clone());
        let reachable = level.reachable.clone();
        let floor = Grid::from_fn(tiles.width(), tiles.height(), |cell| {
            let is_a_door = matches!(tiles[cell], Tile::OpenDoor);
            reachable[cell]
                && tiles[cell].is_drivable()
                && tiles[cell].row().holds_paint
                && !is_a_door
        });
        let mut battle = Self {
            tick: 0,
            setup: setup.clone(),
            physics: Physics::new(&terrain, Thing::Terrain),
            mission: Arc::new(level.mission.clone()),
            terrain,
            fixtures: Fixtures::new(level),
            reachable,
            paint: PaintGrid::new(floor),
            bursts: Bursts::default(),
            masonry: Masonry::default(),
            tides: Tides::default(),
            blasts: Blasts::default(),
            roster: Roster::default(),
            players: Players::default(),
            tanks: SlotMap::default(),
            tank_places: Buckets::over(tiles),
            anchors: Anchors::default(),
            shots: Shots::default(),
            bombs: Bombs::default(),
            mines: Mines::default(),
            props: Props::over(tiles),
            pickups: Pickups::default(),
            waves: Waves::new(level),
            census: Census::new(level),
            triggers: Triggers::new(&level.mission),
            referee: Referee::new(level),
            turf_war: cleared.is_some().then(|| TurfWar::on(&level.map)),
            rng: seeded_rng(setup.seed),
            events: Vec::new(),
        };
        let (portal, at) = (Shape::Circle(rules::PORTAL_RADIUS), battle.portal());
        battle.physics.add(Thing::Portal, Class::Portal, Motion::Fixed, portal, at);
        for &(cell, item) in &level.map.items {
            map::place_item(&mut battle, item, cell.centre());
        }
        for &(cell, side) in &level.map.paint {
            paint::prime(&mut battle, cell, side);
        }
        for placed in &level.map.placed {
            tanks::station(&mut battle, placed, level.map.start);
        }
        if battle.turf_war.is_some() {
            fixtures::pumps::share_out(&mut battle);
            turf::seat_contestants(&mut battle);
        } else {
            seats::seat_players(&mut battle, level.map.start);
        }
        triggers::promise_timed_tanks(&mut battle);
        battle
    }

    /// Comes before the brains think, so that they see the tanks that an edit adds.
    pub(super) fn begin_tick(&mut self, edits: &[Edit]) {
        self.events.clear();
        edits.iter().for_each(|edit| self.apply(edit));
    }

    pub(super) fn apply(&mut self, edit: &Edit) {
        match edit.clone() {
            Edit::Join { side, kind, near } => seats::join(self, side, kind, near),
            Edit::Leave => seats::remove_last(self),
            Edit::SetInvincible(is_on) => self.setup.invincible = is_on,
            Edit::SkipWave => waves::skip(self),
            Edit::Spawn { side, kind, near } => {
                if let Some(cell) = tanks::room::near(self, near, kind.radius) {
                    tanks::spawn(self, side, kind, cell, Origin::Wave);
                }
            }
            Edit::Splash { at, direction, radius, ink } => {
                paint::splash_with(self, Blob { centre: at, radius }, direction, ink, None);
            }
        }
    }

    pub(super) fn step(&mut self, orders: &[(TankId, Command)]) {
        self.tick += 1;
        seats::admit(self);
        tanks::track::lay(self);
        let mut orders = orders.to_vec();
        // Whoever fires first in a tick has a small edge, so the sides take turns at it.
        if self.turf_war.is_some() && self.tick.is_multiple_of(2) {
            orders.reverse();
        }
        for (tank, command) in orders {
            let Command { aim, weapon, .. } = command;
            let waiting = Command { aim, weapon, ..Command::default() };
            tanks::obey(
                self,
                tank,
                if self.countdown() > 0 { waiting } else { command }.sanitised(),
            );
        }
        shots::fly(self);
        belts::carry_props(self);
        self.physics.step();
        tanks::follow_bodies(self);
        props::follow_bodies(self);
        fixtures::work(self);
        contacts::resolve(self);
        bombs::land(self);
        props::burn_fuses(self);
        mines::burn_fuses(self);
        blasts::burn_fuses(self);
        bursts::flood(self);
        tides::rise(self);
        masonry::crumble(self);
        props::bring_back_crates(self);
        abilities::work(self);
        weaknesses::work(self);
        perks::work(self);
        waves::run(self);
        triggers::run(self);
        // After all that can drop a pickup or shut a door on one.
        pickups::run(self);
        if self.turf_war.is_some() { turf::run(self) } else { referee::judge(self) }
    }

    pub(super) fn emit(&mut self, at: Vec2, kind: EventKind) {
        self.events.push(Event { at, kind });
    }
}
