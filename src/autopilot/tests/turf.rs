//! The autopilot in a turf war, and the arenas made for one.

use crate::autopilot::{Skill, Style, Team, versus};
use crate::catalog::Loadout;
use crate::geom::Cell;
use crate::level::builtin;
use crate::sim::Outcome;

fn team(skill: Skill) -> Team {
    Team { size: 2, style: Style { skill, ..Style::default() }, loadout: Loadout::every_weapon() }
}

#[test]
fn each_of_the_eight_arenas_is_the_same_from_either_end() {
    for id in builtin::turf_ids() {
        let map = builtin::load(id).unwrap().map;
        let opposite =
            |cell: Cell| Cell::new(map.tiles.width() - 1 - cell.x, map.tiles.height() - 1 - cell.y);
        assert_eq!(opposite(map.start), map.exit, "{id}");
        for (cell, tile) in map.tiles.iter() {
            let other = &map.tiles[opposite(cell)];
            assert!(
                tile == other || tile.row().carries.is_some() && other.row().carries.is_some(),
                "{id}: {cell:?}"
            );
        }
        assert!(
            map.items.iter().all(|&(cell, item)| map.items.contains(&(opposite(cell), item))),
            "{id}"
        );
    }
    assert_eq!(builtin::turf_ids().count(), 8);
}

#[test]
fn experts_beat_novices_from_either_end_and_most_of_the_floor_gets_painted() {
    let level = builtin::turf_ids().find_map(builtin::load).unwrap();
    let [expert, novice] = [Skill::Expert, Skill::Novice].map(team);
    for (teams, outcome) in [([expert, novice], Outcome::Won), ([novice, expert], Outcome::Lost)] {
        let result = versus(&level, teams, 1);
        assert!(
            result.outcome == outcome && result.coverage[0] + result.coverage[1] > 70.0,
            "{result:?}"
        );
    }
}
