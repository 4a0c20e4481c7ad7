//! The music that the game can ask to hear.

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
