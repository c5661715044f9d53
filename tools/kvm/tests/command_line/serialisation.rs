//! kvm and HotSpot read each other's files.

use kvm_suite::Jdk;

use crate::{Folder, prints};

#[test]
fn each_vm_reads_what_the_other_wrote() {
    let folder = Folder::new();
    let kvm = |task: &str| prints(&mut folder.kvm(&format!("-cp out app.Exchange {task}")));
    let hotspot = |task: &str| {
        let mut java = Jdk::baseline().unwrap().java();
        prints(java.current_dir(folder.path("")).args(["-cp", "out", "app.Exchange"]).args(task.split(' ')))
    };
    let wanted = hotspot("write hotspot.ser");
    assert_eq!(wanted.lines().count(), 15);
    assert_eq!(kvm("write kvm.ser"), wanted);
    assert_eq!(kvm("read hotspot.ser"), wanted);
    assert_eq!(hotspot("read kvm.ser"), wanted);
}
