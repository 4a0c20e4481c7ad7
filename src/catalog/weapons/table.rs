//! Every weapon in the game. A player's slots follow this order, so a new one goes after them.

use std::f32::consts::TAU;

use super::{Delivery, Ware, Weapon, WeaponArt};
use crate::assets::{Sound, sprite};
use crate::geom::vec2;

/// Defines a constant for each row, and `ALL`.
macro_rules! weapons {
    ($($name:ident = $row:expr;)*) => {
        impl Weapon {
            $(pub const $name: Self = $row;)*
            pub const ALL: [Self; [$(stringify!($name)),*].len()] = [$(Self::$name),*];
        }
    };
}

const SHELL: WeaponArt = WeaponArt {
    shot: [sprite!("shots/shell-ours"), sprite!("shots/shell-theirs")],
    streak: vec2(1.2, 0.3),
    smokes: false,
    sound: [Sound::Cannon, Sound::EnemyCannon],
};

const PLAIN: Weapon = Weapon {
    id: "",
    delivery: Delivery::Shell,
    damage: 20.0,
    reload: 0.45,
    warning: 0.35,
    aim_line: false,
    count: 1,
    fan: 0.0,
    barrel_gap: 0.0,
    speed: 10.0,
    range: 400.0,
    bounces: 0,
    blast: 0.0,
    splash: 0.0,
    art: &SHELL,
    ware: None,
};

weapons! {
    CANNON = Weapon {
        id: "cannon", bounces: 1,
        ware: Some(&Ware {
            label: "Cannon", icon: sprite!("ui/cannon"), price: None,
            advice: "A shell that bounces once off steel.",
        }),
        ..PLAIN
    };
    SPREAD = Weapon {
        id: "spread", damage: 11.0, reload: 0.65, count: 5, fan: 0.13, speed: 12.0, range: 6.0,
        art: &WeaponArt {
            shot: [sprite!("shots/pellet-ours"), sprite!("shots/pellet-theirs")],
            streak: vec2(0.6, 0.2), sound: [Sound::Spread; 2], ..SHELL
        },
        ware: Some(&Ware {
            label: "Spread", icon: sprite!("ui/spread"), price: Some(70),
            advice: "Five pellets. Best up close, and against scouts.",
        }),
        ..PLAIN
    };
    MINES = Weapon {
        id: "mines", delivery: Delivery::Mine,
        damage: 80.0, reload: 1.2, warning: 0.3, range: 0.0, blast: 2.0,
        art: &WeaponArt { sound: [Sound::MineLay; 2], ..SHELL },
        ware: Some(&Ware {
            label: "Mines", icon: sprite!("ui/mines"), price: Some(60),
            advice: "Lay a trap for whatever chases you.",
        }),
        ..PLAIN
    };
    ROCKETS = Weapon {
        id: "rockets", damage: 50.0, reload: 1.15, warning: 0.6, speed: 8.5, blast: 1.8,
        art: &WeaponArt {
            shot: [sprite!("shots/rocket-ours"), sprite!("shots/rocket-theirs")],
            streak: vec2(0.9, 0.34), smokes: true, sound: [Sound::Rocket; 2],
        },
        ware: Some(&Ware {
            label: "Rockets", icon: sprite!("ui/rockets"), price: Some(170),
            advice: "A blast for crowds, bricks and shields.",
        }),
        ..PLAIN
    };
    LASER = Weapon {
        id: "laser", delivery: Delivery::Beam,
        damage: 32.0, reload: 0.85, warning: 1.0, aim_line: true, range: 16.0,
        art: &WeaponArt { sound: [Sound::Laser; 2], ..SHELL },
        ware: Some(&Ware {
            label: "Laser", icon: sprite!("ui/laser"), price: Some(240),
            advice: "Hits at once, and slices through all but steel.",
        }),
        ..PLAIN
    };
    PAINT = Weapon {
        id: "paint", delivery: Delivery::Paint,
        damage: 0.0, reload: 0.15, warning: 0.2, speed: 14.0, range: 7.5, splash: 1.35,
        art: &WeaponArt { shot: [sprite!("shots/paint"); 2], sound: [Sound::Paint; 2], ..SHELL },
        ware: Some(&Ware {
            label: "Paint", icon: sprite!("ui/paint"), price: None,
            advice: "Covers the floor, and coats the enemy.",
        }),
        ..PLAIN
    };
    TWIN = Weapon {
        id: "twin", warning: 0.5, count: 2, barrel_gap: 0.3,
        art: &WeaponArt { sound: [Sound::Twin; 2], ..SHELL },
        ..PLAIN
    };
    RIFLE = Weapon {
        id: "rifle", damage: 36.0, warning: 1.1, aim_line: true, speed: 19.0, bounces: 1,
        art: &WeaponArt { sound: [Sound::Rifle; 2], ..SHELL },
        ..PLAIN
    };
    MORTAR = Weapon {
        id: "mortar", delivery: Delivery::Lob, damage: 44.0, warning: 0.4, range: 13.0, blast: 1.5,
        art: &WeaponArt { shot: [sprite!("shots/bomb"); 2], sound: [Sound::Mortar; 2], ..SHELL },
        ..PLAIN
    };
    NOVA = Weapon {
        id: "nova", warning: 0.8, count: 14, fan: TAU / 14.0, speed: 7.0, range: 14.0,
        art: &WeaponArt { sound: [Sound::Spread; 2], ..SHELL },
        ..PLAIN
    };
    TRIDENT = Weapon { id: "trident", warning: 1.2, count: 3, fan: 0.42, ware: None, ..Self::LASER };
    BARRAGE = Weapon { id: "barrage", count: 3, fan: 0.42, range: 16.0, ..Self::MORTAR };
    NONE = Weapon {
        id: "none", delivery: Delivery::Nothing, damage: 0.0, count: 0, range: 0.0, ..PLAIN
    };
}
