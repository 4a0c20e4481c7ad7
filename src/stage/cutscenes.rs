//! Where the camera goes in each cutscene, and what is heard.

use crate::audio::Sound;
use crate::fx::Effects;
use crate::fx::staging::{Act, Cutscene, Entrance, Verdict, Victory};
use crate::geom::{Vec2, vec2};
use crate::render::{Camera, Framing};
use crate::sim::{Battle, EventKind, Loss, Seat, Side};

/// The zoom on a boss, on the portal and on a wreck.
const CLOSE_UP: f32 = 1.3;

/// `home` is where the camera was as the cutscene began.
pub(super) fn framing(
    cutscene: &Cutscene,
    home: Framing,
    camera: &Camera,
    portal: Vec2,
) -> Framing {
    let close_on = |centre| Framing { centre, zoom: CLOSE_UP };
    match &cutscene.act {
        Act::Entrance(entrance) => {
            let out = cutscene.eased(0.0..Entrance::TRAVEL);
            let back = cutscene.eased(entrance.leaving()..cutscene.length());
            // The boss stands a little high, over its card.
            home.toward(close_on(entrance.at + vec2(0.0, 1.2)), out - back)
        }
        Act::Victory(_) => home
            .toward(close_on(portal), cutscene.eased(Victory::DRAWING_IN))
            .toward(camera.survey(portal), cutscene.eased(Victory::PULLING_BACK)),
        Act::Verdict(_) => {
            home.toward(camera.survey(home.centre), cutscene.eased(Verdict::PULLING_BACK))
        }
        Act::Defeat { at, .. } => home.toward(close_on(*at), cutscene.eased(0.0..0.9)),
    }
}

/// The sounds and effects of the part of a cutscene that has gone by since `before`.
pub(super) fn perform(
    cutscene: &Cutscene,
    before: f32,
    effects: &mut Effects,
    play: &mut impl FnMut(Sound, f32),
) {
    let now = cutscene.seconds;
    let has_come = |moment: f32| (before..now).contains(&moment);
    match &cutscene.act {
        Act::Entrance(entrance) => {
            // No tick runs to bring the boss down, so it lands by this clock.
            if let Some(fx) = effects.tanks.get_mut(entrance.boss) {
                fx.entering = fx.entering.min(1.0 - cutscene.eased(0.2..Entrance::TRAVEL + 0.2));
            }
            if has_come(Entrance::TRAVEL) {
                effects.boss_lands(entrance.at);
                play(Sound::BossArrives, 0.0);
            }
        }
        Act::Victory(victory) => {
            if has_come(Victory::PULLING_BACK.start) {
                play(Sound::Won, 0.0);
            }
            if victory.counted(now).floor() > victory.counted(before).floor() {
                play(Sound::Tally, (12.0 * cutscene.eased(Victory::COUNTING)).round());
            }
            if victory.coins(now) > victory.coins(before) {
                play(Sound::Coin, 0.0);
            }
        }
        Act::Verdict(verdict) => {
            if has_come(Verdict::TOLD) {
                play(Sound::Won, 0.0);
            } else if verdict.counted(now)[0].floor() > verdict.counted(before)[0].floor() {
                play(Sound::Tally, (12.0 * cutscene.eased(Verdict::COUNTING)).round());
            }
        }
        Act::Defeat { .. } => {}
    }
}

/// Call it in the tick of the loss.
pub(super) fn defeat(battle: &Battle) -> Act {
    let fallen = battle.events().iter().rev().find_map(|event| match event.kind {
        EventKind::Destroyed { look, .. } if look.side == Side::Ours => Some(event.at),
        _ => None,
    });
    let player = battle.players().iter().find_map(|player| match player.seat {
        Seat::Wrecked { pose, .. } => Some(pose.position),
        seat => Some(battle.tanks().get(seat.tank()?)?.position()),
    });
    let words = match battle.loss() {
        Some(Loss::Time) => "Time's up",
        Some(Loss::Base) => "Base lost",
        Some(Loss::Escort) => "Ally lost",
        Some(Loss::Destroyed { .. }) | None => "Splatted",
    };
    Act::Defeat { at: fallen.or(player).unwrap_or(battle.portal()), words }
}
