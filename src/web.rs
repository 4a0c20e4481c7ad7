//! The browser's entry: answers the questions of the page in `assets/web/`.

mod dropped;
mod editor;
mod language;
mod solving;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::app::{self, PageView, Start};
use crate::level::{self, Level, Report, builtin};
use crate::pack;
use crate::platform::page;
use crate::render::window_conf;
use crate::text;

/// The same for every revision, so that an author sees what the edit changed and nothing else.
const PLAYGROUND_SEED: u64 = 1;

/// The bytes of a file or a text come beside the question that is about them.
#[derive(Deserialize)]
#[serde(tag = "question", rename_all = "kebab-case")]
enum Question {
    StartGame,
    StartPlayground,
    /// The levels that an author can start from, and how large a level may be.
    Catalogue,
    /// How much of a dropped folder or file is worth reading.
    PackLimits,
    /// The browser could not read what was dropped on the game.
    DropFailed {
        name: String,
        why: String,
    },
    /// Has the playground's canvas show the editor or the game.
    Show {
        view: PageView,
    },
    /// Hands a text to the playground's editor. It is fresh if it is another level than the last.
    Edit {
        fresh: bool,
    },
    /// Opens what was dropped on the game.
    Drop(dropped::Delivery),
    /// The text of a file or a link, or why it must not be opened.
    Decode,
    /// What the text editor asks about the text that it holds.
    Language {
        query: language::Query,
    },
    /// Checks a level, and hands it to the playground's game.
    Load {
        name: String,
    },
    /// Starts the autopilot on a level. It needs no window, so a worker can ask.
    Solve {
        name: String,
    },
    /// Lets the autopilot play on.
    SolveOn,
}

/// Returns at once, and leaves it to the page to start the game.
pub fn run() -> std::process::ExitCode {
    page::serve(|question, attachment| {
        let question = serde_json::from_slice(question).map_err(|error| error.to_string());
        let answer = question.and_then(|question| answer(question, attachment));
        answer.unwrap_or_else(|why| json!({ "refused": why })).to_string()
    });
    std::process::ExitCode::SUCCESS
}

fn answer(question: Question, bytes: &[u8]) -> Result<Value, String> {
    Ok(match question {
        Question::StartGame => {
            open(Start::Title);
            Value::Null
        }
        Question::StartPlayground => {
            open(editor::start(playable("starter", level::STARTER.as_bytes())?));
            Value::Null
        }
        Question::Show { view } => {
            editor::show(view);
            Value::Null
        }
        Question::Edit { fresh } => {
            editor::edit(bytes, fresh);
            Value::Null
        }
        Question::Catalogue => catalogue(),
        Question::PackLimits => json!({ "files": pack::MAX_FILES, "bytes": pack::MAX_ZIP_BYTES }),
        Question::DropFailed { name, why } => {
            dropped::refuse(&name, &why);
            Value::Null
        }
        Question::Drop(delivery) => {
            dropped::receive(&delivery, bytes);
            Value::Null
        }
        Question::Decode => match decode(bytes) {
            Ok(text) => json!({ "text": text }),
            Err(problem) => json!({ "problem": problem }),
        },
        Question::Language { query } => language::answer(query, &String::from_utf8_lossy(bytes)),
        Question::Load { name } => {
            let report = Level::parse(&name, bytes);
            let findings = language::findings(&report, &String::from_utf8_lossy(bytes));
            editor::play(report);
            findings
        }
        Question::Solve { name } => {
            solving::start(&playable(&name, bytes)?);
            Value::Null
        }
        Question::SolveOn => solving::play_on()?,
    })
}

fn open(start: Start) {
    macroquad::Window::from_config(window_conf("Splatank"), app::run(start));
}

fn decode(bytes: &[u8]) -> Result<String, String> {
    if bytes.len() > level::MAX_FILE_BYTES {
        let limit = level::MAX_FILE_BYTES >> 20;
        return Err(format!("It is larger than the limit of {limit} MiB for a level."));
    }
    text::decode(bytes)
        .map(|decoded| decoded.text)
        .map_err(|error| format!("At {error}. Save it as plain text with the encoding UTF-8."))
}

fn playable(name: &str, bytes: &[u8]) -> Result<Level, String> {
    Level::parse(name, bytes).into_level().ok_or_else(|| format!("{name} has errors"))
}

fn catalogue() -> Value {
    let built_in = builtin::ids().filter_map(|id| Some((id, builtin::source(id)?)));
    let examples = [("my-level", level::STARTER)].into_iter().chain(built_in);
    let examples =
        examples.map(|(id, text)| json!({ "name": format!("{id}.level"), "text": text }));
    json!({ "examples": Vec::from_iter(examples), "max_file_bytes": level::MAX_FILE_BYTES })
}
