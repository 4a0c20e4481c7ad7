//! The way to each objective of the planner. One that is not worth going for has none.

use std::collections::BTreeSet;

use super::senses::{FIGHTING_RANGE, View};
use crate::catalog::{rules, seconds};
use crate::geom::{Cell, Vec2, lerp, vec2};
use crate::level::{Item, Tile};
use crate::sim::nav::{Route, Search};
use crate::sim::{PropKind, Terrain};

/// Over this many seconds without a hit, the range that it goes for shrinks to its least.
const CLOSING_TIME: f32 = 15.0;
/// Half the width of a line of fire that still serves when it stands a little off the spot.
const WIDE_LINE: f32 = 0.35;
/// How many tiles it searches for a coin in a quiet moment, and when the fight is over.
const LOOT_SEARCH: usize = 50;
const LAST_LOOT_SEARCH: usize = 450;
/// How many tiles it searches for a repair kit.
const KIT_SEARCH: usize = 300;
/// How many tiles it searches for its own paint.
const PAINT_SEARCH: usize = 150;
/// In shots: it goes to refill below the first, and stays until it has the second.
const OUT_OF_PAINT: f32 = 1.5;
const ENOUGH_PAINT: f32 = 8.0;
const WHOLE_MAP: usize = usize::MAX;

/// What it asks of a tile to shoot from.
#[derive(Clone, Copy)]
pub(super) struct Vantage {
    reach: f32,
    /// Half the width of the line of fire.
    width: f32,
    stops: fn(Tile) -> bool,
}

impl Vantage {
    /// A shot at the usual range of a fight, through bricks if need be.
    pub const FIGHTING: Self =
        Self { reach: FIGHTING_RANGE, width: WIDE_LINE, stops: Tile::is_hard };

    /// A short, clear shot. Failing that, as across a lake, any shot.
    pub fn best_first(view: &View) -> [Self; 3] {
        let longest = view.reach();
        // It goes nearer the longer that no shot has landed.
        let impatience = (seconds(view.battle.lull()) / CLOSING_TIME).min(1.0);
        let short = lerp(FIGHTING_RANGE - 1.0, 2.0, impatience).min(longest - 0.3);
        let any = |reach| Self { reach, width: rules::SHOT_RADIUS, stops: Tile::is_hard };
        [
            Self { reach: short, width: WIDE_LINE, stops: Tile::is_wall },
            any(longest - 1.0),
            any(longest + 0.2),
        ]
    }

    pub fn has_shot(self, terrain: &Terrain, from: Vec2, to: Vec2) -> bool {
        from.distance(to) < self.reach
            && terrain.sweep(from, to - from, self.width, self.stops).is_none()
            && !terrain.is_diverted(from, to)
    }
}

pub(super) struct Router<'a> {
    pub view: &'a View<'a>,
    pub search: &'a mut Search,
}

impl Router<'_> {
    pub fn revive(&mut self) -> Option<Route> {
        let wreck = self.view.wreck().filter(|_| !self.view.has_foe_within(3.0))?;
        let terrain = self.view.battle.terrain();
        self.find(WHOLE_MAP, |cell| {
            cell.centre().distance(wreck) < 4.0
                && terrain.clear_drive(cell.centre(), wreck, rules::TANK_RADIUS)
        })
    }

    /// To the nearest of its own paint when it is dry, and there until it has enough to fight on.
    pub fn refill(&mut self, is_refilling: bool) -> Option<Route> {
        let view @ View { battle, tank, .. } = self.view;
        let is_short = tank.paint < if is_refilling { ENOUGH_PAINT } else { OUT_OF_PAINT };
        // Four spots of paint meet in the middle of a tile, and it may come to rest on any.
        let is_own = |cell: &Cell| {
            let spots = [vec2(-0.1, -0.1), vec2(0.1, -0.1), vec2(-0.1, 0.1), vec2(0.1, 0.1)];
            spots.iter().all(|&it| battle.paint().owner_at(cell.centre() + it) == Some(tank.side))
                && view.can_stand_on(*cell)
        };
        self.find(if is_short { PAINT_SEARCH } else { 0 }, is_own)
    }

    pub fn repair(&mut self) -> Option<Route> {
        let tank = self.view.tank;
        let is_worth_it = tank.kind.health - tank.health >= 0.8 * rules::REPAIR_HEALTH
            && !self.view.battle.is_fight_over();
        self.fetch(
            KIT_SEARCH,
            self.pickups(|item| item == Item::RepairKit).filter(|_| is_worth_it).collect(),
        )
    }

    /// A crate on the way is an obstacle like any other, so to go to one is to break it.
    pub fn loot(&mut self) -> Option<Route> {
        let battle = self.view.battle;
        if self.view.has_foe_within(FIGHTING_RANGE + 2.0) {
            return None;
        }
        let crates = battle
            .props()
            .values()
            .filter(|prop| prop.kind == PropKind::Crate && !battle.fixtures().plates.exist());
        let cells = self
            .pickups(|item| matches!(item, Item::Coin | Item::Weapon(_)))
            .chain(crates.map(|prop| Cell::containing(prop.position)));
        self.fetch(
            if battle.is_fight_over() { LAST_LOOT_SEARCH } else { LOOT_SEARCH },
            cells.collect(),
        )
    }

    /// To a tile with a shot at a foe. With the portal open, it stops only for a foe that it would
    /// otherwise have to drive past.
    pub fn hunt(&mut self) -> Option<Route> {
        let View { battle, foes, .. } = self.view;
        let is_in_the_way = foes.iter().any(|foe| {
            let distance = self.view.distance(foe.position);
            distance < self.view.distance(battle.portal()).min(FIGHTING_RANGE + 1.0)
                && self.view.sees(foe.position)
        });
        if foes.is_empty() || self.view.reach() == 0.0 || (battle.portal_open() && !is_in_the_way) {
            return None;
        }
        Vantage::best_first(self.view).into_iter().find_map(|vantage| {
            self.find(WHOLE_MAP, |cell| {
                foes.iter()
                    .any(|foe| vantage.has_shot(battle.terrain(), cell.centre(), foe.position))
            })
        })
    }

    pub fn exit(&mut self) -> Option<Route> {
        let battle = self.view.battle;
        let portal = battle.portal_open().then(|| Cell::containing(battle.portal()))?;
        self.find(WHOLE_MAP, |&cell| cell == portal)
    }

    /// Toward bare floor. It cannot paint under itself, so it steps off the last tile.
    pub fn paint(&mut self) -> Option<Route> {
        let (battle, here) = (self.view.battle, self.view.cell());
        if !battle.needs_paint() {
            return None;
        }
        self.find(WHOLE_MAP, |&cell| {
            cell != here && battle.paint().wants_paint(cell, self.view.tank.side)
        })
        .or_else(|| self.find(WHOLE_MAP, |&cell| cell != here))
    }

    fn pickups(&self, is_wanted: fn(Item) -> bool) -> impl Iterator<Item = Cell> {
        let pickups =
            self.view.battle.pickups().values().filter(move |pickup| is_wanted(pickup.item));
        pickups.map(|pickup| Cell::containing(pickup.position))
    }

    fn fetch(&mut self, limit: usize, cells: BTreeSet<Cell>) -> Option<Route> {
        self.find(if cells.is_empty() { 0 } else { limit }, |cell| cells.contains(cell))
    }

    fn find(&mut self, limit: usize, is_goal: impl FnMut(&Cell) -> bool) -> Option<Route> {
        self.search.nearest(self.view.cell(), limit, |cell| self.view.toll(cell), is_goal)
    }
}
