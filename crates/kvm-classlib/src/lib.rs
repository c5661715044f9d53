//! The class library of the kvm Java virtual machine. Its sources are in `java/`. This crate is internal.

#![no_std]
