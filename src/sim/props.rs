//! Crates, barrels and kegs.

use super::battle::PropId;
use super::blasts::Blast;
use super::physics::{Body, Motion, Shape};
use super::{Battle, Blow, Class, EventKind, Ink, Side, Thing};
use crate::catalog::{Ticks, rules};
use crate::geom::{Cell, Vec2, random_direction, vec2};
use crate::level::Item;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PropKind {
    Crate,
    Barrel,
    Keg,
}

#[derive(Clone, Debug)]
pub(crate) struct Prop {
    pub(super) body: Body,
    pub kind: PropKind,
    pub position: Vec2,
    pub previous: Vec2,
    pub facing: Vec2,
    pub fuse: Option<Fuse>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Fuse {
    left: Ticks,
    by: Side,
    blow: Blow,
}

impl Battle {
    pub(super) fn place_item(&mut self, item: Item, position: Vec2) {
        let (kind, shape) = match item {
            Item::Crate => (PropKind::Crate, Shape::Square(rules::PROP_RADIUS)),
            Item::Barrel => (PropKind::Barrel, Shape::Circle(rules::PROP_RADIUS)),
            Item::Keg => (PropKind::Keg, Shape::Circle(rules::PROP_RADIUS)),
            Item::Coin | Item::RepairKit => return self.add_pickup(item, position, Vec2::ZERO),
        };
        let motion = Motion::Loose { mass: 2.5, drag: 7.0, bounce: 0.0 };
        self.props.insert_with_key(|id| Prop {
            body: self.physics.add(Thing::Prop(id), Class::Prop, motion, shape, position),
            kind,
            position,
            previous: position,
            facing: vec2(1.0, 0.0),
            fuse: None,
        });
        self.count_clutter(position, 1);
    }

    pub(super) fn follow_props(&mut self) {
        let mut moves = Vec::new();
        for prop in self.props.values_mut() {
            prop.previous = std::mem::replace(&mut prop.position, self.physics.position(prop.body));
            prop.facing = self.physics.facing(prop.body);
            if prop.previous != prop.position {
                moves.push((prop.previous, prop.position));
            }
        }
        for (from, to) in moves {
            self.count_clutter(from, -1);
            self.count_clutter(to, 1);
        }
    }

    fn count_clutter(&mut self, position: Vec2, change: i8) {
        if let Some(count) = self.clutter.get_mut(Cell::containing(position)) {
            *count = count.saturating_add_signed(change);
        }
    }

    /// Lights a prop's fuse, unless it burns already.
    pub(super) fn strike_prop(&mut self, id: PropId, by: Side, blow: Blow, fuse: Ticks) {
        if let Some(prop) = self.props.get_mut(id) {
            let left = if prop.kind == PropKind::Crate { 0 } else { fuse };
            prop.fuse.get_or_insert(Fuse { left, by, blow });
        }
    }

    pub(super) fn burn_prop_fuses(&mut self) {
        let mut due = Vec::new();
        for (id, prop) in &mut self.props {
            match &mut prop.fuse {
                Some(fuse) if fuse.left == 0 => due.push((id, *fuse)),
                Some(fuse) => fuse.left -= 1,
                None => {}
            }
        }
        for (id, fuse) in due {
            self.burst_prop(id, fuse);
        }
    }

    fn burst_prop(&mut self, id: PropId, Fuse { by, blow, .. }: Fuse) {
        let Some(Prop { body, kind, position: at, facing, .. }) = self.props.remove(id) else {
            return;
        };
        self.physics.remove(body);
        self.count_clutter(at, -1);
        self.emit(at, EventKind::PropBroken { kind, facing, blow });
        match kind {
            PropKind::Crate => self.scatter_coins(at, rules::CRATE_COINS),
            PropKind::Barrel => {
                let (radius, damage) = (rules::BARREL_BLAST, rules::BARREL_DAMAGE);
                self.blast(Blast { at, radius, damage, by, takes_sides: false });
            }
            PropKind::Keg => self.flood(at, by),
        }
    }

    /// A keg's paint: a ring of splats round a great one. It sets off other kegs and barrels.
    fn flood(&mut self, at: Vec2, by: Side) {
        let first = random_direction(&mut self.rng);
        for index in 0..6u8 {
            let outward = first.rotated(std::f32::consts::TAU * f32::from(index) / 6.0);
            let centre = self.beam_end(at, outward, rules::KEG_FLOOD * 0.6);
            let ink = Ink::random(by, &mut self.rng);
            self.splash(centre, outward, rules::KEG_FLOOD * 0.6, ink);
        }
        let ink = Ink::random(by, &mut self.rng);
        self.splash(at, first, rules::KEG_FLOOD, ink);
        for thing in self.things_near(at, rules::BARREL_BLAST) {
            if let Thing::Prop(id) = thing
                && let Some(prop) = self.props.get(id).filter(|prop| prop.kind != PropKind::Crate)
                && prop.position.distance(at) < rules::BARREL_BLAST
                && self.terrain.exposed(at, prop.position)
            {
                self.strike_prop(id, by, Blow::new(at, prop.position - at), rules::CHAIN_FUSE);
            }
        }
    }

    /// Where a prop or a mine is.
    pub(super) fn position_of_trap(&self, thing: Thing) -> Option<Vec2> {
        match thing {
            Thing::Prop(id) => self.props.get(id).map(|prop| prop.position),
            Thing::Mine(id) => self.mines.get(id).map(|mine| mine.position),
            _ => None,
        }
    }

    /// Sets off a prop or a mine, after `fuse` ticks.
    pub(super) fn set_off(&mut self, thing: Thing, by: Side, blow: Blow, fuse: Ticks) {
        match thing {
            Thing::Prop(id) => self.strike_prop(id, by, blow, fuse),
            Thing::Mine(id) => self.trip_mine(id),
            _ => {}
        }
    }
}
