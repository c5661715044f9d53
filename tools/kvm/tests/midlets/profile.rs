//! The API of the profile.

use std::fs;

use crate::{Phone, assert_expected, here, prints, run};

fn check(class: &str, options: &str) {
    assert_expected(class, &prints(&mut Phone::new().midlet(class, "", options)));
}

#[test]
fn events_come_in_order_on_one_thread_and_exceptions_are_survived() {
    let keys = "--keys up,5:600,x,tap:3:4,drag:1:2:-5:300,soft1,p,q,n,fire";
    let (status, stdout, stderr) = run(&mut Phone::new().midlet("Callbacks", "", keys));
    assert_expected("Callbacks", &stdout);
    assert!(status == 0 && stderr.contains("IllegalStateException: from a key") && stderr.contains("Callbacks.java"));
}

#[test]
fn games_that_break_the_rules_of_threads_still_play() {
    for style in ["loop-in-start", "lock-canvas", "lock-other", "never-sleep"] {
        let output = prints(&mut Phone::new().midlet("Unruly", &format!("Style: {style}"), "--keys wait:100,fire"));
        assert_eq!(output, "painted, and saw the key\n", "{style}");
    }
}

#[test]
fn drawing() {
    check("Drawing", "--run-for 1s");
    check("Drawing", "--run-for 60s -Xstress-gc");
}

#[test]
fn game_package() {
    check("Layers", "--run-for 1s");
}

#[test]
fn nokia_ui() {
    check("Nokia", "--run-for 1s");
}

#[test]
fn screens() {
    let keys = "text:12x,left,clear,down,right,down,fire,down,fire,down,down,7,down,fire,tap:20:10,soft2,\
        wait:2500,down,down,fire,soft2";
    check("Screens", &format!("--keys {keys}"));
}

#[test]
fn players_send_events_without_a_sound_device() {
    check("Sounds", "--run-for 20s");
}

#[test]
fn image_formats() {
    let files = fs::read_dir(here().join("images")).unwrap().map(|entry| entry.unwrap());
    let files = Vec::from_iter(files.map(|it| (it.file_name().into_string().unwrap(), fs::read(it.path()).unwrap())));
    let phone =
        Phone::with_resources(&Vec::from_iter(files.iter().map(|(name, bytes)| (name.as_str(), bytes.clone()))));
    assert_expected("Images", &prints(&mut phone.midlet("Images", "", "--run-for 5s")));
}

#[test]
fn large_images_take_turns_with_other_threads() {
    // Each pixel's colour is its index.
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 1500, 1500);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    let samples =
        Vec::from_iter((0..1500 * 1500).flat_map(|index: u32| [16, 8, 0].map(|shift| (index >> shift) as u8)));
    encoder.write_header().unwrap().write_image_data(&samples).unwrap();
    let phone = Phone::with_resources(&[("large.png", file)]);
    for clock in ["--run-for 60s", "--headless"] {
        assert_expected("Large", &prints(&mut phone.midlet("Large", "", clock)));
    }
}

#[test]
fn frames_keep_to_their_rate() {
    let rate = |options: &str| -> u32 {
        let output = prints(&mut Phone::new().midlet("Scene", "Frames: 100", &format!("--run-for 10s {options}")));
        output.trim_end_matches(" frames per second\n").parse().unwrap()
    };
    let rates = [rate(""), rate("--fps 20"), rate("--fps 0")];
    assert!(matches!(rates, [59..=62, 19..=21, 200..=u32::MAX]), "{rates:?}");
}

#[test]
fn bad_arguments_end_as_exceptions() {
    check("Misuse", "--run-for 3600s");
}
