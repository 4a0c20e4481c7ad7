//! The service's help, as an editor shows it.

use gen_lsp_types as lsp;

use crate::level::printable;
use crate::level::service::Help;

pub(super) fn of(Help { code, meaning, facts }: &Help) -> lsp::MarkupContent {
    // The code may be the author's, and must not be able to end its own fence.
    let longest_run = code.split(|it| it != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(3.max(longest_run + 1));
    let code = Vec::from_iter(code.lines().map(|line| printable(&line.replace('\t', " "))));
    let mut value = format!("{fence}splatank\n{}\n{fence}\n{meaning}", code.join("\n"));
    if !facts.is_empty() {
        let facts = Vec::from_iter(facts.iter().map(|(name, value)| format!("{name} `{value}`")));
        value = format!("{value}\n\n{}", facts.join(" · "));
    }
    lsp::MarkupContent { kind: lsp::MarkupKind::Markdown, value }
}
