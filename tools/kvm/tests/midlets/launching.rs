//! JARs, JADs and options.

use std::fs;

use crate::{Phone, prints, run};

const DEFAULTS: &str = "240x320 MIDP-2.0 Nokia6300/07.21 [-23] 1262347200";

#[test]
fn a_jar_or_a_jad_starts_its_midlet() {
    let phone = Phone::new();
    assert_eq!(prints(&mut phone.kvm("--run-for 1s test.jar")), format!("manifest {DEFAULTS}\n"));
    phone.write("jads/My Game.JAD", "\u{feff}MIDlet-Jar-URL: ..\\test.jar \r\n\r\nWhere:jad");
    assert_eq!(prints(phone.kvm("--run-for=1s").arg("jads/My Game.JAD")), format!("jad {DEFAULTS}\n"));
    let changed = prints(&mut phone.kvm("-Dmicroedition.platform=K750 test.jar --screen 128x160 --run-for 1s"));
    assert!(changed.starts_with("manifest 128x160 MIDP-2.0 K750 "), "{changed}");
    assert!(prints(&mut phone.kvm("--headless test.jar")).starts_with("manifest 240x320"));
    assert!(!phone.path("data").exists());
}

#[test]
fn a_suite_of_several_is_chosen_from() {
    let phone = Phone::new();
    phone.write("two.jad", "MIDlet-Jar-URL: test.jar\nMIDlet-1: Broken,,Absent\nMIDlet-2: The Facts,,Facts\n");
    for name in ["the facts", "Facts", "2"] {
        assert!(prints(phone.kvm("--headless two.jad --midlet").arg(name)).starts_with("manifest"));
    }
    let (status, _, stderr) = run(&mut phone.kvm("--headless two.jad"));
    assert!(status == 1 && stderr.contains("--midlet") && stderr.contains("cannot start Absent"), "{stderr}");
}

#[test]
fn what_cannot_start_says_why_in_a_line() {
    let phone = Phone::new();
    phone.write("lost.jad", "MIDlet-Jar-URL: http://example.invalid/far.jar");
    phone.write("plain.jad", "MIDlet-Jar-URL: test.jar\nMIDlet-1: A,,java.lang.Object");
    let mut cases = vec![
        ("absent.jad", "absent.jad"),
        ("lost.jad", "there is no far.jar"),
        ("plain.jad --headless", "does not extend MIDlet"),
        ("test.jar --midlet Nope", "it has \"Facts\""),
        ("test.jar --screen 240", "--screen needs a size"),
        ("test.jar --scale 0", "--scale needs"),
        ("test.jar --run-for soon", "`soon`"),
        ("test.jar --keys up,jump", "`jump`"),
        ("test.jar level2", "no arguments"),
        ("test.jar --sandbox --allow-net", "--sandbox"),
        ("test.jar --screenshot absent/a.png", "cannot write absent/a.png"),
        ("--headless Main", "MIDlet-1"),
    ];
    cases.extend(cfg!(target_os = "linux").then_some(("test.jar", "--headless")));
    for (line, cause) in cases {
        let (status, _, stderr) = run(&mut phone.kvm(line));
        assert!(status == 1 && stderr.lines().count() == 1 && stderr.contains(cause), "{line}: {stderr}");
    }
}

#[test]
fn a_midlet_runs_on_fuel() {
    let phone = Phone::new();
    phone.write("limit", "--fuel 100");
    for clock in ["--headless", "--run-for 1s"] {
        assert!(prints(&mut phone.kvm(&format!("test.jar {clock} --fuel 100000000"))).starts_with("manifest"));
        let (status, _, stderr) = run(&mut phone.kvm(&format!("test.jar {clock} @limit")));
        assert!(status == 124 && stderr.contains("out of fuel"), "{clock}: {stderr}");
    }
}

#[test]
fn a_midlet_reaches_no_files_and_no_network() {
    let phone = Phone::new();
    phone.write("secret", "text");
    let output = prints(&mut phone.midlet("Reaching", "", "--headless"));
    assert_eq!(output, format!("{}0\n", "SecurityException\n".repeat(9)));
    assert_eq!(fs::read(phone.path("secret")).unwrap(), b"text");
}

#[test]
fn only_a_midlet_that_is_played_live_has_the_time_zone_of_the_host() {
    let phone = Phone::new();
    phone.write("zone.jad", "MIDlet-Jar-URL: test.jar\nMIDlet-1: Zone,,Zone\n");
    assert_eq!(prints(phone.kvm("--headless zone.jad").env("TZ", "JST-9")).trim(), "540");
    assert_eq!(prints(phone.kvm("--run-for 1s zone.jad").env("TZ", "JST-9")).trim(), "0");
}
