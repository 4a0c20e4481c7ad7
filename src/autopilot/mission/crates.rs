//! Pushing a crate onto a plate: the path for the crate, and the driving that keeps it on that.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use strum::VariantArray;

use super::{Job, Purpose, Solver, Task, may_open};
use crate::autopilot::marksman::Mark;
use crate::autopilot::senses::View;
use crate::geom::{Cell, Direction, Vec2};
use crate::level::{SwitchId, Tile};
use crate::sim::{Battle, PropId, PropKind};

/// What a crate's path costs: each tile, each tile beside a wall, each turn and each shut door.
const STEP: u32 = 2;
const SCRAPE: u32 = 1;
const TURN: u32 = 8;
const DOOR: u32 = 200;
/// What counts against a round prop, which rolls astray, and against one that holds a plate down.
const ROUND_PROP: u32 = 40;
const IN_USE: u32 = 400;
/// A crate further than this from the middle of its lane catches on walls.
const LANE_SLACK: f32 = 0.11;
/// When a push stops, the crate slides on for as far as it went in this many seconds.
const COAST_TIME: f32 = 0.15;

/// One straight push.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::autopilot) struct Push {
    prop: PropId,
    direction: Direction,
    to: Cell,
}

impl Push {
    /// How to drive: `None` until it is behind the prop, and zero at the end of the push.
    pub fn drive(self, view: &View) -> Option<Vec2> {
        let at = view.battle.props().get(self.prop)?.position;
        let (along, across) = (self.direction.vector(), self.direction.vector().perp());
        let (behind, aside) = ((at - view.position).dot(along), (view.position - at).dot(across));
        if !(0.55..1.7).contains(&behind) || aside.abs() > 0.7 {
            return None;
        }
        let coast = COAST_TIME * view.tank.velocity.dot(along).max(0.0);
        let left = (self.to.centre() - at).dot(along) - coast;
        // Pushing off the middle steers a round prop back to its lane.
        let error = aside - ((at - self.to.centre()).dot(across) * 0.8).clamp(-0.2, 0.2);
        let throttle = match error.abs() < 0.18 {
            _ if left < 0.05 => return Some(Vec2::ZERO),
            true => (0.14 + 0.5 * left).min(0.8),
            false => behind - 0.95,
        };
        Some((along * throttle - across * error * 1.8).limit(1.0))
    }
}

/// A prop on a tile, and the way that it was last pushed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    cell: Cell,
    pushed: Option<Direction>,
}

/// A place that the search has come to. The order of the fields breaks ties.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Visit {
    cost: u32,
    prop: PropId,
    place: Place,
    before: Option<Place>,
}

impl Solver<'_> {
    /// A prop that holds another plate down is taken only if it `may_borrow`.
    pub(super) fn push_onto_plate(&mut self, switch: SwitchId, may_borrow: bool) -> Option<Job> {
        let (battle, purpose, plates) =
            (self.view.battle, Purpose::Plate(switch), self.plates_of(switch));
        if plates.is_empty() {
            return None;
        }
        let job = loop {
            let Some((prop, path)) = self.path_onto(&plates, may_borrow) else {
                break self.renew_a_crate(purpose);
            };
            let door =
                path.windows(2).find(|it| battle.terrain().tile(it[1].cell) == Tile::ShutDoor);
            match door {
                Some(door) if let Some(job) = self.open_door(door[1].cell, door[0].cell) => {
                    break Some(job);
                }
                Some(_) => continue,
                None => break self.first_push(purpose, prop, &path),
            }
        };
        self.note_failure(purpose, job)
    }

    /// A crate that is stuck against a wall comes back where it began, once it is broken.
    fn renew_a_crate(&mut self, purpose: Purpose) -> Option<Job> {
        let (battle, here) = (self.view.battle, self.view.cell());
        if let Some(home) = battle.props().homes_awaiting().next() {
            let route = self.route(here, |cell| cell.centre().distance(home.centre()) > 1.5)?;
            return Some(Job { purpose, task: Task::Wait, route });
        }
        let mut strays = battle.props().iter().filter(|(_, prop)| {
            let cell = Cell::containing(prop.position);
            prop.kind == PropKind::Crate
                && cell != prop.home
                && !battle.fixtures().plates.is_down(cell)
        });
        strays.find_map(|(id, _)| self.trick_shot(purpose, Mark::Prop(id), here))
    }

    fn first_push(&mut self, purpose: Purpose, prop: PropId, path: &[Place]) -> Option<Job> {
        let (battle, from) = (self.view.battle, path[0].cell);
        let at = battle.props()[prop].position;
        let direction = path.get(1).and_then(|step| step.pushed);
        let Some(direction) =
            direction.filter(|_| battle.terrain().tile(from).row().carries.is_none())
        else {
            return Some(Job { purpose, task: Task::Drive, route: Default::default() });
        };
        let run = Vec::from_iter(
            path[1..].iter().take_while(|it| it.pushed == Some(direction)).map(|it| it.cell),
        );
        let mut push = Push { prop, direction, to: *run.last()? };
        // One that would catch on a wall is first put back in the middle of its lane.
        let strayed = |way: &&Direction| {
            way.vector().dot(direction.vector()) == 0.0
                && way.vector().dot(at - from.centre()) > LANE_SLACK
        };
        if let Some(&side) = Direction::VARIANTS.iter().find(strayed)
            && is_free(battle, side.step(from))
            && run.iter().any(|&cell| !is_free(battle, side.step(cell)))
        {
            push = Push { prop, direction: side.opposite(), to: from };
        }
        let behind = push.direction.opposite().step(from);
        Some(self.way(|cell| cell == behind)?.job(purpose, Task::Push(push)))
    }

    /// The prop that is cheapest to bring onto one of these plates, and each place on its way.
    fn path_onto(&self, plates: &[Cell], may_borrow: bool) -> Option<(PropId, Vec<Place>)> {
        let (view, battle) = (self.view, self.view.battle);
        let (mut frontier, mut came_from) = (BinaryHeap::new(), BTreeMap::new());
        for (id, prop) in battle.props().iter() {
            let cell = Cell::containing(prop.position);
            let is_in_use = battle.fixtures().plates.is_down(cell);
            if is_in_use && !may_borrow {
                continue;
            }
            let handicap = ROUND_PROP * u32::from(prop.kind != PropKind::Crate)
                + IN_USE * u32::from(is_in_use);
            let cost = view.distance(prop.position) as u32 + handicap;
            let place = Place { cell, pushed: None };
            frontier.push(Reverse(Visit { cost, prop: id, place, before: None }));
        }
        while let Some(Reverse(Visit { cost, prop, place, before })) = frontier.pop() {
            if came_from.contains_key(&place) {
                continue;
            }
            came_from.insert(place, before);
            if plates.contains(&place.cell) {
                let mut path =
                    Vec::from_iter(std::iter::successors(Some(place), |it| came_from[it]));
                path.reverse();
                return Some((prop, path));
            }
            let start = Cell::containing(battle.props()[prop].position);
            for &direction in Direction::VARIANTS {
                let next = Place { cell: direction.step(place.cell), pushed: Some(direction) };
                let price = self
                    .push_cost(start, place, direction)
                    .filter(|_| !came_from.contains_key(&next));
                frontier.extend(price.map(|price| {
                    Reverse(Visit { cost: cost + price, prop, place: next, before: Some(place) })
                }));
            }
        }
        None
    }

    /// What it costs to push on by one tile a prop that set out from `start`.
    fn push_cost(&self, start: Cell, place: Place, direction: Direction) -> Option<u32> {
        let (battle, Place { cell, pushed: last }) = (self.view.battle, place);
        let (ahead, behind) = (direction.step(cell), direction.opposite().step(cell));
        let belt = battle.terrain().tile(cell).row().carries;
        let is_door = |cell| may_open(battle, &self.tried_switches, cell);
        let has_room = |cell| cell == start || is_free(battle, cell) || is_door(cell);
        let can_push = belt
            .map_or(has_room(behind) && last != Some(direction.opposite()), |it| it == direction);
        let walls =
            ahead.sides().iter().filter(|&&it| !battle.terrain().tile(it).is_drivable()).count();
        let turn = TURN * u32::from(last.is_some_and(|last| last != direction));
        (can_push && has_room(ahead))
            .then(|| STEP + SCRAPE * walls as u32 + turn + DOOR * u32::from(is_door(ahead)))
    }
}

fn is_free(battle: &Battle, cell: Cell) -> bool {
    let tile = battle.terrain().tile(cell);
    tile.is_drivable() && tile != Tile::Teleport && !battle.props().stand_on(cell)
}
