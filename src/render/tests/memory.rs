//! Memory in the real window. The figures are the whole process's, as Linux reports them,
//! so these run one at a time.
#![cfg(target_os = "linux")]

use std::cell::RefCell;

use super::{Set, in_window};
use crate::geom::{Cell, Vec2, vec2};
use crate::render::{Camera, Hud, window_size};
use crate::sim::{Command, Side};

fn resident_mebibytes() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find(|line| line.starts_with("VmRSS:")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap() / 1024
}

fn resize_window(size: Vec2) {
    in_window(move |_| macroquad::miniquad::window::set_window_size(size.x as u32, size.y as u32));
    assert!((0..1000).any(|_| in_window(|_| window_size()) == size), "the window kept its size");
}

fn open_map(side: usize) -> String {
    let middle = format!("{}\n", ".".repeat(side)).repeat(side - 2);
    format!("P{0}\n{middle}0{1}X", ".".repeat(side - 1), ".".repeat(side - 2))
}

#[test]
#[ignore = "needs a display"]
fn memory_is_flat_over_two_hundred_level_loads() {
    let load = |loads: usize| {
        for _ in 0..loads {
            in_window(|renderer| {
                let mut set = Set::new(&open_map(24), "tank{grunt 0}");
                set.play(30, Command { paint: true, fire: true, ..Command::default() });
                set.draw(renderer, Some(&Hud::default()));
            });
        }
        resident_mebibytes()
    };
    let (early, late) = (load(20), load(180));
    println!("{early} MiB after 20 loads, {late} MiB after 200");
    assert!(late < early + 16, "{early} MiB grew to {late}");
}

#[test]
#[ignore = "needs a display"]
fn the_largest_map_full_of_crates_and_paint_fits_in_500_mebibytes_at_1080p() {
    thread_local! {
        /// It has to stay on the window's thread from frame to frame.
        static SET: RefCell<Option<Set>> = const { RefCell::new(None) };
    }
    let (mut peak, usual) = (0, in_window(|_| window_size()));
    resize_window(vec2(1920.0, 1080.0));
    for block in Cell::new(0, 0).through(Cell::new(15, 15)) {
        in_window(move |renderer| {
            SET.with_borrow_mut(|set| {
                let set = set.get_or_insert_with(|| Set::new(&open_map(256).replace(".", "c"), ""));
                for spot in Cell::new(0, 0).through(Cell::new(3, 3)) {
                    set.splash(block.corner() * 16.0 + spot.centre() * 4.0, 5.6, Side::Ours);
                }
                set.camera = Camera::new(Vec2::splat(256.0), block.centre() * 16.0);
                set.draw(renderer, Some(&Hud::default()));
            });
        });
        peak = peak.max(resident_mebibytes());
    }
    let coverage = in_window(|_| SET.take().unwrap().world.battle().paint().coverage());
    resize_window(usual);
    println!("{peak} MiB with {coverage} % painted");
    assert!(coverage > 99.9 && peak < 500, "{peak} MiB with {coverage} % painted");
}
