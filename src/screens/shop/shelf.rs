//! One thing on the shop's shelves.

use crate::assets::{Sprite, sprite};
use crate::catalog::Upgrade;
use crate::geom::{Rect, Vec2, vec2};
use crate::profile::Garage;
use crate::render::{Colour, Style};
use crate::screens::ui::{CARD, RAISED, SOFT, Ui, title_style};

/// What is written below a ware.
enum Tag {
    Price { coins: u32, is_affordable: bool },
    Words(String, Colour),
}

pub(super) struct Ware {
    name: &'static str,
    icon: &'static Sprite,
    tag: Tag,
    stages_bought: usize,
    stages: usize,
}

impl Ware {
    pub fn upgrade(upgrade: Upgrade, garage: &Garage) -> Self {
        let (stages_bought, stages) =
            (garage.loadout.stage(upgrade).into(), upgrade.prices().len());
        let tag = match garage.loadout.next_price(upgrade) {
            Some(coins) => Tag::Price { coins, is_affordable: coins <= garage.coins },
            None => Tag::Words(if stages > 1 { "Full" } else { "Owned" }.to_owned(), Colour::TEAL),
        };
        Self { name: upgrade.row().label, icon: upgrade.row().icon, tag, stages_bought, stages }
    }

    /// One of a few that cost no coins. `medals` is what it takes to unlock it, until it has been.
    pub fn equipment(
        name: &'static str,
        icon: &'static Sprite,
        medals: Option<u32>,
        is_chosen: bool,
    ) -> Self {
        let tag = match medals {
            Some(medals) => Tag::Words(format!("{medals} medals"), SOFT),
            None if is_chosen => Tag::Words("Chosen".to_owned(), Colour::TEAL),
            None => Tag::Words("Choose".to_owned(), Colour::WHITE),
        };
        let icon = if medals.is_some() { sprite!("ui/lock") } else { icon };
        Self { name, icon, tag, stages_bought: is_chosen.into(), stages: 1 }
    }

    /// `glow` is how far it has the focus. A small card leaves its name to the showroom.
    pub fn draw(&self, ui: &mut Ui, card: Rect, glow: f32) {
        let is_large = card.height() > 76.0 && card.width() > 130.0;
        let is_a_strip = !is_large && card.width() > 180.0;
        let at = |x: f32, y: f32| card.point(vec2(x, y));
        let (icon, tag, pips) = match is_large {
            true => (at(0.29, 0.37), at(0.7, 0.31), at(0.7, 0.53)),
            false if is_a_strip => (at(0.2, 0.5), at(0.64, 0.72), at(0.64, 0.9)),
            false => (at(0.24, 0.5), at(0.69, 0.4), at(0.69, 0.8)),
        };
        let size = (card.height() * if is_large { 0.58 } else { 0.8 }).min(card.width() * 0.38);
        if self.stages_bought > 0 {
            ui.canvas.splash(
                icon,
                size * 0.44,
                self.name.len() as u64,
                CARD.mix(Colour::TEAL, 0.5),
            );
        }
        let tilt = 0.12 * glow * ui.sway(5.0);
        ui.canvas.sprite(self.icon, icon, size * (1.0 + 0.2 * glow), tilt, Colour::WHITE);
        self.draw_pips(ui, pips, card.width() * 0.075);
        if is_large {
            let style = title_style(22.0, Colour::WHITE).centred().within(card.width() - 30.0);
            ui.canvas.text(self.name, at(0.48, 0.81), style);
        } else if is_a_strip {
            let style = title_style(20.0, Colour::WHITE).centred().within(card.width() * 0.54);
            ui.canvas.text(self.name, at(0.64, 0.36), style);
        }

        match self.tag {
            Tag::Price { coins, is_affordable } => {
                let ink = if is_affordable { Colour::GOLD } else { Colour::MUTED };
                if is_large {
                    ui.price(coins, tag, ink);
                } else {
                    ui.canvas.text(&coins.to_string(), tag, title_style(18.0, ink).centred());
                }
            }
            Tag::Words(ref words, ink) => {
                let size = if is_large || is_a_strip { 15.0 } else { 14.0 };
                let style = Style::new(size, ink).display().centred().within(card.width() * 0.56);
                for (line, word) in words.splitn(if is_a_strip { 1 } else { 2 }, ' ').enumerate() {
                    ui.canvas.text(word, tag + vec2(0.0, 1.1 * size * line as f32), style);
                }
            }
        }
    }

    /// One for each stage, in a row about `centre`.
    fn draw_pips(&self, ui: &mut Ui, centre: Vec2, pitch: f32) {
        let (bought, stages) = (self.stages_bought, self.stages);
        for stage in (0..stages).filter(|_| stages > 1) {
            let offset = vec2(pitch * (stage as f32 - (stages - 1) as f32 / 2.0), 0.0);
            let colour = if stage < bought { Colour::TEAL } else { RAISED };
            ui.canvas.panel(Rect::centred(centre + offset, vec2(0.75, 0.9) * pitch), 2.5, colour);
        }
    }
}
