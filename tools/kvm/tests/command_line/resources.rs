//! Resources that are too long to read in one step.

use crate::jars::jar;
use crate::{Folder, prints};

const LENGTH: usize = 40 << 20;

fn contents(length: usize) -> Vec<u8> {
    Vec::from_iter((0..length).map(|index| (index % 251) as u8))
}

#[test]
fn a_long_resource_reads_as_a_short_one_does() {
    let folder = Folder::new();
    folder.write("data.jar", jar(&[("long.bin", &contents(1_000_000))]));
    folder.write("data/long.bin", contents(1_000_000));
    let line = format!("1000000 0 300000 100000 {:?} 599999 599999 -1", [400_001 % 251; 3]);
    for (options, place) in [("", "data.jar"), ("--sandbox", "data.jar"), ("--sandbox", "data")] {
        let class_path = std::env::join_paths(["out", place]).unwrap();
        let output = prints(folder.kvm(&format!("{options} -cp")).arg(class_path).arg("app.ReadLong"));
        assert_eq!(Vec::from_iter(output.lines()), [&line; 3], "{options} {place}");
    }
}

#[test]
fn a_resource_can_be_longer_than_the_heap() {
    let folder = Folder::new();
    folder.write("out/long.bin", contents(LENGTH));
    assert_eq!(prints(&mut folder.kvm("-Xmx8m -cp out app.SkipLong")).trim(), LENGTH.to_string());
}
