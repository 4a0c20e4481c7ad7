//! The pieces of shattered sprites, as bodies in a physics world of their own.

use std::collections::{BTreeSet, VecDeque};

use rand::RngExt;

use super::shatter::{Cut, Piece, shatter};
use super::{Colour, Placement, Sprite};
use crate::catalog::TICK;
use crate::geom::{Cell, Line, Rng, Vec2, random_direction};
use crate::sim::physics::{Body, Motion, Physics, Shape};
use crate::sim::{Blow, Class, Terrain};

/// When the pool is full, the oldest piece makes way.
const MOST_FRAGMENTS: usize = 2400;
const FADE_SECONDS: f32 = 0.8;
const FALL_SECONDS: f32 = 0.7;
/// Slower than this, in tiles a second, a piece has come to rest and gives up its body.
const AT_REST: f32 = 0.08;

pub(crate) struct Fragment {
    pub piece: Piece,
    body: Option<Body>,
    place: Placement,
    previous: Vec2,
    seconds_left: f32,
    /// From 0 to 1, as it sinks.
    fall: f32,
}

impl Fragment {
    /// Where it is, `blend` of the way from the last tick to this one.
    pub fn place(&self, blend: f32) -> Placement {
        Placement { at: self.previous.lerp(self.place.at, blend), ..self.place }
            .scaled(1.0 - 0.8 * self.fall)
    }

    pub fn tint(&self) -> Colour {
        let opacity = (self.seconds_left / FADE_SECONDS).min(3.0 * (1.0 - self.fall));
        // Once it has flown it sinks into the ground, where nobody takes it for a shell.
        let opacity = opacity.min((self.seconds_left - 2.2).max(0.45));
        Colour::WHITE.mix(Colour::INK, self.fall).alpha(opacity)
    }
}

pub(crate) struct Debris {
    physics: Physics<()>,
    fragments: VecDeque<Fragment>,
    /// The tiles that have changed since the last step with a piece in it.
    changed: BTreeSet<Cell>,
}

impl Debris {
    pub fn new(terrain: &Terrain) -> Self {
        Self {
            physics: Physics::new(terrain, ()),
            fragments: VecDeque::new(),
            changed: BTreeSet::new(),
        }
    }

    pub fn fragments(&self) -> impl ExactSizeIterator<Item = &Fragment> {
        self.fragments.iter()
    }

    pub(super) fn note_changed_tile(&mut self, cell: Cell) {
        self.changed.insert(cell);
    }

    /// Breaks a sprite where it stands, and throws the pieces away from the blow.
    /// A blow that slices overrules `cut`.
    pub fn shatter(
        &mut self,
        sprite: &Sprite,
        place: Placement,
        cut: Cut,
        blow: Blow,
        rng: &mut Rng,
    ) {
        let hit = Line {
            through: place.unturn(blow.at - place.at),
            direction: place.unturn(blow.direction),
        };
        let cut = if blow.slices { Cut::Slice } else { cut };
        for piece in shatter(sprite, cut, hit, rng) {
            let at = place.to_world(piece.centre);
            let (velocity, spin) = if blow.slices {
                let side = hit.side(piece.centre).signum();
                (blow.direction.perp() * side * 1.9 + blow.direction * 0.4, side * 1.6)
            } else {
                let outward = (at - blow.at).unit()
                    + (at - place.at).unit() * 0.6
                    + random_direction(rng) * 0.25;
                (outward * rng.random_range(1.6..5.0), rng.random_range(-14.0..14.0))
            };
            let radius = (piece.area.sqrt() / 2.0).clamp(0.04, 0.25);
            let motion = Motion::Loose { mass: 0.1, drag: 3.6, bounce: 0.55 };
            let body = self.physics.add((), Class::Debris, motion, Shape::Circle(radius), at);
            self.physics.set_velocity(body, velocity);
            self.physics.set_spin(body, spin);
            self.physics.set_facing(body, place.facing);
            let (place, seconds_left) = (Placement { at, ..place }, rng.random_range(3.0..4.2));
            self.add(Fragment {
                piece,
                body: Some(body),
                place,
                previous: at,
                seconds_left,
                fall: 0.0,
            });
        }
    }

    fn add(&mut self, fragment: Fragment) {
        if self.fragments.len() == MOST_FRAGMENTS
            && let Some(body) = self.fragments.pop_front().and_then(|oldest| oldest.body)
        {
            self.physics.remove(body);
        }
        self.fragments.push_back(fragment);
    }

    pub(super) fn step(&mut self, terrain: &Terrain) {
        if self.fragments.is_empty() {
            return;
        }
        self.physics.refresh_walls(terrain, &Vec::from_iter(std::mem::take(&mut self.changed)));
        self.physics.step();
        self.fragments.retain_mut(|fragment| {
            fragment.previous = fragment.place.at;
            fragment.seconds_left -= TICK;
            if fragment.fall > 0.0 || terrain.tile_at(fragment.place.at).is_liquid() {
                fragment.fall += TICK / FALL_SECONDS;
            }
            let lives = fragment.seconds_left > 0.0 && fragment.fall < 1.0;
            if let Some(body) = fragment.body {
                fragment.place =
                    Placement::at(self.physics.position(body)).facing(self.physics.facing(body));
                if !lives || self.physics.velocity(body).length() < AT_REST {
                    self.physics.remove(body);
                    fragment.body = None;
                }
            }
            lives
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fx::sprite;
    use crate::geom::{Grid, Rect, seeded_rng, vec2};
    use crate::level::Tile;

    const MIDDLE: Vec2 = vec2(1.5, 1.5);

    /// A crate shattered in the middle of three tiles by three.
    fn shattered(tile: Tile, blow: Blow, cut: Cut, seed: u64) -> (Debris, Terrain) {
        let terrain = Terrain::new(Grid::filled(3, 3, tile));
        let mut debris = Debris::new(&terrain);
        let place = Placement::at(MIDDLE).turned(seed as f32);
        debris.shatter(sprite!("props/crate"), place, cut, blow, &mut seeded_rng(seed));
        (debris, terrain)
    }

    fn from_the_left() -> Blow {
        Blow::new(MIDDLE - vec2(0.4, 0.0), vec2(1.0, 0.0))
    }

    #[test]
    fn pieces_move_away_from_the_hit() {
        for seed in 0..60 {
            let direction = random_direction(&mut seeded_rng(seed));
            let blow = Blow::new(MIDDLE - direction * 0.4, direction);
            let cut = if seed % 2 == 0 { Cut::GRID } else { Cut::Shards { lines: 4 } };
            let (mut debris, terrain) = shattered(Tile::Floor, blow, cut, seed);
            debris.step(&terrain);
            assert!(debris.fragments().len() >= 8);
            for fragment in debris.fragments() {
                assert!(fragment.place.at.distance(blow.at) > fragment.previous.distance(blow.at));
            }
        }
    }

    #[test]
    fn pieces_stay_within_the_walls_and_are_gone_in_five_seconds() {
        let (mut debris, terrain) = shattered(Tile::Floor, from_the_left(), Cut::GRID, 1);
        for tick in 0..=300 {
            assert!(tick > 150 || debris.fragments().len() == 16);
            debris.step(&terrain);
            assert!(
                debris
                    .fragments()
                    .all(|piece| Rect::new(0.0, 0.0, 3.0, 3.0).contains(piece.place.at))
            );
        }
        assert_eq!(debris.fragments().len(), 0);
    }

    #[test]
    fn pieces_over_water_shrink_darken_and_go() {
        let (mut debris, terrain) = shattered(Tile::Water, from_the_left(), Cut::GRID, 1);
        (0..25).for_each(|_| debris.step(&terrain));
        assert_eq!(debris.fragments().len(), 16);
        assert!(
            debris
                .fragments()
                .all(|piece| piece.place(1.0).scale.x < 0.6 && piece.tint().0[0] < 0.6)
        );
        (0..25).for_each(|_| debris.step(&terrain));
        assert_eq!(debris.fragments().len(), 0);
    }

    #[test]
    fn the_pool_is_bounded() {
        let (mut debris, _) = shattered(Tile::Floor, from_the_left(), Cut::GRID, 1);
        for seed in 0..200 {
            debris.shatter(
                sprite!("props/crate"),
                Placement::at(MIDDLE),
                Cut::GRID,
                from_the_left(),
                &mut seeded_rng(seed),
            );
        }
        assert_eq!(debris.fragments().len(), MOST_FRAGMENTS);
    }
}
