//! `splatank lsp`: the language service, spoken as the Language Server Protocol.

mod colours;
mod file;
mod markdown;
mod requests;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::error::Error;
use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::time::Duration;

use gen_lsp_types as lsp;
use lsp_server::{Connection, Message, Notification};
use serde_json::json;

use super::output::print_error;
use file::OpenFile;

/// The pause in typing after which a file is checked. Until then, requests go first.
const SETTLE: Duration = Duration::from_millis(80);

type Failure = Box<dyn Error + Send + Sync>;

pub(super) fn run() -> ExitCode {
    if io::stdin().is_terminal() {
        print_error("this command is for a text editor to start; docs/text-editors.md says how");
        return ExitCode::FAILURE;
    }
    let (connection, threads) = Connection::stdio();
    let served = serve(connection);
    let ended = match served {
        Ok(()) => threads.join().map_err(Failure::from),
        // The thread that reads has ended, and knows if it was the input that was at fault.
        Err(Stop::Disconnected) => Err(threads.join().map_or_else(Failure::from, |()| {
            "the editor closed the connection without a shutdown request".into()
        })),
        Err(Stop::Failed(failure)) => Err(failure),
    };
    ended.map_err(print_error).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

#[derive(Debug)]
enum Stop {
    Disconnected,
    Failed(Failure),
}

impl From<lsp_server::ProtocolError> for Stop {
    fn from(error: lsp_server::ProtocolError) -> Self {
        if error.channel_is_disconnected() {
            Self::Disconnected
        } else {
            Self::Failed(error.into())
        }
    }
}

struct Server {
    connection: Connection,
    /// By their address.
    files: BTreeMap<String, OpenFile>,
    takes_snippets: bool,
}

/// Returns when the editor has shut it down.
fn serve(connection: Connection) -> Result<(), Stop> {
    let (id, editor) = connection.initialize_start()?;
    let name = json!({ "name": "splatank", "version": env!("CARGO_PKG_VERSION") });
    let introduction = json!({ "capabilities": requests::capabilities(), "serverInfo": name });
    connection.initialize_finish(id, introduction)?;

    let item = &editor["capabilities"]["textDocument"]["completion"]["completionItem"];
    let takes_snippets = item["snippetSupport"] == true;
    let mut server = Server { connection, files: BTreeMap::new(), takes_snippets };
    loop {
        match server.next_message()? {
            Message::Request(request) if server.connection.handle_shutdown(&request)? => {
                return Ok(());
            }
            Message::Request(request) => {
                let response = server.answer(request);
                server.send(response)?;
            }
            Message::Notification(notification) => server.follow(&notification)?,
            Message::Response(_) => {}
        }
    }
}

impl Server {
    /// Checks the files that have changed, if the editor leaves time for it.
    fn next_message(&mut self) -> Result<Message, Stop> {
        if self.files.values().any(|file| !file.is_published) {
            if let Ok(message) = self.connection.receiver.recv_timeout(SETTLE) {
                return Ok(message);
            }
            let changed = self.files.values_mut().filter(|file| !file.is_published);
            for diagnostics in Vec::from_iter(changed.map(OpenFile::publish)) {
                self.notify::<lsp::PublishDiagnosticsNotification>(diagnostics)?;
            }
        }
        self.connection.receiver.recv().map_err(|_| Stop::Disconnected)
    }

    /// A notification has no answer, so one that is unknown or malformed is passed over.
    fn follow(&mut self, notification: &Notification) -> Result<(), Stop> {
        if let Some(opened) = read::<lsp::DidOpenTextDocumentNotification>(notification) {
            let lsp::TextDocumentItem { uri, version, text, .. } = opened.text_document;
            self.files.insert(uri.0.clone(), OpenFile::new(uri, version, &text));
        } else if let Some(changed) = read::<lsp::DidChangeTextDocumentNotification>(notification) {
            use lsp::TextDocumentContentChangeEvent::TextDocumentContentChangeWholeDocument as Whole;
            let file = changed.text_document;
            let (uri, version) = (file.text_document_identifier.uri, file.version);
            if let Some(Whole(change)) = changed.content_changes.last() {
                self.files.insert(uri.0.clone(), OpenFile::new(uri, version, &change.text));
            }
        } else if let Some(closed) = read::<lsp::DidCloseTextDocumentNotification>(notification) {
            let uri = closed.text_document.uri;
            self.files.remove(&uri.0);
            let none =
                lsp::PublishDiagnosticsParams { uri, version: None, diagnostics: Vec::new() };
            self.notify::<lsp::PublishDiagnosticsNotification>(none)?;
        }
        Ok(())
    }

    fn notify<N: lsp::Notification>(&self, params: N::Params) -> Result<(), Stop> {
        self.send(Notification::new(N::METHOD.to_string(), params))
    }

    fn send(&self, message: impl Into<Message>) -> Result<(), Stop> {
        let sent = self.connection.sender.send(message.into());
        sent.map_err(|_| Stop::Failed("the editor has stopped reading".into()))
    }
}

fn read<N: lsp::Notification>(notification: &Notification) -> Option<N::Params> {
    let params = (notification.method == N::METHOD.as_str()).then_some(&notification.params)?;
    serde::Deserialize::deserialize(params).ok()
}
