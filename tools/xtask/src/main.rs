//! Chores of the repository, run as `cargo xtask`.

#![forbid(unsafe_code)]

mod classlib;
mod jar;
mod record;

use std::env;
use std::process::ExitCode;

use anyhow::anyhow;

const USAGE: &str = "usage: cargo xtask TASK
  classlib [--check]   rebuild the class library's JAR, or check that it matches its sources and javac has no warning
  record [NAME...]     record from HotSpot what the test programs print: all, or those named by NAME, AREA or AREA/NAME";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    let done = match arguments.iter().map(String::as_str).collect::<Vec<_>>().as_slice() {
        ["classlib"] => classlib::build(),
        ["classlib", "--check"] => classlib::check(),
        ["record", names @ ..] => record::record(names),
        _ => Err(anyhow!(USAGE)),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        }
    }
}
