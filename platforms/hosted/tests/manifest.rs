//! Manifests as they are shipped.

use kvm_hosted::Manifest;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn main_class(text: &[u8]) -> Option<String> {
    Manifest::parse(text).main_class()
}

#[test]
fn every_spelling_gives_the_same_main_class() {
    let spellings: &[&[u8]] = &[
        b"Manifest-Version: 1.0\r\nMain-Class: app.Main\r\n\r\n",
        b"Manifest-Version: 1.0\nMain-Class: app.Main\n",
        b"Manifest-Version: 1.0\rMain-Class: app.Main\r",
        b"Manifest-Version: 1.0\r\r\nMain-Class: app.Main\r\r\n",
        b"Main-Class: app.Main",
        b"\xef\xbb\xbfMain-Class: app.Main\n",
        b"Main-Class: ap\r\n p.M\n ain\r",
        b"Main-Class: app. \n  Main\n",
        b"Main-\n Class:\n app.Main\n",
        b"  Main-Class \t:   app.Main \t\n",
        b"Main-Class:app.Main\n",
        b"MAIN-CLASS: app.Main\n",
        b"\n\nmain-class: app.Main\n",
        b"Manifest-Version: 1.0\n \n\nMain-Class: app.Main\n",
        b"Vendor: Caf\xe9\nnot an attribute\nMain-Class: app.Main\x1a\0",
        b"Main-Class: Other\nMain-Class: app.Main\n",
        b"Name: app\nMain-Class: app.Main\n",
        b"Main-Class: app.Main\n\nName: a/B.class\nMain-Class: Other\n",
        b"Main-Class: app.Main\n  \nname: a/B.class\nMain-Class: Other\n",
    ];
    for text in spellings {
        assert_eq!(main_class(text).as_deref(), Some("app.Main"), "{}", text.escape_ascii());
    }
}

#[test]
fn an_absent_or_empty_main_class_is_none() {
    for text in ["", "Main-Class: \n", "Main-Class\n", "A: b\n\nName: c\nMain-Class: D\n", "A: b\n Main-Class: D\n"] {
        assert_eq!(main_class(text.as_bytes()), None, "{text:?}");
    }
}

#[test]
fn each_value_is_utf8_or_else_latin1() {
    let manifest = Manifest::parse(b"Old: Caf\xe9\nNew: Caf\xc3\n \xa9\nUrl: http://a/b c \n d\n");
    assert_eq!(
        ["old", "new", "url"].map(|key| manifest.get(key)),
        [Some("Café"), Some("Café"), Some("http://a/b c d")]
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn wrapping_at_any_width_keeps_the_value(value in "[a-zé€:/.]{1,200}", width in 2..80usize, end in "\r|\n|\r\n") {
        let line = format!("Key: {value}");
        let text = line.as_bytes().chunks(width).collect::<Vec<_>>().join(format!("{end} ").as_bytes());
        let manifest = Manifest::parse(&text);
        prop_assert_eq!(manifest.get("Key"), Some(value.as_str()));
    }

    #[test]
    fn no_junk_hides_a_last_attribute(junk in prop::collection::vec(prop::sample::select(b"\r\n :a\xc3\xa9\0"), 0..60)) {
        prop_assert_eq!(main_class(&[&junk, &b"\nMain-Class: A"[..]].concat()), Some("A".to_owned()));
    }
}
