//! The language of missions: what it reads, and the one error that each mistake gets.

use super::{assert_errors_in_level, assert_only, in_level, level, parse};
use crate::catalog::{Homing, Side, Tile, Weapon};
use crate::geom::{Cell, Direction};
use crate::level::{
    Action, AreaId, Cause, Fixture, Goal, GroupId, Level, Light, Severity, SwitchId, WaveTank,
};

/// A level whose legend has `;` between its entries, and whose map has spaces between its rows.
pub(super) fn mission(legend: &str, rows: &str, rest: &str) -> String {
    let (legend, rows) = (legend.replace("; ", "\n"), rows.replace(' ', "\n"));
    in_level(&format!("legend {{\n{legend}\n  }}\n  map {{\n{rows}\n  }}\n  {rest}"))
}

#[track_caller]
pub(super) fn clean(text: &str) -> Level {
    assert_eq!(parse(text).render(false), "", "{text}");
    level(text)
}

#[test]
fn an_entry_goes_before_a_built_in_tile_and_minds_its_case() {
    let legend = "b = brick; B = water; = = grate; \" = belt north; 戦 = glass; # = floor";
    let map = clean(&mission(legend, "PX#bB=\"戦", "")).map;
    let tiles = [Tile::Floor, Tile::Brick, Tile::Water, Tile::Grate, Tile::BeltNorth, Tile::Glass];
    assert_eq!(map.tiles.values()[2..8], tiles);
}

#[test]
fn a_medal_a_bonus_and_a_cart_are_read_and_their_mistakes_reported() {
    let parts = "bonus 20 medal paint 45% goal escort van";
    let level = clean(&mission("C = cart van route a health 50; a = area a", "PX.C.a", parts));
    assert_eq!((level.bonus, level.mission.paint_medal()), (Some(20), 45.0));
    let cart = &level.map.placed[0];
    assert!(cart.is_paintbound && level.kinds[cart.kind].health == 50.0);

    assert_errors_in_level(&[
        ("medal ▶45", "medal paint 45%"),
        ("medal paint ▶101", "from 1 to 100"),
        ("bonus ▶2.5", "whole number"),
    ]);
    assert_only(Severity::Error, &mission("C = cart ▶van", "PX.C", ""), "no route");
}

#[test]
fn a_kind_may_be_named_like_a_setting() {
    let text = "kind bonus : grunt {} kind medal : 1 {} tank{bonus 1} tank{medal any}";
    assert_eq!(clean(&in_level(text)).entries().count(), 2);
}

#[test]
fn a_row_may_spell_a_word() {
    let legend = "m = floor; a = floor; p = floor; l = floor; i = floor; t = floor";
    assert_eq!(clean(&mission(legend, "P...X limit mapal", "")).height(), 3);
}

#[test]
fn options_come_in_any_order_and_names_in_any_case() {
    for options in
        ["named Chief facing west asleep patrol A b", "patrol a, B asleep facing WEST named chief"]
    {
        let legend = format!("s = tank sniper {options}; a = area a; b = area b");
        let placed = &clean(&mission(&legend, "P.s.a.bX", "goal destroy CHIEF")).map.placed[0];
        assert_eq!((placed.name.as_deref(), placed.facing), (Some("chief"), Some(Direction::West)));
        assert_eq!((placed.is_asleep, placed.side), (true, Side::Theirs));
        assert_eq!(*placed.route, [AreaId(0), AreaId(1)]);
    }
}

#[test]
fn a_time_is_read_in_three_forms() {
    for time in ["90", "90s", "1:30"] {
        let rest = format!(
            "par {time} limit {time} every {time} {{ wait {time} }} when time {time} {{ }}"
        );
        let level = clean(&mission(&format!("o = button a for {time}; D = door a"), "oPDX", &rest));
        assert_eq!((level.par, level.mission.limit), (Some(90.0), Some(90.0)));
        let button = Fixture::Button { switch: SwitchId(0), seconds: Some(90.0) };
        assert_eq!(level.map.fixtures[&Cell::new(0, 0)], button);
        let [every, when] = &level.mission.triggers[..] else { panic!("not two triggers") };
        assert_eq!((every.cause, when.cause), (Cause::Every(90.0), Cause::Time(90.0)));
        assert_eq!(every.actions, [Action::Wait(90.0)]);
    }
}

#[test]
fn a_wave_has_its_own_pace_and_may_be_repeated() {
    let level = clean(&in_level(
        "interval 3  2 * wave { interval 0 most 2  tank{0 any} }  step { tank{1 4} }",
    ));
    let facts =
        Vec::from_iter(level.waves.iter().map(|it| (it.interval, it.most, it.tanks[0].spawn)));
    assert_eq!(
        facts,
        [(0.0, Some(2), WaveTank::ANY), (0.0, Some(2), WaveTank::ANY), (3.0, None, 4)]
    );
}

#[test]
fn the_story_and_the_other_settings_are_read() {
    let level = clean(&in_level(
        "intro \"One\" \"Two\"\n outro \"End\" light dark airlift no chapter \"Night\"\n\
         player { health 60  weapons laser, paint } goal survive 20 and cover 30%",
    ));
    assert_eq!((level.intro, level.outro), (vec!["One".into(), "Two".into()], vec!["End".into()]));
    assert_eq!((level.light, level.chapter.as_deref()), (Light::Dark, Some("Night")));
    let mission = level.mission;
    assert_eq!(mission.player.weapons, Some(vec![Weapon::LASER, Weapon::PAINT]));
    assert_eq!((mission.player.health, mission.airlift), (Some(60.0), false));
    assert_eq!(mission.goals, [Goal::Survive(20.0), Goal::Cover(30.0)]);
}

#[test]
fn own_weapons_and_phases_change_only_what_they_name() {
    let level = clean(&in_level(
        "kind king : prism { title \"The King\" tint \"#102030\" weapon hail\n\
           phase 20% { speed 4 } phase 50% { speed 2.2 weapon nova } }\n\
         weapon hail : spread { count 9 spread 80 bounces 1 homing yes } tank{king 0}",
    ));
    let king = level.kinds_in_use().next().unwrap();
    let Weapon { count, fan, bounces, homing, damage, .. } = king.weapon;
    assert_eq!((count, bounces, homing, damage), (9, 1, Homing::All, Weapon::SPREAD.damage));
    assert!((fan.to_degrees() - 10.0).abs() < 1e-3);
    let forms = Vec::from_iter(
        king.forms().skip(1).map(|it| (it.speed, it.weapon.id, it.label(), it.tint)),
    );
    assert_eq!(forms, [2.2, 4.0].map(|speed| (speed, "nova", "The King", Some(0x102030))));
    assert!(king.phases.iter().all(|phase| phase.extra_weapons.is_empty()));
}

#[test]
fn the_words_of_missions_are_not_reserved() {
    for word in
        ["wave", "when", "every", "limit", "player", "legend", "light", "weapon", "start", "title"]
    {
        let text = format!(
            "weapon {word} : cannon {{ }} kind {word} : grunt {{ weapon {word} }} tank{{\n{word} 0\n}}\n\
             goal destroy {word}\n when {word} below 50% {{ open {word} }} when on {word} {{ }}"
        );
        let level = clean(&in_level(&text));
        assert_eq!(level.mission.goals, [Goal::Destroy(GroupId(0))]);
        assert!(level.kinds_in_use().all(|kind| kind.name == word && kind.weapon.own.is_some()));
    }
}

#[test]
fn a_mistake_in_the_legend_gets_one_error() {
    for (legend, words) in [
        ("D = ▶dor a", "did you mean \"door\"?"),
        ("▶D door a", "a character and `=`"),
        ("D = door▶", "a switch's name"),
        ("D = door a ▶reverse", "did you mean \"reversed\"?"),
        ("D = key a ▶for 3", "has no options"),
        ("D = belt ▶up", "use east, south, west or north"),
        ("D = paint ▶mine", "ours or theirs"),
        ("D = tank ▶grnut", "did you mean \"grunt\"?"),
        ("D = tank grunt ▶route a", "takes named, facing, asleep or patrol"),
        ("D = tank grunt asleep ▶asleep", "given twice"),
        ("D = ally grunt route ▶home", "unknown area"),
        ("D = pickup ▶lazer", "did you mean \"laser\"?"),
        ("D = sign ▶Keep out", "double quotes"),
        ("D = sign ▶\"Keep out", "no closing quote"),
        ("D = base home health ▶0", "out of range"),
        ("D = ice; ▶D = bush", "given twice"),
        ("D = ice; ▶P = bush", "the player's start"),
        ("D = ice; ▶7 = bush", "a spawn point"),
        ("D = ice; ▶EE = bush", "more than one character"),
    ] {
        assert_only(Severity::Error, &mission(legend, "PXD", ""), words);
    }
    assert_only(Severity::Error, &mission("D = ice", "PXD▶d", ""), "did you mean \"D\"?");
    assert_only(Severity::Warning, &mission("▶D = ice", "PX", ""), "is not on the map");
}

#[test]
fn a_mistake_in_a_trigger_a_goal_or_a_definition_gets_one_error() {
    assert_errors_in_level(&[
        ("when ▶strat { }", "did you mean \"start\"?"),
        ("when ▶{ say \"a\" }", "an event"),
        ("when time ▶{ }", "a number of seconds"),
        ("tank{0 0} when ▶grunt destroyed { }", "the event comes before the name"),
        ("when start ▶and time 3 { }", "only one event"),
        ("when start { ▶sya \"a\" }", "did you mean \"say\"?"),
        ("when start ▶{ say \"a\"\n  par 30", "never closed"),
        ("tank{0 0} when cleared ▶2 { }", "there is no wave 2"),
        ("tank{0 0} when destroyed ▶grnut { }", "did you mean \"grunt\"?"),
        ("when on ▶gate { }", "unknown switch"),
        ("when start { open ▶gate }", "unknown switch"),
        ("every ▶0 { }", "out of range"),
        ("▶say \"a\"", "belongs in a trigger"),
        ("goal ▶survve 30", "did you mean \"survive\"?"),
        ("goal clear ▶goal reach", "join the two with `and`"),
        ("goal escort ▶cart", "unknown ally"),
        ("wave { most ▶0 tank{0 0} }", "out of range"),
        ("▶0 * wave { tank{0 0} }", "out of range"),
        ("player { ▶helth 5 }", "did you mean \"health\"?"),
        ("player { weapons cannon ▶pant }", "did you mean \"paint\"?"),
        ("light ▶night", "use day, dusk or dark"),
        ("weapon w : ▶canon { }", "did you mean \"cannon\"?"),
        ("weapon w : cannon { ▶cuont 3 }", "did you mean \"count\"?"),
        ("tank{k 0} kind k : grunt { tint \"▶#12\" }", "not a colour"),
        ("tank{k 0} kind k : grunt { phase 50% { ▶health 3 } }", "cannot change `health`"),
        ("tank{k 0} kind k : grunt { phase 50% { } phase ▶50 { } }", "given twice"),
    ]);
}

#[test]
fn what_is_past_a_limit_gets_one_error() {
    let letters = || ('\u{4E00}'..).map(|letter| format!("{letter} = ice; "));
    let crowd = format!("PX{} ", "s".repeat(198)) + &vec!["s".repeat(200); 5].join(" ");
    for (text, words) in [
        (mission(&String::from_iter(letters().take(1_001)), "PX", ""), "too many legend entries"),
        (mission("s = tank grunt", &crowd, ""), "too many tanks on the map"),
        (mission(&format!("a = area {}", "a".repeat(201)), "PXa", ""), "past the limit of 200"),
        (in_level(&"when start { }\n".repeat(1_001)), "too many triggers"),
        (in_level(&format!("when start {{ {} }}", "wait 1 ".repeat(10_001))), "too many actions"),
        (
            in_level("when start { 6000 * tank{0 0} } every 1 { 6000 * tank{0 0} }"),
            "too many tanks",
        ),
        (in_level("1001 * wave { tank{0 0} }"), "too many waves"),
        (in_level("1000 * wave { 11 * tank{0 0} }"), "too many tanks"),
        (in_level(&format!("intro {}", "\"a\" ".repeat(101))), "too many pages"),
    ] {
        let report = parse(&text);
        assert!(
            report.error_count() == 1 && report.render(false).contains(words),
            "{words}: {}",
            report.render(false)
        );
    }
}
