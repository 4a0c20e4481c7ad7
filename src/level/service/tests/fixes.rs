use super::*;

/// The text after the fix of its only diagnostic, which must then have none.
#[track_caller]
fn fixed(text: &str) -> String {
    let report = Level::parse("", text);
    let [Finding { fix: Some(fix), .. }] = &Vec::from_iter(findings(&report))[..] else {
        panic!("not one fix for\n{}", report.render(false))
    };
    let text = edited(text, std::slice::from_ref(&fix.edit));
    assert_eq!(Level::parse("", &text).render(false), "");
    text
}

#[test]
fn a_fix_mends_its_mistake_and_nothing_else() {
    for (mistake, mended) in [
        ("theme harbor", "theme harbour"),
        ("tank{grnt 0}", "tank{grunt 0}"),
        ("grunt 0", "tank{grunt 0}"),
        ("par = 90", "par 90"),
        ("par:90", "par 90"),
        ("par 90 seconds", "par 90"),
        ("par 1.30", "par 1:30"),
        ("par 0", "par 1"),
        ("par 1.500", "par 1500"),
        ("theme \"yard\"", "theme yard"),
        ("name Two Doors\n", "name \"Two Doors\"\n"),
        ("name \"Two Doors\n", "name \"Two Doors\"\n"),
        ("par 9,limit 99", "par 9 limit 99"),
        ("# a note\n", "// a note\n"),
        ("tank{grunt 0\n par 9", "tank{grunt 0}\n par 9"),
        ("map { P.0.X } tank{grunt 4}", "map { P.0.X } tank{grunt 0}"),
        ("map { P··X }", "map { P..X }"),
        ("map { P.zz.X }", "map { P....X }"),
        ("map {\n#P..X#\n#..%#\n######\n}", "map {\n#P..X#\n#...%#\n######\n}"),
        ("map {\n#P..X#\n#....#\n########\n}", "map {\n#P..X#\n#....#\n######\n}"),
    ] {
        let level = |body| format!("\u{feff}level {{ {body} }}");
        assert_eq!(fixed(&level(mistake)), level(mended));
    }
}

#[test]
fn a_missing_brace_goes_under_the_line_that_opened_it() {
    let text = "level {\n\twave {\n\t\ttank{grunt 0}\n\tname \"A\"\n}";
    assert_eq!(fixed(text), "level {\n\twave {\n\t\ttank{grunt 0}\n\t}\n\tname \"A\"\n}");
}

#[test]
fn a_misspelt_name_of_the_levels_own_is_mended() {
    assert_eq!(fixed(&MISSION.replace("enter vault", "enter valt")), MISSION);
}
