//! In these tests `▶` marks the cursor.

mod completion;
mod fixes;
mod grammar;
mod hover;
mod names;

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng, TestRunner};

use super::*;
use crate::level::syntax::Shape;
use crate::level::{Level, builtin};

/// A level with a name of every sort.
const MISSION: &str = include_str!("../../../../tests/fixtures/levels/names.level");

/// The text without its mark, and where that stood.
fn at_mark(marked: &str) -> (String, usize) {
    (marked.replace('▶', ""), marked.find('▶').expect("the text has a mark"))
}

/// The place in `MISSION` of the one piece that `marked` quotes.
#[track_caller]
fn in_mission(marked: &str) -> usize {
    let (piece, offset) = at_mark(marked);
    assert_eq!(MISSION.matches(&piece).count(), 1, "{piece}");
    MISSION.find(&piece).unwrap() + offset
}

fn sound_levels() -> impl Iterator<Item = &'static str> {
    builtin::ids().filter_map(builtin::source).chain([MISSION, crate::level::STARTER])
}

#[test]
fn the_parser_says_what_every_word_of_a_sound_level_is() {
    for text in sound_levels() {
        let document = Document::new(text);
        let is_word =
            |it: &&Lexeme| it.shape == Shape::Word && it.span.starts_with(char::is_alphabetic);
        for word in document.lexemes.iter().filter(is_word) {
            let line = document.line_of(word.span);
            assert!(word.slot.is_some(), "{} in {line}", word.span);
        }
    }
}

#[test]
fn a_word_is_coloured_by_where_it_stands() {
    let text = "level { // map\nkind map : shield { shield no } legend { \" = door on\n} \
                map { P\"##X } goal paint 6% | }";
    let colours = Document::new(text).colours(0..text.len());
    let shown = colours.iter().filter(|it| it.1 != Colour::Punctuation);
    let shown = Vec::from_iter(shown.map(|(span, it)| format!("{}:{it:?}", &text[span.clone()])));
    assert_eq!(
        shown.join(" "),
        "level:Keyword // map:Comment kind:Keyword map:Kind shield:Kind shield:Property no:Value \
         legend:Keyword \":Name door:Keyword on:Name map:Keyword P:Portal \":Name ##:Wall X:Portal \
         goal:Keyword paint:Property 6%:Number |:Operator"
    );
}

#[test]
fn no_half_typed_text_makes_the_service_panic() {
    let rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let config = ProptestConfig { cases: 200, failure_persistence: None, ..Default::default() };
    let damage = (0..MISSION.len(), 0..40usize, "[ \n{}\"=/|*:é🎨\u{feff}a0P]{0,4}", 0..8usize);
    let trial = |(start, length, typed, beyond): (usize, usize, String, usize)| {
        let [start, end] = [start, start + length].map(|at| MISSION.floor_char_boundary(at));
        let text = edited(MISSION, &[Edit { span: start..end, text: typed }]);
        let (document, offset) = (Document::new(&text), start + beyond);
        let mut spans = Vec::from_iter(document.colours(0..text.len()).into_iter().map(|it| it.0));
        prop_assert!(spans.windows(2).all(|pair| pair[0].end <= pair[1].start));
        prop_assert!(spans.iter().all(|span| !text[span.clone()].contains('\n')));

        spans.push(complete(&text, offset).0);
        spans.extend(document.hover(offset).map(|(span, _)| span));
        spans.extend(document.rename(offset, "z").into_iter().flatten().map(|edit| edit.span));
        let report = Level::parse("", &text);
        spans.extend(findings(&report).filter_map(|it| Some(it.fix?.edit.span)));
        prop_assert!(spans.into_iter().all(|span| text.get(span).is_some()));
        Ok(())
    };
    TestRunner::new_with_rng(config, rng).run(&damage, trial).unwrap();
}
