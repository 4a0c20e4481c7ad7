use std::collections::BTreeSet;

use strum::VariantArray;

use super::sites::{SAFE_DISTANCE, distance_squared};
use super::tasks::Task;
use super::{Portal, Reward, Risk, Way};
use crate::catalog::{Model, Role};
use crate::geom::Cell;
use crate::level::{Fixture, Item, Level, Map, Tile};

/// By either way, as the seed has it.
fn arena(seed: u64, round: u32) -> String {
    Portal::new(seed, round, Way::VARIANTS[(seed % 2) as usize]).arena()
}

fn level(seed: u64, round: u32) -> Level {
    let text = arena(seed, round);
    let report = Level::parse("generated", &text);
    assert_eq!(report.render(false), "", "seed {seed}, round {round}:\n{text}");
    report.into_level().unwrap()
}

fn many_levels() -> impl Iterator<Item = (u64, u32, Level)> {
    let rounds = || (0..=16).chain([20, 33, 100, 1_001, u32::MAX - 1, u32::MAX]);
    let seeds = (0..24).chain([48, u64::MAX]);
    seeds.flat_map(move |seed| rounds().map(move |round| (seed, round, level(seed, round))))
}

/// The map as a vehicle `width` tiles square sees it, with nothing broken.
fn for_width(map: &Map, width: i32) -> Map {
    let mut narrowed = map.clone();
    for cell in map.tiles.cells() {
        let mut footprint = cell.offset(-1, -1).through(cell.offset(width - 2, width - 2));
        let is_a_door = |part| matches!(map.fixtures.get(&part), Some(Fixture::Door { .. }));
        let fits = footprint.all(|part| {
            is_a_door(part) || map.tiles.get(part).is_some_and(|tile| tile.is_drivable())
        });
        narrowed.tiles[cell] = if fits { Tile::Floor } else { Tile::Steel };
    }
    narrowed
}

#[test]
fn every_arena_is_sound_and_fair() {
    for (seed, round, Level { map, waves, kinds, .. }) in many_levels() {
        let context = format!("seed {seed}, round {round}:\n{}", arena(seed, round));
        assert!(
            (27..=45).contains(&map.tiles.width()) && (17..=29).contains(&map.tiles.height()),
            "{context}"
        );
        assert!((2..=4).contains(&waves.len()), "{context}");

        let has_boss =
            waves.iter().flat_map(|wave| &wave.tanks).any(|entry| kinds[entry.kind].is_boss());
        assert_eq!(has_boss, round > 0 && round % 5 == 0, "{context}");

        let wide_routes = for_width(&map, if has_boss { 3 } else { 2 }).tiles;
        let wide_routes = wide_routes.flood([map.start], 0.0, &map.links, Tile::is_passable);
        assert!(wide_routes[map.exit], "{context}");
        for &spawn in map.spawns.iter().flatten() {
            assert!(wide_routes[spawn], "{context}");
            assert!(distance_squared(spawn, map.start) >= SAFE_DISTANCE.pow(2), "{context}");
        }
        let count = |wanted| map.items.iter().filter(|&&(_, item)| item == wanted).count();
        assert_eq!(count(Item::RepairKit), 2, "{context}");
        assert!(count(Item::Coin) + count(Item::Crate) > 0, "{context}");

        let is_a_fixture = |cell| map.fixtures.contains_key(&cell);
        let opposite =
            |cell: Cell| Cell::new(map.tiles.width() - 1 - cell.x, map.tiles.height() - 1 - cell.y);
        assert!(
            map.tiles.iter().all(|(cell, &tile)| is_a_fixture(cell)
                || is_a_fixture(opposite(cell))
                || map.tiles[opposite(cell)] == tile),
            "{context}"
        );
    }
}

#[test]
fn later_rounds_are_harder() {
    let threat = |round| -> f32 {
        let threat_of = |level: Level| -> f32 {
            let kinds = level.entries().map(|entry| &level.kinds[entry.kind]);
            kinds.map(|kind| kind.health * kind.damage).sum()
        };
        (0..32).map(|seed| threat_of(level(seed, round))).sum()
    };
    let threats = [1, 3, 7, 12, 18, 31, 61, 201, 2_001].map(threat);
    assert!(threats.is_sorted_by(|earlier, later| earlier < later), "{threats:?}");
}

#[test]
fn a_run_does_not_repeat_itself() {
    let run: Vec<Level> = (1..=25).map(|round| level(9, round)).collect();
    assert!(
        run.windows(2).all(|pair| pair[0].theme != pair[1].theme && pair[0].map != pair[1].map)
    );
    let models: BTreeSet<_> = run
        .iter()
        .flat_map(|level| level.entries().map(|entry| level.kinds[entry.kind].model))
        .collect();
    let in_waves = Model::ALL.into_iter().filter(|model| model.row().endless != Role::Offspring);
    assert_eq!(models, in_waves.map(Some).collect());
}

#[test]
fn the_portals_of_a_round_and_of_the_next_differ_in_layout_and_theme() {
    for (seed, round) in (0..50).flat_map(|seed| (2..30).map(move |round| (seed, round))) {
        let portals = [round, round + 1]
            .map(|it| [Way::Gentle, Way::Harsh].map(|way| Portal::new(seed, it, way)));
        let portals = portals.as_flattened();
        assert_eq!(
            BTreeSet::from_iter(portals.iter().map(|it| it.layout.hint)).len(),
            4,
            "{seed} {round}"
        );
        assert_eq!(BTreeSet::from_iter(portals.iter().map(|it| it.theme.id())).len(), 4);
        assert!(portals[1].risk != Risk::None && portals[1].reward != Reward::None);
    }
}

#[test]
fn runs_open_on_every_kind_of_layout_but_a_few() {
    let openings = (0..40).map(|seed| Portal::new(seed, 1, Way::Gentle).layout.hint);
    assert!(BTreeSet::from_iter(openings).len() >= 6);
}

#[test]
fn each_task_sets_down_all_that_its_portal_promises() {
    let mut seen = Vec::new();
    for (seed, round, level) in many_levels() {
        let task = Portal::new(seed, round, Way::VARIANTS[(seed % 2) as usize]).task;
        let expected = match task {
            Task::Waves | Task::Cover => (0, 0),
            Task::Hunt => (0, 3),
            Task::Pumps => (3, 0),
            Task::Circuit => (2, 0),
            Task::Defence => (0, 1),
            Task::Heist => (17, 2),
        };
        assert_eq!(
            (level.map.fixtures.len(), level.map.placed.len()),
            expected,
            "{}",
            arena(seed, round)
        );
        seen.push(task);
    }
    assert!(Task::VARIANTS.iter().all(|task| seen.contains(task)));
}

/// The daily seed must give everyone the same arena, so this must pass on every platform.
#[test]
fn a_seed_always_gives_the_same_map() {
    let recorded =
        Level::parse("recorded", include_str!("../../tests/fixtures/levels/seed-1-round-3.level"));
    assert_eq!(level(1, 3).map, recorded.into_level().unwrap().map);
}
