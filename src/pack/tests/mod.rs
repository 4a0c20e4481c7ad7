//! The pack reader, and the files that other modules' tests make packs of.

mod fuzz;
mod limits;
mod reading;

use std::fs;
use std::path::Path;

use png::ColorType;

use super::Contents;

/// A level that is won by driving east.
pub(crate) fn level(name: &str) -> String {
    format!("level {{ name \"{name}\" goal reach map {{\nP..X\n}} }}")
}

/// A PNG of one colour. An indexed one has the colours 1, 2, 3 and 4, 5, 6.
pub(super) fn picture(width: u32, height: u32, kind: ColorType, pixel: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(kind);
    if kind == ColorType::Indexed {
        encoder.set_palette(&[1, 2, 3, 4, 5, 6][..]);
    }
    let pixels = pixel.repeat((width * height) as usize);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    file
}

pub(crate) fn write_folder(folder: &Path, files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) {
    for (name, bytes) in files {
        let path = folder.join(name.as_ref());
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
}

pub(crate) fn write_zip(path: &Path, files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, zipped(files)).unwrap();
}

fn zipped(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    super::zip(files.iter().map(|(name, bytes)| (name.as_ref(), bytes.as_ref()))).unwrap()
}

/// Each level's name, or its first error.
fn outline(contents: &Contents) -> Vec<String> {
    let reports = contents.levels.iter().map(|file| file.parse_level(&file.name));
    let line = |report: crate::level::Report| match report.level() {
        Some(level) => level.name.clone(),
        None => report.diagnostics()[0].message.clone(),
    };
    reports.map(line).collect()
}

/// Where each header of the zip's central directory starts.
fn central_headers(zip: &[u8]) -> Vec<usize> {
    (0..zip.len()).filter(|&at| zip[at..].starts_with(b"PK\x01\x02")).collect()
}
