//! The bars round the map: the header, the tools, the findings and the footer.

use std::f32::consts::FRAC_PI_2;

use super::form::{Form, cut_left, cut_right};
use super::gesture::Tool;
use super::swatch::Art;
use super::{BACK, Editor, Request};
use crate::assets::{Sprite, sprite};
use crate::editor::shapes::Symmetry;
use crate::geom::{Rect, Vec2, vec2};
use crate::render::{Colour, Style};
use crate::screens::ui::{CARD, NIGHT, PointerResponse, RAISED, SOFT, title_style};
use crate::screens::words::sentence;

const HEADER: f32 = 54.0;
const FOOTER: f32 = 40.0;
const SIDE: f32 = 284.0;
const TOOL: f32 = 42.0;
const STRIP: f32 = 50.0;

/// Each with its key, its picture and its hint.
const TOOLS: [(Tool, char, &Sprite, &str); 8] = [
    (Tool::Brush, 'b', sprite!("editor/brush"), "Brush (B). Draws wherever you drag."),
    (Tool::Line, 'l', sprite!("editor/line"), "Line (L)."),
    (Tool::Box, 'r', sprite!("editor/box"), "Box (R). Draws the walls of a room."),
    (Tool::Block, 't', sprite!("editor/block"), "Filled box (T)."),
    (Tool::Fill, 'f', sprite!("ui/bucket"), "Fill (F). Covers all the like tiles that touch."),
    (Tool::Pick, 'i', sprite!("editor/pick"), "Pick (I). Takes a tile from the map as the brush."),
    (
        Tool::Select,
        's',
        sprite!("editor/select"),
        "Select (S). Moves things, and shows their options.",
    ),
    (Tool::Link, 'k', sprite!("editor/link"), "Link (K). Ties a switch to a door, and more."),
];

pub(super) fn tool_with_key(letter: char) -> Option<Tool> {
    TOOLS.into_iter().find_map(|(tool, key, ..)| (key == letter).then_some(tool))
}

pub(super) struct Layout {
    pub header: Rect,
    pub footer: Rect,
    pub side: Rect,
    /// Where the map shows.
    pub viewport: Rect,
}

impl Layout {
    pub fn of(window: Rect) -> Self {
        let (top, bottom) = (window.min.y + HEADER, window.max.y - FOOTER);
        Self {
            header: Rect { max: vec2(window.max.x, top), ..window },
            footer: Rect { min: vec2(window.min.x, bottom), ..window },
            side: Rect { min: vec2(window.min.x, top), max: vec2(window.min.x + SIDE, bottom) },
            viewport: Rect { min: vec2(window.min.x + SIDE, top), max: vec2(window.max.x, bottom) },
        }
    }

    /// The part of the viewport that neither the tools nor the findings cover.
    pub fn room(&self) -> Rect {
        Rect {
            min: self.viewport.min + vec2(0.0, TOOL + 20.0),
            max: self.viewport.max - vec2(0.0, STRIP),
        }
    }
}

impl Editor {
    pub(super) fn header(&self, form: &mut Form, band: Rect) -> Option<Request> {
        form.cover(band);
        form.ui.dripping(band, Colour::CYAN);
        let mut row = Rect { min: band.min + vec2(16.0, 9.0), max: band.max - vec2(14.0, 10.0) };
        let is_sound = self.workspace.level.is_some();
        let mut request = None;
        let hint =
            "Play from the start. Tab plays from the tile under the pointer, and comes back.";
        if form.button(cut_right(&mut row, 104.0), "Play", is_sound.then_some(Colour::GOLD), hint) {
            request = Some(Request::Play(None));
        }
        row.max.x -= 6.0;
        let hint = "Have the autopilot play it, and see its routes and where it was hurt.";
        if form.button(cut_right(&mut row, 184.0), "Can it be won?", None, hint) {
            request = Some(Request::Try);
        }
        let session = &self.workspace.session;
        for (asked, sprite, is_possible, hint) in [
            (Request::Redo, sprite!("editor/redo"), session.can_redo(), "Redo (Ctrl+Y)."),
            (Request::Undo, sprite!("editor/undo"), session.can_undo(), "Undo (Ctrl+Z)."),
        ] {
            form.ui.canvas.opacity = if is_possible { 1.0 } else { 0.35 };
            let place = Rect::centred(cut_right(&mut row, TOOL - 2.0).centre(), Vec2::splat(TOOL));
            request =
                request.or(form.tile(place, &Art::Icon(sprite, 0.0), false, hint).then_some(asked));
        }
        form.ui.canvas.opacity = 1.0;

        let name = self.workspace.sketch().map_or("Level editor", |level| &level.name);
        let style = title_style(28.0, Colour::WHITE).within(row.width() - 10.0);
        form.ui.canvas.text(name, row.point(vec2(0.0, 0.5)), style);
        cut_left(&mut row, form.ui.canvas.width_of(name, style) + 14.0);
        if row.width() > 90.0 && !session.name().is_empty() {
            let is_saved =
                session.failure().is_none() && (session.can_undo() || session.can_redo());
            form.text(row, &(session.name() + if is_saved { " · saved" } else { "" }), NIGHT);
        }
        request
    }

    pub(super) fn tools(&self, form: &mut Form, viewport: Rect) -> Option<Request> {
        let size = vec2(TOOL * (TOOLS.len() + 3) as f32 + 16.0, TOOL);
        let mut row =
            Rect::centred(vec2(viewport.centre().x, viewport.min.y + 14.0 + TOOL / 2.0), size);
        form.cover(row.grown(6.0));
        form.ui.plaque(row.grown(7.0), Colour::INK);
        form.ui.plaque(row.grown(4.0), CARD);
        let mut request = None;
        let mut offer = |gap: f32, art: Art, is_on: bool, hint: &str, asked: Request| {
            row.min.x += gap;
            let place = Rect::at(row.min, Vec2::splat(TOOL));
            row.min.x += TOOL;
            if form.tile(place, &art, is_on, hint) {
                request = Some(asked);
            }
        };
        for (tool, _, sprite, hint) in TOOLS {
            offer(0.0, Art::Icon(sprite, 0.0), tool == self.tool, hint, Request::Tool(tool));
        }
        let mirror = |angle| Art::Icon(sprite!("editor/mirror"), angle);
        let Symmetry { left_and_right, top_and_bottom } = self.symmetry;
        offer(
            8.0,
            mirror(0.0),
            left_and_right,
            "Mirror left and right (H).",
            Request::MirrorAcross,
        );
        offer(
            0.0,
            mirror(FRAC_PI_2),
            top_and_bottom,
            "Mirror up and down (V).",
            Request::MirrorDown,
        );
        let fit = Art::Icon(sprite!("editor/fit"), 0.0);
        offer(8.0, fit, false, "Show the whole map (Home).", Request::Fit);
        request
    }

    /// One thing that is wrong: with saving, with the last change, or with the level.
    pub(super) fn strip(&self, form: &mut Form, viewport: Rect) -> Option<Request> {
        let workspace = &self.workspace;
        let trouble =
            workspace.notice.as_ref().map(|(text, _)| &**text).or(workspace.session.failure());
        let (colour, first, second) = match (trouble, workspace.findings.get(self.finding)) {
            (Some(trouble), _) => {
                let (first, rest) =
                    trouble.split_at(trouble.find(". ").map_or(trouble.len(), |at| at + 2));
                (Colour::CORAL, first.to_owned(), rest.to_owned())
            }
            (None, Some(finding)) => {
                let found = &finding.diagnostic;
                let line = if finding.cells.is_empty() {
                    format!("Line {}: ", found.line)
                } else {
                    String::new()
                };
                let first = line + sentence(&found.message).replace("?.", "?").as_str();
                let colour = if finding.is_error() { Colour::PINK } else { Colour::GOLD };
                (colour, first, found.help.as_ref().map(sentence).unwrap_or_default())
            }
            (None, None) => return None,
        };
        let size = vec2((viewport.width() - 28.0).min(820.0), STRIP - 6.0);
        let strip =
            Rect::centred(vec2(viewport.centre().x, viewport.max.y - STRIP / 2.0 - 4.0), size);
        let clicked = form.interact(strip, "Click to go to the next error or warning.").clicked;
        form.ui.plaque(strip.grown(2.5), colour);
        form.ui.plaque(strip, NIGHT);
        let mut row = Rect { min: strip.min + vec2(10.0, 0.0), max: strip.max - vec2(14.0, 0.0) };
        form.ui.icon(sprite!("ui/alert"), cut_left(&mut row, 34.0).centre(), 30.0);
        if trouble.is_none() && workspace.findings.len() > 1 {
            let count = format!("{} of {}", self.finding + 1, workspace.findings.len());
            form.heading(cut_right(&mut row, 66.0), &count, colour);
        }
        let [upper, lower] =
            [if second.is_empty() { 0.5 } else { 0.3 }, 0.72].map(|y| row.point(vec2(0.0, y)));
        form.ui.canvas.text(&first, upper, Style::new(15.0, Colour::WHITE).within(row.width()));
        form.ui.canvas.text(&second, lower, Style::new(13.0, SOFT).within(row.width()));
        clicked.then_some(Request::NextFinding)
    }

    pub(super) fn footer(&self, form: &mut Form, band: Rect) -> Option<Request> {
        form.cover(band);
        form.ui.canvas.fill(band, NIGHT);
        let label = self.way_out?;
        let button = Rect::new(band.min.x + 12.0, band.min.y + 3.0, 110.0, band.height() - 6.0);
        let PointerResponse { hovered, clicked } =
            form.interact(button, "Your work is saved as you go.");
        if hovered {
            form.ui.plaque(button, RAISED);
        }
        let mut at = button.point(vec2(0.08, 0.5));
        if label == BACK {
            at.x += form.ui.key_cap("Esc", at) + 10.0;
        }
        form.ui.canvas.text(label, at, Style::new(18.0, Colour::WHITE).display());
        clicked.then_some(Request::Leave)
    }
}

pub(super) fn draw_hint(form: &mut Form, band: Rect) {
    let style = Style::new(15.0, SOFT).right().within(band.width() - 150.0);
    form.ui.canvas.text(&form.hint, band.point(vec2(1.0, 0.5)) - vec2(16.0, 0.0), style);
}
