//! Small changes to a text, laid out as the lines round them are.

use std::ops::Range;

use nom::Offset;

use crate::level::syntax::{is_space, tokens};
use crate::text::{Offsets, span_of};

/// Bytes of the decoded text.
pub(super) type Span = Range<usize>;

/// Between two statements on one line.
const GAP: &str = "  ";
const INDENT: &str = "  ";

pub(super) struct Splices<'a> {
    text: &'a str,
    list: Vec<(Span, String)>,
}

fn is_blank(text: &str) -> bool {
    text.chars().all(is_space)
}

/// How many items two sequences share at their start, and then at their end.
fn shared_ends<T>(old: &[T], new: &[T], is_same: impl Fn(&T, &T) -> bool) -> (usize, usize) {
    let head = old.iter().zip(new).take_while(|(a, b)| is_same(a, b)).count();
    let tails = old[head..].iter().rev().zip(new[head..].iter().rev());
    (head, tails.take_while(|(a, b)| is_same(a, b)).count())
}

impl<'a> Splices<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, list: Vec::new() }
    }

    /// Makes the splices in the file as it was saved. A new line ends as the one beside it does.
    pub fn apply(mut self, file: &[u8], offsets: &Offsets) -> Vec<u8> {
        self.list.sort_by_key(|(span, _)| span.start);
        let (mut bytes, mut copied) = (Vec::with_capacity(file.len()), 0);
        for (span, new) in &self.list {
            let saved = offsets.in_file(span.clone());
            bytes.extend(&file[copied..saved.start.max(copied)]);
            copied = copied.max(saved.end);
            for (index, line) in new.split('\n').enumerate() {
                if index > 0 {
                    bytes.extend(self.line_end_near(span.start, file, offsets));
                }
                bytes.extend(offsets.encode(line));
            }
        }
        bytes.extend(&file[copied..]);
        bytes
    }

    fn line_end_near(&self, at: usize, file: &[u8], offsets: &Offsets) -> Vec<u8> {
        let next = self.text[at..].find('\n').map(|distance| at + distance);
        match next.or_else(|| self.text.rfind('\n')) {
            Some(end) => file[offsets.in_file(end..end + 1)].to_vec(),
            None => offsets.encode("\n"),
        }
    }

    pub fn insert(&mut self, at: usize, new: impl Into<String>) {
        self.list.push((at..at, new.into()));
    }

    /// Replaces the characters that differ, whatever they are.
    pub fn overwrite(&mut self, span: Span, new: &str) {
        let [old, new] = [&self.text[span.clone()], new].map(|it| Vec::from_iter(it.chars()));
        let (head, tail) = shared_ends(&old, &new, char::eq);
        let length = |characters: &[char]| characters.iter().map(|it| it.len_utf8()).sum::<usize>();
        let changed =
            span.start + length(&old[..head])..span.end - length(&old[old.len() - tail..]);
        self.list.push((changed, String::from_iter(&new[head..new.len() - tail])));
    }

    /// Replaces tokens. The comments among them stay, after the new text.
    pub fn replace(&mut self, span: Span, new: &str) {
        self.insert(span.start, new);
        let (mut from, mut gap) = (span.start, span.start);
        let words = tokens(&self.text[span.clone()]).map(|token| span_of(self.text, token));
        for word in words.chain(std::iter::once(span.end..span.end)) {
            if self.text[gap..word.start].contains("//") {
                self.list.push((from..gap, String::new()));
                from = word.start;
            }
            gap = word.end;
        }
        self.list.push((from..span.end, String::new()));
    }

    /// Replaces only the tokens that differ, so that the others keep their spelling and spacing.
    pub fn reword(&mut self, span: Span, wording: &str) {
        let [old, new] = [&self.text[span.clone()], wording].map(|it| Vec::from_iter(tokens(it)));
        let is_same =
            |a: &&str, b: &&str| a == b || (!b.starts_with('"') && a.eq_ignore_ascii_case(b));
        let (head, tail) = shared_ends(&old, &new, is_same);
        let has_both = old.len().min(new.len()) > head + tail;
        let middle = |text: &str, words: &[&str]| {
            let word = |index: usize| span_of(text, words[index]);
            let last = words.len() - tail;
            Some(match head {
                _ if has_both => word(head).start..word(last - 1).end,
                0 => return None,
                _ => word(head - 1).end..word(last - 1).end,
            })
        };
        match (middle(self.text, &old), middle(wording, &new)) {
            (Some(old), Some(new)) => self.replace(old, &wording[new]),
            _ => self.replace(span, wording),
        }
    }

    /// Removes a statement. The comments inside it stay.
    pub fn remove(&mut self, span: Span) {
        let words = Vec::from_iter(tokens(&self.text[span.clone()]));
        let gap = |pair: &[&str]| span_of(self.text, pair[0]).end..self.text.offset(pair[1]);
        if words.windows(2).any(|pair| self.text[gap(pair)].contains("//")) {
            self.replace(span, "");
        } else {
            self.cut(span);
        }
    }

    /// Removes these characters with the space that set them apart, or with their whole line.
    pub fn cut(&mut self, span: Span) {
        let (before, after) = (self.before(span.start), self.after(span.end));
        let line = span.start - before.len()..span.end + after.len();
        let cut = match (is_blank(before), is_blank(after)) {
            (true, true) => self.with_line_end(line),
            (true, false) => span.start..line.end - after.trim_start_matches(is_space).len(),
            // Two words that it alone kept apart must not run together.
            _ if after.starts_with(char::is_alphanumeric) => span,
            _ => line.start + before.trim_end_matches(is_space).len()..span.end,
        };
        self.list.push((cut, String::new()));
    }

    /// A whole paragraph takes the empty line that set it apart along.
    fn with_line_end(&self, line: Span) -> Span {
        let end = (line.end + 1).min(self.text.len());
        let (above, below) = (&self.text[..line.start], &self.text[end..]);
        let ends_block = self.after(end).trim_matches(is_space) == "}";
        if above.ends_with("\n\n") && (below.starts_with('\n') || ends_block) {
            line.start - 1..end
        } else {
            line.start..end + usize::from(above.ends_with("{\n") && below.starts_with('\n'))
        }
    }

    /// On a line of its own below `span`, if that ends its line. Otherwise beside it.
    pub fn add_after(&mut self, span: &Span, new: &str) {
        self.add_below(span.end, "\n", self.indentation(span.start), new);
    }

    /// The same, with an empty line between them.
    pub fn add_paragraph_after(&mut self, span: &Span, new: &str) {
        self.add_below(span.end, "\n\n", self.indentation(span.start), new);
    }

    /// As the first thing in the block whose `{` ends at `opening`.
    pub fn add_first(&mut self, opening: usize, new: &str) {
        let below = self.text[opening..].lines().skip(1).find(|line| !is_blank(line));
        let inner = below.filter(|line| !line.trim_start_matches(is_space).starts_with('}'));
        match inner {
            Some(line) => {
                self.add_below(opening, "\n", self.indentation(self.text.offset(line)), new)
            }
            None => {
                self.add_below(opening, "\n", &(self.indentation(opening).to_owned() + INDENT), new)
            }
        }
    }

    fn add_below(&mut self, at: usize, breaks: &str, indentation: &str, new: &str) {
        let rest = self.after(at);
        if self.ends_line(at) {
            let lines = new.replace('\n', &format!("\n{indentation}"));
            self.insert(at + rest.len(), format!("{breaks}{indentation}{lines}"));
        } else {
            let space = if rest.starts_with(is_space) { "" } else { " " };
            self.insert(at, format!("{GAP}{new}{space}"));
        }
    }

    /// A block above `span`, and above the comments that introduce it.
    pub fn add_block_before(&mut self, span: &Span, keyword: &str, lines: &[String]) {
        if !self.starts_line(span.start) {
            return self.insert(span.start, format!("{keyword} {{ {} }} ", lines.join(GAP)));
        }
        let outer = self.indentation(span.start);
        let mut at = span.start - outer.len();
        while at > 0 && self.before(at - 1).trim_start_matches(is_space).starts_with("//") {
            at -= self.before(at - 1).len() + 1;
        }
        let step = if outer.is_empty() { INDENT } else { outer };
        let body = String::from_iter(lines.iter().map(|line| format!("{outer}{step}{line}\n")));
        self.insert(at, format!("{outer}{keyword} {{\n{body}{outer}}}\n\n"));
    }

    /// The part of its line before this place.
    pub fn before(&self, at: usize) -> &'a str {
        self.text[..at].rsplit('\n').next().unwrap_or_default()
    }

    /// The rest of its line.
    pub fn after(&self, at: usize) -> &'a str {
        self.text[at..].split('\n').next().unwrap_or_default()
    }

    pub fn starts_line(&self, at: usize) -> bool {
        is_blank(self.before(at))
    }

    /// Whether no more than a comment follows on its line.
    pub fn ends_line(&self, at: usize) -> bool {
        tokens(self.after(at)).next().is_none()
    }

    /// What stands before a new line that is to start right below this place.
    pub fn margin(&self, at: usize) -> String {
        self.before(at).chars().map(|it| if is_space(it) { it } else { ' ' }).collect()
    }

    fn indentation(&self, at: usize) -> &'a str {
        let line = self.after(at - self.before(at).len());
        &line[..line.len() - line.trim_start_matches(is_space).len()]
    }
}
