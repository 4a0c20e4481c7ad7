//! The enemy's brains. There is one brain, and a kind is the row that tells it how to behave.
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

use slotmap::SecondaryMap;

use super::nav::{FlowField, Search, Traveller};
use super::{Battle, Command, Side, Tank, TankId};
use crate::catalog::{Kind, Ticks, rules};
use crate::geom::{Cell, Rng, Vec2, seeded_rng};
use brain::Brain;
use intel::{Intel, Sighting};

/// The ticks between two thoughts of one tank, which is also its time to react.
const THINK_PERIOD: Ticks = 8;

pub(crate) struct Commander {
    brains: SecondaryMap<TankId, Brain>,
    intel: Intel,
    /// For ordinary tanks and for bosses, each made when the first such tank comes.
    flows: [Option<FlowField>; 2],
    search: Search,
    rng: Rng,
    /// How many tanks have entered, which spreads their thoughts over the ticks.
    enlisted: Ticks,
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
    /// The player that it is after.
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

    fn toward_quarry(&self) -> Vec2 {
        self.quarry.position - self.position()
    }

    fn distance(&self) -> f32 {
        self.toward_quarry().length()
    }

    fn has_friend_between(&self, from: Vec2, to: Vec2, margin: f32) -> bool {
        self.battle.tanks_along(from, to, margin).any(|(id, other)| {
            let is_ahead = (other.position() - from).dot(to - from) > 0.0;
            id != self.id && other.side() == Side::Theirs && is_ahead
        })
    }
}

impl Commander {
    pub fn new(battle: &Battle, seed: u64) -> Self {
        Self {
            brains: SecondaryMap::new(),
            intel: Intel::new(battle),
            flows: [None, None],
            search: Search::over(battle.terrain.tiles()),
            // Not the battle's own rolls over again.
            rng: seeded_rng(!seed),
            enlisted: 0,
        }
    }

    pub fn orders(&mut self, battle: &Battle) -> Vec<(TankId, Command)> {
        self.intel.update(battle);
        self.update_flows(battle);
        let mut orders = Vec::with_capacity(battle.tanks.len());
        orders.extend(
            battle.enemies().map(|(id, _)| (id, self.order(battle, id).unwrap_or_default())),
        );
        orders
    }

    /// A field is kept fresh from the moment that a spawn point glows for a tank that needs it.
    fn update_flows(&mut self, battle: &Battle) {
        for (flow, radius) in self.flows.iter_mut().zip([rules::TANK_RADIUS, rules::BOSS_RADIUS]) {
            let arriving = battle.waves.arrivals.iter().map(|arrival| arrival.kind.model.radius());
            let mut sizes = battle.enemies().map(|(_, tank)| tank.radius()).chain(arriving);
            if sizes.any(|size| size == radius) {
                let traveller = Traveller { side: Side::Theirs, radius };
                flow.get_or_insert_with(|| FlowField::new(battle, traveller, self.intel.goals()))
                    .advance(battle, self.intel.goals());
            }
        }
    }

    /// `None` when there is no player left to fight.
    fn order(&mut self, battle: &Battle, id: TankId) -> Option<Command> {
        let tank = &battle.tanks[id];
        let flow = self.flows[usize::from(tank.is_boss())].as_ref()?;
        let quarry = self.intel.quarry(flow.goal_of(Cell::containing(tank.position())))?;
        let situation =
            Situation { battle, intel: &self.intel, flow, id, tank, kind: tank.kind()?, quarry };
        let brain = self.brains.entry(id)?.or_insert_with(|| {
            self.enlisted += 1;
            Brain::new(&situation, self.enlisted % THINK_PERIOD, &mut self.rng)
        });
        if battle.tick % THINK_PERIOD == brain.turn {
            brain.think(&situation, &mut self.search, &mut self.rng);
        }
        Some(brain.command(&situation))
    }

    /// The way that each enemy means to go, for the level author's overlay.
    pub fn routes(&self, battle: &Battle) -> Vec<Vec<Vec2>> {
        let route = |(id, tank): (TankId, &Tank)| {
            let flow = self.flows[usize::from(tank.is_boss())].as_ref()?;
            Some(self.brains.get(id)?.route(tank.position(), flow))
        };
        battle.enemies().filter_map(route).collect()
    }
}
