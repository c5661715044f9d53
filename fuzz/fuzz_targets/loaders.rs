//! Runs [`kvm_fuzz::loaders`] under libFuzzer.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    kvm_fuzz::loaders(input);
});
