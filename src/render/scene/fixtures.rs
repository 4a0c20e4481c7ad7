//! Belts, doors, switches, pumps, teleporters, signs and lamps, and the end of an escort's route.

use super::Scene;
use crate::catalog::{Tile, rules};
use crate::fx::{Badge, Colour, Placement, Sprite, sprite};
use crate::geom::{Cell, Vec2, vec2};
use crate::level::{Fixture, SwitchId};
use crate::render::layers::Layer;

/// The ticks that a door takes to sink or rise.
const DOOR_TRAVEL: f32 = 12.0;
/// Paint on a belt shows through it.
const BELT_OPACITY: f32 = 0.72;
const BELT_FRAMES_A_TILE: f32 = 6.0;

/// A part's own sprite, and the one over it that takes a colour.
type Part = [&'static Sprite; 2];

macro_rules! part {
    ($name:literal) => {
        [sprite!(concat!("mission/", $name)), sprite!(concat!("mission/", $name, "-glow"))]
    };
}

impl Scene<'_> {
    pub(super) fn add_fixtures(&mut self) {
        let (battle, area) = (self.battle, self.view.grown(1.0));
        for cell in Cell::containing(area.min).through(Cell::containing(area.max)) {
            if let Some(direction) = battle.terrain().tile(cell).row().carries {
                let frame = self.effects.time * rules::BELT_SPEED * BELT_FRAMES_A_TILE;
                let place = Placement::at(cell.centre()).facing(direction.vector());
                self.list[Layer::Floor].sprite(
                    sprite!("mission/belt").frame(frame),
                    place,
                    Colour::WHITE.alpha(BELT_OPACITY),
                );
            } else if let Some(fixture) = battle.fixtures().get(&cell) {
                self.add_fixture(cell, fixture);
            }
        }
        for at in self.destinations() {
            if self.sees(at, 2.0) {
                self.list[Layer::Canopy].sprite(
                    sprite!("mission/flag"),
                    Placement::at(at),
                    Colour::WHITE,
                );
            }
        }
    }

    /// Where each escorted ally is bound.
    pub(super) fn destinations(&self) -> Vec<Vec2> {
        let areas = self.battle.wards().filter_map(|ward| ward.duty.stops_ahead().last());
        let middle = |cells: &[Cell]| cells[cells.len() / 2].centre();
        areas.map(|&area| middle(&self.battle.mission()[area].cells)).collect()
    }

    fn add_fixture(&mut self, cell: Cell, fixture: &Fixture) {
        let (fixtures, place, time) =
            (self.battle.fixtures(), Placement::at(cell.centre()), self.effects.time);
        match *fixture {
            Fixture::Door { switch, .. } => self.add_door(cell, switch),
            Fixture::Button { switch, .. } => {
                self.add_shadow(place.scaled(1.15), 1.0);
                self.add_part(
                    Layer::Things,
                    part!("button"),
                    place,
                    switch,
                    fixtures.switches[switch].is_on,
                );
                self.add_countdown(place.at, switch);
            }
            Fixture::Plate(switch) => {
                let is_down = fixtures.plates.is_down(cell);
                self.add_part(
                    Layer::Floor,
                    part!("plate"),
                    place.scaled(if is_down { 0.94 } else { 1.0 }),
                    switch,
                    is_down,
                );
            }
            Fixture::Socket(switch) => self.add_part(
                Layer::Floor,
                part!("socket"),
                place,
                switch,
                fixtures.sockets.is_lit(cell),
            ),
            Fixture::Pump(switch) => {
                let (badge, paint) =
                    (switch.map(Badge::of), Colour::of_side(fixtures.pumps.owners()[&cell]));
                self.add_coloured(
                    Layer::Floor,
                    part!("pump"),
                    place,
                    badge.map_or(Colour::MUTED, |it| it.colour),
                );
                self.list[Layer::Floor].sprite(
                    sprite!("mission/pump-rotor"),
                    place.turned(time * 5.0),
                    paint,
                );
                badge.into_iter().for_each(|badge| self.add_symbol(Layer::Floor, badge, place));
            }
            Fixture::Teleport { pair } => {
                let badge = Badge::of_teleporters(pair);
                self.add_coloured(Layer::Floor, part!("teleport"), place, badge.colour);
                self.list[Layer::Floor].sprite(
                    sprite!("mission/teleport-swirl"),
                    place.turned(-time * 3.0),
                    badge.colour,
                );
                self.add_symbol(Layer::Floor, badge, place);
            }
            // These have a pass of their own.
            Fixture::Mirror | Fixture::Vent { .. } => {}
            Fixture::Sign(_) => {
                self.list[Layer::Floor].sprite(sprite!("mission/sign"), place, Colour::WHITE)
            }
            Fixture::Lamp => {
                self.list[Layer::Floor].sprite(sprite!("mission/lamp"), place, Colour::WHITE)
            }
        }
    }

    fn add_door(&mut self, cell: Cell, switch: SwitchId) {
        let (battle, badge, place) = (self.battle, Badge::of(switch), Placement::at(cell.centre()));
        let since = battle
            .fixtures()
            .doors
            .moved_at(cell)
            .map(|at| (battle.tick() - at) as f32 + self.frame.blend);
        let travelled = since.map_or(1.0, |since| (since / DOOR_TRAVEL).min(1.0));
        let height =
            if battle.terrain().tile(cell) == Tile::ShutDoor { travelled } else { 1.0 - travelled };
        if height < 1.0 {
            self.add_coloured(Layer::Floor, part!("doorway"), place, badge.colour);
            self.list[Layer::Floor].sprite(
                badge.symbol,
                place.scaled(0.6),
                Colour::WHITE.alpha(0.55),
            );
        }
        if height > 0.0 {
            let place = place.scaled(height.sqrt());
            self.list[Layer::Shadows].sprite(sprite!("mission/door-shadow"), place, Colour::WHITE);
            self.add_coloured(Layer::Things, part!("door"), place, badge.colour);
            self.add_symbol(Layer::Things, badge, place);
        }
        self.add_countdown(place.at, switch);
    }

    /// A part that works a switch. While it is doing so, it shines.
    fn add_part(
        &mut self,
        layer: Layer,
        part: Part,
        place: Placement,
        switch: SwitchId,
        is_lit: bool,
    ) {
        let badge = Badge::of(switch);
        if is_lit {
            let floor = &mut self.list[Layer::Floor];
            floor.sprite(sprite!("fx/glow"), place.scaled(2.2), badge.colour);
            floor.arc(place.at, 0.62, 1.0, 0.09, Colour::WHITE);
        }
        self.add_coloured(
            layer,
            part,
            place,
            badge.colour.mix(Colour::WHITE, if is_lit { 0.3 } else { 0.0 }),
        );
        self.add_symbol(layer, badge, place);
    }

    fn add_coloured(&mut self, layer: Layer, [body, glow]: Part, place: Placement, colour: Colour) {
        self.list[layer].sprite(body, place, Colour::WHITE);
        self.list[layer].sprite(glow, place, colour);
    }

    pub(super) fn add_symbol(&mut self, layer: Layer, badge: Badge, place: Placement) {
        self.list[layer].sprite(
            badge.symbol,
            Placement { scale: place.scale * 0.6, ..place },
            Colour::WHITE,
        );
    }

    /// The time that a timed button has left.
    fn add_countdown(&mut self, at: Vec2, switch: SwitchId) {
        if let Some((_, share)) = self.battle.fixtures().switches[switch].countdown() {
            self.add_gauge(at - vec2(0.0, 0.4), share, Badge::of(switch).colour);
        }
    }
}
