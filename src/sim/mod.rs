//! The rules, at a fixed 60 ticks a second. Input goes in and events come out; nothing here
//! knows of a window, a clock, a file or a sound.
//!
//! Each folder holds one subject: its state, which only it can change, and its rules, which are
//! functions of the [`Battle`]. The rest of the game gets a `&Battle`, and so can only look.

mod abilities;
pub(crate) mod ai;
mod battle;
mod contacts;
mod event;
mod fixtures;
mod input;
mod map;
mod mission;
pub(crate) mod nav;
pub(crate) mod paint;
mod perks;
pub(crate) mod physics;
mod side;
mod tanks;
#[cfg(test)]
pub(crate) mod tests;
mod turf;
mod waves;
pub(crate) mod weaknesses;
mod weapons;
mod world;

pub(crate) use abilities::{Mirror, Shield};
pub(crate) use battle::{Battle, Setup, Thing};
pub use event::Event;
pub(crate) use event::{Blow, EventKind};
pub(crate) use fixtures::mirrors::Pane;
pub(crate) use fixtures::vents::Flame;
pub use input::Command;
pub(crate) use input::{Edit, TickInput};
pub(crate) use map::props::{PropId, PropKind};
pub(crate) use map::terrain::{Terrain, WallHit};
pub(crate) use mission::referee::Loss;
pub use mission::referee::Outcome;
pub(crate) use paint::{Blob, Ink, Splat};
pub use physics::collision::{Class, Response};
pub(crate) use tanks::attacker::{Attacker, Means};
pub(crate) use tanks::damage::armour_factor;
pub(crate) use tanks::ramming::Ram;
pub(crate) use tanks::seats::Seat;
pub(crate) use tanks::surfing::Surf;
pub(crate) use tanks::track::Track;
pub(crate) use tanks::{Controller, Look, Origin, Pose, Tank, TankId};
pub(crate) use turf::Contestant;
pub(crate) use weapons::mines::Mine;
pub(crate) use weapons::shock::Circuit;
pub(crate) use weapons::shots::Shot;
pub use world::World;

pub(crate) use crate::catalog::Side;
