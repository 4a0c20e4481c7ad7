//! What the game can ask to hear.

use serde::Deserialize;

/// A sound effect. Its source is the table of the same name, in snake case, in `assets/sounds/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Sound {
    Cannon,
    EnemyCannon,
    Twin,
    Rifle,
    Spread,
    Rocket,
    Laser,
    LaserCharge,
    Mortar,
    Paint,
    PaintEmpty,
    Splat,
    Coat,
    MineLay,
    MineTrip,
    Bounce,
    ShellPop,
    Hit,
    PlayerHit,
    ShieldBlock,
    ShieldBreak,
    TankExplode,
    BossExplode,
    Blast,
    Keg,
    Brick,
    Crate,
    Glass,
    Coin,
    Repair,
    Heal,
    Scrub,
    WindUp,
    Charge,
    Crash,
    /// An enemy is about to fire.
    Warning,
    Reveal,
    SpawnWarning,
    Spawn,
    Wave,
    BossPhase,
    PortalOpen,
    PortalEnter,
    Won,
    Lost,
    Revive,
    Assemble,
    Switch,
    UiMove,
    UiAccept,
    UiBack,
    UiDeny,
    Buy,
    Medal,
}

/// A loop of music, from `assets/music/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tune {
    Menu,
    Yard,
    Harbour,
    Foundry,
    Boss,
}

impl Tune {
    pub(super) fn source(self) -> &'static str {
        match self {
            Self::Menu => include_str!("../../assets/music/menu.toml"),
            Self::Yard => include_str!("../../assets/music/yard.toml"),
            Self::Harbour => include_str!("../../assets/music/harbour.toml"),
            Self::Foundry => include_str!("../../assets/music/foundry.toml"),
            Self::Boss => include_str!("../../assets/music/boss.toml"),
        }
    }
}
