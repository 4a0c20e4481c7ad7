//! Maps that cannot be finished, and maps that only look as if they could not.

use super::{assert_only, level, parse, with_map};
use crate::level::Severity;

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
    for rows in [across_water, through_bricks, when_it_drives_out, off_a_wall] {
        assert_eq!(parse(with_map(rows, "tank{0 0}")).render(false), "", "{rows}");
    }

    let between_diagonal_walls = "XP~#. ~~#▶0.";
    let with_no_wall_to_bank_off = "~~~~~~~~~ P~~~#~~~▶0 X########";
    for rows in ["XP~#▶0", "XP~?▶0", "XP.0#▶0", between_diagonal_walls, with_no_wall_to_bank_off]
    {
        assert_only(Severity::Error, &with_map(rows, "tank{0 0}"), "neither be reached nor shot");
    }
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
