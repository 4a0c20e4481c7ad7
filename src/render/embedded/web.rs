use std::io::{self, Read};
use std::sync::LazyLock;

static FONTS: LazyLock<[Vec<u8>; 2]> = LazyLock::new(|| {
    let packed: [&[u8]; 2] = [
        include_bytes!(concat!(env!("OUT_DIR"), "/bold.lzma")),
        include_bytes!(concat!(env!("OUT_DIR"), "/mono.lzma")),
    ];
    packed.map(|font| unpack_font(font).expect("the build script wrote this font"))
});

/// The body face, the face for what that lacks, and the monospaced one. To keep the download
/// small, the last two are the same.
pub fn fonts() -> [&'static [u8]; 3] {
    let [body, mono] = FONTS.each_ref().map(Vec::as_slice);
    [body, mono, mono]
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
