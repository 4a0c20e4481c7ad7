use std::io;

use super::Font;

pub const SPARE_AND_MONO: [Option<Font>; 2] =
    [Some(dejavu::sans::bold), Some(dejavu::sans_mono::regular)];

pub fn body_font() -> &'static [u8] {
    notosans::BOLD_TTF
}

pub fn unpack_picture(png: &[u8], rgba: &mut [u8]) -> io::Result<()> {
    png::Decoder::new(io::Cursor::new(png)).read_info()?.next_frame(rgba)?;
    Ok(())
}
