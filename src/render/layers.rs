//! One draw list for the frame. Everything in it has a layer, and each camera a mask of layers.

use std::ops::{Index, IndexMut};

use super::{Camera, Mesh};

/// From the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layer {
    /// Tiles and paint, which each camera draws at its own level of detail.
    Terrain,
    /// What lies flat: ripples, the portal, mines and warnings.
    Floor,
    Debris,
    Shadows,
    Things,
    Trails,
    Shots,
    Canopy,
    Effects,
    /// Health bars, and the author's overlay.
    Signs,
    /// The players and the shots that can hurt them, which no smoke, tree or bar may hide.
    Foremost,
    Icons,
}

impl Layer {
    const ALL: [Self; 12] = [
        Self::Terrain,
        Self::Floor,
        Self::Debris,
        Self::Shadows,
        Self::Things,
        Self::Trails,
        Self::Shots,
        Self::Canopy,
        Self::Effects,
        Self::Signs,
        Self::Foremost,
        Self::Icons,
    ];

    const fn bit(self) -> u16 {
        1 << self as u16
    }
}

/// The layers that a camera sees.
#[derive(Clone, Copy, Debug)]
pub(super) struct LayerMask(u16);

impl LayerMask {
    pub const MAIN: Self = Self(!Layer::Icons.bit());
    pub const MINIMAP: Self = Self(Layer::Terrain.bit() | Layer::Icons.bit());

    /// In drawing order.
    pub fn layers(self) -> impl Iterator<Item = Layer> {
        Layer::ALL.into_iter().filter(move |layer| self.0 & layer.bit() != 0)
    }
}

/// A mesh for each layer, in tiles.
#[derive(Default)]
pub(super) struct DrawList {
    meshes: [Mesh; Layer::ALL.len()],
}

impl DrawList {
    /// Empties it for a frame of this camera's.
    pub fn reset(&mut self, camera: &Camera) {
        for (mesh, layer) in self.meshes.iter_mut().zip(Layer::ALL) {
            mesh.clear();
            mesh.feather = 1.0 / camera.scale();
            mesh.view = (layer != Layer::Icons).then(|| camera.view());
        }
    }
}

impl Index<Layer> for DrawList {
    type Output = Mesh;
    fn index(&self, layer: Layer) -> &Mesh {
        &self.meshes[layer as usize]
    }
}

impl IndexMut<Layer> for DrawList {
    fn index_mut(&mut self, layer: Layer) -> &mut Mesh {
        &mut self.meshes[layer as usize]
    }
}
