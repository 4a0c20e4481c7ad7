//! The campaign's levels, with their maps, medals and locks.

use super::route::Errand;
use super::ui::{CardLayout, NIGHT, Page, Ui};
use super::words::{capitalised, grouped, minutes};
use super::{Context, Go, Route, Screen};
use crate::assets::sprite;
use crate::audio::{Sound, Tune};
use crate::geom::{Rect, Vec2, vec2};
use crate::level::Level;
use crate::level::builtin::CHAPTER;
use crate::render::{Colour, Style, Thumbnail};

const HEADING: f32 = 44.0;

pub(super) struct Levels {
    thumbnails: Vec<Thumbnail>,
}

impl Levels {
    pub fn new(cx: &Context) -> Self {
        Self {
            thumbnails: cx.campaign.levels.iter().map(|(_, level)| Thumbnail::new(level)).collect(),
        }
    }

    fn draw_card(&self, ui: &mut Ui, cx: &Context, index: usize, card: Rect) {
        let (id, level) = &cx.campaign.levels[index];
        let (record, is_open) = (cx.progress.record(id), cx.campaign.is_open(index, &cx.progress));
        let map = Rect { min: card.min + Vec2::splat(8.0), max: card.max - vec2(8.0, 62.0) };
        ui.canvas.panel(map, 8.0, NIGHT);
        ui.canvas.thumbnail(&self.thumbnails[index], map.grown(-4.0));
        if !is_open {
            ui.canvas.panel(map, 8.0, NIGHT.alpha(0.82));
            ui.icon(sprite!("ui/lock"), map.centre(), 44.0);
        }
        if has_boss(level) {
            ui.icon(sprite!("ui/skull"), vec2(map.max.x - 16.0, map.min.y + 16.0), 34.0);
        }
        let badge = map.min + Vec2::splat(14.0);
        let is_next = is_open && !record.won;
        ui.disc(badge, 17.0, Colour::INK);
        ui.disc(
            badge,
            14.5,
            if is_next {
                Colour::GOLD
            } else if is_open {
                Colour::TEAL
            } else {
                Colour::MUTED
            },
        );
        ui.canvas.text(&(index + 1).to_string(), badge, Style::new(15.0, Colour::INK).centred());

        let ink = if is_open { Colour::WHITE } else { Colour::MUTED };
        let left = |above| vec2(card.min.x + 12.0, card.max.y - above);
        ui.canvas.text(&level.name, left(45.0), Style::new(17.0, ink).within(card.width() - 24.0));
        let (status, ink) = match (record.won, is_open) {
            (true, _) => (minutes(record.best_seconds), Colour::MUTED),
            (false, true) => ("New".to_owned(), Colour::GOLD),
            (false, false) => return,
        };
        ui.canvas.text(&status, left(19.0), Style::new(14.0, ink));
        ui.medals(record.medals, card.max - vec2(10.0, 19.0), 28.0);
    }
}

impl Screen for Levels {
    fn widgets(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Go> {
        cx.audio.set_tune(Tune::Menu);
        let (columns, widest) = if ui.area().width() > 1800.0 { (8, 2000.0) } else { (4, 1160.0) };
        let mut page = Page::open(ui, "Levels", Colour::TEAL, widest);
        (page.alternate, page.alternate_needs_focus) = (Some("Shop"), false);
        page.tallies = vec![
            (sprite!("ui/medal-time"), cx.campaign.medal_tally(&cx.progress)),
            (sprite!("props/coin"), grouped(cx.progress.garage.coins)),
        ];
        let grid = CardLayout::new(page.width, columns, 70.0 + 0.45 * page.width / columns as f32);
        let chapters = cx.campaign.levels.chunks(CHAPTER);
        let height = |chapter: &[_]| HEADING + grid.height(chapter.len());
        let mut corner = page.body(ui, chapters.clone().map(height).sum());

        let mut chosen = None;
        for (number, chapter) in chapters.enumerate() {
            let name = format!("The {}", capitalised(chapter[0].1.theme.id()));
            let colour = [Colour::GREEN, Colour::CYAN, Colour::PINK][number % 3];
            ui.heading(&name, corner + vec2(0.0, 18.0), page.width, colour);
            for (place, (_, level)) in chapter.iter().enumerate() {
                let index = number * CHAPTER + place;
                let card = grid.cell(corner + vec2(0.0, HEADING), place);
                let (touch, is_open) = (ui.card(card), cx.campaign.is_open(index, &cx.progress));
                if ui.shows(card) {
                    self.draw_card(ui, cx, index, card);
                }
                if touch.focused {
                    page.note = match is_open {
                        true => level.hint.clone().unwrap_or_default(),
                        false => format!("Win level {index} to open it."),
                    };
                }
                if touch.pressed {
                    ui.play(if is_open { Sound::UiAccept } else { Sound::UiDeny });
                    chosen = is_open.then_some(index);
                }
            }
            corner.y += height(chapter);
        }

        let footer = page.close(ui);
        match chosen {
            Some(index) => Some(Go::Into(Route::Level(index))),
            None if ui.play_if(footer.alternate, Sound::UiAccept) => {
                Some(Go::Into(Route::Shop(Errand::Visit)))
            }
            None => footer.back.then_some(Go::Back),
        }
    }

    fn first_focus(&self, cx: &Context) -> usize {
        cx.campaign.frontier(&cx.progress).unwrap_or(0)
    }
}

fn has_boss(level: &Level) -> bool {
    level.has_boss()
}
