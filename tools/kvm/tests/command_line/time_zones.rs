//! Where the default time zone comes from. The expected values are HotSpot's.

use crate::{Folder, prints};

fn summer(options: &str, variable: &str) -> String {
    prints(Folder::new().kvm(&format!("{options} -cp out app.Summer")).env("TZ", variable))
}

#[test]
fn the_variable_names_the_zone() {
    assert_eq!(summer("", "Europe/Berlin"), "Europe/Berlin 14:00:00 CEST 2024");
    assert_eq!(summer("", ":Asia/Tokyo"), "Asia/Tokyo 21:00:00 JST 2024");
    assert_eq!(summer("", "JST-9"), "GMT+09:00 21:00:00 GMT+09:00 2024");
    assert_eq!(summer("", "Nowhere"), if cfg!(unix) { "GMT 12:00:00 GMT 2024" } else { "UTC 12:00:00 UTC 2024" });
}

#[test]
fn the_property_goes_before_the_variable() {
    assert_eq!(summer("-Duser.timezone=PST", "Asia/Tokyo"), "PST 05:00:00 PDT 2024");
    assert_eq!(summer("-Duser.timezone=", "Asia/Tokyo"), "Asia/Tokyo 21:00:00 JST 2024");
    assert_eq!(summer("-Duser.timezone=Nowhere", "JST-9"), "GMT+09:00 21:00:00 GMT+09:00 2024");
}
