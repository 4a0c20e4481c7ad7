//! The main camera: it follows the players, leads toward the aim and stays on the map.

use super::WHOLE;
use crate::geom::{Rect, Vec2, ease, lerp, vec2};

/// The tiles in view in a window of the usual shape.
const USUAL_VIEW: Vec2 = vec2(160.0 / 7.0, 90.0 / 7.0);
/// However odd the window, this many tiles show across its shorter side.
const NARROWEST_VIEW: f32 = 12.0;
/// How far beyond the map's edge the view may go.
const MARGIN: f32 = 0.75;
/// The room kept round several players.
const ELBOW_ROOM: f32 = 4.0;

/// The pixels along a tile in this window. Whole, so that the ground is drawn texel for pixel.
pub(super) fn tile_pixels(window: Vec2) -> f32 {
    let by_area = (window.x * window.y / (USUAL_VIEW.x * USUAL_VIEW.y)).sqrt();
    by_area.min(window.x.min(window.y) / NARROWEST_VIEW).round().max(4.0)
}

/// Where the camera looks, and how closely.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Framing {
    pub centre: Vec2,
    pub zoom: f32,
}

impl Framing {
    /// This share of the way to another. The view's width changes evenly, so that it pans evenly.
    pub fn toward(self, other: Self, share: f32) -> Self {
        let zoom = 1.0 / lerp(1.0 / self.zoom, 1.0 / other.zoom, share);
        Self { centre: self.centre.lerp(other.centre, share), zoom }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Camera {
    centre: Vec2,
    /// 1 for one player, and less when it has drawn back to hold more.
    zoom: f32,
    window: Vec2,
    /// The part of the window that it fills, in shares of its size.
    pane: Rect,
    map: Vec2,
    /// The shake, in tiles.
    pub jolt: Vec2,
}

impl Camera {
    pub fn new(map: Vec2, centre: Vec2) -> Self {
        Self { centre, zoom: 1.0, window: vec2(1280.0, 720.0), pane: WHOLE, map, jolt: Vec2::ZERO }
    }

    /// One that shows this part of the world, on the map or off it.
    pub fn on(view: Rect, window: Vec2) -> Self {
        let zoom = window.x / view.width() / tile_pixels(window);
        Self { centre: Vec2::ZERO, zoom, window, pane: WHOLE, map: Vec2::ZERO, jolt: view.centre() }
    }

    /// One like it for a part of the window.
    pub fn for_pane(&self, pane: Rect, framing: Framing) -> Self {
        Self { pane, centre: framing.centre, zoom: framing.zoom, ..self.clone() }
    }

    /// The pixels of the window that it fills.
    pub fn pixels(&self) -> Rect {
        Rect {
            min: (self.pane.min * self.window).round(),
            max: (self.pane.max * self.window).round(),
        }
    }

    pub fn resize(&mut self, window: Vec2) {
        self.window = window;
    }

    /// Eases toward a view that holds all of `subjects`.
    pub fn follow(&mut self, subjects: Rect, seconds: f32) {
        self.approach(
            Framing { centre: subjects.centre(), zoom: self.zoom_to_follow(subjects) },
            seconds,
        );
    }

    pub fn zoom_to_follow(&self, subjects: Rect) -> f32 {
        self.zoom_to_hold(subjects.grown(ELBOW_ROOM)).min(1.0)
    }

    pub fn approach(&mut self, Framing { centre, zoom }: Framing, seconds: f32) {
        self.zoom = ease(self.zoom, zoom, 5.0, seconds);
        if (self.zoom - zoom).abs() < 1e-3 {
            self.zoom = zoom;
        }
        let goal = self.kept_on_map(centre);
        self.centre = self.centre.lerp(goal, ease(0.0, 1.0, 5.5, seconds));
    }

    pub fn show_whole_map(&mut self) {
        self.centre = self.map / 2.0;
        self.zoom = self.zoom_to_hold(Rect::at(Vec2::ZERO, self.map).grown(MARGIN));
    }

    pub fn framing(&self) -> Framing {
        Framing { centre: self.kept_on_map(self.centre), zoom: self.zoom }
    }

    pub fn cut_to(&mut self, framing: Framing) {
        (self.centre, self.zoom) = (framing.centre, framing.zoom);
    }

    /// The whole map or, of a huge one, as much round a point as a frame can afford to draw.
    pub fn survey(&self, near: Vec2) -> Framing {
        const FURTHEST: f32 = 0.2;
        let zoom = self.zoom_to_hold(Rect::at(Vec2::ZERO, self.map).grown(MARGIN));
        let far = Self { centre: near, zoom: zoom.clamp(FURTHEST, 1.0), ..self.clone() };
        far.framing()
    }

    fn zoom_to_hold(&self, area: Rect) -> f32 {
        let fit = self.pixels().size() / area.size() / tile_pixels(self.window);
        fit.x.min(fit.y)
    }

    /// A map that is smaller than the view sits in the middle of it.
    fn kept_on_map(&self, centre: Vec2) -> Vec2 {
        let slack = (self.map + Vec2::splat(2.0 * MARGIN) - self.pixels().size() / self.scale())
            .max(Vec2::ZERO);
        Rect::centred(self.map / 2.0, slack).nearest(centre)
    }

    /// Pixels a tile.
    pub fn scale(&self) -> f32 {
        tile_pixels(self.window) * self.zoom
    }

    /// The tiles in view. Its corner is on a whole pixel, so that the ground does not shimmer.
    pub fn view(&self) -> Rect {
        let size = self.pixels().size();
        let corner = (self.kept_on_map(self.centre) + self.jolt) * self.scale() - size / 2.0;
        Rect::at(corner.round() / self.scale(), size / self.scale())
    }

    pub fn to_world(&self, pixels: Vec2) -> Vec2 {
        self.view().min + (pixels - self.pixels().min) / self.scale()
    }

    pub fn to_pixels(&self, point: Vec2) -> Vec2 {
        (point - self.view().min) * self.scale() + self.pixels().min
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settled(window: Vec2, subjects: &[Vec2]) -> Camera {
        let mut camera = Camera::new(vec2(100.0, 60.0), Vec2::ZERO);
        camera.resize(window);
        camera.follow(Rect::bounding(subjects.iter().copied()), 10.0);
        camera
    }

    #[test]
    fn the_pointer_meets_the_same_point_at_any_size_and_scaling() {
        let player = vec2(50.0, 30.0);
        for scaling in [1.0, 1.5, 2.0, 3.0] {
            let camera = settled(vec2(1280.0, 720.0) * scaling, &[player]);
            let pointer = vec2(640.0 + 112.0, 360.0 - 56.0) * scaling;
            assert!(camera.to_world(pointer).distance(player + vec2(2.0, -1.0)) < 0.02);
            assert!(camera.to_pixels(camera.to_world(pointer)).distance(pointer) < 0.01);
        }
    }

    #[test]
    fn it_frames_two_players_however_far_apart_in_any_window() {
        let players = [vec2(1.0, 1.0), vec2(90.0, 55.0)];
        for window in [vec2(800.0, 480.0), vec2(3440.0, 1440.0), vec2(720.0, 1280.0)] {
            let view = settled(window, &players).view();
            assert!(players.iter().all(|&player| view.contains(player)));
        }
    }

    #[test]
    fn it_stops_at_the_edge_of_the_map() {
        assert_eq!(
            settled(vec2(1280.0, 720.0), &[vec2(1.0, 1.0)]).view().min,
            Vec2::splat(-MARGIN)
        );
    }
}
