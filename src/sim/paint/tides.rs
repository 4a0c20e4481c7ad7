//! A ring of paint that runs outward over the floor.

use std::collections::VecDeque;

use serde::Serialize;

use super::{Blob, Ink, Splat, coat};
use crate::catalog::{TICK, Ticks};
use crate::geom::{Cell, Vec2};
use crate::level::AreaId;
use crate::sim::tanks::damage::{Hit, hurt};
use crate::sim::{Attacker, Battle, Blow, EventKind, Means, Side};

/// It takes a step this often, at this many tiles a second.
const PERIOD: Ticks = 3;
const SPEED: f32 = 12.0;
const STEP: f32 = SPEED * PERIOD as f32 * TICK;
/// This many run at once, and the rest wait their turn.
const MOST_RUNNING: usize = 8;
/// With this many running or waiting, the last in line is left out.
const MOST_TIDES: usize = 100;
/// A dab of this size covers its tile, and a splat of that one makes the edge look thrown.
const DAB: f32 = 0.85;
const FRINGE: f32 = 1.7;
/// What a tide that sweeps does to a tank at each step.
const DAMAGE: f32 = 40.0;

#[derive(Clone, Copy, Debug, Serialize)]
pub(in crate::sim) struct Tide {
    side: Side,
    /// Where it starts, and how far it goes.
    extent: Blob,
    /// The only tiles that it covers, if not all.
    area: Option<AreaId>,
    /// With someone to do it for, it coats and wrecks the tanks that it overtakes.
    sweeps_for: Option<Attacker>,
    reached: f32,
}

#[derive(Clone, Default, Serialize)]
pub(in crate::sim) struct Tides(VecDeque<Tide>);

impl Tide {
    pub fn new(side: Side, centre: Vec2, radius: f32) -> Self {
        Self { side, extent: Blob { centre, radius }, area: None, sweeps_for: None, reached: 0.0 }
    }

    pub fn sweeping(self, by: Attacker) -> Self {
        Self { sweeps_for: Some(by), ..self }
    }

    /// It runs at once, ahead of any that wait.
    pub fn start(self, battle: &mut Battle) {
        self.enqueue(battle, MOST_RUNNING - 1);
    }

    fn enqueue(self, battle: &mut Battle, latest_place: usize) {
        let tides = &mut battle.tides.0;
        tides.insert(tides.len().min(latest_place), self);
        tides.truncate(MOST_TIDES);
        battle.emit(self.extent.centre, EventKind::Flooded { side: self.side });
    }

    /// False once it has run its course.
    fn advance(&mut self, battle: &mut Battle) -> bool {
        let Blob { centre, radius } = self.extent;
        let ring = self.reached..radius.min(self.reached + STEP);
        self.reached = ring.end;
        let is_due = |cell: &Cell| {
            ring.contains(&cell.centre().distance(centre))
                && battle.terrain.tile(*cell).can_be_wet()
                && battle.reachable.get(*cell) == Some(&true)
        };
        let cells = match self.area {
            Some(area) => Vec::from_iter(battle.mission[area].cells.iter().copied().filter(is_due)),
            None => Vec::from_iter(Cell::under(centre, ring.end).filter(is_due)),
        };
        for cell in cells {
            let (at, ink) = (cell.centre(), Ink::random(self.side, &mut battle.rng));
            let dab = Splat::dribble(at, DAB, ink, &mut battle.rng);
            super::spread(battle, dab);
            if (cell.x + 2 * cell.y) % 5 == 0 {
                let fringe = Splat::burst(at, at - centre, FRINGE, ink, &mut battle.rng);
                super::spread(battle, fringe);
            }
        }
        if let Some(by) = self.sweeps_for {
            self.sweep(battle, by);
        }
        self.reached < radius
    }

    fn sweep(&self, battle: &mut Battle, by: Attacker) {
        let centre = self.extent.centre;
        let caught = battle
            .tanks_near(centre, self.reached)
            .filter(|(_, tank)| tank.side.is_hostile_to(self.side) && tank.has_brain())
            .filter(|(_, tank)| !tank.is_boss() && !tank.kind.is_building);
        for (id, at) in Vec::from_iter(caught.map(|(id, tank)| (id, tank.position()))) {
            coat::apply(battle, id, Ink { side: self.side, hue: 0 }, by);
            let blow = Blow::new(at, at - centre);
            hurt(battle, id, Hit { damage: DAMAGE, by, means: Means::Paint, blow });
        }
    }
}

/// Floods an area from its middle tile, or the whole map from its own middle.
pub(in crate::sim) fn over_area(battle: &mut Battle, side: Side, area: Option<AreaId>) {
    let tide = match area.map(|area| &battle.mission[area].cells) {
        Some(cells) => {
            let centre = cells[cells.len() / 2].centre();
            let farthest = cells.iter().map(|it| it.centre().distance(centre)).fold(0.0, f32::max);
            Tide::new(side, centre, farthest + STEP)
        }
        None => {
            let centre = battle.terrain.size() * 0.5;
            Tide::new(side, centre, centre.length())
        }
    };
    Tide { area, ..tide }.enqueue(battle, MOST_TIDES);
}

pub(in crate::sim) fn rise(battle: &mut Battle) {
    if battle.tick.is_multiple_of(PERIOD) {
        let mut tides = std::mem::take(&mut battle.tides.0);
        let mut running = 0..MOST_RUNNING;
        tides.retain_mut(|tide| running.next().is_none() || tide.advance(battle));
        tides.append(&mut battle.tides.0);
        battle.tides.0 = tides;
    }
}
