//! The head-up display: gauges round the edge, which fade where they would hide a tank.

mod arsenal;
mod banners;
mod callouts;
mod objectives;
mod panels;
mod pointers;
mod speech;

use super::gpu::Texture;
use super::{Canvas, Colour, FrameData};
use crate::geom::{Rect, Vec2, ease, vec2};

/// The gap between a panel and the window's edge.
const MARGIN: f32 = 14.0;
const CORNER: f32 = 12.0;
const FADED: f32 = 0.25;

/// What the HUD shows that the game itself does not know.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hud {
    /// Coins from earlier levels.
    pub banked_coins: u32,
    /// The mouse, in pixels, while a player aims with it.
    pub pointer: Option<Vec2>,
    /// The player whom the mouse aims for.
    pub pointer_seat: usize,
    /// Keys to teach, each with what it does.
    pub prompts: Vec<(String, String)>,
    /// A line under the clock.
    pub corner: Option<String>,
    /// The level author's overlay.
    pub overlay: bool,
}

/// How far each panel has faded, in the order in which they are drawn.
#[derive(Default)]
pub(super) struct HudMotion {
    fades: Vec<f32>,
    time: f32,
}

struct Painter<'a, 'c> {
    canvas: &'a mut Canvas<'c>,
    frame: &'a FrameData<'a>,
    hud: &'a Hud,
    /// The whole canvas, less the margin.
    area: Rect,
    fades: &'a mut Vec<f32>,
    panels_drawn: usize,
    seconds: f32,
    /// Where the list of goals ends, and what goes under it may start.
    under_objectives: f32,
}

/// Where the minimap's picture goes, given the tiles that it shows.
pub(super) fn minimap_area(canvas: Rect, tiles: Vec2) -> Rect {
    let room = vec2(216.0, 140.0) * (canvas.height() / 720.0).min(1.0);
    let size = tiles * (room.x / tiles.x).min(room.y / tiles.y);
    Rect::at(vec2(MARGIN + 7.0, canvas.max.y - MARGIN - 7.0 - size.y), size)
}

pub(super) fn draw(
    canvas: &mut Canvas,
    frame: &FrameData,
    hud: &Hud,
    minimap: Option<(&Texture, Rect)>,
    motion: &mut HudMotion,
) {
    let seconds = frame.effects.time - std::mem::replace(&mut motion.time, frame.effects.time);
    let area = canvas.area().grown(-MARGIN);
    let mut painter = Painter {
        canvas,
        frame,
        hud,
        area,
        fades: &mut motion.fades,
        panels_drawn: 0,
        seconds,
        under_objectives: area.min.y,
    };
    painter.pain();
    painter.spawn_numbers();
    painter.objectives();
    painter.purse();
    for seat in 0..frame.battle.players().len().min(2) {
        painter.gauges(seat);
        painter.arsenal(seat);
    }
    let gauges = (panels::ROW + 8.0) * frame.battle.players().len().min(2) as f32;
    painter.perks(area.min + vec2(0.0, gauges - 4.0));
    painter.boss_bar();
    painter.prompts();
    if let Some((texture, area)) = minimap {
        painter.panel(area.grown(7.0));
        painter.canvas.texture(texture, area);
    }
    painter.canvas.opacity = 1.0;
    if frame.battle.outcome().is_none() {
        painter.sign();
        painter.speech();
        painter.callouts();
        painter.banner();
        painter.edge_arrows();
        painter.crosshairs();
    }
}

impl Painter<'_, '_> {
    /// Draws a panel's backing, and leaves the canvas at the opacity for what goes on it.
    fn panel(&mut self, area: Rect) {
        self.fade_for(area);
        self.canvas.backing(area, CORNER, Colour::PANEL.alpha(0.93));
    }

    fn fade_for(&mut self, area: Rect) {
        let FrameData { battle, camera, .. } = self.frame;
        let pixels = self.canvas.pixels_of(area);
        let under = Rect { min: camera.to_world(pixels.min), max: camera.to_world(pixels.max) };
        let mut tanks = battle.tanks().values().filter(|tank| !tank.is_cloaked());
        let hides = tanks.any(|tank| under.grown(tank.radius() + 0.3).contains(tank.position()))
            || (battle.portal_open() && under.contains(battle.portal()));

        self.fades.resize(self.fades.len().max(self.panels_drawn + 1), 1.0);
        let fade = &mut self.fades[self.panels_drawn];
        *fade = ease(*fade, if hides { FADED } else { 1.0 }, 10.0, self.seconds);
        self.panels_drawn += 1;
        self.canvas.opacity = *fade;
    }

    fn on_canvas(&self, point: Vec2) -> Vec2 {
        self.canvas.from_pixels(self.frame.camera.to_pixels(point))
    }
}
