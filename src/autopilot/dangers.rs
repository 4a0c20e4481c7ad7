//! The dangers that it has noticed, each as a shape that hurts for a span of time.

use super::senses::{Foe, View};
use crate::catalog::{Delivery, rules, seconds};
use crate::geom::Vec2;
use crate::level::Tile;
use crate::sim::{PropKind, Ram, Shot, Thing};

/// It looks this many steps ahead, of this many seconds each.
pub(super) const STEPS: u8 = 10;
pub(super) const STEP: f32 = 0.08;
const HORIZON: f32 = STEPS as f32 * STEP;
/// How far off it looks for dangers.
const WATCH: f32 = 9.0;
/// The room that it likes to leave between its hull and a danger.
const MARGIN: f32 = 0.22;
/// The damage that it expects of a mine, and of a bomber.
const MINE_DAMAGE: f32 = 30.0;
const BOMBER_DAMAGE: f32 = 40.0;

/// A capsule that hurts between two times, and may be on the move.
#[derive(Clone, Copy)]
pub(super) struct Danger {
    from: Vec2,
    to: Vec2,
    radius: f32,
    velocity: Vec2,
    begins: f32,
    ends: f32,
    damage: f32,
    /// Whether a surf slips under it.
    pub is_a_shot: bool,
}

impl Danger {
    /// One that stays put. A strike beyond the horizon counts as one at the last step.
    fn zone(from: Vec2, to: Vec2, radius: f32, strikes_in: f32, damage: f32) -> Self {
        let begins = (strikes_in - STEP).min(HORIZON - STEP);
        Self {
            from,
            to,
            radius,
            velocity: Vec2::ZERO,
            begins,
            ends: HORIZON,
            damage,
            is_a_shot: false,
        }
    }

    fn circle(centre: Vec2, radius: f32, strikes_in: f32, damage: f32) -> Self {
        Self::zone(centre, centre, radius, strikes_in, damage)
    }

    /// What it would cost to be at a point, this many seconds from now.
    pub fn harm(&self, point: Vec2, time: f32) -> f32 {
        if time < self.begins || time > self.ends + STEP {
            return 0.0;
        }
        let point = point - self.velocity * (time - self.begins);
        let reach = self.radius + rules::TANK_RADIUS + MARGIN;
        let depth = 1.0 - point.distance_to_segment(self.from, self.to) / reach;
        if depth > 0.0 { self.damage * (0.3 + depth) } else { 0.0 }
    }
}

pub(super) fn around(view: &View) -> Vec<Danger> {
    let battle = view.battle;
    let shots = battle.shots_near(view.position, WATCH).filter(|_| !view.is_distracted);
    let mut dangers = Vec::from_iter(shots.flat_map(|shot| flight(view, shot)));
    let things = battle.things_near(view.position, WATCH);
    dangers.extend(things.into_iter().filter_map(|thing| explosive(view, thing)));
    dangers.extend(falling_bombs(view));
    for foe in view.foes.iter().filter(|foe| !foe.is_a_guess && !view.is_distracted) {
        dangers.extend(aim_lines(view, foe).chain(ramming_run(view, foe)).chain(lit_fuse(foe)));
    }
    dangers
}

/// A mine that it knows of, or a barrel whose fuse is lit.
fn explosive(view: &View, thing: Thing) -> Option<Danger> {
    match thing {
        Thing::Mine(id) => {
            let mine = view.battle.mines().get(id).filter(|mine| view.knows_of(mine))?;
            let radius =
                if mine.fuse.is_some() { mine.payload.weapon.blast } else { rules::MINE_RADIUS };
            Some(Danger::circle(mine.position, radius, 0.0, MINE_DAMAGE))
        }
        Thing::Prop(id) => {
            let prop = view.battle.props().get(id)?;
            (prop.fuse.is_some() && prop.kind == PropKind::Barrel).then(|| {
                Danger::circle(prop.position, rules::BARREL_BLAST, 0.0, rules::BARREL_DAMAGE)
            })
        }
        _ => None,
    }
}

fn falling_bombs(view: &View) -> impl Iterator<Item = Danger> {
    let noticed = view.battle.bombs().iter().filter(|bomb| {
        bomb.age >= view.reaction() && bomb.payload.by.side.is_hostile_to(view.tank.side)
    });
    noticed.filter(|bomb| view.distance(bomb.to) < WATCH).map(|bomb| {
        let lands_in = seconds(bomb.airtime().saturating_sub(bomb.age));
        let weapon = &bomb.payload.weapon;
        Danger::circle(bomb.to, weapon.reach(), lands_in, weapon.damage)
    })
}

/// A shell's path up to the next wall, and after it if it bounces or explodes.
fn flight(view: &View, shot: &Shot) -> impl Iterator<Item = Danger> {
    let is_own = view.battle.players()[view.seat].seat.tank() == Some(shot.owner);
    let can_hurt =
        shot.side().is_hostile_to(view.tank.side) || is_own && !shot.payload.weapon.spares_friends;
    let is_noticed = can_hurt && !shot.is_paint() && shot.age >= view.reaction();
    let damage = is_noticed.then_some(shot.payload.weapon.damage);
    let lasts = HORIZON.min(shot.range_left / shot.velocity.length());
    let leg = |from: Vec2, velocity: Vec2, begins: f32| {
        let travel = velocity * (lasts - begins);
        let hit = view.battle.terrain().sweep(from, travel, rules::SHOT_RADIUS, Tile::is_wall);
        let ends = hit.map_or(lasts, |hit| begins + from.distance(hit.at) / velocity.length());
        // It trails a step's length, so that it cannot slip between two steps.
        let (to, radius) = (from - velocity * STEP, rules::SHOT_RADIUS);
        Some((
            Danger { from, to, radius, velocity, begins, ends, damage: damage?, is_a_shot: true },
            hit,
        ))
    };
    let first = damage.and_then(|_| leg(shot.position, shot.velocity, 0.0));
    let second = first.and_then(|(first, hit)| {
        let hit = hit.filter(|hit| hit.tile.is_hard() && shot.bounces_left() > 0)?;
        leg(hit.at, hit.reflect(shot.velocity), first.ends)
    });
    let blast = first.filter(|(first, _)| shot.payload.weapon.blast > 0.0 && first.ends < HORIZON);
    let blast = blast.map(|(first, _)| {
        let (at, radius) = (first.from + first.velocity * first.ends, shot.payload.weapon.blast);
        Danger { ends: first.ends, ..Danger::circle(at, radius, first.ends, first.damage) }
    });
    let first = first.filter(|_| !is_own || shot.is_ricochet());
    first.into_iter().chain(second).map(|(danger, _)| danger).chain(blast)
}

/// The lines that a rifle or a laser draws before it fires.
fn aim_lines(view: &View, foe: &Foe) -> impl Iterator<Item = Danger> {
    let (tank, terrain) = (foe.tank, view.battle.terrain());
    let weapon = &tank.weapon;
    let is_shown = tank.trigger_held >= view.reaction() && tank.draws_aim_line();
    let strikes_in = weapon.warning - seconds(tank.trigger_held);
    let line = move |from, to| Danger {
        is_a_shot: true,
        ..Danger::zone(from, to, rules::SHOT_RADIUS, strikes_in, weapon.damage)
    };
    weapon.volley(tank.barrel()).filter(move |_| is_shown).flat_map(move |(_, direction)| {
        let (from, travel) = (tank.position(), direction * 2.0 * WATCH);
        let hit = terrain.sweep(from, travel, rules::SHOT_RADIUS, Tile::is_hard);
        let rebound = hit.filter(|_| weapon.bounces > 0).map(|hit| {
            line(hit.at, view.battle.terrain().beam_end(hit.at, hit.reflect(direction), WATCH))
        });
        let end = hit.map_or(from + travel, |hit| hit.at);
        let mirror = view.battle.mirror_between(from, end, tank.side);
        let mirror = mirror.filter(|_| weapon.delivery == Delivery::Beam);
        rebound.into_iter().chain([line(from, mirror.map_or(end, |it| it.centre()))])
    })
}

fn ramming_run(view: &View, foe: &Foe) -> Option<Danger> {
    let (left, strikes_in) = match foe.tank.ramming.state() {
        Ram::WindingUp { held } if held >= view.reaction() => {
            (rules::CHARGE_TIME, seconds(rules::CHARGE_WIND_UP.saturating_sub(held)) + 0.2)
        }
        Ram::Charging { left, skidding: false } => (left, 0.25),
        _ => return None,
    };
    let run = Vec2::from_angle(foe.tank.pose.hull) * rules::CHARGE_SPEED * seconds(left);
    let (from, radius) = (foe.position, foe.tank.radius());
    Some(Danger::zone(from, from + run, radius, strikes_in, rules::RAM_DAMAGE))
}

fn lit_fuse(foe: &Foe) -> Option<Danger> {
    let burnt = foe.tank.abilities.detonator.burnt()?;
    Some(Danger::circle(foe.position, rules::BOMBER_BLAST, 1.0 - burnt, BOMBER_DAMAGE))
}
