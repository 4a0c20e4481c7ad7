use super::*;

/// Checks what an edit makes of a level's body.
#[track_caller]
fn check(before: &str, edit: impl Fn(&Document) -> Edited, after: &str) {
    let wrapped = |body| format!("level {{\n{body}\n}}\n");
    assert_eq!(text(edit(&Document::new(wrapped(before)))), wrapped(after));
}

fn scouts(count: u32) -> Squad {
    Squad { count, kind: "scout".into(), spawn: "1".into() }
}

#[test]
fn a_new_setting_takes_its_usual_place_in_line_with_the_others() {
    let par = |it: &Document| it.set(Keyword::Par, Some("90"));
    check(
        "\tname  \"A\" // mine\n\tgoal  reach",
        par,
        "\tname  \"A\" // mine\n\tpar   90\n\tgoal  reach",
    );
    check("  tank{0 0}", par, "  par 90\n  tank{0 0}");
    check("  PAR   1:00  // tight", par, "  PAR   90  // tight");
    check("  par 9\n  limit 20", |it| it.set(Keyword::Par, None), "  limit 20");
    assert_eq!(text(par(&Document::new("level{}"))), "level{  par 90 }");
}

#[test]
fn any_text_comes_back_as_it_was_typed() {
    for name in ["a \"b\" \\ c", "// no comment }", "“curly” 戦車", " spaced  out "] {
        let named = Document::new("level { name \"x\" }").set_text(Keyword::Name, name).unwrap();
        assert_eq!(named.setting(Keyword::Name), Some(name));
    }
}

#[test]
fn goals_are_added_changed_and_removed_one_by_one() {
    check("  par 9", |it| it.set_goal(1, "cover", "30"), "  par 9\n  goal clear and cover 30");
    let two = "goal  paint 60% // most\n and  reach";
    check(two, |it| it.set_goal(1, "collect", "all"), "goal  paint 60% // most\n and  collect all");
    check(two, |it| it.remove_goal(1), "goal  paint 60% // most\n ");
    check("goal reach and cover 30", |it| it.remove_goal(0), "goal cover 30");
}

#[test]
fn a_new_wave_is_written_as_the_others_are() {
    let add = |it: &Document| it.add_wave(&scouts(2));
    check("  tank{0 0} // easy", add, "  tank{0 0} | // easy\n  2 * tank{scout 1}");
    check("  tank{0 0} |", add, "  tank{0 0} |\n  2 * tank{scout 1} |");
    check("  wave { tank{0 0} }", add, "  wave { tank{0 0} }\n  wave { 2 * tank{scout 1} }");
}

#[test]
fn removing_a_wave_keeps_its_comments_and_keeps_its_neighbours_apart() {
    let second = |it: &Document| it.remove_wave(1);
    check("  tank{0 0} |\n  tank{1 0} |\n  tank{2 0}", second, "  tank{0 0} |\n  tank{2 0}");
    check("  tank{0 0} |\n  tank{1 0}", second, "  tank{0 0}");
    check("tank{0 0} wave { tank{1 0} } tank{2 0}", second, "tank{0 0} | tank{2 0}");
    check(
        "wave { tank{0 0} }\nwave { // hard\n tank{1 0} }",
        second,
        "wave { tank{0 0} }\n // hard\n ",
    );
    let scattered = Document::new("level { tank{0 0} par 9 tank{1 0} }");
    assert_eq!(scattered.remove_wave(0).err(), Some(Refusal::ScatteredWave));
}

#[test]
fn a_tank_changes_only_in_the_words_that_differ() {
    let set = |count| move |it: &Document| it.set_squad(0, 0, &scouts(count));
    check("3*Tank { grunt, 0 }", set(4), "4*Tank { scout, 1 }");
    check("3 * tank{grunt 0}", set(1), "tank{scout 1}");
    check("tank{grunt 0}", set(2), "2 * tank{scout 1}");
    let add = |it: &Document| it.add_squad(0, &scouts(1));
    check("wave {\n  tank{0 0}\n}", add, "wave {\n  tank{0 0}\n  tank{scout 1}\n}");
    check("wave { tank{0 0}  tank{1 0} }", |it| it.remove_squad(0, 0), "wave { tank{1 0} }");
    check("wave { tank{0 0}  tank{1 0} }", |it| it.remove_squad(0, 1), "wave { tank{0 0} }");
}

#[test]
fn a_wave_becomes_a_block_when_it_needs_to() {
    let most = |number| move |it: &Document| it.set_wave_option(0, WaveOption::Most, number);
    check("tank{0 0} | tank{1 0}", most(Some("3")), "wave { most 3  tank{0 0} } tank{1 0}");
    check("wave { most 3  tank{0 0} }", most(None), "wave { tank{0 0} }");
    let thrice = |it: &Document| it.set_wave_option(0, WaveOption::Repeats, Some("3"));
    check("step { tank{0 0} }", thrice, "3 * step { tank{0 0} }");
    check("tank{0 0} |\ntank{1 0}", |it| it.delay_wave(0), "tank{1 0} |\ntank{0 0}");
    let swapped = "wave { tank{1 0} }\nwave { tank{0 0} }";
    check("tank{0 0}\nwave { tank{1 0} }", |it| it.delay_wave(0), swapped);
}
