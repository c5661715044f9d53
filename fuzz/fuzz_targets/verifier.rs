//! Runs [`kvm_fuzz::verifier`] under libFuzzer.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| kvm_fuzz::verifier(input));
