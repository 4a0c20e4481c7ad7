//! Makes text into valid TOML, by turning each line that is not into a comment.

use std::ops::Range;

use toml_edit::{Document as Toml, TomlError};

use super::{Mistake, Unreadable};
use crate::level::{printable, quoted};

/// A file with more is damaged. Each one costs a parse of the whole file.
const MOST_BAD_LINES: usize = 20;
/// How many lines above an error are tried as the start of the statement that caused it.
const MOST_LINES_TRIED: usize = 8;

/// A text whose lines can be changed while their numbers stay.
pub(super) struct Lines(Vec<String>);

impl Lines {
    pub fn new(text: &str) -> Self {
        Self(text.lines().map(with_lower_case_boolean).collect())
    }

    pub fn text(&self) -> String {
        self.0.join("\n")
    }

    pub fn comment_out(&mut self, lines: Range<usize>) {
        for line in self.0.iter_mut().take(lines.end).skip(lines.start) {
            if !line.trim().is_empty() && !line.starts_with('#') {
                *line = format!("# {}", printable(line));
            }
        }
    }

    /// Comments out lines until the rest parses.
    pub fn parse(&mut self, mistakes: &mut Vec<Mistake>) -> Result<Toml<String>, Unreadable> {
        for _ in 0..=MOST_BAD_LINES {
            let mut error = match Toml::parse(self.text()) {
                Ok(toml) => return Ok(toml),
                Err(error) => error,
            };
            let mut start = self.line_of(&error, self.0.len());
            // An unclosed list is reported on a later line, which may be a good one. The line to
            // blame is the one above which all is well.
            for _ in 0..MOST_LINES_TRIED {
                let Err(earlier) = Toml::parse(self.0[..start].join("\n")) else { break };
                (start, error) = (self.line_of(&earlier, start), earlier);
            }
            let bad = self.statement_at(start);
            let line = &mut self.0[bad.start];
            mistakes.push(Mistake { line: bad.start + 1, message: explain(line.trim(), &error) });
            // Even a comment may not hold a control character.
            *line = printable(line);
            self.comment_out(bad);
        }
        Err(Unreadable::Damaged(format!("more than {MOST_BAD_LINES} lines cannot be read")))
    }

    /// Where an error in the lines above `end` lies.
    fn line_of(&self, error: &TomlError, end: usize) -> usize {
        let lines = &self.0[..end];
        let offset = error.span().map_or(0, |span| span.start);
        let reported = lines.join("\n").bytes().take(offset).filter(|&byte| byte == b'\n').count();
        // Three quotes open a string that runs to the end of the file.
        let is_unpaired =
            |line: &str| ["\"\"\"", "'''"].iter().any(|it| line.matches(it).count() % 2 == 1);
        let quoting = (0..end).filter(|&at| !lines[at].starts_with('#') && is_unpaired(&lines[at]));
        match Vec::from_iter(quoting) {
            quoting if reported + 1 == end && quoting.len() % 2 == 1 => quoting[quoting.len() - 1],
            _ => reported,
        }
    }

    /// The lines to give up with this one.
    fn statement_at(&self, start: usize) -> Range<usize> {
        let is_heading = |line: &str| line.trim_start().starts_with('[');
        let below = self.0[start + 1..].iter().take_while(|line| !is_heading(line));
        let more = match &self.0[start] {
            // Its keys go with it, or they would join the table above.
            line if is_heading(line) => below.count(),
            line if line.contains('[') => below.take_while(|line| !line.contains('=')).count(),
            _ => 0,
        };
        start..start + 1 + more
    }
}

/// TOML knows only `true` and `false`, and people also type `True` and `FALSE`.
fn with_lower_case_boolean(line: &str) -> String {
    let statement = line.split('#').next().unwrap_or_default();
    match statement.split_once('=') {
        Some((key, value)) if value.trim().to_ascii_lowercase().parse::<bool>().is_ok() => {
            format!("{key}={}{}", value.to_ascii_lowercase(), &line[statement.len()..])
        }
        _ => line.to_owned(),
    }
}

fn explain(line: &str, error: &TomlError) -> String {
    let statement = line.split('#').next().unwrap_or_default();
    let value = statement.split_once('=').map(|(_, value)| value.trim());
    let remedy = match value {
        _ if error.message().starts_with("duplicate key") => "An earlier line sets it.",
        _ if line.contains(['“', '”', '„', '‘', '’']) => "Use straight quotes.",
        _ if line.starts_with('[') => "A heading is a name between [ and ].",
        None => "A line is a key, then =, then a value.",
        Some("") => "Its value is missing.",
        Some(value) if value.replace(',', ".").parse::<f64>().is_ok() && value.contains(',') => {
            "A number has no comma: write 0.5 or 1000."
        }
        Some(value) if value.starts_with('[') && !value.ends_with(']') => "A list ends with ].",
        Some(value) if value.starts_with(char::is_alphabetic) => {
            "Write true, false, a number, or a word in quotes."
        }
        Some(_) => &format!("TOML says: {}.", error.message().replace('\n', ", ")),
    };
    format!("{} cannot be read. {remedy}", quoted(line))
}
