//! The collision table, in a real rapier world.

use std::collections::BTreeSet;

use rand::RngExt;
use rapier2d::prelude::ColliderBuilder;

use super::{Body, Contact, Flyer, Motion, Physics, Shape};
use crate::catalog::TICK;
use crate::catalog::rules::{BOSS_RADIUS, GRIP, SHOT_RADIUS, TANK_RADIUS};
use crate::geom::{Cell, Grid, Vec2, random_direction, seeded_rng, vec2};
use crate::level::Tile;
use crate::sim::Class::{self, *};
use crate::sim::Response::{self, *};
use crate::sim::Terrain;

const TERRAIN: u8 = 0;
const MIDDLE: Vec2 = vec2(5.5, 1.5);
const BALL: Shape = Shape::Circle(0.3);
const DRIVEN: Motion = Motion::Driven { mass: 4.0 };

/// A strip of floor with this tile in its middle.
fn strip(middle: Tile) -> (Terrain, Physics<u8>) {
    let tile = |cell| if cell == Cell::containing(MIDDLE) { middle } else { Tile::Floor };
    let terrain = Terrain::new(Grid::from_fn(12, 3, tile));
    let physics = Physics::new(&terrain, TERRAIN);
    (terrain, physics)
}

/// None for a shot.
fn motion_of(class: Class) -> Option<Motion> {
    Some(match class {
        Wall | Water | Portal | Mine => Motion::Fixed,
        Player | Enemy => DRIVEN,
        Prop | Debris | Pickup => Motion::Loose { mass: 1.0, drag: 0.0, bounce: 0.0 },
        PlayerShell | EnemyShell | PaintShot => return None,
    })
}

enum Specimen {
    Body(Body, Motion),
    Shot(Flyer<u8>),
}

impl Specimen {
    fn new(physics: &mut Physics<u8>, thing: u8, class: Class, at: Vec2) -> Self {
        match motion_of(class) {
            Some(motion) => Self::Body(physics.add(thing, class, motion, BALL, at), motion),
            None => Self::Shot(Flyer { thing, class, at }),
        }
    }

    fn send(&mut self, physics: &mut Physics<u8>, travel: Vec2, terrain: &Terrain) {
        match self {
            Self::Body(body, Motion::Fixed) => {
                physics.place(*body, physics.position(*body) + travel)
            }
            Self::Body(body, _) => physics.set_velocity(*body, travel * 60.0),
            Self::Shot(Flyer { class, at, .. }) => {
                *at = terrain.sweep_shot(*at, travel, *class).map_or(*at + travel, |hit| hit.at)
            }
        }
    }

    fn flyer(&self) -> Option<Flyer<u8>> {
        if let Self::Shot(flyer) = *self { Some(flyer) } else { None }
    }

    fn position(&self, physics: &Physics<u8>) -> Vec2 {
        match *self {
            Self::Body(body, _) => physics.position(body),
            Self::Shot(flyer) => flyer.at,
        }
    }
}

/// Sends one thing through another that stands still, and tells what came of it.
fn meeting(mover: Class, target: Class) -> Response {
    let (terrain, mut physics) = strip(match target {
        Wall => Tile::Steel,
        Water => Tile::Water,
        _ => Tile::Floor,
    });
    let target =
        (!matches!(target, Wall | Water)).then(|| Specimen::new(&mut physics, 1, target, MIDDLE));
    let (start, travel) = (MIDDLE - vec2(2.0, 0.0), vec2(0.1, 0.0));
    let mut body = Specimen::new(&mut physics, 2, mover, start);
    let mut reports = Vec::new();
    for _ in 0..40 {
        body.send(&mut physics, travel, &terrain);
        physics.place_flyers(target.iter().chain([&body]).filter_map(Specimen::flyer));
        physics.step();
        reports.extend(physics.contacts().iter().map(|contact| contact.response));
    }
    let was_stopped = body.position(&physics).distance(start + travel * 40.0) > 1e-3;
    let was_pushed = target.is_some_and(|target| target.position(&physics) != MIDDLE);
    reports.dedup();
    match (was_stopped || was_pushed, &reports[..]) {
        (true, [] | [Block]) => Block,
        (false, [Trigger]) => Trigger,
        (false, []) => Ignore,
        muddle => panic!("{mover:?} made {muddle:?}"),
    }
}

/// What each class is blocked by and what it triggers with. It ignores the rest.
fn expected(class: Class) -> (&'static [Class], &'static [Class]) {
    match class {
        Wall => (&[Player, Enemy, Prop, Debris, Pickup, PlayerShell, EnemyShell, PaintShot], &[]),
        Water => (&[Player, Enemy, Prop], &[]),
        Player => (
            &[Wall, Water, Player, Enemy, Prop],
            &[Pickup, Portal, Mine, PlayerShell, EnemyShell, PaintShot],
        ),
        Enemy => (&[Wall, Water, Player, Enemy, Prop], &[Mine, PlayerShell, EnemyShell, PaintShot]),
        Prop => (&[Wall, Water, Player, Enemy, Prop], &[PlayerShell, EnemyShell, PaintShot]),
        Debris => (&[Wall], &[]),
        Pickup => (&[Wall], &[Player]),
        Portal => (&[], &[Player]),
        Mine => (&[], &[Player, Enemy, PlayerShell, EnemyShell]),
        PlayerShell => (&[Wall], &[Player, Enemy, Prop, Mine, EnemyShell]),
        EnemyShell => (&[Wall], &[Player, Enemy, Prop, Mine, PlayerShell]),
        PaintShot => (&[Wall], &[Player, Enemy, Prop]),
    }
}

#[test]
fn every_pair_of_the_collision_table_does_as_it_should() {
    for &class in Class::ALL {
        let (blocks, triggers) = expected(class);
        for &other in Class::ALL {
            let response = match (blocks.contains(&other), triggers.contains(&other)) {
                (true, _) => Block,
                (_, true) => Trigger,
                _ => Ignore,
            };
            // Tiles do not move, so the other thing comes to them.
            let (mover, target) =
                if matches!(class, Wall | Water) { (other, class) } else { (class, other) };
            assert_eq!(meeting(mover, target), response, "{mover:?} into {target:?}");
            assert_eq!(class.meets(other), response, "the table, for {class:?} and {other:?}");
        }
    }
}

#[test]
fn a_trigger_reports_and_makes_no_collision() {
    let (_, mut physics) = strip(Tile::Floor);
    let at = [MIDDLE, MIDDLE + vec2(0.1, 0.0)];
    let tank = physics.add(1, Player, DRIVEN, BALL, at[0]);
    let coin = physics.add(2, Pickup, motion_of(Pickup).unwrap(), BALL, at[1]);
    for _ in 0..10 {
        physics.step();
        assert_eq!(physics.contacts(), [Contact { things: (1, 2), response: Trigger }]);
        assert_eq!([tank, coin].map(|body| physics.position(body)), at);
    }
}

#[test]
fn a_thing_with_no_collider_has_no_collisions() {
    let (_, mut physics) = strip(Tile::Steel);
    physics.add(1, Player, DRIVEN, BALL, MIDDLE - vec2(1.0, 0.0));
    physics.add(2, Mine, Motion::Fixed, BALL, MIDDLE + vec2(1.0, 0.0));
    let bare = physics.add_bare(3, DRIVEN, MIDDLE - vec2(2.0, 0.0));
    physics.set_velocity(bare, vec2(6.0, 0.0));
    for _ in 0..40 {
        physics.step();
        assert_eq!(physics.contacts(), []);
    }
    assert!(physics.position(bare).x > MIDDLE.x + 1.9);
}

#[test]
fn two_fixed_things_never_report_a_collision() {
    // Classes that would block, and classes that would trigger.
    for other in [Enemy, Mine] {
        let (_, mut physics) = strip(Tile::Steel);
        physics.add(1, Player, Motion::Fixed, BALL, MIDDLE);
        physics.add(2, other, Motion::Fixed, BALL, MIDDLE);
        physics.step();
        assert_eq!(physics.contacts(), []);
    }
}

/// A tank's body, this far short of the tile in the middle of a strip.
fn tank_facing_wall(
    physics: &mut Physics<u8>,
    thing: u8,
    mass: f32,
    radius: f32,
    gap: f32,
) -> Body {
    let at = MIDDLE - vec2(0.5 + gap + radius, 0.0);
    physics.add(thing, Enemy, Motion::Driven { mass }, Shape::Circle(radius), at)
}

#[track_caller]
fn assert_out_of_wall(physics: &Physics<u8>, tank: Body) {
    let depth = physics.position(tank).x + TANK_RADIUS - (MIDDLE.x - 0.5);
    assert!(depth < 0.06 * TANK_RADIUS, "it is {depth} deep");
}

#[test]
fn a_fast_tank_does_not_sink_into_a_wall_whenever_in_a_tick_it_arrives() {
    for (tile, step) in [Tile::Steel, Tile::Water].into_iter().cycle().zip(0..20u8) {
        let (_, mut physics) = strip(tile);
        let tank = tank_facing_wall(&mut physics, 1, 4.0, TANK_RADIUS, 0.01 * f32::from(step));
        for _ in 0..10 {
            physics.set_velocity(tank, vec2(8.5, 0.0));
            physics.step();
            assert_out_of_wall(&physics, tank);
        }
    }
}

#[test]
fn a_boss_cannot_squeeze_a_tank_into_a_wall() {
    let (_, mut physics) = strip(Tile::Steel);
    let tank = tank_facing_wall(&mut physics, 1, 4.0, TANK_RADIUS, 0.0);
    let boss = tank_facing_wall(&mut physics, 2, 80.0, BOSS_RADIUS, 1.5);
    physics.set_velocity(boss, vec2(8.5, 0.0));
    for _ in 0..120 {
        physics.kick(boss, vec2(GRIP * TICK, 0.0));
        physics.step();
        assert_out_of_wall(&physics, tank);
    }
    let apart = physics.position(tank).distance(physics.position(boss));
    assert!((apart - TANK_RADIUS - BOSS_RADIUS).abs() < 0.05, "their middles are {apart} apart");
}

fn add_compound(physics: &mut Physics<u8>, thing: u8, solids: usize, sensors: usize) {
    let body = physics.add_bare(thing, DRIVEN, MIDDLE + vec2(0.2 * f32::from(thing), 0.0));
    for index in 0..solids + sensors {
        physics.attach(body, ColliderBuilder::ball(0.4).sensor(index < sensors));
    }
}

#[test]
fn many_pairs_of_colliders_are_one_trigger_and_one_collision() {
    let (_, mut physics) = strip(Tile::Floor);
    add_compound(&mut physics, 1, 2, 1);
    add_compound(&mut physics, 2, 2, 2);
    physics.step();

    let narrow_phase = &physics.world.narrow_phase;
    assert_eq!(narrow_phase.intersection_pairs().filter(|pair| pair.2).count(), 8);
    assert_eq!(narrow_phase.contact_pairs().filter(|p| p.has_any_active_contact()).count(), 4);
    let one = |response| Contact { things: (1, 2), response };
    assert_eq!(physics.contacts(), [one(Block), one(Trigger)]);
}

#[test]
fn a_crowd_of_shots_meets_just_what_measuring_every_pair_finds() {
    const CRATE: u8 = 1;
    const TANK: u8 = 2;
    const HALF_SIDE: f32 = 0.4;
    const HULL: f32 = 0.9;
    let (crate_at, tank_at) = (vec2(2.0, 1.0), MIDDLE);
    let (_, mut physics) = strip(Tile::Floor);
    physics.add(CRATE, Prop, Motion::Fixed, Shape::Square(HALF_SIDE), crate_at);
    physics.add(TANK, Enemy, DRIVEN, Shape::Circle(HULL), tank_at);

    // One world for all seeds, so that a shot left over from an earlier tick would show.
    for seed in 0..50 {
        let mut rng = seeded_rng(seed);
        let shots = Vec::from_iter((10..250).map(|thing| Flyer {
            thing,
            class: [PlayerShell, EnemyShell, PaintShot][usize::from(thing % 3)],
            at: vec2(rng.random_range(0.0..8.0), rng.random_range(0.0..3.0)),
        }));
        let mut pairs = Vec::new();
        for (index, shot) in shots.iter().enumerate() {
            let outside = |offset: f32| (offset.abs() - HALF_SIDE).max(0.0);
            let offset = shot.at - crate_at;
            if vec2(outside(offset.x), outside(offset.y)).length() <= SHOT_RADIUS {
                pairs.push((CRATE, shot.thing));
            }
            if shot.at.distance(tank_at) <= HULL + SHOT_RADIUS {
                pairs.push((TANK, shot.thing));
            }
            let crossed = shots[..index].iter().filter(|other| {
                shot.class.meets(other.class) == Trigger
                    && shot.at.distance(other.at) <= 2.0 * SHOT_RADIUS
            });
            pairs.extend(crossed.map(|other| (other.thing, shot.thing)));
        }
        pairs.sort_unstable();
        assert!(pairs.len() > 30, "seed {seed} is too sparse to show much");

        physics.place_flyers(shots.into_iter());
        physics.step();
        let found = Vec::from_iter(physics.contacts().iter().map(|contact| contact.things));
        assert_eq!(found, pairs, "seed {seed}");
    }
}

/// With few shots each one looks for bodies, and with many each body looks for shots.
#[test]
fn a_shot_strikes_the_same_moving_bodies_alone_as_in_a_crowd() {
    let (_, mut physics) = strip(Tile::Floor);
    let mut rng = seeded_rng(1);
    let tanks = Vec::from_iter((1..=24).map(|thing| {
        let at = Cell::new(i32::from(thing - 1) / 2, i32::from(thing % 2) * 2).centre();
        physics.add(thing, Enemy, DRIVEN, BALL, at)
    }));
    let mut strikes = 0;
    for tick in 0..60 {
        for &tank in &tanks {
            physics.set_velocity(tank, random_direction(&mut rng) * 12.0);
        }
        physics.step();
        let shots = Vec::from_iter((100..250).map(|thing| Flyer {
            thing,
            class: PlayerShell,
            at: vec2(rng.random_range(0.0..12.0), rng.random_range(0.0..3.0)),
        }));
        let mut struck_by = |shots: &[Flyer<u8>]| {
            physics.place_flyers(shots.iter().copied());
            BTreeSet::from_iter(physics.strikes())
        };
        let alone = BTreeSet::from_iter(shots.chunks(1).flat_map(&mut struck_by));
        assert_eq!(alone, struck_by(&shots), "tick {tick}");
        strikes += alone.len();
    }
    assert!(strikes > 1000, "{strikes} strikes are too few to show much");
}
