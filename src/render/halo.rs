//! The halo's particles, plotted into a small texture. Each is a pixel or so, and as triangles
//! they would cost a software renderer ten times as much.

use super::Mesh;
use super::gpu::{self, Blend, Gpu, Texture};
use crate::fx::{Colour, Halo};
use crate::geom::{Rect, Vec2, lerp};

/// The most texels in a radius. A larger halo is enlarged from that.
const FINEST: f32 = 160.0;
/// A radius is as wide as this many particles.
const GRAIN: f32 = 68.0;
/// How far out a particle can be, in radii, for each unit of the halo's size.
const REACH: f32 = 1.05;
/// The size of a halo at the height of its flare, and a little more.
const LARGEST: f32 = 1.5;

/// The particles are light, and need something dark to shine on.
pub(super) fn draw_well(mesh: &mut Mesh, halo: &Halo, centre: Vec2, radius: f32) {
    let well = Colour::hex(0x1a0f45).alpha(lerp(0.35, 1.0, halo.openness()));
    mesh.glow(centre, radius * halo.size() * 0.82, radius * halo.size() * 1.28, well);
}

#[derive(Default)]
pub(super) struct HaloPicture {
    texture: Option<Texture>,
    quad: Mesh,
}

impl HaloPicture {
    /// Draws in the camera's own units, of which each is `scale` pixels.
    pub fn draw(&mut self, gpu: &Gpu, halo: &Halo, centre: Vec2, radius: f32, scale: f32) {
        let density = (radius * scale).clamp(1.0, FINEST);
        let side_at = |size: f32| 2 * (density * REACH * size) as usize + 8;
        let (side, room) = (side_at(halo.size().min(LARGEST)), side_at(LARGEST) as u16);
        self.texture.take_if(|texture| texture.width() < f32::from(room));
        let texture = self.texture.get_or_insert_with(|| {
            Texture::from_rgba8(room, room, &vec![0; 4 * usize::from(room).pow(2)])
        });
        gpu::write_pixels(texture, [0, 0], [side as i32; 2], plot(halo, density, side));
        gpu::set_smooth(texture, radius * scale > FINEST);

        // Less a texel, beyond which lies what is left of an earlier frame.
        let shown = Vec2::splat(side as f32 - 2.0);
        let uv = Rect::at(Vec2::splat(1.0) / texture.width(), shown / texture.width());
        self.quad.clear();
        self.quad.image(Rect::centred(centre, shown * (radius / density)), uv, Colour::WHITE);
        gpu.draw(&mut self.quad, texture, Blend::Over);
    }
}

/// A square picture in premultiplied RGBA, at `density` texels a radius.
fn plot(halo: &Halo, density: f32, side: usize) -> Vec<u8> {
    let grain = (density / GRAIN).round().max(1.0) as usize;
    let middle = Vec2::splat((side - grain + 1) as f32 / 2.0);
    let mut texels = vec![[0u8; 4]; side * side];
    for (place, colour) in halo.particles() {
        let at = middle + place * density;
        let [x, y] = [at.x, at.y].map(|along| (along as usize).min(side - grain));
        let kept = 256 - u16::from(colour[3]);
        for row in y..y + grain {
            for texel in &mut texels[row * side + x..][..grain] {
                for (channel, light) in texel.iter_mut().zip(colour) {
                    *channel = (((u16::from(*channel) * kept) >> 8) as u8).saturating_add(light);
                }
            }
        }
    }
    texels.into_flattened()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_particle_is_cut_off_as_the_halo_flares() {
        let mut halo = Halo::new(false);
        for _ in 0..60 {
            halo.advance(1.0 / 30.0, true, false);
            assert!(halo.size() < LARGEST);
            assert!(halo.particles().all(|(place, _)| place.length() < REACH * halo.size()));
        }
    }

    #[test]
    fn the_rings_are_lit_and_the_middle_is_clear() {
        let picture = plot(&Halo::new(true), 72.0, 160);
        let lit = |radius: f32| {
            let round =
                (0..360u16).map(|degrees| Vec2::from_angle(f32::from(degrees).to_radians()));
            let texels = round.map(|way| Vec2::splat(80.0) + way * (72.0 * radius));
            texels.filter(|at| picture[4 * (at.y as usize * 160 + at.x as usize) + 2] > 0).count()
        };
        assert!(lit(0.8) > 150 && lit(0.47) > 150, "{} and {}", lit(0.8), lit(0.47));
        assert_eq!((lit(0.2), lit(1.06)), (0, 0));
    }
}
