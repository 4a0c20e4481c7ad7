//! The halo's particles, plotted into a small texture. Each is a pixel or so, and as triangles
//! they would cost a software renderer ten times as much.

use std::f32::consts::TAU;

use super::Mesh;
use super::gpu::{self, Blend, Gpu, Texture};
use crate::fx::{Colour, Halo, Placement, sprite};
use crate::geom::{Rect, Vec2, lerp};

/// The most texels in a radius. A larger halo is enlarged from that.
const FINEST: f32 = 160.0;
/// A radius is as wide as this many particles.
const GRAIN: f32 = 68.0;
/// How far out a particle can be, in radii, for each unit of the halo's size.
const REACH: f32 = 1.05;
/// The size of a halo at the height of its flare, and a little more.
const LARGEST: f32 = 1.5;

/// The particles are light, and need something dark to shine on. Under them lie a bloom in each
/// ring's colours, and arms that wind in to a bright core.
pub(super) fn draw_well(mesh: &mut Mesh, halo: &Halo, centre: Vec2, radius: f32) {
    const SIDES: u32 = 40;
    let (radius, openness) = (radius * halo.size(), halo.openness());
    let well = Colour::hex(0x140a3c).alpha(lerp(0.85, 1.0, openness));
    mesh.glow(centre, radius * 0.9, radius * 1.3, well);
    for (ring, outer) in [(0, 1.36), (1, 0.72)] {
        mesh.rings(centre, SIDES, |turn| {
            let (middle, light) = halo.bloom(ring, turn);
            let (light, skirt) = (light.alpha(0.62).glowing(), (outer - middle) * 0.4);
            [
                (middle - 0.24, Colour::CLEAR),
                (middle, light),
                (middle + skirt, light.alpha(0.45)),
                (outer, Colour::CLEAR),
            ]
            .map(|(share, colour)| (share * radius, colour))
        });
    }
    if openness < 0.02 {
        return;
    }
    for arm in 0..5u8 {
        let hue = Colour::hex(if arm % 2 == 0 { 0x9fe8ff } else { 0xffb0f4 }).glowing();
        mesh.shaded_strip((0..=14u8).map(|step| {
            let out = f32::from(step) / 14.0;
            let way =
                Vec2::from_angle((halo.turned(-0.3) + f32::from(arm) / 5.0 + 0.55 * out) * TAU);
            let (half, light) = (0.015 + 0.05 * out, hue.alpha(0.5 * openness * (1.0 - out)));
            [(-half, Colour::CLEAR), (0.0, light), (half, Colour::CLEAR)].map(|(aside, colour)| {
                (centre + way * radius * (0.08 + 0.85 * out + aside), colour)
            })
        }));
    }
    let core = Colour::hex(0xe4f4ff).alpha(openness).glowing();
    mesh.glow(centre, radius * 0.05, radius * (0.24 + 0.03 * (halo.turned(0.6) * TAU).sin()), core);
    for (at, size, colour) in halo.sparks() {
        let place = Placement::at(centre + at * radius).scaled(size * radius);
        mesh.sprite(sprite!("fx/star"), place, colour);
    }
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
