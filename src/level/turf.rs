//! Any level's map, made ready for a turf war.

use super::{Fixture, Goal, Level, Mission, Tile};

impl Level {
    /// The same place with nothing in it that takes a side: no enemies, goals, story, paint or
    /// pickups, and every door gone. Props, pumps, belts, teleporters and lamps stay.
    pub(crate) fn for_turf_war(&self) -> Self {
        let mut map = self.map.clone();
        map.items.retain(|(_, item)| item.is_prop());
        map.paint.clear();
        map.placed.clear();
        map.fixtures.retain(|&cell, fixture| {
            match fixture {
                Fixture::Door { .. } => map.tiles[cell] = Tile::Floor,
                Fixture::Button { .. } => map.tiles[cell] = Tile::Steel,
                Fixture::Pump(switch) => *switch = None,
                _ => {}
            }
            matches!(fixture, Fixture::Pump(_) | Fixture::Teleport { .. } | Fixture::Lamp)
        });
        let mission = Mission {
            goals: vec![Goal::Clear],
            weapons: self.mission.weapons.clone(),
            ..Mission::default()
        };
        Self {
            reachable: map.tiles.flood([map.start, map.exit], 0.0, &map.links, Tile::is_passable),
            map,
            mission,
            // A hint about enemies would be untrue.
            hint: self.hint.clone().filter(|_| self.kinds_in_use().next().is_none()),
            intro: Vec::new(),
            outro: Vec::new(),
            par: None,
            waves: Vec::new(),
            ..self.clone()
        }
    }
}
