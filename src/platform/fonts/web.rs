//! The page draws a letter on a 2D canvas, where the browser finds a font for it.

use crate::geom::Rect;
use crate::platform::page;

pub(crate) fn advance(character: char, is_mono: bool) -> Option<f32> {
    Some(page::letter_advance(character.into(), is_mono)).filter(|ems| *ems >= 0.0)
}

pub(crate) fn draw(
    character: char,
    is_mono: bool,
    pixels: f32,
    area: Rect,
    mut plot: impl FnMut(i32, i32, f32),
) {
    let [left, top, width, height] =
        [area.min.x, area.min.y, area.width(), area.height()].map(|it| it as i32);
    let covers = page::draw_letter(character, is_mono, pixels, [left, top, width, height]);
    for (index, cover) in (0..).zip(covers) {
        plot(left + index % width, top + index / width, f32::from(cover) / 255.0);
    }
}
