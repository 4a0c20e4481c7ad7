//! What each word of the language means.
//!
//! The words come from the parser's tables, and each table has a `match` here that leaves none out.

mod definitions;
mod legend;
mod statements;
mod values;

use std::str::FromStr;

use strum::{VariantArray, VariantNames};

use crate::catalog::Side;
use crate::geom::Direction;
use crate::level::LandmarkKind;
use crate::level::compile::colours;
use crate::level::syntax::{Keyword, Property, Slot, Stat, options_of};
pub(super) use legend::{entry, symbol};
pub(super) use statements::operator;

pub(super) struct Term {
    pub word: &'static str,
    /// How it is written, with capitals for the parts that vary.
    pub usage: &'static str,
    pub meaning: &'static str,
    /// The word and what must follow it, with `${1:text}` for each part to fill in.
    pub snippet: Option<&'static str>,
}

/// Its word is the first of `usage`.
fn term(usage: &'static str, meaning: &'static str) -> Term {
    let word = usage.split([' ', '{']).next().unwrap_or(usage);
    Term { word, usage, meaning, snippet: None }
}

impl Term {
    fn snippet(self, snippet: &'static str) -> Self {
        Self { snippet: Some(snippet), ..self }
    }
}

/// Every word of one of the parser's tables, with what it is parsed to.
pub(super) fn all<T: VariantNames + FromStr>() -> impl Iterator<Item = (&'static str, T)> {
    T::VARIANTS.iter().filter_map(|&word| Some((word, word.parse().ok()?)))
}

fn table<T: VariantNames + FromStr>(explain: fn(T) -> Term) -> Vec<Term> {
    all().map(|(word, it)| Term { word, ..explain(it) }).collect()
}

fn choices<T: VariantArray + Copy + Into<&'static str>>(
    explain: fn(T) -> &'static str,
) -> Vec<Term> {
    T::VARIANTS.iter().map(|&it| term(it.into(), explain(it))).collect()
}

/// The fixed words that can stand in a slot.
pub(super) fn terms(slot: Slot) -> Vec<Term> {
    use statements::keyword;
    match slot {
        Slot::Level => vec![statements::level()],
        Slot::Statement => table(keyword),
        Slot::InWave => statements::in_wave(),
        Slot::InPlayer => statements::in_player(),
        Slot::RepeatedTank => vec![keyword(Keyword::Tank)],
        Slot::RepeatedWave => vec![keyword(Keyword::Wave), keyword(Keyword::Step)],
        Slot::Medal => vec![term("paint PERCENT", keyword(Keyword::Medal).meaning)],
        Slot::Goal => table(statements::goal),
        Slot::And => vec![term("and GOAL", "Both goals must hold at the same moment.")],
        Slot::Event => table(statements::event),
        Slot::Below => {
            vec![term("below PERCENT", "When such a tank drops under that share of its health.")]
        }
        Slot::Action => table(statements::action),
        Slot::Entry => table(entry),
        Slot::Option(owner) => options_of(owner).iter().copied().map(legend::option).collect(),
        Slot::InKind | Slot::InPhase => {
            let is_allowed = |property: &Property| {
                slot == Slot::InKind
                    || !matches!(property, Property::Stat(Stat::Phase | Stat::Health))
            };
            Property::all().filter(is_allowed).map(definitions::property).collect()
        }
        Slot::InWeapon => table(definitions::weapon_stat),

        Slot::Theme => choices(values::theme),
        Slot::Light => choices(values::light),
        Slot::YesOrNo => vec![term("yes", "Turns it on."), term("no", "Turns it off.")],
        Slot::Direction => choices::<Direction>(values::direction),
        Slot::Side => choices::<Side>(values::side),
        Slot::Landmark => choices::<LandmarkKind>(|_| "A large picture on a block of steel."),
        Slot::Movement => choices(values::movement),
        Slot::Aim => choices(values::aim),
        Slot::Weakness => choices(values::weakness),
        Slot::Colour => colours::NAMED.map(|(name, _)| term(name, "A colour for the hull.")).into(),
        Slot::Coins => vec![term("all", "Every coin that is drawn on the map.")],
        Slot::AreaOrAll => vec![term("all", "All of the floor.")],
        Slot::Spawn => vec![term("any", "Any one of the map's spawn points.")],
        _ => Vec::new(),
    }
}
