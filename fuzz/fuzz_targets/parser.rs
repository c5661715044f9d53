//! Runs [`kvm_fuzz::parser`] under libFuzzer.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| kvm_fuzz::parser(input));
