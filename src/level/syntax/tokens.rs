//! The smallest pieces of the grammar, and the patterns that recovery looks out for.

use std::str::FromStr;

use nom::branch::alt;
use nom::bytes::complete::{tag, take, take_till, take_while, take_while1};
use nom::character::complete::{char, digit0, digit1, one_of};
use nom::combinator::{all_consuming, map_res, opt, recognize, verify};
use nom::multi::{many_m_n, many0, many0_count};
use nom::sequence::preceded;
use nom::{IResult, Parser};
use strum::VariantArray;

use super::keywords::{GoalWord, Keyword};
use super::text::{is_opening_quote, quotation};

/// A parser that gives the text it matched. Errors carry nothing: the rules word their own.
pub(super) trait Token<'a>: Parser<&'a str, Output = &'a str, Error = ()> {}
impl<'a, P: Parser<&'a str, Output = &'a str, Error = ()>> Token<'a> for P {}

pub(super) type Parsed<'a, Output = &'a str> = IResult<&'a str, Output, ()>;

/// White space of any width, including the kinds of no width that pasting leaves behind.
pub(in crate::level) fn is_space(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

pub(super) fn rest_of_line(input: &str) -> Parsed<'_> {
    take_till(|character| character == '\n').parse(input)
}

pub(super) fn comment(input: &str) -> Parsed<'_> {
    recognize((tag("//"), rest_of_line)).parse(input)
}

/// Any white space and comments.
pub(super) fn gap(input: &str) -> Parsed<'_> {
    recognize(many0_count(alt((take_while1(is_space), comment)))).parse(input)
}

/// White space within a line.
pub(super) fn spaces<'a>() -> impl Token<'a> {
    take_while(|character| character != '\n' && is_space(character))
}

/// The comments of the gap with which `input` starts.
pub(super) fn comments(input: &str) -> Parsed<'_, Vec<&str>> {
    let trimmed = comment.map(|comment| comment.trim_end_matches(is_space));
    many0(preceded(take_while(is_space), trimmed)).parse(input)
}

/// A name or a number. Which of the two is decided later, where the message can be exact.
pub(super) fn word(input: &str) -> Parsed<'_> {
    take_while1(is_word_character).parse(input)
}

pub(in crate::level) fn is_word_character(character: char) -> bool {
    match character {
        '_' | '-' | '+' | '.' => true,
        _ if character.is_ascii() => character.is_ascii_alphanumeric(),
        // The range takes in the accents and vowel signs of most scripts. It has some punctuation
        // too, which must stay legal, since released levels may use it.
        _ => character.is_alphanumeric() || matches!(character, '\u{300}'..='\u{1DFF}'),
    }
}

/// A word that may be a number, kept whole if it has a decimal comma or a colon as in `1:30`.
pub(super) fn number_word(input: &str) -> Parsed<'_> {
    recognize((word, many_m_n(0, 4, (one_of(",:"), digit1)))).parse(input)
}

pub(super) fn symbol<'a>(symbol: char) -> impl Token<'a> {
    recognize(char(symbol))
}

pub(super) fn named<'a>(name: &'static str) -> impl Token<'a> {
    verify(word, move |word: &str| word.eq_ignore_ascii_case(name))
}

/// A word of the vocabulary `T`.
pub(super) fn known<T: FromStr>(input: &str) -> Parsed<'_, T> {
    map_res(word, str::parse).parse(input)
}

pub(super) fn keyword(input: &str) -> Parsed<'_, Keyword> {
    known(input)
}

/// Whatever comes next, for skipping it or pointing at it.
pub(super) fn any_token(input: &str) -> Parsed<'_> {
    alt((word, recognize(quotation), take(1usize))).parse(input)
}

/// Every token of a text, without the gaps between them.
pub(in crate::level) fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let token;
        (text, token) = preceded(gap, any_token).parse(text).ok()?;
        Some(token)
    })
}

/// A word that starts with a digit, as the count before a tank does.
pub(super) fn count(input: &str) -> Parsed<'_> {
    let is_numeric = |word: &str| {
        word.trim_start_matches(['-', '+', '.']).starts_with(|c: char| c.is_ascii_digit())
    };
    verify(number_word, is_numeric).parse(input)
}

/// The start of a statement that cannot be mistaken for a value, a row or a line of prose.
pub(super) fn sure_statement(input: &str) -> Parsed<'_> {
    let repeat = opt((count, gap, symbol('*'), gap));
    let (rest, (_, keyword, _)) = (repeat, keyword, gap).parse(input)?;
    match keyword {
        Keyword::Tank
        | Keyword::Step
        | Keyword::Wave
        | Keyword::Map
        | Keyword::Legend
        | Keyword::Player => symbol('{').parse(rest),
        Keyword::Name
        | Keyword::Hint
        | Keyword::Author
        | Keyword::Intro
        | Keyword::Outro
        | Keyword::Chapter => {
            verify(take(1usize), |quote: &str| quote.starts_with(is_opening_quote)).parse(rest)
        }
        Keyword::Par | Keyword::Interval | Keyword::Limit | Keyword::Every | Keyword::Bonus => {
            count(rest)
        }
        Keyword::Medal => named("paint").parse(rest),
        Keyword::When => {
            let piece = (number_word, opt(symbol('%')), gap);
            recognize((many_m_n(1, 3, piece), symbol('{'))).parse(rest)
        }
        Keyword::Light => alt((named("day"), named("dusk"), named("dark"))).parse(rest),
        Keyword::Airlift => alt((named("yes"), named("no"))).parse(rest),
        Keyword::Kind | Keyword::Weapon => recognize((word, gap, symbol(':'))).parse(rest),
        Keyword::Goal => recognize(known::<GoalWord>).parse(rest),
        Keyword::Theme => verify(word, is_theme).parse(rest),
    }
}

fn is_theme(word: &str) -> bool {
    crate::level::Theme::VARIANTS.iter().any(|theme| theme.id().eq_ignore_ascii_case(word))
}

pub(in crate::level) fn is_integer(word: &str) -> bool {
    all_consuming((sign, digit1)).parse(word).is_ok()
}

/// Plain digits with an optional point: no exponent, `inf` or `nan`.
pub(in crate::level) fn is_decimal(word: &str) -> bool {
    let digits = alt((recognize((digit1, opt((char('.'), digit0)))), preceded(char('.'), digit1)));
    all_consuming((sign, digits)).parse(word).is_ok()
}

fn sign(input: &str) -> Parsed<'_, Option<char>> {
    opt(one_of("+-")).parse(input)
}
