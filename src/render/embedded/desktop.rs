use std::io;

/// The body face, the face for what that lacks, and the monospaced one.
pub fn fonts() -> [&'static [u8]; 3] {
    [notosans::BOLD_TTF, dejavu::sans::bold(), dejavu::sans_mono::regular()]
}

pub fn unpack_picture(png: &[u8], rgba: &mut [u8]) -> io::Result<()> {
    png::Decoder::new(io::Cursor::new(png)).read_info()?.next_frame(rgba)?;
    Ok(())
}
