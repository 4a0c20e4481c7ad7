//! The colours that `tint` takes.

use super::values::choice;
use crate::level::diagnostics::{Problems, quoted};

pub(in crate::level) const NAMED: [(&str, u32); 16] = [
    ("red", 0xe8402f),
    ("orange", 0xff8c26),
    ("yellow", 0xffdd33),
    ("gold", 0xe5b22d),
    ("green", 0x45bf4d),
    ("teal", 0x12b8a0),
    ("cyan", 0x33d4f0),
    ("blue", 0x3d78f2),
    ("purple", 0x8c45d9),
    ("violet", 0xb880ff),
    ("pink", 0xff80b8),
    ("brown", 0x8f5e38),
    ("white", 0xf5f5f5),
    ("silver", 0xc4c9d4),
    ("grey", 0x8a8f99),
    ("black", 0x33363f),
];

/// A colour's name or `#rrggbb`, as `0xrrggbb`.
pub(super) fn colour(word: &str, problems: &mut Problems) -> Option<u32> {
    let Some(digits) = word.strip_prefix('#') else {
        let is_grey = word.eq_ignore_ascii_case("gray");
        return choice(if is_grey { "grey" } else { word }, "colour", &NAMED, problems);
    };
    let is_sound = digits.len() == 6 && digits.chars().all(|digit| digit.is_ascii_hexdigit());
    if !is_sound {
        problems
            .error(word, format_args!("{} is not a colour", quoted(word)))
            .help("write six hexadecimal digits, as in \"#ff8800\", or a name such as orange");
    }
    u32::from_str_radix(digits, 16).ok().filter(|_| is_sound)
}
