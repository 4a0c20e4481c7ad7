//! The picture of one playing of a level, and the order in which a frame of it is drawn.

use super::gpu::Blend;
use super::ground::{Easel, Ground};
use super::halo::HaloPicture;
use super::hud::{self, Hud, HudMotion};
use super::layers::{Layer, LayerMask};
use super::lighting::LightGrid;
use super::minimap::{self, Minimap, MinimapShot};
use super::paint_layer::Budget;
use super::scene::Scene;
use super::{Camera, Renderer, camera, marks};
use crate::fx::staging::Staging;
use crate::fx::{Effects, Halo, Mark};
use crate::geom::{Rect, Vec2};
use crate::sim::Battle;

/// Tread marks wait for this many frames, hidden under their tank, and are stamped together.
const TRACK_DELAY: u64 = 6;
const MOST_WAITING: usize = 256;
/// The most square tiles of paint that a frame stamps. The first has all that went before it.
const MOST_EFFORT: f32 = 4_000.0;
const MOST_EFFORT_AT_FIRST: f32 = 20_000.0;
/// When many tanks burst at once, their paint is stamped over a few frames. Each takes this many
/// square tiles, which is about one flood, or this share of what waits if that is more.
const EFFORT_A_FRAME: f32 = 60.0;
const SHARE_A_FRAME: f32 = 0.2;
/// The ground is made ready this far beyond the view, for the camera's next step.
const CAMERA_STEP: f32 = 0.5;

/// Everything that a frame shows.
#[derive(Clone, Copy)]
pub(crate) struct FrameData<'a> {
    pub battle: &'a Battle,
    pub effects: &'a Effects,
    pub camera: &'a Camera,
    /// A camera for each player while the screen is split, of which `camera` is the first.
    pub panes: &'a [Camera],
    /// How far the frame is from the last tick to this one.
    pub blend: f32,
    pub staging: &'a Staging,
    pub par: Option<f32>,
    /// Each player's aim, from their tank.
    pub aims: &'a [Vec2],
    /// The enemies' routes, for the author's overlay.
    pub routes: &'a [Vec<Vec2>],
}

impl<'a> FrameData<'a> {
    pub(super) fn camera_of(&self, seat: usize) -> &'a Camera {
        self.panes.get(seat).unwrap_or(self.camera)
    }

    pub(super) fn cameras(&self) -> &'a [Camera] {
        if self.panes.is_empty() { std::slice::from_ref(self.camera) } else { self.panes }
    }
}

/// What lasts from frame to frame: the paint above all. A retry gets a new one.
#[derive(Default)]
pub(crate) struct View {
    pub(super) ground: Ground,
    minimap: Minimap,
    halo: HaloPicture,
    hud_motion: HudMotion,
    unstamped: Vec<Mark>,
    /// Where the tiles have changed since the ground was drawn.
    outdated: Vec<Rect>,
    frames: u64,
}

impl View {
    pub fn take_marks(&mut self, marks: &mut Vec<Mark>) {
        self.unstamped.append(marks);
    }

    /// For a map whose tiles have been edited in these areas.
    pub fn outdate(&mut self, areas: Vec<Rect>) {
        self.outdated.extend(areas);
    }

    /// Fills the window. Drawing into targets comes last, and shows a frame later: a software
    /// renderer that turns away from the window goes over all of it twice.
    pub fn draw(&mut self, renderer: &mut Renderer, frame: &FrameData, hud: Option<&Hud>) {
        renderer.flush_interface();
        let canvas = renderer.canvas();
        let map_view = minimap::view(frame.battle.terrain().size(), frame.camera.view());
        let map_area = self.hud_motion.minimap_area(canvas.area(), map_view.size());
        let shot = hud.map(|_| MinimapShot {
            view: map_view,
            pixels: canvas.pixels_of(map_area).size().max(Vec2::splat(1.0)),
            unit: map_view.width() / map_area.width(),
            time: frame.effects.time,
            striped: canvas.renderer.accessibility.colour_blind,
        });

        self.ground.set_density(ground_density(renderer, frame));
        self.outdated.drain(..).for_each(|area| self.ground.redraw(area));

        let is_first = self.frames == 0;
        if is_first {
            renderer.draw_list.reset(frame.camera);
            self.update_targets(renderer, frame, shot);
        }
        for camera in frame.cameras() {
            self.draw_world(
                renderer,
                &FrameData { camera, ..*frame },
                hud.is_some_and(|hud| hud.overlay),
            );
        }
        if let Some(hud) = hud {
            let minimap = self.minimap.texture().map(|texture| (texture, map_view.size()));
            hud::draw(&mut renderer.canvas(), frame, hud, minimap, &mut self.hud_motion);
            renderer.flush_interface();
        }
        if !is_first {
            self.update_targets(renderer, frame, shot);
        }
        self.frames += 1;
    }

    fn draw_world(&mut self, renderer: &mut Renderer, frame: &FrameData, overlay: bool) {
        let (view, scale) = (frame.camera.view(), frame.camera.scale());
        renderer.draw_list.reset(frame.camera);
        // This has work to do only when the camera has jumped, or the window has changed.
        self.ground.prepare(easel(renderer, frame), view, renderer.accessibility.colour_blind);
        let Renderer { gpu, atlas, draw_list, accessibility, window, .. } = renderer;
        let mut scene = Scene::new(draw_list, frame, *accessibility);
        scene.add_world();
        if overlay {
            scene.add_overlay();
        }
        for layer in LayerMask::MAIN.layers() {
            if layer == Layer::Terrain {
                let light = LightGrid::new(frame.battle, frame.effects, view, frame.blend);
                gpu.aim_at_pane(view, frame.camera.pixels(), *window);
                self.ground.draw(gpu, view, scale, light.map(|it| it.field()).as_ref());
            }
            gpu.draw(&mut draw_list[layer], &atlas.texture, Blend::Over);
            let portal = frame.battle.portal();
            if layer == Layer::Floor
                && frame.battle.turf_war().is_none()
                && view.grown(1.5 * Halo::RADIUS).contains(portal)
            {
                self.halo.draw(gpu, &frame.effects.halo, portal, Halo::RADIUS, scale);
            }
        }
    }

    fn update_targets(
        &mut self,
        renderer: &mut Renderer,
        frame: &FrameData,
        shot: Option<MinimapShot>,
    ) {
        let due = self.take_due_marks();
        let easel = easel(renderer, frame);
        let views = Vec::from_iter(frame.cameras().iter().map(|it| it.view().grown(CAMERA_STEP)));
        let effort = if self.frames == 0 { MOST_EFFORT_AT_FIRST } else { MOST_EFFORT };
        self.ground.stamp(easel, &due, Budget { effort, views: &views });
        for &view in &views {
            self.ground.prepare(easel, view, renderer.accessibility.colour_blind);
        }
        self.ground.drop_far_chunks(&views);

        self.minimap.take_in(frame.battle, &due);
        if let Some(shot) = shot.filter(|&shot| self.minimap.is_due(shot)) {
            let Renderer { gpu, atlas, draw_list, accessibility, .. } = renderer;
            Scene::new(draw_list, frame, *accessibility).add_icons(shot.view, shot.unit);
            self.minimap.draw(gpu, &atlas.texture, draw_list, frame.battle, shot);
        }
    }

    fn take_due_marks(&mut self) -> Vec<Mark> {
        // Paint that lands on its own colour only freshens it, and is left out of a busy frame.
        if self.frames > 0 && self.unstamped.iter().map(marks::effort).sum::<f32>() > EFFORT_A_FRAME
        {
            self.unstamped.retain(|mark| !matches!(mark, Mark::Splat(splat) if splat.adds_nothing));
        }
        // A backlog goes at once, and keeps its order.
        if self.frames == 0 || self.unstamped.len() >= MOST_WAITING {
            return std::mem::take(&mut self.unstamped);
        }
        let tracks_wait = !self.frames.is_multiple_of(TRACK_DELAY);
        let waiting: f32 = self.unstamped.iter().map(marks::effort).sum();
        let mut allowance = EFFORT_A_FRAME.max(waiting * SHARE_A_FRAME);
        let is_due = |mark: &mut Mark| {
            let is_due = allowance > 0.0 && !(tracks_wait && matches!(mark, Mark::Stain { .. }));
            allowance -= if is_due { marks::effort(mark) } else { 0.0 };
            is_due
        };
        self.unstamped.extract_if(.., is_due).collect()
    }
}

fn easel<'a>(renderer: &'a Renderer, frame: &FrameData<'a>) -> Easel<'a> {
    let FrameData { battle, effects, .. } = *frame;
    Easel { gpu: &renderer.gpu, atlas: &renderer.atlas.texture, battle, effects }
}

/// A camera that has drawn far back needs less detail, and sees too much to afford more.
fn ground_density(renderer: &Renderer, frame: &FrameData) -> f32 {
    let mut density = camera::tile_pixels(renderer.window);
    while density > 2.0 * frame.camera.scale() && density > 4.0 {
        density = (density / 2.0).ceil();
    }
    density
}
