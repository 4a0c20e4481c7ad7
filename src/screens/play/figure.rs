//! One of the three numbers that sum a battle up. It counts up, and then its medal stamps down.

use crate::assets::Sprite;
use crate::geom::{Rect, vec2};
use crate::render::Colour;
use crate::screens::ui::{RAISED, SOFT, Ui, smooth, title_style};

/// How long the number counts, which is when the medal lands.
pub(super) const COUNT_SECONDS: f32 = 0.45;
/// How long a medal falls.
const FALL_SECONDS: f32 = 0.14;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Award {
    /// There is no medal for this figure.
    None,
    Missed,
    Won,
}

pub(super) struct Figure {
    icon: &'static Sprite,
    amount: f32,
    /// Writes the amount, or any number on the way to it.
    words: Box<dyn Fn(f32) -> String>,
    caption: String,
    pub award: Award,
}

impl Figure {
    pub fn new(
        icon: &'static Sprite,
        amount: f32,
        words: impl Fn(f32) -> String + 'static,
        caption: &str,
    ) -> Self {
        Self {
            icon,
            amount,
            words: Box::new(words),
            caption: caption.to_owned(),
            award: Award::None,
        }
    }

    pub fn medal(self, is_won: bool) -> Self {
        Self { award: if is_won { Award::Won } else { Award::Missed }, ..self }
    }

    /// `seconds` is how long ago it began to count.
    pub fn draw(&self, ui: &mut Ui, tile: Rect, seed: u64, seconds: f32) {
        let (centre, landed) = (tile.point(vec2(0.5, 0.32)), seconds - COUNT_SECONDS);
        let is_won = self.award == Award::Won && landed >= 0.0;
        if is_won {
            ui.wet_splash(centre, 48.0 * (0.5 + 0.5 * ui.spring_after(landed)), seed, Colour::TEAL);
        } else {
            ui.canvas.splash(centre, 42.0, seed, RAISED);
        }
        if self.award == Award::None {
            ui.icon(self.icon, centre, 76.0 * ui.spring_after(seconds));
        } else if !is_won {
            ui.canvas.sprite(self.icon, centre, 70.0, 0.0, Colour::hex(0x7a68b8));
        }
        if self.award == Award::Won && landed > -FALL_SECONDS {
            let height = (-landed / FALL_SECONDS).max(0.0);
            let fall = if ui.canvas.is_calm() { 0.0 } else { height };
            let tilt = 0.06 * ui.sway(2.0) - 0.6 * fall;
            ui.canvas.sprite(
                self.icon,
                centre,
                96.0 * (1.0 + 1.8 * fall),
                tilt,
                Colour::WHITE.alpha(1.0 - height),
            );
        }

        let value = (self.words)(self.amount * smooth(seconds / COUNT_SECONDS));
        let style = title_style(36.0, if is_won { Colour::GOLD } else { Colour::WHITE }).centred();
        let pop = if is_won { 1.3 - 0.3 * ui.spring_after(landed) } else { 1.0 };
        ui.canvas.text(&value, tile.point(vec2(0.5, 0.77)), style.within(tile.width()).zoomed(pop));
        ui.caption(&self.caption, tile.point(vec2(0.5, 0.94)), tile.width(), 15.0, SOFT);
    }
}
