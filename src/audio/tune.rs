//! The music that the game can ask to hear.

/// A loop of music, from `assets/music/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tune {
    Menu,
    Yard,
    Harbour,
    Foundry,
    Glacier,
    Palace,
    Boss,
}

impl Tune {
    pub(super) fn source(self) -> &'static str {
        match self {
            Self::Menu => include_str!("../../assets/music/menu.toml"),
            Self::Yard => include_str!("../../assets/music/yard.toml"),
            Self::Harbour => include_str!("../../assets/music/harbour.toml"),
            Self::Foundry => include_str!("../../assets/music/foundry.toml"),
            Self::Glacier => include_str!("../../assets/music/glacier.toml"),
            Self::Palace => include_str!("../../assets/music/palace.toml"),
            Self::Boss => include_str!("../../assets/music/boss.toml"),
        }
    }
}
