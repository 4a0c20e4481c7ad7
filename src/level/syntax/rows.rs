//! The rule for `map { .. }`, inside which a line is a row and not a run of tokens.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{is_not, tag, take_while_m_n};
use nom::character::complete::one_of;
use nom::combinator::{eof, not, opt, peek, recognize, verify};
use nom::multi::many1_count;
use nom::sequence::terminated;

use super::cursor::Cursor;
use super::mistakes::refuse_label;
use super::tokens::{Parsed, gap, is_space, keyword, spaces, sure_statement, symbol};
use super::{MapBlock, Slot};
use crate::level::limits::MAX_SIDE;
use crate::level::symbol::is_tile;

/// `None` if there is nothing that could be a map, which has been reported.
pub(super) fn map<'a>(span: &'a str, cursor: &mut Cursor<'a, '_, '_>) -> Option<MapBlock<'a>> {
    refuse_label("map", cursor);
    let block = cursor.open("map", "map { P..0..X }");
    let mut rows = Vec::new();
    while !cursor.close(block) {
        let row = if cursor.sees(statement) { None } else { cursor.take(row) };
        let Some(row) = row else {
            cursor.unclosed(block);
            break;
        };
        cursor.note_at(row, Slot::Row);
        rows.push(row);
    }
    (block.is_sound() || rows.len() > 1).then_some(MapBlock { keyword: span, rows })
}

/// Up to the end of the line, a comment or the map's `}`.
fn row(input: &str) -> Parsed<'_> {
    let lone_slash = terminated(tag("/"), not(tag("/")));
    let row = recognize(many1_count(alt((is_not("\n/}"), lone_slash))));
    row.map(|row: &str| row.trim_end_matches(is_space)).parse(input)
}

/// What follows a map that lacks its `}`. A legend may let a row spell a keyword, but no row has
/// a space in it.
fn statement(input: &str) -> Parsed<'_> {
    let with_value = recognize((keyword, one_of(" \t"), spaces(), not(one_of("\n/}"))));
    recognize((opt((symbol('|'), gap)), alt((sure_statement, with_value)))).parse(input)
}

/// A line that looks like a row of tiles, wherever it stands.
pub(super) fn row_shape(input: &str) -> Parsed<'_> {
    let tiles = verify(take_while_m_n(3, MAX_SIDE, is_tile), |row: &str| row.contains(['#', '.']));
    let ends_line = verify(gap, |gap: &str| gap.contains('\n'));
    terminated(tiles, peek(alt((ends_line, eof)))).parse(input)
}
