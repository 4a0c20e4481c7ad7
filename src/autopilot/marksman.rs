//! Careful shots at what stands still: off walls, through teleporters, and by chains of barrels.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use super::senses::View;
use super::{armoury, safety};
use crate::catalog::{Ticks, Weapon, rules, ticks};
use crate::geom::{Cell, Vec2};
use crate::level::{Flight, Tile};
use crate::sim::nav::Search;
use crate::sim::{PropId, PropKind, TankId};

/// As many as the level checker tries.
const DIRECTIONS: usize = 720;
/// A spot at which this many neighbouring directions hit is taken at once.
const WIDE_ENOUGH: usize = 4;
/// The most spots that it tries for one mark, and how long it remembers what it found.
const MOST_SPOTS: usize = 400;
const MEMORY: Ticks = ticks(6.0);
const LONGEST_CHAIN: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    Button(Cell),
    Tank(TankId),
    Prop(PropId),
}

#[derive(Default)]
pub(super) struct Marksman {
    /// For each mark: where to shoot from, if anywhere, and until when that holds.
    spots: BTreeMap<Mark, (Option<Cell>, Ticks)>,
}

/// What a shell may hit, to hit a mark.
struct Targets {
    button: Option<Cell>,
    /// Centres and radii: the tank, and the barrels and kegs that lead to the mark.
    circles: Vec<(Vec2, f32)>,
    barrels: Vec<Vec2>,
}

/// The last slot comes first, so that `max_by` gives the lowest slot of equals.
fn flat_guns(view: &View) -> impl Iterator<Item = Weapon> {
    Vec::from_iter(armoury::carried(view).filter(Weapon::fires_flat)).into_iter().rev()
}

/// For a straight shot at a button. Paint presses one too.
pub(super) fn longest_gun(view: &View) -> Option<Weapon> {
    let safe_range = |gun: &Weapon| gun.range - gun.blast;
    flat_guns(view).max_by(|a, b| safe_range(a).total_cmp(&safe_range(b))).or(view
        .tank
        .kind
        .arsenal
        .paint)
}

fn banking_gun(view: &View) -> Option<Weapon> {
    flat_guns(view).max_by_key(|gun| gun.bounces)
}

/// Whether a shot at the middle of a button would press it, with this much range to spare.
pub(super) fn has_straight_shot(
    view: &View,
    gun: &Weapon,
    from: Vec2,
    button: Cell,
    spare: f32,
) -> bool {
    let (terrain, line) = (view.battle.terrain(), button.centre() - from);
    let presses = || {
        let hit = terrain.sweep(from, line, rules::SHOT_RADIUS + spare / 3.0, Tile::is_hard);
        hit.is_some_and(|hit| hit.cell == button && from.distance(hit.at) < gun.range - spare)
    };
    line.length() < gun.range + 1.0
        && presses()
        && !terrain.is_diverted(from, button.centre())
        && !safety::has_weight_between(view.battle, from, button.centre())
}

/// The gun and the point to aim it at, from where it stands.
pub(super) fn aim(view: &View, mark: Mark) -> Option<(Weapon, Vec2)> {
    if let (Mark::Button(button), Some(gun)) = (mark, longest_gun(view))
        && has_straight_shot(view, &gun, view.position, button, 0.0)
    {
        return Some((gun, button.centre()));
    }
    let gun = banking_gun(view)?;
    let (angle, _) = Targets::of(view, mark)?.widest_fan(view, &gun, view.position)?;
    Some((gun, view.position + Vec2::from_angle(angle) * gun.range))
}

impl Marksman {
    /// The tile nearest to `near` from which a trick shot hits the mark.
    pub fn spot(
        &mut self,
        view: &View,
        search: &mut Search,
        mark: Mark,
        near: Cell,
    ) -> Option<Cell> {
        let now = view.battle.tick();
        self.spots.retain(|_, &mut (_, until)| until > now);
        self.spots
            .entry(mark)
            .or_insert_with(|| (find_spot(view, search, mark, near), now + MEMORY))
            .0
    }
}

fn find_spot(view: &View, search: &mut Search, mark: Mark, near: Cell) -> Option<Cell> {
    let (gun, targets) = (banking_gun(view)?, Targets::of(view, mark)?);
    let pads = view.battle.terrain().links().keys().copied();
    let mut aim_points = Vec::from_iter(pads.chain(targets.button).map(Cell::centre));
    aim_points.extend(targets.circles.iter().map(|&(at, _)| at));
    let is_in_range =
        |cell: &Cell| aim_points.iter().any(|at| at.distance(cell.centre()) < gun.range + 1.0);

    search.restart([(0, near)]);
    let tiles = std::iter::from_fn(|| search.settle(&|cell| view.toll(cell)));
    let mut best = None;
    for cell in tiles.filter(|&cell| view.can_stand_on(cell)).filter(is_in_range).take(MOST_SPOTS) {
        let Some((_, width)) = targets.widest_fan(view, &gun, cell.centre()) else { continue };
        if width >= WIDE_ENOUGH {
            return Some(cell);
        }
        best = best.max(Some((width, cell)));
    }
    best.map(|(_, cell)| cell)
}

impl Targets {
    fn of(view: &View, mark: Mark) -> Option<Self> {
        let (battle, tiles) = (view.battle, view.battle.terrain().tiles());
        let (button, at, radius) = match mark {
            Mark::Button(cell) => (Some(cell), cell.centre(), 0.0),
            Mark::Prop(id) => (None, battle.props().get(id)?.position, rules::PROP_RADIUS),
            Mark::Tank(id) => {
                battle.tanks().get(id).map(|it| (None, it.position(), it.radius()))?
            }
        };
        let near = safety::props_near(battle, at, rules::BARREL_BLAST + radius);
        let hurts = |&(kind, from): &(PropKind, Vec2)| {
            kind == PropKind::Barrel && tiles.is_in_blast(from, Cell::containing(at))
        };
        let mut chain = Vec::from_iter(near.filter(hurts));
        safety::extend_chain(&mut chain, LONGEST_CHAIN, |(_, link)| {
            safety::props_near(battle, link, rules::BARREL_BLAST)
                .filter(move |&(kind, next)| kind != PropKind::Crate && tiles.exposed(next, link))
        });
        let tank = button.is_none().then_some((at, radius));
        let circles =
            tank.into_iter().chain(chain.iter().map(|&(_, at)| (at, rules::PROP_RADIUS))).collect();
        let barrels = chain
            .iter()
            .filter(|&&(kind, _)| kind == PropKind::Barrel)
            .map(|&(_, at)| at)
            .collect();
        Some(Self { button, circles, barrels })
    }

    /// The middle of the widest fan of directions that hit, and how many directions are in it.
    fn widest_fan(&self, view: &View, gun: &Weapon, from: Vec2) -> Option<(f32, usize)> {
        let is_in_the_blast = |&at: &Vec2| {
            at.distance(from) < rules::BARREL_BLAST + rules::TANK_RADIUS
                && view.battle.terrain().exposed(at, from)
        };
        if self.barrels.iter().any(is_in_the_blast) {
            return None;
        }
        let angle = |index: f32| TAU * index / DIRECTIONS as f32;
        let hits = Vec::from_iter(
            (0..DIRECTIONS).map(|it| self.is_hit(view, gun, from, angle(it as f32))),
        );
        // Twice round, for a fan that spans the first direction.
        let (mut run, mut best) = (0, None);
        for (index, &hit) in hits.iter().chain(&hits).enumerate() {
            run = if hit { run + 1 } else { 0 };
            best = best.max(hit.then_some((run, index)));
        }
        best.map(|(run, last)| (angle(last as f32 - (run - 1) as f32 / 2.0), run))
    }

    fn is_hit(&self, view: &View, gun: &Weapon, from: Vec2, angle: f32) -> bool {
        let terrain = view.battle.terrain();
        let flight =
            Flight::new(terrain.tiles(), terrain.links(), gun, from, Vec2::from_angle(angle));
        for (index, stretch) in flight.enumerate() {
            let passes = |at: Vec2, radius: f32| {
                at.distance_to_segment(stretch.from, stretch.to) < radius + rules::SHOT_RADIUS
            };
            if index > 0 && passes(from, rules::TANK_RADIUS + 0.1)
                || safety::has_weight_between(view.battle, stretch.from, stretch.to)
            {
                return false;
            }
            if self.circles.iter().any(|&(at, radius)| passes(at, radius))
                || stretch.wall.is_some() && stretch.wall == self.button
            {
                return true;
            }
        }
        false
    }
}
