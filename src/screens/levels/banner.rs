//! The strip that introduces a pack, above its levels.

use crate::geom::{Rect, Vec2, vec2};
use crate::progress::Pack;
use crate::render::{Colour, Style};
use crate::screens::pack_art::{self, Picture};
use crate::screens::ui::{CARD, Ui};

const PICTURE: Vec2 = vec2(216.0, 134.0);
const PITCH: f32 = 23.0;
const MARGIN: f32 = 16.0;

pub(super) struct Banner {
    width: f32,
    /// Each with its size and colour.
    lines: Vec<(String, f32, Colour)>,
}

impl Banner {
    pub fn new(ui: &mut Ui, pack: &Pack, width: f32) -> Self {
        let about = pack.contents.manifest.about.clone();
        let shop = "Coins that you win here buy upgrades in this pack's own shop.";
        let paragraphs = [
            (Some(pack_art::facts(pack)), 18.0, Colour::TEAL),
            (about, 16.0, Colour::WHITE),
            (pack.has_shop().then(|| shop.to_owned()), 14.0, Colour::MUTED),
            (pack_art::fault(pack), 15.0, Colour::GOLD),
        ];
        let mut banner = Self { width, lines: Vec::new() };
        for (text, size, colour) in paragraphs {
            let lines = ui.clipped(&text.unwrap_or_default(), banner.text_width(), size, 5);
            banner.lines.extend(lines.into_iter().map(|line| (line, size, colour)));
        }
        banner
    }

    fn text_width(&self) -> f32 {
        self.width - PICTURE.x - 2.0 * MARGIN
    }

    /// With the gap below it.
    pub fn height(&self) -> f32 {
        (PITCH * self.lines.len() as f32 + MARGIN).max(PICTURE.y) + MARGIN
    }

    pub fn draw(&self, ui: &mut Ui, corner: Vec2, picture: &Picture) {
        let panel = Rect::at(corner, vec2(self.width, self.height() - MARGIN));
        ui.canvas.panel(panel, 12.0, CARD.alpha(0.6));
        picture.draw(ui, Rect::at(corner, vec2(PICTURE.x, panel.height())).grown(-8.0));
        let top = panel.centre().y - PITCH * (self.lines.len() as f32 - 1.0) / 2.0;
        for (index, (text, size, colour)) in self.lines.iter().enumerate() {
            let at = vec2(corner.x + PICTURE.x + MARGIN, top + PITCH * index as f32);
            ui.canvas.text(text, at, Style::new(*size, *colour).within(self.text_width()));
        }
    }
}
