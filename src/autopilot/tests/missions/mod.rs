//! The autopilot on missions: small ones that each need one skill, and generated ones.

mod generated;
mod weaknesses;

use std::fs;

use super::{Level, Setup, Verdict, invincible, level, play};

#[test]
fn it_wins_every_sample_mission_with_no_airlift() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/missions");
    let paths = Vec::from_iter(fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
    assert!(paths.len() > 20);
    for path in paths {
        let report = Level::parse("sample", fs::read(&path).unwrap());
        assert_eq!(report.render(false), "", "{path:?}");
        for setup in [Setup::standard(1), Setup::standard(2), Setup { players: 2, ..invincible(3) }]
        {
            let run = play(report.level().unwrap(), &setup);
            assert_eq!(
                (run.verdict, run.airlifts),
                (Verdict::Won, 0),
                "{path:?}, seed {}",
                setup.seed
            );
        }
    }
}

#[test]
fn it_does_not_shoot_the_crate_that_holds_a_plate_down() {
    let text = include_str!("../../../../tests/fixtures/missions/weight-in-the-line-of-fire.level");
    let level = Level::parse("sample", text).into_level().unwrap();
    for seed in 1..=4 {
        let run = play(&level, &Setup::standard(seed));
        // The post's two, and none from a broken crate.
        assert!(run.verdict == Verdict::Won && run.coins <= 2, "{run:?}");
    }
}

#[test]
fn a_run_that_fails_says_why() {
    let verdict = |legend: &str, map, parts| {
        let parts = format!("legend {{ {} }} {parts}", legend.replace("; ", "\n"));
        match play(&level(map, &parts), &invincible(1)).verdict {
            Verdict::Stuck { why, .. } => why,
            Verdict::Lost { to } => to,
            Verdict::Won => "won".to_owned(),
        }
    };
    let unarmed = "player { weapons none } tank{grunt 0}";
    assert_eq!(
        verdict("D = door gate; p = plate gate", "p...PDX", ""),
        "it cannot keep the plate \"gate\" down"
    );
    assert_eq!(
        verdict("D = door gate; o = button gate", "o~~~~~~~~~~~~~~PDX", ""),
        "it cannot shoot the button \"gate\" and make use of it"
    );
    assert_eq!(verdict("", "P........X", "goal reach limit 1"), "time");
    assert_eq!(verdict("H = base home health 10", "PX~~H..0", unarmed), "base");
    let cart = "a = ally mite route e; e = area e; D = door d";
    let parts = format!(
        "goal escort mite when time 99 {{ open d }} {unarmed} kind mite : mite {{ weapon none }}"
    );
    assert_eq!(verdict(cart, "PX~~0..aDe", &parts), "escort");
}

#[test]
fn a_run_ends_though_an_every_sends_tanks_without_end() {
    let parts = "legend { D = door gate\n p = plate gate } goal reach every 3 { tank{mite 0} }";
    let run = play(&level("p......PDX #####0####", parts), &invincible(1));
    assert!(run.seconds < 300.0 && run.kills > 10, "{run:?}");
}
