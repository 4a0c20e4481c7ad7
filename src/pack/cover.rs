//! A pack's picture.

use std::io::Cursor;

use png::{Decoder, Transformations};

pub(super) const MAX_BYTES: usize = 8 << 20;
/// In pixels. It bounds the time and the memory that decoding takes.
const MAX_SIDE: u32 = 2048;
/// A larger picture is shrunk, since no screen shows it larger.
const SHOWN_SIDE: usize = 512;

pub(crate) struct Cover {
    pub width: u16,
    pub height: u16,
    /// Rows of premultiplied RGBA, from the top.
    pub pixels: Vec<u8>,
}

impl Cover {
    /// An error is a clause that says what is wrong.
    pub(super) fn decode(bytes: &[u8]) -> Result<Self, String> {
        if bytes.len() > MAX_BYTES {
            return Err(format!("it is larger than the limit of {} MiB", MAX_BYTES >> 20));
        }
        if !bytes.starts_with(b"\x89PNG") {
            return Err("it is not a PNG picture".to_owned());
        }
        let damaged = |_| "the picture is damaged".to_owned();
        let mut decoder = Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
        if width.max(height) > MAX_SIDE {
            return Err(format!(
                "it is {width} × {height} pixels, and the limit is {MAX_SIDE} × {MAX_SIDE}"
            ));
        }
        let mut reader = decoder.read_info().map_err(damaged)?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let frame = reader.next_frame(&mut samples).map_err(damaged)?;
        let pixels = samples[..frame.buffer_size()].chunks_exact(frame.color_type.samples());
        Ok(Self::shrunk(frame.width as usize, frame.height as usize, pixels.map(premultiplied)))
    }

    /// Each new pixel is the mean of a square of the old ones.
    fn shrunk(width: usize, height: usize, pixels: impl Iterator<Item = [u32; 4]>) -> Self {
        let step = width.max(height).div_ceil(SHOWN_SIDE);
        let (columns, rows) = (width.div_ceil(step), height.div_ceil(step));
        let mut squares = vec![([0; 4], 0); columns * rows];
        for (index, pixel) in pixels.enumerate() {
            let (sums, count) = &mut squares[index / width / step * columns + index % width / step];
            sums.iter_mut().zip(pixel).for_each(|(sum, sample)| *sum += sample);
            *count += 1;
        }
        let means = squares.into_iter().flat_map(|(sums, count)| sums.map(|it| (it / count) as u8));
        Self { width: columns as u16, height: rows as u16, pixels: means.collect() }
    }
}

fn premultiplied(samples: &[u8]) -> [u32; 4] {
    let [red, green, blue, alpha] = match *samples {
        [red, green, blue, alpha] => [red, green, blue, alpha],
        [grey, alpha] => [grey, grey, grey, alpha],
        // The decoder is asked to add alpha to every picture.
        _ => [0; 4],
    }
    .map(u32::from);
    [red * alpha / 255, green * alpha / 255, blue * alpha / 255, alpha]
}

#[cfg(test)]
mod tests {
    use png::ColorType;

    use super::*;
    use crate::pack::tests::picture;

    #[test]
    fn every_kind_of_png_becomes_premultiplied_colour() {
        for (kind, pixel, expected) in [
            (ColorType::Grayscale, &[9][..], [9, 9, 9, 255]),
            (ColorType::GrayscaleAlpha, &[255, 51], [51; 4]),
            (ColorType::Rgb, &[1, 2, 3], [1, 2, 3, 255]),
            (ColorType::Rgba, &[250, 0, 100, 51], [50, 0, 20, 51]),
            (ColorType::Indexed, &[1], [4, 5, 6, 255]),
        ] {
            let cover = Cover::decode(&picture(1, 1, kind, pixel)).unwrap();
            assert_eq!(cover.pixels, expected, "{kind:?}");
        }
    }

    #[test]
    fn a_large_picture_is_shrunk_and_a_larger_one_refused() {
        let cover = Cover::decode(&picture(2047, 5, ColorType::Grayscale, &[7])).unwrap();
        assert_eq!((cover.width, cover.height), (512, 2));
        assert_eq!(cover.pixels, [7, 7, 7, 255].repeat(1024));
        let refusal = Cover::decode(&picture(2049, 1, ColorType::Grayscale, &[7])).err().unwrap();
        assert!(refusal.contains("2049 × 1 pixels"), "{refusal}");
    }
}
