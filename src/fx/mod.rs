//! The state of all that is only for show. It follows the simulation's events, and has its
//! own rng and its own physics, so nothing here can change how a game goes.

mod art;
mod badge;
mod callouts;
mod colour;
mod debris;
mod halo;
mod landmarks;
mod particles;
mod placement;
mod reactions;
mod shatter;
pub(crate) mod staging;
mod themes;
mod tracks;

use slotmap::SecondaryMap;

pub(crate) use badge::Badge;
pub(crate) use callouts::{Call, Callouts};
pub(crate) use colour::Colour;
pub(crate) use debris::Debris;
pub(crate) use halo::Halo;
pub(crate) use landmarks::LandmarkArt;
pub(crate) use particles::Particles;
pub(crate) use placement::Placement;
pub(crate) use shatter::{Cut, Piece};
pub(crate) use themes::ThemeArt;

pub(crate) use crate::assets::{Sprite, sprite};

use crate::catalog::TICK;
use crate::geom::{Cell, Rng, Vec2, seeded_rng, vec2};
use crate::level::{Landmark, Level, Light, Theme};
use crate::sim::{Battle, Side, Splat, TankId};

/// A lasting change to the ground, to be stamped once and forgotten.
#[derive(Clone, Debug)]
pub(crate) enum Mark {
    Splat(Splat),
    Scrub {
        at: Vec2,
        radius: f32,
    },
    /// A scorch or a tread mark, which darkens the floor and dents paint.
    Stain {
        sprite: &'static Sprite,
        place: Placement,
        strength: f32,
    },
    WallBroken {
        cell: Cell,
        leaves_rubble: bool,
    },
    /// A hidden wall has been found, or a new one built.
    WallRevealed(Cell),
    /// More has changed than could be listed, so the ground must be made afresh from the battle.
    Everywhere,
}

/// How one tank is being shown.
#[derive(Default)]
pub(crate) struct TankFx {
    /// Each runs from 1 down to 0.
    pub flash: f32,
    pub recoil: f32,
    pub entering: f32,
    /// Its gun has just clicked for want of paint.
    pub dry: f32,
    /// It has just woken, or seen a foe on its patrol.
    pub alarm: f32,
    /// A player's tank enters as these pieces, flying together.
    pub pieces: Vec<Piece>,
    /// How far its treads have run, in tiles.
    pub odometer: f32,
    treads: tracks::Treads,
}

/// A laser beam that is fading.
pub(crate) struct Beam {
    pub from: Vec2,
    pub to: Vec2,
    pub side: Side,
    pub strength: f32,
}

/// The lightning of a shock, which is fading.
pub(crate) struct Bolt {
    pub points: Vec<Vec2>,
    pub strength: f32,
}

pub(crate) struct Effects {
    pub theme: Theme,
    pub light: Light,
    pub landmarks: Vec<Landmark>,
    pub particles: Particles,
    pub debris: Debris,
    pub halo: Halo,
    pub beams: Vec<Beam>,
    pub bolts: Vec<Bolt>,
    pub callouts: Callouts,
    pub tanks: SecondaryMap<TankId, TankFx>,
    /// What the ground has yet to take.
    pub marks: Vec<Mark>,
    /// From 0 to 1: how hard the camera shakes, and how lately a player was hurt.
    pub shake: f32,
    pub pain: f32,
    /// Seconds for which the game should stand still, to give a kill its weight.
    pub hit_stop: f32,
    /// Seconds since the level began.
    pub time: f32,
    rng: Rng,
}

/// The seconds that a tank takes to enter.
const ENTRANCE: f32 = 0.6;
/// The most marks that wait for a frame. A snapshot may play for an hour before it draws one.
const MOST_MARKS: usize = 50_000;

impl Effects {
    pub fn new(battle: &Battle, level: &Level) -> Self {
        Self {
            theme: level.theme,
            light: level.light,
            landmarks: level.map.landmarks.clone(),
            particles: Particles::default(),
            debris: Debris::new(battle.terrain()),
            halo: Halo::new(battle.portal_open()),
            beams: Vec::new(),
            bolts: Vec::new(),
            callouts: Callouts::default(),
            tanks: SecondaryMap::new(),
            marks: Vec::new(),
            shake: 0.0,
            pain: 0.0,
            hit_stop: 0.0,
            time: 0.0,
            rng: seeded_rng(!battle.setup().seed),
        }
    }

    /// Takes in one tick of the simulation. Only what happens near `focus` shakes the camera.
    pub fn tick(&mut self, battle: &Battle, focus: Vec2) {
        self.debris.step(battle.terrain());
        for (id, tank) in battle.tanks() {
            let Some(fx) = self.tanks.entry(id).map(|entry| entry.or_default()) else { continue };
            fx.flash = (fx.flash - TICK / 0.12).max(0.0);
            fx.recoil = (fx.recoil - TICK / 0.2).max(0.0);
            fx.entering = (fx.entering - TICK / ENTRANCE).max(0.0);
            fx.dry = (fx.dry - TICK / 0.5).max(0.0);
            fx.alarm = (fx.alarm - TICK / 0.9).max(0.0);
            fx.odometer += tank.velocity.dot(Vec2::from_angle(tank.pose.hull)) * TICK;
            fx.treads.follow(tank, &mut self.marks);
            self.particles.trail_tank(tank, &mut self.rng);
            if tank.surf.is_under_way() {
                self.wake(tank);
            }
        }
        for shot in battle.shots().values() {
            self.particles.trail_shot(shot, &mut self.rng);
        }
        for event in battle.events().iter().filter(|event| battle.concerns_the_screen(event)) {
            self.react(event, battle, focus);
        }
        if self.marks.len() > MOST_MARKS {
            // Rubble is all that the battle does not remember.
            self.marks.retain(|mark| matches!(mark, Mark::WallBroken { leaves_rubble: true, .. }));
            self.marks.push(Mark::Everywhere);
        }
    }

    /// Moves on what runs by the clock and not by ticks.
    pub fn advance(&mut self, seconds: f32) {
        self.time += seconds;
        self.particles.advance(seconds);
        self.shake = (self.shake - seconds * 2.2).max(0.0);
        self.pain = (self.pain - seconds * 2.5).max(0.0);
        self.callouts.advance(seconds);
        self.bolts.retain_mut(|bolt| {
            bolt.strength -= seconds / 0.3;
            bolt.strength > 0.0
        });
        self.beams.retain_mut(|beam| {
            beam.strength -= seconds / 0.28;
            beam.strength > 0.0
        });
    }

    /// How far the shake throws the camera just now, in tiles.
    pub fn jolt(&self) -> Vec2 {
        let wobble = |rate: f32| (self.time * rate).sin() + (self.time * rate * 1.7).sin() / 2.0;
        vec2(wobble(61.0), wobble(53.0)) * (0.2 * self.shake * self.shake)
    }
}
