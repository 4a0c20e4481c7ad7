//! The way into a turf war: who plays on which side, with what, and where.

mod arenas;
mod lineup;
mod lobby;

pub(super) use lobby::Lobby;
