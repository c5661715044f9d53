//! Runs the program that the host's file `launch` names: options, the main class and its arguments, with NUL between.

#![no_std]
#![no_main]

extern crate alloc;

mod host_files;

use alloc::string::String;
use alloc::vec::Vec;
use core::mem::ManuallyDrop;

use kvm_bare_metal::{Board, free_memory};
use kvm_core::{Builder, Collector, Error, Grant, Image, Result, Vm};

const IMAGE: Image = kvm_core::include_image!("runner.rom");

/// The Java heap gets one in this many bytes. The rest is for stacks, the VM's tables and the classes that it loads.
const HEAP_SHARE: usize = if cfg!(feature = "loader") { 4 } else { 2 };
const STACK_SHARE: usize = 8;
const LARGEST_STACK: usize = 1 << 20;

kvm_bare_metal::entry!(main);

fn main(board: Board) -> Result<i32> {
    let launch = host_files::read(c"launch", usize::MAX).ok().flatten().and_then(|bytes| String::from_utf8(bytes).ok());
    let launch = launch.ok_or_else(|| Error::Settings("the host has no file `launch`".into()))?;
    let words = Vec::from_iter(launch.split('\0'));
    let (options, program) = words.split_at(words.iter().take_while(|word| word.starts_with('-')).count());
    let (class, arguments) = program.split_first().ok_or_else(|| Error::Settings("no class to run".into()))?;
    // Nothing runs afterwards, so the code that would free the VM can stay out of flash.
    ManuallyDrop::new(build(board, options)?).run_main(class, arguments)
}

/// Apart from `main`, so that the builder is off the native stack while the program runs.
#[inline(never)]
fn build(board: Board, options: &[&str]) -> Result<Vm> {
    let size = |name| options.iter().rev().find_map(|option| option.strip_prefix(name)?.parse().ok());
    let heap = size("-Xmx").unwrap_or(usize::MAX).min(free_memory() / HEAP_SHARE);
    let stack = size("-Xss").unwrap_or(LARGEST_STACK).min(free_memory() / STACK_SHARE);
    let builder = Vm::builder().image(IMAGE).platform(board).grant(Grant::SerialPorts);
    let builder = builder.heap_limit(heap).preallocate_heap(true).stack_limit(stack);
    #[cfg(feature = "loader")]
    let builder = builder.class_source(host_files::Classes);
    options.iter().copied().fold(builder, apply).build()
}

fn apply(builder: Builder, option: &str) -> Builder {
    match option {
        "-ea" => builder.assertions(true),
        "--gc=incremental" => builder.collector(Collector::Incremental),
        _ if let Some(property) = option.strip_prefix("-D") => {
            let (key, value) = property.split_once('=').unwrap_or((property, ""));
            builder.property(key, value)
        }
        _ => builder,
    }
}
