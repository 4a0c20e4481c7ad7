//! What is wrong with a map's rows as lines of text. Each cause gets one error, where reading them
//! as tiles would give an error for every character or row.

use super::legend::Legend;
use crate::level::diagnostics::{Problems, counted};
use crate::level::limits::MAX_SIDE;
use crate::level::symbol::is_tile;
use crate::level::syntax::{MapBlock, is_space};

/// More errors of one sort than this have one cause, and are reported as one.
pub(in crate::level) const MOST_SEPARATE_ERRORS: usize = 3;

/// `None` if the rows are not worth reading as tiles.
pub(super) fn check(
    MapBlock { keyword, rows }: &MapBlock,
    legend: &Legend,
    problems: &mut Problems,
) -> Option<()> {
    check_notes(rows, legend, problems)?;
    check_separators(rows, legend, problems)?;
    check_size(rows, keyword, problems)?;
    check_lengths(rows, problems);
    Some(())
}

/// A comment that lacks its `//`.
fn check_notes(rows: &[&str], legend: &Legend, problems: &mut Problems) -> Option<()> {
    let Some(note) = rows.iter().find_map(|row| note(row, legend)) else { return Some(()) };
    problems
        .error(note, "these are words, not tiles")
        .help("a comment starts with //, in a map too");
    None
}

/// The end of a line, or all of it, if that is prose.
fn note<'a>(line: &'a str, legend: &Legend) -> Option<&'a str> {
    let is_tile = |character| is_tile(character) || legend.defines(character);
    let is_word = |piece: &str| {
        let piece = piece.trim_start_matches(['#', ';', '-', '/', '*', '(']);
        let piece = piece.trim_end_matches([',', '.', ':', '!', ')', '*', '/']);
        let mut strange = piece.chars().filter(|&c| !is_tile(c) && !c.is_uppercase());
        let first = strange.next();
        piece.chars().all(char::is_alphabetic) && strange.any(|letter| Some(letter) != first)
    };
    let first = line.split(is_space).next()?;
    let is_row = first.len() > "##".len() && first.chars().all(is_tile);
    let note = if is_row { line[first.len()..].trim_start_matches(is_space) } else { line };
    // A row with no space in it, and with walls or floor, has only letters that lack an entry.
    let is_drawn = line == first && line.contains(['#', '.']) && legend.symbols().next().is_some();
    (!is_drawn && note.split(is_space).any(is_word)).then_some(note)
}

/// A map that was spread out to look square, or drawn in a spreadsheet.
fn check_separators(rows: &[&str], legend: &Legend, problems: &mut Problems) -> Option<()> {
    /// The first separator of a row that has one between every two tiles.
    fn separator(row: &str) -> Option<&str> {
        let is_separator = |character| is_space(character) || matches!(character, ',' | ';');
        let tiles = row.split(is_separator).filter(|tile| !tile.is_empty());
        let is_spread = tiles.clone().count() > 2 && tiles.clone().all(|tile| tile.len() == 1);
        row.matches(is_separator).next().filter(|_| is_spread)
    }
    let separators = Vec::from_iter(
        rows.iter()
            .filter_map(|row| separator(row))
            .filter(|it| !it.contains(|it| legend.defines(it))),
    );
    if 2 * separators.len() <= rows.len() {
        return Some(());
    }
    let name = match separators[0] {
        "," => "commas",
        ";" => "semicolons",
        "\t" => "tabs",
        _ => "spaces",
    };
    problems
        .error(separators[0], format_args!("the map has {name} between its tiles"))
        .help("remove them: every character of a row is a tile, and floor is \".\"");
    None
}

fn check_size(rows: &[&str], keyword: &str, problems: &mut Problems) -> Option<()> {
    let limit = format_args!("the limit is {MAX_SIDE} × {MAX_SIDE} tiles");
    let mut excesses = rows.iter().map(|row| skip_characters(row, MAX_SIDE));
    if rows.is_empty() {
        problems
            .error(keyword, "the map has no rows")
            .help("draw one with a P and an X, or leave `map` out to play on the built-in arena");
    } else if let Some(row) = rows.get(MAX_SIDE) {
        problems
            .error(row, format_args!("the map is too tall: {limit}"))
            .help(format_args!("remove {}", counted(rows.len() - MAX_SIDE, "row")));
    } else if let Some(excess) = excesses.find(|excess| !excess.is_empty()) {
        problems
            .error(excess, format_args!("the map is too wide: {limit}"))
            .help(format_args!("remove {}", counted(excess.chars().count(), "column")));
    } else {
        return Some(());
    }
    None
}

/// The commonest length is taken as the right one, so a mistake in the first row is one error.
fn check_lengths(rows: &[&str], problems: &mut Problems) {
    let length = |row: &str| row.chars().count();
    let mut tally = [0; MAX_SIDE + 1];
    rows.iter().for_each(|row| tally[length(row)] += 1);
    let width = rows.iter().rev().map(|row| length(row)).max_by_key(|&it| tally[it]).unwrap_or(0);
    // Mending an ellipsis or an invisible character changes the length anyway.
    let is_excused = |row: &str| row.contains(|it| it == '…' || is_invisible(it));
    let odd = rows.iter().copied().filter(|row| length(row) != width && !is_excused(row));
    let odd = Vec::from_iter(odd);

    let is_outline = || {
        let margin = rows.iter().map(|row| problems.column_of(row)).min();
        odd.iter().filter(|row| Some(problems.column_of(row)) > margin).count() > 1
    };
    if odd.len() > MOST_SEPARATE_ERRORS || is_outline() {
        let widest = rows.iter().map(|row| length(row)).max().unwrap_or(0);
        let short = rows.iter().find(|row| length(row) < widest).unwrap_or(&odd[0]);
        return problems.error(short, "the map is not a rectangle").help(format_args!(
            "space before and after a row does not count; fill each row out to {widest} tiles \
             with \"#\" or \"~\""
        ));
    }
    for row in odd {
        let tiles = counted(length(row), "tile");
        let message = format!("rows of unequal length: this one has {tiles}, not {width}");
        let verb = if length(row) < width { "add" } else { "remove" };
        let mut error = problems.error(skip_characters(row, width), message);
        if let Some((run, resized)) = resized_run(row, width) {
            error = error.fix(format_args!("Make the row {width} tiles long"), run, resized);
        }
        error.help(format_args!("{verb} {}", counted(length(row).abs_diff(width), "tile")));
    }
}

/// The last stretch of floor, water or steel that can bring `row` to `width`, and what it becomes.
fn resized_run(row: &str, width: usize) -> Option<(&str, String)> {
    let length = row.chars().count();
    ['.', '~', '#'].into_iter().find_map(|tile| {
        let mut runs = row.rsplit(|it| it != tile).filter(|run| !run.is_empty());
        let run = runs.find(|run| run.len() + width > length)?;
        Some((run, tile.to_string().repeat(run.len() + width - length)))
    })
}

pub(super) fn skip_characters(row: &str, count: usize) -> &str {
    &row[row.char_indices().nth(count).map_or(row.len(), |(at, _)| at)..]
}

pub(super) fn is_invisible(character: char) -> bool {
    is_space(character) && !character.is_whitespace()
}
