//! The words that the grammar knows.

/// Defines an enum of words, with their spellings.
macro_rules! vocabulary {
    ($(#[$doc:meta])* $name:ident { $($variant:ident $spelling:literal),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(in crate::level) enum $name {
            $($variant),*
        }

        impl $name {
            const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $spelling),*
                }
            }

            pub fn names() -> impl Iterator<Item = &'static str> + Clone {
                Self::ALL.iter().map(|word| word.name())
            }

            /// In any letter case.
            pub fn of(word: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|known| known.name().eq_ignore_ascii_case(word))
            }
        }
    };
}

vocabulary! {
    /// A word that starts a statement.
    Keyword {
        Name "name",
        Hint "hint",
        Author "author",
        Theme "theme",
        Par "par",
        Interval "interval",
        Goal "goal",
        Kind "kind",
        Map "map",
        Tank "tank",
        Step "step",
    }
}

vocabulary! {
    /// What a `kind` can change.
    Property {
        Health "health",
        Speed "speed",
        Turret "turret",
        Weapon "weapon",
        Reload "reload",
        Damage "damage",
        Range "range",
        Coins "coins",
        Moves "moves",
        Aims "aims",
        Dodge "dodge",
        Cloak "cloak",
        Shield "shield",
        Repair "repair",
        Scrub "scrub",
    }
}
