//! The options of the brush, or of the thing that is selected on the map.

use strum::VariantArray;

use super::form::{Column, Form, ROW, cut_left, cut_right};
use super::palette;
use super::popup::Choice;
use super::scale::Scale;
use super::swatch::{self, Art};
use crate::assets::sprite;
use crate::catalog::Model;
use crate::geom::{Direction, Rect, vec2};
use crate::level::edit::{Brush, Document, EntryWord, Meaning, NameKind, OptionWord};
use crate::level::{LandmarkKind, Level};
use crate::render::Colour;
use crate::screens::ui::{NIGHT, SOFT};

const HEAD: f32 = 50.0;

/// One row of the card.
#[derive(Clone, Copy)]
enum Control {
    Digit,
    /// The word after the entry's own, with its label.
    Subject(&'static str),
    Text,
    Facing,
    Flag(OptionWord, &'static str, &'static str),
    Number(OptionWord, &'static str, Scale, &'static str),
    Route,
}

fn controls(brush: &Brush) -> Vec<Control> {
    use Control::{Facing, Flag, Number, Route, Subject};
    use EntryWord::*;
    let Brush::Entry(meaning) = brush else {
        return Vec::from_iter(matches!(brush, Brush::Spawn(_)).then_some(Control::Digit));
    };
    let seconds = |hint| {
        Number(OptionWord::For, "Seconds", Scale { step: 1.0, most: 3_600.0, usual: 5.0 }, hint)
    };
    let health = Scale { step: 50.0, most: 100_000.0, usual: 400.0 };
    let health = Number(OptionWord::Health, "Health", health, "How much harm it can take.");
    let mut controls = match meaning.word {
        Door => vec![
            Subject("Switch"),
            Flag(OptionWord::Reversed, "Reversed", "It starts open, and its switch shuts it."),
        ],
        Button => vec![Subject("Switch"), seconds("How long its switch stays on.")],
        Vent => vec![Subject("Switch"), seconds("How long paint puts it out for.")],
        Key | Plate | Socket | Pump => vec![Subject("Switch")],
        Area | Teleport => vec![Subject("Name")],
        Base => vec![health],
        Cart => vec![health, Facing],
        Tank => vec![
            Subject("Kind"),
            Facing,
            Flag(OptionWord::Asleep, "Asleep", "It wakes when it sees a player or is hit."),
        ],
        Ally => vec![Subject("Kind"), Facing],
        Belt => vec![Subject("Runs")],
        Paint => vec![Subject("Side")],
        Pickup => vec![Subject("Weapon")],
        Landmark => vec![Subject("Picture")],
        Sign => vec![Control::Text],
        _ => Vec::new(),
    };
    if !meaning.route().is_empty() {
        controls.push(Route);
    }
    controls
}

pub(super) fn height(brush: &Brush) -> f32 {
    HEAD + 22.0 + (ROW + 5.0) * controls(brush).len() as f32
}

/// Returns the brush with an option changed. `is_drawn` is for a thing that is on the map.
pub(super) fn show(
    form: &mut Form,
    area: Rect,
    document: &Document,
    brush: &Brush,
    is_drawn: bool,
) -> Option<Brush> {
    form.ui.canvas.fill(area, NIGHT);
    let accent = if is_drawn { Colour::GOLD } else { Colour::TEAL };
    form.ui.canvas.fill(Rect { max: vec2(area.max.x, area.min.y + 3.0), ..area }, accent);
    let mut column = Column { next: area.min + vec2(12.0, 12.0), width: area.width() - 24.0 };
    let mut head = column.row(HEAD);
    swatch::draw(
        form.ui,
        &Art::Brush(brush.clone()),
        cut_left(&mut head, HEAD).grown(-3.0),
        form.level,
    );
    head.min.x += 3.0;
    let title = format!("{}{}", if is_drawn { "Selected: " } else { "" }, palette::title(brush));
    form.heading(head.part(Rect::new(0.0, -0.06, 1.0, 0.4)), &title, accent);
    form.ui.paragraph(palette::blurb(brush), head.min + vec2(0.0, 26.0), head.width(), 12.5, SOFT);

    let mut changed = None;
    for control in controls(brush) {
        let edited = match brush {
            Brush::Entry(meaning) => {
                show_control(form, &mut column, control, document, meaning, is_drawn)
                    .map(Brush::Entry)
            }
            _ => choose_digit(form, &mut column, brush),
        };
        changed = changed.or(edited);
    }
    changed
}

fn choose_digit(form: &mut Form, column: &mut Column, brush: &Brush) -> Option<Brush> {
    let choice = |digit: Option<u8>| {
        digit.map_or(Choice::labelled("", "The next free"), |it| Choice::new(&it.to_string()))
    };
    let present = if let Brush::Spawn(digit) = brush { *digit } else { None };
    let all = || [None].into_iter().chain((0..10).map(Some)).map(choice).collect();
    let row = form.labelled(column, "Number");
    let word = form.choose(row, &choice(present), all, "The number by which a wave calls it.")?;
    Some(Brush::Spawn(word.parse().ok()))
}

fn show_control(
    form: &mut Form,
    column: &mut Column,
    control: Control,
    document: &Document,
    meaning: &Meaning,
    is_drawn: bool,
) -> Option<Meaning> {
    let with_value =
        |word, value: Option<String>| meaning.with_option(word, value.map(|it| vec![it]));
    match control {
        Control::Digit => None,
        Control::Subject(label) => {
            let (row, all) =
                (form.labelled(column, label), subjects(document, form.level, meaning, is_drawn));
            let present = all.iter().find(|choice| choice.word == meaning.subject).cloned();
            let present = present.unwrap_or_else(|| Choice::new(&meaning.subject));
            let hint = if label == "Switch" {
                "Those of one name work together. The link tool sets it too."
            } else {
                ""
            };
            Some(meaning.with_subject(&form.choose(row, &present, || all, hint)?))
        }
        Control::Text => Some(meaning.with_subject(&form.field(
            column.row(ROW),
            "Sign",
            &meaning.subject,
            "What it says.",
        )?)),
        Control::Facing => {
            let (row, unset) = (form.labelled(column, "Facing"), Choice::labelled("", "The start"));
            let present = meaning.value(OptionWord::Facing).map_or(unset.clone(), Choice::new);
            let all = || [unset].into_iter().chain(words::<Direction>().map(Choice::new)).collect();
            let word = form.choose(row, &present, all, "The way that it looks at first.")?;
            Some(with_value(OptionWord::Facing, Some(word).filter(|word| !word.is_empty())))
        }
        Control::Flag(word, label, hint) => {
            let (row, is_on) = (form.labelled(column, label), meaning.option(word).is_some());
            form.toggle(row, is_on, hint)
                .then(|| meaning.with_option(word, (!is_on).then(Vec::new)))
        }
        Control::Number(word, label, scale, hint) => {
            let (row, value) = (form.labelled(column, label), meaning.value(word));
            let unset = if meaning.word == EntryWord::Button { "For good" } else { "As usual" };
            let way = form.stepper(row, value.unwrap_or(unset), hint)?;
            Some(with_value(word, scale.stepped(value, way)))
        }
        Control::Route => {
            let (mut row, (_, rest)) =
                (form.labelled(column, "Route"), meaning.route().split_last()?);
            let shortens = form.icon(
                cut_right(&mut row, 22.0),
                sprite!("editor/cross"),
                0.0,
                "Take off the last stop.",
            );
            form.text(row, &meaning.route().join(", "), Colour::WHITE);
            let word = meaning.route_word().filter(|_| shortens)?;
            Some(meaning.with_option(word, (!rest.is_empty()).then(|| rest.to_vec())))
        }
    }
}

fn words<T: VariantArray + Copy + Into<&'static str>>() -> impl Iterator<Item = &'static str> {
    T::VARIANTS.iter().map(|&variant| variant.into())
}

/// Every kind that a tank may be, the level's own first.
pub(super) fn kinds(level: Option<&Level>) -> Vec<Choice> {
    let mut kinds = Vec::from_iter(level.iter().flat_map(|it| &it.kinds).enumerate());
    kinds.sort_by_key(|&(index, kind)| (index < Model::ALL.len(), kind.is_boss()));
    let mut choices: Vec<Choice> = Vec::new();
    for (kind, model) in kinds.into_iter().filter_map(|(_, kind)| Some((kind, kind.model?))) {
        if choices.iter().all(|choice| choice.word != kind.name) {
            let art = Art::of(EntryWord::Tank, &kind.name);
            choices.push(Choice::new(&kind.name).with_art(art).with_hint(model.row().trick));
        }
    }
    choices
}

fn subjects(
    document: &Document,
    level: Option<&Level>,
    meaning: &Meaning,
    is_drawn: bool,
) -> Vec<Choice> {
    let pictured = |word: &str| Choice::new(word).with_art(Art::of(meaning.word, word));
    match (meaning.word, meaning.name_kind()) {
        (_, Some(kind)) => names(document, kind, meaning, is_drawn),
        (EntryWord::Tank | EntryWord::Ally, _) => kinds(level),
        (EntryWord::Belt, _) => words::<Direction>().map(pictured).collect(),
        (EntryWord::Paint, _) => ["ours", "theirs"].map(pictured).into(),
        (EntryWord::Landmark, _) => words::<LandmarkKind>().map(pictured).collect(),
        _ => {
            let all = level.iter().flat_map(|level| &level.mission.weapons);
            let for_players = all.filter(|it| it.weapon.ware.is_some() || it.weapon.own.is_some());
            for_players.map(|it| pictured(&it.name)).collect()
        }
    }
}

fn names(document: &Document, kind: NameKind, meaning: &Meaning, is_drawn: bool) -> Vec<Choice> {
    let nameless = match meaning.word {
        EntryWord::Pump | EntryWord::Vent => Some("None"),
        _ => (!is_drawn).then_some("Automatic"),
    };
    let (known, fresh) = (document.names(kind), document.fresh_name(meaning));
    let known = known.iter().map(|name| Choice::labelled(name, name));
    let fresh = Choice::labelled(&fresh, &format!("New: {fresh}"));
    nameless
        .map(|label| Choice::labelled("", label))
        .into_iter()
        .chain(known)
        .chain([fresh])
        .collect()
}
