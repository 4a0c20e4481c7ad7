//! Writes frames as a small animated GIF.
//!
//! A frame stores only the pixels that have visibly changed. It also repeats a colour where that
//! is nearly right, since runs are what the format compresses.

use std::io::Write;

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use image::RgbaImage;

pub(super) const FRAMES_A_SECOND: u16 = 20;
/// This many frames share a palette, so that few colours drift and little is held in memory.
const BATCH: usize = 20;
/// The palette's last place stands for a pixel that stays as it was.
const UNCHANGED: u8 = 255;
/// How far off a colour may be, as `distance` measures it, to save a change or to lengthen a run.
const TOLERANCE: u32 = 9 * 5 * 5;
/// How many values `key_of` has.
const KEYS: usize = 1 << 18;
/// In bytes.
const LEAST_SAMPLE: usize = 400_000;

type Rgb = [u8; 3];

pub(super) struct Clip<W: Write> {
    encoder: Encoder<W>,
    size: [u16; 2],
    waiting: Vec<RgbaImage>,
    /// What a viewer sees after the frames so far. Nothing, before the first.
    shown: Vec<Option<Rgb>>,
}

impl<W: Write> Clip<W> {
    pub fn new(file: W, size: [u16; 2]) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(file, size[0], size[1], &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        let shown = vec![None; usize::from(size[0]) * usize::from(size[1])];
        Ok(Self { encoder, size, waiting: Vec::new(), shown })
    }

    /// The picture is scaled to the clip's size.
    pub fn add(&mut self, picture: &RgbaImage) -> Result<(), EncodingError> {
        let [width, height] = self.size.map(u32::from);
        let filter = image::imageops::FilterType::CatmullRom;
        self.waiting.push(image::imageops::resize(picture, width, height, filter));
        if self.waiting.len() == BATCH { self.write_batch() } else { Ok(()) }
    }

    pub fn finish(mut self) -> Result<W, EncodingError> {
        self.write_batch()?;
        self.encoder.into_inner()
    }

    fn write_batch(&mut self) -> Result<(), EncodingError> {
        if self.waiting.is_empty() {
            return Ok(());
        }
        let mut palette = Palette::of(&self.waiting);
        for picture in std::mem::take(&mut self.waiting) {
            let frame = Frame {
                width: self.size[0],
                height: self.size[1],
                delay: 100 / FRAMES_A_SECOND,
                dispose: DisposalMethod::Keep,
                transparent: Some(UNCHANGED),
                palette: Some([palette.colours.as_flattened(), &[0; 3]].concat()),
                buffer: self.changes(&picture, &mut palette).into(),
                ..Frame::default()
            };
            self.encoder.write_frame(&frame)?;
        }
        Ok(())
    }

    /// Each pixel's place in the palette.
    fn changes(&mut self, picture: &RgbaImage, palette: &mut Palette) -> Vec<u8> {
        let mut last = UNCHANGED;
        let pixels = picture.pixels().zip(&mut self.shown).map(|(pixel, shown)| {
            let [red, green, blue, _] = pixel.0;
            let wanted = [red, green, blue];
            let nearest = palette.nearest(wanted);
            let colour = |place: u8| palette.colours.get(usize::from(place)).copied().or(*shown);
            let error = |place| colour(place).map_or(u32::MAX, |it| distance(it, wanted));
            let allowed = error(nearest).max(TOLERANCE);
            last =
                [last, UNCHANGED].into_iter().find(|&it| error(it) <= allowed).unwrap_or(nearest);
            *shown = colour(last);
            last
        });
        pixels.collect()
    }
}

struct Palette {
    colours: Vec<Rgb>,
    /// For each key that has been asked for, the nearest of those.
    nearest: Vec<Option<u8>>,
}

impl Palette {
    fn of(pictures: &[RgbaImage]) -> Self {
        // A colour counts by the root of how often it comes. Otherwise the floor would take the
        // whole palette, and leave none for a coin or a shell. The stride is prime, so that the
        // sample does not keep to a few columns.
        let mut counts = vec![0u32; KEYS];
        let pixels = pictures.iter().flat_map(RgbaImage::pixels).step_by(7).filter(|pixel| {
            let count = &mut counts[key_of([pixel[0], pixel[1], pixel[2]])];
            *count += 1;
            count.isqrt().pow(2) == *count
        });
        let sample = Vec::from_iter(pixels.flat_map(|pixel| pixel.0));
        // The quantiser needs many steps to settle, however few the colours are.
        let sample = sample.repeat(LEAST_SAMPLE.div_ceil(sample.len()));
        let colours = NeuQuant::new(1, UNCHANGED.into(), &sample).color_map_rgb();
        Self { colours: colours.as_chunks().0.to_vec(), nearest: vec![None; KEYS] }
    }

    fn nearest(&mut self, colour: Rgb) -> u8 {
        *self.nearest[key_of(colour)].get_or_insert_with(|| {
            let error = |&place: &u8| distance(self.colours[usize::from(place)], colour);
            (0..UNCHANGED).min_by_key(error).unwrap_or(0)
        })
    }
}

/// The top six bits of each channel.
fn key_of(colour: Rgb) -> usize {
    colour.iter().fold(0, |key, &channel| key << 6 | usize::from(channel >> 2))
}

/// The squared difference, weighted as the eye sees it. The weights add up to 9.
fn distance(a: Rgb, b: Rgb) -> u32 {
    let gap = |channel: usize| u32::from(a[channel].abs_diff(b[channel])).pow(2);
    3 * gap(0) + 4 * gap(1) + 2 * gap(2)
}

#[cfg(test)]
mod tests {
    use image::Rgba;

    use super::*;

    const SIZE: [u16; 2] = [96, 64];

    /// A red square that moves over a busy ground.
    fn picture(frame: u32) -> RgbaImage {
        RgbaImage::from_fn(SIZE[0].into(), SIZE[1].into(), |x, y| {
            let is_square = (2 * frame..2 * frame + 12).contains(&x) && (20..32).contains(&y);
            let grain = (x * x * 7 + y * y * 13 + x * y) % 5 * 40;
            Rgba(if is_square { [250, 30, 60, 255] } else { [40, grain as u8, 200, 255] })
        })
    }

    fn encoded(frames: u32) -> Vec<u8> {
        let mut clip = Clip::new(Vec::new(), SIZE).unwrap();
        (0..frames).for_each(|frame| clip.add(&picture(frame)).unwrap());
        clip.finish().unwrap()
    }

    #[test]
    fn a_clip_plays_back_as_it_was_recorded_across_a_change_of_palette() {
        let file = encoded(25);
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut screen = vec![[0; 3]; picture(0).pixels().len()];
        let frames = Vec::from_iter(options.read_info(&file[..]).unwrap().into_iter().flatten());
        assert_eq!(frames.iter().map(|frame| frame.delay).sum::<u16>(), 125);
        for (number, frame) in (0..).zip(frames) {
            let recorded = picture(number);
            let pixels = frame.buffer.as_chunks().0.iter().zip(recorded.pixels());
            for (shown, (&[red, green, blue, alpha], wanted)) in screen.iter_mut().zip(pixels) {
                *shown = if alpha == 0 { *shown } else { [red, green, blue] };
                let error = distance(*shown, [wanted[0], wanted[1], wanted[2]]);
                assert!(error <= TOLERANCE, "frame {number} shows {shown:?} for {wanted:?}");
            }
        }
    }

    #[test]
    fn what_stands_still_is_stored_once() {
        const PALETTE: usize = 3 * 256;
        let first = encoded(1).len() - PALETTE;
        let each_further = (encoded(20).len() - 20 * PALETTE - first) / 19;
        assert!(each_further < first / 3, "{each_further} bytes against {first}");
    }
}
