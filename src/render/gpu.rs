//! The few things that the renderer asks of macroquad: materials, targets and draws.
//!
//! Every colour and texture here is premultiplied.

use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource,
};
use macroquad::prelude as mq;

use super::Mesh;
use crate::geom::{Rect, Vec2, vec2};

pub(crate) use mq::Texture2D as Texture;

const VERTEX_SHADER: &str = include_str!("shaders/vertex.glsl");
const SPRITE_SHADER: &str = include_str!("shaders/sprite.glsl");
const FLAT_SHADER: &str = include_str!("shaders/flat.glsl");
const COPY_SHADER: &str = include_str!("shaders/copy.glsl");
const GROUND_SHADER: &str = include_str!("shaders/ground.glsl");

/// How a draw combines with what is there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Blend {
    Over,
    /// Over, in colour alone: the mask stays as it is.
    KeepMask,
    /// Over, and what it covers is taken out of the mask.
    CutMask,
    /// What it covers is wiped to transparent.
    Erase,
}

/// A texture that can be drawn into.
pub(super) struct Surface {
    inner: mq::RenderTarget,
}

impl Surface {
    pub fn texture(&self) -> &Texture {
        &self.inner.texture
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.texture().width(), self.texture().height())
    }
}

pub(super) struct Gpu {
    blends: [mq::Material; 4],
    flat: mq::Material,
    multiply: mq::Material,
    copy: mq::Material,
    /// Plain, and with the enemy's paint striped.
    grounds: [mq::Material; 2],
}

impl Gpu {
    /// Made once: macroquad has few slots for materials, and never frees one.
    pub fn new() -> Self {
        use BlendFactor::{One, Zero};
        let rest = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let blend =
            |(source, destination)| Some(BlendState::new(Equation::Add, source, destination));
        let blends = [
            ((One, rest), (One, rest)),
            ((One, rest), (Zero, One)),
            ((One, rest), (Zero, rest)),
            ((Zero, rest), (Zero, rest)),
        ];
        let pipeline = |(colour, alpha)| PipelineParams {
            color_blend: blend(colour),
            alpha_blend: blend(alpha),
            ..Default::default()
        };
        Self {
            blends: blends.map(|factors| material(SPRITE_SHADER, pipeline(factors), &[])),
            flat: material(FLAT_SHADER, pipeline(blends[Blend::Over as usize]), &[]),
            multiply: material(
                FLAT_SHADER,
                pipeline(((Zero, BlendFactor::Value(BlendValue::SourceColor)), (Zero, One))),
                &[],
            ),
            copy: material(COPY_SHADER, PipelineParams::default(), &[]),
            grounds: ["", "#define STRIPES\n"].map(|option| {
                material(&format!("{option}{GROUND_SHADER}"), PipelineParams::default(), &["Paint"])
            }),
        }
    }

    /// A transparent target. Drawing is left pointed at it.
    pub fn new_target(&self, size: Vec2) -> Surface {
        let inner = mq::render_target_ex(
            size.x as u32,
            size.y as u32,
            mq::RenderTargetParams { sample_count: 1, depth: false },
        );
        let target = Surface { inner };
        self.aim_at(Some(&target), Rect::at(Vec2::ZERO, size));
        mq::clear_background(mq::BLANK);
        target
    }

    /// Sends later draws to a target, or to the window, which `view` then fills.
    pub fn aim_at(&self, target: Option<&Surface>, view: Rect) {
        mq::set_camera(&camera(target, view));
    }

    /// As `aim_at`, but `view` fills only these pixels, and nothing is drawn outside them.
    pub fn aim_at_part(&self, target: &Surface, view: Rect, pixels: Rect) {
        let [corner, size] = [pixels.min, pixels.size()].map(Vec2::round);
        let viewport = Some((corner.x as i32, corner.y as i32, size.x as i32, size.y as i32));
        mq::set_camera(&mq::Camera2D { viewport, ..camera(Some(target), view) });
    }

    pub fn draw(&self, mesh: &mut Mesh, texture: &Texture, blend: Blend) {
        mq::gl_use_material(&self.blends[blend as usize]);
        mesh.submit(texture);
    }

    /// For a mesh with no sprite in it, at under half the cost of `draw` to a software renderer.
    pub fn draw_flat(&self, mesh: &mut Mesh, atlas: &Texture) {
        mq::gl_use_material(&self.flat);
        mesh.submit(atlas);
    }

    /// Multiplies what is there by the colours of a mesh with no sprite in it.
    pub fn multiply(&self, mesh: &mut Mesh, atlas: &Texture) {
        mq::gl_use_material(&self.multiply);
        mesh.submit(atlas);
    }

    /// With no tint and no blending: the cheapest way to show a texture.
    pub fn copy(&self, mesh: &mut Mesh, texture: &Texture) {
        mq::gl_use_material(&self.copy);
        mesh.submit(texture);
    }

    /// Draws tiles with their paint, in one opaque pass.
    /// The paint texture is read when the queue is next flushed, so aim again before another.
    pub fn draw_ground(&self, mesh: &mut Mesh, tiles: &Surface, paint: &Surface, striped: bool) {
        let material = &self.grounds[usize::from(striped)];
        material.set_texture("Paint", paint.texture().clone());
        mq::gl_use_material(material);
        mesh.submit(tiles.texture());
    }

    /// Draws all that is queued.
    pub fn finish(&self) {
        mq::set_default_camera();
        mq::gl_use_default_material();
    }
}

fn camera(target: Option<&Surface>, view: Rect) -> mq::Camera2D {
    mq::Camera2D {
        target: mq::vec2(view.centre().x, view.centre().y),
        zoom: mq::vec2(2.0 / view.width(), 2.0 / view.height()),
        render_target: target.map(|target| target.inner.clone()),
        ..Default::default()
    }
}

fn material(fragment: &str, pipeline_params: PipelineParams, textures: &[&str]) -> mq::Material {
    let [vertex, fragment] =
        [VERTEX_SHADER, fragment].map(|source| format!("#version 100\n{source}"));
    let textures = textures.iter().map(|&name| name.to_owned()).collect();
    let parameters = mq::MaterialParams { pipeline_params, textures, uniforms: Vec::new() };
    mq::load_material(ShaderSource::Glsl { vertex: &vertex, fragment: &fragment }, parameters)
        .expect("the shaders are plain GLSL 100, which every driver that opens a window takes")
}

/// Smooth filtering costs a software renderer double, and is no use at one texel a pixel.
pub(super) fn set_smooth(texture: &Texture, smooth: bool) {
    texture.set_filter(if smooth { mq::FilterMode::Linear } else { mq::FilterMode::Nearest });
}

/// Replaces a rectangle of a texture's pixels.
pub(super) fn write_pixels(
    texture: &Texture,
    [x, y]: [i32; 2],
    [width, height]: [i32; 2],
    bytes: Vec<u8>,
) {
    texture.update_part(
        &mq::Image { bytes, width: width as u16, height: height as u16 },
        x,
        y,
        width,
        height,
    );
}
