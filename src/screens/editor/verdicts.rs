//! The panel that tells how the autopilot got on.

use super::form::{Column, Form};
use crate::autopilot::{Attempt, Skill, Verdict};
use crate::editor::{Trace, Trial};
use crate::geom::{Rect, vec2};
use crate::render::Colour;
use crate::screens::ui::{NIGHT, SOFT};
use crate::screens::words::{capitalised, minutes};

pub(super) fn colour(skill: Skill) -> Colour {
    match skill {
        Skill::Expert => Colour::CYAN,
        Skill::Average => Colour::GOLD,
        Skill::Novice => Colour::VIOLET,
    }
}

/// Returns the skill under the pointer, whose route is to be shown alone.
pub(super) fn show(form: &mut Form, column: &mut Column, trial: &Trial) -> Option<Skill> {
    let is_won =
        |trace: &Trace| trace.attempt.as_ref().is_some_and(|it| it.verdict == Verdict::Won);
    let (answer, ink) = match trial.traces.iter().any(is_won) {
        true => ("Yes, it can be won", Colour::TEAL),
        false if trial.is_over() => ("Not by the autopilot", Colour::PINK),
        false => ("Playing…", Colour::WHITE),
    };
    form.heading(column.row(26.0), answer, ink);
    let mut pointed = None;
    for trace in &trial.traces {
        let text = trace.attempt.as_ref().map_or_else(|| progress(trace), outcome);
        let lines = form.ui.canvas.wrap(&text, 14.0, column.width - 24.0).len();
        let card = column.row(40.0 + 19.0 * lines as f32);
        let is_pointed = form.interact(card, "Point at a player to see its route alone.").hovered;
        form.ui.canvas.panel(card, 9.0, NIGHT);
        if is_pointed {
            form.ui.canvas.outline(card, 9.0, 2.0, colour(trace.skill));
            pointed = Some(trace.skill);
        }
        let title = Rect::at(card.min + vec2(12.0, 6.0), vec2(column.width - 24.0, 22.0));
        form.heading(title, &capitalised(trace.skill.into()), colour(trace.skill));
        form.ui.paragraph(&text, card.min + vec2(12.0, 41.0), title.width(), 14.0, Colour::WHITE);
    }
    form.paragraph(
        column,
        "Each line on the map is a route. A red splash is where it was hurt.",
        SOFT,
    );
    pointed
}

fn progress(trace: &Trace) -> String {
    if trace.seconds > 0.0 {
        format!("{} played", minutes(trace.seconds))
    } else {
        "Waiting".to_owned()
    }
}

fn outcome(Attempt { verdict, seconds, damage, .. }: &Attempt) -> String {
    let time = minutes(*seconds);
    match verdict {
        Verdict::Won => format!("Won in {time}, with {damage:.0} damage."),
        Verdict::Stuck { why, .. } => format!("Stuck: {why}."),
        Verdict::Lost { to } => match &**to {
            "time" => "Ran out of time.".to_owned(),
            "self" => format!("Destroyed itself after {time}."),
            "base" | "escort" => format!("Lost its {to} after {time}."),
            kind => format!("Lost to a {kind} after {time}."),
        },
    }
}
