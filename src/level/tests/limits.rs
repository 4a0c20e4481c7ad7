//! The largest levels, and what lies just past them.

use std::time::{Duration, Instant};

use super::{assert_errors_in_level, in_level, level, parse, with_map};

const MIB: usize = 1 << 20;

fn open_map(width: usize, height: usize) -> String {
    format!("PX0{}{}", ".".repeat(width - 3), format!(" {}", ".".repeat(width)).repeat(height - 1))
}

#[test]
fn each_is_allowed_and_one_more_is_refused_by_name() {
    let check = |limit: usize, name: &str, text: &dyn Fn(usize) -> String| {
        level(text(limit));
        let report = parse(text(limit + 1));
        let [error] = report.diagnostics() else { panic!("{}", report.render(false)) };
        assert!(error.message.contains(name), "{}", error.message);
    };
    check(MIB, "1 MiB", &|size| " ".repeat(size - 7) + "level{}");
    check(256, "256 × 256", &|width| with_map(&open_map(width, 2), "tank{0 0}"));
    check(256, "256 × 256", &|height| with_map(&open_map(3, height), "tank{0 0}"));
    check(1_000, "1,000 waves", &|waves| in_level(&"tank{0 0} | ".repeat(waves)));
    check(10_000, "10,000 tanks", &|tanks| {
        in_level(&format!("{} * tank{{0 0}} | tank{{1 1}}", tanks - 1))
    });
}

#[test]
fn a_huge_repeat_is_refused_before_it_is_written_out() {
    assert_errors_in_level(&[
        ("▶999999999999 * tank{0 0}", "10,000 tanks"),
        ("tank{0 0} ▶99999999999999999999999999 * tank{0 0} tank{0 0}", "10,000 tanks"),
    ]);
}

/// The bound is loose for busy machines. Work that grew with the square would take minutes.
#[test]
fn no_file_is_slow() {
    let largest = with_map(&open_map(256, 256), &"tank{grunt 0} ".repeat(10_000));
    let repeated =
        ["x\n", "/*\n", "1,", "}\n", "{", "name “", "tank{grnt 0}", "kind a:0{}", "step{\n}", "#"];
    let floods = repeated.map(|piece| in_level(&piece.repeat((MIB - 20) / piece.len())));
    // An island has the checker try every shot, here from a very long shore and at many barrels.
    let (land, sea) = (".".repeat(255), "~".repeat(255));
    let shores = [format!(" .{land} .{sea}"), format!(" .{sea} .~{}", "b".repeat(254))]
        .map(|rows| with_map(&format!("P{}0 X{sea}{}", &sea[1..], rows.repeat(127)), "tank{0 0}"));
    for text in floods.iter().chain([&largest]).chain(&shores) {
        let start = Instant::now();
        parse(text).render(false);
        assert!(
            start.elapsed() < Duration::from_secs(10),
            "{}",
            text.chars().take(30).collect::<String>()
        );
    }
}
