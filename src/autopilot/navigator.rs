//! What to do next, and the way there.

use std::collections::BTreeSet;

use rand::RngExt;

use super::senses::View;
use crate::catalog::{Ticks, Weapon, rules, ticks};
use crate::geom::{Cell, Dice, Vec2, random_direction};
use crate::level::Item;
use crate::sim::nav::{Leg, Route, Search, Toll, Traveller};
use crate::sim::{PropKind, Side};

/// It closes to this distance before it stays to fight, which is as far as paint carries.
const FIGHTING_RANGE: f32 = 6.5;
/// How many tiles it searches for a coin in a quiet moment, and when the fight is over.
const DETOUR: usize = 50;
const TOUR: usize = 450;
/// How many tiles it searches for a repair kit.
const KIT_SEARCH: usize = 300;
/// How long it gathers coins with the portal open.
const GREED: Ticks = ticks(20.0);
/// How long it pushes on something before it tries another way.
const PATIENCE: Ticks = ticks(1.2);
/// What a tile with a known mine on it costs.
const MINED: u16 = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Objective {
    #[default]
    Wait,
    Revive,
    Repair,
    Loot,
    Hunt,
    Paint,
    Exit,
}

/// Where it wants to drive, before any dodging.
pub(super) struct Course {
    pub objective: Objective,
    pub drive: Vec2,
    pub leg: Leg,
}

#[derive(Default)]
pub(super) struct Navigator {
    /// Made when the map is first seen.
    search: Option<Search>,
    objective: Objective,
    route: Route,
    next_plan: Ticks,
    /// 1 or -1 once it has begun to circle.
    orbit: f32,
    next_turn: Ticks,
    /// How long it has put off the open portal.
    dallied: Ticks,
    /// A direction in which it backs out of a jam, and until when.
    escape: (Vec2, Ticks),
}

impl Navigator {
    pub fn steer(&mut self, view: &View, dice: &mut Dice) -> Course {
        let (battle, tank) = (view.battle, view.tank);
        if battle.portal_open && self.objective != Objective::Exit {
            self.dallied += super::THINK_PERIOD;
        }
        if battle.tick >= self.next_plan {
            (self.objective, self.route) = self.plan(view);
            // A long way took long to find, and will not go stale at once.
            self.next_plan = battle.tick + ticks(0.4) + 2 * self.route.ahead().len() as Ticks;
        }
        if battle.tick >= self.next_turn {
            self.orbit = if dice.random() { 1.0 } else { -1.0 };
            self.next_turn = battle.tick + dice.random_range(ticks(1.0)..ticks(3.0));
        }
        if tank.strain > PATIENCE {
            self.escape = (random_direction(dice), battle.tick + ticks(0.4));
            self.next_plan = self.escape.1;
        }
        let leg = self
            .fight(view)
            .unwrap_or_else(|| self.route.follow(battle, Traveller::of(tank), view.position));
        let drive = match leg.waypoint {
            _ if battle.tick < self.escape.1 => self.escape.0,
            _ if self.objective == Objective::Paint && is_refilling(view) => Vec2::ZERO,
            Some(waypoint) => ((waypoint - view.position) * 2.5).limit(1.0),
            None => Vec2::ZERO,
        };
        Course { objective: self.objective, drive, leg }
    }

    /// Circles the nearest foe that is in sight and in range, if it is hunting.
    fn fight(&mut self, view: &View) -> Option<Leg> {
        let mut foes = view.foes.iter().filter(|_| self.objective == Objective::Hunt);
        let foe = foes
            .find(|foe| view.distance(foe.position) < FIGHTING_RANGE && view.sees(foe.position))?;
        let is_harmless = foe.tank.weapon.spec().damage == 0.0 && foe.tank.health < 70.0;
        let reach = if view.battle.setup.loadout.has(Weapon::Spread) { 3.4 } else { 4.2 };
        let range = foe.tank.radius() + if is_harmless { 2.0 } else { reach };
        let traveller = Traveller::of(view.tank);
        let stride =
            traveller.circle(view.battle, view.position, foe.position, range, &mut self.orbit);
        Some(stride.unwrap_or(Leg::NONE))
    }

    fn plan(&mut self, view: &View) -> (Objective, Route) {
        let search = self.search.get_or_insert_with(|| Search::over(view.battle.terrain.tiles()));
        let mut planner = Planner { view, search, mines: known_mines(view) };
        let may_dally = self.dallied < GREED;
        let wishes: [(Objective, bool, Wish); 6] = [
            (Objective::Revive, may_dally, Planner::revive),
            (Objective::Repair, may_dally, Planner::repair),
            (Objective::Loot, may_dally, Planner::loot),
            (Objective::Exit, view.battle.portal_open, Planner::exit),
            (Objective::Hunt, !view.foes.is_empty(), Planner::hunt),
            (Objective::Paint, view.battle.needs_paint(), Planner::paint),
        ];
        let mut open = wishes.into_iter().filter(|&(_, is_open, _)| is_open);
        open.find_map(|(objective, _, wish)| Some((objective, wish(&mut planner)?)))
            .unwrap_or_default()
    }
}

/// Paint flows back fastest where it stands on its own.
fn is_refilling(view: &View) -> bool {
    view.tank.paint < 3.0 && view.battle.paint.owner_at(view.position) == Some(Side::Ours)
}

fn known_mines(view: &View) -> BTreeSet<Cell> {
    let mines = view.battle.mines.values();
    let known = mines.filter(|mine| mine.side == Side::Theirs && !mine.is_buried());
    known.map(|mine| Cell::containing(mine.position)).collect()
}

type Wish<'a> = fn(&mut Planner<'a>) -> Option<Route>;

/// Each method finds the way to one objective, if that is worth going for now.
struct Planner<'a> {
    view: &'a View<'a>,
    search: &'a mut Search,
    mines: BTreeSet<Cell>,
}

impl Planner<'_> {
    fn revive(&mut self) -> Option<Route> {
        let wreck = self.view.wreck().filter(|_| !self.view.has_foe_within(3.0))?;
        let terrain = &self.view.battle.terrain;
        self.find(usize::MAX, |cell| {
            (1.0..4.0).contains(&cell.centre().distance(wreck))
                && terrain.clear_drive(cell.centre(), wreck, rules::TANK_RADIUS)
        })
    }

    fn repair(&mut self) -> Option<Route> {
        let tank = self.view.tank;
        let is_worth_it = tank.crew.full_health() - tank.health >= 0.8 * rules::REPAIR_HEALTH
            && !self.view.battle.portal_open;
        self.fetch(KIT_SEARCH, self.pickups(Item::RepairKit).filter(|_| is_worth_it).collect())
    }

    /// A crate on the way is an obstacle like any other, so to go to one is to break it.
    fn loot(&mut self) -> Option<Route> {
        let battle = self.view.battle;
        if self.view.has_foe_within(FIGHTING_RANGE + 2.0) {
            return None;
        }
        let crates = battle.props.values().filter(|prop| prop.kind == PropKind::Crate);
        let cells =
            self.pickups(Item::Coin).chain(crates.map(|prop| Cell::containing(prop.position)));
        self.fetch(if battle.waves.are_cleared() { TOUR } else { DETOUR }, cells.collect())
    }

    fn exit(&mut self) -> Option<Route> {
        let portal = Cell::containing(self.view.battle.portal);
        self.find(usize::MAX, |&cell| cell == portal)
    }

    /// To a tile with a short, clear shot. Failing that, as across a lake, to any with a shot.
    fn hunt(&mut self) -> Option<Route> {
        let (foes, terrain) = (&self.view.foes, &self.view.battle.terrain);
        let is_close = |cell: &Cell| {
            foes.iter().any(|foe| {
                let from = cell.centre();
                from.distance(foe.position) < FIGHTING_RANGE - 1.0
                    && terrain.clear_shot(from, foe.position)
            })
        };
        let is_in_reach = |reach: f32| {
            move |cell: &Cell| {
                foes.iter().any(|foe| {
                    cell.centre().distance(foe.position) < reach
                        && super::safety::is_exposed(terrain, cell.centre(), foe.position)
                })
            }
        };
        self.find(usize::MAX, is_close)
            .or_else(|| self.find(usize::MAX, is_in_reach(super::gunner::SIGHT - 2.0)))
            .or_else(|| self.find(usize::MAX, is_in_reach(super::gunner::LONG_SHOT)))
    }

    /// Toward bare floor. It cannot paint under itself, so it steps off the last tile.
    fn paint(&mut self) -> Option<Route> {
        let (paint, here) = (&self.view.battle.paint, self.view.cell());
        self.find(usize::MAX, |&cell| cell != here && paint.wants_paint(cell))
            .or_else(|| self.find(usize::MAX, |&cell| cell != here))
    }

    fn pickups(&self, item: Item) -> impl Iterator<Item = Cell> {
        let pickups = self.view.battle.pickups.values().filter(move |pickup| pickup.item == item);
        pickups.map(|pickup| Cell::containing(pickup.position))
    }

    fn fetch(&mut self, limit: usize, cells: BTreeSet<Cell>) -> Option<Route> {
        self.find(if cells.is_empty() { 0 } else { limit }, |cell| cells.contains(cell))
    }

    fn find(&mut self, limit: usize, is_goal: impl FnMut(&Cell) -> bool) -> Option<Route> {
        let toll = |cell| {
            let toll = Traveller::of(self.view.tank).toll(self.view.battle, cell)?;
            Some(Toll { price: toll.price + MINED * u16::from(self.mines.contains(&cell)), ..toll })
        };
        self.search.nearest(self.view.cell(), limit, toll, is_goal)
    }
}
