//! Playing through a pack that is a folder.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use super::*;
use crate::catalog::{Loadout, Upgrade};
use crate::pack::tests::write_folder;
use crate::screens::draft::LevelSource;
use crate::screens::route::ShopVisit;

/// At the first of three levels, of which the second is broken.
fn start(folder: &Path, manifest: &str) -> (Rig, Rc<Pack>) {
    let files = [
        ("1.level", CORRIDOR),
        ("2.level", "level {"),
        ("3.level", CORRIDOR),
        ("pack.txt", manifest),
    ];
    write_folder(folder, &files);
    let mut rig = Rig::campaign(CORRIDOR);
    let pack = Rc::new(Pack::open(folder, &rig.cx.progress).unwrap());
    enter(&mut rig, &pack, 0);
    (rig, pack)
}

fn enter(rig: &mut Rig, pack: &Rc<Pack>, index: usize) {
    let draft = LevelSource::in_pack(pack, index).into_draft().ok().unwrap();
    rig.play = Play::in_pack(Rc::clone(pack), index, draft, &mut rig.cx);
}

fn onward(rig: &mut Rig) -> Route {
    let Some(Transition::Replace(route)) = rig.play.choose(Choice::Onward, &mut rig.cx) else {
        panic!()
    };
    route
}

fn loadout(rig: &Rig) -> Loadout {
    rig.play.stage.battle().setup().loadout
}

#[test]
fn next_passes_over_a_broken_level_and_the_last_win_leads_to_the_ending() {
    let folder = tempfile::tempdir().unwrap();
    let (mut rig, pack) = start(folder.path(), "pack {}");
    assert_eq!(loadout(&rig), Loadout::every_weapon());
    rig.drive_to_the_results();
    assert!(matches!(onward(&mut rig), Route::Level(_, 2)));
    enter(&mut rig, &pack, 2);
    rig.drive_to_the_results();
    assert!(matches!(onward(&mut rig), Route::Ending(_)));

    let saved = rig.saved();
    assert_eq!((pack.wins(&saved), pack.standing(&saved).garage.coins), (2, 0));
    assert_eq!(*saved, *Progress::default(), "the campaign is untouched");
}

#[test]
fn a_pack_with_a_shop_has_its_own_coins_and_tank() {
    let folder = tempfile::tempdir().unwrap();
    let (mut rig, pack) = start(folder.path(), "pack { shop yes }");
    rig.cx.progress.garage.deposit(1000);
    assert!(rig.cx.progress.garage.buy(Upgrade::ARMOUR));
    let campaigns = rig.cx.progress.garage.clone();
    enter(&mut rig, &pack, 0);
    assert_eq!(loadout(&rig), Loadout::default());
    rig.drive_to_the_results();
    assert!(matches!(onward(&mut rig), Route::Shop(ShopVisit::BeforeLevel(_, 2))));

    let garage = &mut pack.standing_mut(&mut rig.cx.progress).garage;
    assert_eq!(garage.coins, 1);
    garage.deposit(1000);
    assert!(garage.buy(Upgrade::ARMOUR) && garage.buy(Upgrade::ARMOUR));
    enter(&mut rig, &pack, 2);
    assert_eq!((loadout(&rig).stage(Upgrade::ARMOUR), &rig.cx.progress.garage), (2, &campaigns));
}

#[test]
fn the_results_name_a_bonus_level_that_a_win_opens_and_that_level_leads_back_to_the_list() {
    let folder = tempfile::tempdir().unwrap();
    let bonus = CORRIDOR.replace("goal", "name \"Extra\" bonus 1 goal");
    write_folder(folder.path(), &[("1.level", CORRIDOR), ("2.level", &bonus)]);
    let mut rig = Rig::campaign(CORRIDOR);
    let pack = Rc::new(Pack::open(folder.path(), &rig.cx.progress).unwrap());
    let mut outcome = |index| {
        enter(&mut rig, &pack, index);
        rig.drive_to_the_results();
        let Phase::Over(results) = &rig.play.phase else { panic!() };
        (results.prizes.clone(), results.choices[0].1)
    };
    assert_eq!(outcome(0), (Some("Unlocked: the bonus level Extra!".to_owned()), Choice::Onward));
    assert_eq!(outcome(1), (None, Choice::Leave));
}

#[test]
fn a_saved_level_reloads_in_play_and_its_win_is_still_the_same_levels() {
    let folder = tempfile::tempdir().unwrap();
    let (mut rig, pack) = start(folder.path(), "pack {}");
    fs::write(folder.path().join("1.level"), CORRIDOR.replace("goal", "name \"New\" goal"))
        .unwrap();
    let began = Instant::now();
    while rig.play.level.name() != "New" {
        assert!(began.elapsed() < Duration::from_secs(60), "it never reloaded");
        rig.frame([]);
    }
    rig.drive_to_the_results();
    assert!(pack.record(0, &rig.saved()).won);
}

#[test]
fn a_win_with_an_authors_key_is_not_recorded_and_still_leads_on() {
    let folder = tempfile::tempdir().unwrap();
    let (mut rig, _) = start(folder.path(), "pack {}");
    rig.tap(Key::F2);
    rig.drive_to_the_results();
    assert!(matches!(onward(&mut rig), Route::Level(_, 2)));
    assert_eq!(rig.saved(), Progress::default());
}

#[test]
fn a_battle_that_a_dropped_file_covers_is_paused_on_the_way_back() {
    let mut rig = Rig::campaign(CORRIDOR);
    rig.play.suspend();
    assert!(rig.play.has_menu() && !rig.is_running());
}
