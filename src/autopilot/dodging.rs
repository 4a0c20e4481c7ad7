//! Staying alive: each way that it could drive is played out against each danger that it sees.

use std::f32::consts::TAU;

use super::senses::{Foe, REACTION, View};
use crate::catalog::{rules, seconds};
use crate::geom::Vec2;
use crate::level::Tile;
use crate::sim::{PropKind, Ram, Shot, Thing, Warhead};

/// It looks this many steps ahead, of this many seconds each.
const STEPS: u8 = 10;
const STEP: f32 = 0.08;
const HORIZON: f32 = STEPS as f32 * STEP;
const DIRECTIONS: u8 = 12;
/// How far off it watches shells.
const WATCH: f32 = 9.0;
/// The room that it likes to leave between its hull and a danger.
const MARGIN: f32 = 0.22;
/// What it would pay, in damage, not to be turned right round from its course.
const STUBBORNNESS: f32 = 3.0;

/// A capsule that hurts between two times, and may be on the move.
#[derive(Clone, Copy)]
struct Danger {
    from: Vec2,
    to: Vec2,
    radius: f32,
    velocity: Vec2,
    begins: f32,
    ends: f32,
    damage: f32,
}

impl Danger {
    /// What strikes later than it looks ahead must be left by then.
    fn zone(from: Vec2, to: Vec2, radius: f32, strikes_in: f32, damage: f32) -> Self {
        let begins = (strikes_in - STEP).min(HORIZON - STEP);
        Self { from, to, radius, velocity: Vec2::ZERO, begins, ends: HORIZON, damage }
    }

    fn harm(&self, point: Vec2, time: f32) -> f32 {
        if time < self.begins || time > self.ends + STEP {
            return 0.0;
        }
        let point = point - self.velocity * (time - self.begins);
        let reach = self.radius + rules::TANK_RADIUS + MARGIN;
        let depth = 1.0 - point.distance_to_segment(self.from, self.to) / reach;
        if depth > 0.0 { self.damage * (0.3 + depth) } else { 0.0 }
    }
}

/// The drive that is nearest to `wanted`, of those that are least likely to hurt.
pub(super) fn safest(view: &View, wanted: Vec2) -> Vec2 {
    let dangers = dangers(view);
    let risk = |drive: Vec2| {
        let path = path(view, drive);
        let worst = |danger: &Danger| {
            path.iter().map(|&(point, time)| danger.harm(point, time)).fold(0.0, f32::max)
        };
        dangers.iter().map(worst).sum::<f32>()
    };
    if dangers.is_empty() || risk(wanted) == 0.0 {
        return wanted;
    }
    let compass =
        (0..DIRECTIONS).map(|step| Vec2::from_angle(TAU * f32::from(step) / f32::from(DIRECTIONS)));
    let scored = [wanted, Vec2::ZERO]
        .into_iter()
        .chain(compass)
        .map(|drive| (drive, risk(drive) + STUBBORNNESS * drive.distance(wanted) / 2.0));
    scored.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(wanted, |(drive, _)| drive)
}

/// Where it would be, and when, if it held one direction. It slides along walls.
fn path(view: &View, drive: Vec2) -> [(Vec2, f32); STEPS as usize] {
    let battle = view.battle;
    let (wanted, grip) = (drive * battle.speed_of(view.tank), battle.grip_at(view.position));
    let (mut point, mut velocity, mut time) = (view.position, view.tank.velocity, 0.0);
    std::array::from_fn(|_| {
        velocity += (wanted - velocity).limit(grip * STEP);
        let stops = |tile: Tile| !tile.is_drivable();
        match battle.terrain().sweep(point, velocity * STEP, rules::TANK_RADIUS * 0.9, stops) {
            Some(hit) => {
                velocity -= hit.normal * velocity.dot(hit.normal);
                point = hit.at;
                if battle.terrain().clear_drive(point, point + velocity * STEP, rules::TANK_RADIUS)
                {
                    point += velocity * STEP;
                }
            }
            None => point += velocity * STEP,
        }
        time += STEP;
        (point, time)
    })
}

fn dangers(view: &View) -> Vec<Danger> {
    let battle = view.battle;
    let shots = battle.shots_near(view.position, WATCH).filter(|_| !view.is_distracted);
    let mut dangers = Vec::from_iter(shots.flat_map(|shot| flight(view, shot)));
    for thing in battle.things_near(view.position, WATCH) {
        match thing {
            Thing::Mine(id) => dangers.extend(battle.mines().get(id).and_then(|mine| {
                let radius =
                    if mine.fuse.is_some() { mine.weapon.blast } else { rules::MINE_RADIUS };
                let is_known = view.knows_of(mine);
                is_known.then(|| Danger::zone(mine.position, mine.position, radius, 0.0, 30.0))
            })),
            Thing::Prop(id) => dangers.extend(battle.props().get(id).and_then(|prop| {
                let (at, is_lit) = (prop.position, prop.fuse.is_some());
                (is_lit && prop.kind == PropKind::Barrel)
                    .then(|| Danger::zone(at, at, rules::BARREL_BLAST, 0.0, rules::BARREL_DAMAGE))
            })),
            _ => {}
        }
    }
    let marked = battle.bombs().iter().filter(|bomb| bomb.age >= REACTION);
    dangers.extend(marked.filter(|bomb| view.distance(bomb.to) < WATCH).map(|bomb| {
        let lands_in = seconds(rules::LOB_TIME.saturating_sub(bomb.age));
        Danger::zone(bomb.to, bomb.to, bomb.weapon.blast, lands_in, bomb.damage)
    }));
    for foe in view.foes.iter().filter(|foe| !foe.is_a_guess && !view.is_distracted) {
        dangers.extend(aim_lines(view, foe).chain(ramming_run(foe)));
    }
    dangers
}

/// A shell's path up to the next wall, and after it if it bounces.
fn flight(view: &View, shot: &Shot) -> impl Iterator<Item = Danger> {
    let is_own = view.battle.players()[view.seat].seat.tank() == Some(shot.owner);
    let damage = match shot.warhead {
        Warhead::Damage(damage)
            if shot.age >= REACTION && (is_own || shot.side.is_hostile_to(view.tank.side)) =>
        {
            Some(damage)
        }
        _ => None,
    };
    let leg = |from: Vec2, velocity: Vec2, begins: f32| {
        let travel = velocity * (HORIZON - begins);
        let hit = view.battle.terrain().sweep(from, travel, rules::SHOT_RADIUS, Tile::is_wall);
        let ends = hit.map_or(HORIZON, |hit| begins + from.distance(hit.at) / velocity.length());
        // It trails a step's length, so that it cannot slip between two steps.
        let (to, radius) = (from - velocity * STEP, rules::SHOT_RADIUS);
        Some((Danger { from, to, radius, velocity, begins, ends, damage: damage? }, hit))
    };
    let first = damage.and_then(|_| leg(shot.position, shot.velocity, 0.0));
    let second = first.and_then(|(first, hit)| {
        let hit = hit.filter(|hit| hit.tile.is_hard() && shot.bounces_left() > 0)?;
        leg(hit.at, hit.reflect(shot.velocity), first.ends)
    });
    let first = first.filter(|_| !is_own || shot.bounces > 0);
    first.into_iter().chain(second).map(|(danger, _)| danger)
}

/// The lines that a rifle or a laser draws before it fires.
fn aim_lines(view: &View, foe: &Foe) -> impl Iterator<Item = Danger> {
    let (tank, terrain) = (foe.tank, view.battle.terrain());
    let spec = &tank.weapon;
    let is_shown = tank.trigger_held >= REACTION && tank.draws_aim_line();
    let strikes_in = spec.warning - seconds(tank.trigger_held);
    let line = move |from, to| Danger::zone(from, to, rules::SHOT_RADIUS, strikes_in, spec.damage);
    tank.weapon.volley(tank.barrel()).filter(move |_| is_shown).flat_map(move |(_, direction)| {
        let (from, travel) = (tank.position(), direction * 2.0 * WATCH);
        let hit = terrain.sweep(from, travel, rules::SHOT_RADIUS, Tile::is_hard);
        let rebound = hit.filter(|_| spec.bounces > 0).map(|hit| {
            line(hit.at, view.battle.terrain().beam_end(hit.at, hit.reflect(direction), WATCH))
        });
        rebound.into_iter().chain([line(from, hit.map_or(from + travel, |hit| hit.at))])
    })
}

fn ramming_run(foe: &Foe) -> Option<Danger> {
    let (left, strikes_in) = match foe.tank.ramming.state() {
        Ram::WindingUp { held } if held >= REACTION => {
            (rules::CHARGE_TIME, seconds(rules::CHARGE_WIND_UP.saturating_sub(held)) + 0.2)
        }
        Ram::Charging { left, skidding: false } => (left, 0.25),
        _ => return None,
    };
    let run = Vec2::from_angle(foe.tank.pose.hull) * rules::CHARGE_SPEED * seconds(left);
    let (from, radius) = (foe.position, foe.tank.radius());
    Some(Danger::zone(from, from + run, radius, strikes_in, rules::RAM_DAMAGE))
}
