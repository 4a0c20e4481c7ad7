//! What can be told from the campaign's files alone.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::super::shopping::usual_haul;
use super::*;
use crate::catalog::{Model, Role, Side, Upgrade, Weapon};
use crate::level::{Goal, Item, Theme};
use crate::profile::{SaveFile, released};

#[test]
fn five_chapters_of_eight_each_end_with_a_boss_and_five_bonus_levels_follow() {
    let levels = levels();
    let (road, bonus) = levels.split_at(ROAD);
    assert!(Pack::campaign().road().take(ROAD + 1).eq(0..ROAD));
    for (chapter, &theme) in road.chunks(CHAPTER).zip(Theme::VARIANTS) {
        for (place, level) in chapter.iter().enumerate() {
            let facts = (level.theme, level.chapter.is_some(), level.has_boss());
            assert_eq!(facts, (theme, place == 0, place == CHAPTER - 1), "{}", level.name);
        }
    }
    let prices = Vec::from_iter(bonus.iter().filter_map(|level| level.bonus));
    assert!(prices.len() == 5 && prices.is_sorted(), "{prices:?}");
}

#[test]
fn every_level_is_named_commented_introduced_and_marked() {
    for (number, (id, level)) in (1..).zip(builtin::ids().zip(levels())) {
        let slug = level.name.to_lowercase().replace(['\'', ','], "").replace(' ', "-");
        assert_eq!(id, format!("{number:02}-{slug}"));
        assert!(builtin::source(id).unwrap().starts_with("//"), "{id}");
        assert!(!level.intro.is_empty(), "{id}");
        assert!(level.hint.as_ref().is_some_and(|hint| hint.chars().count() <= 80), "{id}");
        assert!(level.par.is_some_and(|par| par <= 240.0), "{id}");
        assert!(level.mission.paint_mark.is_some(), "{id}");
    }
}

#[test]
fn every_map_fills_the_view_and_has_a_landmark_and_room_for_its_portal() {
    for level in levels() {
        assert!(level.width() >= 27 && level.height() >= 15, "{}", level.name);
        assert!(!level.map.landmarks.is_empty(), "{}", level.name);
        assert!(level.map.has_boss_room(level.map.exit), "{}", level.name);
    }
}

#[test]
fn at_most_a_third_of_the_levels_ask_only_to_clear_the_enemy() {
    let is_plain = |level: &&Level| level.mission.goals == [Goal::Clear] && !level.has_boss();
    assert!(3 * levels()[..ROAD].iter().filter(is_plain).count() <= ROAD);
}

/// A word for each goal, tile, item, fixture, enemy and weapon of a level.
fn ingredients(level: &Level) -> Vec<String> {
    let (map, mission) = (&level.map, &level.mission);
    let variant =
        |text: String| String::from_iter(text.chars().take_while(char::is_ascii_alphabetic));
    let mut words =
        Vec::from_iter(mission.goals.iter().map(|it| format!("goal-{}", <&str>::from(it))));
    words.extend(
        map.tiles.values().iter().map(|it| format!("{it:?}").replace("Belt", "Belt ")).map(variant),
    );
    words.extend(map.items.iter().map(|(_, item)| variant(format!("{item:?}"))));
    words.extend(map.fixtures.values().map(|fixture| variant(format!("{fixture:?}"))));
    words.extend(map.paint.iter().map(|(_, side)| format!("paint-{side:?}")));
    words.extend(mission.areas.first().map(|_| "Area".to_owned()));
    words.extend(mission.limit.map(|_| "limit".to_owned()));
    words.extend(map.placed.iter().map(|placed| match &level.kinds[placed.kind] {
        kind if kind.model.is_none() => kind.name.clone(),
        _ => if placed.side == Side::Ours { "ally" } else { "guard" }.to_owned(),
    }));
    words.extend(level.kinds_in_use().filter_map(|kind| kind.model).map(|it| it.id().to_owned()));
    let lying = map.items.iter().filter_map(|&(_, item)| match item {
        Item::Weapon(id) => Some(&mission[id].weapon),
        _ => None,
    });
    let given = lying.chain(mission.player.weapons.iter().flatten());
    words.extend(given.map(|weapon| format!("weapon-{}", weapon.id)));
    words
}

#[test]
fn the_road_uses_every_goal_legend_entry_weapon_and_enemy() {
    let met = BTreeSet::from_iter(levels()[..ROAD].iter().flat_map(ingredients));
    let goals = "clear paint cover reach survive collect destroy escort on".split(' ');
    let entries = "Floor Steel Brick Hidden Glass Water Ice Bush Crate Barrel Keg Coin RepairKit \
                   Area paint-Ours paint-Theirs Grate Belt Teleport Door Key Button Plate Socket \
                   Pump base cart guard ally Weapon Sign Lamp limit";
    let enemies = Model::ALL.into_iter().filter(|model| model.row().endless != Role::Offspring);
    let weapons = Weapon::ALL.iter().filter(|weapon| Upgrade::weapon(weapon).is_some());
    let wanted = (goals.map(|word| format!("goal-{word}")))
        .chain(entries.split(' ').chain(enemies.map(Model::id)).map(String::from))
        .chain(weapons.map(|weapon| format!("weapon-{}", weapon.id)));
    assert_eq!(Vec::from_iter(wanted.filter(|word| !met.contains(word))), [""; 0]);
}

#[test]
fn the_usual_hauls_buy_about_two_thirds_of_the_shop_before_the_last_level() {
    let earned: u32 = (1..ROAD as u32).map(usual_haul).sum();
    let shop: u32 = Upgrade::all().flat_map(|upgrade| upgrade.prices()).sum();
    assert!((62..=70).contains(&(100 * earned / shop)), "{earned} coins against {shop}");
}

#[test]
fn a_released_save_keeps_what_it_had_opens_level_25_and_is_owed_three_perks() {
    let pack = Pack::campaign();
    let read = SaveFile::<Progress>::read(released::PLAYED_PROGRESS.as_bytes()).unwrap();
    let (mut progress, file) =
        (read.value, toml::from_str::<toml::Table>(released::PLAYED_PROGRESS).unwrap());
    assert_eq!((pack.wins(&progress), pack.open_count(&progress)), (24, 25));
    assert_eq!(pack.frontier(&progress), Some(24));

    let medals = (0..24).map(|index| file["levels"][pack.key(index)]["medals"].to_string());
    assert_eq!(
        pack.medals(&progress) as usize,
        medals.map(|it| it.matches("true").count()).sum::<usize>()
    );
    assert_eq!(Some(progress.garage.coins.into()), file["garage"]["coins"].as_integer());
    for upgrade in Upgrade::all() {
        let paid = file["garage"].get(upgrade.id()).and_then(|it| it.as_array());
        assert_eq!(usize::from(pack.loadout(&progress).stage(upgrade)), paid.map_or(0, Vec::len));
    }

    while let Some((boss, perks)) = pack.perk_offer(&progress) {
        progress.take_perk(&boss, perks[0]);
    }
    assert_eq!(pack.loadout(&progress).perks.len(), 3);
}

#[test]
fn a_released_save_that_stopped_anywhere_has_the_same_levels_open() {
    let (pack, mut progress) = (Pack::campaign(), Progress::default());
    let contents = include_str!("../../../../tests/fixtures/released/contents.txt");
    let files = contents.lines().filter_map(|line| line.strip_prefix("levels/")?.split_once('.'));
    for (won, (id, _)) in (1..).zip(files) {
        // Version 0.1 kept a record under the id without its number.
        progress.record_win(&id[3..], 60.0, Medals::default(), 0);
        assert_eq!(pack.open_count(&progress), won + 1, "{id}");
    }
}
