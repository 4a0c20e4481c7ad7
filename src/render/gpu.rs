//! The few things that the renderer asks of macroquad: materials, targets and draws.
//!
//! Every colour and texture here is premultiplied.

use std::cell::{Cell, OnceCell};

use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource, UniformDesc,
    UniformType,
};
use macroquad::prelude as mq;
use strum::VariantArray;

use super::mesh::{Mesh, Shading};
use crate::fx::Colour;
use crate::geom::{Rect, Vec2, vec2};

pub(crate) use mq::Texture2D as Texture;

/// macroquad keeps a buffer for each draw in its queue, and never frees one.
const MOST_QUEUED: usize = 16;

/// How a draw is shaded, and how it combines with what is there.
#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
pub(super) enum Blend {
    Over,
    /// Cheaper forms of `Over`, which `draw` takes wherever they give the same picture.
    Textured,
    Flat,
    /// With no tint and no blending: the cheapest way to show a texture.
    Copy,
    /// Over, and what it covers is taken out of the mask.
    CutMask,
    /// What `Pour` would cover is wiped to transparent.
    Erase,
    /// Adds paint to the paint layer, and covers its stains.
    Pour,
    /// Stains the paint layer. A stain tends to the opacity of the last mark, and never piles up.
    Stain,
    // The rest are told of in their shaders.
    Fringe,
    Liquid,
    Shade,
    Spatter,
    Ground,
    StripedGround,
    Lit,
}

/// The factors for what is drawn and for what is there.
type Factors = (BlendFactor, BlendFactor);

impl Blend {
    /// Its fragment shader, and its factors for colour and for alpha.
    fn recipe(self) -> (&'static str, Option<[Factors; 2]>) {
        use BlendFactor::{One, Value, Zero};
        const REST: BlendFactor = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        const ALPHA: BlendFactor = Value(BlendValue::SourceAlpha);
        let (over, cut, keep) = ((One, REST), (Zero, REST), (Zero, One));
        let (sprite, pour) =
            (include_str!("shaders/sprite.glsl"), include_str!("shaders/pour.glsl"));
        match self {
            Self::Over => (sprite, Some([over, over])),
            Self::Textured => (include_str!("shaders/textured.glsl"), Some([over, over])),
            Self::Flat => (include_str!("shaders/flat.glsl"), Some([over, over])),
            Self::Copy => (include_str!("shaders/copy.glsl"), None),
            Self::CutMask => (sprite, Some([over, cut])),
            Self::Erase => (pour, Some([cut, cut])),
            Self::Pour => (pour, Some([over, cut])),
            Self::Stain => (sprite, Some([keep, (ALPHA, REST)])),
            Self::Fringe => (include_str!("shaders/fringe.glsl"), Some([over, keep])),
            Self::Liquid => (include_str!("shaders/liquid.glsl"), Some([over, cut])),
            Self::Shade => (
                include_str!("shaders/shade.glsl"),
                Some([(Zero, Value(BlendValue::SourceColor)), (Zero, ALPHA)]),
            ),
            Self::Spatter => (include_str!("shaders/spatter.glsl"), Some([keep, over])),
            Self::Ground => (include_str!("shaders/ground.glsl"), None),
            Self::StripedGround => {
                (concat!("#define STRIPES\n", include_str!("shaders/ground.glsl")), None)
            }
            Self::Lit => (include_str!("shaders/lit.glsl"), None),
        }
    }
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

/// A second texture for a shader, which lies over an area of the map and is read by place.
#[derive(Clone)]
pub(super) struct Field {
    pub texture: Texture,
    pub area: Rect,
}

pub(super) struct Gpu {
    /// One for each `Blend`, made when it is first used.
    materials: [OnceCell<mq::Material>; Blend::VARIANTS.len()],
    queued: Cell<usize>,
}

impl Gpu {
    /// Made once: macroquad has few slots for materials, and never frees one.
    pub fn new() -> Self {
        Self { materials: Default::default(), queued: Cell::new(0) }
    }

    fn material(&self, blend: Blend) -> &mq::Material {
        self.materials[blend as usize].get_or_init(|| load_material(blend))
    }

    /// A transparent target. Drawing is left pointed at it.
    pub fn new_target(&self, size: Vec2) -> Surface {
        let inner = mq::render_target_ex(
            size.x as u32,
            size.y as u32,
            mq::RenderTargetParams { sample_count: 1, depth: false },
        );
        self.wiped(Surface { inner })
    }

    pub fn wiped(&self, target: Surface) -> Surface {
        self.aim_at(Some(&target), Rect::at(Vec2::ZERO, Vec2::splat(1.0)));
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

    /// The same for a part of the window, whose rows OpenGL counts from the bottom.
    pub fn aim_at_pane(&self, view: Rect, pixels: Rect, window: Vec2) {
        let (corner, size) = (vec2(pixels.min.x, window.y - pixels.max.y), pixels.size());
        let viewport = (corner.x as i32, corner.y as i32, size.x as i32, size.y as i32);
        mq::set_camera(&mq::Camera2D {
            viewport: (size != window).then_some(viewport),
            ..camera(None, view)
        });
    }

    pub fn draw(&self, mesh: &mut Mesh, texture: &Texture, blend: Blend) {
        for (shading, triangles) in mesh.draws() {
            let cheapest = match (blend, shading) {
                (Blend::Over, Shading::Flat) => Blend::Flat,
                (Blend::Over, Shading::Textured) => Blend::Textured,
                _ => blend,
            };
            mq::gl_use_material(self.material(cheapest));
            triangles.texture = Some(texture.weak_clone());
            mq::draw_mesh(triangles);
            self.queued.update(|queued| (queued + 1) % MOST_QUEUED);
            if self.queued.get() == 0 {
                // A change of camera, even to the same one, draws the queue.
                mq::push_camera_state();
                mq::pop_camera_state();
            }
        }
    }

    pub fn copy(&self, mesh: &mut Mesh, texture: &Texture) {
        self.draw(mesh, texture, Blend::Copy);
    }

    /// A field is read when the queue is next flushed, so aim again before setting another.
    pub fn set_field(&self, blend: Blend, Field { texture, area }: &Field) {
        let material = self.material(blend);
        material.set_texture("Field", texture.clone());
        let placing = [area.min.x, area.min.y, area.width().recip(), area.height().recip()];
        material.set_uniform("FieldArea", placing);
    }

    pub fn set_colour(&self, blend: Blend, name: &str, colour: Colour) {
        self.material(blend).set_uniform(name, colour.0);
    }

    /// Returns once the driver has drawn all that it was given, as reading a pixel makes it do.
    pub fn catch_up(&self) {
        let probe = self.new_target(Vec2::splat(1.0));
        self.finish();
        probe.texture().get_texture_data();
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

fn load_material(blend: Blend) -> mq::Material {
    let (fragment, factors) = blend.recipe();
    let [color_blend, alpha_blend] = [0, 1].map(|part| {
        factors.map(|factors| BlendState::new(Equation::Add, factors[part].0, factors[part].1))
    });
    let declared = |kind: &'static str| {
        fragment.lines().filter_map(move |line| line.strip_prefix(kind)?.strip_suffix(';'))
    };
    // macroquad supplies `Texture` itself.
    let textures = declared("uniform sampler2D ").filter(|&name| name != "Texture");
    let parameters = mq::MaterialParams {
        pipeline_params: PipelineParams { color_blend, alpha_blend, ..Default::default() },
        textures: textures.map(str::to_owned).collect(),
        uniforms: declared("uniform vec4 ")
            .map(|name| UniformDesc::new(name, UniformType::Float4))
            .collect(),
    };
    let [vertex, fragment] = [include_str!("shaders/vertex.glsl"), fragment]
        .map(|source| format!("#version 100\n{source}"));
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
