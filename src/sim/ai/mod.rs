//! The brains of either side's tanks. All run the same code, and a tank's kind says how it behaves.
//!
//! Each tank thinks every few ticks, in turn, and between two thoughts only steers and aims.

pub(crate) mod ballistics;
mod brain;
mod gunnery;
mod intel;
mod movement;
mod reflexes;
#[cfg(test)]
mod tests;
mod walker;

use serde::Serialize;
use slotmap::SecondaryMap;

use super::nav::{FlowField, Search, Traveller};
use super::{Battle, Command, Side, Tank, TankId};
use crate::catalog::{Kind, Ticks, rules};
use crate::geom::{Cell, Rng, Vec2, seeded_rng};
use brain::Brain;
use intel::{Intel, Sighting};
use walker::Walker;

/// The ticks between two thoughts of one tank, which is also its time to react.
const THINK_PERIOD: Ticks = 8;
/// Once this many tiles have been searched in a tick, walkers keep their old ways until the next.
const SEARCH_BUDGET: usize = 5_000;

#[derive(Clone, Serialize)]
pub(crate) struct Commander {
    brains: SecondaryMap<TankId, Brain>,
    walkers: SecondaryMap<TankId, Walker>,
    /// By side. The players' side has none until it has a brain.
    armies: [Option<Army>; 2],
    search: Search,
    rng: Rng,
    /// How many tanks have entered, which spreads their thoughts over the ticks.
    enlisted: Ticks,
}

/// What the brains of one side share.
#[derive(Clone, Serialize)]
struct Army {
    side: Side,
    intel: Intel,
    /// For ordinary tanks and for bosses, each made when the first such tank comes.
    flows: [Option<FlowField>; 2],
}

/// All that one tank knows as it thinks.
#[derive(Clone, Copy)]
struct Situation<'a> {
    battle: &'a Battle,
    intel: &'a Intel,
    flow: &'a FlowField,
    id: TankId,
    tank: &'a Tank,
    kind: &'a Kind,
    /// The hostile tank that it is after.
    quarry: Sighting,
}

impl Situation<'_> {
    fn position(&self) -> Vec2 {
        self.tank.position()
    }

    fn cell(&self) -> Cell {
        Cell::containing(self.position())
    }

    fn traveller(&self) -> Traveller {
        Traveller::of(self.tank)
    }

    fn is_hostile_paint(&self, cell: Cell) -> bool {
        self.battle.paint.owner_of(cell).is_some_and(|owner| owner.is_hostile_to(self.tank.side))
    }

    fn toward_quarry(&self) -> Vec2 {
        self.quarry.position - self.position()
    }

    fn distance(&self) -> f32 {
        self.toward_quarry().length()
    }

    fn has_friend_between(&self, from: Vec2, to: Vec2, margin: f32) -> bool {
        self.battle.tanks_along(from, to, margin).any(|(id, other)| {
            let is_ahead = (other.position() - from).dot(to - from) > 0.0;
            id != self.id && !other.side.is_hostile_to(self.tank.side) && is_ahead
        })
    }
}

impl Army {
    fn new(battle: &Battle, side: Side) -> Self {
        Self { side, intel: Intel::new(battle, side), flows: [None, None] }
    }

    /// A field is kept fresh from the moment that a spawn point glows for a tank that needs it.
    fn update(&mut self, battle: &Battle) {
        let side = self.side;
        self.intel.update(battle);
        for (flow, radius) in self.flows.iter_mut().zip([rules::TANK_RADIUS, rules::BOSS_RADIUS]) {
            let traveller = Traveller { side, radius };
            let present = battle.tanks.values().filter(|it| it.side == side && fights(it));
            let arriving = battle.waves.arrivals().filter(|_| side == Side::Theirs);
            let mut kinds = present.map(|tank| &tank.kind).chain(arriving.map(|it| &it.kind));
            if kinds.any(|kind| kind.is_boss() == traveller.is_large()) {
                flow.get_or_insert_with(|| FlowField::new(battle, traveller, self.intel.goals()))
                    .advance(battle, self.intel.goals());
            }
        }
    }

    fn flow_of(&self, tank: &Tank) -> Option<&FlowField> {
        self.flows[usize::from(tank.is_boss())].as_ref()
    }
}

fn fights(tank: &Tank) -> bool {
    tank.has_brain() && !tank.kind.is_building && !tank.duty.is_unaware()
}

impl Commander {
    pub fn new(battle: &Battle, seed: u64) -> Self {
        Self {
            brains: SecondaryMap::new(),
            walkers: SecondaryMap::new(),
            // The enemy follows the players' trails from before its first tank enters.
            armies: Side::BOTH.map(|side| (side == Side::Theirs).then(|| Army::new(battle, side))),
            search: Search::over(&battle.terrain),
            // A stream of its own, apart from the battle's.
            rng: seeded_rng(!seed),
            enlisted: 0,
        }
    }

    /// A command for every tank that has a brain.
    pub fn orders(&mut self, battle: &Battle) -> Vec<(TankId, Command)> {
        let thinkers = || battle.tanks.iter().filter(|(_, tank)| tank.has_brain());
        for (_, tank) in thinkers().filter(|(_, tank)| fights(tank)) {
            self.armies[tank.side as usize].get_or_insert_with(|| Army::new(battle, tank.side));
        }
        self.armies.iter_mut().flatten().for_each(|army| army.update(battle));
        let searched = self.search.effort();
        let order = |(id, tank): (TankId, &Tank)| {
            let fight = fights(tank).then(|| self.fight(battle, id)).flatten().unwrap_or_default();
            let may_search = self.search.effort().wrapping_sub(searched) < SEARCH_BUDGET;
            (id, self.walk(battle, id, fight, may_search).unwrap_or(fight))
        };
        thinkers().map(order).collect()
    }

    /// The order of a tank that has somewhere to go. It fires on its way as `fight` says.
    fn walk(
        &mut self,
        battle: &Battle,
        id: TankId,
        fight: Command,
        may_search: bool,
    ) -> Option<Command> {
        let tank = Some(&battle.tanks[id])
            .filter(|it| walker::is_walker(it) && !gunnery::must_stand(it))?;
        let walker = self.walkers.entry(id)?.or_default();
        let drive = walker.drive(battle, id, may_search.then_some(&mut self.search))?;
        let aim = if fight.aim == Vec2::ZERO && tank.trigger_held == 0 { drive } else { fight.aim };
        Some(Command { drive, aim, charge: false, ..fight })
    }

    /// `None` when there is nobody left to fight.
    fn fight(&mut self, battle: &Battle, id: TankId) -> Option<Command> {
        let tank = &battle.tanks[id];
        let army = self.armies[tank.side as usize].as_ref()?;
        let (intel, flow) = (&army.intel, army.flow_of(tank)?);
        let quarry = intel.quarry(flow.nearest_foe(Cell::containing(tank.position())))?;
        let situation = Situation { battle, intel, flow, id, tank, kind: &tank.kind, quarry };
        let brain = self.brains.entry(id)?.or_insert_with(|| {
            self.enlisted += 1;
            Brain::new(&situation, self.enlisted % THINK_PERIOD, &mut self.rng)
        });
        if battle.tick % THINK_PERIOD == brain.turn {
            brain.think(&situation, &mut self.search, &mut self.rng);
        }
        Some(brain.command(&situation))
    }

    /// The way that each brain means to go.
    pub fn routes(&self, battle: &Battle) -> Vec<Vec<Vec2>> {
        let route = |(id, tank): (TankId, &Tank)| {
            let flow = self.armies[tank.side as usize].as_ref()?.flow_of(tank)?;
            Some(self.brains.get(id)?.route(tank.position(), flow))
        };
        battle.tanks.iter().filter_map(route).collect()
    }
}
