//! The panel of waves.

use super::card;
use super::form::{Column, Form, ROW, cut_left, cut_right};
use super::popup::Choice;
use super::scale::Scale;
use super::swatch::{Art, kind_named};
use super::workspace::Workspace;
use crate::assets::sprite;
use crate::geom::Rect;
use crate::level::counted;
use crate::level::edit::{Brush, Document, Edited, EntryWord, Squad, Wave, WaveOption};
use crate::render::Colour;
use crate::screens::ui::{LILAC, SOFT};

struct OptionRow {
    option: WaveOption,
    label: &'static str,
    scale: Scale,
    /// What it reads while the wave does not set it.
    unset: &'static str,
    hint: &'static str,
}

const OPTIONS: [OptionRow; 3] = [
    OptionRow {
        option: WaveOption::Repeats,
        label: "Comes",
        scale: Scale { step: 1.0, most: 1_000.0, usual: 2.0 },
        unset: "Once",
        hint: "How many times this wave comes.",
    },
    OptionRow {
        option: WaveOption::Interval,
        label: "Interval",
        scale: Scale { step: 0.5, most: 60.0, usual: 1.0 },
        unset: "As usual",
        hint: "The seconds between two of its tanks.",
    },
    OptionRow {
        option: WaveOption::Most,
        label: "At once",
        scale: Scale { step: 1.0, most: 10_000.0, usual: 3.0 },
        unset: "All",
        hint: "How many of its tanks may be alive at once.",
    },
];

/// `opened` is the wave whose options are shown.
pub(super) fn show(
    form: &mut Form,
    column: &mut Column,
    workspace: &Workspace,
    opened: &mut Option<usize>,
) -> Option<Edited> {
    let (document, mut edit) = (workspace.document(), None);
    for (index, wave) in document.waves().iter().enumerate() {
        let is_faulty = workspace.findings.iter().any(|it| it.wave == Some(index) && it.is_error());
        let row = column.row(24.0);
        if form.shows(row) {
            edit = edit.or(heading(form, row, document, index, is_faulty, opened));
        }
        if *opened == Some(index) {
            edit = edit.or(options(form, column, document, index, wave));
        }
        for (place, squad) in wave.squads.iter().enumerate() {
            let row = column.row(ROW + 2.0);
            if form.shows(row) {
                edit = edit.or(squad_row(form, row, document, (index, place), squad));
            }
        }
        let button = cut_left(&mut column.row(26.0), 104.0);
        if form.shows(button) && form.button(button, "+ Tank", None, "Add a tank to this wave.") {
            edit = Some(document.add_squad(index, &document.new_squad()));
        }
        column.row(4.0);
    }
    if document.waves().is_empty() {
        let advice =
            "No waves yet. Put a spawn point on the map, and add a wave of tanks to enter there.";
        form.paragraph(column, advice, SOFT);
    }
    column.row(2.0);
    let hint = "Add a wave. It comes when the one before is destroyed.";
    if form.button(column.row(34.0), "+ Wave", Some(Colour::TEAL), hint) {
        edit = Some(document.add_wave(&document.new_squad()));
    }
    if document.trigger_count() > 0 {
        let triggers = counted(document.trigger_count(), "trigger");
        column.row(6.0);
        form.paragraph(
            column,
            &format!("The level's text also has {triggers}, which may bring tanks too."),
            SOFT,
        );
    }
    edit
}

fn heading(
    form: &mut Form,
    mut row: Rect,
    document: &Document,
    index: usize,
    is_faulty: bool,
    opened: &mut Option<usize>,
) -> Option<Edited> {
    let mut icon = |sprite, hint| form.icon(cut_right(&mut row, 22.0), sprite, 0.0, hint);
    let removes = icon(sprite!("editor/cross"), "Remove this wave.");
    if icon(sprite!("editor/more"), "Repeat this wave, or set its pace.") {
        *opened = (*opened != Some(index)).then_some(index);
    }
    let delays = index + 1 < document.waves().len()
        && icon(sprite!("editor/down"), "Swap this wave with the next.");
    let repeats = document.wave_option(&document.waves()[index], WaveOption::Repeats);
    let title =
        format!("Wave {}{}", index + 1, repeats.map(|it| format!(" × {it}")).unwrap_or_default());
    form.heading(row, &title, if is_faulty { Colour::PINK } else { LILAC });
    removes
        .then(|| document.remove_wave(index))
        .or_else(|| delays.then(|| document.delay_wave(index)))
}

fn options(
    form: &mut Form,
    column: &mut Column,
    document: &Document,
    index: usize,
    wave: &Wave,
) -> Option<Edited> {
    let mut edit = None;
    for OptionRow { option, label, scale, unset, hint } in OPTIONS {
        let (row, value) = (form.labelled(column, label), document.wave_option(wave, option));
        if let Some(way) = form.stepper(row, value.unwrap_or(unset), hint) {
            let next =
                scale.stepped(value, way).filter(|it| option != WaveOption::Repeats || it != "1");
            edit = (next.as_deref() != value)
                .then(|| document.set_wave_option(index, option, next.as_deref()));
        }
    }
    edit
}

fn squad_row(
    form: &mut Form,
    mut row: Rect,
    document: &Document,
    (wave, index): (usize, usize),
    squad: &Squad,
) -> Option<Edited> {
    let mut changed = squad.clone();
    if let Some(way) =
        form.stepper(cut_left(&mut row, 66.0), &squad.count.to_string(), "How many of them.")
    {
        changed.count = squad.count.saturating_add_signed(way as i32).max(1);
    }
    let removes =
        form.icon(cut_right(&mut row, 16.0), sprite!("editor/cross"), 0.0, "Remove these tanks.");

    let spawns = || {
        let digits = document.spawn_points().into_iter().map(|digit| {
            let art = Art::Brush(Brush::Spawn(Some(digit)));
            Choice::labelled(&digit.to_string(), &format!("Point {digit}")).with_art(art)
        });
        let any = Choice::new("any").with_art(Art::Brush(Brush::Spawn(None)));
        digits.chain([any]).collect()
    };
    let place = Choice::labelled(&squad.spawn, &squad.spawn);
    let spawn = form.choose(
        cut_right(&mut row, 46.0),
        &place,
        spawns,
        "The spawn point at which they enter.",
    );

    let level = form.level;
    let name = kind_named(level, &squad.kind).map_or(&squad.kind, |kind| &kind.name);
    let present = Choice::new(name).with_art(Art::of(EntryWord::Tank, name));
    let kind = form.choose(row, &present, || card::kinds(level), "Their kind.");

    changed.kind = kind.unwrap_or(changed.kind);
    changed.spawn = spawn.unwrap_or(changed.spawn);
    match removes {
        true => Some(document.remove_squad(wave, index)),
        false => (changed != *squad).then(|| document.set_squad(wave, index, &changed)),
    }
}
