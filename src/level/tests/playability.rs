//! Maps that cannot be finished, and maps that only look as if they could not.

use super::{assert_only, level, parse, with_map};
use crate::catalog::{Weapon, rules};
use crate::geom::Cell;
use crate::level::{Exposure, Level, Severity};

#[test]
fn the_exit_may_lie_behind_anything_breakable() {
    level(with_map("P%gcbk&=X", ""));
    for rows in ["P#▶X", "P?▶X", "P~▶X"] {
        assert_only(Severity::Error, &with_map(rows, ""), "cannot reach the exit");
    }
    assert_only(Severity::Error, &with_map("P# #▶X", ""), "diagonal");
}

#[test]
fn an_enemy_out_of_reach_must_be_in_the_line_of_fire() {
    let across_water = "XP~~~0";
    let through_bricks = "XP~%g~0";
    let when_it_drives_out = "XP~~. ####. 0....";
    let off_a_wall = "######### ~~~~~~~~~ P~~~#~~~0 X########";
    let off_the_edge = "~~~~~ P~#~0 X~#~~";
    for rows in [across_water, through_bricks, when_it_drives_out, off_a_wall, off_the_edge] {
        assert_clean(rows, "tank{0 0}");
    }

    let between_diagonal_walls = "XP~#. ~~#▶0.";
    for rows in ["XP~#▶0", "XP~?▶0", "XP.0#▶0", between_diagonal_walls] {
        assert_only(Severity::Error, &with_map(rows, "tank{0 0}"), "neither be reached nor shot");
    }
}

#[track_caller]
fn assert_clean(rows: &str, waves: &str) {
    assert_eq!(parse(with_map(&rows.replace('▶', ""), waves)).render(false), "", "{rows}");
}

#[track_caller]
fn assert_out_of_reach(rows: &str, waves: &str, cause: &str) {
    for words in ["out of the cannon's reach", cause] {
        assert_only(Severity::Warning, &with_map(rows, waves), words);
    }
}

const POST: &str = "kind post : grunt { speed 0 } tank{post 0}";

#[test]
fn a_tank_that_cannot_drive_into_the_line_of_fire_gets_a_warning() {
    let narrow = "XP~.... ######. ....... .▶0.#### ...####";
    assert_clean(narrow, "tank{grunt 0}");
    assert_out_of_reach(narrow, POST, "speed 0");
    assert_out_of_reach(narrow, "tank{roller 0}", "3 × 3");
    // One warning is enough for tanks that are alike, and one that is not is still found.
    assert_out_of_reach(narrow, "tank{grunt 0} tank{roller 0} | tank{prism 0}", "\"roller\"");

    let wide = "XP~....... #######... #######... #######... .......... .0........ ..........";
    assert_clean(wide, "tank{roller 0}");
}

#[test]
fn a_chain_of_barrels_is_a_line_of_fire() {
    let rows = |chain: [char; 4]| {
        let [a, b, c, d] = chain;
        format!("XP~~{a} ####~ ####{b} ####~ ▶0.{d}~{c}")
    };
    assert_clean(&rows(['b', 'b', 'b', 'b']), POST);
    assert_clean(&rows(['k', 'k', 'k', 'b']), POST);
    assert_out_of_reach(&rows(['b', 'b', 'b', 'k']), POST, "speed 0");
    assert_out_of_reach(&rows(['b', 'c', 'b', 'b']), POST, "speed 0");

    let behind_steel = "XP~b~~~ ######~ ~~~▶0~~~";
    assert_out_of_reach(behind_steel, POST, "speed 0");
}

#[test]
fn enemies_need_not_be_within_reach_when_the_goal_is_the_exit() {
    assert_clean("XP#0", "goal reach tank{mortar 0}");
    assert_clean("XP~.. ####. 0....", &format!("goal reach {POST}"));
}

#[test]
fn a_line_of_fire_has_the_range_and_the_bounces_of_its_gun() {
    let is_hit = |rows: &str, target: Cell, radius: f32, range: f32, bounces: u8| {
        let Level { map, reachable, .. } = level(with_map(rows, ""));
        let gun = Weapon { range, bounces, ..Weapon::CANNON };
        Exposure::new(&map.tiles, &map.links, &map.items, &reachable, &gun).hits(target, radius)
    };
    let sea = "~".repeat(20);
    let strait = format!("#{sea} P{sea} X{sea}");
    for (radius, farthest) in [(rules::TANK_RADIUS, 11), (rules::BOSS_RADIUS, 12)] {
        assert!(is_hit(&strait, Cell::new(farthest, 1), radius, 11.0, 1));
        assert!(!is_hit(&strait, Cell::new(farthest + 1, 1), radius, 11.0, 1));
    }

    // The target is 4 tiles away, and the way off the top edge is over 6 tiles long.
    let bank = |range, bounces| {
        let rows = "~~~~~ ~~~~~ ~~#~~ P~#~. X####";
        is_hit(rows, Cell::new(4, 3), rules::TANK_RADIUS, range, bounces)
    };
    assert_eq!([bank(9.0, 1), bank(6.0, 1), bank(9.0, 0)], [true, false, false]);
}

#[test]
fn a_boss_needs_room_at_one_tile_of_its_digit() {
    level(with_map("P....0 ...0.. X.....", "tank{roller 0}"));
    let cramped = "P...% ...0. X....";
    level(with_map(cramped, "tank{heavy 0}"));
    for waves in ["tank{prism ▶0}", "tank{big ▶0} kind big : furnace { }"] {
        assert_only(Severity::Error, &with_map(cramped, waves), "no room");
    }
}

#[test]
fn doubtful_maps_play_with_a_warning() {
    for (rows, words) in [
        ("PX0#▶1", "spawn point 1 is unused"),
        ("P.X .▶0.", "beside the player's start"),
        ("PX0#▶$", "coin cannot be reached"),
        ("PX0~▶+", "repair kit cannot be reached"),
    ] {
        assert_only(Severity::Warning, &with_map(rows, "tank{0 0}"), words);
    }
}
