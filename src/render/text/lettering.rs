//! The game's own lettering: strokes of a round brush, which the build script read from
//! `assets/lettering.svg`. Lengths are in that drawing's units unless they say otherwise.

use super::bitmap::Bitmap;
use crate::geom::{Rect, Vec2, vec2};

const UNITS_AN_EM: f32 = 100.0;
/// The drawing is upright and narrow. Every letter is widened and then leaned by these.
const STRETCH: f32 = 1.2;
pub(crate) const SLANT: f32 = 0.194;
const BASELINE: f32 = 65.0;
/// Half way up a capital. The lean turns about this height.
const WAIST: f32 = 28.0;
const GAP: f32 = 4.6;
const SPACE: f32 = 21.0;
/// Every digit fills this span, so that a number stays still as it counts.
const DIGIT: [f32; 2] = [-8.5, 38.5];
/// The share of the room between two letters that kerning takes up, and the most that it takes.
const KERNING: (f32, f32) = (0.85, 11.0);
/// The way to the light.
const LIGHT: Vec2 = vec2(-0.64, -0.77);

/// A straight piece of a stroke.
struct Dab {
    from: Vec2,
    to: Vec2,
    radius: f32,
}

pub(super) struct Shape {
    pub character: char,
    /// How far it reaches to the left and to the right, in bands from the top down.
    reach: [&'static [f32]; 2],
    dabs: &'static [Dab],
}

// Measured places now and then come out near a famous number.
#[allow(clippy::approx_constant)]
static SHAPES: &[Shape] = include!(concat!(env!("OUT_DIR"), "/lettering.rs"));

/// Each letter with its distance from the start, and the whole width, in ems. `None` if the
/// lettering lacks one of them.
pub(super) fn set(text: &str) -> Option<(Vec<(char, f32)>, f32)> {
    let (mut letters, mut width, mut before) = (Vec::new(), 0.0, None::<&Shape>);
    let ems = |units: f32| units * STRETCH / UNITS_AN_EM;
    for character in text.chars() {
        if character.is_whitespace() {
            (width, before) = (width + SPACE, None);
            continue;
        }
        let shape = Shape::of(character)?;
        width -= before.replace(shape).map_or(0.0, |before| before.kerning(shape));
        letters.push((shape.character, ems(width)));
        let [left, right] = shape.span();
        width += right - left + GAP;
    }
    Some((letters, ems(width)))
}

impl Shape {
    pub fn of(character: char) -> Option<&'static Self> {
        let character = match character {
            '‘' | '’' => '\'',
            '“' | '”' => '"',
            '—' | '−' => '–',
            other => other.to_ascii_uppercase(),
        };
        SHAPES.iter().find(|shape| shape.character == character)
    }

    fn span(&self) -> [f32; 2] {
        let [left, right] = self.reach.map(|bands| bands.iter().copied().fold(f32::MIN, f32::max));
        if self.character.is_ascii_digit() { DIGIT } else { [-left, right] }
    }

    /// How much nearer the next letter may come, as a V can to an A.
    fn kerning(&self, next: &Self) -> f32 {
        if self.character.is_ascii_digit() || next.character.is_ascii_digit() {
            return 0.0;
        }
        let bands = self.reach[1].iter().zip(next.reach[0]);
        let tightest = bands.map(|(right, left)| right + left).fold(f32::MIN, f32::max);
        ((self.span()[1] - next.span()[0] - tightest) * KERNING.0).min(KERNING.1)
    }

    /// At this many pixels an em.
    pub fn fill(&self, pixels: f32) -> Bitmap {
        self.draw(pixels, |outward, radius| radius - outward.length())
    }

    /// The glints of wet paint: thin crescents, wherever a stroke rounds toward the light.
    pub fn gloss(&self, pixels: f32) -> Bitmap {
        self.draw(pixels, |outward, radius| {
            let lit = ((outward.unit().dot(LIGHT) - 0.8) / 0.2).max(0.0);
            radius * 0.2 * (lit.sqrt() - 0.2) - (outward.length() - 0.52 * radius).abs()
        })
    }

    /// `depth` says how far inside the picture a point is, from the point's place beside the
    /// stroke that holds it deepest, and that stroke's radius.
    fn draw(&self, pixels: f32, depth: impl Fn(Vec2, f32) -> f32) -> Bitmap {
        let (scale, left) = (pixels / UNITS_AN_EM, self.span()[0] - GAP / 2.0);
        let to_pixels = |at: Vec2| {
            vec2((at.x - left) * STRETCH + (WAIST - at.y) * SLANT, at.y - BASELINE) * scale
        };
        let from_pixels = |at: Vec2| {
            let y = at.y / scale + BASELINE;
            vec2((at.x / scale - (WAIST - y) * SLANT) / STRETCH + left, y)
        };
        let bounds = |dab: &Dab| {
            let ends = Rect::bounding([dab.from, dab.to].map(to_pixels));
            ends.grown(dab.radius * scale * 1.25 + 0.5)
        };
        let whole = self.dabs.iter().map(bounds).reduce(Rect::union).unwrap_or_default();
        let mut bitmap = Bitmap::around(whole);
        let mut deepest = vec![f32::MIN; bitmap.cover.len()];
        for dab in self.dabs {
            for (x, y) in Bitmap::pixels_in(bounds(dab)) {
                let Some(index) = bitmap.index(x, y) else { continue };
                let point = from_pixels(vec2(x as f32 + 0.5, y as f32 + 0.5));
                let outward = point - point.nearest_on(dab.from, dab.to);
                let inside = dab.radius - outward.length();
                if inside > deepest[index] {
                    deepest[index] = inside;
                    let cover = depth(outward, dab.radius) * scale * 1.1 + 0.5;
                    bitmap.cover[index] = cover.clamp(0.0, 1.0);
                }
            }
        }
        bitmap
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn width(text: &str) -> f32 {
        set(text).unwrap().1
    }

    #[test]
    fn it_has_the_letters_of_plain_text_and_no_others() {
        assert!(set("The quick brown fox jumps over 1,234,567,890 lazy dogs’ ×%&!?…").is_some());
        assert_eq!(set("splat"), set("SPLAT"));
        assert_eq!([set("Café"), set("Двор")], [None, None]);
    }

    #[test]
    fn every_number_of_a_length_is_as_wide_as_the_next() {
        for number in 100..1000 {
            assert_eq!(width(&format!("{number}%")), width("888%"), "{number}");
        }
    }

    #[test]
    fn letters_that_lean_the_same_way_are_kerned_and_stems_are_not() {
        let saved = |pair: &str| width(&pair[..1]) + width(&pair[1..]) - width(pair);
        assert!(saved("AV") > 0.08 && saved("LT") > 0.08);
        assert!(saved("HI").abs() < 0.005);
    }

    #[test]
    fn a_capital_stands_on_the_baseline_at_any_size() {
        for (pixels, height) in [(100.0, 74), (400.0, 296)] {
            let bitmap = Shape::of('E').unwrap().fill(pixels);
            let rows = bitmap.pixels().filter(|&(x, y)| bitmap.at(x, y) > 0.5).map(|(_, y)| y);
            let rows = Vec::from_iter(rows);
            assert_eq!((rows[0], rows[rows.len() - 1]), (-height, -1));
        }
    }
}
