//! Tests of the collectors without the VM.

mod collectors;
mod fake;
mod host;
mod model;
mod scenarios;
