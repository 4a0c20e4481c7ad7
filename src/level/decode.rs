//! From bytes, however an editor saved them, to text whose lines end in `\n`.

use std::ops::Range;

use super::MAX_FILE_BYTES;

const SAVE_AS_UTF8: &str = "save it as plain text with the encoding UTF-8";

pub(super) struct Decoded {
    /// After a fault, only enough to show where it is.
    pub text: String,
    pub fault: Option<Fault>,
}

/// Why the bytes are not a level's text.
pub(super) struct Fault {
    pub span: Range<usize>,
    pub message: String,
    pub help: &'static str,
}

pub(super) fn decode(bytes: &[u8]) -> Decoded {
    if bytes.len() > MAX_FILE_BYTES {
        let help = "a level is a small text file; `N * tank{..}` shortens long waves";
        return refused("the file is larger than the limit of 1 MiB", help);
    }
    match bytes {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => {
            refused("the file is in UTF-32, not UTF-8", SAVE_AS_UTF8)
        }
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        // With no byte-order mark, UTF-16 shows in the zeros beside the first ASCII characters.
        [b'\t'..=b'~', 0, b'\t'..=b'~', 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, b'\t'..=b'~', 0, b'\t'..=b'~', ..] => utf16(bytes, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] => utf8(rest),
        _ => utf8(bytes),
    }
}

fn utf8(bytes: &[u8]) -> Decoded {
    let bad_byte = str::from_utf8(bytes).err().map(|error| {
        let at = error.valid_up_to();
        (at, format!("the file is not UTF-8 text: the byte 0x{:02X} is not valid here", bytes[at]))
    });
    finish(&String::from_utf8_lossy(bytes), bad_byte)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Decoded {
    let (pairs, odd_byte) = bytes.as_chunks();
    let characters = char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok);
    let (mut text, mut damage) = (String::new(), None);
    for character in characters.chain(odd_byte.iter().map(|_| None)) {
        if character.is_none() {
            damage.get_or_insert(text.len());
        }
        text.push(character.unwrap_or(char::REPLACEMENT_CHARACTER));
    }
    let message = "the file is neither UTF-8 nor valid UTF-16: this character is damaged";
    finish(&text, damage.map(|at| (at, message.to_owned())))
}

/// `damage` is the offset in `text` of the first character that could not be decoded, and why.
fn finish(text: &str, damage: Option<(usize, String)>) -> Decoded {
    let damage = match text.find('\0') {
        Some(zero) => {
            let first = damage.map_or(zero, |(at, _)| at.min(zero));
            Some((first, "this is a binary file, not UTF-8 text".to_owned()))
        }
        None => damage,
    };
    let fault = damage.map(|(at, message)| {
        let start = unify_line_ends(&text[..at]).len();
        let length = text[at..].chars().next().map_or(0, char::len_utf8);
        Fault { span: start..start + length, message, help: SAVE_AS_UTF8 }
    });
    Decoded { text: unify_line_ends(text), fault }
}

fn unify_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn refused(message: &str, help: &'static str) -> Decoded {
    Decoded {
        text: String::new(),
        fault: Some(Fault { span: 0..0, message: message.into(), help }),
    }
}
