//! Dusk and darkness. The ground is multiplied by a coarse grid of light. Paint keeps its own
//! colour and lights its surroundings, and tanks and shots stay as plain to see as by day.

use super::gpu::{Field, Texture};
use super::tiles::shown;
use crate::fx::{Badge, Colour, Effects, LandmarkArt, ThemeArt};
use crate::geom::{Cell, Grid, Rect, Vec2};
use crate::level::{Fixture, Light, Tile};
use crate::sim::Battle;

/// Grid points along a tile's side.
const DENSITY: f32 = 2.0;
const LAMP: Colour = Colour::hex(0xffe09a);
const LAMP_RADIUS: f32 = 5.5;
const HEADLIGHT: Colour = Colour::hex(0xe8e8c8);
const HEADLIGHT_RADIUS: f32 = 4.0;
/// The most lamps in one view that walls cast shadows from, since that is the costly part.
const MOST_SHADOWS: usize = 24;

/// The light where there is no other. `None` by day.
pub(super) fn ambient(light: Light) -> Option<Colour> {
    match light {
        Light::Day => None,
        Light::Dusk => Some(Colour::hex(0x908cac)),
        Light::Dark => Some(Colour::hex(0x343a68)),
    }
}

pub(super) struct LightGrid {
    origin: Vec2,
    points: Grid<[f32; 3]>,
}

impl LightGrid {
    pub fn new(battle: &Battle, effects: &Effects, view: Rect, blend: f32) -> Option<Self> {
        let Colour([r, g, b, _]) = ambient(effects.light)?;
        let (first, last) = (Cell::containing(view.min), Cell::containing(view.max).offset(1, 1));
        let [across, down] = [last.x - first.x, last.y - first.y].map(|it| it * DENSITY as i32 + 1);
        let mut grid =
            Self { origin: first.corner(), points: Grid::filled(across, down, [r, g, b]) };
        grid.add_paint_and_lava(battle, effects, first, last);
        for landmark in effects.landmarks.iter().filter(|it| it.area.overlaps(view.grown(8.0))) {
            let (at, size) = (landmark.area.centre(), landmark.area.width().min(4.0));
            grid.add(at, LandmarkArt::of(landmark.kind).light, size * 0.8 + 2.0);
        }
        grid.add_fixtures(battle, first, last);
        grid.add_moving_lights(battle, effects, blend);
        let portal = match battle.turf_war() {
            Some(_) => 0.0,
            None if battle.portal_open() => 0.9,
            None => 0.4,
        };
        grid.add(battle.portal(), Colour::VIOLET.alpha(portal), 3.5);
        Some(grid)
    }

    fn add_paint_and_lava(&mut self, battle: &Battle, effects: &Effects, first: Cell, last: Cell) {
        let lava = ThemeArt::of(effects.theme).liquid.glow;
        for cell in first.offset(-2, -2).through(last.offset(1, 1)) {
            match (shown(battle, cell), battle.paint().owner_of(cell)) {
                (Tile::Water, _) => lava.into_iter().for_each(|it| self.glow(cell.centre(), it)),
                (tile, Some(side)) if !tile.is_wall() => {
                    let colour = Colour::of_side(side).mix(Colour::WHITE, 0.35);
                    self.glow(cell.centre(), colour.alpha(0.95));
                }
                _ => {}
            }
        }
    }

    fn add_fixtures(&mut self, battle: &Battle, first: Cell, last: Cell) {
        let (reach, mut shadows) = (LAMP_RADIUS as i32, 0..MOST_SHADOWS);
        for cell in first.offset(-reach, -reach).through(last.offset(reach, reach)) {
            let (at, terrain) = (cell.centre(), battle.terrain());
            match battle.fixtures().get(&cell) {
                Some(Fixture::Lamp) if shadows.next().is_some() => {
                    // A point on a wall's near face is lit. A shadow would give a hidden wall away.
                    let casts = |tile: Tile| tile.is_hard() && !tile.row().is_secret;
                    self.add_where(at, LAMP, LAMP_RADIUS, |point| {
                        let way = point - at + (at - point).limit(0.3);
                        terrain.sweep(at, way, 0.01, casts).is_none()
                    });
                }
                Some(Fixture::Lamp) => self.add(at, LAMP, LAMP_RADIUS),
                Some(fixture) => {
                    let colour = fixture.switch().map_or(Colour::WHITE, |it| Badge::of(it).colour);
                    self.add(at, colour.alpha(0.4), 1.6);
                }
                None => {}
            }
        }
    }

    fn add_moving_lights(&mut self, battle: &Battle, effects: &Effects, blend: f32) {
        for tank in battle.tanks().values().filter(|tank| !tank.is_cloaked()) {
            let at = tank.previous.lerp(tank.pose, blend).position;
            match tank.has_brain() {
                true => self.add(at, HEADLIGHT.alpha(0.3), tank.radius() + 1.4),
                false => self.add(at + tank.barrel(), HEADLIGHT.alpha(0.7), HEADLIGHT_RADIUS),
            }
        }
        for shot in battle.shots().values() {
            self.add(shot.position, LAMP.alpha(0.35), 1.4);
        }
        for flash in effects.particles.iter().filter(|particle| particle.is_flash) {
            self.add(flash.place().at, LAMP.alpha(0.6 * flash.colour().0[3]), 3.0);
        }
    }

    /// Paint and lava light a fringe. It does not add up, or a flood would be as bright as day.
    fn glow(&mut self, at: Vec2, Colour(colour): Colour) {
        const REACH: f32 = 2.2;
        for point in Cell::under((at - self.origin) * DENSITY + Vec2::splat(0.5), REACH * DENSITY) {
            let strength =
                ((REACH - (self.origin + point.corner() / DENSITY).distance(at)) * 0.66).min(1.0);
            if let Some(light) = self.points.get_mut(point) {
                (0..3).for_each(|channel| {
                    light[channel] = light[channel].max(colour[channel] * strength)
                });
            }
        }
    }

    fn add(&mut self, at: Vec2, colour: Colour, radius: f32) {
        self.add_where(at, colour, radius, |_| true);
    }

    /// A light that falls only on the points that it `reaches`.
    fn add_where(
        &mut self,
        at: Vec2,
        Colour(colour): Colour,
        radius: f32,
        reaches: impl Fn(Vec2) -> bool,
    ) {
        for point in Cell::under((at - self.origin) * DENSITY + Vec2::splat(0.5), radius * DENSITY)
        {
            let place = self.origin + point.corner() / DENSITY;
            let closeness = 1.0 - (place - at).length_squared() / (radius * radius);
            if let Some(light) =
                self.points.get_mut(point).filter(|_| closeness > 0.0 && reaches(place))
            {
                (0..3).for_each(|channel| {
                    light[channel] +=
                        (1.0 - light[channel]) * colour[channel] * closeness * closeness
                });
            }
        }
    }

    pub fn field(&self) -> Field {
        let texels = self.points.map(|&[r, g, b]| Colour([r, g, b, 1.0]).bytes());
        let (width, height) = (texels.width() as u16, texels.height() as u16);
        Field {
            texture: Texture::from_rgba8(width, height, texels.values().as_flattened()),
            area: Rect::at(self.origin - Vec2::splat(0.5 / DENSITY), texels.size() / DENSITY),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geom::vec2;
    use crate::sim::tests::{Scene, level};

    const MAP: &str = "P.........................X ...........o......L#......";
    const LEGEND: &str = "legend { L = lamp\n o = paint ours }";

    fn brightness(light: &str, x: f32) -> Option<f32> {
        let (map, parts) = (format!("{MAP}."), format!("{LEGEND} light {light}"));
        let scene = Scene::with(&map, &parts);
        let effects = Effects::new(&scene, &level(&map, &parts));
        let grid = LightGrid::new(&scene, &effects, Rect::at(Vec2::ZERO, vec2(27.0, 2.0)), 0.0)?;
        Some(grid.points[Cell::containing(vec2(x, 1.5) * DENSITY)][1])
    }

    #[test]
    fn in_the_dark_paint_and_lamps_give_light_and_walls_cast_shadows() {
        let [bare, paint, lamp, behind_the_wall] =
            [7.5, 11.5, 17.5, 20.5].map(|x| brightness("dark", x).unwrap());
        assert!(bare < 0.25 && paint > bare + 0.25 && lamp > 0.75, "{bare} {paint} {lamp}");
        assert_eq!(behind_the_wall, bare);
        assert!(brightness("dusk", 7.5).unwrap() > 2.0 * bare);
        assert_eq!(brightness("day", 7.5), None);
    }
}
