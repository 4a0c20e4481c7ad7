//! Files that are not in the level language, though a level may be inside: a word processor's
//! format, or a level that was copied together with what surrounded it.

use nom::Parser;
use nom::bytes::complete::tag_no_case;
use nom::combinator::recognize;
use nom::multi::many_m_n;

use super::rows::row_shape;
use super::tokens::{gap, is_space, named, symbol};
use crate::level::diagnostics::{Problems, quoted};

/// How a file starts, what that makes it, and the remedy.
const FORMATS: [(&str, &str, &str); 5] = [
    ("{\\rtf", "rich text (RTF)", "save it as plain text; in TextEdit, use Make Plain Text"),
    ("<!doctype", "a web page", "copy the level's text, or download the raw file"),
    ("<html", "a web page", "copy the level's text, or download the raw file"),
    ("<?xml", "XML", "save it as plain text"),
    ("%pdf", "a PDF", "save it as plain text"),
];

/// Gives one error for the whole file, if it is foreign. Parsing it would give many wrong ones.
pub(super) fn report(text: &str, problems: &mut Problems) -> Option<()> {
    let (rest, _) = gap(text).ok()?;
    if (named("level"), gap, symbol('{')).parse(rest).is_ok() {
        return None;
    }
    let lines = text.lines().map(|line| line.trim_matches(is_space));
    let lines = Vec::from_iter(lines.filter(|line| !line.is_empty()));
    other_format(rest, problems)
        .or_else(|| colour_codes(rest, problems))
        .or_else(|| fence(&lines, problems))
        .or_else(|| line_numbers(&lines, problems))
        .or_else(|| quotation_marks(&lines, problems))
        .or_else(|| bare_map(rest, problems))
}

fn other_format(text: &str, problems: &mut Problems) -> Option<()> {
    FORMATS.iter().find_map(|&(start, format, help)| {
        let (_, span) = tag_no_case::<_, _, ()>(start).parse(text).ok()?;
        problems.error(span, format_args!("the file is {format}, not plain text")).help(help);
        Some(())
    })
}

fn colour_codes(text: &str, problems: &mut Problems) -> Option<()> {
    let code = text.matches("\x1b[").next()?;
    problems
        .error(code, "the file holds a terminal's colour codes")
        .help("remove them, or write the file again with colour turned off");
    Some(())
}

fn fence(lines: &[&str], problems: &mut Problems) -> Option<()> {
    let fence = lines.iter().find(|line| line.starts_with("```"))?;
    problems
        .error(fence, "this line opens a Markdown code block, and is no part of a level")
        .help("keep only what stands between the two lines of ```");
    Some(())
}

fn line_numbers(lines: &[&str], problems: &mut Problems) -> Option<()> {
    fn number(line: &str) -> &str {
        line.split(|character: char| !character.is_ascii_digit()).next().unwrap_or_default()
    }
    let numbers: Vec<u32> =
        lines.iter().map(|line| number(line).parse().ok()).collect::<Option<_>>()?;
    (numbers.len() > 1 && numbers.is_sorted_by(|a, b| a < b)).then(|| {
        problems
            .error(number(lines[0]), "every line starts with a line number")
            .help("remove the numbers, or copy the level again without them");
    })
}

/// The `>` of a quoted message, or the `+` of a diff.
fn quotation_marks(lines: &[&str], problems: &mut Problems) -> Option<()> {
    let mark = lines.first()?.get(..1).filter(|mark| matches!(*mark, ">" | "+"))?;
    lines.iter().all(|line| line.starts_with(mark)).then(|| {
        problems
            .error(mark, format_args!("every line starts with {}", quoted(mark)))
            .help("it comes from a quoted message or a diff; remove it from each line");
    })
}

fn bare_map(text: &str, problems: &mut Problems) -> Option<()> {
    let (_, rows) = recognize(many_m_n(2, 2, (row_shape, gap))).parse(text).ok()?;
    problems
        .error(rows.lines().next()?, "these rows of a map have no level round them")
        .help("write `level { map {` on a line above them, and `} }` on a line below");
    Some(())
}
