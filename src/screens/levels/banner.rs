//! The sign that introduces a pack, at the start of its road.

use crate::geom::{Rect, vec2};
use crate::progress::Pack;
use crate::render::{Colour, Style};
use crate::screens::pack_art::{self, Picture};
use crate::screens::ui::{CARD, SOFT, Ui};

const PITCH: f32 = 21.0;
const MARGIN: f32 = 24.0;

pub(super) fn width(ui: &Ui) -> f32 {
    (ui.area().width() - 50.0).min(500.0)
}

/// In the middle of `room`, and no taller.
pub(super) fn draw(ui: &mut Ui, room: Rect, pack: &Pack, picture: &Picture) {
    let shop = "Coins that you win here buy upgrades in this pack's own shop.";
    let paragraphs = [
        (Some(pack_art::facts(pack)), 18.0, Colour::TEAL, 2),
        (pack_art::fault(pack), 14.0, Colour::GOLD, 4),
        (pack.contents.manifest.about.clone(), 15.0, Colour::WHITE, 7),
        (pack.has_shop().then(|| shop.to_owned()), 14.0, SOFT, 2),
    ];
    let side = 0.32 * room.width();
    let (width, mut lines) = (room.width() - side - 3.0 * MARGIN, Vec::new());
    let fitting = ((room.height() - 2.0 * MARGIN) / PITCH) as usize;
    for (text, size, colour, most) in paragraphs {
        let clipped =
            ui.clipped(&text.unwrap_or_default(), width, size, most.min(fitting - lines.len()));
        lines
            .extend(clipped.into_iter().map(|line| (line, Style::new(size, colour).within(width))));
    }

    let height = (PITCH * lines.len() as f32).max(120.0) + MARGIN;
    let sign = Rect::centred(room.centre(), vec2(room.width(), height));
    ui.plaque(sign.grown(3.0), Colour::INK);
    ui.plaque(sign, CARD);
    picture.draw(ui, Rect::new(sign.min.x + MARGIN, sign.centre().y - 56.0, side, 112.0));
    let top = sign.centre().y - PITCH * (lines.len() as f32 - 1.0) / 2.0;
    for (index, (text, style)) in lines.iter().enumerate() {
        let at = vec2(sign.min.x + side + 2.0 * MARGIN, top + PITCH * index as f32);
        ui.canvas.text(text, at, *style);
    }
}
