//! Progress through a pack or a run: what unlocks, what earns a medal, what a run scores, and
//! keeping all of it saved. It knows no window.

#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod career;
mod equipment;
mod level_id;
mod pack;
mod perks;
mod rewards;
mod run;
mod saves;
mod stats;
pub(crate) mod transfer;

pub(crate) use equipment::Equipment;
pub(crate) use level_id::{custom_level_id, has_named_record, migrate_named_records};
pub(crate) use pack::Pack;

pub(crate) use saves::Saves;
pub(crate) use stats::{BattleStats, paint_target};
