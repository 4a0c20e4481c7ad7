//! From bytes, however an editor saved them, to text whose lines end in `\n`.
//!
//! Only the `mem` functions of encoding_rs convert here. Its `Decoder` can switch to any encoding
//! at run time, so one call to it would link the Chinese, Japanese and Korean tables into the
//! browser's download.

use std::fmt;
use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, mem};

use super::Offsets;

/// A file's contents.
#[derive(Clone, Debug)]
pub(crate) struct Decoded {
    /// With no byte-order mark, and with `\n` for every line end.
    pub text: String,
    pub offsets: Offsets,
}

/// Why and where a file is not text. It prints as `line 2, column 11: ` and the cause.
#[derive(Clone, Debug)]
pub(crate) struct DecodeError {
    pub cause: Cause,
    /// The file as far as it could be read, with U+FFFD for what could not.
    pub text: String,
    /// The first character of `text` that is at fault.
    pub span: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// The first byte that is not UTF-8.
    NotUtf8(u8),
    DamagedUtf16,
    Utf32,
    /// One zero in a file that is otherwise text.
    StrayZero,
    Binary,
}

/// The text with stand-ins for any damage, and the offset in it and the cause of the first damage.
type Lossy = (String, Option<(usize, Cause)>);

/// Reads UTF-8 or UTF-16, with or without a byte-order mark. No older encoding is guessed.
pub(crate) fn decode(bytes: &[u8]) -> Result<Decoded, DecodeError> {
    if matches!(bytes, [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..]) {
        return Err(DecodeError { cause: Cause::Utf32, text: String::new(), span: 0..0 });
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((unmarked_encoding(bytes), 0));
    let body = &bytes[mark..];
    let (text, damage) = match encoding {
        _ if encoding == UTF_16LE => utf16(body, u16::from_le_bytes),
        _ if encoding == UTF_16BE => utf16(body, u16::from_be_bytes),
        _ => utf8(body),
    };
    let mut zeros = text.match_indices('\0').map(|(at, _)| at);
    let fault = match (zeros.next(), damage) {
        (None, _) => damage,
        (Some(zero), Some((at, _))) => Some((at.min(zero), Cause::Binary)),
        (Some(zero), None) if zeros.next().is_some() => Some((zero, Cause::Binary)),
        (Some(zero), None) => Some((zero, Cause::StrayZero)),
    };
    match fault {
        None => {
            let offsets = Offsets::new(&text, mark, encoding);
            Ok(Decoded { text: unify_line_ends(&text), offsets })
        }
        Some((at, cause)) => {
            let start = unify_line_ends(&text[..at]).len();
            let text = unify_line_ends(&text);
            Err(DecodeError { cause, span: start..text.ceil_char_boundary(start + 1), text })
        }
    }
}

/// With no byte-order mark, UTF-16 shows in the zeros beside the first two ASCII characters.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [b'\t'..=b'~', 0, b'\t'..=b'~', 0, ..] => UTF_16LE,
        [0, b'\t'..=b'~', 0, b'\t'..=b'~', ..] => UTF_16BE,
        _ => UTF_8,
    }
}

fn utf8(bytes: &[u8]) -> Lossy {
    let valid = Encoding::utf8_valid_up_to(bytes);
    let damage = bytes.get(valid).map(|&byte| (valid, Cause::NotUtf8(byte)));
    (String::from_utf8_lossy(bytes).into_owned(), damage)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Lossy {
    const LONE_SURROGATE: u16 = 0xD800;
    let (pairs, odd_byte) = bytes.as_chunks();
    // Half a unit at the end is damage, as half a pair is.
    let units = pairs.iter().copied().map(unit).chain(odd_byte.iter().map(|_| LONE_SURROGATE));
    let units = Vec::from_iter(units);
    let valid = &units[..mem::utf16_valid_up_to(&units)];
    let damage = (valid.len() < units.len()).then(|| (to_string(valid).len(), Cause::DamagedUtf16));
    (to_string(&units), damage)
}

fn to_string(units: &[u16]) -> String {
    let mut text = "\0".repeat(3 * units.len());
    let length = mem::convert_utf16_to_str(units, &mut text);
    text.truncate(length);
    text
}

pub(crate) fn unify_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

impl Cause {
    pub fn remedy(self) -> &'static str {
        match self {
            Self::StrayZero => "delete it; an editor may show it as a space or a box",
            _ => "save it as plain text with the encoding UTF-8",
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotUtf8(byte) => write!(
                formatter,
                "the file is not UTF-8 text: the byte 0x{byte:02X} is not valid here"
            ),
            Self::DamagedUtf16 => formatter
                .write_str("the file is neither UTF-8 nor valid UTF-16: this character is damaged"),
            Self::Utf32 => formatter.write_str("the file is in UTF-32, not UTF-8"),
            Self::StrayZero => formatter.write_str("a text file cannot hold this zero byte (NUL)"),
            Self::Binary => formatter.write_str("this is a binary file, not UTF-8 text"),
        }
    }
}

impl fmt::Display for DecodeError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let before = &self.text[..self.span.start];
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|&character| character != '\n').count() + 1;
        write!(formatter, "line {line}, column {column}: {}", self.cause)
    }
}

impl std::error::Error for DecodeError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_and_line_end_gives_the_same_text() {
        let clean = "ab é\n戦 🎨\n\nc";
        for (mark, line_end) in [("", "\n"), ("", "\r"), ("\u{FEFF}", "\r\n")] {
            let saved = mark.to_owned() + &clean.replace('\n', line_end);
            let utf16 = |bytes: fn(u16) -> [u8; 2]| saved.encode_utf16().flat_map(bytes).collect();
            for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), Vec::from(&*saved)] {
                assert_eq!(decode(&bytes).unwrap().text, clean, "{bytes:?}");
            }
        }
    }

    #[test]
    fn an_error_names_the_place_and_the_cause() {
        let cases: [(&[u8], &str, Cause); 8] = [
            (b"a\r\n\xC3\xA9t\xE9", "line 2, column 3", Cause::NotUtf8(0xE9)),
            (b"\xEF\xBB\xBFab\xC3", "line 1, column 3", Cause::NotUtf8(0xC3)),
            (b"\xFF\xFE\r\0\xE9\0e", "line 2, column 2", Cause::DamagedUtf16),
            (b"\xFE\xFF\0a\xD8\0\0e", "line 1, column 2", Cause::DamagedUtf16),
            (b"\xFF\xFE\0\0a\0\0\0", "line 1, column 1", Cause::Utf32),
            (b"\x89PNG\r\n\0", "line 1, column 1", Cause::Binary),
            (b"abc\n\0\0", "line 2, column 1", Cause::Binary),
            (b"abc\n\0", "line 2, column 1", Cause::StrayZero),
        ];
        for (bytes, place, cause) in cases {
            assert_eq!(decode(bytes).unwrap_err().to_string(), format!("{place}: {cause}"));
        }
    }
}
