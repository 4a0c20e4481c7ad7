//! Rasterises the sprites into one atlas, at several densities with one layout.
//!
//! The game picks the density nearest its window, and so needs no mipmaps, which cost a
//! software renderer dearly.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use crate::{Fallible, lzma};

const SVG_UNITS_A_TILE: f32 = 64.0;
/// The layout is in pixels of this density.
const PIXELS_A_TILE: u32 = 48;
/// Each sheet's pixels a tile. The first two suit windows of 720 and 1,080 rows alike.
const DENSITIES: [u32; 3] = [64, 96, 144];
/// To keep its download small, the web build has one picture, and halves it for the lighter sheet.
const WEB_DENSITIES: [u32; 2] = [48, 96];
/// So many pixels of the layout are a whole number of pixels in every sheet.
const GRAIN: u32 = 3;
const WIDTH: u32 = 2016;
/// Rows left blank at the bottom, where the game keeps the letters that it has drawn.
const GLYPH_ROWS: u32 = 345;
const PADDING: u32 = 1;
/// Cells along each side of a sprite's map of where it is opaque.
const COVER: u32 = 16;

struct Frame {
    name: String,
    tree: usvg::Tree,
    /// The part of the canvas that is kept: left, top, width and height.
    crop: [u32; 4],
    cover: [u16; COVER as usize],
    /// Its top left corner in the atlas.
    place: [u32; 2],
}

pub fn bake(sources: &[(String, PathBuf)], out: &Path, is_web: bool) -> Fallible<()> {
    let mut frames = Vec::new();
    for (name, path) in sources {
        let text = fs::read_to_string(path)?;
        let count =
            (1..10).take_while(|frame| text.contains(&format!("frame-{frame}"))).count() + 1;
        for frame in 0..count {
            frames.push(
                load(name, &text, frame, count).map_err(|error| format!("{name}.svg: {error}"))?,
            );
        }
    }
    let height = (pack(&mut frames) + GLYPH_ROWS).next_multiple_of(GRAIN);
    fs::write(out.join("sprites.rs"), table(&frames, height)?)?;

    let (mut pictures, mut sheets) = (String::new(), String::new());
    for &density in if is_web { &WEB_DENSITIES[..] } else { &DENSITIES } {
        let halved = is_web && density == WEB_DENSITIES[0];
        if !halved {
            let mut sheet = draw_sheet(&frames, height, density)?;
            round(sheet.data_mut());
            let path = out.join(format!("atlas-{density}.{}", if is_web { "lzma" } else { "png" }));
            // LZMA is slower, but halves the size: PNG's compressor looks back only three rows.
            if is_web { lzma::save(sheet.data(), 4, &path) } else { save_png(&sheet, &path) }?;
            writeln!(pictures, "static PICTURE_{density}: &[u8] = include_bytes!({path:?});")?;
        }
        let picture = if halved { 2 * density } else { density };
        let (size, glyph_rows) =
            ([WIDTH, height].map(|it| scaled(it, picture)), scaled(GLYPH_ROWS, density));
        writeln!(
            sheets,
            "Sheet {{ density: {density}.0, glyph_rows: {glyph_rows}, picture: PICTURE_{picture}, size: {size:?}, halved: {halved} }},"
        )?;
    }
    fs::write(out.join("sheets.rs"), format!("{{\n{pictures}&[\n{sheets}]\n}}"))?;

    let icon =
        frames.iter().find(|frame| frame.name == "ui/app-icon").ok_or("ui/app-icon is missing")?;
    for side in [16, 32, 64] {
        let pixmap = render(&icon.tree, side as f32 / icon.tree.size().width())?;
        fs::write(out.join(format!("icon-{side}.rgba")), pixmap.take_demultiplied())?;
    }
    // For a phone's home screen.
    save_png(&render(&icon.tree, 192.0 / icon.tree.size().width())?, &out.join("app-icon.png"))
}

fn load(name: &str, text: &str, frame: usize, count: usize) -> Fallible<Frame> {
    let hidden = (0..count)
        .filter(|&other| other != frame)
        .map(|other| format!(".frame-{other}{{display:none}}"));
    let options = usvg::Options { style_sheet: Some(hidden.collect()), ..usvg::Options::default() };
    let tree = usvg::Tree::from_str(text, &options, &usvg::Resolvers::default())?;
    let pixmap = render(&tree, density(name) / SVG_UNITS_A_TILE)?;
    let alpha = |x, y| pixmap.pixel(x, y).map_or(0, |pixel| pixel.alpha());

    // Tiles are cut up by position, so they keep their whole canvas.
    let (width, height) = (pixmap.width(), pixmap.height());
    let keeps = |x, y| name.starts_with("tiles/") || alpha(x, y) > 0;
    let columns: Vec<u32> = (0..width).filter(|&x| (0..height).any(|y| keeps(x, y))).collect();
    let rows: Vec<u32> = (0..height).filter(|&y| (0..width).any(|x| keeps(x, y))).collect();
    let span = |lines: &[u32], size: u32| {
        let first = lines.first()?.saturating_sub(1);
        Some((first, (lines.last()? + 2).min(size) - first))
    };
    let ((left, width), (top, height)) =
        span(&columns, width).zip(span(&rows, height)).ok_or("it is blank")?;

    let mut cover = [0; COVER as usize];
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        cover[(y * COVER / height) as usize] |=
            u16::from(alpha(left + x, top + y) > 32) << (x * COVER / width);
    }
    Ok(Frame {
        name: name.to_owned(),
        tree,
        crop: [left, top, width, height],
        cover,
        place: [0, 0],
    })
}

/// Pixels a tile in the layout. Menus show their pictures larger than a tile.
fn density(name: &str) -> f32 {
    if name.starts_with("large/") {
        return 4.0 * PIXELS_A_TILE as f32;
    }
    PIXELS_A_TILE as f32 * if name.starts_with("ui/") { 1.5 } else { 1.0 }
}

fn render(tree: &usvg::Tree, scale: f32) -> Fallible<Pixmap> {
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|side| (side * scale).round() as u32);
    let mut pixmap = Pixmap::new(width, height).ok_or("it has no size")?;
    resvg::render(tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap)
}

/// A length of the layout, in the pixels of a sheet.
fn scaled(length: u32, density: u32) -> u32 {
    (length * density + PIXELS_A_TILE / 2) / PIXELS_A_TILE
}

/// Lays the frames on shelves, tallest first, and returns the height that they take.
fn pack(frames: &mut [Frame]) -> u32 {
    // The first place past the padding at which the corner of a canvas falls on the grain.
    let place = |start: u32, cropped: u32| {
        (start + PADDING..).find(|place| place % GRAIN == cropped % GRAIN).unwrap_or(start)
    };
    let mut by_height: Vec<&mut Frame> = frames.iter_mut().collect();
    by_height.sort_by_key(|frame| std::cmp::Reverse(frame.crop[3]));
    let (mut x, mut shelf, mut bottom) = (0, 0, 0);
    for frame in by_height {
        let [left, top, width, height] = frame.crop;
        if place(x, left) + width + PADDING > WIDTH {
            (x, shelf) = (0, bottom);
        }
        frame.place = [place(x, left), place(shelf, top)];
        x = frame.place[0] + width + PADDING;
        bottom = bottom.max(frame.place[1] + height + PADDING);
    }
    bottom
}

fn draw_sheet(frames: &[Frame], height: u32, pixels_a_tile: u32) -> Fallible<Pixmap> {
    let scaled = |length| scaled(length, pixels_a_tile);
    let mut sheet = Pixmap::new(scaled(WIDTH), scaled(height)).ok_or("there are no sprites")?;
    for frame in frames {
        let zoom = pixels_a_tile as f32 / PIXELS_A_TILE as f32;
        let source = render(&frame.tree, density(&frame.name) * zoom / SVG_UNITS_A_TILE)?;
        // Along one axis, each pixel of the sheet with its pixel of the source. The padding
        // repeats the edge, so that filtering leaves no seam between tiles.
        let lines = |axis: usize, size: u32| {
            let (place, first, length) =
                (frame.place[axis], frame.crop[axis], frame.crop[2 + axis]);
            let (inside, last) = (scaled(place), scaled(first + length).min(size) - 1);
            (scaled(place - PADDING)..scaled(place + length + PADDING))
                .map(move |line| (line, (scaled(first) + line.saturating_sub(inside)).min(last)))
        };
        for (y, source_y) in lines(1, source.height()) {
            for (x, source_x) in lines(0, source.width()) {
                sheet.pixels_mut()[(y * scaled(WIDTH) + x) as usize] =
                    source.pixels()[(source_y * source.width() + source_x) as usize];
            }
        }
    }
    Ok(sheet)
}

/// Saves the pixels as they are, premultiplied, which is how the game blends them.
fn save_png(sheet: &Pixmap, path: &Path) -> Fallible<()> {
    let mut encoder = png::Encoder::new(
        std::io::BufWriter::new(fs::File::create(path)?),
        sheet.width(),
        sheet.height(),
    );
    encoder.set_color(png::ColorType::Rgba);
    if std::env::var("PROFILE")? == "release" {
        encoder.set_compression(png::Compression::High);
    }
    // Flat colours repeat exactly, and a filter would hide that from the compressor.
    encoder.set_filter(png::Filter::NoFilter);
    Ok(encoder.write_header()?.write_image_data(sheet.data())?)
}

/// Rust source for the list of sprites, sorted by name and then by frame.
fn table(frames: &[Frame], sheet_height: u32) -> Fallible<String> {
    let mut table = String::from("&[\n");
    for (index, Frame { name, tree, crop, cover, place }) in frames.iter().enumerate() {
        let count = frames.iter().filter(|frame| frame.name == *name).count();
        let [left, top, width, height] = crop.map(|pixels| pixels as f32 / density(name));
        let [across, down] =
            [tree.size().width(), tree.size().height()].map(|units| units / SVG_UNITS_A_TILE);
        let bounds = (left - across / 2.0, top - down / 2.0, width, height);
        let [u, w] = [place[0], crop[2]].map(|pixels| pixels as f32 / WIDTH as f32);
        let [v, h] = [place[1], crop[3]].map(|pixels| pixels as f32 / sheet_height as f32);
        writeln!(
            table,
            "Sprite {{ name: {name:?}, index: {index}, frames: {count}, canvas: vec2{:?}, bounds: Rect::new{bounds:?}, uv: Rect::new{:?}, cover: {cover:?} }},",
            (across, down),
            (u, v, w, h),
        )?;
    }
    Ok(table + "]")
}

/// To six bits a channel. That moves none by more than 2 in 255, and packs an eighth smaller.
fn round(channels: &mut [u8]) {
    let rescale = |value: u32, from: u32, to: u32| (value * to + from / 2) / from;
    for value in channels {
        *value = rescale(rescale((*value).into(), 255, 63), 63, 255) as u8;
    }
}
