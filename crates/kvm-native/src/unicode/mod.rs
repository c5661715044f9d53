//! `java.kvm.Unicode`: the rarer properties of characters, and their names.

#[cfg(not(feature = "unicode"))]
mod absent;
#[cfg(feature = "unicode")]
mod tables;

#[cfg(not(feature = "unicode"))]
use absent as tables;
use kvm_interp::native;
use kvm_interp::native::Native;

pub const NATIVES: &[Native] = &[
    native!("java/kvm/Unicode.property(II)I", tables::property),
    native!("java/kvm/Unicode.scripts()Ljava/lang/String;", tables::scripts),
    native!("java/kvm/Unicode.nameOf(I)Ljava/lang/String;", tables::name_of),
    native!("java/kvm/Unicode.named(Ljava/lang/String;)I", tables::named),
];
