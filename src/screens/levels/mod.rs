//! A pack's levels, with their maps, medals and locks. The campaign's list is one of these.

mod banner;
mod card;
mod chapters;

use std::rc::Rc;

use super::pacing::{Budget, EverySecond};
use super::pack_art::Picture;
use super::route::Errand;
use super::ui::{CardLayout, Page, Ui};
use super::words::{grouped, sentence};
use super::{Context, Go, Route, Screen};
use crate::assets::sprite;
use crate::audio::{Sound, Tune};
use crate::geom::{Rect, vec2};
use crate::pack::Refusal;
use crate::progress::Pack;
use crate::render::{Colour, Thumbnail};
use banner::Banner;
use card::Card;
use chapters::{Chapter, chapters};

const HEADING: f32 = 44.0;

pub(super) struct Levels {
    pack: Rc<Pack>,
    /// Only of the cards in view.
    thumbnails: Vec<Option<Thumbnail>>,
    picture: Option<Picture>,
    scans: EverySecond,
    /// The first level not won, when the list was last shown.
    frontier: Option<usize>,
}

impl Levels {
    pub fn new(pack: Rc<Pack>, cx: &mut Context) -> Self {
        pack.remember(&mut cx.progress);
        let thumbnails = (0..pack.len()).map(|_| None).collect();
        let frontier = pack.frontier(&cx.progress);
        Self { pack, thumbnails, frontier, picture: None, scans: EverySecond::default() }
    }

    /// Follows the player's wins, and changes to the pack's files.
    fn keep_up(&mut self, cx: &mut Context, ui: &mut Ui) -> Result<(), Refusal> {
        if ui.age() == 0.0 {
            let before = std::mem::replace(&mut self.frontier, self.pack.frontier(&cx.progress));
            if let Some(next) = self.frontier.filter(|_| self.frontier != before) {
                ui.set_focus(next);
            }
        }
        if (self.scans.is_due(cx.seconds) || ui.age() == 0.0)
            && let Some(pack) = self.pack.reopened(&cx.progress)
        {
            *self = Self::new(Rc::new(pack?), cx);
        }
        Ok(())
    }

    /// Every level is wanted, in view or not, since any of them may start a chapter.
    fn read_on(&self, budget: &Budget) {
        for index in (0..self.pack.len()).take_while(|_| budget.has_time()) {
            self.pack.report(index);
        }
    }

    fn open_page(&self, cx: &Context, ui: &mut Ui, widest: f32) -> Page {
        let mut page = Page::open(ui, &self.pack.title, Colour::TEAL, widest);
        page.tallies = vec![(sprite!("ui/medal-time"), self.pack.medal_tally(&cx.progress))];
        if self.pack.has_shop() {
            (page.alternate, page.alternate_needs_focus) = (Some("Shop"), false);
            let coins = self.pack.standing(&cx.progress).garage.coins;
            page.tallies.push((sprite!("props/coin"), grouped(coins)));
        }
        page
    }

    /// Draws one card, and says whether it was chosen.
    fn offer(&mut self, ui: &mut Ui, page: &mut Page, cx: &Context, at: Place) -> bool {
        let Place { index, rect, open_count } = at;
        let (touch, is_shown) = (ui.card(rect), ui.shows(rect));
        if !is_shown {
            self.thumbnails[index] = None;
            if !touch.focused {
                return false;
            }
        }
        let report = self.pack.report_if_read(index);
        let card = Card {
            index,
            file_name: &self.pack.contents.levels[index].name,
            report: report.as_deref(),
            record: self.pack.record(index, &cx.progress),
            is_open: index < open_count,
        };
        if is_shown {
            card.draw(ui, rect, &mut self.thumbnails[index]);
        }
        if touch.focused {
            page.note = card.note(open_count);
        }
        // A broken level opens on its errors.
        let is_chosen = touch.pressed && (card.is_open || card.is_broken());
        if touch.pressed {
            ui.play(if is_chosen { Sound::UiAccept } else { Sound::UiDeny });
        }
        is_chosen
    }
}

/// Where a level's card is, and how many levels are open.
struct Place {
    index: usize,
    rect: Rect,
    open_count: usize,
}

impl Screen for Levels {
    fn widgets(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Go> {
        cx.audio.set_tune(Tune::Menu);
        let gone = self.keep_up(cx, ui).err();
        self.read_on(&Budget::of_frame(ui));

        let (columns, widest) = if ui.area().width() > 1800.0 { (8, 2000.0) } else { (4, 1160.0) };
        let mut page = self.open_page(cx, ui, widest);
        let grid = CardLayout::new(page.width, columns, 70.0 + 0.45 * page.width / columns as f32);
        let chapters = chapters(&self.pack);
        let heading = |chapter: &Chapter| if chapter.name.is_some() { HEADING } else { 0.0 };
        let height = |chapter: &Chapter| heading(chapter) + grid.height(chapter.levels.len());
        let banner = (!self.pack.is_campaign()).then(|| Banner::new(ui, &self.pack, page.width));
        let above = banner.as_ref().map_or(0.0, Banner::height);
        let mut corner = page.body(ui, above + chapters.iter().map(height).sum::<f32>());
        if let Some(banner) = banner {
            banner.draw(
                ui,
                corner,
                self.picture.get_or_insert_with(|| Picture::of_pack(&self.pack)),
            );
            corner.y += above;
        }

        let (mut chosen, open_count) = (None, self.pack.open_count(&cx.progress));
        let colours = [Colour::GREEN, Colour::CYAN, Colour::PINK].into_iter().cycle();
        for (chapter, colour) in chapters.iter().zip(colours) {
            let strip = Rect::at(corner, vec2(page.width, HEADING));
            if let Some(name) = chapter.name.as_ref().filter(|_| ui.shows(strip)) {
                ui.heading(name, corner + vec2(0.0, 18.0), page.width, colour);
            }
            for (cell, index) in chapter.levels.clone().enumerate() {
                let rect = grid.cell(corner + vec2(0.0, heading(chapter)), cell);
                if self.offer(ui, &mut page, cx, Place { index, rect, open_count }) {
                    chosen = Some(index);
                }
            }
            corner.y += height(chapter);
        }

        let (footer, pack) = (page.close(ui), Rc::clone(&self.pack));
        if let Some(refusal) = gone {
            cx.toasts.warn(&format!("Cannot open {}", pack.title), sentence(refusal));
            return Some(Go::Back);
        }
        match chosen {
            Some(index) => Some(Go::Into(Route::Level(pack, index))),
            None if ui.play_if(footer.alternate, Sound::UiAccept) => {
                Some(Go::Into(Route::Shop(Errand::Visit(pack))))
            }
            None => footer.back.then_some(Go::Back),
        }
    }

    fn first_focus(&self, _: &Context) -> usize {
        self.frontier.unwrap_or(0)
    }
}
