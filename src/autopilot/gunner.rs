//! What to shoot or paint, and how well.

use rand::RngExt;

use super::armoury::{self, LineOfFire};
use super::clearing::{barrel_beside, is_worth_a_mine, mine_or_keg, obstacle};
use super::marksman::{self, Mark};
use super::mission::Task;
use super::navigator::Course;
use super::painter::{self, Painter};
use super::senses::{Foe, View};
use super::targeting::{self, lead};
use super::{Habit, Style, THINK_PERIOD, safety};
use crate::catalog::{Delivery, Ticks, Weapon, ticks};
use crate::geom::{Rng, Vec2, turn_between};
use crate::sim::{Battle, Command, Tank, TankId};

/// How long one error in its aim lasts.
const WOBBLE_TIME: Ticks = ticks(0.35);
/// It keeps a weapon for at least this long.
const SWITCH_TIME: Ticks = ticks(0.6);
/// How long it holds back a risky shot, and the health that it needs to take it anyway.
const HOLD_FIRE_TIME: Ticks = ticks(3.0);
const DARING_HEALTH: f32 = 60.0;
/// How long it saves a charged special for a crowd.
const SAVE_SPECIAL_TIME: Ticks = ticks(6.0);
/// With less paint than this, it waits for a shot that is likely to land.
pub(super) const LOW_PAINT: f32 = 4.0;

/// The share of its usual error that is left in a careful shot.
const CAREFUL_ERROR_SHARE: f32 = 0.15;
/// An enemy this near comes before the mission's own shot.
const TOO_CLOSE: f32 = 3.0;

/// What it points at, and which triggers it pulls once the gun is there.
#[derive(Clone, Copy, Default)]
struct Intent {
    mark: Option<Vec2>,
    fire: bool,
    paint: bool,
    special: bool,
    /// It has taken its time over a still mark, so its hand is steady and it knows the risks.
    is_careful: bool,
}

impl Intent {
    fn paint(mark: Vec2) -> Self {
        Self { mark: Some(mark), paint: true, ..Self::default() }
    }
}

/// The foe that it is aiming at.
#[derive(Clone, Copy)]
struct Target {
    id: TankId,
    /// The tick from which its reaction time counts.
    since: Ticks,
}

#[derive(Default)]
pub(super) struct Gunner {
    intent: Intent,
    painter: Painter,
    target: Option<Target>,
    slot: Option<u8>,
    next_switch: Ticks,
    /// The error in its aim, in radians.
    wobble: f32,
    next_wobble: Ticks,
    /// How long it has held its fire for its own safety.
    held_back: Ticks,
    /// How long it has had a charged special.
    saved_for: Ticks,
    lays_mine: bool,
}

impl Gunner {
    pub fn command(&self, battle: &Battle, tank: &Tank, style: Style) -> Command {
        let Intent { mark, fire, paint, special, is_careful } = self.intent;
        let wobble = self.wobble * if is_careful { CAREFUL_ERROR_SHARE } else { 1.0 };
        let aim = mark.map_or(Vec2::ZERO, |mark| (mark - tank.position()).rotated(wobble));
        let noticed = |target: Target| battle.tick() >= target.since + style.skill.reaction();
        let is_ready = self.target.is_none_or(noticed)
            && turn_between(tank.pose.turret, aim.angle()).abs() < 0.1;
        let holds_both =
            style.habit == Habit::HoldsBoth && self.target.is_some() && (fire || paint);
        Command {
            aim,
            fire: is_ready && (fire || holds_both) && tank.paint >= tank.weapon.cost,
            paint: is_ready && (paint || holds_both) && tank.paint >= Weapon::PAINT.cost,
            special: is_ready && special,
            mine: self.lays_mine,
            weapon: self.slot,
            ..Command::default()
        }
    }

    pub fn think(&mut self, view: &View, course: &Course, rng: &mut Rng) {
        let tick = view.battle.tick();
        if tick >= self.next_wobble {
            self.next_wobble = tick + WOBBLE_TIME;
            self.wobble = view.skill().aim_error() * (rng.random::<f32>() - rng.random::<f32>());
        }
        self.saved_for =
            if view.tank.special.is_ready() { self.saved_for + THINK_PERIOD } else { 0 };
        self.lays_mine = view.foes.iter().any(|foe| is_worth_a_mine(view, course, foe));

        let target = targeting::choose(view, self.target.map(|it| it.id));
        // Turning from one foe to the next takes half the time of noticing the first.
        let since = tick.saturating_sub(self.target.map_or(0, |_| view.reaction() / 2));
        self.target = target.map(|(foe, _)| {
            self.target.filter(|it| it.id == foe.id).unwrap_or(Target { id: foe.id, since })
        });
        self.intent = self.choose_intent(view, course, target);
        self.hold_risky_fire(view);
    }

    /// The most urgent use of its gun.
    fn choose_intent(
        &mut self,
        view: &View,
        course: &Course,
        target: Option<(Foe, LineOfFire)>,
    ) -> Intent {
        let obstacle = obstacle(view, course).or_else(|| mine_or_keg(view));
        let is_blocked = obstacle.is_some() && view.tank.strain > view.reaction();
        let is_pressed = target.is_some_and(|(foe, line)| {
            line == LineOfFire::Clear && view.distance(foe.position) < TOO_CLOSE
        });
        if !is_pressed && let Some(intent) = self.for_mission(view, course) {
            intent
        } else if let Some(mark) = self.mark_for_special(view) {
            Intent { mark: Some(mark), special: true, ..Intent::default() }
        } else if let Some(mark) =
            painter::wreck_in_reach(view).or_else(|| painter::footing(view, course))
        {
            Intent::paint(mark)
        } else if let Some((foe, line)) = target.filter(|_| !is_blocked) {
            self.attack(view, foe, line)
        } else if let Some(mark) = obstacle {
            let gun = armoury::carried(view).find(|it| it.breaks_bricks()).unwrap_or(Weapon::NONE);
            let fire = self.arm(view, gun).breaks_bricks();
            Intent { mark: Some(mark), fire, ..Intent::default() }
        } else if let Some(mark) = self.painter.floor(view, course) {
            Intent::paint(mark)
        } else {
            let ahead = course.leg.waypoint.filter(|&point| view.distance(point) > 1.0);
            Intent { mark: ahead, ..Intent::default() }
        }
    }

    /// The shot or the splat that its task calls for, if it can be had from here.
    fn for_mission(&mut self, view: &View, course: &Course) -> Option<Intent> {
        let has_arrived = course.leg.waypoint.is_none();
        let (weapon, mark) = match course.task? {
            Task::Shoot(mark) if has_arrived => marksman::aim(view, mark)?,
            Task::Paint(at) => (view.painting_weapon()?, at),
            Task::Cover if !view.has_paint_gun() => {
                (view.painting_weapon()?, painter::barest_tile(view, 0.0)?)
            }
            _ => return None,
        };
        let is_a_shot = matches!(course.task, Some(Task::Shoot(_)));
        let is_open = is_a_shot
            || weapon.delivery == Delivery::Lob
            || view.sees(mark) && view.distance(mark) < weapon.range;
        if !is_open {
            return None;
        }
        if weapon.delivery == Delivery::Paint {
            let is_covered = !is_a_shot && painter::is_paint_bound_for(view, mark);
            return Some(Intent { paint: !is_covered, ..Intent::paint(mark) });
        }
        // One shell at a time, or the second would find its mark gone and come back.
        let mut shots = view.battle.shots().values();
        let is_in_flight = matches!(course.task, Some(Task::Shoot(Mark::Tank(_) | Mark::Prop(_))))
            && shots.any(|it| it.payload.by == view.tank.attacker && !it.is_paint());
        let fire = self.arm(view, weapon) == weapon && !is_in_flight;
        Some(Intent { mark: Some(mark), fire, is_careful: is_a_shot, ..Intent::default() })
    }

    fn hold_risky_fire(&mut self, view: &View) {
        let Intent { mark: Some(mark), fire: true, is_careful: false, .. } = self.intent else {
            return;
        };
        let weapon = self.slot.and_then(|slot| view.tank.kind.weapon_in(slot));
        let is_risky = safety::would_backfire(view, weapon.unwrap_or(view.tank.weapon), mark);
        self.held_back = if is_risky { self.held_back + THINK_PERIOD } else { 0 };
        let dares = self.held_back > HOLD_FIRE_TIME && view.tank.health > DARING_HEALTH;
        self.intent.fire = !is_risky || dares;
    }

    /// A crowd or a boss, any foe once it has waited long, or bare floor when the fight is over.
    fn mark_for_special(&self, view: &View) -> Option<Vec2> {
        if !view.tank.special.is_ready() || !view.may_paint() {
            return None;
        }
        let has_only_floor_left =
            view.foes.is_empty() && view.battle.needs_paint() && view.battle.waves().are_cleared();
        if view.battle.is_fight_over() || has_only_floor_left {
            return painter::barest_tile(view, 0.0);
        }
        let is_pressed = self.saved_for > SAVE_SPECIAL_TIME || view.tank.health_share() < 0.4;
        let is_worth_it = |foe: &&Foe| {
            let crowd = view.foes.iter().filter(|it| it.position.distance(foe.position) < 3.5);
            view.distance(foe.position) < 7.0
                && (is_pressed || foe.tank.is_boss() && !foe.tank.is_shut() || crowd.count() > 1)
        };
        view.foes.iter().find(is_worth_it).map(|foe| lead(view, foe, &Weapon::PAINT_BOMB))
    }

    fn attack(&mut self, view: &View, foe: Foe, line: LineOfFire) -> Intent {
        let weapon = self.arm(view, armoury::best(view, &foe, line));
        if line == LineOfFire::Clear
            && painter::should_coat(view, &foe, &weapon)
            && self.painter.persists(&foe)
        {
            return Intent::paint(lead(view, &foe, &Weapon::PAINT));
        }
        if let Some(mark) = painter::while_reloading(view, &foe) {
            return Intent::paint(mark);
        }
        let mark = match line {
            _ if let Some(barrel) = barrel_beside(view, &foe, weapon) => barrel,
            LineOfFire::Banked(wall) if weapon.bounces > 0 => wall,
            _ => lead(view, &foe, &weapon),
        };
        let is_wasted = weapon.hits_directly() && targeting::is_untouchable(&foe);
        let is_a_gamble = view.tank.paint < LOW_PAINT && armoury::chance(view, &weapon, &foe) < 0.4;
        let fire = armoury::worth(view, &weapon, &foe, line) > 0.0 && !is_wasted && !is_a_gamble;
        Intent { mark: Some(mark), fire, ..Intent::default() }
    }

    /// Takes up a weapon unless it has only just changed. Tells which one it then holds.
    fn arm(&mut self, view: &View, weapon: Weapon) -> Weapon {
        if weapon == view.tank.weapon || view.battle.tick() < self.next_switch {
            return view.tank.weapon;
        }
        self.next_switch = view.battle.tick() + SWITCH_TIME;
        self.slot = view.tank.kind.arsenal.slot_of(&weapon).or(Some(0));
        weapon
    }
}
