//! VMs whose classes are all in an image.

use std::sync::LazyLock;

use kvm_core::{Error, Image, Object, Result, Vm};

use crate::{CLASSES, call, refusal, thrown};

static WORDS: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let rules = "Starved#isReady Starved#run Starved#isHealthy Starved#reachOut Starved#endBadly Values#add Values#fail Values#count Values$Square#* Natives#catching";
    let rom = rules.split(' ').fold(kvm_rom::Builder::new().class_path([&*CLASSES]), kvm_rom::Builder::keep);
    rom.build().unwrap().bytes().as_chunks().0.iter().copied().map(u32::from_ne_bytes).collect()
});

pub fn image() -> Image {
    // SAFETY: the words are what kvm-rom wrote.
    unsafe { Image::from_words(&WORDS) }.unwrap()
}

#[test]
fn what_keep_rules_name_can_be_used() -> Result<()> {
    let raise = |class: String| Err::<(), _>(Error::throw(class, "why"));
    let vm = &mut Vm::builder().image(image()).native("Natives", "raise", raise).stress_gc(true).build()?;
    assert_eq!(call::<_, i32, _>(vm, "Values.add", (1, 2))?, 3);
    assert_eq!(vm.static_field::<i32>("Values", "count")?.get(vm)?, 41);
    let square = vm.constructor::<f64>("Values$Square")?.call(vm, 3.0)?;
    assert_eq!(vm.method::<&Object, f64>("Values$Square", "area")?.call(vm, &square)?, 9.0);
    let exception = thrown(call::<_, (), _>(vm, "Values.fail", "why"));
    assert_eq!(
        format!("{exception} {}", exception.trace()[0]),
        "java.lang.IllegalStateException: why Values.fail(Values.java:54)"
    );
    assert_eq!(call::<_, String, _>(vm, "Natives.catching", "java.io.IOException")?, "java.io.IOException: why");

    assert_eq!(
        refusal(vm.static_method::<i32, String>("Values", "pick")),
        "Values.pick does not exist, or no keep-rule names it"
    );
    assert_eq!(thrown(vm.constructor::<()>("Runs")).class(), "java.lang.ClassNotFoundException");
    Ok(())
}

#[test]
fn an_image_of_another_version_is_refused() {
    let mut words = WORDS.clone();
    words[1] ^= 1;
    // SAFETY: with its fingerprint changed, it is what another version writes.
    let image = unsafe { Image::from_words(kvm_suite::for_good(words)) };
    assert_eq!(refusal(image), "this image was made by another version of kvm: rebuild it");
}
