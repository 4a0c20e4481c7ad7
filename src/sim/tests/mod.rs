//! The rules, each shown in a tiny scene.

mod ammunition;
mod arsenal;
mod bursts;
mod carts;
mod collision;
mod coop;
mod fixtures;
mod goals;
mod losses;
mod missions;
mod paint;
mod perks;
mod props;
mod replays;
mod sides;
mod stalemates;
mod surf;
mod tiles;
mod tricks;
mod turf;
mod waves;
mod weaknesses;
mod weapons;

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use super::tanks::damage::{self, Hit};
use super::{Attacker, Controller, Edit, Means, paint as painting, tanks};
use super::{Battle, Blow, Command, Event, EventKind, Ink, Setup, Side, Splat, TankId, World};
use crate::catalog::{Kind, Model, Weapon, ticks};
use crate::geom::{Cell, Vec2, vec2};
use crate::level::Level;

pub(crate) const EAST: Vec2 = vec2(1.0, 0.0);
pub(crate) const WEST: Vec2 = vec2(-1.0, 0.0);

pub(crate) type EventTest = fn(&EventKind) -> bool;

/// A test for one kind of event, as in `is!(Fired)` or `is!(Fired { side: Side::Ours })`.
macro_rules! is {
    ($variant:ident $({ $($field:ident: $pattern:pat),* })?) => {
        (|kind| matches!(kind, $crate::sim::EventKind::$variant { $($($field: $pattern,)*)? .. }))
            as $crate::sim::tests::EventTest
    };
}
pub(crate) use is;

/// A battle in which every tank follows a standing order, or stands still if it has none.
pub(crate) struct Scene {
    world: World,
    orders: BTreeMap<TankId, Command>,
    /// Whether enemies with no standing order think for themselves.
    pub brains: bool,
    /// Every event so far.
    pub log: Vec<Event>,
}

/// The level with this map, whose rows are parted by any white space, and these other parts.
pub(crate) fn level(map: &str, parts: &str) -> Level {
    let rows = Vec::from_iter(map.split_whitespace()).join("\n");
    let report = Level::parse("scene", format!("level {{\nmap {{\n{rows}\n}}\n{parts}\n}}"));
    report.level().unwrap_or_else(|| panic!("{}", report.render(false))).clone()
}

pub(crate) fn driving(drive: Vec2) -> Command {
    Command { drive, ..Command::default() }
}

/// A kind whose numbers stay as they are when the game is tuned.
fn dummy() -> Kind {
    Kind { health: 160.0, speed: 2.0, turret: 80.0, damage: 0.5, coins: 5, ..Model::Grunt.kind() }
}

#[track_caller]
pub(crate) fn assert_near(actual: f32, expected: f32, within: f32) {
    assert!((actual - expected).abs() <= within, "{actual} is not {expected} ± {within}");
}

impl Scene {
    pub fn new(map: &str) -> Self {
        Self::with(map, "")
    }

    /// With settings and waves.
    pub fn with(map: &str, parts: &str) -> Self {
        Self::set_up(map, parts, &Setup::standard(1))
    }

    pub fn set_up(map: &str, parts: &str, setup: &Setup) -> Self {
        let world = World::with_setup(&level(map, parts), setup);
        Self { world, orders: BTreeMap::new(), brains: false, log: Vec::new() }
    }

    /// The first player's tank.
    pub fn player(&self) -> TankId {
        self.players[0].seat.tank().expect("the player is driving")
    }

    pub fn first_enemy(&self) -> TankId {
        self.enemies().next().expect("an enemy has entered").0
    }

    pub fn enemy(&mut self, model: Model, x: i32, y: i32) -> TankId {
        self.enemy_of(model.kind(), x, y)
    }

    pub fn dummy(&mut self, x: i32, y: i32) -> TankId {
        self.enemy_of(dummy(), x, y)
    }

    pub fn enemy_of(&mut self, kind: Kind, x: i32, y: i32) -> TankId {
        self.spawn(Side::Theirs, kind, x, y)
    }

    pub fn spawn(&mut self, side: Side, kind: Kind, x: i32, y: i32) -> TankId {
        tanks::spawn(self, side, Arc::new(kind), Cell::new(x, y), super::Origin::Wave)
    }

    /// A further player joins at the next tick.
    pub fn add_player(&mut self, near: Vec2) {
        let kind = Arc::new(Kind::player(self.players.len(), self.setup.loadout));
        self.edit(Edit::Join { side: Side::Ours, kind, near });
    }

    pub fn edit(&mut self, edit: Edit) {
        self.apply(&edit);
    }

    pub fn tank_mut(&mut self, id: TankId) -> &mut super::Tank {
        &mut self.tanks[id]
    }

    pub fn move_tank(&mut self, id: TankId, to: Vec2) {
        tanks::place(self, id, to);
    }

    /// Covers a circle of ground, and nothing that stands on it.
    pub fn paint_ground(&mut self, side: Side, centre: Vec2, radius: f32) {
        painting::spread(self, Splat::dab(centre, radius, Ink { side, hue: 0 }));
    }

    pub fn order(&mut self, tank: TankId, command: Command) {
        self.orders.insert(tank, command);
    }

    /// Fires any weapon from any tank at a point `aim` away, and plays until it has left.
    pub fn fire(&mut self, id: TankId, weapon: Weapon, aim: Vec2) {
        let tank = &mut self.tanks[id];
        (tank.weapon, tank.pose.turret, tank.timers.gun) = (weapon, aim.angle(), 0);
        tank.paint = tank.kind.loadout.paint_capacity();
        let standing = self.orders.get(&id).copied().unwrap_or_default();
        self.order(id, Command { aim, fire: true, ..standing });
        let left =
            |event: &Event| matches!(event.kind, EventKind::Fired { tank, .. } if tank == id);
        self.run_until(2.0, |scene| scene.events().iter().any(left));
        self.order(id, standing);
    }

    pub fn step(&mut self) {
        let World { battle, commander } = &mut self.world;
        battle.begin_tick(&[]);
        let mut orders: BTreeMap<_, _> =
            battle.tanks.keys().map(|id| (id, Command::default())).collect();
        if self.brains {
            orders.extend(commander.orders(battle));
        }
        orders.extend(&self.orders);
        battle.step(&Vec::from_iter(orders));
        self.log.extend(battle.events().iter().cloned());
    }

    pub fn run(&mut self, seconds: f32) {
        (0..ticks(seconds)).for_each(|_| self.step());
    }

    /// Plays at least one tick, and fails unless `is_done` comes true in time.
    #[track_caller]
    pub fn run_until(&mut self, seconds: f32, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..ticks(seconds) {
            self.step();
            if is_done(self) {
                return;
            }
        }
        panic!("it did not happen within {seconds} s");
    }

    /// Plays until the next such event.
    #[track_caller]
    pub fn wait_for(&mut self, is_it: EventTest, seconds: f32) {
        self.run_until(seconds, |scene| scene.events().iter().any(|event| is_it(&event.kind)));
    }

    /// How many such events there have been.
    pub fn count(&self, is_it: EventTest) -> usize {
        self.log.iter().filter(|event| is_it(&event.kind)).count()
    }

    /// All the damage that a tank has taken.
    pub fn damage_to(&self, id: TankId) -> f32 {
        let hurts = self.log.iter().filter_map(|event| match event.kind {
            EventKind::Hurt { tank, damage, .. } if tank == id => Some(damage),
            _ => None,
        });
        hurts.sum()
    }

    /// How many times a weapon has been fired.
    pub fn fired(&self, weapon: Weapon) -> usize {
        let is_it = |event: &&Event| matches!(event.kind, EventKind::Fired { weapon: it, .. } if it == weapon);
        self.log.iter().filter(is_it).count()
    }

    /// A grunt of this side that is nowhere on the map.
    pub fn someone(&mut self, side: Side) -> Attacker {
        self.roster.enrol(side, Controller::Brain, &Arc::new(Model::Grunt.kind()))
    }

    /// Hurts a tank for the other side, whatever its shield. Clean armour takes nothing off.
    pub fn strike(&mut self, id: TankId, damage: f32) {
        let side = self.tanks[id].side;
        let means = if side == Side::Ours { Means::Shot } else { Means::Barrel };
        let (by, blow) = (self.someone(side.other()), Blow::new(self.position(id), EAST));
        self.logging(|battle| damage::hurt(battle, id, Hit { damage, by, means, blow }));
    }

    /// Coats a tank in the other side's paint, and leaves the ground as it is.
    pub fn coat(&mut self, id: TankId) {
        let by = self.someone(self.tanks[id].side.other());
        self.logging(|battle| painting::coat::apply(battle, id, Ink { side: by.side, hue: 0 }, by));
    }

    fn logging(&mut self, change: impl FnOnce(&mut Battle)) {
        let already_logged = self.events().len();
        change(self);
        self.log.extend_from_slice(&self.world.battle.events()[already_logged..]);
    }

    pub fn destroy_enemies(&mut self) {
        for id in Vec::from_iter(self.enemies().map(|(id, _)| id)) {
            self.strike(id, 1e6);
        }
    }

    pub fn position(&self, id: TankId) -> Vec2 {
        self.tanks[id].position()
    }
}

impl Deref for Scene {
    type Target = Battle;
    fn deref(&self) -> &Battle {
        &self.world.battle
    }
}

impl DerefMut for Scene {
    fn deref_mut(&mut self) -> &mut Battle {
        &mut self.world.battle
    }
}
