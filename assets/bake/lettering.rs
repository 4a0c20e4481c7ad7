//! Turns the brush strokes of `assets/lettering.svg` into a table of letters.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use kurbo::{BezPath, PathEl, Point};
use resvg::usvg::roxmltree::{Document, Node};

use crate::Fallible;

/// How far a curve's straight pieces may stray from it, in the drawing's units.
const TOLERANCE: f64 = 0.04;
/// A letter's sides are measured in bands of this height, from its top down, for kerning.
const BAND: f64 = 6.0;
const BANDS: usize = 14;
const TOP: f64 = -12.0;

/// A straight piece of a stroke: its ends, and the brush's radius.
type Dab = (Point, Point, f64);

pub fn bake(source: &Path, out: &Path) -> Fallible<()> {
    let text = fs::read_to_string(source)?;
    let document = Document::parse(&text)?;
    let mut table = String::from("&[\n");
    for group in document.descendants() {
        let Some(letter) = group.attribute("data-letter") else { continue };
        let character: char =
            letter.parse().map_err(|_| format!("lettering.svg: {letter} is not one character"))?;
        let dabs = dabs(group).map_err(|error| format!("lettering.svg: {letter}: {error}"))?;
        let [left, right] = [-1.0, 1.0].map(|side| reach(&dabs, side));
        write!(
            table,
            "Shape {{ character: {character:?}, reach: [&{left:.2?}, &{right:.2?}], dabs: &["
        )?;
        for (from, to, radius) in dabs {
            let [from, to] = [from, to].map(|point| (point.x, point.y));
            write!(
                table,
                "Dab {{ from: vec2{from:.2?}, to: vec2{to:.2?}, radius: {radius:.2} }},"
            )?;
        }
        table += "] },\n";
    }
    Ok(fs::write(out.join("lettering.rs"), table + "]")?)
}

fn dabs(letter: Node) -> Fallible<Vec<Dab>> {
    let mut dabs = Vec::new();
    for stroke in letter.children().filter(Node::is_element) {
        let width = stroke.ancestors().find_map(|node| node.attribute("stroke-width"));
        let radius = width.ok_or("a path has no stroke-width")?.parse::<f64>()? / 2.0;
        let path = BezPath::from_svg(stroke.attribute("d").ok_or("only paths can be used")?)?;
        let (mut start, mut at) = (Point::ZERO, Point::ZERO);
        kurbo::flatten(path, TOLERANCE, |step| match step {
            PathEl::MoveTo(point) => (start, at) = (point, point),
            step => {
                let to = step.end_point().unwrap_or(start);
                dabs.push((std::mem::replace(&mut at, to), to, radius));
            }
        });
    }
    if dabs.is_empty() { Err("it has no strokes".into()) } else { Ok(dabs) }
}

/// How far the paint reaches in each band, to the left if `side` is -1 and to the right if it
/// is 1. Far less than nothing in a band that has none.
fn reach(dabs: &[Dab], side: f64) -> [f64; BANDS] {
    std::array::from_fn(|band| {
        let middle = TOP + BAND * (band as f64 + 0.5);
        let discs = dabs.iter().flat_map(|&(from, to, radius)| {
            (0..=16).map(move |step| (from.lerp(to, f64::from(step) / 16.0), radius))
        });
        let reaches = discs.filter_map(|(centre, radius)| {
            let away = ((centre.y - middle).abs() - BAND / 2.0).max(0.0);
            (away < radius).then(|| side * centre.x + (radius * radius - away * away).sqrt())
        });
        reaches.fold(-999.0, f64::max)
    })
}
