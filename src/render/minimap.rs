//! The minimap: a second camera on the same draw list, with a render target of its own.

use super::gpu::{self, Blend, Gpu, Surface, Texture};
use super::layers::{DrawList, Layer, LayerMask};
use super::overview::Overview;
use super::{Mesh, WHOLE};
use crate::fx::{Colour, Mark};
use crate::geom::{Rect, Vec2, vec2};
use crate::sim::Battle;

/// The most tiles that it shows. On a larger map it scrolls.
const WIDEST_VIEW: Vec2 = vec2(72.0, 48.0);
/// The seconds between two pictures, in which a tank crosses about one of its pixels.
const PERIOD: f32 = 0.04;
/// With more marks than this, one fresh start is cheaper than a patch for each.
const MOST_PATCHES: usize = 2000;

#[derive(Default)]
pub(super) struct Minimap {
    overview: Option<Overview>,
    target: Option<Surface>,
    last: Option<MinimapShot>,
}

/// The tiles that the minimap shows while the main camera shows `main_view`.
pub(super) fn view(map: Vec2, main_view: Rect) -> Rect {
    let size = map.min(WIDEST_VIEW);
    Rect::centred(Rect::centred(map / 2.0, map - size).nearest(main_view.centre()), size)
}

impl Minimap {
    pub fn take_in(&mut self, battle: &Battle, marks: &[Mark]) {
        self.overview.take_if(|_| {
            marks.len() > MOST_PATCHES || marks.iter().any(|it| matches!(it, Mark::Everywhere))
        });
        if let Some(overview) = &self.overview {
            marks.iter().for_each(|mark| overview.update(battle, mark));
        }
    }

    pub fn is_due(&self, shot: MinimapShot) -> bool {
        self.last.is_none_or(|last| {
            shot.time >= last.time + PERIOD
                || (shot.pixels, shot.striped) != (last.pixels, last.striped)
        })
    }

    /// Draws `view` into the target, at this size in pixels.
    pub fn draw(
        &mut self,
        gpu: &Gpu,
        atlas: &Texture,
        list: &mut DrawList,
        battle: &Battle,
        shot: MinimapShot,
    ) {
        self.last = Some(shot);
        self.overview.take_if(|overview| overview.is_striped() != shot.striped);
        self.target.take_if(|target| target.size() != shot.pixels);
        let overview = self.overview.get_or_insert_with(|| Overview::new(battle, shot.striped));
        let target = self.target.get_or_insert_with(|| gpu.new_target(shot.pixels));
        gpu::set_smooth(target.texture(), false);
        gpu.aim_at(Some(target), shot.view);
        for layer in LayerMask::MINIMAP.layers() {
            if layer == Layer::Terrain {
                let mut terrain = Mesh::default();
                terrain.image(Rect::at(Vec2::ZERO, battle.terrain().size()), WHOLE, Colour::WHITE);
                gpu.copy(&mut terrain, &overview.texture);
            }
            gpu.draw(&mut list[layer], atlas, Blend::Over);
        }
    }

    pub fn texture(&self) -> Option<&Texture> {
        self.target.as_ref().map(Surface::texture)
    }
}

/// What the minimap's camera is to take this frame.
#[derive(Clone, Copy)]
pub(super) struct MinimapShot {
    pub view: Rect,
    pub pixels: Vec2,
    /// The tiles in one unit of the interface.
    pub unit: f32,
    pub time: f32,
    pub striped: bool,
}
