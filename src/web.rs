//! The browser's entry: answers the questions of the page in `assets/web/`.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::level::{self, Level, Report, builtin};
use crate::platform::page;

/// The two that name a level come with its bytes.
#[derive(Deserialize)]
#[serde(tag = "question", rename_all = "kebab-case")]
enum Question {
    StartGame,
    StartPlayground,
    /// The levels that an author can start from, and how large a level may be.
    Catalogue,
    /// Checks a level, and hands it to the playground's game.
    Load {
        name: String,
    },
    /// Has the autopilot play a level. It needs no window, so a worker can ask.
    Solve {
        name: String,
        seed: u64,
    },
}

/// Returns at once, and leaves it to the page to start the game.
pub fn run() -> std::process::ExitCode {
    page::serve(|question, attachment| {
        let question = serde_json::from_slice(question);
        question
            .map_or_else(|error| refusal(&error.to_string()), |asked| answer(asked, attachment))
            .to_string()
    });
    std::process::ExitCode::SUCCESS
}

fn answer(question: Question, bytes: &[u8]) -> Value {
    match question {
        Question::StartGame => Value::Null,
        Question::StartPlayground => Value::Null,
        Question::Catalogue => catalogue(),
        Question::Load { name } => findings(&Level::parse(&name, bytes)),
        Question::Solve { name, seed } => refusal(&format!("{name}{seed}")),
    }
}

fn refusal(why: &str) -> Value {
    json!({ "refused": why })
}

fn catalogue() -> Value {
    let built_in = builtin::ids().filter_map(|id| Some((id, builtin::source(id)?)));
    let examples = [("my-level", level::STARTER)].into_iter().chain(built_in);
    let examples =
        examples.map(|(id, text)| json!({ "name": format!("{id}.level"), "text": text }));
    json!({ "examples": Vec::from_iter(examples), "max_file_bytes": level::MAX_FILE_BYTES })
}

fn findings(report: &Report) -> Value {
    let diagnostics = report.diagnostics().iter().map(|diagnostic| {
        json!({
            "severity": diagnostic.severity.to_string(),
            "line": diagnostic.line,
            "column": diagnostic.column,
            "width": report.excerpt(diagnostic).1.len(),
            "message": diagnostic.message,
            "help": diagnostic.help,
        })
    });
    json!({
        "text": report.text(),
        "errors": report.error_count(),
        "warnings": report.warning_count(),
        "diagnostics": Vec::from_iter(diagnostics),
    })
}
