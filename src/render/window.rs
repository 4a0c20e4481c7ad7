//! The window: how it opens, how large it is, and what it shows.

use macroquad::miniquad;

use super::mesh::DRAW_CAPACITY;
use crate::geom::{Vec2, vec2};

pub(crate) fn window_conf(title: &str) -> macroquad::conf::Conf {
    let icon = miniquad::conf::Icon {
        small: *include_bytes!(concat!(env!("OUT_DIR"), "/icon-16.rgba")),
        medium: *include_bytes!(concat!(env!("OUT_DIR"), "/icon-32.rgba")),
        big: *include_bytes!(concat!(env!("OUT_DIR"), "/icon-64.rgba")),
    };
    let mut miniquad_conf = miniquad::conf::Conf {
        window_title: title.to_owned(),
        window_width: 1280,
        window_height: 720,
        high_dpi: true,
        icon: Some(icon),
        ..Default::default()
    };
    miniquad_conf.platform.linux_wm_class = "splatank";
    macroquad::conf::Conf {
        miniquad_conf,
        draw_call_vertex_capacity: DRAW_CAPACITY,
        draw_call_index_capacity: DRAW_CAPACITY,
        ..Default::default()
    }
}

/// In the framebuffer's own pixels, whatever the display's scaling. Never zero, even minimised.
pub(crate) fn window_size() -> Vec2 {
    let (width, height) = miniquad::window::screen_size();
    vec2(width, height).max(Vec2::splat(16.0))
}

/// The display's scaling: its pixels for each point.
pub(super) fn density() -> f32 {
    miniquad::window::dpi_scale().max(1.0)
}

/// A picture, as rows of RGBA from the top.
pub(crate) struct Screenshot {
    pub width: u32,
    pub height: u32,
    pub bytes: Vec<u8>,
}

impl Screenshot {
    /// What has been drawn in the window this frame.
    pub fn of_window() -> Self {
        let image = macroquad::texture::get_screen_data();
        // Reading binds a texture behind miniquad's back. A draw with another puts that right.
        macroquad::shapes::draw_rectangle(0.0, 0.0, 1.0, 1.0, macroquad::color::BLANK);
        macroquad::camera::set_default_camera();
        // It comes bottom up, and with whatever alpha the blending left.
        let rows = image.bytes.chunks(4 * usize::from(image.width)).rev();
        let bytes = rows
            .flat_map(|row| row.chunks(4))
            .flat_map(|pixel| [pixel[0], pixel[1], pixel[2], 255])
            .collect();
        Self { width: image.width.into(), height: image.height.into(), bytes }
    }

    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(&self.bytes)?;
        Ok(file)
    }
}
