//! Keeps the legend in step with the map: an entry comes with its first tile and goes with its last.

use std::collections::BTreeSet;

use super::drawing::Rows;
use super::meaning::BUILT_IN;
use super::outline::Entry;
use super::splice::{Span, Splices};
use super::{Brush, Document, Edited, EntryWord, Meaning, Refusal};
use crate::geom::{Cell, Direction};
use crate::level::syntax::tokens;
use crate::text::span_of;

/// Finds the character for each brush of one change, and makes up those that are missing.
pub(super) struct Symbols<'a> {
    document: &'a Document,
    drawn: BTreeSet<char>,
    added: Vec<(char, Meaning)>,
}

impl<'a> Symbols<'a> {
    pub fn new(document: &'a Document) -> Self {
        Self { document, drawn: document.symbols().map(|(_, it)| it).collect(), added: Vec::new() }
    }

    pub fn of(&mut self, brush: &Brush) -> Result<char, Refusal> {
        let meaning = match brush {
            Brush::Start => return Ok('P'),
            Brush::Exit => return Ok('X'),
            Brush::Spawn(digit) => {
                return Ok(char::from(b'0' + digit.unwrap_or_else(|| self.document.next_spawn())));
            }
            Brush::Symbol(symbol) => return Ok(*symbol),
            Brush::Entry(meaning) => meaning,
        };
        let added = self.added.iter().find(|(_, added)| added == meaning).map(|&(it, _)| it);
        if let Some(symbol) = self.document.symbol_of(meaning).or(added) {
            return Ok(symbol);
        }
        let symbol =
            candidates(meaning).find(|&it| self.is_free(it)).ok_or(Refusal::NoSymbolLeft)?;
        self.added.push((symbol, meaning.clone()));
        Ok(symbol)
    }

    fn is_free(&self, symbol: char) -> bool {
        let is_built_in = "PXpx".contains(symbol) || BUILT_IN.iter().any(|&(it, _)| it == symbol);
        let is_added = self.added.iter().any(|&(it, _)| it == symbol);
        !(is_built_in || is_added || self.drawn.contains(&symbol))
            && self.document.entry(symbol).is_none()
    }

    /// Adds the entries that these rows need, and removes those that they no longer draw.
    pub fn splice_legend(self, splices: &mut Splices, rows: &Rows) -> Option<()> {
        let (outline, now) = (&self.document.outline, BTreeSet::from_iter(rows.iter().flatten()));
        let added = self.added.iter().filter(|(symbol, _)| now.contains(symbol));
        let mut lines = Vec::from_iter(added.map(|(symbol, it)| format!("{symbol} = {it}")));
        // One that has a comment stays, so that the comment still makes sense.
        let gone = Vec::from_iter(outline.entries.iter().filter(|entry| {
            let was_erased = self.drawn.contains(&entry.symbol) && !now.contains(&entry.symbol);
            was_erased && entry.meaning.is_some() && !splices.after(entry.span.end).contains("//")
        }));
        let text = self.document.text();
        if let [legend] = &outline.legends[..]
            && lines.is_empty()
            && (1..=gone.len()).contains(&outline.entries.len())
            && !text[legend.clone()].contains("//")
            && outline.syntax_errors == 0
        {
            splices.cut(legend.clone());
            return Some(());
        }
        for entry in gone {
            match lines.is_empty() {
                true => splices.cut(entry.span.clone()),
                false => splices.overwrite(entry.span.clone(), &lines.remove(0)),
            }
        }
        let is_kept =
            |entry: &&Entry| now.contains(&entry.symbol) || !self.drawn.contains(&entry.symbol);
        match (outline.entries.iter().rfind(is_kept), outline.legends.last()) {
            _ if lines.is_empty() => {}
            (Some(last), _) => lines.iter().for_each(|line| splices.add_after(&last.span, line)),
            (None, Some(legend)) => {
                let opening = opening_of(text, legend)?;
                lines.iter().for_each(|line| splices.add_first(opening, line));
            }
            (None, None) => splices.add_block_before(outline.map.as_ref()?, "legend", &lines),
        }
        Some(())
    }
}

fn opening_of(text: &str, block: &Span) -> Option<usize> {
    tokens(&text[block.clone()]).find(|token| *token == "{").map(|it| span_of(text, it).end)
}

/// Characters for a new entry, those that recall it first. What lies flat gets a small letter.
fn candidates(meaning: &Meaning) -> impl Iterator<Item = char> {
    use EntryWord::*;
    let arrow = meaning.direction().filter(|_| meaning.word == Belt).map(|way| match way {
        Direction::East => '>',
        Direction::South => 'v',
        Direction::West => '<',
        Direction::North => '^',
    });
    let (word, subject) = (<&str>::from(meaning.word), &*meaning.subject);
    let [first, second] = match meaning.word {
        Tank | Area | Paint | Pickup | Landmark => [subject, word],
        _ => [word, subject],
    };
    let initials = first.chars().take(1).chain(second.chars().take(1));
    let letters = initials.chain(first.chars()).chain('a'..='z').filter(char::is_ascii_lowercase);
    let is_flat = matches!(meaning.word, Area | Paint | Grate | Plate | Tank | Floor);
    let cased = letters.flat_map(move |small| {
        let capital = small.to_ascii_uppercase();
        if is_flat { [small, capital] } else { [capital, small] }
    });
    let accented = ('À'..='ɏ').filter(|letter| letter.is_alphabetic());
    arrow.into_iter().chain(cased).chain("@*!_-:<>^()[]".chars()).chain(accented)
}

impl Document {
    pub(super) fn entry(&self, symbol: char) -> Option<&Entry> {
        self.outline.entries.iter().find(|entry| entry.symbol == symbol)
    }

    /// What the level's own characters stand for, in the order of the file.
    pub fn legend(&self) -> impl Iterator<Item = (char, &Meaning)> {
        self.outline.entries.iter().filter_map(|it| Some((it.symbol, it.meaning.as_ref()?)))
    }

    fn symbol_of(&self, meaning: &Meaning) -> Option<char> {
        let built_in = BUILT_IN.iter().filter(|(_, word)| *word == meaning.word);
        let built_in = built_in.flat_map(|&(symbol, _)| [symbol, symbol.to_ascii_uppercase()]);
        let own = self.legend().filter(|(_, it)| *it == meaning).map(|(symbol, _)| symbol);
        built_in.chain(own).find(|&symbol| self.brush_of(symbol).meaning() == Some(meaning))
    }

    /// The tiles that are changed as one: a whole door or area, but a single tank.
    pub fn thing_at(&self, cell: Cell) -> Vec<Cell> {
        match self.brush_at(cell) {
            Some(Brush::Entry(it)) if it.route_word().is_none() && !it.is_built_in() => {
                self.block_at(cell)
            }
            brush => Vec::from_iter(brush.map(|_| cell)),
        }
    }

    /// Makes the thing on `cell` another. If its entry is for it alone, that is reworded.
    pub fn redefine(&self, cell: Cell, brush: &Brush) -> Edited {
        let (cells, symbol) = (self.thing_at(cell), self.symbol_at(cell));
        let count = self.symbols().filter(|&(_, other)| Some(other) == symbol).count();
        match (symbol.and_then(|symbol| self.entry(symbol)), brush) {
            (Some(entry), Brush::Entry(new))
                if count == cells.len() && self.symbol_of(new).is_none() =>
            {
                self.spliced(|splices| {
                    splices.reword(entry.meaning_span.clone(), &new.to_string());
                    entry.meaning.as_ref().map(drop)
                })
            }
            _ => self.draw(&[(brush.clone(), cells)]),
        }
    }
}
