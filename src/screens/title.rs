//! The first screen: the logo in its halo, the main menu, and a battle that plays itself.

use std::rc::Rc;

use super::demo::Demo;
use super::ui::{Memory, SOFT, Ui, WALL, row};
use super::{Activity, CAN_QUIT, Context, Route, Screen, Transition};
use crate::assets::sprite;
use crate::audio::Tune;
use crate::fx::Halo;
use crate::geom::{Rect, Vec2, ease, vec2};
use crate::render::{Canvas, Colour, Renderer, Style};

#[derive(Clone, Copy)]
enum Item {
    Play,
    Levels,
    Endless,
    TurfWar,
    Custom,
    #[cfg(target_arch = "wasm32")]
    Playground,
    Help,
    Settings,
    Quit,
}

pub(super) struct Title {
    demo: Option<Demo>,
    halo: Halo,
    /// How far the halo has drifted toward the pointer.
    lean: Vec2,
    items: Vec<Item>,
}

impl Title {
    pub fn new() -> Self {
        let mut items = vec![Item::Play, Item::Levels, Item::Endless, Item::TurfWar, Item::Custom];
        #[cfg(target_arch = "wasm32")]
        items.push(Item::Playground);
        items.extend([Item::Help, Item::Settings]);
        items.extend(CAN_QUIT.then_some(Item::Quit));
        Self { demo: Demo::new(), halo: Halo::new(true), lean: Vec2::ZERO, items }
    }

    fn emblem(&mut self, ui: &mut Ui, space: Rect, seconds: f32) {
        let radius = (space.height() * 0.56).min(space.width() * 0.42);
        let to_pointer = ui.pointer() - space.centre();
        let is_near = to_pointer.length() < radius * 1.1;
        let lean = if is_near { to_pointer * 0.2 } else { to_pointer.unit() * 6.0 };
        self.lean = self.lean.lerp(lean, ease(0.0, 1.0, 6.0, seconds));
        self.halo.advance(seconds, true, is_near);
        ui.canvas.halo(&self.halo, space.centre() + self.lean, radius);

        let width = (space.width() * 0.94).min(space.height() * 2.4) * (0.8 + 0.2 * ui.spring(0.0));
        let sway = 0.015 * ui.sway(1.3) - 0.04;
        ui.canvas.sprite(sprite!("ui/logo"), space.centre(), width, sway, Colour::WHITE);
    }
}

impl Screen for Title {
    fn scene(&mut self, cx: &mut Context, renderer: &mut Renderer, _: &mut Memory) {
        cx.audio.set_tune(Tune::Menu);
        if self.demo.as_ref().is_some_and(Demo::is_over) {
            self.demo = Demo::new();
        }
        if let Some(demo) = &mut self.demo {
            let canvas = renderer.canvas();
            let (area, opening) = (canvas.area(), Layout::of(&canvas).opening);
            demo.advance(
                cx,
                Rect { min: opening.min / area.size(), max: opening.max / area.size() },
            );
            demo.draw(renderer);
        }
    }

    fn widgets(&mut self, cx: &mut Context, ui: &mut Ui) -> Option<Transition> {
        let area = ui.area();
        let layout = Layout::of(&ui.canvas);
        draw_curtain(ui, &layout);
        self.emblem(ui, layout.emblem, cx.seconds);

        let menu = layout.menu;
        let frontier = cx.campaign.frontier(&cx.progress);
        let resume =
            frontier.filter(|&next| next > 0).map(|next| format!("Continue: level {}", next + 1));
        let labels = Vec::from_iter(self.items.iter().map(|item| match (item, &resume) {
            (Item::Play, Some(resume)) => resume,
            (Item::Play, None) if frontier.is_none() && !cx.progress.ending_seen => "Continue",
            (Item::Play, None) => "Play",
            (Item::Levels, _) => "Levels",
            (Item::Endless, _) => "Endless",
            (Item::TurfWar, _) => "Turf war",
            (Item::Custom, _) => "Custom levels",
            #[cfg(target_arch = "wasm32")]
            (Item::Playground, _) => "Level playground",
            (Item::Help, _) => "Help",
            (Item::Settings, _) => "Settings",
            (Item::Quit, _) => "Quit",
        }));
        let (rows, mut chosen) = (labels.len().div_ceil(layout.columns), None);
        for ((labels, items), column) in
            labels.chunks(rows).zip(self.items.chunks(rows)).zip(row(menu, layout.columns))
        {
            chosen = chosen.or(ui.menu(column, labels).map(|index| items[index]));
        }
        let version = Style::new(13.0, SOFT);
        let foot = vec2(14.0, area.max.y - 13.0);
        ui.canvas.text(concat!("version ", env!("CARGO_PKG_VERSION")), foot, version);

        let campaign = Rc::clone(&cx.campaign);
        Some(match (chosen?, frontier) {
            (Item::Play, Some(next)) => Transition::Push(Route::Level(campaign, next)),
            (Item::Play, None) if !cx.progress.ending_seen => {
                Transition::Push(Route::Ending(campaign))
            }
            (Item::Play | Item::Levels, _) => Transition::Push(Route::Levels(campaign)),
            (Item::Endless, _) => Transition::Push(Route::Endless),
            (Item::TurfWar, _) => Transition::Push(Route::Lobby),
            (Item::Custom, _) => Transition::Push(Route::Custom),
            #[cfg(target_arch = "wasm32")]
            (Item::Playground, _) => {
                crate::platform::page::open_playground();
                return None;
            }
            (Item::Help, _) => Transition::Push(Route::Help),
            (Item::Settings, _) => Transition::Push(Route::Settings),
            (Item::Quit, _) => Transition::Pop,
        })
    }

    fn activity(&self) -> Activity {
        Activity::Lively
    }
}

/// Covers the part of the window that the menu needs.
fn draw_curtain(ui: &mut Ui, layout: &Layout) {
    let (area, opening) = (ui.area(), layout.opening);
    if opening.min.x > area.min.x {
        ui.curtain(opening.min.x, Colour::TEAL);
    } else {
        ui.dripping(Rect { max: vec2(area.max.x, opening.min.y), ..area }, WALL);
        ui.canvas.fill(Rect { min: vec2(area.min.x, opening.max.y), ..area }, WALL);
        ui.dripping(Rect::new(area.min.x, opening.max.y, area.width(), 10.0), Colour::TEAL);
    }
}

struct Layout {
    emblem: Rect,
    menu: Rect,
    columns: usize,
    /// Where the battle shows.
    opening: Rect,
}

impl Layout {
    fn of(canvas: &Canvas) -> Self {
        let area = canvas.area();
        if canvas.is_narrow() {
            let buttons = area.part(Rect::new(0.0, 0.435, 1.0, 0.545));
            return Self {
                emblem: area.part(Rect::new(0.04, 0.02, 0.92, 0.18)),
                menu: Rect::centred(buttons.centre(), vec2(350.0, buttons.height())),
                columns: 1,
                opening: area.part(Rect::new(0.0, 0.22, 1.0, 0.18)),
            };
        }
        if canvas.is_low() {
            return Self {
                emblem: Rect::new(60.0, 20.0, 450.0, area.height() - 280.0),
                menu: Rect::new(24.0, area.max.y - 240.0, 520.0, 224.0),
                columns: 2,
                opening: Rect { min: area.min + vec2(570.0, 0.0), ..area },
            };
        }
        if area.height() > area.width() * 1.3 {
            let buttons = area.part(Rect::new(0.0, 0.685, 1.0, 0.295));
            return Self {
                emblem: area.part(Rect::new(0.04, 0.025, 0.92, 0.2)),
                menu: Rect::centred(buttons.centre(), vec2(420.0, buttons.height())),
                columns: 1,
                opening: area.part(Rect::new(0.0, 0.26, 1.0, 0.4)),
            };
        }
        let width = (area.width() * 0.4).clamp(370.0, 580.0);
        let centre = vec2(area.min.x + width / 2.0, area.centre().y);
        let column = Rect::centred(centre, vec2(width.min(480.0), area.height().min(760.0)));
        Self {
            emblem: column.part(Rect::new(0.0, 0.04, 1.0, 0.33)),
            menu: column.part(Rect::new(0.11, 0.42, 0.74, 0.54)),
            columns: 1,
            opening: Rect { min: area.min + vec2(width, 0.0), ..area },
        }
    }
}
