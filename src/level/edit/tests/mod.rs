mod drawing;
mod statements;
mod untouched;

use super::*;
use crate::geom::Cell;

fn text(edited: Edited) -> String {
    String::from_utf8(edited.unwrap().bytes).unwrap()
}

/// A brush from the words of a legend entry.
fn brush(words: &str) -> Brush {
    Document::new(format!("level {{ legend {{ A = {words}\n}} }}")).brush_of('A')
}

/// As one click of the editor draws it.
fn put(document: &Document, brush: &Brush, x: i32, y: i32) -> Document {
    let cell = Cell::new(x, y);
    document.draw(&[(document.settled(brush, cell), vec![cell])]).unwrap()
}

/// A level with this map, whose rows are parted by spaces, and these legend entries.
fn level(rows: &str, entries: &[&str]) -> Document {
    let lines = |lines: Vec<&str>| String::from_iter(lines.iter().map(|it| format!("    {it}\n")));
    let legend = match entries {
        [] => String::new(),
        _ => format!("  legend {{\n{}  }}\n\n", lines(entries.to_vec())),
    };
    Document::new(format!(
        "level {{\n{legend}  map {{\n{}  }}\n}}\n",
        lines(rows.split(' ').collect())
    ))
}

#[track_caller]
fn assert_same(edited: Edited, expected: Document) {
    assert_eq!(text(edited), text(Ok(expected)));
}

#[test]
fn a_mission_made_of_edits_reads_as_one_typed_by_hand() {
    let mut document = level("####### #P.#.X# #..#..# #######", &[]);
    document = document.set_text(Keyword::Name, "The Vault").unwrap();
    document = put(&document, &Brush::plain(EntryWord::Door), 3, 1);
    document = put(&document, &Brush::plain(EntryWord::Door), 3, 2);
    document = put(&document, &Brush::plain(EntryWord::Key), 1, 2);
    document = put(&document, &Brush::Spawn(None), 2, 2);
    document = document.add_wave(&document.new_squad()).unwrap();
    document = document.add_wave(&Squad { count: 2, ..document.new_squad() }).unwrap();
    document =
        document.add_squad(1, &Squad { kind: "scout".into(), ..document.new_squad() }).unwrap();
    assert!(document.check("vault").level.is_some());
    let by_hand = r#"level {
  name "The Vault"
  legend {
    D = door gate
    K = key gate
  }

  map {
    #######
    #P.D.X#
    #K0D..#
    #######
  }

  wave { tank{grunt 0} }
  wave { 2 * tank{grunt 0}  tank{scout 0} }
}
"#;
    assert_eq!(text(Ok(document)), by_hand);
}

#[test]
fn a_file_that_is_no_level_refuses_every_change() {
    let too_large = format!("level {{ map {{ P.X }} }}{}", " ".repeat(MAX_FILE_BYTES));
    for bytes in [&b"level { name \"caf\xE9\" }"[..], b"", b"a shopping list", too_large.as_bytes()]
    {
        let document = Document::new(bytes);
        assert!(document.set(Keyword::Par, Some("9")).is_err());
        assert!(document.add_wave(&document.new_squad()).is_err());
        assert!(document.with_a_map().is_err());
        let checked = document.check("file");
        assert!(checked.sketch.is_none() && checked.findings[0].is_error());
    }
}

#[test]
fn a_change_that_would_pass_the_limit_of_a_file_is_refused() {
    let full = format!("level {{}}{}", " ".repeat(MAX_FILE_BYTES - 10));
    assert_eq!(Document::new(full).set(Keyword::Par, Some("9")).err(), Some(Refusal::TooLarge));
}

#[test]
fn a_finding_knows_its_tiles_and_its_wave() {
    let marks = |document: Document| {
        let findings = document.check("a").findings;
        Vec::from_iter(findings.into_iter().map(|finding| (finding.cells, finding.wave)))
    };
    assert_eq!(marks(level("P.. é#é X#!", &["é = floor"])), [(vec![Cell::new(2, 2)], None)]);
    let doors = vec![Cell::new(2, 0), Cell::new(3, 0)];
    assert!(marks(level("PXDD", &["D = door gate"])).contains(&(doors, None)));
    assert_eq!(marks(Document::new("level { tank{0 0} | tank{grnt 0} }")), [(vec![], Some(1))]);
}

#[test]
fn a_map_with_errors_still_has_a_sketch() {
    for rows in ["P#X", "P..X .. ....", "P..X P..X", ".... ....", "P!!X"] {
        let checked = level(rows, &[]).check("a");
        assert!(checked.level.is_none(), "{rows}");
        assert_eq!(checked.sketch.unwrap().height(), rows.split(' ').count(), "{rows}");
    }
}

#[test]
fn the_blank_level_can_be_played() {
    assert!(Document::new(BLANK).check("blank").level.is_some());
}
