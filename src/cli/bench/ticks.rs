//! The scenes that time the simulation. They need no window.

use std::time::Instant;

use super::Scene;
use super::brawl::{Brawl, WARM_UP};
use super::report::Samples;
use crate::sim::World;
use crate::sim::physics::bare::BarePhysics;

const ROUNDS: usize = 12;
const STINT: usize = 60;

/// Plays one tick and notes it down.
type Ticker = Box<dyn FnMut(&mut Samples)>;

pub(super) fn measure(results: &mut [Samples]) {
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
        Scene::Battle50 => Some(battle(Brawl::new(1, 1))),
        Scene::Battle500 => Some(battle(Brawl::new(2, 5))),
        _ => None,
    }
}

/// The time is the world's step, enemy brains included. The players' commands are its input.
fn battle(mut brawl: Brawl) -> Ticker {
    let mut world = World::with_setup(&brawl.level, &brawl.setup);
    Box::new(move |samples| {
        let commands = brawl.commands(&mut world.battle);
        let start = Instant::now();
        world.step(&commands);
        samples.ticks.push(start.elapsed());
        samples.count(&world.battle);
    })
}

/// As many bodies as `battle-50` has tanks and shells.
fn bare_physics() -> Ticker {
    let brawl = Brawl::new(1, 1);
    let size = brawl.level.map.tiles.size();
    let (mut tick, mut census) = (battle(brawl), Samples::new(Scene::Battle50));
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
