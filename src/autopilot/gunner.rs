//! What to shoot, with what, and how well.

use std::ops::Range;

use rand::RngExt;

use super::navigator::Course;
use super::planner::Objective;
use super::senses::{Foe, REACTION, View};
use super::{THINK_PERIOD, painter, safety};
use crate::catalog::{Delivery, Movement, Ticks, Weapon, rules, ticks};
use crate::geom::{Rng, Vec2, turn_between};
use crate::sim::ai::ballistics;
use crate::sim::{Battle, Command, PropKind, Shield, Tank, TankId};

/// About as far as the screen shows.
pub(super) const SIGHT: f32 = 12.0;
/// How far it fires by the minimap at what it cannot come nearer to.
pub(super) const LONG_SHOT: f32 = 40.0;
/// The most that its hand is off, in radians, and how long it is off in the same way.
const AIM_ERROR: f32 = 0.075;
const WOBBLE_TIME: Ticks = ticks(0.35);
/// It keeps a weapon for at least this long.
const SWITCH_TIME: Ticks = ticks(1.0);
/// How long it holds back a risky shot before it takes it anyway.
const CAUTION: Ticks = ticks(3.0);
/// How far behind it a pursuer is worth a mine: any nearer, and the blast would catch them both.
const MINE_TRAP: Range<f32> = 3.0..7.0;
/// A shell banked off a nearer wall than this would graze its own hull.
const NEAREST_BANK: f32 = 1.5;

/// What it points at, and which triggers it pulls once the gun is there.
#[derive(Clone, Copy, Default)]
struct Intent {
    mark: Option<Vec2>,
    fire: bool,
    paint: bool,
}

/// How a shot gets to a foe, the best first.
#[derive(Clone, Copy, PartialEq)]
enum Line {
    Clear,
    Banked(Vec2),
    ThroughBricks,
}

#[derive(Default)]
pub(super) struct Gunner {
    intent: Intent,
    /// The foe that it is on, and since when.
    target: Option<(TankId, Ticks)>,
    slot: Option<u8>,
    next_switch: Ticks,
    wobble: f32,
    next_wobble: Ticks,
    /// How long it has held its fire for its own safety.
    held_back: Ticks,
    lays_mine: bool,
}

impl Gunner {
    pub fn command(&self, battle: &Battle, tank: &Tank) -> Command {
        let Intent { mark, fire, paint } = self.intent;
        let aim = mark.map_or(Vec2::ZERO, |mark| (mark - tank.position()).rotated(self.wobble));
        let has_reacted = self.target.is_none_or(|(_, since)| battle.tick() >= since + REACTION);
        let is_ready = has_reacted && turn_between(tank.pose.turret, aim.angle()).abs() < 0.1;
        Command {
            aim,
            fire: fire && is_ready,
            paint: paint && is_ready && tank.paint >= 1.0,
            mine: self.lays_mine,
            weapon: self.slot,
            ..Command::default()
        }
    }

    pub fn think(&mut self, view: &View, course: &Course, rng: &mut Rng) {
        let tick = view.battle.tick();
        if tick >= self.next_wobble {
            self.next_wobble = tick + WOBBLE_TIME;
            self.wobble = AIM_ERROR * (rng.random::<f32>() - rng.random::<f32>());
        }
        self.lays_mine = view.foes.iter().any(|foe| is_chasing(view, course, foe));

        let target = self.choose_target(view, course);
        self.target = target
            .map(|(foe, _)| self.target.filter(|&(id, _)| id == foe.id).unwrap_or((foe.id, tick)));
        let obstacle = obstacle(view, course).or_else(|| mine_to_clear(view));
        let is_blocked = obstacle.is_some() && view.tank.strain > REACTION;
        self.intent = if let Some(wreck) = painter::wreck_in_reach(view) {
            Intent { mark: Some(wreck), fire: false, paint: true }
        } else if let Some((foe, line)) = target.filter(|_| !is_blocked) {
            self.attack(view, foe, line)
        } else if let Some(mark) = obstacle {
            self.arm(view, view.tank.kind.weapon);
            Intent { mark: Some(mark), fire: true, paint: false }
        } else if let Some(mark) = painter::floor_to_paint(view, course) {
            Intent { mark: Some(mark), fire: false, paint: true }
        } else {
            let ahead = course.leg.waypoint.filter(|&point| view.distance(point) > 1.0);
            Intent { mark: ahead, ..Intent::default() }
        };
        self.hold_risky_fire(view);
    }

    fn hold_risky_fire(&mut self, view: &View) {
        let Intent { mark: Some(mark), fire: true, .. } = self.intent else { return };
        let weapon =
            self.slot.and_then(|slot| view.tank.kind.weapon_in(slot)).unwrap_or(view.tank.weapon);
        let is_risky = safety::would_backfire(view, weapon, mark);
        self.held_back = if is_risky { self.held_back + THINK_PERIOD } else { 0 };
        self.intent.fire = !is_risky || self.held_back > CAUTION;
    }

    /// The foe that is easiest to hit, with a leaning to the one that it is on, and to medics.
    fn choose_target<'a>(&self, view: &View<'a>, course: &Course) -> Option<(Foe<'a>, Line)> {
        let is_as_near_as_it_gets =
            course.objective == Objective::Hunt && course.leg.waypoint.is_none();
        let reach = if is_as_near_as_it_gets { LONG_SHOT } else { SIGHT };
        let terrain = &view.battle.terrain();
        let line_on = |foe: &Foe| {
            if view.sees(foe.position) {
                Some(Line::Clear)
            } else if safety::is_exposed(terrain, view.position, foe.position) {
                Some(Line::ThroughBricks)
            } else {
                let mut walls = ballistics::banks(terrain, view.position, foe.position, SIGHT);
                walls.find(|&wall| view.distance(wall) > NEAREST_BANK).map(Line::Banked)
            }
        };
        let effort = |(foe, line): &(Foe, Line)| {
            let bonus = |amount: f32, applies: bool| if applies { amount } else { 0.0 };
            view.distance(foe.position) + bonus(8.0, *line != Line::Clear)
                - bonus(2.0, self.target.is_some_and(|(id, _)| id == foe.id))
                - bonus(5.0, foe.tank.abilities.repair.patient().is_some())
        };
        let near = view.foes.iter().filter(|foe| view.distance(foe.position) < reach);
        near.filter_map(|foe| Some((*foe, line_on(foe)?)))
            .min_by(|a, b| effort(a).total_cmp(&effort(b)))
    }

    fn attack(&mut self, view: &View, foe: Foe, line: Line) -> Intent {
        let weapon = self.arm(view, best_weapon(view, &foe, line));
        let paint = line == Line::Clear && painter::should_coat(view, &foe);
        let spec = if paint && foe.is_a_guess { Weapon::PAINT } else { weapon };
        let barrel = barrel_beside(view, &foe).filter(|_| !paint);
        let mark = match line {
            _ if let Some(barrel) = barrel => barrel,
            Line::Banked(wall) => wall,
            _ if spec.delivery == Delivery::Beam => foe.position,
            _ => {
                let meeting =
                    ballistics::lead(view.position, foe.position, foe.tank.velocity, spec.speed);
                let meeting =
                    ballistics::short_of_walls(view.battle.terrain(), foe.position, meeting);
                if view.sees(meeting) { meeting } else { foe.position }
            }
        };
        let carries = view.distance(foe.position) < weapon.range;
        Intent { mark: Some(mark), fire: carries, paint }
    }

    /// Takes up a weapon unless it has only just changed. Tells which one it then holds.
    fn arm(&mut self, view: &View, weapon: Weapon) -> Weapon {
        if weapon == view.tank.weapon || view.battle.tick() < self.next_switch {
            return view.tank.weapon;
        }
        self.next_switch = view.battle.tick() + SWITCH_TIME;
        self.slot = weapon.slot().or(Some(0));
        weapon
    }
}

fn best_weapon(view: &View, foe: &Foe, line: Line) -> Weapon {
    let gap = view.distance(foe.position) - foe.tank.radius();
    let is_crowded = view.foes.iter().any(|other| {
        other.id != foe.id && other.position.distance(foe.position) < Weapon::ROCKETS.blast
    });
    let is_nimble = foe.tank.velocity.length() > 2.0 || gap > 6.0;
    let wishes = [
        (view.tank.kind.weapon, matches!(line, Line::Banked(_))),
        (Weapon::LASER, line == Line::ThroughBricks && gap < SIGHT),
        (Weapon::ROCKETS, (3.5..8.0).contains(&gap) && (is_crowded || Shield::is_up(foe.tank))),
        (Weapon::SPREAD, line == Line::Clear && gap < 2.8 + foe.tank.radius()),
        (Weapon::LASER, is_nimble && gap < Weapon::LASER.range - 2.0),
    ];
    let mut owned = wishes.into_iter().filter(|(weapon, _)| view.tank.kind.loadout.has(weapon));
    owned.find(|&(_, suits)| suits).map_or(view.tank.kind.weapon, |(weapon, _)| weapon)
}

/// The brick, pane or prop that is in its way and in its sights.
fn obstacle(view: &View, course: &Course) -> Option<Vec2> {
    let battle = view.battle;
    if view.tank.strain > REACTION {
        let nose = view.position + course.drive.unit() * rules::TANK_RADIUS;
        if let Some((_, prop)) = safety::props_near(battle, nose, 2.0 * rules::PROP_RADIUS).next() {
            return Some(prop);
        }
    }
    let cell = course.leg.obstacle?;
    let prop = safety::props_near(battle, cell.centre(), 0.75).next().map(|(_, at)| at);
    let mark =
        prop.filter(|_| !battle.terrain().tile(cell).is_breakable()).unwrap_or(cell.centre());
    safety::is_exposed(battle.terrain(), view.position, mark).then_some(mark)
}

/// An enemy's mine that it can see, and set off from beyond the blast.
fn mine_to_clear(view: &View) -> Option<Vec2> {
    let safe = Weapon::MINES.blast + rules::TANK_RADIUS + 0.3;
    view.known_mines().find(|&mine| {
        let gap = view.distance(mine).min(view.soon().distance(mine));
        (safe..SIGHT / 2.0).contains(&gap) && view.sees(mine)
    })
}

fn barrel_beside(view: &View, foe: &Foe) -> Option<Vec2> {
    let near = safety::props_near(view.battle, foe.position, rules::BARREL_BLAST * 0.7);
    near.filter(|&(kind, _)| kind == PropKind::Barrel).map(|(_, at)| at).find(|&barrel| {
        view.sees(barrel)
            && view.battle.terrain().exposed(barrel, foe.position)
            && !safety::would_backfire(view, view.tank.weapon, barrel)
    })
}

/// Whether a foe is coming over the ground that it is about to leave.
fn is_chasing(view: &View, course: &Course, foe: &Foe) -> bool {
    let toward = (view.position - foe.position).unit();
    let charges = foe.tank.kind.movement == Movement::Charge;
    let is_closing = charges || foe.tank.velocity.dot(toward) > 1.0;
    is_closing && MINE_TRAP.contains(&view.distance(foe.position)) && course.drive.dot(toward) > 0.4
}
