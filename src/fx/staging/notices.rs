//! The sorts of thing that a level tells the players in words, and how urgent each is.

use super::Line;
use crate::catalog::Model;
use crate::fx::Colour;
use crate::text::columns;

const LETTERS_READ_A_SECOND: f32 = 20.0;

/// A key, and what it does.
pub(crate) type Prompt = (String, String);

/// From the least urgent to the most.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Notice {
    /// A kind that the player has not met before.
    Enemy(Model),
    Prompts(Vec<Prompt>),
    Line(Line),
    Sign(String),
    Title {
        name: String,
        hint: Option<String>,
    },
    /// A few words on what has just happened.
    Banner(String, Colour),
}

impl Notice {
    pub(super) fn urgency(&self) -> u8 {
        match self {
            Self::Enemy(_) => 1,
            Self::Prompts(_) => 2,
            Self::Line(_) => 3,
            Self::Sign(_) => 4,
            Self::Title { .. } => 5,
            Self::Banner(..) => 6,
        }
    }

    /// Whether it stays for as long as it is posted again and again, and no longer.
    pub(super) fn is_standing(&self) -> bool {
        matches!(self, Self::Prompts(_) | Self::Sign(_))
    }

    /// Banners of one colour tell of one thing, such as the wave, so only the latest is true.
    pub(super) fn outdates(&self, older: &Self) -> bool {
        matches!((self, older), (Self::Banner(_, new), Self::Banner(_, old)) if new == old)
    }

    /// The seconds that it takes to read.
    pub(super) fn reading_time(&self) -> f32 {
        // A Chinese character takes longer to read than a letter.
        let time_for = |words: &str| {
            1.8 + words.chars().map(columns).sum::<usize>().min(220) as f32 / LETTERS_READ_A_SECOND
        };
        match self {
            Self::Enemy(model) => time_for(&[model.row().trick, model.row().answer].concat()),
            Self::Prompts(_) => 4.0,
            Self::Line(line) => time_for(&line.words()),
            Self::Sign(text) => time_for(text),
            Self::Title { hint, .. } => time_for(hint.as_deref().unwrap_or_default()).min(5.0),
            Self::Banner(..) => 1.5,
        }
    }

    /// The seconds after its posting at which it is no longer worth showing.
    pub(super) fn shelf_life(&self) -> f32 {
        match self {
            Self::Prompts(_) | Self::Sign(_) => 0.4,
            Self::Banner(..) => 3.0,
            Self::Title { .. } => 6.0,
            Self::Enemy(_) | Self::Line(_) => 25.0,
        }
    }
}
