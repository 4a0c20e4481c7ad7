use super::*;
use crate::level::service::completion::Choice;
use crate::level::syntax::Slot;

fn choices(marked: &str) -> Vec<Choice> {
    let (text, offset) = at_mark(marked);
    complete(&text, offset).1
}

fn words(marked: &str) -> String {
    Vec::from_iter(choices(marked).into_iter().map(|choice| choice.word)).join(" ")
}

/// With `line` added to the mission before `place`.
fn in_mission_before(place: &str, line: &str) -> String {
    words(&MISSION.replacen(place, &format!("{line}\n{place}"), 1))
}

#[test]
fn each_place_offers_its_own_words_though_the_rest_is_not_typed_yet() {
    for (text, expected) in [
        ("▶", "level"),
        ("level { theme ▶", "yard harbour foundry glacier palace"),
        ("level { LIGHT d▶ }", "day dusk dark"),
        ("level { medal ▶ }", "paint"),
        ("level { goal collect ▶ }", "all"),
        ("level { 3 * ▶", "tank wave step"),
        ("level { wave { ▶ } }", "tank interval most"),
        ("level { wave { 3 * ▶ } }", "tank"),
        ("level { tank{grunt ▶", "0 1 2 3 4 5 6 7 8 9 any"),
        ("level { player { ▶ } }", "weapons health"),
        ("level { kind a : grunt { aims ▶ } }", "direct lead bank"),
        ("level { kind a : grunt { cloak ▶ } }", "yes no"),
        ("level { weapon a : cannon { pierce ▶ } }", "yes no"),
        ("level { when king ▶ }", "below"),
        ("level { when start { ▶", "tank open close say wait flood"),
        ("level { every 2 { flood ▶ } }", "ours theirs"),
        ("level { legend {\n b = belt ▶\n} }", "east south west north"),
        ("level { legend {\n g = tank grunt ▶\n} }", "named facing asleep patrol"),
    ] {
        assert_eq!(words(text), expected, "{text}");
    }
}

#[test]
fn the_levels_own_names_are_offered_where_they_fit() {
    let in_body = |line| in_mission_before("  tank{brute 0}", line);
    assert_eq!(in_body("when on ▶"), "vault");
    assert_eq!(in_body("when start { flood ours ▶ }"), "vault all");
    assert_eq!(in_body("tank{scout ▶}"), "0 any");
    assert_eq!(in_body("when destroyed ▶"), "brute grunt scout pal warden");
    assert!(in_body("tank{▶}").starts_with("brute grunt scout"));
    assert!(in_body("kind other : ▶").starts_with("grunt scout"));
    assert!(in_body("kind other : grunt { weapon ▶ }").starts_with("hail cannon"));
    assert_eq!(words(&MISSION.replace("destroy warden", "escort ▶")), "grunt pal");

    let in_legend = |line| in_mission_before("    D = door", line);
    assert_eq!(in_legend("E = door ▶"), "vault");
    assert_eq!(in_legend("u = teleport ▶"), "hop");
    assert_eq!(in_legend("g = tank grunt patrol vault ▶"), "vault named facing asleep patrol");
}

#[test]
fn nothing_is_offered_in_a_comment_a_text_a_map_a_number_or_a_new_name() {
    for text in [
        "level { // t▶\n}",
        "level { name \"t▶\" }",
        "level { map {\nP.c▶\n} }",
        "level { map {\n▶\n} }",
        "level { tank{grunt 0▶} }",
        "level { par ▶ }",
        "level { kind ▶ }",
        "level { legend {\n D = door a\n ▶\n} }",
        "level { } ▶",
    ] {
        assert_eq!(words(text), "", "{text}");
    }
}

#[test]
fn a_setting_is_offered_only_until_it_is_given() {
    let offers = |text, word| words(text).split(' ').any(|it| it == word);
    assert!(offers("level { ▶ }", "theme") && offers("level { the▶me yard }", "theme"));
    assert!(!offers("level { ▶\n theme yard }", "theme"));
    assert!(offers("level { goal clear ▶ }", "and") && !offers("level { goal clear\n▶ }", "and"));
}

#[test]
fn a_snippet_is_a_sound_statement_and_is_offered_only_at_the_end_of_a_line() {
    let filled = |snippet: &str| {
        let mut parts = snippet.split("${");
        let start = parts.next().unwrap().to_owned();
        parts.fold(start, |text, part| {
            text + &part[1..].trim_start_matches(':').replacen('}', "", 1)
        })
    };
    for place in ["▶", "level { ▶ }", "level { kind a : grunt { ▶ } }", "level { every 9 { ▶ } }"]
    {
        let snippets = Vec::from_iter(choices(place).into_iter().filter_map(|it| it.snippet));
        assert!(!snippets.is_empty());
        for snippet in snippets {
            let report = Level::parse("", place.replace('▶', &filled(&snippet)));
            assert_eq!(report.error_count(), 0, "{}", report.render(false));
        }
    }
    assert!(choices("level { ta▶{grunt 0} }").iter().all(|choice| choice.snippet.is_none()));
}

#[test]
fn every_fixed_word_of_a_sound_level_would_have_been_offered() {
    let document = Document::new(MISSION);
    let is_fixed = |slot: Slot| !matches!(Colour::of_slot(slot), Colour::Name | Colour::Floor);
    for word in document.lexemes.iter().filter(|it| it.slot.is_some_and(is_fixed)) {
        if !matches!(word.slot, Some(Slot::NewKind | Slot::NewWeapon)) {
            let text =
                edited(MISSION, &[Edit { span: document.range(word.span), text: "▶".into() }]);
            assert!(words(&text).split(' ').any(|it| it == word.span), "{} in {text}", word.span);
        }
    }
}
