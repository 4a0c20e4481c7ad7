//! How far a player could ever get, by following keys, doors, switches and teleporters.
//!
//! It is generous: a switch that can be turned on stays on, and any enemy can be destroyed. So what
//! it finds out of reach is out of reach for certain.

use std::collections::{BTreeMap, BTreeSet};

use super::{Cause, Fixture, Item, Links, Map, Mission, SwitchId, Tile};
use crate::catalog::{Delivery, Weapon};
use crate::geom::{Cell, Grid};

pub(super) struct Access {
    /// The map with every door open that can be. A base is water: it stops tanks, but not shots.
    pub tiles: Grid<Tile>,
    /// Where a player can drive.
    pub reachable: Grid<bool>,
    /// Where a player's shell could get, if it had no limits.
    pub under_fire: Grid<bool>,
    /// By switch.
    pub can_be_on: Vec<bool>,
    /// By trigger.
    pub can_fire: Vec<bool>,
    /// The switches whose sockets have no floor between them, with one that is cut off.
    pub parted_sockets: BTreeMap<SwitchId, Cell>,
}

/// A flood that can go on once a door has opened.
struct Flood {
    reached: Grid<bool>,
    frontier: Vec<Cell>,
    allows: fn(Tile) -> bool,
}

impl Flood {
    fn new(map: &Map, origins: impl IntoIterator<Item = Cell>, allows: fn(Tile) -> bool) -> Self {
        Self { reached: map.tiles.map(|_| false), frontier: Vec::from_iter(origins), allows }
    }

    /// The next tile that it reaches.
    fn next(&mut self, tiles: &Grid<Tile>, links: &Links) -> Option<Cell> {
        let is_new = |cell: &Cell| (self.allows)(tiles.tile(*cell)) && !self.reached[*cell];
        let cell = std::iter::from_fn(|| self.frontier.pop()).find(is_new)?;
        self.reached[cell] = true;
        self.frontier.extend(links.ways_from(cell));
        Some(cell)
    }

    fn let_through(&mut self, door: Cell) {
        if door.sides().iter().any(|&side| self.reached.get(side) == Some(&true)) {
            self.frontier.push(door);
        }
    }
}

/// Every weapon that the level itself gives to the player.
fn given_weapons<'a>(map: &'a Map, mission: &'a Mission) -> impl Iterator<Item = Weapon> {
    let lying = map.items.iter().filter_map(|&(_, item)| match item {
        Item::Weapon(id) => Some(mission[id].weapon),
        _ => None,
    });
    mission.player.weapons.iter().flatten().copied().chain(lying)
}

/// The map with every door open.
pub(super) fn unlocked(tiles: &Grid<Tile>) -> Grid<Tile> {
    tiles.map(|&tile| if tile == Tile::ShutDoor { Tile::OpenDoor } else { tile })
}

impl Access {
    /// `bases` are the tiles on which buildings stand.
    pub fn new(map: &Map, mission: &Mission, bases: impl Iterator<Item = Cell>) -> Self {
        let mut tiles = map.tiles.clone();
        let parted_sockets = parted_sockets(map);
        bases.for_each(|cell| tiles[cell] = Tile::Water);
        let mut player = Flood::new(map, [map.start], Tile::is_passable);
        let mut shells = Flood::new(map, [map.start], |tile| !tile.is_hard());
        let mut anything = Flood::new(map, movers(map), Tile::is_passable);

        let keys = BTreeMap::from_iter(
            map.items.iter().filter_map(|&(cell, item)| Some((cell, item.switch()?))),
        );
        let areas = mission.areas.iter().enumerate();
        let areas = BTreeMap::from_iter(
            areas.flat_map(|(id, it)| it.cells.iter().map(move |&cell| (cell, id))),
        );
        let doors = doors_by_switch(map, mission);
        // The switches that have come within reach since doors were last opened.
        let mut found = worked_from_afar(map, mission, &parted_sockets);

        let (mut can_be_on, mut entered) = (vec![false; doors.len()], BTreeSet::new());
        let mut can_fire = vec![false; mission.triggers.len()];
        loop {
            while let Some(cell) = player.next(&tiles, &map.links) {
                found.extend(keys.get(&cell));
                entered.extend(areas.get(&cell).copied());
            }
            while let Some(cell) = shells.next(&tiles, &map.links) {
                let buttons =
                    cell.sides().into_iter().filter(|&side| tiles.tile(side) == Tile::Button);
                found.extend(buttons.filter_map(|side| map.fixtures[&side].switch()));
            }
            while let Some(cell) = anything.next(&tiles, &map.links) {
                if let Some(&Fixture::Plate(switch)) = map.fixtures.get(&cell) {
                    found.push(switch);
                }
            }
            for (trigger, fires) in
                mission.triggers.iter().zip(&mut can_fire).filter(|(_, fires)| !**fires)
            {
                *fires = match trigger.cause {
                    Cause::Enter(area) => entered.contains(&area.0),
                    Cause::Switch { switch, .. } => can_be_on[switch.0],
                    _ => true,
                };
                let set = trigger.switches_set().take_while(|_| *fires);
                found.extend(set.filter_map(|(switch, is_on)| is_on.then_some(switch)));
            }
            found.retain(|switch| !std::mem::replace(&mut can_be_on[switch.0], true));
            if found.is_empty() {
                let (reachable, under_fire) = (player.reached, shells.reached);
                return Self { tiles, reachable, under_fire, can_be_on, can_fire, parted_sockets };
            }
            for &door in found.drain(..).flat_map(|switch| &doors[switch.0]) {
                tiles[door] = Tile::OpenDoor;
                for flood in [&mut player, &mut shells, &mut anything] {
                    flood.let_through(door);
                }
            }
        }
    }
}

fn doors_by_switch(map: &Map, mission: &Mission) -> Vec<Vec<Cell>> {
    let mut doors = vec![Vec::new(); mission.switches.len()];
    for (&cell, fixture) in &map.fixtures {
        if let Fixture::Door { switch, .. } = *fixture {
            doors[switch.0].push(cell);
        }
    }
    doors
}

/// The switches that need no way to them, since paint and bombs can be thrown over walls.
fn worked_from_afar(
    map: &Map,
    mission: &Mission,
    parted_sockets: &BTreeMap<SwitchId, Cell>,
) -> Vec<SwitchId> {
    let lobs_bombs =
        given_weapons(map, mission).any(|it| it.delivery == Delivery::Lob && it.blast > 0.0);
    let switches = map.fixtures.values().filter_map(|fixture| match *fixture {
        Fixture::Pump(switch) => switch,
        Fixture::Socket(switch) if !parted_sockets.contains_key(&switch) => Some(switch),
        Fixture::Button { switch, .. } if lobs_bombs => Some(switch),
        _ => None,
    });
    switches.collect()
}

/// Where everything starts that could come to stand on a plate with no player's help.
fn movers(map: &Map) -> impl Iterator<Item = Cell> {
    let props = map.items.iter().filter(|(_, item)| item.is_prop()).map(|&(cell, _)| cell);
    let tanks =
        map.placed.iter().map(|placed| placed.cell).chain(map.spawns.iter().flatten().copied());
    // A prop starts on plain floor, but a belt beside it may catch its edge.
    let by_a_belt =
        |cell: &Cell| cell.sides().iter().any(|&it| map.tiles.tile(it).row().carries.is_some());
    props.filter(by_a_belt).chain(tanks).chain([map.start])
}

fn parted_sockets(map: &Map) -> BTreeMap<SwitchId, Cell> {
    let sockets =
        Vec::from_iter(map.fixtures.iter().filter_map(|(&cell, fixture)| match *fixture {
            Fixture::Socket(switch) => Some((switch, cell)),
            _ => None,
        }));
    if sockets.is_empty() {
        return BTreeMap::new();
    }
    let tiles = unlocked(&map.tiles);
    let regions = tiles.regions(|cell| tiles[cell].can_be_wet(), |cell| tiles.joins(cell));
    let mut firsts = BTreeMap::new();
    let is_parted = |&(switch, cell): &(SwitchId, Cell)| {
        *firsts.entry(switch).or_insert(regions[cell]) != regions[cell]
    };
    sockets.into_iter().filter(is_parted).collect()
}
