//! Runs [`kvm_fuzz::records`] under libFuzzer.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| kvm_fuzz::records(input));
