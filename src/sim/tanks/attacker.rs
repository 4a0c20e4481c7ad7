//! Who is behind a hit. A shot may land after its tank has gone, so this outlasts the tank.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use super::Controller;
use crate::catalog::Kind;
use crate::sim::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Attacker {
    pub side: Side,
    pub controller: Controller,
    /// Its kind's place in the roster.
    kind: u32,
}

/// What a hit was made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Means {
    Shot,
    /// A tank's own shell, off a wall.
    Ricochet,
    /// A shell that a mirror sent back.
    Reflection,
    Blast,
    Barrel,
    Ram,
    /// A charge that ended in a wall.
    Skid,
    /// The shell that comes for a player who stands still.
    Parking,
    Paint,
}

impl Means {
    /// A mishap spares nobody for having caused it, and clean armour does not soften it.
    pub fn is_mishap(self) -> bool {
        matches!(self, Self::Barrel | Self::Skid)
    }
}

/// Every kind that has entered.
#[derive(Clone, Default, Serialize)]
pub(in crate::sim) struct Roster {
    kinds: Vec<Arc<Kind>>,
    places: BTreeMap<String, u32>,
}

impl Roster {
    pub fn enrol(&mut self, side: Side, controller: Controller, kind: &Arc<Kind>) -> Attacker {
        let place = self.places.entry(kind.name.clone()).or_insert_with(|| {
            self.kinds.push(Arc::clone(kind));
            self.kinds.len() as u32 - 1
        });
        Attacker { side, controller, kind: *place }
    }

    pub fn kind_of(&self, attacker: Attacker) -> &Kind {
        &self.kinds[attacker.kind as usize]
    }
}
