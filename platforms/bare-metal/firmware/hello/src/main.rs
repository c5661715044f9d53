//! The smallest firmware that runs a Java program.

#![no_std]
#![no_main]

use core::mem::ManuallyDrop;

use kvm_bare_metal::Board;
use kvm_core::{Image, Vm};

const IMAGE: Image = kvm_core::include_image!("hello.rom");

kvm_bare_metal::entry!(main);

fn main(board: Board) -> kvm_core::Result<i32> {
    let builder = Vm::builder().image(IMAGE).platform(board);
    let vm = builder.heap_limit(6 << 10).preallocate_heap(true).stack_limit(1 << 10).build()?;
    // Nothing runs afterwards, so the code that would free the VM can stay out of flash.
    ManuallyDrop::new(vm).run_main("Hello", &[])
}
