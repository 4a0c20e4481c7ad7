//! The checker follows keys, doors, switches and teleporters.

use super::assert_only;
use super::missions::{clean, mission};
use crate::level::Severity::{Error, Warning};

const LOCKS: &str = "D = door a; k = key a";

#[test]
fn every_way_of_opening_a_door_is_followed() {
    for (legend, rows, rest) in [
        ("k = key a", "kPDX", ""),
        ("k = button a", "k~PDX", ""),
        ("k = plate a", ".kc.PDX", ""),
        ("k = socket a", "k.kPDX", ""),
        ("k = pump a", "kPDX", ""),
        ("k = area in", "kPDX", "when enter in { open a }"),
        ("k = key b", "kPDX", "when on b { wait 1 open c } when on c { open a }"),
        ("k = key a; T = teleport t", "kT#TPDX", ""),
        ("k = key a; E = door b; e = key b", "kEePDX", ""),
        ("k = key a; E = door a reversed", "kEPDX", ""),
    ] {
        clean(&mission(&format!("D = door a; {legend}"), rows, rest));
    }
}

#[test]
fn a_door_that_can_never_open_is_an_error_that_says_why() {
    for (legend, rows, rest, words) in [
        ("H = base home", "PH▶X", "", "the base on line"),
        (LOCKS, "PD▶kX", "", "behind its own door"),
        (LOCKS, "XPD▶k", "", "behind its own door"),
        ("D = door ▶vault; k = key valut", "kPDX", "", "did you mean \"valut\"?"),
        ("D = door a; k = button a", "PD▶Xk", "", "never opens"),
        ("D = door a; k = plate a", "PD▶Xk", "", "never opens"),
        ("D = door a; k = socket a; : = grate", "k:kPD▶X", "", "joins its sockets"),
        ("D = door a; k = area in", "PD▶Xk", "when enter in { open a }", "never opens"),
    ] {
        assert_only(Error, &mission(legend, rows, rest), words);
    }
}

#[test]
fn a_teleporter_needs_exactly_one_partner() {
    assert_only(Error, &mission("T = teleport a", "PX▶T", ""), "has no partner");
    assert_only(Error, &mission("T = teleport a", "PXTT▶T", ""), "not a pair");
    assert_only(
        Error,
        &mission("T = teleport pipe; U = teleport pipes", "PX▶TU", ""),
        "did you mean \"pipes\"?",
    );
}

#[test]
fn a_goal_that_nothing_can_meet_is_an_error() {
    for (legend, rows, rest, words) in [
        ("", "PX$", "goal ▶collect 2", "the map has 1 coin"),
        ("", "PX", "goal ▶collect all", "the map has 0 coins"),
        ("", "PX#$", "goal ▶collect all", "cannot be reached"),
        ("", "PX", "limit 30 goal ▶survive 30", "`limit` ends the level"),
        ("a = ally grunt", "PXa", "goal ▶escort grunt", "has no route"),
        ("a = ally grunt route e; e = area e", "PXa~e", "goal ▶escort grunt", "no way to the area"),
        ("a = ally grunt", "PXa", "goal destroy ▶grunt", "is not an enemy"),
        ("o = button a", "PX#o", "goal ▶on a", "nothing that the player can get to"),
        ("e = area e", "PX.0#e", "goal ▶destroy grunt when enter e { tank{0 0} }", "never runs"),
        ("t = tank grunt", "PX#▶t", "player { weapons cannon }", "neither be reached nor shot"),
        ("t = tank roller", "PX▶t", "", "no room"),
    ] {
        assert_only(Error, &mission(legend, rows, rest), words);
    }
}

#[test]
fn what_is_doubtful_is_only_a_warning() {
    for (legend, rows, rest, words) in [
        ("D = door ▶a", "PXD", "", "nothing turns on"),
        ("k = key ▶a", "PXk", "", "nothing depends on"),
        ("D = door a; p = plate a", "▶p..PDX", "", "shuts as soon as"),
        ("o = button a", "PX~~~~~~~~~~~~▶o", "goal on a", "out of the player's reach"),
        ("s = socket a", "PX▶s", "goal on a player { weapons cannon }", "no weapon that paints"),
        ("u = pump a", "PX#▶u", "goal on a", "out of the reach of the player's paint"),
        ("t = tank grunt", "PX#▶t", "", "out of the cannon's reach"),
        ("t = tank grunt patrol e; e = area e", "PX▶t~e", "", "no way to the area"),
        ("", "PX.0", "▶every 5 { tank{0 0} }", "the portal opens before"),
        ("e = area e", "PX#e", "▶when enter e { }", "never runs"),
    ] {
        assert_only(Warning, &mission(legend, rows, rest), words);
    }
}

#[test]
fn an_enemy_need_not_be_in_reach_unless_a_goal_is_about_it() {
    clean(&mission("t = tank mortar", "PX$#t#0", "goal collect all tank{0 0}"));
    clean(&mission("t = tank grunt; w = pickup bucket", "PXw#t", "player { weapons cannon }"));
}
