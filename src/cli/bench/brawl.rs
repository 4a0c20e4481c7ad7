//! The benchmark's battle: a mixed army against autopilots, kept at full strength.

use std::sync::Arc;

use rand::RngExt;

use crate::autopilot::Autopilot;
use crate::catalog::{Kind, Model, Ticks, Weapon, rules, ticks};
use crate::geom::{Cell, Dice, Vec2, dice};
use crate::level::Level;
use crate::sim::{Battle, Command, Setup};

/// The ground for fifty tanks.
const FIELD: [&str; 20] = [
    "....................................",
    "....................................",
    "....%%%..........cc..........%%%....",
    "....................................",
    "..........##............##..........",
    "..........##............##..........",
    "..c..............................c..",
    "................~~~~................",
    ".....&&.........~~~~.........&&.....",
    "....................................",
    "....................................",
    ".....==.........%%%%.........==.....",
    ".....==......................==.....",
    "..k..............................k..",
    "..........##............##..........",
    "..........##............##..........",
    "....................................",
    "....%%%..........bb..........%%%....",
    "....................................",
    "....................................",
];
const TANKS_A_FIELD: usize = 50;
const PLAYERS_A_FIELD: usize = 5;
/// Long enough for the fight to be in full swing.
pub(super) const WARM_UP: Ticks = ticks(8.0);

/// An open map with these settings, `across` by `down` fields large.
pub(super) fn level(across: usize, down: usize, settings: &str) -> Level {
    let mut rows: Vec<String> = FIELD.repeat(down).iter().map(|row| row.repeat(across)).collect();
    rows[9].replace_range(14..15, "P");
    rows[10].replace_range(34..35, "X");
    let text = format!("level {{ {settings} map {{\n{}\n}} }}", rows.join("\n"));
    Level::parse("benchmark", text).into_level().expect("the benchmark's map is sound")
}

pub(super) struct Brawl {
    pub level: Level,
    pub setup: Setup,
    kinds: Vec<Arc<Kind>>,
    pilots: Vec<Autopilot>,
    fields: Vec<Vec2>,
    recruited: usize,
    dice: Dice,
}

impl Brawl {
    pub fn new(across: usize, down: usize) -> Self {
        let eager = |model: Model, weapon, reload| Kind {
            weapon,
            reload,
            range: 9.0,
            health: 240.0,
            ..model.kind()
        };
        let kinds = [
            eager(Model::Grunt, Weapon::Nova, 1.0),
            eager(Model::Heavy, Weapon::Twin, 0.6),
            eager(Model::Scout, Weapon::Spread, 0.5),
            eager(Model::Shield, Weapon::Nova, 1.0),
            eager(Model::Sniper, Weapon::Rifle, 1.5),
            eager(Model::Grunt, Weapon::Cannon, 0.4),
            eager(Model::Painter, Weapon::Paint, 0.45),
            eager(Model::Miner, Weapon::Nova, 1.0),
        ];
        let field = Cell::new(FIELD[0].len() as i32, FIELD.len() as i32).corner();
        let fields = Cell::new(0, 0).through(Cell::new(across as i32 - 1, down as i32 - 1));
        Self {
            // A goal that is never met keeps the portal shut and the game going.
            level: level(across, down, "goal paint 100"),
            setup: Setup { invincible: true, ..Setup::standard(1) },
            kinds: kinds.map(Arc::new).to_vec(),
            pilots: (0..PLAYERS_A_FIELD * across * down)
                .map(|seat| Autopilot::new(seat, 1))
                .collect(),
            fields: fields.map(|cell| cell.corner() * field).collect(),
            recruited: 0,
            dice: dice(1),
        }
    }

    /// Replaces the fallen, and gives the players' commands for the next tick.
    pub fn commands(&mut self, battle: &mut Battle) -> Vec<Command> {
        while battle.players.len() < self.pilots.len() {
            let near = self.free_tile(battle, battle.players.len());
            battle.add_player(near.centre());
        }
        while battle.enemies().count() + self.pilots.len() < TANKS_A_FIELD * self.fields.len() {
            self.recruited += 1;
            let cell = self.free_tile(battle, self.dice.clone().random_range(0..self.fields.len()));
            battle.add_enemy(Arc::clone(&self.kinds[self.recruited % self.kinds.len()]), cell);
        }
        self.pilots.iter_mut().map(|pilot| pilot.command(battle)).collect()
    }

    fn free_tile(&mut self, battle: &Battle, field: usize) -> Cell {
        let origin = Cell::containing(self.fields[field % self.fields.len()]);
        let (x, y) =
            (self.dice.random_range(0..FIELD[0].len()), self.dice.random_range(0..FIELD.len()));
        let wished = origin.offset(x as i32, y as i32);
        battle.room_near(wished, rules::TANK_RADIUS).unwrap_or(origin)
    }
}
