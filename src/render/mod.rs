//! Turns a game and its effects into pixels.

mod atlas;
mod brush;
mod camera;
mod canvas;
mod chunks;
mod embedded;
mod gpu;
mod ground;
mod halo;
mod hud;
mod kit;
mod layers;
mod lighting;
mod marks;
mod mesh;
mod minimap;
mod noise;
mod overview;
mod paint_layer;
mod relief;
mod scene;
mod stale;
#[cfg(test)]
mod tests;
mod text;
mod thumbnail;
mod tiles;
mod view;
mod window;

pub(crate) use brush::{Drip, Splash, Swipe};
pub(crate) use camera::{Camera, Framing};
pub(crate) use canvas::Canvas;
pub(crate) use hud::{Hud, Telling};
pub(crate) use kit::{Fitting, Mount, fittings};
pub(crate) use text::{SLANT, Style};
pub(crate) use thumbnail::Thumbnail;
pub(crate) use view::{FrameData, View};
pub(crate) use window::{Screenshot, window_conf, window_size};

pub(crate) use crate::fx::Colour;
use crate::geom::{Rect, Vec2};
use crate::profile::Settings;
use atlas::Atlas;
use gpu::{Blend, Gpu, Texture};
use halo::HaloPicture;
use layers::DrawList;
use mesh::Mesh;

/// The whole of a texture, in texture coordinates.
const WHOLE: Rect = Rect::new(0.0, 0.0, 1.0, 1.0);

/// What every screen draws with. There is one, and it needs the window.
pub(crate) struct Renderer {
    gpu: Gpu,
    atlas: Atlas,
    /// The window's size in pixels.
    window: Vec2,
    /// Whether the screen that is being drawn has layouts for a phone.
    suits_phones: bool,
    accessibility: Accessibility,
    /// Menus and the HUD, in pixels, not yet drawn.
    interface: Mesh,
    /// Large flat shapes that go under those.
    backing: Mesh,
    halo: HaloPicture,
    draw_list: DrawList,
}

/// The settings that change the picture.
#[derive(Clone, Copy, Default)]
struct Accessibility {
    interface_scale: f32,
    reduced_flashes: bool,
    colour_blind: bool,
}

impl Accessibility {
    /// Swings between 0 and 1 `rate` times a second, or at most once with reduced flashes.
    fn pulse(self, seconds: f32, rate: f32) -> f32 {
        let rate = if self.reduced_flashes { rate.min(1.0) } else { rate };
        0.5 + 0.5 * (seconds * rate * std::f32::consts::TAU).sin()
    }
}

impl Renderer {
    pub fn new() -> Self {
        let window = window_size();
        Self {
            gpu: Gpu::new(),
            atlas: Atlas::new(camera::tile_pixels(window)),
            window,
            suits_phones: true,
            accessibility: Accessibility { interface_scale: 1.0, ..Accessibility::default() },
            interface: Mesh::new(1.0),
            backing: Mesh::new(1.0),
            halo: HaloPicture::default(),
            draw_list: DrawList::default(),
        }
    }

    pub fn begin_frame(&mut self, settings: &Settings) {
        let Settings { interface_scale, reduced_flashes, colour_blind, .. } = *settings;
        self.accessibility = Accessibility { interface_scale, reduced_flashes, colour_blind };
        self.window = window_size();
        self.atlas.refresh(camera::tile_pixels(self.window));
    }

    pub fn end_frame(&mut self) {
        self.flush_interface();
        self.gpu.finish();
    }

    pub fn set_suits_phones(&mut self, suits_phones: bool) {
        self.suits_phones = suits_phones;
    }

    pub fn canvas(&mut self) -> Canvas<'_> {
        let preference = self.accessibility.interface_scale;
        let scale =
            canvas::scale_for(self.window, window::density(), preference, self.suits_phones);
        Canvas { renderer: self, scale, opacity: 1.0 }
    }

    /// Draws the interface so far, so that what comes next goes over it.
    fn flush_interface(&mut self) {
        self.gpu.aim_at(None, Rect::at(Vec2::ZERO, self.window));
        self.gpu.draw(&mut self.backing, &self.atlas.texture, Blend::Over);
        self.backing.clear();
        self.gpu.draw(&mut self.interface, &self.atlas.texture, Blend::Over);
        self.interface.clear();
    }

    fn draw_texture(&mut self, texture: &Texture, pixels: Rect, tint: Colour) {
        self.flush_interface();
        self.interface.image(pixels, WHOLE, tint);
        self.gpu.draw(&mut self.interface, texture, Blend::Over);
        self.interface.clear();
    }
}
