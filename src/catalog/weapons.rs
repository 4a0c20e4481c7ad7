//! Every gun in the game. Enemies fire the same rows, scaled by their kind.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weapon {
    Cannon,
    Spread,
    Rockets,
    Laser,
    Paint,
    Mines,
    Twin,
    Rifle,
    Mortar,
    /// Shells all round the tank.
    Nova,
    /// Three laser beams.
    Trident,
    /// A row of mortar bombs.
    Barrage,
    None,
}

/// How a weapon's damage reaches its mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Delivery {
    Shell,
    Pellet,
    Rocket,
    /// At once, through everything but steel.
    Beam,
    /// Over walls, onto a marked spot.
    Lob,
    Paint,
    Mine,
    Nothing,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct WeaponSpec {
    pub name: &'static str,
    pub delivery: Delivery,
    pub damage: f32,
    /// Seconds between a player's shots. An enemy's come from its kind.
    pub reload: f32,
    /// Seconds of warning that an enemy gives before it fires.
    pub warning: f32,
    pub shots: u8,
    /// Radians between two shots of one volley.
    pub fan: f32,
    /// Tiles between two barrels.
    pub barrel_gap: f32,
    /// Tiles a second.
    pub speed: f32,
    /// Tiles, bounces included.
    pub range: f32,
    pub bounces: u8,
    /// The radius of the blast or the splat, in tiles.
    pub burst: f32,
}

const CANNON: WeaponSpec = WeaponSpec {
    name: "cannon",
    delivery: Delivery::Shell,
    damage: 20.0,
    reload: 0.45,
    warning: 0.35,
    shots: 1,
    fan: 0.0,
    barrel_gap: 0.0,
    speed: 10.0,
    range: 400.0,
    bounces: 1,
    burst: 0.0,
};
const DIRECT: WeaponSpec = WeaponSpec { bounces: 0, ..CANNON };
const SPREAD: WeaponSpec = WeaponSpec {
    name: "spread",
    delivery: Delivery::Pellet,
    damage: 11.0,
    reload: 0.65,
    shots: 5,
    fan: 0.13,
    speed: 12.0,
    range: 6.0,
    ..DIRECT
};
const ROCKETS: WeaponSpec = WeaponSpec {
    name: "rockets",
    delivery: Delivery::Rocket,
    damage: 50.0,
    reload: 1.15,
    warning: 0.6,
    speed: 8.5,
    burst: 1.8,
    ..DIRECT
};
const LASER: WeaponSpec = WeaponSpec {
    name: "laser",
    delivery: Delivery::Beam,
    damage: 32.0,
    reload: 0.85,
    warning: 1.0,
    range: 16.0,
    ..DIRECT
};
const PAINT: WeaponSpec = WeaponSpec {
    name: "paint",
    delivery: Delivery::Paint,
    damage: 0.0,
    reload: 0.15,
    warning: 0.2,
    speed: 14.0,
    range: 7.5,
    burst: 1.35,
    ..DIRECT
};
const MINES: WeaponSpec = WeaponSpec {
    name: "mines",
    delivery: Delivery::Mine,
    damage: 80.0,
    reload: 1.2,
    warning: 0.3,
    range: 0.0,
    burst: 2.0,
    ..DIRECT
};
const TWIN: WeaponSpec =
    WeaponSpec { name: "twin", warning: 0.5, shots: 2, barrel_gap: 0.3, ..DIRECT };
const RIFLE: WeaponSpec =
    WeaponSpec { name: "rifle", damage: 36.0, warning: 1.1, speed: 19.0, ..CANNON };
const MORTAR: WeaponSpec = WeaponSpec {
    name: "mortar",
    delivery: Delivery::Lob,
    damage: 44.0,
    warning: 0.4,
    range: 13.0,
    burst: 1.5,
    ..DIRECT
};
const NOVA: WeaponSpec = WeaponSpec {
    name: "nova",
    warning: 0.8,
    shots: 14,
    fan: std::f32::consts::TAU / 14.0,
    speed: 7.0,
    range: 14.0,
    ..DIRECT
};
const TRIDENT: WeaponSpec =
    WeaponSpec { name: "trident", warning: 1.2, shots: 3, fan: 0.42, ..LASER };
const BARRAGE: WeaponSpec =
    WeaponSpec { name: "barrage", shots: 3, fan: 0.42, range: 16.0, ..MORTAR };
const NONE: WeaponSpec = WeaponSpec {
    name: "none",
    delivery: Delivery::Nothing,
    damage: 0.0,
    shots: 0,
    range: 0.0,
    ..DIRECT
};

impl Weapon {
    pub const ALL: [Self; 13] = [
        Self::Cannon,
        Self::Spread,
        Self::Rockets,
        Self::Laser,
        Self::Paint,
        Self::Mines,
        Self::Twin,
        Self::Rifle,
        Self::Mortar,
        Self::Nova,
        Self::Trident,
        Self::Barrage,
        Self::None,
    ];

    /// What a player's number keys choose.
    pub const SLOTS: [Self; 4] = [Self::Cannon, Self::Spread, Self::Rockets, Self::Laser];

    pub const fn spec(self) -> &'static WeaponSpec {
        match self {
            Self::Cannon => &CANNON,
            Self::Spread => &SPREAD,
            Self::Rockets => &ROCKETS,
            Self::Laser => &LASER,
            Self::Paint => &PAINT,
            Self::Mines => &MINES,
            Self::Twin => &TWIN,
            Self::Rifle => &RIFLE,
            Self::Mortar => &MORTAR,
            Self::Nova => &NOVA,
            Self::Trident => &TRIDENT,
            Self::Barrage => &BARRAGE,
            Self::None => &NONE,
        }
    }

    pub const fn name(self) -> &'static str {
        self.spec().name
    }
}
