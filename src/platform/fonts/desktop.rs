//! The system's fonts, which are listed when the first letter is asked for.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

use ab_glyph::{Font, FontRef, PxScale};
use fontdb::{Database, FaceInfo, ID, Style};

use crate::geom::Rect;

/// Tried before the rest: the plain faces that Linux, Windows and macOS have for Chinese, Japanese
/// and Korean.
const PREFERRED: [&str; 9] = [
    "Noto Sans CJK SC",
    "WenQuanYi Micro Hei",
    "Microsoft YaHei",
    "Yu Gothic",
    "Malgun Gothic",
    "PingFang SC",
    "Hiragino Sans GB",
    "Hiragino Sans",
    "Apple SD Gothic Neo",
];
/// The weight of the body face.
const BOLD: u16 = 700;
/// Characters to a block.
const BLOCK: u32 = 128;

thread_local! {
    static FONTS: RefCell<Fonts> = RefCell::new({
        let mut database = Database::new();
        database.load_system_fonts();
        Fonts::new(database)
    });
}

pub(crate) fn advance(character: char, _is_mono: bool) -> Option<f32> {
    FONTS.with_borrow_mut(|fonts| fonts.find(character)).map(|found| found.advance)
}

pub(crate) fn draw(
    character: char,
    _is_mono: bool,
    pixels: f32,
    _: Rect,
    mut plot: impl FnMut(i32, i32, f32),
) {
    let outline = FONTS.with_borrow_mut(|fonts| {
        let face = fonts.find(character)?.face;
        with_font(&fonts.database, face, |font| {
            let scale = PxScale::from(pixels * font.height_unscaled() / font.units_per_em()?);
            font.outline_glyph(font.glyph_id(character).with_scale(scale))
        })
    });
    // A damaged font could ask for any amount of memory.
    let is_sane = |bounds: ab_glyph::Rect| bounds.width().max(bounds.height()) < 8.0 * pixels + 2.0;
    if let Some(outline) = outline.filter(|outline| is_sane(outline.px_bounds())) {
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, cover| {
            plot(corner.x as i32 + x as i32, corner.y as i32 + y as i32, cover);
        });
    }
}

#[derive(Clone, Copy)]
struct Found {
    face: ID,
    advance: f32,
}

struct Fonts {
    database: Database,
    /// The best first. Each notes the blocks in which it has letters, so that a text in a script
    /// that no font has does not open every font for every letter.
    faces: Vec<(ID, Option<BTreeSet<u32>>)>,
    found: HashMap<char, Option<Found>>,
}

impl Fonts {
    fn new(database: Database) -> Self {
        // macOS has a font that draws every character as a box with a sign in it.
        let is_real = |face: &&FaceInfo| !face.post_script_name.contains("LastResort");
        let mut faces = Vec::from_iter(database.faces().filter(is_real));
        faces.sort_by_cached_key(|face| rank(face));
        let faces = faces.into_iter().map(|face| (face.id, None)).collect();
        Self { database, faces, found: HashMap::new() }
    }

    fn find(&mut self, character: char) -> Option<Found> {
        let database = &self.database;
        *self.found.entry(character).or_insert_with(|| {
            self.faces.iter_mut().find_map(|(face, blocks)| {
                let blocks = blocks.get_or_insert_with(|| blocks_of(database, *face));
                blocks.get(&(u32::from(character) / BLOCK))?;
                with_font(database, *face, |font| {
                    let glyph = Some(font.glyph_id(character)).filter(|glyph| glyph.0 != 0)?;
                    // Coloured emoji are pictures, and have none.
                    font.outline(glyph)?;
                    let advance = font.h_advance_unscaled(glyph) / font.units_per_em()?;
                    Some(Found { face: *face, advance: advance.min(4.0) })
                })
            })
        })
    }
}

/// Lower is more like the body face.
fn rank(face: &FaceInfo) -> impl Ord + use<> {
    let is_called = |name: &str| face.families.iter().any(|(family, _)| family == name);
    (
        PREFERRED.into_iter().position(is_called).unwrap_or(PREFERRED.len()),
        face.style != Style::Normal,
        face.monospaced,
        !face.post_script_name.contains("Sans"),
        face.weight.0.abs_diff(BOLD),
        face.post_script_name.clone(),
    )
}

/// `None` if its file has gone or is damaged.
fn with_font<T>(
    database: &Database,
    face: ID,
    read: impl FnOnce(FontRef) -> Option<T>,
) -> Option<T> {
    database.with_face_data(face, |bytes, index| {
        read(FontRef::try_from_slice_and_index(bytes, index).ok()?)
    })?
}

fn blocks_of(database: &Database, face: ID) -> BTreeSet<u32> {
    let mut blocks = BTreeSet::new();
    database.with_face_data(face, |bytes, index| {
        let map = ttf_parser::Face::parse(bytes, index).ok()?.tables().cmap?;
        for table in map.subtables.into_iter().filter(|table| table.is_unicode()) {
            table.codepoints(|code| {
                blocks.insert(code / BLOCK);
            });
        }
        Some(())
    });
    blocks
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn family(fonts: &mut Fonts, character: char) -> Option<String> {
        let face = fonts.find(character)?.face;
        Some(fonts.database.face(face)?.post_script_name.clone())
    }

    #[test]
    fn a_letter_comes_from_the_plainest_bold_font_that_has_it() {
        let mut database = Database::new();
        for font in [dejavu::serif::bold(), dejavu::sans::regular(), dejavu::sans::bold()] {
            database.load_font_data(font.to_vec());
        }
        let mut fonts = Fonts::new(database);
        assert_eq!(family(&mut fonts, 'Ա').as_deref(), Some("DejaVuSans-Bold"));
        assert_eq!(family(&mut fonts, '漆'), None);
    }

    #[test]
    fn a_font_that_is_damaged_or_has_gone_has_no_letters() {
        let folder = tempfile::tempdir().unwrap();
        let [cut, gone] = ["cut.ttf", "gone.ttf"].map(|name| folder.path().join(name));
        let font = dejavu::sans::bold();
        fs::write(&cut, font).and(fs::write(&gone, font)).unwrap();
        let mut database = Database::new();
        database.load_fonts_dir(folder.path());
        let mut fonts = Fonts::new(database);
        assert!(fonts.find('a').is_some());
        fs::write(&cut, &font[..400]).and(fs::remove_file(&gone)).unwrap();
        assert!(fonts.find('b').is_none());
    }
}
