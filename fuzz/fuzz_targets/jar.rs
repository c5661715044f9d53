//! Runs [`kvm_fuzz::jar`] under libFuzzer.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| kvm_fuzz::jar(input));
