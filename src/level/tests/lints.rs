//! What is valid but probably not meant plays as it always has, with a warning.

use super::{assert_only, in_level, level, parse, with_map};
use crate::level::Severity;

#[test]
fn each_gets_one_warning() {
    let (name, hint) = ("n".repeat(41), "é".repeat(201));
    for (body, words) in [
        ("map { P.▶BB.BX }", "\"B\" is a barrel"),
        ("map { P.c▶CX }", "a coin is \"$\""),
        ("map { P.▶GX }", "\"G\" is glass"),
        ("map { P.▶KX }", "\"K\" is a paint keg"),
        ("kind a : 0 { health ▶2.500 } tank{a 0}", "is read as 2.5"),
        ("par ▶1.200", "write 1200"),
        ("par ▶2.15", "write 135"),
        ("tank{0 0} | ▶interval 9 tank{0 0}", "`interval` applies to the whole level"),
        ("step { tank{0 0} } ▶hint \"Run\" step { tank{0 0} }", "`hint` applies"),
        ("▶kind imp : scout { } tank{scout 0}", "no tank is of the kind \"imp\""),
        (&format!("▶name \"{name}\""), "shorten it to 40"),
        (&format!("▶hint \"{hint}\""), "shorten it to 200"),
        ("// first wave\u{2028}▶tank{0 0}", "still part of the comment"),
    ] {
        assert_only(Severity::Warning, &in_level(body), words);
    }
}

#[test]
fn what_only_looks_alike_gets_none() {
    for body in [
        "MAP { P.BCGKX }",
        "kind a : 0 { speed 1.125 reload 0.250 health 1000 } step { tank{A 0} }",
        "par 75.25 interval 0.500",
        "interval 2 tank{0 0} | name \"a\" tank{0 0} par 60",
        &format!("name \"{}\" hint \"{}\"", "n".repeat(40), "é".repeat(200)),
        "// a page break\u{C}",
    ] {
        assert_eq!(parse(in_level(body)).render(false), "", "{body}");
    }
}

#[test]
fn a_warning_does_not_change_the_level() {
    assert_eq!(level(with_map("PBCGKX", "")), level(with_map("PbcgkX", "")));
    assert_eq!(level(in_level("par 1.200")), level(in_level("par 1.2")));
    let among_waves = level(in_level("tank{0 0} | interval 9 tank{1 1}"));
    assert_eq!(among_waves, level(in_level("interval 9 tank{0 0} | tank{1 1}")));
}

#[test]
fn a_huge_name_is_cut_and_still_tells_its_kind_from_another() {
    let name = "é".repeat(100_000);
    let body = format!(
        "kind {name}a : 0 {{}} kind {name}b : 2 {{}} tank{{{name}a 0}} 9999 * tank{{{name}b 0}}"
    );
    let report = parse(in_level(&body));
    assert_eq!(report.render(false).matches("limit of 200 characters").count(), 2);
    let level = report.level().unwrap();
    assert!(level.waves().flatten().all(|tank| tank.kind.chars().count() == 200));
    assert_ne!(level.waves[0].tanks[0].kind, level.waves[0].tanks[1].kind);
}
