use super::*;

/// The span, the code, the meaning and the facts, a line each.
#[track_caller]
fn hover(marked: &str) -> String {
    let (span, Help { code, meaning, facts }) =
        Document::new(MISSION).hover(in_mission(marked)).unwrap();
    let facts = Vec::from_iter(facts.iter().map(|(name, value)| format!("{name} {value}")));
    [&MISSION[span], &code, &meaning, &facts.join(", ")].join("\n")
}

#[test]
fn a_kind_and_a_weapon_show_their_numbers_as_the_level_has_changed_them() {
    let brute = hover("tank{br▶ute 0}");
    assert!(brute.starts_with("brute\nkind brute : heavy { title \"The Brute\" }\n"), "{brute}");
    assert!(brute.contains("health 220, speed 1.3, turret 80, weapon hail"), "{brute}");
    assert!(hover(": ▶heavy").contains("health 160, speed 1.3, turret 80, weapon twin"));
    assert!(hover("▶scout").contains("dodge yes"));
    let hail = hover("cannon ▶hail");
    assert!(hail.contains("count 9") && hail.contains("homing yes"), "{hail}");
    assert!(hover(": ▶spread").contains("count 5"));
}

#[test]
fn a_tile_shows_what_it_is_and_where() {
    assert_eq!(hover("X.▶%"), "%\n%  brick\nA wall that a shell breaks.\ncolumn 4, row 4");
    assert!(hover(".▶Dvv").starts_with("D\nD = door vault\nAs good as steel"));
    assert!(hover(".▶w#").contains("health 220"));
    assert!(hover(".▶0#").contains("enemies enter on 1 tile"));
}

#[test]
fn a_switch_shows_the_lines_that_use_it() {
    assert!(hover("door ▶vault").starts_with("vault\nD = door vault\nR = key Vault\ngoal destroy"));
}

#[test]
fn one_word_has_the_meaning_of_its_place() {
    assert!(hover("▶health 60").contains("The player's health"));
    assert!(hover("▶health 220").contains("The damage that destroys it"));
    assert!(Document::new(MISSION).hover(in_mission("The ▶vault!")).is_none());
}

#[test]
fn every_word_and_built_in_tile_has_help() {
    let document = Document::new(MISSION);
    for word in document.lexemes.iter().filter(|it| it.slot.is_some()) {
        assert!(document.hover(document.range(word.span).start).is_some(), "{}", word.span);
    }
    for tile in ('!'..='~').filter(|&it| crate::level::symbol::is_tile(it)) {
        let (text, offset) = at_mark(&format!("level {{ map {{ ▶{tile} }} }}"));
        assert!(Document::new(&text).hover(offset).is_some(), "{tile}");
    }
}
