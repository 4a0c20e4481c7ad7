//! What a round asks besides a fight: each task sets its things down, and writes its own lines.

use strum::VariantArray;

use super::canvas::Canvas;
use super::sites::{self, Sites};
use crate::geom::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Task {
    Waves,
    Cover,
    Hunt,
    Pumps,
    Circuit,
    Defence,
    Heist,
}

/// A task's part of a level.
#[derive(Default)]
pub(super) struct TaskScript {
    pub hint: Option<&'static str>,
    pub legend: Vec<String>,
    pub lines: Vec<String>,
    /// How many of the usual waves it stands in for.
    pub waves_replaced: u32,
}

impl Task {
    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Waves => "Clear the waves",
            Self::Cover => "Paint the floor under fire",
            Self::Hunt => "Hunt three captains",
            Self::Pumps => "Take the pumps",
            Self::Circuit => "Join two sockets with paint",
            Self::Defence => "Defend the depot",
            Self::Heist => "Steal the key and get out",
        }
    }

    /// It comes before the cover, which keeps clear of what it has set down.
    pub(super) fn set_up(self, canvas: &mut Canvas, sites: &Sites, round: u32) -> TaskScript {
        let (x, y) = (canvas.half_width, canvas.half_height);
        let mut place = |mark, places: &[(i32, i32)]| {
            for &(x, y) in places {
                sites::claim(canvas, Cell::new(x, y), mark, |_, cell| {
                    sites.is_clear_of_the_start(cell)
                });
            }
        };
        match self {
            Self::Waves => TaskScript::default(),
            Self::Cover => TaskScript {
                hint: Some("The portal opens for paint, whoever is left."),
                lines: vec![format!("goal cover {}", 55 + round.min(10))],
                ..TaskScript::default()
            },
            Self::Hunt => {
                place('C', &[(-x / 5, -y), (x / 5, y), (x, -y / 3)]);
                let health = 130 + 8 * round.min(100);
                let kind = format!(
                    "kind captain : heavy {{ title \"Captain\"  tint gold  health {health}  speed 1.8  coins 8 }}"
                );
                TaskScript {
                    hint: Some("Only the captains count. They sleep until they see you."),
                    legend: strings(&["C = tank captain asleep"]),
                    lines: strings(&[&kind, "goal destroy captain"]),
                    waves_replaced: 1,
                }
            }
            Self::Pumps => {
                place('U', &[(-x / 3, -y / 2), (0, y), (x * 2 / 3, -y / 2)]);
                TaskScript {
                    hint: Some("A pump sprays for whoever painted it last."),
                    legend: strings(&["U = pump pumps"]),
                    lines: strings(&["goal on pumps and clear"]),
                    waves_replaced: 1,
                }
            }
            Self::Circuit => {
                place('O', &[(-x / 2, y / 2), (x / 2, -y / 2)]);
                TaskScript {
                    hint: Some("Lay one unbroken line of paint from socket to socket."),
                    legend: strings(&["O = socket circuit"]),
                    lines: strings(&["goal on circuit and clear"]),
                    waves_replaced: 1,
                }
            }
            Self::Defence => {
                place_obstacle(canvas, Cell::new(-x / 2, 0), 'D');
                TaskScript {
                    hint: Some("They go for the depot. Meet them on their way."),
                    legend: vec![format!("D = base depot health {}", 500 + 40 * round.min(100))],
                    lines: strings(&["goal clear"]),
                    waves_replaced: 0,
                }
            }
            Self::Heist => {
                place('K', &[(x / 3, y)]);
                place('G', &[(x / 3 - 3, y), (x / 3 + 3, y)]);
                place_obstacle(canvas, Cell::new(-x / 4, -y), 'B');
                cage(canvas, 'K', 'V');
                cage(canvas, 'X', 'E');
                TaskScript {
                    hint: Some("The button opens the key's cage, and the key opens the portal's."),
                    legend: strings(&[
                        "B = button cage",
                        "V = door cage",
                        "K = key gate",
                        "E = door gate",
                        "G = tank heavy asleep",
                    ]),
                    lines: strings(&[
                        "goal reach",
                        "when on gate { say \"The alarm!\"  3 * tank{scout any}  2 * tank{shield 0} }",
                    ]),
                    waves_replaced: 1,
                }
            }
        }
    }
}

fn strings(lines: &[&str]) -> Vec<String> {
    lines.iter().map(|&line| line.to_owned()).collect()
}

/// Rings the tile that has `mark` with doors. No other mark is that close to it.
fn cage(canvas: &mut Canvas, mark: char, door: char) {
    let Some(middle) = canvas.find(mark) else { return };
    middle.around(1).filter(|&cell| cell != middle).for_each(|cell| canvas.mark(cell, door));
}

/// Off the road, if there is room there.
fn place_obstacle(canvas: &mut Canvas, target: Cell, mark: char) {
    if sites::claim(canvas, target, mark, sites::is_off_the_road).is_none() {
        sites::claim(canvas, target, mark, |_, _| true);
    }
}
