use std::io;

/// The bold face and the monospaced one.
pub fn fonts() -> [&'static [u8]; 2] {
    [dejavu::sans::bold(), dejavu::sans_mono::regular()]
}

/// The RGBA pixels of a PNG.
pub fn unpack(picture: &[u8]) -> io::Result<Vec<u8>> {
    let mut reader = png::Decoder::new(io::Cursor::new(picture)).read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or_default()];
    reader.next_frame(&mut pixels)?;
    Ok(pixels)
}
