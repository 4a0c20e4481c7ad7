//! Random edits of files as untidy as people leave them.

use rand::RngExt;
use rand::seq::IndexedRandom;
use strum::VariantArray;

use super::*;
use crate::geom::{Direction, Rng, seeded_rng};
use crate::level::builtin;

/// Each `// PART` starts a part that is edited by itself. `¦` stands for any gap within a line,
/// `¶` for any gap at all, and `¬` for the end of a line, which may have a comment.
const TEMPLATE: &str = "level¦{¬// PART¬¬
  name¦\"Vault 戦\"¬  Theme¶yard¬  goal¶paint¶60%¶and¶reach¬// PART¬¬
  legend¶{¬    D¦=¦door¦gate¬    é¦=¦key¦gate¬    t = tank¦Sniper¦asleep¬  }¬
  map¶{¬    #########¬    #P..D..X#¬\t#é0.D.t1#¬    #.......#¬    #########¬  }¬// PART¬¬
  kind¶brute¶:¶heavy¶{¶health¶220¶}¬  when¶start¶{¶say¶\"a // b\"¶tank{grunt 0}¶}¬MISTAKE// PART¬¬
  2¶*¶tank¶{¶grunt¶0¶}¶tank{scout,¦1}¶|¬  wave¶{¶most¶2¶tank{brute¶0}¶}¬  tank{1 1}¬// PART¬}¬";
const SETTINGS: usize = 1;
const MAP: usize = 2;
const WAVES: usize = 4;

fn untidy(rng: &mut Rng, mistake: &str) -> String {
    let mut notes = 0..;
    let mut note = |tail| format!(" //note {}: \"{{ 🎨{tail}\n", notes.next().unwrap());
    let template = TEMPLATE.replace('\n', "").replace("MISTAKE", mistake);
    let lines = template.chars().map(|character| match (character, rng.random_range(0..6)) {
        ('¦' | '¶', 0) => "\t ".to_owned(),
        ('¶' | '¬', 1) => note(""),
        ('¬', 2) => " \n\n".to_owned(),
        ('¦' | '¶', _) => " ".to_owned(),
        ('¬', _) => "\n".to_owned(),
        _ => character.to_string(),
    });
    let lines = String::from_iter(lines);
    let ends: &[&str] = [&["\n"][..], &["\r\n"], &["\r"], &["\n", "\r\n"]].choose(rng).unwrap();
    lines.split('\n').flat_map(|line| [line, ends.choose(rng).unwrap()]).collect()
}

fn encoded(text: &str, encoding: u64) -> Vec<u8> {
    match encoding % 3 {
        0 => text.into(),
        1 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

/// The bytes before, between and after each `separator`.
fn split<'a>(mut bytes: &'a [u8], separator: &[u8]) -> Vec<&'a [u8]> {
    let mut parts = Vec::new();
    while let Some(at) = bytes.windows(separator.len()).position(|it| it == separator) {
        parts.push(&bytes[..at]);
        bytes = &bytes[at + separator.len()..];
    }
    parts.push(bytes);
    parts
}

/// One edit, and the part of the file that it is about.
fn random_edit(document: &Document, rng: &mut Rng) -> (usize, Edited) {
    let last = document.last_cell().unwrap_or_default();
    let [cell, other] =
        [(); 2].map(|()| Cell::new(rng.random_range(0..=last.x), rng.random_range(0..=last.y)));
    let words = [
        "floor",
        "steel",
        "door a",
        "key b",
        "sign \"} // x\"",
        "tank 3 facing west",
        "area z",
        "cart c",
    ];
    let (brush, edge) =
        (brush(words.choose(rng).unwrap()), *Direction::VARIANTS.choose(rng).unwrap());
    let (wave, index) = (rng.random_range(0..3u8).into(), rng.random_range(0..2u8).into());
    let number = [None, Some("3"), Some("12")].choose(rng).copied().unwrap();
    let option =
        *[WaveOption::Repeats, WaveOption::Interval, WaveOption::Most].choose(rng).unwrap();
    let squad = Squad { count: rng.random_range(1..4), kind: "mite".into(), spawn: "any".into() };
    let has_waves = document.waves().len() > 1;
    match rng.random_range(0..17) {
        0 => (SETTINGS, document.set_text(Keyword::Hint, ["", "a \"b\" // c"][index])),
        1 => (SETTINGS, document.set(Keyword::Par, number)),
        2 => (SETTINGS, document.set(Keyword::Theme, [None, Some("palace")][index])),
        3 => (SETTINGS, document.set_goal(wave, "survive", "1:30")),
        4 => (SETTINGS, document.remove_goal(index)),
        5 | 6 => (MAP, document.draw(&[(brush, cell.through(other).chain([cell]).collect())])),
        7 => (MAP, document.draw(&[(Brush::Start, vec![cell])])),
        8 => (MAP, document.redefine(cell, &brush)),
        9 => (MAP, document.link(cell, other)),
        10 => (MAP, document.resize(edge, rng.random_range(-2..4))),
        11 => (WAVES, document.add_squad(wave, &squad)),
        12 => (WAVES, document.set_squad(wave, index, &squad)),
        13 => (WAVES, document.set_wave_option(wave, option, number)),
        14 if has_waves => (WAVES, document.remove_squad(wave, index)),
        15 if has_waves => (WAVES, document.delay_wave(index)),
        _ => (WAVES, document.add_wave(&squad)),
    }
}

/// All that the editor reads in a document.
fn gist(document: &Document) -> String {
    let tiles = Vec::from_iter(document.symbols().map(|(cell, it)| (cell, document.brush_of(it))));
    let options = [WaveOption::Repeats, WaveOption::Interval, WaveOption::Most];
    let waves = document.waves().iter();
    let waves = Vec::from_iter(
        waves.map(|it| (&it.squads, options.map(|option| document.wave_option(it, option)))),
    );
    let goals = Vec::from_iter(document.goals().iter().map(|goal| (&goal.word, &goal.value)));
    let settings =
        [Keyword::Name, Keyword::Hint, Keyword::Par, Keyword::Theme].map(|it| document.setting(it));
    format!("{settings:?}\n{goals:?}\n{waves:?}\n{tiles:?}")
}

#[test]
fn an_edit_leaves_every_comment_and_every_other_part_byte_for_byte() {
    let (mut tried, mut made) = (0, 0);
    for seed in 0..90 {
        let rng = &mut seeded_rng(seed);
        let mistake = ["", "  weather rain, heavy¬"][seed as usize % 2];
        let (mark, text) = (["", "\u{FEFF}"].choose(rng).unwrap(), untidy(rng, mistake));
        let notes = text.split(['\r', '\n']).filter_map(|line| Some(&line[line.find("//note")?..]));
        let notes = Vec::from_iter(notes.map(|note| encoded(note, seed)));
        let mut document = Document::new(encoded(&format!("{mark}{text}"), seed));
        let tidy = TEMPLATE.replace('\n', "").replace("MISTAKE", "").replace(['¦', '¶'], " ");
        let mut tidy = Document::new(tidy.replace('¬', "\n"));

        for _ in 0..20 {
            let (_, tidy_edited) = random_edit(&tidy, &mut rng.clone());
            let (part, edited) = random_edit(&document, rng);
            tried += 1;
            assert_eq!(
                edited.as_ref().err(),
                tidy_edited.as_ref().err(),
                "{seed}: {}",
                document.text()
            );
            let (Ok(edited), Ok(tidy_edited)) = (edited, tidy_edited) else { continue };
            let story = format!("seed {seed}:\n{}\nbecame\n{}", document.text(), edited.text());

            let [mut before, mut after] =
                [&document, &edited].map(|it| split(&it.bytes, &encoded("// PART", seed)));
            for parts in [&mut before, &mut after] {
                parts[part] = &[];
            }
            assert!(before == after, "{story}");
            assert!(notes.iter().all(|note| split(&edited.bytes, note).len() == 2), "{story}");
            let count = |end| split(&edited.bytes, &encoded(end, seed)).len() - 1;
            match (text.matches('\r').count(), text.matches('\n').count()) {
                (0, _) => assert_eq!(count("\r"), 0, "{story}"),
                (_, 0) => assert_eq!(count("\n"), 0, "{story}"),
                (returns, feeds) if returns == feeds => {
                    assert_eq!(count("\r\n"), count("\n"), "{story}")
                }
                _ => assert_eq!(count("\r\n"), count("\r"), "{story}"),
            }
            assert_eq!(gist(&edited), gist(&tidy_edited), "{story}");
            (document, tidy, made) = (edited, tidy_edited, made + 1);
        }
        // Whatever state the edits have left it in, it can be shown.
        assert!(document.check("a").sketch.is_some());
    }
    assert!(made > tried * 3 / 4, "only {made} of {tried} edits were made");
}

#[test]
fn an_edit_and_its_opposite_give_every_campaign_level_back_exactly() {
    for id in builtin::ids() {
        let original = Document::new(builtin::source(id).unwrap());
        let (cell, symbol) = original.symbols().find(|&(_, symbol)| symbol == '.').unwrap();
        let lit = put(&original, &brush("sign \"New\""), cell.x, cell.y);
        assert_same(lit.draw(&[(Brush::Symbol(symbol), vec![cell])]), original.clone());
        let longer = original.add_wave(&original.new_squad()).unwrap();
        assert_same(longer.remove_wave(original.waves().len()), original.clone());
        let signed = original.set_text(Keyword::Author, "Me").unwrap();
        assert_same(signed.set_text(Keyword::Author, ""), original.clone());
    }
}

#[test]
fn no_edit_of_a_damaged_file_panics_or_loses_a_comment() {
    for seed in 0..150 {
        let rng = &mut seeded_rng(seed);
        let mut letters = Vec::from_iter(untidy(rng, "").chars());
        for _ in 0..3 {
            let at = rng.random_range(0..letters.len() as u32) as usize;
            let stray = ['{', '}', '|', '"', '*', '=', '/', '\n', 'é'].choose(rng).copied();
            letters.splice(at..=at, stray.filter(|_| rng.random()));
        }
        let mut document = Document::new(String::from_iter(letters));
        for _ in 0..8 {
            let (_, Ok(edited)) = random_edit(&document, rng) else { continue };
            let notes = |document: &Document| document.text().matches("//note").count();
            assert_eq!(
                notes(&edited),
                notes(&document),
                "{}\nbecame\n{}",
                document.text(),
                edited.text()
            );
            document = edited;
        }
        document.check("a");
        document.links();
    }
}
