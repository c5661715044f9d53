//! The maze robot of `examples/maze-robot` on the mps2-an385 board, whose first timer gives it its ticks.

#![no_std]
#![no_main]

extern crate alloc;

use alloc::string::ToString;
use core::cell::OnceCell;

use critical_section::Mutex;
use kvm_bare_metal::Board;
use kvm_core::Remote;

const TIMER_INTERRUPT: u8 = 8;
const TIMER_CONTROL: *mut u32 = 0x4000_0000 as _;
const TIMER_RELOAD: *mut u32 = 0x4000_0008 as _;
const TIMER_INTERRUPT_CLEAR: *mut u32 = 0x4000_000C as _;
const RUN_AND_INTERRUPT: u32 = 0b1001;
/// Five milliseconds.
const CYCLES_PER_TICK: u32 = 25_000_000 / 200;

static VM: Mutex<OnceCell<Remote>> = Mutex::new(OnceCell::new());

kvm_bare_metal::entry!(main);

fn main(mut board: Board) -> kvm_core::Result<i32> {
    board.on_interrupt(TIMER_INTERRUPT, on_timer);
    let builder = maze_robot::builder(|_| {}).platform(board);
    let mut vm = builder.heap_limit(16 << 10).preallocate_heap(true).stack_limit(1 << 10).build()?;
    critical_section::with(|lock| _ = VM.borrow(lock).set(vm.remote()));
    // SAFETY: these are the registers of a timer that nothing else uses.
    unsafe {
        TIMER_RELOAD.write_volatile(CYCLES_PER_TICK);
        TIMER_CONTROL.write_volatile(RUN_AND_INTERRUPT);
    }
    let status = vm.run_main(maze_robot::MAIN_CLASS, &[])?;
    kvm_bare_metal::print(&vm.state().to_string());
    Ok(status)
}

fn on_timer() {
    // SAFETY: as in `main`.
    unsafe { TIMER_INTERRUPT_CLEAR.write_volatile(1) };
    critical_section::with(|lock| VM.borrow(lock).get().map(maze_robot::tick));
}
