//! The rules round a battle: what unlocks, what earns a medal and what a run scores.

mod campaign;
mod feat;
mod run;

pub(super) use campaign::Campaign;
pub(super) use feat::{Feat, paint_target};
pub(super) use run::Run;
