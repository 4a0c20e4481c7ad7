//! From a place in decoded text back to the same place in the file as it was saved.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16BE};

/// Decoding drops the byte-order mark, shortens `\r\n` and may turn UTF-16 into UTF-8, so the
/// offsets of the text drift away from those of the file.
#[derive(Clone, Debug)]
pub(crate) struct Offsets {
    encoding: &'static Encoding,
    /// The bytes that an ASCII character takes in the file.
    ascii_width: usize,
    /// The start, and the end of everything that is not `ascii_width` times as long in the file.
    anchors: Vec<Anchor>,
}

/// One place, as an offset in both.
#[derive(Clone, Copy, Debug)]
struct Anchor {
    text: usize,
    file: usize,
}

impl Offsets {
    /// `text` still has its own line ends, and `mark` is the length of the byte-order mark.
    pub(super) fn new(text: &str, mark: usize, encoding: &'static Encoding) -> Self {
        let is_utf16 = encoding != UTF_8;
        let width = |c: char| if is_utf16 { 2 * c.len_utf16() } else { c.len_utf8() };
        let ascii_width = width(' ');
        let mut place = Anchor { text: 0, file: mark };
        let mut anchors = vec![place];
        let mut characters = text.chars().peekable();
        while let Some(character) = characters.next() {
            let dropped = characters.next_if(|&next| (character, next) == ('\r', '\n'));
            let saved = width(character) + dropped.map_or(0, width);
            place = Anchor { text: place.text + character.len_utf8(), file: place.file + saved };
            if saved != ascii_width * character.len_utf8() {
                anchors.push(place);
            }
        }
        Self { encoding, ascii_width, anchors }
    }

    /// The bytes that stand for `text` in this file.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        if self.encoding == UTF_8 {
            return text.into();
        }
        let bytes = if self.encoding == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
        text.encode_utf16().flat_map(bytes).collect()
    }

    /// The bytes of the file that became `range` of the decoded text.
    pub fn in_file(&self, range: Range<usize>) -> Range<usize> {
        let in_file = |offset: usize| {
            let anchor = self.anchors[self.anchors.partition_point(|it| it.text <= offset) - 1];
            anchor.file + self.ascii_width * (offset - anchor.text)
        };
        in_file(range.start)..in_file(range.end)
    }
}
