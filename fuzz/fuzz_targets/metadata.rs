//! Runs [`kvm_fuzz::metadata`] under libFuzzer.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    kvm_fuzz::metadata(input);
});
