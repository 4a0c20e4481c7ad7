//! The panel of the level's name, look, size and goals.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::form::{Column, Form, ROW, cut_left, cut_right};
use super::popup::Choice;
use super::scale::{Scale, number};
use super::swatch::Art;
use crate::assets::{Sprite, sprite};
use crate::geom::{Direction, Rect, Vec2, vec2};
use crate::level::edit::{Document, Edited, EntryWord, Keyword, NameKind, OptionWord};
use crate::level::{Light, Theme};
use crate::screens::ui::{LILAC, SOFT};
use crate::screens::words::{capitalised, minutes};

const SECONDS: Scale = Scale { step: 5.0, most: 86_400.0, usual: 60.0 };
const PERCENT: Scale = Scale { step: 5.0, most: 100.0, usual: 50.0 };
const COINS: Scale = Scale { step: 1.0, most: 65_536.0, usual: 1.0 };

/// Each goal's word, picture and hint.
const GOALS: [(&str, &Sprite, &str); 9] = [
    ("clear", sprite!("ui/goal-clear"), "Destroy every enemy."),
    ("reach", sprite!("icons/portal"), "Get to the exit, whatever enemies are left."),
    ("paint", sprite!("ui/paint"), "Destroy every enemy, and hold this much of the floor."),
    ("cover", sprite!("ui/goal-cover"), "Hold this much of the floor, whatever enemies are left."),
    ("survive", sprite!("ui/goal-survive"), "Stay alive for this long."),
    ("collect", sprite!("ui/goal-collect"), "Pick up the coins that are on the map."),
    ("destroy", sprite!("ui/goal-destroy"), "Destroy every tank of one kind or name."),
    ("escort", sprite!("ui/goal-escort"), "See an ally or a cart to the end of its route."),
    ("on", sprite!("ui/goal-switch"), "Turn a switch on."),
];

pub(super) fn show(form: &mut Form, column: &mut Column, document: &Document) -> Option<Edited> {
    let mut edit = None;
    for (keyword, label, hint) in [
        (Keyword::Name, "Name", "The level's name."),
        (Keyword::Hint, "Hint", "A line that is shown as the level starts."),
        (Keyword::Author, "Author", "Who made it."),
    ] {
        let mut row = column.row(ROW);
        form.text(cut_left(&mut row, 54.0), label, SOFT);
        let typed = form.field(row, label, document.setting(keyword).unwrap_or_default(), hint);
        edit = edit.or(typed.map(|text| document.set_text(keyword, &text)));
    }
    form.heading(column.row(22.0), "Goal", LILAC);
    edit = edit.or(goals(form, column, document));
    for (keyword, label, hint) in [
        (Keyword::Par, "Par time", "The time that earns a medal."),
        (Keyword::Limit, "Time limit", "The level is lost after this long."),
    ] {
        let (row, value) = (form.labelled(column, label), document.setting(keyword));
        let way =
            form.stepper(row, &value.and_then(number).map_or("None".to_owned(), minutes), hint);
        edit =
            edit.or(way.map(|way| document.set(keyword, SECONDS.stepped(value, way).as_deref())));
    }
    form.heading(column.row(22.0), "Look", LILAC);
    edit = edit.or(looks(form, column, document));
    form.heading(column.row(22.0), "Size", LILAC);
    let last = document.last_cell();
    for (label, edge, tiles) in [
        ("Width", Direction::East, last.map(|it| it.x)),
        ("Height", Direction::South, last.map(|it| it.y)),
    ] {
        let (row, text) = (
            form.labelled(column, label),
            tiles.map_or("Arena".to_owned(), |it| (it + 1).to_string()),
        );
        let way = form.stepper(row, &text, "You can also drag the grips round the map.");
        edit = edit.or(way.map(|way| document.with_a_map()?.resize(edge, way as i32)));
    }
    edit
}

fn looks(form: &mut Form, column: &mut Column, document: &Document) -> Option<Edited> {
    let side = column.width / Theme::VARIANTS.len() as f32;
    let (row, mut edit) = (column.row(side), None);
    let present = form.level.map(|level| level.theme);
    for (index, &theme) in Theme::VARIANTS.iter().enumerate() {
        let place = Rect::at(row.min + vec2(side * index as f32, 0.0), Vec2::splat(side));
        if form.tile(place, &Art::Theme(theme), present == Some(theme), &capitalised(theme.id())) {
            edit = Some(document.set(Keyword::Theme, Some(theme.id())));
        }
    }
    let (row, unset) = (form.labelled(column, "Light"), Choice::labelled("", "The theme's"));
    let present = document.setting(Keyword::Light).map_or(unset.clone(), Choice::new);
    let all = || {
        [unset]
            .into_iter()
            .chain(Light::VARIANTS.iter().map(|&it| Choice::new(it.into())))
            .collect()
    };
    let light =
        form.choose(row, &present, all, "At dusk and in the dark, lamps and paint give light.");
    edit.or(light.map(|word| document.set(Keyword::Light, Some(&*word).filter(|it| !it.is_empty()))))
}

fn goals(form: &mut Form, column: &mut Column, document: &Document) -> Option<Edited> {
    let mut written = Vec::from_iter(document.goals().iter().map(|it| (&*it.word, &*it.value)));
    if written.is_empty() {
        written.push(("clear", ""));
    }
    let choice = |&(word, sprite, hint): &(&str, &'static Sprite, &str)| {
        Choice::new(word).with_art(Art::Icon(sprite, 0.0)).with_hint(hint)
    };
    let mut edit = None;
    for (index, &(word, value)) in written.iter().enumerate() {
        let mut row = column.row(ROW + 2.0);
        if written.len() > 1
            && form.icon(
                cut_right(&mut row, 16.0),
                sprite!("editor/cross"),
                0.0,
                "Remove this goal.",
            )
        {
            edit = Some(document.remove_goal(index));
        }
        if !value.is_empty() {
            let new = goal_value(form, cut_right(&mut row, 112.0), document, word, value);
            edit = edit.or(new.map(|value| document.set_goal(index, word, &value)));
        }
        let present = GOALS.iter().find(|goal| goal.0 == word).map_or(Choice::new(word), choice);
        let all = || GOALS.iter().map(choice).collect();
        let new = form.choose(row, &present, all, &present.hint).filter(|new| new != word);
        edit =
            edit.or(new.map(|word| document.set_goal(index, &word, &first_value(document, &word))));
    }
    if form.button(
        cut_left(&mut column.row(26.0), 104.0),
        "+ Goal",
        None,
        "Add a goal. The player must meet them all.",
    ) {
        let is_new = |word: &&str| written.iter().all(|(other, _)| other != word);
        let word = ["collect", "cover"].into_iter().find(is_new).unwrap_or("survive");
        edit = Some(document.set_goal(written.len(), word, &first_value(document, word)));
    }
    edit
}

fn goal_value(
    form: &mut Form,
    place: Rect,
    document: &Document,
    word: &str,
    value: &str,
) -> Option<String> {
    let (scale, text) = match word {
        "paint" | "cover" => (PERCENT, format!("{value} %")),
        "survive" => (SECONDS, number(value).map_or(value.to_owned(), minutes)),
        "collect" => (COINS, capitalised(value)),
        _ => {
            let all =
                || targets(document, word).iter().map(|it| Choice::labelled(it, it)).collect();
            return form.choose(place, &Choice::labelled(value, value), all, "");
        }
    };
    let next = scale.stepped(Some(value), form.stepper(place, &text, "")?);
    next.or((word == "collect").then(|| "all".to_owned()))
}

fn first_value(document: &Document, word: &str) -> String {
    let usual = match word {
        "clear" | "reach" => "",
        "paint" | "cover" => "50",
        "survive" => "60",
        "collect" => "all",
        // With nothing to name yet, it names what would be drawn first.
        "destroy" => "grunt",
        "escort" => "cart",
        _ => "gate",
    };
    targets(document, word).pop_first().unwrap_or_else(|| usual.to_owned())
}

/// What a goal with this word can name.
fn targets(document: &Document, word: &str) -> BTreeSet<String> {
    let placed = |words: &'static [EntryWord]| {
        let tanks = document.legend().map(|(_, it)| it).filter(|it| words.contains(&it.word));
        tanks.map(|it| it.value(OptionWord::Named).unwrap_or(&it.subject).to_owned())
    };
    let squads = document.waves().iter().flat_map(|wave| &wave.squads);
    let in_waves = squads.map(|it| it.kind.to_lowercase()).filter(|it| it.parse::<u8>().is_err());
    match word {
        "destroy" => placed(&[EntryWord::Tank]).chain(in_waves).collect(),
        "escort" => placed(&[EntryWord::Ally, EntryWord::Cart]).collect(),
        "on" => document.names(NameKind::Switch).into_iter().collect(),
        _ => BTreeSet::new(),
    }
}
