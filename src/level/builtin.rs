//! The levels that are compiled into the game.

use super::{Level, Map};

/// Each file of `levels/`, by its path there with no extension.
const LEVELS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// The levels that share a theme.
pub(crate) const CHAPTER: usize = 8;

pub(super) const ARENA: &str = include_str!("../../assets/levels/arena.level");

/// The folder of `levels/` that holds the arenas for turf wars.
const TURF: &str = "turf/";

/// The campaign's, in alphabetical order, which is the order of play.
pub(crate) fn ids() -> impl Iterator<Item = &'static str> {
    all_ids().filter(|id| !id.starts_with(TURF))
}

pub(crate) fn turf_ids() -> impl Iterator<Item = &'static str> {
    all_ids().filter(|id| id.starts_with(TURF))
}

pub(crate) fn all_ids() -> impl Iterator<Item = &'static str> {
    let mut ids: Vec<_> = LEVELS.iter().map(|&(id, _)| id).collect();
    ids.sort_unstable();
    ids.into_iter()
}

pub(crate) fn source(id: &str) -> Option<&'static str> {
    LEVELS.iter().find(|&&(other, _)| other == id).map(|&(_, text)| text)
}

pub(crate) fn load(id: &str) -> Option<Level> {
    Level::parse(id, source(id)?).into_level()
}

/// The map of a level that has none. Any tank can use any of its ten spawn points.
pub(super) fn arena() -> Option<Map> {
    Level::parse("arena", ARENA).into_level().map(|level| level.map)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_boss_can_use_every_spawn_point_of_the_arena() {
        let report = Level::parse("arena", ARENA);
        assert_eq!(report.render(false), "");
        let waves = &report.level().unwrap().waves;
        assert!(waves[0].tanks.iter().map(|entry| entry.spawn).eq(0..10));
    }

    #[test]
    fn every_built_in_level_is_free_of_warnings() {
        for id in all_ids() {
            assert_eq!(Level::parse(id, source(id).unwrap()).render(false), "");
        }
        assert_eq!(load("no-such-level"), None);
    }
}
