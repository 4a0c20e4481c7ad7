//! The level's mission: its triggers, its goals, and winning and losing.

pub(super) mod census;
pub(super) mod goals;
pub(super) mod referee;
pub(super) mod triggers;
