//! Staying alive: each way that it could drive is played out against each danger that it sees.

use std::f32::consts::TAU;

use super::navigator::Course;
use super::senses::{Foe, View};
use crate::catalog::{Delivery, rules, seconds};
use crate::geom::Vec2;
use crate::level::Tile;
use crate::sim::{PropKind, Ram, Shot, Surf, Thing};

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

/// What it would pay to keep its surf for the next danger.
const SURF_THRIFT: f32 = 1.5;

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
    /// Whether a surf slips under it.
    is_a_shot: bool,
}

impl Danger {
    /// What strikes later than it looks ahead must be left by then.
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

#[derive(Clone, Copy, Default)]
pub(super) struct Manoeuvre {
    pub drive: Vec2,
    pub surf: bool,
}

/// Where it would be, and when.
type Path = [(Vec2, f32); STEPS as usize];

pub(super) fn compass() -> impl Iterator<Item = Vec2> {
    (0..DIRECTIONS).map(|step| Vec2::from_angle(TAU * f32::from(step) / f32::from(DIRECTIONS)))
}

/// The manoeuvre that is nearest to its course, of those that are least likely to hurt.
pub(super) fn safest(view: &View, course: &Course) -> Manoeuvre {
    let wanted = course.drive;
    let dangers = if course.is_bold { Vec::new() } else { dangers(view) };
    // Shots pass over it for the first `ducks` seconds.
    let risk = |path: Path, ducks: f32| {
        let worst = |danger: &Danger| {
            let exposed = path.iter().filter(|&&(_, time)| !danger.is_a_shot || time > ducks);
            exposed.map(|&(point, time)| danger.harm(point, time)).fold(0.0, f32::max)
        };
        dangers.iter().map(worst).sum::<f32>()
    };
    let can_surf = Surf::can_begin(view.battle, view.tank);
    if dangers.is_empty() || risk(path(view, wanted), 0.0) == 0.0 {
        let surf = can_surf && dangers.is_empty() && is_a_clear_run(view, course);
        return Manoeuvre { drive: wanted, surf };
    }
    let drives = [wanted, Vec2::ZERO].into_iter().chain(compass());
    let drives =
        drives.map(|drive| (Manoeuvre { drive, surf: false }, risk(path(view, drive), 0.0)));
    let surfs = compass().filter(|_| can_surf).map(|drive| {
        let (path, ducks) = surf_path(view, drive);
        (Manoeuvre { drive, surf: true }, risk(path, ducks) + SURF_THRIFT)
    });
    let cost =
        |&(it, risk): &(Manoeuvre, f32)| risk + STUBBORNNESS * it.drive.distance(wanted) / 2.0;
    let best = drives.chain(surfs).min_by(|a, b| cost(a).total_cmp(&cost(b)));
    best.map(|(manoeuvre, _)| manoeuvre).unwrap_or_default()
}

/// Whether it has a long, straight way to go over its own paint, with no foe to save a surf for.
fn is_a_clear_run(view: &View, course: &Course) -> bool {
    let is_far = course.leg.waypoint.is_some_and(|point| view.distance(point) > 3.5);
    is_far && !view.has_foe_within(9.0) && paint_ahead(view, course.drive.unit()) > 2.5
}

/// How far a surf this way would carry before its paint, or the floor, gave out.
fn paint_ahead(view: &View, way: Vec2) -> f32 {
    const PACE: f32 = 0.3;
    let longest = rules::SURF_SPEED * seconds(rules::SURF_TIME);
    let is_own = |step: &u8| {
        let point = view.position + way * PACE * f32::from(*step);
        view.battle.paint().owner_at(point) == Some(view.tank.side)
    };
    // It carries over a short gap.
    let painted = PACE * (1..=(longest / PACE) as u8).take_while(is_own).count() as f32 + 0.9;
    let stops = |tile: Tile| !tile.is_drivable();
    let travel = way * painted.min(longest);
    let wall = view.battle.terrain().sweep(view.position, travel, rules::TANK_RADIUS * 0.9, stops);
    wall.map_or(travel.length(), |hit| view.distance(hit.at))
}

/// The path of a surf, and the seconds that it would last.
fn surf_path(view: &View, way: Vec2) -> (Path, f32) {
    let length = paint_ahead(view, way);
    let point = |step| {
        let time = STEP * (step + 1) as f32;
        (view.position + way * length.min(rules::SURF_SPEED * time), time)
    };
    (std::array::from_fn(point), length / rules::SURF_SPEED)
}

/// Its path if it held one direction. It slides along walls.
fn path(view: &View, drive: Vec2) -> Path {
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
                let radius = if mine.fuse.is_some() {
                    mine.payload.weapon.blast
                } else {
                    rules::MINE_RADIUS
                };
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
    let marked = battle.bombs().iter().filter(|bomb| {
        bomb.age >= view.reaction() && bomb.payload.by.side.is_hostile_to(view.tank.side)
    });
    dangers.extend(marked.filter(|bomb| view.distance(bomb.to) < WATCH).map(|bomb| {
        let lands_in = seconds(bomb.airtime().saturating_sub(bomb.age));
        Danger::zone(
            bomb.to,
            bomb.to,
            bomb.payload.weapon.reach(),
            lands_in,
            bomb.payload.weapon.damage,
        )
    }));
    for foe in view.foes.iter().filter(|foe| !foe.is_a_guess && !view.is_distracted) {
        dangers.extend(aim_lines(view, foe).chain(ramming_run(view, foe)).chain(lit_fuse(foe)));
    }
    dangers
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
        Danger { ends: first.ends, ..Danger::zone(at, at, radius, first.ends, first.damage) }
    });
    let first = first.filter(|_| !is_own || shot.is_ricochet());
    first.into_iter().chain(second).map(|(danger, _)| danger).chain(blast)
}

/// The lines that a rifle or a laser draws before it fires.
fn aim_lines(view: &View, foe: &Foe) -> impl Iterator<Item = Danger> {
    let (tank, terrain) = (foe.tank, view.battle.terrain());
    let spec = &tank.weapon;
    let is_shown = tank.trigger_held >= view.reaction() && tank.draws_aim_line();
    let strikes_in = spec.warning - seconds(tank.trigger_held);
    let line = move |from, to| Danger {
        is_a_shot: true,
        ..Danger::zone(from, to, rules::SHOT_RADIUS, strikes_in, spec.damage)
    };
    tank.weapon.volley(tank.barrel()).filter(move |_| is_shown).flat_map(move |(_, direction)| {
        let (from, travel) = (tank.position(), direction * 2.0 * WATCH);
        let hit = terrain.sweep(from, travel, rules::SHOT_RADIUS, Tile::is_hard);
        let rebound = hit.filter(|_| spec.bounces > 0).map(|hit| {
            line(hit.at, view.battle.terrain().beam_end(hit.at, hit.reflect(direction), WATCH))
        });
        let end = hit.map_or(from + travel, |hit| hit.at);
        let mirror = view.battle.mirror_between(from, end, tank.side);
        let mirror = mirror.filter(|_| spec.delivery == Delivery::Beam);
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
    Some(Danger::zone(foe.position, foe.position, rules::BOMBER_BLAST, 1.0 - burnt, 40.0))
}
