//! The place that the parser has reached, and the ways to recover from an error there.

use std::collections::BTreeSet;
use std::fmt::Display;

use nom::branch::alt;
use nom::combinator::consumed;
use nom::{Offset, Parser};

use super::tokens::{any_token, comments, gap, is_space, sure_statement, symbol};
use super::{Node, Slot, Statement};
use crate::level::diagnostics::Problems;

pub(super) struct Cursor<'a, 'p, 'text> {
    text: &'a str,
    /// The white space and comments after the last token.
    gap: &'a str,
    /// The text from the next token on.
    rest: &'a str,
    /// Those that have been passed, and are in no list of statements yet.
    comments: Vec<&'a str>,
    slots: Vec<(&'a str, Slot)>,
    pub problems: &'p mut Problems<'text>,
    /// Whether an error may have swallowed a brace, so that counting them proves nothing.
    pub may_have_skipped_a_brace: bool,
    /// Whether a tank has lacked its `tank{..}`. The others of a file do so for the same reason.
    pub has_seen_a_bare_tank: bool,
    /// The names of the file's own kinds so far, in lower case.
    pub kind_names: BTreeSet<String>,
    /// A block whose `}` is indented as if it were the level's: the likely one to lack its own.
    suspect: Option<Block<'a>>,
}

/// An open pair of braces.
#[derive(Clone, Copy)]
pub(super) struct Block<'a> {
    owner: &'static str,
    /// `None` if it is missing, which has been reported.
    brace: Option<&'a str>,
}

impl<'a, 'p, 'text> Cursor<'a, 'p, 'text> {
    pub fn new(text: &'a str, problems: &'p mut Problems<'text>) -> Self {
        let mut cursor = Self {
            text,
            gap: text,
            rest: text,
            comments: Vec::new(),
            slots: Vec::new(),
            problems,
            may_have_skipped_a_brace: false,
            has_seen_a_bare_tank: false,
            kind_names: BTreeSet::new(),
            suspect: None,
        };
        cursor.move_to(text);
        cursor
    }

    /// What `parser` would give here.
    pub fn peek<P: Parser<&'a str, Error = ()>>(&self, mut parser: P) -> Option<P::Output> {
        parser.parse(self.rest).ok().map(|(_, output)| output)
    }

    pub fn sees(&self, parser: impl Parser<&'a str, Error = ()>) -> bool {
        self.peek(parser).is_some()
    }

    /// Runs `parser`, and moves on if it matches.
    pub fn take<P: Parser<&'a str, Error = ()>>(&mut self, mut parser: P) -> Option<P::Output> {
        let (rest, output) = parser.parse(self.rest).ok()?;
        self.move_to(rest);
        Some(output)
    }

    /// Like `take`, with the span that was matched.
    pub fn take_spanned<P: Parser<&'a str, Error = ()>>(
        &mut self,
        parser: P,
    ) -> Option<(&'a str, P::Output)> {
        self.take(consumed(parser))
    }

    fn move_to(&mut self, input: &'a str) {
        (self.rest, self.gap) = gap(input).unwrap_or((input, &input[..0]));
        self.comments.extend(comments(self.gap).into_iter().flat_map(|(_, found)| found));
    }

    /// Notes what the next token is expected to be.
    pub fn note(&mut self, slot: impl Into<Option<Slot>>) {
        self.slots.extend(slot.into().map(|slot| (&self.rest[..0], slot)));
    }

    /// Notes what a token was read as.
    pub fn note_at(&mut self, span: &'a str, slot: impl Into<Option<Slot>>) {
        self.slots.extend(slot.into().map(|slot| (span, slot)));
    }

    /// The notes so far, in the order of the text.
    pub fn take_slots(&mut self) -> Vec<(&'a str, Slot)> {
        self.slots.sort_by_key(|(span, _)| self.text.offset(span));
        std::mem::take(&mut self.slots)
    }

    /// The comments since the last statement, as statements of their own.
    pub fn take_comments(&mut self) -> impl Iterator<Item = Statement<'a>> {
        self.comments.drain(..).map(|span| Statement { span, node: Node::Comment })
    }

    /// Runs `rule`, and makes a statement of all that it reads.
    pub fn statement(
        &mut self,
        rule: impl FnOnce(&mut Self) -> Option<Node<'a>>,
    ) -> Option<Statement<'a>> {
        let first = self.rest;
        let node = rule(self)?;
        let (text, end) = (self.text, self.text.offset(self.gap));
        self.comments.retain(|comment| text.offset(comment) >= end);
        Some(Statement { span: self.since(first), node })
    }

    pub fn is_at_end(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn is_after_gap(&self) -> bool {
        !self.gap.is_empty()
    }

    pub fn is_at_line_end(&self) -> bool {
        self.is_at_end() || self.gap.contains('\n')
    }

    /// Whether the statement that is being read cannot go on.
    pub fn is_at_boundary(&self) -> bool {
        self.is_at_end() || self.sees(alt((symbol('}'), symbol('|'), sure_statement)))
    }

    /// The empty span just after the last token, where a missing one belongs.
    pub fn here(&self) -> &'a str {
        &self.gap[..0]
    }

    pub fn next_span(&self) -> &'a str {
        self.peek(any_token).unwrap_or(self.here())
    }

    /// From the start of `first` to the end of the last token.
    pub fn since(&self, first: &'a str) -> &'a str {
        let start = self.text.offset(first);
        &self.text[start..self.text.offset(self.gap).max(start)]
    }

    /// Reports that something is missing, at what stands in its place or else where it belongs.
    pub fn expected(&mut self, what: impl Display, help: impl Display) {
        let span = if self.is_at_line_end() || self.is_at_boundary() {
            self.here()
        } else {
            self.next_span()
        };
        self.problems.error(span, format_args!("expected {what}")).help(help);
    }

    /// Skips to the end of the line or of the statement, with any block that opens on the way.
    pub fn skip_statement(&mut self) {
        while !self.is_at_line_end() && !self.is_at_boundary() {
            self.skip_token();
        }
    }

    /// Skips the rest of a broken heading. True if its block comes next.
    pub fn skip_to_block(&mut self) -> bool {
        while !self.is_at_line_end() && !self.is_at_boundary() && !self.sees(symbol('{')) {
            self.skip_token();
        }
        self.sees(symbol('{'))
    }

    /// Skips one token, or a whole block.
    pub fn skip_token(&mut self) {
        let mut depth = 0usize;
        while let Some(token) = self.take(any_token) {
            match token {
                "{" => depth += 1,
                "}" => depth = depth.saturating_sub(1),
                _ => {}
            }
            self.may_have_skipped_a_brace |= token.contains(['{', '}']);
            if depth == 0 {
                break;
            }
        }
    }

    /// Reads the `{` of `owner`. A wrong bracket is reported and then stands for it.
    pub fn open(&mut self, owner: &'static str, example: &str) -> Block<'a> {
        let brace = self.take(symbol('{'));
        if brace.is_none() {
            self.expected(format_args!("`{{` after `{owner}`"), format_args!("write `{example}`"));
            self.take(alt((symbol(':'), symbol('='))));
            self.take(alt((symbol('{'), symbol('('), symbol('['), symbol('｛'))));
            self.may_have_skipped_a_brace = true;
        }
        Block { owner, brace }
    }

    /// Reads the `}` of `block`, if it comes next.
    pub fn close(&mut self, block: Block<'a>) -> bool {
        let Some(opening) = block.brace else {
            return self.take(alt((symbol('}'), symbol(')'), symbol(']'), symbol('｝')))).is_some();
        };
        let starts_line = self.is_at_line_end();
        let Some(closing) = self.take(symbol('}')) else { return false };
        if starts_line
            && !self.may_have_skipped_a_brace
            && self.indentation(closing) < self.indentation(opening)
        {
            self.suspect.get_or_insert(block);
        }
        true
    }

    /// Reports that `block` should have been closed by now.
    pub fn unclosed(&mut self, block: Block<'a>) {
        let Some(brace) = block.brace else { return };
        let here = self.here();
        let line = self.problems.line_of(here);
        let closing = match self.problems.line_of(brace) == line {
            true if block.owner == "tank" => "}".to_owned(),
            true => " }".to_owned(),
            false => format!("\n{}}}", self.margin(brace)),
        };
        self.problems
            .error(brace, format_args!("this `{{` of `{}` is never closed", block.owner))
            .fix("Add the missing }", here, closing)
            .help(format_args!("add the missing `}}`, probably on line {line} or just below"));
        self.may_have_skipped_a_brace = true;
    }

    /// Reports that the file ends with a `}` too few.
    pub fn unclosed_at_end(&mut self, level: Block<'a>) {
        match self.suspect {
            _ if self.may_have_skipped_a_brace => {}
            Some(Block { owner, brace: Some(brace) }) => self
                .problems
                .error(brace, format_args!("this `{{` of `{owner}` is never closed"))
                .help("add the missing `}`; by its indentation, the next one belongs to `level`"),
            _ => self.unclosed(level),
        }
    }

    fn indentation(&self, span: &str) -> usize {
        self.margin(span).chars().count()
    }

    /// The white space with which the line of `span` starts.
    fn margin(&self, span: &str) -> &'a str {
        let line = self.text[..self.text.offset(span)].rsplit('\n').next().unwrap_or_default();
        &line[..line.len() - line.trim_start_matches(is_space).len()]
    }
}

impl Block<'_> {
    /// A block that was never opened, and so is not missed when it is not closed.
    pub const fn missing(owner: &'static str) -> Self {
        Self { owner, brace: None }
    }

    pub fn is_sound(self) -> bool {
        self.brace.is_some()
    }
}
