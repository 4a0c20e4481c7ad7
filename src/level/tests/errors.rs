//! One mistake gives one error, at the right place and with a remedy.

use super::{assert_errors_in_level, assert_only, in_level, level};
use crate::level::Severity;

#[test]
fn round_the_level() {
    for (text, words) in [
        ("▶name \"a\"\ntank{0 0}\n", "expected `level {`"),
        ("▶# mine\nlevel { }", "a comment starts with //"),
        ("▶Dear reader, this map is (not) a level.\nBye.", "expected `level {`"),
        ("▶\x1b[32mlevel { }", "colour code"),
        ("▶levl { }", "did you mean \"level\"?"),
        ("level▶\n  par 5\n}", "expected `{`"),
        ("level ▶{\n  par 5\n", "never closed"),
        ("level {\n  par 5 }\n  ▶tank{0 0}\n}", "the `}` on line 2 closes"),
        ("level { }\n▶level { }", "one level"),
        ("level { name ▶\"a tank{0 0} }", "no closing quote"),
    ] {
        assert_only(Severity::Error, text, words);
    }
}

#[test]
fn in_a_setting() {
    assert_errors_in_level(&[
        ("name \"戦車\" ▶nmae \"a\"", "did you mean \"name\"?"),
        ("▶max 5", "unknown setting"),
        ("▶knid a : 0 { } tank{a 0}", "did you mean \"kind\"?"),
        ("▶music { loud 11 }", "unknown setting \"music\""),
        ("theme ▶harbor", "did you mean \"harbour\"?"),
        ("theme ▶\"yard\"", "no quotes"),
        ("theme yard\n  ▶THEME foundry", "already on line 2"),
        ("goal reach ▶goal paint 5", "given twice"),
        ("goal ▶pant 50", "did you mean \"paint\"?"),
        ("goal paint▶\n  3 * tank{0 0}", "expected a percentage"),
        ("goal paint ▶101", "from 1 to 100"),
        ("goal paint ▶0", "out of range"),
        ("par▶\n  theme yard", "expected a number"),
        ("par ▶= 5", "remove it"),
        ("par ▶0", "out of range"),
        ("par 75 ▶seconds", "no unit"),
        ("interval ▶-1", "out of range"),
        ("interval ▶1,5", "with a point"),
        ("interval ▶nan", "must be a number"),
        ("name ▶First Coat", "name \"First Coat\""),
        ("hint ▶\"two\n  lines\"\n  par 5", "no closing quote"),
        ("hint \"say \"▶hi\" now\"", "write \\\" for a quote"),
        ("hint \"a▶\\nb\"", "unknown escape"),
        ("hint \"▶\x1b[2J\"", "U+001B"),
        ("▶# this level has a map", "a comment starts with //"),
        ("▶/* a\n  map */ par 5", "a comment starts with //"),
    ]);
}

#[test]
fn in_a_wave() {
    let kinds = crate::catalog::Model::ALL.len();
    assert_errors_in_level(&[
        ("tank{▶grnt 0}", "unknown tank kind \"grnt\"; did you mean \"grunt\"?"),
        ("tank{▶dragon 0}", "use grunt, scout,"),
        (&format!("tank{{▶{kinds} 0}}"), &format!("from 0 to {}", kinds - 1)),
        ("tank{0 ▶10}", "from 0 to 9"),
        ("tank{0 ▶grunt}", "the kind comes first"),
        ("tank{grunt▶}", "expected a spawn point"),
        ("tank{0 0 ▶0}", "two values"),
        ("tank▶{0 0 tank{0 1}", "never closed"),
        ("tank▶{0 0", "never closed"),
        ("tank▶(0, 0)", "expected `{`"),
        ("tank ▶grunt 0", "expected `{`"),
        ("tank{0 0}▶, tank{0 1}", "remove it"),
        ("tank{0 0} ▶* 3", "the count comes first"),
        ("3 ▶x tank{0 0}", "expected `*`"),
        ("3 *▶", "expected a tank"),
        ("▶0 * tank{0 0}", "out of range"),
        ("▶1.5 * tank{0 0}", "whole number"),
        ("step ▶{ tank{0 0}\n  step { tank{0 0} }", "never closed"),
        ("step { tank{0 0} ▶| tank{0 0} }", "one whole wave"),
        ("step { ▶tnak{0 0} }", "did you mean \"tank\"?"),
        ("▶waves { tank{0 0} }", "wave {"),
    ]);
}

#[test]
fn in_a_kind() {
    assert_errors_in_level(&[
        ("kind a : ▶hevy { } tank{a 0}", "did you mean \"heavy\"?"),
        ("kind a ▶heavy { } tank{a 0}", "expected `:`"),
        ("kind a : 0 ▶{ health 5\n  tank{a 0}", "never closed"),
        ("kind a : 0 { ▶helth 5 speed 2 }", "did you mean \"health\"?"),
        ("kind a : 0 { health ▶speed 2 }", "expected a value"),
        ("kind a : 0 { speed 1 ▶speed 2 }", "given twice"),
        ("kind a : 0 { weapon ▶lazer }", "did you mean \"laser\"?"),
        ("kind a : 0 { moves ▶fly }", "use advance,"),
        ("kind a : 0 { dodge ▶true }", "yes or no"),
        ("kind a : 0 { coins ▶1.5 }", "whole number"),
        ("kind a : 0 { } kind ▶A : 1 { }", "given twice"),
        ("kind a : 0 { } kind b : ▶a { }", "not a built-in"),
        ("kind ▶7up : 1 { }", "start with a letter"),
        ("kind brute : 2 { } tank{▶brut 0}", "did you mean \"brute\"?"),
    ]);
}

#[test]
fn past_the_range_of_a_property() {
    for (name, least, most) in [
        ("health", 1.0, 10_000.0),
        ("speed", 0.0, 8.0),
        ("turret", 10.0, 1_080.0),
        ("reload", 0.1, 30.0),
        ("damage", 0.0, 10.0),
        ("range", 1.0, 30.0),
        ("coins", 0.0, 100.0),
    ] {
        let kind =
            |mark: &str, value: f64| in_level(&format!("kind a : 0 {{ {name} {mark}{value} }}"));
        for (within, past) in [(least, least - 1.0), (most, most + 1.0)] {
            level(kind("", within));
            assert_only(Severity::Error, &kind("▶", past), &format!("from {least} to {most}"));
        }
    }
}

#[test]
fn in_a_map() {
    assert_errors_in_level(&[
        ("map ▶{\n    P..0X\n  tank{0 0}", "never closed"),
        ("map ▶{\n    P...X", "by its indentation"),
        ("▶#####\n  1P.X#\n  #####", "between `map {` and `}`"),
        ("map { PX }\n  ▶map { PX }", "given twice"),
        ("▶map { }", "no rows"),
        ("▶map { ..X }", "no player start"),
        ("▶map { P.. }", "no exit"),
        ("map { P.▶pX }", "more than one player start"),
        ("map { PX.▶X }", "more than one exit"),
        ("map { P▶WWWX }", "unknown tile \"W\""),
        ("map { P▶ X }", "did you mean \".\"?"),
        ("map { P.X▶＃ }", "did you mean \"#\"?"),
        ("map {\n P▶…X\n .....\n .....\n }", "did you mean \"...\"?"),
        ("map {\n ..▶\n P.X\n ...\n }", "has 2 tiles, not 3"),
        ("map {\n P.X\n ...▶..\n }", "remove 2 tiles"),
        ("map { P..0X } tank{0 ▶4}", "no spawn point 4"),
    ]);
}

#[test]
fn in_a_file_that_was_copied_or_saved_as_something_else() {
    for (text, words) in [
        ("▶```\nlevel { tank{0 0} }\n```\n", "Markdown"),
        ("Here is your level:\n\n▶```text\nlevel {\n}\n```\nEnjoy!", "Markdown"),
        (" ▶9 level {\n10   map {\n11     P.X\n12\n13   }\n14 }", "line number"),
        ("▶1: level {\n2:   tank{0 0}\n3: }", "line number"),
        ("▶> level {\n>   tank{0 0}\n> }", "quoted message"),
        ("▶+level {\n+  tank{0 0}\n+}", "diff"),
        ("▶{\\rtf1\\mac level \\{ \\}}", "rich text"),
        ("\n▶<!DOCTYPE html><pre>level { }</pre>", "web page"),
        ("▶\x1b[1mlevel\x1b[0m {\n  \x1b[1mpar\x1b[0m 5\n}", "colour codes"),
        ("▶%PDF-1.4\n", "PDF"),
        ("// mine\n▶#####\n#P.X#\n#####", "`level { map {`"),
        ("▶P..0\n..#X\n", "`level { map {`"),
        ("level ▶\"The Keep\" { tank{0 0} }", "name \"The Keep\""),
        ("level ▶The Keep 2\n{\n  tank{0 0}\n}", "name \"The Keep 2\""),
    ] {
        assert_only(Severity::Error, text, words);
    }
}

#[test]
fn in_a_form_that_other_languages_have() {
    assert_errors_in_level(&[
        ("▶heavy 1\n  2 * scout 0 | 4 medic 3", "write `tank{heavy 1}`"),
        ("2 * ▶Ghost{4} step { miner(1) shield, 2 }", "write `tank{Ghost 4}`"),
        ("kind imp : 1 { } ▶imp 2", "write `tank{imp 2}`"),
        ("step ▶2 { tank{0 0} }", "takes no name"),
        ("map ▶\"cellar\" { P.X }", "takes no name"),
        ("step ▶{ tank{0 0}\n  par 3", "never closed"),
        ("par ▶1:3", "is not a time"),
        ("kind a : 0 { turret ▶1.000 }", "write 1000"),
    ]);
}

#[test]
fn in_the_way_that_a_map_is_typed() {
    assert_errors_in_level(&[
        ("map {\n P▶ . . #\n # . . X\n }", "spaces between its tiles"),
        ("map {\n P▶\t.\t.\t#\n #\t\t.\tX\n }", "tabs between its tiles"),
        ("map {\n P▶,.,.,#\n #,.,.,X\n }", "commas between its tiles"),
        ("map {\n ▶# north room\n P..\n ; south room\n ..X\n }", "a comment starts with //"),
        ("map {\n ▶#north\n P.X\n }", "a comment starts with //"),
        ("map {\n P..  ▶<- start here\n ..X # the way out\n }", "a comment starts with //"),
        ("map {\n   ▶~~\n ~P..X~\n ~....~\n ~....~\n   ~~\n }", "out to 6 tiles"),
        ("map {\n ▶P\n ..\n ...\n ....\n ....X\n }", "not a rectangle"),
        ("map {\n #P▶  .. #\n #  ## X#\n }", "the map has 6 of these"),
        ("map {\n x▶xxxxx\n xP..Xx\n }", "more than one exit"),
    ]);
}
