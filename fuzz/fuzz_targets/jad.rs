//! Runs [`kvm_fuzz::jad`] under libFuzzer.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| kvm_fuzz::jad(input));
