//! The wording that messages share: near misses, lists, quotations, and text that is safe to print.

const LONGEST_QUOTATION: usize = 40;
const LONGEST_LIST: usize = 32;
/// A level may define thousands of kinds, and each comparison costs.
const MOST_COMPARED: usize = 500;

/// The choice that `word` is most likely a misspelling or a shortening of.
pub(crate) fn closest<'a>(
    word: &str,
    choices: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let length = word.chars().count();
    if length > LONGEST_QUOTATION {
        return None;
    }
    let word = word.to_lowercase();
    let tolerance = (length / 3).max(1);
    let distance = |choice: &str| {
        let edits = (choice.chars().count().abs_diff(length) <= tolerance)
            .then(|| strsim::osa_distance(&word, choice))
            .filter(|&edits| edits <= tolerance && edits < length);
        edits.or_else(|| (length >= 3 && choice.contains(&word)).then_some(tolerance + 1))
    };
    let near = choices.into_iter().take(MOST_COMPARED);
    let near = near.filter_map(|choice| Some((distance(choice)?, choice)));
    near.min_by_key(|&(distance, _)| distance).map(|(_, choice)| choice)
}

/// `a, b or c`, cut short if there are many.
pub(in crate::level) fn listed<S: AsRef<str>>(choices: impl IntoIterator<Item = S>) -> String {
    let mut choices = choices.into_iter().map(|choice| shortened(choice.as_ref()));
    let mut shown: Vec<String> = choices.by_ref().take(LONGEST_LIST).collect();
    let last = if choices.next().is_some() { Some("another".to_owned()) } else { shown.pop() };
    let last = last.unwrap_or_default();
    if shown.is_empty() { last } else { format!("{} or {last}", shown.join(", ")) }
}

pub(crate) fn quoted(word: &str) -> String {
    format!("\"{}\"", shortened(word))
}

pub(in crate::level) fn shortened(word: &str) -> String {
    match word.char_indices().nth(LONGEST_QUOTATION) {
        Some((end, _)) => format!("{}...", &word[..end]),
        None => word.to_owned(),
    }
}

/// `10,000`, for a number below a million.
pub(super) fn thousands(number: usize) -> String {
    match number / 1_000 {
        0 => number.to_string(),
        thousands => format!("{thousands},{:03}", number % 1_000),
    }
}

/// `1 tile`, `2 tiles`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// False for a character that could steer a terminal or reorder a line.
pub(crate) fn is_printable(character: char) -> bool {
    !character.is_control()
        && !matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// The text with a stand-in for each character that is not printable.
pub(crate) fn printable(text: &str) -> String {
    let stand_in = |character: char| match character {
        '\t' => ' ',
        _ if is_printable(character) => character,
        _ => char::REPLACEMENT_CHARACTER,
    };
    text.chars().map(stand_in).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_near_miss_gets_a_suggestion() {
        let meant = |word| closest(word, ["grunt", "scout", "scrubber"]);
        assert_eq!(meant("GRNUT"), Some("grunt"));
        assert_eq!(meant("scrub"), Some("scrubber"));
        assert_eq!(meant("dragon"), None);
        assert_eq!(meant("s"), None);
    }
}
