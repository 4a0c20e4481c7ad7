//! The rules round a battle: what unlocks, what earns a medal and what a run scores.

mod campaign;
mod run;
mod stats;

pub(super) use campaign::Campaign;
pub(super) use run::Run;
pub(super) use stats::{BattleStats, paint_target};
