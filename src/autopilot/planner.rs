//! What to do next, and the way there.

use std::collections::BTreeSet;

use super::senses::View;
use crate::catalog::{Ticks, rules, seconds, ticks};
use crate::geom::{Cell, lerp};
use crate::level::{Item, Tile};
use crate::sim::PropKind;
use crate::sim::nav::{Route, Search, Toll, Traveller};

/// It stays to fight a foe that it sees this near, which is about as far as paint carries.
pub(super) const FIGHTING_RANGE: f32 = 6.5;
/// The seconds without a hit in which it loses its patience and closes right in.
const FRUSTRATION: f32 = 15.0;
/// Half the width of a line of fire that still serves when it stands a little off the spot.
const GENEROUS: f32 = 0.35;
/// How many tiles it searches for a coin in a quiet moment, and when the fight is over.
const DETOUR: usize = 50;
const TOUR: usize = 450;
/// How many tiles it searches for a repair kit.
const KIT_SEARCH: usize = 300;
/// How many tiles it searches for its own paint, and the shots at which it sets out and goes on.
const PUDDLE_SEARCH: usize = 150;
const DRY: f32 = 1.5;
const ENOUGH_PAINT: f32 = 8.0;
const WHOLE_MAP: usize = usize::MAX;
/// How long it puts off an open portal for coins, and for anything else.
const GREED: Ticks = ticks(20.0);
const PRUDENCE: Ticks = ticks(120.0);
/// What a tile with a known mine on it costs.
const MINED: u16 = 200;

/// In the order of their urgency.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Objective {
    Revive,
    Refill,
    Repair,
    Loot,
    Hunt,
    Exit,
    Paint,
    #[default]
    Wait,
}

/// How long it has put off the open portal.
#[derive(Clone, Copy, Default)]
pub(super) struct Delays {
    pub for_loot: Ticks,
    pub in_all: Ticks,
}

/// The most urgent objective that is worth going for and that it can get to.
pub(super) fn plan(
    view: &View,
    search: &mut Search,
    delays: Delays,
    last: Objective,
) -> (Objective, Route) {
    use Objective::*;
    let mines = view.known_mines().map(Cell::containing).collect();
    let mut planner = Planner { view, search, mines };
    let route_to = |objective| {
        let route = match objective {
            Exit => planner.exit(),
            _ if delays.in_all > PRUDENCE => None,
            Revive => planner.revive(),
            Refill => planner.refill(last == Refill),
            Repair => planner.repair(),
            Loot if delays.for_loot < GREED => planner.loot(),
            Hunt => planner.hunt(),
            Paint => planner.paint(),
            Loot | Wait => None,
        };
        Some((objective, route?))
    };
    [Revive, Refill, Repair, Loot, Hunt, Exit, Paint]
        .into_iter()
        .find_map(route_to)
        .unwrap_or_default()
}

struct Planner<'a> {
    view: &'a View<'a>,
    search: &'a mut Search,
    mines: BTreeSet<Cell>,
}

impl Planner<'_> {
    fn revive(&mut self) -> Option<Route> {
        let wreck = self.view.wreck().filter(|_| !self.view.has_foe_within(3.0))?;
        let terrain = &self.view.battle.terrain();
        self.find(WHOLE_MAP, |cell| {
            cell.centre().distance(wreck) < 4.0
                && terrain.clear_drive(cell.centre(), wreck, rules::TANK_RADIUS)
        })
    }

    /// To the nearest of its own paint when it is dry, and there until it has enough to fight on.
    fn refill(&mut self, is_refilling: bool) -> Option<Route> {
        let View { battle, tank, .. } = *self.view;
        let is_short = tank.paint < if is_refilling { ENOUGH_PAINT } else { DRY };
        let is_own = |cell: &Cell| {
            battle.paint().owner_of(*cell) == Some(tank.side)
                && battle.paint().owner_at(cell.centre()) == Some(tank.side)
        };
        self.find(if is_short { PUDDLE_SEARCH } else { 0 }, is_own)
    }

    fn repair(&mut self) -> Option<Route> {
        let tank = self.view.tank;
        let is_worth_it = tank.kind.health - tank.health >= 0.8 * rules::REPAIR_HEALTH
            && !self.view.battle.waves().are_cleared();
        self.fetch(KIT_SEARCH, self.pickups(Item::RepairKit).filter(|_| is_worth_it).collect())
    }

    /// A crate on the way is an obstacle like any other, so to go to one is to break it.
    fn loot(&mut self) -> Option<Route> {
        let battle = self.view.battle;
        if self.view.has_foe_within(FIGHTING_RANGE + 2.0) {
            return None;
        }
        let crates = battle.props().values().filter(|prop| prop.kind == PropKind::Crate);
        let cells =
            self.pickups(Item::Coin).chain(crates.map(|prop| Cell::containing(prop.position)));
        self.fetch(if battle.waves().are_cleared() { TOUR } else { DETOUR }, cells.collect())
    }

    /// To a tile with a short, clear shot. Failing that, as across a lake, to any with a shot.
    /// With the portal open, it stops only for a foe that it would otherwise have to drive past.
    fn hunt(&mut self) -> Option<Route> {
        let View { battle, foes, .. } = self.view;
        let impatience = (seconds(battle.lull()) / FRUSTRATION).min(1.0);
        let is_in_the_way = foes.iter().any(|foe| {
            let distance = self.view.distance(foe.position);
            distance < self.view.distance(battle.portal()).min(FIGHTING_RANGE + 1.0)
                && self.view.sees(foe.position)
        });
        if foes.is_empty() || (battle.portal_open() && !is_in_the_way) {
            return None;
        }
        let longest = self.view.reach();
        let mut within = |reach: f32, width: f32, stops: fn(Tile) -> bool| {
            self.find(WHOLE_MAP, |cell| {
                foes.iter().map(|foe| foe.position - cell.centre()).any(|line| {
                    line.length() < reach
                        && battle.terrain().sweep(cell.centre(), line, width, stops).is_none()
                })
            })
        };
        within(lerp(FIGHTING_RANGE - 1.0, 2.0, impatience), GENEROUS, Tile::is_wall)
            .or_else(|| within(longest - 1.0, rules::SHOT_RADIUS, Tile::is_hard))
            .or_else(|| within(longest + 0.2, rules::SHOT_RADIUS, Tile::is_hard))
    }

    fn exit(&mut self) -> Option<Route> {
        let battle = self.view.battle;
        let portal = battle.portal_open().then(|| Cell::containing(battle.portal()))?;
        self.find(WHOLE_MAP, |&cell| cell == portal)
    }

    /// Toward bare floor. It cannot paint under itself, so it steps off the last tile.
    fn paint(&mut self) -> Option<Route> {
        let (battle, here) = (self.view.battle, self.view.cell());
        if !battle.needs_paint() {
            return None;
        }
        self.find(WHOLE_MAP, |&cell| cell != here && battle.paint().wants_paint(cell))
            .or_else(|| self.find(WHOLE_MAP, |&cell| cell != here))
    }

    fn pickups(&self, item: Item) -> impl Iterator<Item = Cell> {
        let pickups = self.view.battle.pickups().values().filter(move |pickup| pickup.item == item);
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
