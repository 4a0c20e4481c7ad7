//! Every weapon in the game. A player's slots follow this order, so a new one goes after them.

use std::f32::consts::TAU;

use super::{Delivery, Homing, Pierce, Ware, Weapon, WeaponArt};
use crate::assets::{Sound, sprite};
use crate::catalog::rules::SHELL_RANGE;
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
    own: None,
    delivery: Delivery::Shell,
    damage: 20.0,
    reload: 0.45,
    cost: 1.0,
    warning: 0.35,
    aim_line: false,
    count: 1,
    fan: 0.0,
    barrel_gap: 0.0,
    speed: 10.0,
    range: SHELL_RANGE,
    bounces: 0,
    blast: 0.0,
    breaches: false,
    splash: 0.0,
    trail: 0.0,
    spatter: 0.0,
    coats: true,
    hardens: false,
    homing: Homing::Nothing,
    pierce: Pierce::Nothing,
    girth: 0.0,
    swats: 0.0,
    spares_friends: false,
    airtime: 1.5,
    art: &SHELL,
    ware: None,
};

weapons! {
    CANNON = Weapon {
        id: "cannon", bounces: 1, spatter: 1.0,
        ware: Some(&Ware {
            label: "Cannon", icon: sprite!("ui/cannon"), price: None,
            advice: "Bounces once, and knocks paint off a coated tank.",
        }),
        ..PLAIN
    };
    SPREAD = Weapon {
        id: "spread", damage: 12.0, reload: 0.45, count: 5, fan: 0.13, speed: 12.0, range: 6.0,
        cost: 1.5, splash: 0.7, coats: false, swats: 0.6,
        art: &WeaponArt {
            shot: [sprite!("shots/pellet-ours"), sprite!("shots/pellet-theirs")],
            streak: vec2(0.6, 0.2), sound: [Sound::Spread; 2], ..SHELL
        },
        ware: Some(&Ware {
            label: "Spread", icon: sprite!("ui/spread"), price: Some(120),
            advice: "Five pellets that sweep shells aside. Best up close.",
        }),
        ..PLAIN
    };
    MINES = Weapon {
        id: "mines", delivery: Delivery::Mine,
        damage: 100.0, reload: 1.0, warning: 0.3, speed: 3.0, range: 0.0, blast: 3.2,
        cost: 1.0, splash: 3.4, trail: 1.5, girth: 2.8, spares_friends: true,
        art: &WeaponArt { sound: [Sound::MineLay; 2], ..SHELL },
        ware: Some(&Ware {
            label: "Mines", icon: sprite!("ui/mines"), price: Some(100),
            advice: "They creep over your paint to the enemy, and never hurt you.",
        }),
        ..PLAIN
    };
    ROCKETS = Weapon {
        id: "rockets", damage: 60.0, reload: 0.8, warning: 0.6, speed: 11.0, blast: 2.0,
        cost: 2.0, splash: 2.4, homing: Homing::Coated, breaches: true, spares_friends: true,
        art: &WeaponArt {
            shot: [sprite!("shots/rocket-ours"), sprite!("shots/rocket-theirs")],
            streak: vec2(0.9, 0.34), smokes: true, sound: [Sound::Rocket; 2],
        },
        ware: Some(&Ware {
            label: "Rockets", icon: sprite!("ui/rockets"), price: Some(300),
            advice: "A blast that ignores armour, and seeks coated tanks.",
        }),
        ..PLAIN
    };
    LASER = Weapon {
        id: "laser", delivery: Delivery::Beam,
        damage: 54.0, reload: 0.6, warning: 1.0, aim_line: true, range: 10.0,
        cost: 2.0, trail: 0.4, coats: false, swats: 0.6,
        art: &WeaponArt { sound: [Sound::Laser; 2], ..SHELL },
        ware: Some(&Ware {
            label: "Laser", icon: sprite!("ui/laser"), price: Some(370),
            advice: "Slices through all but steel, and burns up shells.",
        }),
        ..PLAIN
    };
    ROLLER = Weapon {
        id: "roller", damage: 27.0, reload: 0.65, cost: 2.0, warning: 0.7, speed: 8.0, range: 8.0,
        trail: 0.7, girth: 0.55, pierce: Pierce::All,
        art: &WeaponArt {
            shot: [sprite!("shots/drum-ours"), sprite!("shots/drum-theirs")],
            streak: vec2(0.0, 0.0), sound: [Sound::Roller; 2], ..SHELL
        },
        ware: Some(&Ware {
            label: "Roller", icon: sprite!("ui/roller"), price: Some(190),
            advice: "Lays a road, and crushes tanks, shells and bricks on it.",
        }),
        ..PLAIN
    };
    BUCKET = Weapon {
        id: "bucket", delivery: Delivery::Lob,
        damage: 27.0, reload: 0.8, cost: 2.0, warning: 0.5, range: 8.5, splash: 2.4, airtime: 0.5,
        art: &WeaponArt {
            shot: [sprite!("shots/bucket-ours"), sprite!("shots/bucket-theirs")],
            sound: [Sound::Bucket; 2], ..SHELL
        },
        ware: Some(&Ware {
            label: "Bucket", icon: sprite!("ui/bucket"), price: Some(220),
            advice: "Lobs over walls, and coats what it lands on.",
        }),
        ..PLAIN
    };
    SHOCK = Weapon {
        id: "shock", delivery: Delivery::Shock, damage: 43.0, reload: 0.65, cost: 2.0, warning: 0.8,
        art: &WeaponArt { sound: [Sound::Shock; 2], ..SHELL },
        ware: Some(&Ware {
            label: "Shock", icon: sprite!("ui/shock"), price: Some(320),
            advice: "Jolts every enemy on joined paint, and spoils its shot.",
        }),
        ..PLAIN
    };
    MASON = Weapon {
        id: "mason", damage: 34.0, reload: 0.55, cost: 1.5, speed: 13.0, range: 8.0,
        splash: 1.5, hardens: true,
        art: &WeaponArt { shot: [sprite!("shots/slug"); 2], sound: [Sound::Mason; 2], ..SHELL },
        ware: Some(&Ware {
            label: "Mason", icon: sprite!("ui/mason"), price: Some(250),
            advice: "Hardens paint into a wall, or a brittle casing on a tank.",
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
        range: 19.0,
        art: &WeaponArt { sound: [Sound::Rifle; 2], ..SHELL },
        ..PLAIN
    };
    MORTAR = Weapon {
        id: "mortar", delivery: Delivery::Lob, damage: 44.0, warning: 0.4, range: 13.0, blast: 1.5,
        splash: 2.0,
        art: &WeaponArt { shot: [sprite!("shots/bomb"); 2], sound: [Sound::Mortar; 2], ..SHELL },
        ..PLAIN
    };
    NOVA = Weapon {
        id: "nova", warning: 0.8, count: 14, fan: TAU / 14.0, speed: 7.0,
        art: &WeaponArt { sound: [Sound::Spread; 2], ..SHELL },
        ..PLAIN
    };
    TRIDENT = Weapon { id: "trident", damage: 42.0, warning: 1.2, count: 3, fan: 0.42, ware: None, ..Self::LASER };
    BARRAGE = Weapon { id: "barrage", count: 3, fan: 0.42, range: 16.0, ..Self::MORTAR };
    BITE = Weapon {
        id: "bite", damage: 10.0, warning: 0.3, speed: 12.0, range: 1.6,
        art: &WeaponArt { sound: [Sound::Bite; 2], ..*Self::SPREAD.art },
        ..PLAIN
    };
    SPRINKLER = Weapon {
        id: "sprinkler", count: 3, fan: TAU / 3.0, speed: 9.0, range: 5.5, ware: None,
        art: &WeaponArt { sound: [Sound::Sprinkler; 2], ..*Self::PAINT.art },
        ..Self::PAINT
    };
    NONE = Weapon {
        id: "none", delivery: Delivery::Nothing, damage: 0.0, count: 0, range: 0.0, ..PLAIN
    };
}

/// What the rules themselves throw. No tank carries these.
impl Weapon {
    pub const PAINT_BOMB: Self = Self {
        id: "paint-bomb",
        damage: 40.0,
        range: SHELL_RANGE,
        splash: 4.6,
        airtime: 0.7,
        art: &WeaponArt { shot: [sprite!("shots/paint-bomb"); 2], ..SHELL },
        ware: None,
        ..Self::BUCKET
    };
    pub const RAINDROP: Self = Self {
        id: "raindrop",
        damage: 6.0,
        range: 6.5,
        splash: 1.4,
        airtime: 0.3,
        art: Self::PAINT.art,
        ..Self::PAINT_BOMB
    };
    pub const SHRAPNEL: Self = Self {
        id: "shrapnel",
        damage: 14.0,
        count: 8,
        fan: TAU / 8.0,
        swats: 0.0,
        ware: None,
        ..Self::SPREAD
    };
    /// A brain's mine. It goes off only at a touch: a hidden one with a reach could not be avoided.
    pub const BURIED_MINE: Self = Self {
        damage: 80.0,
        speed: 0.0,
        blast: 2.0,
        splash: 3.0,
        trail: 0.0,
        girth: 0.0,
        ..Self::MINES
    };
    /// What a burning vent spits.
    pub const CINDER: Self = Self { id: "cinder", damage: 26.0, coats: false, ..Self::MORTAR };
    /// The shell that comes for a player who stands still for too long.
    pub const WARDEN: Self =
        Self { id: "warden", damage: 18.0, blast: 1.2, splash: 2.4, coats: false, ..Self::MORTAR };
}
