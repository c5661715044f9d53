//! `java.kvm.Unicode`: the rarer properties of characters, and their names. Also their normal forms.

#[cfg(not(feature = "unicode"))]
mod absent;
#[cfg(feature = "unicode")]
mod normalisation;
#[cfg(feature = "unicode")]
mod tables;

#[cfg(not(feature = "unicode"))]
use absent as normalisation;
#[cfg(not(feature = "unicode"))]
use absent as tables;
use kvm_interp::native;
use kvm_interp::native::Native;

pub const NATIVES: &[Native] = &[
    native!("java/kvm/Unicode.property(II)I", tables::property),
    native!("java/kvm/Unicode.scripts()Ljava/lang/String;", tables::scripts),
    native!("java/kvm/Unicode.nameOf(I)Ljava/lang/String;", tables::name_of),
    native!("java/kvm/Unicode.named(Ljava/lang/String;)I", tables::named),
    native!("java/text/Normalizer.decomposition(IZ)Ljava/lang/String;", normalisation::decomposition),
    native!("java/text/Normalizer.composition(II)I", normalisation::composition),
    native!("java/text/Normalizer.combiningClass(I)I", normalisation::combining_class),
];
