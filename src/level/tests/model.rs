//! What a file's words become in the model.

use strum::VariantArray;

use crate::catalog::{Ability, Aim, Kind, Model, Movement, Weapon};
use crate::geom::Cell;
use crate::level::{Goal, Item, Level, Map, Theme, Tile};

fn level(body: &str) -> Level {
    let report = Level::parse("levels/stem.level", format!("level {{ {body} }}"));
    report.level().unwrap_or_else(|| panic!("{}", report.render(false))).clone()
}

fn map(rows: &str) -> Map {
    level(&format!("map {{ {} }}", rows.replace(' ', "\n"))).map
}

fn own_kind(definition: &str) -> Kind {
    let level = level(&format!("tank{{Mine 0}} kind mine : {definition}"));
    level.kinds[level.waves[0].tanks[0].kind].clone()
}

#[test]
fn every_setting_has_its_default() {
    let Level { name, hint, author, theme, par, waves, mission, .. } = level("tank{0 0}");
    assert_eq!((&*name, hint, author), ("stem", None, None));
    assert_eq!(
        (theme, par, waves[0].interval, mission.goals[0]),
        (Theme::Yard, None, 1.0, Goal::Clear)
    );
}

#[test]
fn settings_come_in_any_order() {
    let Level { name, hint, author, theme, par, waves, mission, .. } = level(
        r#"tank{0 0} goal paint 60 interval .25 par 75 theme foundry author "Zoë" hint "a \"b\" \\ // }" name "戦車""#,
    );
    assert_eq!(
        (&*name, hint.as_deref(), author.as_deref()),
        ("戦車", Some(r#"a "b" \ // }"#), Some("Zoë"))
    );
    assert_eq!(
        (theme, par, waves[0].interval, mission.goals[0]),
        (Theme::Foundry, Some(75.0), 0.25, Goal::Paint(60.0))
    );
    assert_eq!(level("interval 0 tank{0 0}").waves[0].interval, 0.0);
    assert_eq!(level("goal reach").mission.goals[0], Goal::Reach);
    assert_eq!(level("goal paint 100%").mission.goals[0], Goal::Paint(100.0));
}

#[test]
fn every_character_draws_its_tile() {
    use {Item::*, Tile::*};
    let map = map("PX.33cbk$+ .#%?~=&g..");
    assert_eq!(map.tiles.values()[..11], [Floor; 11]);
    assert_eq!(map.tiles.values()[11..18], [Steel, Brick, Hidden, Water, Ice, Bush, Glass]);
    let top = |x| Cell::new(x, 0);
    assert_eq!((map.start, map.exit, &*map.spawns[3]), (top(0), top(1), &[top(3), top(4)][..]));
    assert_eq!(
        map.items,
        [(5, Crate), (6, Barrel), (7, Keg), (8, Coin), (9, RepairKit)]
            .map(|(x, item)| (top(x), item))
    );
}

#[test]
fn the_flood_breaks_walls_but_does_not_squeeze_between_them() {
    let reachable = level("map { P%gX~.\n####.# }").reachable;
    let cells: Vec<Cell> = reachable.cells().filter(|&cell| reachable[cell]).collect();
    assert_eq!(cells, [0, 1, 2, 3].map(|x| Cell::new(x, 0)));
}

#[test]
fn boss_room_ends_at_bricks_and_at_the_edge() {
    let map = map("P.&.. .=c.. X...%");
    let roomy: Vec<Cell> = map.tiles.cells().filter(|&cell| map.has_boss_room(cell)).collect();
    assert_eq!(roomy, [Cell::new(1, 1), Cell::new(2, 1)]);
}

#[test]
fn a_kind_keeps_what_it_does_not_change() {
    let expected = Kind { name: "mine".into(), health: 300.0, ..Model::Sniper.kind() };
    assert_eq!(own_kind("sniper { health 300 }"), expected);
    assert_eq!(own_kind("3 { HEALTH 300 }"), expected);
}

#[test]
fn a_kind_can_change_every_property() {
    let kind = own_kind(
        "scout { health 1 speed 2 turret 30 weapon rocket reload 4 damage 5 range 6 coins 7, \
         moves scrub scrub yes aims bank dodge no cloak yes shield yes repair yes }",
    );
    let expected = Kind {
        name: "mine".into(),
        health: 1.0,
        speed: 2.0,
        turret: 30.0,
        weapon: Weapon::ROCKETS,
        reload: 4.0,
        damage: 5.0,
        range: 6.0,
        coins: 7,
        movement: Movement::Scrub,
        aim: Aim::Bank,
        abilities: Ability::Cloak | Ability::Shield | Ability::Repair | Ability::Scrub,
        ..Model::Scout.kind()
    };
    assert_eq!(kind, expected);
}

#[test]
fn every_ability_is_switched_on_and_off_by_its_name() {
    for (&ability, model) in Ability::VARIANTS.iter().flat_map(|it| Model::ALL.map(|of| (it, of))) {
        let (name, had): (&str, _) = (ability.into(), model.kind().abilities);
        for (value, expected) in [("yes", had | ability), ("NO", had - ability)] {
            let definition = format!("{} {{ {name} {value} }}", model.id());
            assert_eq!(own_kind(&definition).abilities, expected, "{definition}");
        }
    }
}

#[test]
fn an_own_kind_hides_the_built_in_one_of_its_name_but_not_its_number() {
    for (number, model) in Model::ALL.into_iter().enumerate() {
        let id = model.id();
        let level = level(&format!(
            "tank{{{id} 0}} tank{{{number} 0}} tank{{other 0}}
             kind {id} : grunt {{ health 7 }} kind other : {id} {{ }}"
        ));
        let kinds = level.waves[0].tanks.iter().map(|entry| level.kinds[entry.kind].clone());
        let own = Kind { name: id.into(), health: 7.0, ..Model::Grunt.kind() };
        let other = Kind { name: "other".into(), ..model.kind() };
        assert_eq!(Vec::from_iter(kinds), [own, model.kind(), other]);
    }
}

#[test]
fn every_tile_of_the_catalog_can_be_drawn_and_is_offered() {
    let help = Level::parse("a", "level { map { P.X.é } }").render(false);
    let (_, offered) = help.split_once("the tiles are").unwrap();
    for (tile, symbol) in Tile::ALL.into_iter().filter_map(|it| Some((it, it.row().symbol?))) {
        assert_eq!(map(&format!("PX{symbol}")).tiles.values()[2], tile);
        assert!(offered.contains(&format!(" {symbol} ")), "{symbol} is not in {offered}");
    }
}

#[test]
fn every_weapon_goes_by_its_name() {
    for weapon in Weapon::ALL {
        assert_eq!(own_kind(&format!("grunt {{ weapon {} }}", weapon.id)).weapon, weapon);
    }
}

#[test]
fn the_reference_gives_the_built_in_kinds_as_they_are() {
    let reference = include_str!("../../../docs/level-reference.md");
    for (number, kind) in Model::ALL.map(Model::kind).into_iter().enumerate() {
        let Kind { name, health, speed, weapon, reload, damage, movement, .. } = kind;
        let (weapon, moves) = (weapon.id, format!("{movement:?}").to_lowercase());
        let row = format!(
            "| {number} | `{name}` | {health} | {speed} | {weapon} | {reload} | {damage} | {moves} |"
        );
        assert!(reference.contains(&row), "docs/level-reference.md needs the row\n{row}");
    }
}
