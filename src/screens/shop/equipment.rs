//! The things in the shop that cost no coins: the pack's medals unlock them.

use super::shelf::Ware;
use super::showroom::Label;
use crate::audio::Sound;
use crate::catalog::TankArt;
use crate::geom::Rect;
use crate::profile::Progress;
use crate::progress::{Equipment, Pack};
use crate::screens::ui::Ui;

/// Draws its card, and equips it on a press. Returns its label while it has the focus.
pub(super) fn offer(
    ui: &mut Ui,
    card: Rect,
    equipment: Equipment,
    pack: &Pack,
    progress: &mut Progress,
) -> Option<Label> {
    let (name, advice, icon) = match equipment {
        Equipment::Special(special) => {
            let row = special.row();
            (row.label, row.advice, row.icon)
        }
        Equipment::Hull(hull) => {
            let row = hull.row();
            (row.label, row.advice, TankArt::of_seat(0).on_hull(hull).hull)
        }
    };
    let is_unlocked = pack.has_unlocked(equipment, progress);
    let is_equipped = pack.is_equipped(equipment, progress);
    let response = ui.card(card);
    ui.play_if(response.pressed && !is_unlocked, Sound::UiDeny);
    if ui.play_if(response.pressed && is_unlocked, Sound::UiAccept) {
        pack.equip(equipment, progress);
    }
    let medals_needed = (!is_unlocked).then_some(equipment.medals());
    Ware::equipment(name, icon, medals_needed, is_equipped).draw(ui, card, response.glow);
    // The tank on the stand shows a hull itself.
    let icon = equipment.hull().is_none().then_some(icon);
    response.focused.then_some(Label { name, advice, icon })
}
