use std::io::{self, Read};
use std::sync::LazyLock;

use super::Font;

/// The browser's own fonts stand in for them, which keeps the download small.
pub const SPARE_AND_MONO: [Option<Font>; 2] = [None; 2];

pub fn body_font() -> &'static [u8] {
    static FONT: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let packed = include_bytes!(concat!(env!("OUT_DIR"), "/bold.lzma"));
        unpack_font(packed).expect("the build script wrote this font")
    });
    &FONT
}

pub fn unpack_picture(packed: &[u8], rgba: &mut [u8]) -> io::Result<()> {
    reader(packed)?.read_exact(rgba)
}

fn unpack_font(packed: &[u8]) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader(packed)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads what `assets/bake/lzma.rs` wrote.
fn reader(packed: &[u8]) -> io::Result<impl Read> {
    lzma_rust2::LzmaReader::new_mem_limit(packed, u32::MAX, None)
}
