//! What the play screen adds to the HUD and to the queue of notices, and how they are skipped.

use super::Play;
use super::mode::Mode;
use super::phase::Phase;
use crate::fx::staging::{Act, Notice};
use crate::input::Device;
use crate::screens::Context;
use crate::stage::{Hud, Telling};

/// A press that was meant for the fight must not skip a cutscene as it begins.
const GRACE: f32 = 0.5;

impl Play {
    /// Call it in each frame of the fight.
    pub(super) fn post_notices(&mut self, cx: &mut Context) {
        self.stage.hold_notices(cx.toasts.is_showing());
        if self.stage.cutscene().is_some() {
            self.hurry_cutscene(cx);
            // What is tapped while the battle waits must not go off when it resumes.
            cx.input.drop_taps();
        } else if cx.input.skip_pressed() {
            self.stage.notices().skip();
        }

        let battle = self.stage.battle();
        let mut prompts = self.coach.prompts(battle, &cx.input);
        let authoring = self.mode.authoring().filter(|_| cx.input.device(0) != Device::Touch);
        prompts.extend(authoring.into_iter().flat_map(|it| it.prompts(battle)));
        if !prompts.is_empty() {
            self.stage.notices().post(Notice::Prompts(prompts));
        }
        if self.mode.authoring().is_none() {
            self.introduce_enemies(cx);
        }
    }

    fn introduce_enemies(&mut self, cx: &mut Context) {
        let awake = self.stage.battle().enemies().filter(|(_, it)| !it.duty.is_unaware());
        let models = awake.filter_map(|(_, tank)| tank.kind.model);
        let new = Vec::from_iter(models.filter(|&model| cx.progress.meet(model)));
        // A beginner has enough to read, and finds the enemy in the help. A boss has its own card.
        let is_first_level = matches!(self.mode, Mode::Pack { index: 0, .. });
        for model in new.into_iter().filter(|model| !is_first_level && !model.is_boss()) {
            self.stage.notices().post(Notice::Enemy(model));
        }
    }

    pub(super) fn hurry_cutscene(&mut self, cx: &Context) {
        let Some(cutscene) = self.stage.cutscene() else { return };
        let menu = cx.input.menu();
        // As a boss arrives, a click is still a shot and Esc still pauses.
        let is_the_end = !matches!(cutscene.act, Act::Entrance(_));
        let is_impatient = menu.accept || is_the_end && (menu.click || menu.back);
        if cx.input.skip_pressed() || is_impatient && cutscene.seconds > GRACE {
            self.stage.skip_cutscene();
        }
    }

    pub(super) fn hud(&self, cx: &Context) -> Hud {
        let shows_racks = !self.is_watched();
        let mut hud = Hud { skip_key: cx.input.skip_key(), shows_racks, ..self.hud.clone() };
        let is_by_touch = cx.input.device(0) == Device::Touch;
        hud.thumbs = is_by_touch.then(|| cx.input.thumbs().collect());
        if is_by_touch && matches!(self.phase, Phase::Ending(_)) {
            hud.skip_key = Some("Tap".to_owned());
        }
        if self.has_menu() || cx.toasts.is_showing() {
            hud.telling = Telling::Nothing;
        } else if matches!(self.phase, Phase::Waiting) {
            let prompt = ("Click".to_owned(), "Play on".to_owned());
            hud.telling = Telling::Only(Notice::Prompts(vec![prompt]));
        }
        if matches!(self.phase, Phase::Fighting) && !self.has_menu() {
            let mut people = usize::from(self.is_watched())..cx.input.players();
            if let Some(seat) = people.find(|&seat| cx.input.device(seat) == Device::Mouse) {
                (hud.pointer, hud.pointer_seat) = (Some(cx.input.menu().pointer), seat);
            }
        }
        hud
    }
}
