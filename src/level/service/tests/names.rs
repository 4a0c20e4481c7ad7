use super::*;

fn renamed(marked: &str, new: &str) -> Result<String, String> {
    Document::new(MISSION).rename(in_mission(marked), new).map(|edits| edited(MISSION, &edits))
}

#[test]
fn a_name_leads_to_where_it_comes_from() {
    for (from, to) in [
        ("door ▶vault", "key ▶Vault"),
        ("enter vault▶", "area ▶vault"),
        ("tank{b▶rute", "kind ▶brute"),
        ("destroy ▶warden", "named ▶warden"),
        ("cannon ▶hail", "weapon ▶hail :"),
        (".▶Dvv", "▶D = door"),
        ("brute ▶0", ".▶0#"),
    ] {
        let found = Document::new(MISSION).definitions(in_mission(from));
        assert_eq!(Vec::from_iter(found.iter().map(|it| it.start)), [in_mission(to)], "{from}");
    }
    assert_eq!(Document::new(MISSION).definitions(in_mission("▶scout")), []);
}

#[test]
fn a_rename_takes_every_mention_and_no_namesake_of_another_sort() {
    let mut expected = MISSION.replace("key Vault", "key safe");
    for lead in ["door", "and on", "close"] {
        expected = expected.replace(&format!("{lead} vault"), &format!("{lead} safe"));
    }
    assert_eq!(renamed("close ▶vault", "safe").unwrap(), expected);
    assert_eq!(renamed("kind ▶brute", "ogre").unwrap(), MISSION.replace("brute", "ogre"));
    assert_eq!(renamed("when ▶warden", "шеф").unwrap(), MISSION.replace("warden", "шеф"));
    assert_eq!(renamed("cannon ▶hail", "sleet").unwrap(), MISSION.replace("hail", "sleet"));
    assert_eq!(renamed(".▶Dvv", "Ж").unwrap(), MISSION.replace('D', "Ж"));
    assert_eq!(renamed(".▶0#", "7").unwrap(), MISSION.replace(" 0}", " 7}").replace("0#", "7#"));
}

#[test]
fn a_rename_that_would_change_the_level_is_refused_with_the_reason() {
    for (marked, new, reason) in [
        ("▶scout", "runner", "Only a name that the level defines"),
        ("kind ▶brute", "two words", "one word"),
        ("kind ▶brute", "", "one word"),
        ("kind ▶brute", "grunt", "already uses"),
        ("kind ▶brute", "9lives", "does not start with a letter"),
        ("named ▶warden", "PAL", "already uses"),
        ("named ▶warden", "scout", "already uses"),
        ("cannon ▶hail", "cannon", "already uses"),
        ("area ▶vault", "all", "something else"),
        ("▶D = door", "DD", "one character"),
        ("▶D = door", "%", "already uses"),
        ("▶D = door", "X", "already uses"),
        ("▶D = door", "7", "a digit is a spawn point"),
    ] {
        let refusal = renamed(marked, new).unwrap_err();
        assert!(refusal.contains(reason), "{marked} to {new}: {refusal}");
    }
}

#[test]
fn a_kind_that_hides_a_built_in_one_is_renamed_without_its_base() {
    let (text, offset) = at_mark("level { kind ▶grunt : grunt { } tank{grunt 0} tank{0 0} }");
    let edits = Document::new(&text).rename(offset, "pawn").unwrap();
    assert_eq!(edited(&text, &edits), "level { kind pawn : grunt { } tank{pawn 0} tank{0 0} }");
}
