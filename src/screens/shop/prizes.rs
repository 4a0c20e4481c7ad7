//! The things in the shop that cost no coins: the pack's medals unlock them.

use super::shelf::Ware;
use super::showroom::Label;
use crate::audio::Sound;
use crate::catalog::{Hull, Special, TankArt};
use crate::geom::Rect;
use crate::profile::Progress;
use crate::progress::Pack;
use crate::screens::ui::Ui;

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Special(Special),
    Hull(Hull),
}

impl Choice {
    pub fn all() -> impl Iterator<Item = Self> {
        Special::ALL.map(Self::Special).into_iter().chain(Hull::ALL.map(Self::Hull))
    }

    pub fn hull(self) -> Option<Hull> {
        match self {
            Self::Special(_) => None,
            Self::Hull(hull) => Some(hull),
        }
    }

    /// Draws its card, and chooses it on a press. Returns its label while it has the focus.
    pub fn offer(
        self,
        ui: &mut Ui,
        card: Rect,
        pack: &Pack,
        progress: &mut Progress,
    ) -> Option<Label> {
        let (name, advice, icon, medals, is_chosen) = match self {
            Self::Special(special) => {
                let row = special.row();
                (row.label, row.advice, row.icon, row.medals, pack.special(progress) == special)
            }
            Self::Hull(hull) => {
                let (row, art) = (hull.row(), TankArt::of_seat(0).on_hull(hull));
                (row.label, row.advice, art.hull, row.medals, pack.hull(progress) == hull)
            }
        };
        let (response, is_unlocked) = (ui.card(card), pack.medals(progress) >= medals);
        ui.play_if(response.pressed && !is_unlocked, Sound::UiDeny);
        if ui.play_if(response.pressed && is_unlocked, Sound::UiAccept) {
            match self {
                Self::Special(special) => pack.standing_mut(progress).choose_special(special),
                Self::Hull(hull) => pack.standing_mut(progress).choose_hull(hull),
            }
        }
        Ware::choice(name, icon, (!is_unlocked).then_some(medals), is_chosen).draw(
            ui,
            card,
            response.glow,
        );
        // The tank on the stand shows a hull itself.
        response.focused.then_some(Label {
            name,
            advice,
            icon: self.hull().is_none().then_some(icon),
        })
    }
}
