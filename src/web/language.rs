//! The language service for the playground's text editor, which counts places in UTF-16 units.

use std::ops::Range;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::level::Report;
use crate::level::edit::{self, Keyword};
use crate::level::service::{self, Document, Edit, Finding};
use crate::text::Positions;

#[derive(Deserialize)]
#[serde(tag = "about", rename_all = "kebab-case")]
pub(super) enum Query {
    Colours { from: usize, to: usize },
    Completion { at: usize },
    Hover { at: usize },
    Definitions { at: usize },
    Renamable { at: usize },
    Rename { at: usize, name: String },
    Title,
    Retitle { title: String },
}

pub(super) fn answer(query: Query, text: &str) -> Value {
    let places = Places(Positions::new(text));
    let (document, bytes) = (|| Document::new(text), |units| places.0.to_bytes(units));
    match query {
        Query::Colours { from, to } => {
            let colours = document().colours(bytes(from)..bytes(to));
            let colour = |(span, colour)| json!([places.span(span), <&str>::from(colour)]);
            colours.into_iter().map(colour).collect()
        }
        Query::Completion { at } => {
            let (typed, choices) = service::complete(text, bytes(at));
            let choices = choices.into_iter().map(|it| {
                json!({ "word": it.word, "colour": <&str>::from(it.colour), "help": it.help, "snippet": it.snippet })
            });
            json!({ "typed": places.span(typed), "choices": Vec::from_iter(choices) })
        }
        Query::Hover { at } => {
            let hover = document().hover(bytes(at));
            json!(hover.map(|(span, help)| json!({ "span": places.span(span), "help": help })))
        }
        Query::Definitions { at } => {
            document().definitions(bytes(at)).into_iter().map(|span| places.span(span)).collect()
        }
        Query::Renamable { at } => {
            or_problem(document().renamable(bytes(at)).map(|span| places.span(span)))
        }
        Query::Rename { at, name } => {
            let edits = document().rename(bytes(at), &name);
            or_problem(edits.map(|edits| edits.into_iter().map(|it| places.edit(it)).collect()))
        }
        Query::Title => json!(edit::Document::new(text).setting(Keyword::Name)),
        Query::Retitle { title } => {
            let edited = edit::Document::new(text).set_text(Keyword::Name, &title);
            let text = edited.map(|it| json!({ "text": String::from_utf8_lossy(it.bytes()) }));
            or_problem(text.map_err(|refusal| refusal.to_string()))
        }
    }
}

/// What `splatank check` would say of `text`.
pub(super) fn findings(report: &Report, text: &str) -> Value {
    let places = Places(Positions::new(text));
    let diagnostics = service::findings(report).map(|Finding { diagnostic, span, fix }| {
        json!({
            "severity": diagnostic.severity.to_string(),
            "line": diagnostic.line,
            "column": diagnostic.column,
            "span": places.span(span),
            "message": diagnostic.message,
            "help": diagnostic.help,
            "fix": fix.map(|fix| json!({ "title": fix.title, "change": places.edit(fix.edit) })),
        })
    });
    json!({
        "errors": report.error_count(),
        "warnings": report.warning_count(),
        "diagnostics": Vec::from_iter(diagnostics),
    })
}

fn or_problem(result: Result<Value, String>) -> Value {
    result.unwrap_or_else(|sentence| json!({ "problem": sentence }))
}

/// Writes spans and edits as CodeMirror takes them.
struct Places(Positions);

impl Places {
    fn span(&self, span: Range<usize>) -> Value {
        json!({ "from": self.0.to_units(span.start), "to": self.0.to_units(span.end) })
    }

    fn edit(&self, Edit { span, text }: Edit) -> Value {
        let mut change = self.span(span);
        change["insert"] = text.into();
        change
    }
}
