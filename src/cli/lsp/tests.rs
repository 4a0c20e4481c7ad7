//! The protocol, over a connection in memory. `tests/editors/` has a real editor as the client.

use std::thread::{self, JoinHandle};

use lsp_server::{ErrorCode, Request, ResponseError};
use serde_json::Value;

use super::*;

const URI: &str = "file:///levels/a.level";

struct Editor {
    connection: Connection,
    server: JoinHandle<Result<(), Stop>>,
}

impl Editor {
    fn with_file(text: &str) -> Self {
        let (connection, theirs) = Connection::memory();
        let editor = Self { connection, server: thread::spawn(|| serve(theirs)) };
        editor.request("initialize", json!({ "capabilities": {} })).unwrap();
        editor.notify("initialized", json!({}));
        let file = json!({ "uri": URI, "languageId": "splatank", "version": 1, "text": text });
        editor.notify("textDocument/didOpen", json!({ "textDocument": file }));
        editor
    }

    fn notify(&self, method: &str, params: Value) {
        self.connection.sender.send(Notification::new(method.into(), params).into()).unwrap();
    }

    fn request(&self, method: &str, params: Value) -> Result<Value, ResponseError> {
        self.connection.sender.send(Request::new(1.into(), method.into(), params).into()).unwrap();
        let response = self.connection.receiver.iter().find_map(|message| match message {
            Message::Response(response) => Some(response),
            _ => None,
        });
        response.unwrap().response_result
    }

    fn ask(&self, about: &str, mut params: Value) -> Result<Value, ResponseError> {
        params["textDocument"] = json!({ "uri": URI });
        self.request(&format!("textDocument/{about}"), params)
    }

    fn diagnostics(&self) -> Value {
        let Ok(Message::Notification(published)) = self.connection.receiver.recv() else {
            panic!("nothing was published")
        };
        published.params["diagnostics"].clone()
    }
}

fn at(line: u32, character: u32) -> Value {
    json!({ "position": { "line": line, "character": character } })
}

fn range(line: u32, start: u32, end: u32) -> Value {
    json!({ "start": at(line, start)["position"], "end": at(line, end)["position"] })
}

#[test]
fn places_count_utf16_units_whatever_the_mark_and_the_line_ends() {
    for (start, line_end) in [("", "\n"), ("\u{feff}", "\r\n"), ("", "\r")] {
        let lines = ["level {", "name \"🎨é\" tank{grnt 0}", "}"];
        let editor = Editor::with_file(&(start.to_owned() + &lines.join(line_end)));
        assert_eq!(editor.diagnostics()[0]["range"], range(1, 16, 20));
        let params = json!({ "range": range(1, 0, 0), "context": { "diagnostics": [] } });
        let fixes = editor.ask("codeAction", params).unwrap();
        let edit = json!([{ "range": range(1, 16, 20), "newText": "grunt" }]);
        assert_eq!(fixes[0]["edit"]["changes"][URI], edit);
    }
}

#[test]
fn a_fix_writes_the_line_ends_of_its_file() {
    let editor = Editor::with_file("level {\r\n  tank{grunt 0}\r\n");
    let params = json!({ "range": range(0, 0, 0), "context": { "diagnostics": [] } });
    let fixes = editor.ask("codeAction", params).unwrap();
    assert_eq!(fixes[0]["edit"]["changes"][URI][0]["newText"], "\r\n}");
}

#[test]
fn diagnostics_follow_each_change_and_go_when_the_file_is_closed() {
    let editor = Editor::with_file("level { tank{grunt 0} }");
    assert_eq!(editor.diagnostics(), json!([]));
    let change = json!({
        "textDocument": { "uri": URI, "version": 2 },
        "contentChanges": [{ "text": "level { par 0 }" }],
    });
    editor.notify("textDocument/didChange", change);
    let message = "par 0 is out of range\nhelp: use a number from 1 to 86400";
    assert_eq!(editor.diagnostics()[0]["message"], message);
    editor.notify("textDocument/didClose", json!({ "textDocument": { "uri": URI } }));
    assert_eq!(editor.diagnostics(), json!([]));
}

#[test]
fn an_editor_that_takes_no_snippets_gets_plain_words() {
    let items = Editor::with_file("level { ta }").ask("completion", at(0, 10)).unwrap();
    let tank = items.as_array().unwrap().iter().find(|item| item["label"] == "tank").unwrap();
    assert_eq!(tank["textEdit"], json!({ "range": range(0, 8, 10), "newText": "tank" }));
}

#[test]
fn an_authors_text_cannot_leave_the_fence_of_a_hover() {
    let editor = Editor::with_file("level { legend {\ns = sign \"``` \u{1b}[2J\"\n} }");
    let hover = editor.ask("hover", at(1, 0)).unwrap();
    let shown = hover["contents"]["value"].as_str().unwrap();
    assert!(shown.starts_with("````splatank\ns = sign \"``` \u{fffd}[2J\"\n````\n"), "{shown}");
}

#[test]
fn a_file_that_is_too_large_or_no_text_gets_one_error_and_no_other_help() {
    for text in ["level { theme yard }".repeat(60_000), "l\0e\0é\0\0".to_owned()] {
        let editor = Editor::with_file(&text);
        assert_eq!(editor.diagnostics().as_array().unwrap().len(), 1);
        assert_eq!(editor.ask("hover", at(0, 9)).unwrap(), Value::Null);
        assert_eq!(editor.ask("completion", at(0, 9)).unwrap(), json!([]));
    }
}

#[test]
fn a_wrong_request_gets_an_error_and_the_server_goes_on() {
    let editor = Editor::with_file("level { }");
    let code = |answer: Result<Value, ResponseError>| answer.unwrap_err().code;
    assert_eq!(code(editor.ask("formatting", json!({}))), ErrorCode::MethodNotFound as i32);
    assert_eq!(code(editor.ask("hover", json!({}))), ErrorCode::InvalidParams as i32);
    assert_eq!(
        code(editor.request("textDocument/hover", at(0, 0))),
        ErrorCode::InvalidParams as i32
    );
    assert_eq!(code(editor.ask("prepareRename", at(0, 0))), ErrorCode::RequestFailed as i32);
    editor.notify("textDocument/didChange", json!(7));
    assert_eq!(editor.ask("hover", at(u32::MAX, u32::MAX)).unwrap(), Value::Null);

    editor.request("shutdown", Value::Null).unwrap();
    editor.notify("exit", Value::Null);
    editor.server.join().unwrap().unwrap();
}
