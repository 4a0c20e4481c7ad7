//! The service's colours as the protocol's standard types, which every theme has a colour for.

use gen_lsp_types as lsp;
use strum::VariantNames;

use super::file::OpenFile;
use crate::level::service::Colour;

#[derive(VariantNames)]
#[strum(serialize_all = "camelCase")]
enum TokenType {
    Comment,
    String,
    Number,
    Keyword,
    Property,
    EnumMember,
    Type,
    Function,
    Operator,
}

pub(super) fn legend() -> lsp::SemanticTokensLegend {
    let token_types = TokenType::VARIANTS.iter().map(|&name| name.to_owned()).collect();
    lsp::SemanticTokensLegend { token_types, token_modifiers: Vec::new() }
}

/// A map's tiles borrow types, so that the walls, the floor and what stands on it look different.
fn token_type(colour: Colour) -> Option<TokenType> {
    Some(match colour {
        Colour::Comment | Colour::Floor => TokenType::Comment,
        Colour::Text | Colour::Brick | Colour::Bush => TokenType::String,
        Colour::Number | Colour::Spawn | Colour::Pickup => TokenType::Number,
        Colour::Keyword | Colour::Portal => TokenType::Keyword,
        Colour::Property | Colour::Water => TokenType::Property,
        Colour::Value => TokenType::EnumMember,
        Colour::Kind => TokenType::Type,
        // Most themes leave a variable plain.
        Colour::Name => TokenType::Function,
        Colour::Operator | Colour::Wall => TokenType::Operator,
        Colour::Punctuation => return None,
    })
}

pub(super) fn tokens(file: &OpenFile) -> lsp::SemanticTokens {
    let mut last = lsp::Position::default();
    let colours = file.document().colours(0..file.text.len());
    let data = colours.into_iter().filter_map(|(span, colour)| {
        let (token_type, lsp::Range { start, end }) = (token_type(colour)?, file.range(span));
        let before = std::mem::replace(&mut last, start);
        let column_before = if before.line == start.line { before.character } else { 0 };
        Some(lsp::SemanticToken {
            delta_line: start.line - before.line,
            delta_start: start.character - column_before,
            length: end.character - start.character,
            token_type: token_type as u32,
            token_modifiers_bitset: 0,
        })
    });
    lsp::SemanticTokens { result_id: None, data: data.collect() }
}

/// The icon beside a completion.
pub(super) fn item_kind(colour: Colour) -> lsp::CompletionItemKind {
    match colour {
        Colour::Keyword => lsp::CompletionItemKind::Keyword,
        Colour::Property => lsp::CompletionItemKind::Property,
        Colour::Kind => lsp::CompletionItemKind::Class,
        Colour::Name => lsp::CompletionItemKind::Variable,
        _ => lsp::CompletionItemKind::Value,
    }
}
