//! Runs [`kvm_fuzz::run`] under libFuzzer.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| kvm_fuzz::run(input));
