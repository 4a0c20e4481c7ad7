//! The scenes that time the simulation. They need no window.

use std::time::Instant;

use super::Scene;
use super::brawl::{self, Brawl, WARM_UP};
use super::report::Samples;
use super::scaling::Game;
use crate::sim::World;
use crate::sim::physics::bare::BarePhysics;

const ROUNDS: usize = 36;
/// The ticks in each scene's turn.
const STINT: usize = 20;

/// Plays one tick and notes it down.
type Ticker = Box<dyn FnMut(&mut Samples)>;

pub(super) fn measure(results: &mut [Samples]) {
    measure_battles(results);
    results.iter_mut().for_each(measure_scaling);
}

fn measure_scaling(samples: &mut Samples) {
    let [Some(mut plain), Some(mut tenfold)] = [1, 10].map(|it| Game::new(samples.scene, it))
    else {
        return;
    };
    for _ in 0..ROUNDS {
        samples.ticks.push(plain.time(STINT));
        samples.tenfold_ticks.push(tenfold.time(STINT));
    }
}

fn measure_battles(results: &mut [Samples]) {
    let mut scenes: Vec<_> =
        results.iter_mut().filter_map(|samples| Some((ticker(samples.scene)?, samples))).collect();
    for (tick, samples) in &mut scenes {
        let mut unused = Samples::new(samples.scene);
        (0..WARM_UP).for_each(|_| tick(&mut unused));
    }
    for _ in 0..ROUNDS {
        for (tick, samples) in &mut scenes {
            (0..STINT).for_each(|_| tick(samples));
        }
    }
}

fn ticker(scene: Scene) -> Option<Ticker> {
    match scene {
        Scene::BarePhysics => Some(bare_physics()),
        Scene::Battle50 => Some(battle(1, 1)),
        Scene::Battle500 => Some(battle(2, 5)),
        _ => None,
    }
}

/// The time is the world's step, enemy brains included.
fn battle(across: usize, down: usize) -> Ticker {
    let mut brawl = Brawl::recorded(across, down, WARM_UP + ROUNDS * STINT);
    let mut world = World::with_setup(&brawl.level, &brawl.setup);
    Box::new(move |samples| {
        let input = brawl.next_input();
        let start = Instant::now();
        world.play(&input);
        samples.ticks.push(start.elapsed());
        samples.count(world.battle());
    })
}

/// As many bodies as `battle-50` has tanks and shells.
fn bare_physics() -> Ticker {
    let size = brawl::level(1, 1, "", brawl::EDGE).map.tiles.size();
    let (mut tick, mut census) = (battle(1, 1), Samples::new(Scene::Battle50));
    (0..WARM_UP).for_each(|_| tick(&mut Samples::new(Scene::Battle50)));
    (0..ROUNDS * STINT).for_each(|_| tick(&mut census));
    let (tanks, shells) = census.typical_bodies();
    let mut physics = BarePhysics::new(size, tanks, shells);
    Box::new(move |samples| {
        let start = Instant::now();
        physics.step();
        samples.ticks.push(start.elapsed());
        samples.tanks.push(tanks);
        samples.shells.push(shells);
    })
}
