//! A running count of the enemies, and of each group of tanks that a goal or a trigger names.

use std::collections::BTreeMap;
use std::ops::Index;
use std::sync::Arc;

use serde::Serialize;

use crate::catalog::Kind;
use crate::level::{GroupId, Level};
use crate::sim::{Origin, Side, Tank};

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Tally {
    pub alive: usize,
    /// Those that are sure to come.
    pub due: usize,
    pub fallen: usize,
    /// The largest share of its health that any of them has lost.
    pub worst_wound: f32,
}

impl Tally {
    pub fn is_wiped_out(self) -> bool {
        self.fallen > 0 && self.alive + self.due == 0
    }
}

#[derive(Clone, Serialize)]
pub(crate) struct Census {
    /// By side.
    ids: Arc<[BTreeMap<String, GroupId>; 2]>,
    tallies: Vec<Tally>,
    /// The living enemies, by origin.
    enemies: [usize; 4],
}

impl Index<GroupId> for Census {
    type Output = Tally;

    fn index(&self, id: GroupId) -> &Tally {
        &self.tallies[id.0]
    }
}

impl Census {
    pub(in crate::sim) fn new(level: &Level) -> Self {
        let mut ids = [BTreeMap::new(), BTreeMap::new()];
        for (id, group) in level.mission.groups.iter().enumerate() {
            ids[group.side as usize].insert(group.name.clone(), GroupId(id));
        }
        let mut census = Self {
            ids: Arc::new(ids),
            tallies: vec![Tally::default(); level.mission.groups.len()],
            enemies: [0; 4],
        };
        level.entries().for_each(|entry| census.expect(&level.kinds[entry.kind], 1));
        census
    }

    /// How many enemies of these origins are alive.
    pub fn enemies(&self, origins: &[Origin]) -> usize {
        origins.iter().map(|&origin| self.enemies[origin as usize]).sum()
    }

    /// The groups of a tank's name and of its kind.
    pub(in crate::sim) fn groups_of(
        &self,
        side: Side,
        kind: &Kind,
        name: Option<&str>,
    ) -> [Option<GroupId>; 2] {
        let names = [Some(&*kind.name), name.filter(|&name| name != kind.name)];
        names.map(|name| self.ids[side as usize].get(name?).copied())
    }

    /// More enemies of this kind are sure to come, or fewer if `count` is negative.
    pub(in crate::sim) fn expect(&mut self, kind: &Kind, count: isize) {
        self.update(self.groups_of(Side::Theirs, kind, None), |it| {
            it.due = it.due.saturating_add_signed(count)
        });
    }

    pub(in crate::sim) fn note_entry(&mut self, tank: &Tank) {
        self.enemies[tank.origin as usize] += usize::from(is_enemy(tank));
        self.update(tank.groups, |tally| tally.alive += 1);
    }

    pub(in crate::sim) fn note_wound(&mut self, tank: &Tank) {
        self.update(tank.groups, |it| {
            it.worst_wound = it.worst_wound.max(1.0 - tank.health_share())
        });
    }

    pub(in crate::sim) fn note_fall(&mut self, tank: &Tank) {
        self.enemies[tank.origin as usize] -= usize::from(is_enemy(tank));
        self.update(tank.groups, |it| {
            *it = Tally { alive: it.alive - 1, fallen: it.fallen + 1, worst_wound: 1.0, ..*it }
        });
    }

    fn update(&mut self, groups: [Option<GroupId>; 2], change: impl Fn(&mut Tally)) {
        groups.into_iter().flatten().for_each(|group| change(&mut self.tallies[group.0]));
    }
}

fn is_enemy(tank: &Tank) -> bool {
    tank.side == Side::Theirs && tank.has_brain()
}
