//! Where a paragraph may be broken into rows, with spaces or without.
//!
//! This is the small part of Unicode's line breaking that a game's sentences need. The whole of it
//! takes a table that is too large for the browser's download.

use unicode_width::UnicodeWidthChar;

/// No row starts with one of these, or ends with one of the others.
const CLOSERS: &str = "、。，．！？：；・…‥ー〜々）］｝〉》」』】〕”’％ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.!?:;)]}%";
const OPENERS: &str = "（［｛〈《「『【〔“‘([{";

/// The room that a letter takes: 2 in Chinese, Japanese and Korean, 0 for an accent, or else 1.
pub(crate) fn columns(letter: char) -> usize {
    letter.width().unwrap_or(1)
}

/// Rows no wider than `width`, each with the spaces after it. A word that is wider is broken.
pub(crate) fn rows(paragraph: &str, width: f32, measure: impl Fn(char) -> f32) -> Vec<&str> {
    let mut rows = Vec::new();
    let (mut start, mut last_break, mut used, mut before) = (0, 0, 0.0, ' ');
    for (at, letter) in paragraph.char_indices() {
        if may_break(before, letter) {
            last_break = at;
        }
        used += measure(letter);
        if used > width && at > start && !is_space(letter) && columns(letter) > 0 {
            let end = if last_break > start { last_break } else { at };
            rows.push(&paragraph[start..end]);
            used = paragraph[end..at + letter.len_utf8()].chars().map(&measure).sum();
            start = end;
        }
        before = letter;
    }
    rows.push(&paragraph[start..]);
    rows
}

/// Rows as a paragraph again, with a space wherever one was needed to break it.
pub(crate) fn joined(rows: &[String]) -> String {
    rows.iter().fold(String::new(), |text, row| {
        let ends = text.chars().last().zip(row.chars().next());
        let needs_space = ends.is_some_and(|(before, after)| !may_break(before, after));
        text + if needs_space { " " } else { "" } + row
    })
}

/// Each with the spaces after it.
pub(crate) fn sentences(text: &str) -> Vec<&str> {
    let (mut sentences, mut start) = (Vec::new(), 0);
    for (at, letter) in text.char_indices() {
        let so_far = &text[start..at];
        let has_ended =
            so_far.trim_end_matches(['」', '』', '”', '）', ' ']).ends_with(['。', '！', '？'])
                && !CLOSERS.contains(letter)
                || so_far.strip_suffix(' ').is_some_and(|it| it.ends_with(['.', '!', '?']));
        if has_ended && letter != ' ' {
            sentences.push(so_far);
            start = at;
        }
    }
    sentences.extend(Some(&text[start..]).filter(|rest| !rest.is_empty()));
    sentences
}

fn may_break(before: char, after: char) -> bool {
    // Korean is as wide as Chinese, but has spaces between its words.
    let stands_alone = |letter| columns(letter) == 2 && !('가'..='힣').contains(&letter);
    is_space(before)
        || (stands_alone(before) || stands_alone(after))
            && columns(after) > 0
            && !is_space(after)
            && !OPENERS.contains(before)
            && !CLOSERS.contains(after)
}

/// Also the wide space of Chinese and Japanese, and the one of no width that parts Thai words.
fn is_space(letter: char) -> bool {
    matches!(letter, ' ' | '\u{3000}' | '\u{200B}')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrapped(text: &str, width: f32) -> Vec<&str> {
        rows(text, width, |letter| columns(letter) as f32)
    }

    #[test]
    fn rows_break_at_spaces_and_inside_words_that_are_too_long() {
        assert_eq!(wrapped("coat it then crack", 7.0), ["coat it ", "then ", "crack"]);
        assert_eq!(wrapped("ünbreakable", 7.0), ["ünbreak", "able"]);
        assert_eq!(wrapped("", 7.0), [""]);
        assert_eq!(wrapped("涂料", 0.0), ["涂", "料"]);
    }

    #[test]
    fn chinese_and_japanese_fill_their_rows_and_keep_a_latin_word_whole() {
        assert_eq!(wrapped("按 C 在油漆上滑行", 10.0), ["按 C 在油", "漆上滑行"]);
        assert_eq!(wrapped("请按下WASD移动", 8.0), ["请按下", "WASD移动"]);
    }

    #[test]
    fn punctuation_stays_with_its_word() {
        assert_eq!(wrapped("先涂油漆。再开火", 8.0), ["先涂油", "漆。再开", "火"]);
        assert_eq!(wrapped("ここで「ショット」", 8.0), ["ここで", "「ショッ", "ト」"]);
    }

    #[test]
    fn korean_breaks_between_words_and_thai_keeps_its_marks() {
        assert_eq!(wrapped("적을 페인트로 칠하세요", 10.0), ["적을 ", "페인트로 ", "칠하세요"]);
        assert_eq!(wrapped("ที่นี่มีสี", 2.0), ["ที่นี่", "มีสี"]);
    }

    #[test]
    fn a_sentence_ends_at_a_stop_and_a_space_or_at_a_wide_stop() {
        assert_eq!(sentences("Go! It is 2.5 away."), ["Go! ", "It is 2.5 away."]);
        assert_eq!(sentences("「行け！」門だ。 急げ！？"), ["「行け！」", "門だ。 ", "急げ！？"]);
        assert_eq!(sentences(""), [""; 0]);
    }
}
