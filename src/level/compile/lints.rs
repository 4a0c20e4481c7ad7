//! Warnings about statements that are valid, but probably do not say what their author meant.
//! None of them changes the level.

use std::collections::BTreeSet;

use super::legend::Legend;
use crate::level::diagnostics::{Problems, quoted};
use crate::level::limits::{
    LONGEST_KIND_NAME, READABLE_HINT, READABLE_LINE, READABLE_NAME, READABLE_PAGE,
};
use crate::level::syntax::{
    Action, EntryWord, Keyword, MapBlock, Node, Setting, Statement, Text, Tree, Value,
};

/// A capital that people take for a tile of its own: what it draws, and the advice.
const CAPITALS: [(char, &str, &str); 4] = [
    ('B', "a barrel", "brick is \"%\" and a bush is \"&\""),
    ('C', "a crate", "a coin is \"$\""),
    ('G', "glass", "grass is a bush, \"&\", and gold is \"$\""),
    ('K', "a paint keg", "a repair kit is \"+\""),
];

/// Some editors show a new line at each of these, but a comment runs on past them.
const FALSE_LINE_ENDS: [char; 5] = ['\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}'];

pub(super) fn check(tree: &Tree, legend: &Legend, problems: &mut Problems) {
    for statement in tree.statements.iter().flat_map(Statement::walk) {
        match &statement.node {
            Node::Comment => false_line_end(statement.span, problems),
            Node::Setting(setting) => setting_value(setting, statement.span, problems),
            Node::Action(Action::Say(line)) => {
                long_text("line", line, line.span, READABLE_LINE, problems)
            }
            Node::Entry(entry) => entry
                .text
                .iter()
                .for_each(|it| long_text("sign", it, it.span, READABLE_LINE, problems)),
            Node::Kind(kind) => long_kind_name(kind.name.unwrap_or_default(), problems),
            Node::Map(map) => capitals(map, legend, problems),
            _ => {}
        }
    }
    settings_among_waves(&tree.statements, problems);
    // A tank with an error may be the very one that was meant to use a kind.
    if problems.error_count() == 0 {
        unused_kinds(tree, problems);
    }
}

fn false_line_end(comment: &str, problems: &mut Problems) {
    if let Some((_, swallowed)) = comment.split_once(FALSE_LINE_ENDS) {
        problems
            .warning(swallowed, "this is still part of the comment")
            .help("the break before it is not an ordinary line end; delete it and press Enter");
    }
}

/// `par 1.30` is how some write a minute and a half.
fn minutes(name: &str, par: &str, problems: &mut Problems) {
    if let Some((minutes, seconds)) = par.split_once('.')
        && (minutes.len(), seconds.len()) == (1, 2)
        && let (Ok(minutes @ 1..), Ok(seconds @ ..60)) =
            (minutes.parse::<u32>(), seconds.parse::<u32>())
    {
        problems
            .warning(par, format_args!("{name} {par} is in seconds, not minutes"))
            .change_to(format_args!("{minutes}:{seconds:02}"))
            .help(format_args!(
                "write {} if {minutes}:{seconds:02} is meant",
                60 * minutes + seconds
            ));
    }
}

fn setting_value(setting: &Setting, span: &str, problems: &mut Problems) {
    let name = setting.keyword.name();
    match (setting.keyword, &setting.value) {
        (Keyword::Par | Keyword::Limit, Value::Word(time)) => minutes(name, time, problems),
        (Keyword::Name | Keyword::Chapter, Value::Text(text)) => {
            long_text(name, text, span, READABLE_NAME, problems)
        }
        (Keyword::Hint, Value::Text(text)) => long_text(name, text, span, READABLE_HINT, problems),
        (_, Value::Pages(pages)) => pages
            .iter()
            .for_each(|page| long_text("page", page, page.span, READABLE_PAGE, problems)),
        _ => {}
    }
}

fn long_text(what: &str, text: &Text, span: &str, longest: usize, problems: &mut Problems) {
    let length = text.text.chars().count();
    if length > longest {
        problems
            .warning(span, format_args!("this {what} may be too long to show in full"))
            .help(format_args!("it has {length} characters; shorten it to {longest}"));
    }
}

fn long_kind_name(name: &str, problems: &mut Problems) {
    if name.chars().count() > LONGEST_KIND_NAME {
        problems
            .warning(
                name,
                format_args!("this name is past the limit of {LONGEST_KIND_NAME} characters"),
            )
            .help("shorten it; only its start is shown and listed");
    }
}

fn capitals(map: &MapBlock, legend: &Legend, problems: &mut Problems) {
    // In a file that is all in capitals, they were not chosen to mean something else.
    if map.keyword == "MAP" {
        return;
    }
    for (capital, tile, advice) in CAPITALS.into_iter().filter(|it| !legend.defines(it.0)) {
        if let Some(span) = map.rows.iter().find_map(|row| row.matches(capital).next()) {
            let small = capital.to_ascii_lowercase();
            problems
                .warning(span, format_args!("\"{capital}\" is {tile}, the same as \"{small}\""))
                .help(format_args!("write \"{small}\" if that is meant; {advice}"));
        }
    }
}

/// A setting between two tanks looks as if it held from there on.
fn settings_among_waves(statements: &[Statement], problems: &mut Problems) {
    let has_tanks =
        |it: &Statement| !matches!(it.node, Node::Trigger(_)) && it.tanks().next().is_some();
    let first = statements.iter().position(has_tanks).unwrap_or(0);
    let last = statements.iter().rposition(has_tanks).unwrap_or(0);
    for statement in &statements[first..last] {
        if let Node::Setting(Setting { keyword, .. }) = statement.node
            && !matches!(
                keyword,
                Keyword::Name | Keyword::Author | Keyword::Chapter | Keyword::Outro
            )
        {
            let message = format_args!(
                "`{}` applies to the whole level, not only to the tanks after it",
                keyword.name()
            );
            let or_else =
                if keyword == Keyword::Interval { ", or into a `wave { .. }`" } else { "" };
            problems
                .warning(statement.span, message)
                .help(format_args!("move it above the first tank{or_else}"));
        }
    }
}

fn unused_kinds(tree: &Tree, problems: &mut Problems) {
    let sent = tree.statements.iter().flat_map(Statement::tanks).map(|tank| tank.kind);
    let placed = tree
        .legend_entries()
        .filter(|it| matches!(it.word, Some(EntryWord::Tank | EntryWord::Ally)));
    let used = BTreeSet::from_iter(sent.chain(placed.map(|it| it.subject)).map(str::to_lowercase));
    for statement in &tree.statements {
        if let Node::Kind(kind) = &statement.node
            && let Some((name, base)) = kind.name.zip(kind.base)
            && !used.contains(&name.to_lowercase())
        {
            let (name, base) = (quoted(name), quoted(base));
            problems
                .warning(statement.span, format_args!("no tank is of the kind {name}"))
                .help(format_args!("write {name} in a tank, or remove it; {base} is unchanged"));
        }
    }
}
