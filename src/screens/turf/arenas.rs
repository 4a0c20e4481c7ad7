//! The list of places for a turf war: the arenas made for it, the campaign, and the player's own.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;

use crate::audio::Sound;
use crate::geom::{Rect, vec2};
use crate::level::{Level, builtin, printable};
use crate::pack::{self, names};
use crate::platform::{custom_levels, files};
use crate::progress::Pack;
use crate::render::{Colour, Style};
use crate::screens::Context;
use crate::screens::pack_art::Picture;
use crate::screens::ui::{CardLayout, Page, SOFT, STACKED, Ui, title_style};

const CARD: f32 = 196.0;
/// Any more would be felt as a hitch.
const READS_A_FRAME: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Arenas,
    Campaign,
    Own,
}

enum Entry {
    BuiltIn(&'static str),
    InPack(Rc<Pack>, usize),
    File(PathBuf),
}

enum Content {
    Level(Box<Level>),
    Pack(Rc<Pack>),
    Broken,
}

/// An entry that has been read.
struct Card {
    name: String,
    picture: Option<Picture>,
    content: Content,
}

pub(super) enum Choice {
    Level(Box<Level>),
    Nothing,
}

pub(super) struct Arenas {
    tab: Tab,
    entries: Vec<Entry>,
    /// Those in view, by their places.
    cards: BTreeMap<usize, Card>,
}

impl Entry {
    fn read(&self, cx: &Context) -> Card {
        let (name, level) = match self {
            Self::BuiltIn(id) => ((*id).to_owned(), builtin::load(id)),
            Self::InPack(pack, index) => {
                (pack.key(*index).to_owned(), pack.report(*index).level().cloned())
            }
            Self::File(path)
                if pack::is_pack(path)
                    && let Ok(pack) = Pack::open(path, &cx.progress) =>
            {
                let (name, picture) = (format!("{} >", pack.title), Some(Picture::of_pack(&pack)));
                return Card { name, picture, content: Content::Pack(Rc::new(pack)) };
            }
            Self::File(path) => (pack::shown_name(path), pack::read_loose_level(path).into_level()),
        };
        Card {
            name: level.as_ref().map_or(name, |level| level.name.clone()),
            picture: level.as_ref().map(Picture::of_level),
            content: level.map_or(Content::Broken, |level| Content::Level(Box::new(level))),
        }
    }
}

fn levels_of(pack: &Rc<Pack>) -> Vec<Entry> {
    (0..pack.len()).map(|index| Entry::InPack(Rc::clone(pack), index)).collect()
}

fn own_files() -> Vec<Entry> {
    let found =
        custom_levels::folders().into_iter().flat_map(|it| files::entries(&it).unwrap_or_default());
    let mut paths = Vec::from_iter(
        found.map(|entry| entry.path).filter(|it| !names::is_litter(&files::name(it))),
    );
    paths.sort_by_cached_key(|path| names::NaturalOrder::of(&files::name(path)));
    paths.into_iter().map(Entry::File).collect()
}

impl Arenas {
    pub fn new() -> Self {
        Self::of(Tab::Arenas, builtin::turf_ids().map(Entry::BuiltIn).collect())
    }

    fn of(tab: Tab, entries: Vec<Entry>) -> Self {
        Self { tab, entries, cards: BTreeMap::new() }
    }

    /// `None` until the player has chosen, or gone back.
    pub fn show(&mut self, cx: &Context, ui: &mut Ui) -> Option<Choice> {
        let mut page = Page::open(ui, "Choose an arena", Colour::TEAL, 1160.0);
        page.note = "Any map will do. The sides start at its start and at its exit.".to_owned();
        let grid = CardLayout::new(
            page.width,
            ((page.width / 270.0) as usize).max(2),
            if ui.is_narrow() { 0.75 * CARD } else { CARD },
        );
        let head = 16.0 + if ui.is_narrow() { STACKED } else { 48.0 };
        let corner = page.body(ui, head + grid.height(self.entries.len()));
        let tabs = [(Tab::Arenas, "Turf"), (Tab::Campaign, "Campaign"), (Tab::Own, "Yours")]
            .map(|(tab, name)| (tab, name.to_owned()));
        let mut tab = self.tab;
        ui.choice(Rect::at(corner, vec2(page.width, head - 16.0)), "Maps", &mut tab, &tabs);
        if self.entries.is_empty() {
            let at = corner + vec2(page.width / 2.0, head + 40.0);
            ui.caption(
                "Levels and packs from Custom levels appear here.",
                at,
                page.width,
                18.0,
                SOFT,
            );
        }

        let (mut reads, mut pressed) = (0, None);
        for (index, entry) in self.entries.iter().enumerate() {
            let area = grid.cell(corner + vec2(0.0, head), index);
            let response = ui.card(area);
            if !ui.shows(area) {
                self.cards.remove(&index);
                continue;
            }
            if !self.cards.contains_key(&index) && reads < READS_A_FRAME {
                reads += 1;
                self.cards.insert(index, entry.read(cx));
            }
            if let Some(card) = self.cards.get(&index) {
                card.draw(ui, area, response.glow);
            }
            pressed = pressed.or(response.pressed.then_some(index));
        }
        let back = page.close(ui).back;

        if tab != self.tab {
            *self = match tab {
                Tab::Arenas => Self::new(),
                Tab::Campaign => Self::of(tab, levels_of(&cx.campaign)),
                Tab::Own => Self::of(tab, own_files()),
            };
        }
        match pressed.and_then(|index| self.cards.remove(&index)).map(|card| card.content) {
            Some(Content::Level(level)) => {
                ui.play(Sound::UiAccept);
                return Some(Choice::Level(level));
            }
            Some(Content::Pack(pack)) => {
                *self = Self::of(self.tab, levels_of(&pack));
                ui.start_over(1);
            }
            Some(Content::Broken) => ui.play(Sound::UiDeny),
            None => {}
        }
        back.then_some(Choice::Nothing)
    }
}

impl Card {
    fn draw(&self, ui: &mut Ui, area: Rect, glow: f32) {
        let frame = area.part(Rect::new(0.06, 0.06, 0.88, 0.7));
        match &self.picture {
            Some(picture) => picture.draw(ui, frame.grown(3.0 * glow)),
            None => ui.canvas.text(
                "Not a sound level",
                frame.centre(),
                Style::new(16.0, SOFT).centred(),
            ),
        }
        let style = title_style(20.0, Colour::WHITE).centred().within(area.width() - 24.0);
        ui.canvas.text(&printable(&self.name), area.point(vec2(0.5, 0.87)), style);
    }
}
