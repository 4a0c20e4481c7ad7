//! An endless run as it stands between two rounds, which is how it is saved.

use enumset::EnumSet;
use serde::{Deserialize, Serialize};

use super::{Date, Garage, Score};
use crate::catalog::Perk;
use crate::generator::Way;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Run {
    #[serde(with = "super::scores::digits")]
    pub seed: u64,
    /// Set for a run on that day's daily seed.
    pub day: Option<Date>,
    /// The one being played, or next to be, counted from 1.
    pub round: u32,
    /// The portal into it, once that is chosen.
    pub way: Option<Way>,
    pub score: u32,
    pub kills: u32,
    #[serde(with = "perk_ids")]
    pub perks: EnumSet<Perk>,
    /// Perks that are earned, and yet to be chosen.
    pub perks_owed: u32,
    /// What stands for it among the best runs.
    pub entry: Option<Score>,
    /// The run's own: nothing is brought from the campaign, or taken to it.
    pub garage: Garage,
}

impl Run {
    /// Far beyond any real run, and low enough that no sum of points overflows.
    pub const LAST_ROUND: u32 = 99_999;

    pub(super) fn sanitise(&mut self) {
        self.round = self.round.clamp(1, Self::LAST_ROUND);
    }
}

/// A perk that this build lacks is left out.
mod perk_ids {
    use super::*;

    pub fn serialize<S: serde::Serializer>(
        perks: &EnumSet<Perk>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        to.collect_seq(perks.iter().map(|perk| perk.row().id))
    }

    pub fn deserialize<'de, D: serde::Deserializer<'de>>(
        from: D,
    ) -> Result<EnumSet<Perk>, D::Error> {
        let ids = Vec::<String>::deserialize(from)?;
        Ok(EnumSet::all()
            .iter()
            .filter(|perk: &Perk| ids.iter().any(|id| id.eq_ignore_ascii_case(perk.row().id)))
            .collect())
    }
}
