//! The answers to an editor's requests.

use gen_lsp_types as lsp;
use lsp_server::{ErrorCode, Request, Response, ResponseError};
use serde_json::{Value, json};

use super::file::OpenFile;
use super::{Server, colours, markdown};
use crate::level::service::{self, Edit, Reference};

type Answer<T> = Result<T, ResponseError>;

pub(super) fn capabilities() -> Value {
    json!({
        "textDocumentSync": { "openClose": true, "change": lsp::TextDocumentSyncKind::Full },
        "completionProvider": {},
        "hoverProvider": true,
        "definitionProvider": true,
        "referencesProvider": true,
        "documentHighlightProvider": true,
        "renameProvider": { "prepareProvider": true },
        "codeActionProvider": { "codeActionKinds": [lsp::CodeActionKind::QuickFix] },
        "semanticTokensProvider": { "legend": colours::legend(), "full": true },
    })
}

impl Server {
    pub(super) fn answer(&self, Request { id, method, params }: Request) -> Response {
        use lsp::LspRequestMethod::*;
        let response_result = match method.as_str().into() {
            TextDocumentCompletion => self.handle::<lsp::CompletionRequest>(params, |file, at| {
                Ok(Some(completion(file, at, self.takes_snippets).into()))
            }),
            TextDocumentHover => self.handle::<lsp::HoverRequest>(params, hover),
            TextDocumentDefinition => self.handle::<lsp::DefinitionRequest>(params, definition),
            TextDocumentReferences => self.handle::<lsp::ReferencesRequest>(params, references),
            TextDocumentDocumentHighlight => {
                self.handle::<lsp::DocumentHighlightRequest>(params, highlights)
            }
            TextDocumentPrepareRename => {
                self.handle::<lsp::PrepareRenameRequest>(params, renamable)
            }
            TextDocumentRename => self.handle::<lsp::RenameRequest>(params, rename),
            TextDocumentCodeAction => self.handle::<lsp::CodeActionRequest>(params, quick_fixes),
            TextDocumentSemanticTokensFull => self
                .handle::<lsp::SemanticTokensRequest>(params, |file, _| {
                    Ok(Some(colours::tokens(file)))
                }),
            _ => {
                Err(error(ErrorCode::MethodNotFound, format!("splatank does not answer {method}")))
            }
        };
        Response { id, response_result }
    }

    /// Every request that is answered is about one open file.
    fn handle<R: lsp::Request>(
        &self,
        params: Value,
        handler: impl FnOnce(&OpenFile, R::Params) -> Answer<R::Result>,
    ) -> Answer<Value> {
        let file = params["textDocument"]["uri"].as_str().and_then(|uri| self.files.get(uri));
        let file = file.ok_or_else(|| error(ErrorCode::InvalidParams, "that file is not open"))?;
        let params = serde_json::from_value(params);
        let params = params.map_err(|why| error(ErrorCode::InvalidParams, why))?;
        handler(file, params).map(|result| json!(result))
    }
}

fn error(code: ErrorCode, message: impl ToString) -> ResponseError {
    ResponseError { code: code as i32, message: message.to_string(), data: None }
}

fn completion(
    file: &OpenFile,
    params: lsp::CompletionParams,
    takes_snippets: bool,
) -> Vec<lsp::CompletionItem> {
    let offset = file.offset(params.text_document_position_params.position);
    let (typed, choices) = service::complete(&file.text, offset);
    let items = choices.into_iter().enumerate().map(|(place, choice)| {
        let snippet = choice.snippet.filter(|_| takes_snippets);
        let insert_text_format = snippet.as_ref().map(|_| lsp::InsertTextFormat::Snippet);
        let edit = Edit { span: typed.clone(), text: snippet.unwrap_or(choice.word.clone()) };
        lsp::CompletionItem {
            label: choice.word,
            kind: Some(colours::item_kind(choice.colour)),
            documentation: Some(markdown::of(&choice.help).into()),
            sort_text: Some(format!("{place:06}")),
            insert_text_format,
            text_edit: Some(file.text_edit(edit).into()),
            ..Default::default()
        }
    });
    items.collect()
}

fn hover(file: &OpenFile, params: lsp::HoverParams) -> Answer<Option<lsp::Hover>> {
    let found = file.document().hover(file.offset(params.text_document_position_params.position));
    Ok(found.map(|(span, help)| lsp::Hover {
        contents: markdown::of(&help).into(),
        range: Some(file.range(span)),
    }))
}

fn definition(
    file: &OpenFile,
    params: lsp::DefinitionParams,
) -> Answer<Option<lsp::DefinitionResponse>> {
    let offset = file.offset(params.text_document_position_params.position);
    let places = file.document().definitions(offset).into_iter().map(|span| file.location(span));
    Ok(Some(lsp::Definition::LocationList(places.collect()).into()))
}

fn references(file: &OpenFile, params: lsp::ReferenceParams) -> Answer<Option<Vec<lsp::Location>>> {
    let offset = file.offset(params.text_document_position_params.position);
    let places = file.document().references(offset).into_iter();
    let wanted = places.filter(|it| !it.defines || params.context.include_declaration);
    Ok(Some(wanted.map(|it| file.location(it.span)).collect()))
}

fn highlights(
    file: &OpenFile,
    params: lsp::DocumentHighlightParams,
) -> Answer<Option<Vec<lsp::DocumentHighlight>>> {
    use lsp::DocumentHighlightKind::{Read, Write};
    let offset = file.offset(params.text_document_position_params.position);
    let highlight = |Reference { span, defines }| lsp::DocumentHighlight {
        range: file.range(span),
        kind: Some(if defines { Write } else { Read }),
    };
    Ok(Some(file.document().references(offset).into_iter().map(highlight).collect()))
}

fn renamable(
    file: &OpenFile,
    params: lsp::PrepareRenameParams,
) -> Answer<Option<lsp::PrepareRenameResult>> {
    let offset = file.offset(params.text_document_position_params.position);
    let span =
        file.document().renamable(offset).map_err(|why| error(ErrorCode::RequestFailed, why))?;
    Ok(Some(file.range(span).into()))
}

fn rename(file: &OpenFile, params: lsp::RenameParams) -> Answer<Option<lsp::WorkspaceEdit>> {
    let offset = file.offset(params.text_document_position_params.position);
    let edits = file.document().rename(offset, &params.new_name);
    Ok(Some(file.workspace_edit(edits.map_err(|why| error(ErrorCode::RequestFailed, why))?)))
}

/// Those of the whole lines that are asked about, since a mark can be too small to hit.
fn quick_fixes(
    file: &OpenFile,
    params: lsp::CodeActionParams,
) -> Answer<Option<Vec<lsp::CodeActionResponse>>> {
    let lines = params.range.start.line..=params.range.end.line;
    let actions = file.findings().filter_map(|finding| {
        let diagnostic = file.diagnostic(&finding);
        let fix = finding.fix.filter(|_| lines.contains(&diagnostic.range.start.line))?;
        Some(lsp::CodeActionResponse::from(lsp::CodeAction {
            title: fix.title,
            kind: Some(lsp::CodeActionKind::QuickFix),
            diagnostics: Some(vec![diagnostic]),
            is_preferred: Some(true),
            edit: Some(file.workspace_edit([fix.edit])),
            ..Default::default()
        }))
    });
    Ok(Some(actions.collect()))
}
