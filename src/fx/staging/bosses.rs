//! Follows each boss from its arrival, through its phases, to its fall.

use crate::geom::Vec2;
use crate::level::printable;
use crate::sim::{Battle, Tank, TankId};

/// Any more at once are a crowd, and get no bar until one of these has fallen.
const MOST: usize = 3;

pub(crate) struct Boss {
    pub tank: TankId,
    pub name: String,
    /// The shares of its health at which its later phases begin.
    pub marks: Vec<f32>,
    /// How many of those it has passed.
    passed: usize,
    position: Vec2,
}

/// What has just happened to a boss.
#[derive(Debug, PartialEq)]
pub(crate) enum Cue {
    Arrived(TankId),
    /// The first phase is number 1.
    Phase {
        number: usize,
        is_last: bool,
    },
    Fell {
        name: String,
        at: Vec2,
    },
}

#[derive(Default, derive_more::Deref)]
pub(crate) struct Bosses(Vec<Boss>);

impl Bosses {
    /// Call it after each tick.
    pub fn watch(&mut self, battle: &Battle) -> Vec<Cue> {
        let mut cues = Vec::new();
        self.0.retain_mut(|boss| {
            let Some(tank) = battle.tanks().get(boss.tank) else {
                cues.push(Cue::Fell { name: boss.name.clone(), at: boss.position });
                return false;
            };
            boss.position = tank.position();
            let passed = boss.marks.len().saturating_sub(marks_ahead(tank).count());
            if passed > boss.passed {
                (boss.passed, boss.name) = (passed, printable(tank.kind.label()));
                cues.push(Cue::Phase { number: passed + 1, is_last: passed == boss.marks.len() });
            }
            true
        });
        for (id, tank) in battle.enemies().filter(|(_, it)| it.is_boss() && !it.duty.is_unaware()) {
            if self.0.len() < MOST && self.0.iter().all(|boss| boss.tank != id) {
                let (name, marks) = (printable(tank.kind.label()), marks_ahead(tank).collect());
                self.0.push(Boss { tank: id, name, marks, passed: 0, position: tank.position() });
                cues.push(Cue::Arrived(id));
            }
        }
        cues
    }
}

/// Those of the level's own phases, or of the built-in ones in which it grows fiercer.
fn marks_ahead(tank: &Tank) -> impl Iterator<Item = f32> {
    let phases = tank.kind.phases;
    let own = tank.kind.forms().filter_map(|form| Some(form.next_form.as_ref()?.0));
    let built_in = (tank.phase + 1..phases.len()).filter(|&phase| phases[phase].fury > 1.0);
    own.chain(built_in.map(|phase| 1.0 - phase as f32 / phases.len() as f32))
}
