//! Saves that are symbolic links, as into a folder that is synchronised or under version control.

use std::os::unix::fs::{PermissionsExt, symlink};

use super::*;

#[test]
fn the_target_of_a_link_is_written_whether_it_is_good_damaged_or_yet_to_be_made() {
    for before in [Some("[garage]\ncoins = 1\n"), Some("junk"), None] {
        let root = tempdir().unwrap();
        let (home, cloud) = (root.path().join("home"), root.path().join("cloud"));
        [&home, &cloud].iter().for_each(|folder| fs::create_dir(folder).unwrap());
        symlink("../cloud/step", home.join(FILE)).unwrap();
        symlink(FILE, cloud.join("step")).unwrap();
        before.iter().for_each(|text| fs::write(cloud.join(FILE), text).unwrap());

        let mut store = Store::in_folder(&home);
        store.load::<Progress>();
        assert_eq!(store.save(&with_coins(5)), None);
        assert!(home.join(FILE).is_symlink() && cloud.join("step").is_symlink());
        assert_eq!(Store::in_folder(&cloud).load(), (with_coins(5), None), "{before:?}");
    }
}

#[test]
fn a_link_that_leads_round_in_a_circle_is_left_untouched() {
    let home = tempdir().unwrap();
    symlink(FILE, home.path().join(FILE)).unwrap();
    assert_says(Store::in_folder(home.path()).save(&with_coins(5)), "left untouched");
    assert!(home.path().join(FILE).is_symlink());
}

#[test]
fn a_file_keeps_its_permissions() {
    let home = tempdir().unwrap();
    let (mut store, file) = (Store::in_folder(home.path()), home.path().join(FILE));
    store.save(&with_coins(1));
    fs::set_permissions(&file, fs::Permissions::from_mode(0o664)).unwrap();
    store.save(&with_coins(2));
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o664);
}
