use std::io::{self, Read};
use std::sync::LazyLock;

static FONTS: LazyLock<[Vec<u8>; 2]> = LazyLock::new(|| {
    let packed: [&[u8]; 2] = [
        include_bytes!(concat!(env!("OUT_DIR"), "/bold.lzma")),
        include_bytes!(concat!(env!("OUT_DIR"), "/mono.lzma")),
    ];
    packed.map(|font| unpack(font).expect("the build script wrote this font"))
});

/// The bold face and the monospaced one.
pub fn fonts() -> [&'static [u8]; 2] {
    FONTS.each_ref().map(Vec::as_slice)
}

/// The bytes that `assets/bake/lzma.rs` compressed, which for a picture are RGBA pixels.
pub fn unpack(packed: &[u8]) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    lzma_rust2::LzmaReader::new_mem_limit(packed, u32::MAX, None)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}
