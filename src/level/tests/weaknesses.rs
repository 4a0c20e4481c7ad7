//! Weaknesses, sidearms, mirrors, vents and floods: how they are read, and their errors.

use super::assert_only;
use super::missions::{clean, mission};
use crate::catalog::{Side, Weakness, Weapon};
use crate::level::Severity::{Error, Warning};
use crate::level::{Action, AreaId, Fixture, SwitchId};

#[test]
fn a_phase_keeps_the_weakness_and_the_sidearm_until_it_changes_them() {
    let kind = "kind k : rammer { weakness skid  stun 2.5s  sidearm nova
        phase 60% { speed 3 } phase 30% { weakness COAT  sidearm none } } tank{k 0}";
    let level = clean(&mission("", "PX..0", kind));
    let forms = level.kinds.last().unwrap().forms().map(|it| (it.weakness, it.sidearm, it.stun));
    let puzzle = (Weakness::Skid, Weapon::NOVA, 2.5);
    assert_eq!(Vec::from_iter(forms), [puzzle, puzzle, (Weakness::Coat, Weapon::NONE, 2.5)]);
}

#[test]
fn a_vent_may_have_a_switch_a_time_both_or_neither() {
    let legend = "a = vent; b = vent for 4; c = vent flue; d = vent flue for 1:00";
    let rest = "kind k : grunt { weakness vents } tank{k 0} when start { open flue }";
    let fixtures = clean(&mission(legend, "PXabcd0", rest)).map.fixtures;
    let flue = Some(SwitchId(0));
    let vents = [(None, 10.0), (None, 4.0), (flue, 10.0), (flue, 60.0)];
    let vents = vents.map(|(switch, seconds)| Fixture::Vent { switch, seconds });
    assert_eq!(Vec::from_iter(fixtures.into_values()), vents);
}

#[test]
fn a_flood_takes_a_side_and_an_area_or_all() {
    let rest = "when start { flood theirs hall flood Ours ALL }";
    let level = clean(&mission("h = area hall", "PXh", rest));
    let floods = [(Side::Theirs, Some(AreaId(0))), (Side::Ours, None)];
    assert_eq!(
        level.mission.triggers[0].actions,
        floods.map(|(side, area)| Action::Flood { side, area })
    );
}

#[test]
fn each_mistake_gets_one_error() {
    for (rest, words) in [
        ("kind k : grunt { weakness ▶mirror5 } tank{k 0}", "did you mean \"mirrors\"?"),
        ("kind k : grunt { weakness ▶mirror } tank{k 0}", "did you mean \"mirrors\"?"),
        ("kind k : grunt { stun ▶0 } tank{k 0}", "from 1 to 30"),
        ("kind k : grunt { sidearm ▶lazer } tank{k 0}", "did you mean \"laser\"?"),
        ("tank{0 0} when start { flood ▶pink all }", "unknown side"),
        ("tank{0 0} when start { flood ours ▶hal }", "did you mean \"hall\"?"),
        ("tank{0 0} when start { flood ours▶ }", "an area's name or `all`"),
    ] {
        assert_only(Error, &mission("h = area hall", "PXh.0", rest), words);
    }
}

#[test]
fn a_weakness_that_cannot_be_found_is_an_error_that_says_why() {
    for (body, words) in [
        ("weakness ▶skid", "it does not charge"),
        ("weakness ▶skid moves charge phase 50% { speed 0 } phase 20% { }", "it does not charge"),
        ("weakness ▶mirrors", "it fires no beam"),
        ("weakness ▶mirrors sidearm laser", "the map has no mirror"),
        ("phase 50% { weakness ▶vents }", "the map has no vent"),
        ("weakness ▶beach", "the map has no water"),
    ] {
        let rest = format!("kind k : grunt {{ {body} }} tank{{k 0}}");
        assert_only(Error, &mission("", "PX..0", &rest), words);
    }
}

#[test]
fn a_vent_that_feeds_nobody_and_a_puzzle_with_no_paint_are_warnings() {
    assert_only(Warning, &mission("v = vent", "PX▶v.0", "tank{0 0}"), "never burns");
    let rest = "player { weapons cannon } kind k : grunt { weakness ▶floor } tank{k 0}";
    assert_only(Warning, &mission("", "PX..0", rest), "no weapon that paints");
}
