//! Scripted runs, pixel for pixel.

use std::io::Cursor;
use std::path::PathBuf;
use std::process::Command;

use kvm_suite::{files, root};

use crate::{Phone, expected, here, prints};

fn pixels(png: &[u8]) -> Vec<u8> {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}

#[track_caller]
fn assert_shows(mut kvm: Command, picture: PathBuf) {
    let shot = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(picture.file_name().unwrap());
    prints(kvm.arg("--screenshot").arg(&shot));
    let found = files::read(&shot).unwrap();
    assert!(
        pixels(&found) == pixels(&expected(&picture, &found)),
        "{} differs from {}",
        shot.display(),
        picture.display()
    );
}

fn sample(phone: &Phone, options: &str) -> Command {
    let mut kvm = phone.kvm(options);
    kvm.arg(root().join("examples/midlets/samples.jar"));
    kvm
}

fn picture(name: &str) -> PathBuf {
    here().join(format!("screenshots/{name}.png"))
}

#[test]
fn the_game() {
    let keys = "right:900,down:1400,right:700,down:600";
    assert_shows(sample(&Phone::new(), &format!("--midlet Gems --keys {keys}")), root().join("docs/gems.png"));
}

#[test]
fn the_form_by_keys_and_by_pointer() {
    let filled = "text:Zo%C3%AB,down,fire,down,down,fire,down,down,fire,down,down,right,right";
    let noted = format!("{filled},soft1,down,fire,down,fire,soft1,up,fire,text:Ring%20twice.");
    let tapped = "text:Zo%C3%AB,tap:90:80,tap:90:120,tap:90:135,tap:112:190";
    for (name, keys) in [
        ("form", filled),
        ("form", tapped),
        ("menu", &format!("{filled},down,fire,up,soft1,down")),
        ("list", "tap:20:310,tap:20:272,down"),
        ("text-box", &noted),
        ("alert", &format!("{noted},soft2,soft1,fire")),
    ] {
        assert_shows(sample(&Phone::new(), &format!("--midlet Order --keys {keys}")), picture(name));
    }
    let scrolled = "--midlet Order --screen 128x128 --keys drag:60:90:60:-200";
    assert_shows(sample(&Phone::new(), scrolled), picture("small-form"));
}

#[test]
fn shapes_and_fonts() {
    assert_shows(Phone::new().midlet("Gallery", "", ""), picture("gallery"));
}
