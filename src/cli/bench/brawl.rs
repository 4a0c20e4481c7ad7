//! The benchmark's battle: a mixed army against autopilots, kept at full strength.

use std::sync::Arc;

use rand::RngExt;

use crate::autopilot::Autopilot;
use crate::catalog::{Kind, Model, Weapon, rules, ticks};
use crate::geom::{Cell, Rect, Rng, Vec2, seeded_rng};
use crate::level::Level;
use crate::sim::{Battle, Command, Setup, World};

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
pub(super) const WARM_UP: usize = ticks(8.0) as usize;

/// An open map with these settings, `across` by `down` fields large.
pub(super) fn level(across: usize, down: usize, settings: &str) -> Level {
    // Steel with wide gates parts the fields, so that shells last as long as in a lone one.
    let width = FIELD[0].len();
    let fence =
        "##..............##".repeat(across * width / 18 + 1)[..across * (width + 1) - 1].to_owned();
    let row =
        |(y, row): (usize, &&str)| vec![*row; across].join(if y % 10 < 2 { "#" } else { "." });
    let band: Vec<String> = FIELD.iter().enumerate().map(row).collect();
    let mut rows = vec![band; down].join(&fence);
    rows[9].replace_range(14..15, "P");
    rows[10].replace_range(34..35, "X");
    let text = format!("level {{ {settings} map {{\n{}\n}} }}", rows.join("\n"));
    Level::parse("benchmark", text).into_level().expect("the benchmark's map is sound")
}

pub(super) struct Brawl {
    pub level: Level,
    pub setup: Setup,
    kinds: Vec<Arc<Kind>>,
    /// The players' commands for each tick to come.
    recording: std::vec::IntoIter<Vec<Command>>,
    fields: Vec<Rect>,
    recruited: usize,
    rng: Rng,
}

impl Brawl {
    /// The autopilots play these ticks beforehand. They stand in for people, who cost nothing.
    pub fn recorded(across: usize, down: usize, ticks: usize) -> Self {
        let mut brawl = Self::new(across, down);
        let mut world = World::with_setup(&brawl.level, &brawl.setup);
        let mut pilots = Vec::from_iter((0..brawl.players()).map(|seat| Autopilot::new(seat, 1)));
        let recording = Vec::from_iter((0..ticks).map(|_| {
            brawl.reinforce(&mut world.battle);
            let commands = Vec::from_iter(pilots.iter_mut().map(|it| it.command(&world.battle)));
            world.step(&commands);
            commands
        }));
        Self { recording: recording.into_iter(), ..Self::new(across, down) }
    }

    fn new(across: usize, down: usize) -> Self {
        let eager = |model: Model, weapon, reload| Kind {
            weapon,
            reload,
            range: 9.0,
            health: 240.0,
            ..model.kind()
        };
        let kinds = [
            eager(Model::Grunt, Weapon::Nova, 0.6),
            eager(Model::Heavy, Weapon::Twin, 0.6),
            eager(Model::Scout, Weapon::Spread, 0.5),
            eager(Model::Shield, Weapon::Nova, 0.6),
            eager(Model::Sniper, Weapon::Rifle, 1.5),
            eager(Model::Grunt, Weapon::Nova, 1.0),
            eager(Model::Painter, Weapon::Paint, 0.45),
            eager(Model::Miner, Weapon::Nova, 0.6),
        ];
        let field = Cell::new(FIELD[0].len() as i32, FIELD.len() as i32).corner();
        let fields = Cell::new(0, 0).through(Cell::new(across as i32 - 1, down as i32 - 1));
        Self {
            // A goal that is never met keeps the portal shut and the game going.
            level: level(across, down, "goal paint 100"),
            setup: Setup { invincible: true, ..Setup::standard(1) },
            kinds: kinds.map(Arc::new).to_vec(),
            recording: Vec::new().into_iter(),
            fields: fields
                .map(|cell| Rect::at(cell.corner() * (field + Vec2::splat(1.0)), field))
                .collect(),
            recruited: 0,
            rng: seeded_rng(1),
        }
    }

    /// Replaces the fallen, and gives the players' commands for the next tick.
    pub fn commands(&mut self, battle: &mut Battle) -> Vec<Command> {
        self.reinforce(battle);
        self.recording.next().expect("enough was recorded")
    }

    fn players(&self) -> usize {
        PLAYERS_A_FIELD * self.fields.len()
    }

    fn reinforce(&mut self, battle: &mut Battle) {
        while battle.players.len() < self.players() {
            let near = self.free_tile(battle, battle.players.len());
            battle.add_player(near.centre());
        }
        while battle.enemies().count() + self.players() < TANKS_A_FIELD * self.fields.len() {
            self.recruited += 1;
            let cell = self.free_tile(battle, self.emptiest_field(battle));
            battle.add_enemy(Arc::clone(&self.kinds[self.recruited % self.kinds.len()]), cell);
        }
    }

    /// Recruits go there, so that every field's fight is as hot as a lone one's.
    fn emptiest_field(&self, battle: &Battle) -> usize {
        let crowd = |&field: &usize| {
            battle
                .enemies()
                .filter(|(_, tank)| self.fields[field].contains(tank.position()))
                .count()
        };
        (0..self.fields.len()).min_by_key(crowd).unwrap_or(0)
    }

    fn free_tile(&mut self, battle: &Battle, field: usize) -> Cell {
        let origin = Cell::containing(self.fields[field % self.fields.len()].min);
        let (x, y) =
            (self.rng.random_range(0..FIELD[0].len()), self.rng.random_range(0..FIELD.len()));
        let wished = origin.offset(x as i32, y as i32);
        battle.room_near(wished, rules::TANK_RADIUS).unwrap_or(origin)
    }
}
