//! The panel beside the map, with its tabs.

use super::form::{Column, Form};
use super::{Editor, Request, Tab, card, palette, settings, verdicts, waves};
use crate::autopilot::Skill;
use crate::geom::{Rect, vec2};
use crate::render::Colour;
use crate::screens::ui::{CARD, RAISED, SOFT, row};

const TABS: f32 = 58.0;
const MARGIN: f32 = 12.0;
const WHEEL_STEP: f32 = 60.0;

/// What the panel remembers.
#[derive(Default)]
pub(super) struct SideState {
    /// For each tab.
    scrolls: [f32; 4],
    /// The wave whose options are shown.
    opened: Option<usize>,
    /// The one under the pointer, in the panel of verdicts.
    pub pointed_skill: Option<Skill>,
}

impl Editor {
    pub(super) fn side_panel(
        &self,
        form: &mut Form,
        area: Rect,
        side: &mut SideState,
    ) -> Option<Request> {
        form.cover(area);
        form.ui.canvas.fill(Rect { max: area.max + vec2(3.0, 0.0), ..area }, Colour::INK);
        form.ui.canvas.fill(area, CARD);
        let selected = self.selected_thing();
        let brush = selected.as_ref().map_or(&self.brush, |(_, brush)| brush);
        let foot = if self.tab == Tab::Tiles { card::height(brush) } else { 0.0 };
        let body = Rect { min: area.min + vec2(0.0, TABS), max: area.max - vec2(0.0, foot) };

        let (window, top) = (form.clip, body.min.y - side.scrolls[self.tab as usize]);
        let mut column =
            Column { next: vec2(body.min.x + MARGIN, top), width: body.width() - 2.0 * MARGIN };
        form.clip = body;
        let mut request = self.body(form, &mut column, side);
        scroll(form, body, column.next.y - top + MARGIN, &mut side.scrolls[self.tab as usize]);
        form.clip = window;

        if self.tab == Tab::Tiles {
            let place = Rect { min: vec2(area.min.x, body.max.y), ..area };
            let changed =
                card::show(form, place, self.workspace.document(), brush, selected.is_some());
            request = request.or(changed.map(|brush| match selected {
                Some((cell, _)) => {
                    let document = self.workspace.document();
                    Request::Edit(Box::new(
                        document.redefine(cell, &document.settled(&brush, cell)),
                    ))
                }
                None => Request::Brush(brush),
            }));
        }
        form.ui.canvas.fill(Rect { max: vec2(area.max.x, body.min.y), ..area }, CARD);
        request
    }

    pub(super) fn tabs(&self, form: &mut Form, area: Rect) -> Option<Request> {
        let (width, mut request) = (area.width() - 2.0 * MARGIN, None);
        let tabs = row(Rect::new(area.min.x + MARGIN, area.min.y + 18.0, width, 30.0), 3);
        for (place, (tab, label)) in
            tabs.zip([(Tab::Tiles, "Tiles"), (Tab::Waves, "Waves"), (Tab::Level, "Level")])
        {
            let place = Rect { min: place.min - vec2(4.0, 0.0), max: place.max + vec2(4.0, 0.0) };
            let clicked = form.button(place, label, (tab == self.tab).then_some(Colour::TEAL), "");
            request = request.or(clicked.then_some(Request::Tab(tab)));
        }
        request
    }

    fn body(&self, form: &mut Form, column: &mut Column, side: &mut SideState) -> Option<Request> {
        let (workspace, document) = (&self.workspace, self.workspace.document());
        side.pointed_skill = None;
        let edited = match self.tab {
            Tab::Tiles => {
                return palette::show(form, column, document, &self.brush).map(Request::Brush);
            }
            Tab::Waves => waves::show(form, column, workspace, &mut side.opened),
            Tab::Level => settings::show(form, column, document),
            Tab::Trial => {
                side.pointed_skill = verdicts::show(form, column, workspace.trial.as_ref()?);
                let hides = form.button(column.row(30.0), "Hide the routes", None, "");
                return hides.then_some(Request::EndTrial);
            }
        };
        edited.map(|edited| Request::Edit(Box::new(edited)))
    }
}

/// By the wheel, or by a bar at the right.
fn scroll(form: &mut Form, body: Rect, height: f32, offset: &mut f32) {
    let overflow = (height - body.height()).max(0.0);
    if form.hovers(body) {
        *offset -= WHEEL_STEP * form.input.wheel;
    }
    if overflow > 0.0 {
        let track = Rect::new(body.max.x - MARGIN, body.min.y, MARGIN, body.height() - 4.0);
        let thumb = (track.height() * body.height() / height).max(30.0);
        let hovered = form.interact(track, "").hovered;
        if form.holds(track) {
            *offset = overflow * (form.input.pointer.y - track.min.y - thumb / 2.0)
                / (track.height() - thumb);
        }
        let y = track.min.y + (track.height() - thumb) * (*offset / overflow).clamp(0.0, 1.0);
        form.ui.canvas.panel(
            Rect::new(track.min.x + 4.0, y, 5.0, thumb),
            2.5,
            if hovered { SOFT } else { RAISED },
        );
    }
    *offset = offset.clamp(0.0, overflow);
}
