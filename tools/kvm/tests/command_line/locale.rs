//! The default locale comes from the environment as it does on HotSpot.

use crate::{Folder, prints};

/// The language and the country, when `variables` are all that the environment says.
fn locale(variables: &[(&str, &str)], options: &str) -> [String; 2] {
    let folder = Folder::new();
    ["language", "country"].map(|part| {
        let mut kvm = folder.kvm(&format!("{options} -cp out app.Main property user.{part}"));
        prints(kvm.env_clear().envs(variables.iter().copied()))
    })
}

#[test]
fn the_locale_of_c_is_english() {
    assert_eq!(locale(&[], ""), ["en", "US"]);
    assert_eq!(locale(&[("LANG", "C.UTF-8")], ""), ["en", "null"]);
    assert_eq!(locale(&[("LANG", "C.UTF-8"), ("LC_ALL", "POSIX")], ""), ["en", "US"]);
}

#[test]
fn a_locale_that_is_not_installed_voids_the_others() {
    assert_eq!(locale(&[("LANG", "xx_XX.UTF-8")], ""), ["en", "US"]);
    assert_eq!(locale(&[("LANG", "C.UTF-8"), ("LC_TIME", "xx_XX")], ""), ["en", "US"]);
}

#[test]
fn a_property_replaces_only_its_own_part() {
    assert_eq!(locale(&[], "-Duser.language=de"), ["de", "US"]);
}
