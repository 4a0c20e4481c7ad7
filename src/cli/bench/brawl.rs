//! The benchmark's battle: a mixed army against autopilots, kept at full strength.

use std::sync::Arc;

use rand::RngExt;

use super::{invincible, level_of};
use crate::autopilot::Autopilot;
use crate::catalog::{Delivery, Kind, Model, Weapon, ticks};
use crate::geom::{Cell, Rect, Rng, Vec2, seeded_rng};
use crate::level::Level;
use crate::sim::{Battle, Edit, Setup, Side, TickInput, World};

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
/// Two places for the exit, each a column and a row.
pub(super) const EDGE: (usize, usize) = (34, 10);
const MIDDLE: (usize, usize) = (18, 13);
const TANKS_A_FIELD: usize = 50;
const PLAYERS_A_FIELD: usize = 5;
/// Right across the field. With this and short warnings, over 200 shells are in the air.
const SHELL_RANGE: f32 = 40.0;
/// Long enough for the fight to be in full swing.
pub(super) const WARM_UP: usize = ticks(8.0) as usize;

/// An open map with these settings, `across` by `down` fields large.
pub(super) fn level(across: usize, down: usize, settings: &str, exit: (usize, usize)) -> Level {
    // Steel with wide gates parts the fields, so that shells last as long as in a lone one.
    let width = FIELD[0].len();
    let fence =
        "##..............##".repeat(across * width / 18 + 1)[..across * (width + 1) - 1].to_owned();
    let row =
        |(y, row): (usize, &&str)| vec![*row; across].join(if y % 10 < 2 { "#" } else { "." });
    let band: Vec<String> = FIELD.iter().enumerate().map(row).collect();
    let mut rows = vec![band; down].join(&fence);
    rows[9].replace_range(14..15, "P");
    rows[exit.1].replace_range(exit.0..=exit.0, "X");
    level_of("benchmark", settings, &rows)
}

pub(super) struct Brawl {
    pub level: Level,
    pub setup: Setup,
    kinds: Vec<Arc<Kind>>,
    /// The input of each tick to come.
    recording: std::vec::IntoIter<TickInput>,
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
            let edits = brawl.reinforcements(world.battle());
            let commands = Vec::from_iter(pilots.iter_mut().map(|it| it.command(world.battle())));
            let input = TickInput { edits, commands };
            world.play(&input);
            input
        }));
        Self { recording: recording.into_iter(), ..Self::new(across, down) }
    }

    fn new(across: usize, down: usize) -> Self {
        let eager = |model: Model, weapon: Weapon, reload| Kind {
            weapon: match weapon.delivery {
                Delivery::Shell => {
                    Weapon { range: SHELL_RANGE, warning: weapon.warning / 4.0, ..weapon }
                }
                _ => weapon,
            },
            reload,
            range: 9.0,
            health: 240.0,
            ..model.kind()
        };
        let kinds = [
            eager(Model::Grunt, Weapon::NOVA, 0.6),
            eager(Model::Heavy, Weapon::TWIN, 0.6),
            eager(Model::Scout, Weapon::SPREAD, 0.5),
            eager(Model::Shield, Weapon::NOVA, 0.6),
            eager(Model::Sniper, Weapon::RIFLE, 1.5),
            eager(Model::Grunt, Weapon::NOVA, 1.0),
            eager(Model::Painter, Weapon::PAINT, 0.45),
            eager(Model::Miner, Weapon::NOVA, 0.6),
        ];
        let field = Cell::new(FIELD[0].len() as i32, FIELD.len() as i32).corner();
        let fields = Cell::new(0, 0).through(Cell::new(across as i32 - 1, down as i32 - 1));
        Self {
            // A goal that is never met keeps the portal shut and the game going.
            level: level(across, down, "goal paint 100", MIDDLE),
            setup: invincible(),
            kinds: kinds.map(Arc::new).to_vec(),
            recording: Vec::new().into_iter(),
            fields: fields
                .map(|cell| Rect::at(cell.corner() * (field + Vec2::splat(1.0)), field))
                .collect(),
            recruited: 0,
            rng: seeded_rng(1),
        }
    }

    /// The input of the next tick: the players' commands, and tanks to replace the fallen.
    pub fn next_input(&mut self) -> TickInput {
        self.recording.next().expect("enough was recorded")
    }

    fn players(&self) -> usize {
        PLAYERS_A_FIELD * self.fields.len()
    }

    fn reinforcements(&mut self, battle: &Battle) -> Vec<Edit> {
        let mut edits = Vec::new();
        for seat in battle.players().len()..self.players() {
            let kind = Arc::new(Kind::player(seat, self.setup.loadout));
            edits.push(Edit::Join { side: Side::Ours, kind, near: self.tile_in(seat).centre() });
        }
        let crowd = |field: &Rect| {
            battle.enemies().filter(|(_, tank)| field.contains(tank.position())).count()
        };
        let mut crowds = Vec::from_iter(self.fields.iter().map(crowd));
        for _ in battle.enemies().count() + self.players()..TANKS_A_FIELD * self.fields.len() {
            // Recruits go to the emptiest field, so that every fight is as hot as a lone one.
            let field = (0..crowds.len()).min_by_key(|&field| crowds[field]).unwrap_or(0);
            crowds[field] += 1;
            self.recruited += 1;
            let kind = Arc::clone(&self.kinds[self.recruited % self.kinds.len()]);
            edits.push(Edit::Spawn { side: Side::Theirs, kind, near: self.tile_in(field) });
        }
        edits
    }

    fn tile_in(&mut self, field: usize) -> Cell {
        let origin = Cell::containing(self.fields[field % self.fields.len()].min);
        let (x, y) =
            (self.rng.random_range(0..FIELD[0].len()), self.rng.random_range(0..FIELD.len()));
        origin.offset(x as i32, y as i32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A change to the rules can thin the fight out, and so flatter every figure.
    #[test]
    fn a_field_holds_at_least_200_shells_for_most_of_the_fight() {
        const TICKS: usize = 720;
        let mut brawl = Brawl::recorded(1, 1, WARM_UP + TICKS);
        let mut world = World::with_setup(&brawl.level, &brawl.setup);
        let shells = (0..WARM_UP + TICKS).map(|_| {
            world.play(&brawl.next_input());
            world.battle().shots().len()
        });
        let full = shells.skip(WARM_UP).filter(|&shells| shells >= 200).count();
        assert!(full > TICKS / 2, "only in {full} ticks");
    }
}
