//! The scenes that play a level, and the same level with ten times as much of one thing.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Scene, invincible, level_of};
use crate::catalog::{Kind, Model, TICK};
use crate::geom::{Cell, Vec2};
use crate::sim::{Command, Edit, Side, TickInput, World};

const LARGEST_SIDE: usize = 256;

/// A game in which the player drives in circles, and fires and paints all the while.
pub(super) struct Game(World);

impl Game {
    /// `None` if the scene is not one of these. `times` is 1 or 10.
    pub fn new(scene: Scene, times: usize) -> Option<Self> {
        let army = Model::ALL.map(Model::kind).into_iter().filter(|kind| !kind.is_boss());
        let (army, medics) = (Vec::from_iter(army), [Model::Medic.kind()]);
        Some(match scene {
            Scene::ScaleTanks => Self::on(128, "", "").with_enemies(&army, 100 * times),
            Scene::ScaleMedics => Self::on(128, "", "").with_enemies(&medics, 100 * times),
            Scene::ScaleCoins => Self::on(LARGEST_SIDE, &"$".repeat(6_000 * times), ""),
            Scene::ScaleProps => Self::on(LARGEST_SIDE, &"cbk".repeat(2_000 * times), ""),
            Scene::ScaleTriggers => Self::on(32, "A", &triggers(100 * times)),
            Scene::ScaleArea => {
                let side = (LARGEST_SIDE.pow(2) * times / 10).isqrt();
                Self::on(side, "", "").with_enemies(&army, 20)
            }
            _ => return None,
        })
    }

    /// A square map whose tiles, from the second row on, are `contents` and then floor.
    fn on(side: usize, contents: &str, statements: &str) -> Self {
        let tiles = format!("{:.^side$}{contents}", "P.X");
        let tiles = Vec::from_iter(tiles.chars().chain(std::iter::repeat('.')).take(side * side));
        let rows = Vec::from_iter(tiles.chunks(side).map(String::from_iter));
        // A goal that is never met keeps the game going.
        let level = level_of("benchmark", &format!("goal survive 3600 {statements}"), &rows);
        Self(World::with_setup(&level, &invincible()))
    }

    /// On every third tile of the player's end of the map, so that more of them are no denser.
    fn with_enemies(mut self, kinds: &[Kind], count: usize) -> Self {
        let (middle, across) =
            (self.0.battle().terrain().tiles().width() / 2, count.isqrt() as i32);
        let places = (0..count as i32).map(|index| {
            Cell::new(middle + 3 * (index % across - across / 2), 6 + 3 * (index / across))
        });
        let edits = places.zip(kinds.iter().cycle()).map(|(near, kind)| Edit::Spawn {
            side: Side::Theirs,
            kind: Arc::new(kind.clone()),
            near,
        });
        self.0.play(&TickInput { edits: edits.collect(), commands: Vec::new() });
        self
    }

    /// The mean of so many ticks, since a median would hide work that is done now and then.
    pub fn time(&mut self, ticks: usize) -> Duration {
        let start = Instant::now();
        for _ in 0..ticks {
            let drive = Vec2::from_angle(self.0.battle().tick() as f32 * TICK);
            let command = Command { drive, aim: drive * 4.0, ..Command::default() };
            self.0.step(&[Command { fire: true, paint: true, ..command }]);
        }
        start.elapsed() / ticks as u32
    }
}

/// In fours: one flips a switch for ever, and the others wait for things of three kinds.
fn triggers(count: usize) -> String {
    let four = |name| {
        format!(
            "every 0.2 {{ open s{name} wait 0.1 close s{name} }}  when on s{name} {{ wait 60 close s{name} }}
             when enter corner {{ open s{name} }}  when painted 99% {{ open s{name} }}\n"
        )
    };
    format!("legend {{ A = area corner }}\n{}", String::from_iter((0..count / 4).map(four)))
}
