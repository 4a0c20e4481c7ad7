use super::*;
use crate::geom::Direction;
use crate::level::Level;
use crate::level::edit::meaning::BUILT_IN;

#[test]
fn each_built_in_character_means_what_its_word_does() {
    let map = |document: Document| Level::parse("a", document.bytes).into_level().unwrap().map;
    for (symbol, word) in BUILT_IN {
        let lettered = level("P.XA", &[&format!("A = {}", <&str>::from(word))]);
        assert_eq!(map(level(&format!("P.X{symbol}"), &[])), map(lettered), "{symbol}");
    }
}

#[test]
fn an_entry_comes_with_its_first_tile_and_goes_with_its_last() {
    let (bare, floor) = (level("P...X", &[]), brush("floor"));
    let twice = put(&put(&bare, &brush("belt east"), 1, 0), &brush("belt east"), 3, 0);
    assert_same(Ok(twice.clone()), level("P>.>X", &["> = belt east"]));
    let once = put(&twice, &floor, 1, 0);
    assert_same(Ok(put(&once, &brush("lamp"), 3, 0)), level("P..LX", &["L = lamp"]));
    assert_same(Ok(put(&once, &floor, 3, 0)), bare);
}

#[test]
fn an_entry_with_a_comment_stays_and_so_does_one_that_was_never_drawn() {
    let entries = ["L = lamp // by the door", "G = grate"];
    assert_same(Ok(put(&level("PLX", &entries), &brush("floor"), 1, 0)), level("P.X", &entries));
}

#[test]
fn a_built_in_tile_is_drawn_even_if_the_legend_has_taken_its_character() {
    let drawn = put(&level("P.gX", &["g = lamp"]), &brush("glass"), 1, 0);
    assert_same(Ok(drawn), level("PGgX", &["g = lamp"]));
    let drawn = put(&level("P.#X", &["# = lamp"]), &brush("steel"), 1, 0);
    assert_same(Ok(drawn), level("PS#X", &["# = lamp", "S = steel"]));
}

#[test]
fn the_start_and_the_exit_move_and_are_never_covered() {
    let room = level("P...X", &[]);
    assert_same(Ok(put(&room, &Brush::Start, 2, 0)), level("..P.X", &[]));
    assert_same(Ok(put(&room, &Brush::Start, 4, 0)), room.clone());
    let all = Vec::from_iter(Cell::new(-1, -1).through(Cell::new(5, 1)));
    assert_same(room.draw(&[(brush("ice"), all)]), level("P===X", &[]));
    assert_same(Ok(put(&room, &brush("lamp"), 0, 0)), room);
}

#[test]
fn things_that_are_drawn_in_turn_are_named_in_pairs() {
    use EntryWord::*;
    let mut document = level("P...........X", &[]);
    for (word, x) in
        [(Key, 1), (Door, 2), (Door, 4), (Plate, 5), (Teleport, 6), (Teleport, 8), (Teleport, 9)]
    {
        document = put(&document, &Brush::plain(word), x, 0);
    }
    let entries = Vec::from_iter(document.legend().map(|(_, meaning)| meaning.to_string()));
    let expected = "key gate, door gate, door vault, plate vault, teleport warp, teleport warp-2";
    assert_eq!(entries.join(", "), expected);
}

#[test]
fn a_link_renames_the_end_that_would_otherwise_be_left_alone() {
    let link = |rows, entries: &[&str], from, to| {
        let linked = level(rows, entries).link(Cell::new(from, 0), Cell::new(to, 0)).unwrap();
        let meaning = |(cell, _)| linked.brush_at(cell)?.meaning().map(Meaning::to_string);
        Vec::from_iter(linked.symbols().filter_map(meaning)).join(", ")
    };
    let (key, door) = ("K = key a", "D = door a");
    assert_eq!(
        link("KDE", &[key, door, "E = door b reversed"], 2, 0),
        "key a, door a, door a reversed"
    );
    assert_eq!(link("KDB", &[key, door, "B = button b"], 2, 1), "key a, door a, button a");
    assert_eq!(link("UV", &["U = pump", "V = vent"], 0, 1), "pump gate, vent gate");
    let patrol = ["t = tank grunt patrol a", "a = area a", "b = area b"];
    assert_eq!(link("tab", &patrol, 0, 2), "tank grunt patrol a b, area a, area b");
    let pairs = ["T = teleport a", "U = teleport b"];
    assert_eq!(link("TTUU", &pairs, 0, 2), "teleport a, teleport b, teleport a, teleport b");
    let refused = level("KK", &[key]).link(Cell::new(0, 0), Cell::new(1, 0));
    assert_eq!(refused.err(), Some(Refusal::NoLink));
}

#[test]
fn a_thing_with_its_own_entry_is_reworded_and_one_that_shares_gets_a_new_one() {
    let (cell, asleep) = (Cell::new(1, 0), brush("tank grunt facing west asleep"));
    let entry = "a =  Tank  Grunt facing west";
    assert_same(
        level("PaX", &[entry]).redefine(cell, &asleep),
        level("PaX", &[&format!("{entry} asleep")]),
    );
    let both = [entry, "G = tank grunt facing west asleep"];
    assert_same(level("PaaX", &[entry]).redefine(cell, &asleep), level("PGaX", &both));
}

#[test]
fn an_edge_takes_its_wall_along_and_spares_the_start_and_the_exit() {
    let room = || level("##### #P#X# #.#.# #####", &[]);
    for (edge, by, rows) in [
        (Direction::North, 1, "##### #.#.# #P#X# #.#.# #####"),
        (Direction::South, -5, "##### #P#X# #####"),
        (Direction::East, 2, "####### #P#X..# #.#...# #######"),
        (Direction::West, -1, "##### #P#X# #.#.# #####"),
    ] {
        assert_same(room().resize(edge, by), level(rows, &[]));
    }
    assert_same(level("P.X", &[]).resize(Direction::North, 1), level("... P.X", &[]));
    assert_eq!(room().resize(Direction::East, 999).unwrap().last_cell(), Some(Cell::new(255, 3)));
}

#[test]
fn a_map_on_one_line_can_be_drawn_on_and_grown() {
    let document = put(&Document::new("level { map { P..X } }"), &brush("lamp"), 1, 0);
    let grown = document.resize(Direction::South, 1);
    let margin = " ".repeat(34);
    assert_eq!(
        text(grown),
        format!("level {{ legend {{ L = lamp }} map {{ PL.X\n{margin}.... }} }}")
    );
}

#[test]
fn a_level_with_no_map_gets_the_arena_with_the_spawn_points_that_it_uses() {
    let document = Document::new("level {\n  tank{grunt 3}\n}\n").with_a_map().unwrap();
    assert_eq!(document.spawn_points(), [3]);
    assert!(document.check("a").findings.is_empty());
}
