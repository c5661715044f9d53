//! The robot's devices, as natives of `robot.Hardware`. The PC and the board add only a platform and a timer.

#![no_std]
#![forbid(unsafe_code)]

mod maze;

use kvm_core::{Builder, Env, Error, Image, Remote, Vm};
pub use maze::Maze;

/// The class that steers.
pub const MAIN_CLASS: &str = "robot.Pilot";

const IMAGE: Image = kvm_core::include_image!("robot.rom");
const HARDWARE: &str = "robot.Hardware";

/// A VM for the robot. `draw` is called at each move.
pub fn builder(draw: fn(&Maze)) -> Builder<Maze> {
    Vm::builder_with(Maze::default())
        .image(IMAGE)
        // Ticks that the program has no time for are dropped, and do not pile up.
        .event_limit(1)
        .native(HARDWARE, "awaitTick", |env: &mut Env<Maze>| {
            env.state_mut().tick();
            env.next_event()
        })
        .native(HARDWARE, "distance", |env: &mut Env<Maze>, direction: i32| env.state().distance(direction))
        .native(HARDWARE, "seesDaylight", |env: &mut Env<Maze>| env.state().is_left())
        .native(HARDWARE, "isMoving", |env: &mut Env<Maze>| env.state().is_moving())
        .native(HARDWARE, "drive", move |env: &mut Env<Maze>, direction: i32| {
            if !env.state_mut().drive(direction) {
                return Err(Error::throw("java.lang.IllegalStateException", "a wall is in the way"));
            }
            draw(env.state());
            Ok(())
        })
}

/// What the timer does. It wakes the thread that waits in `awaitTick`, and is safe in an interrupt handler.
pub fn tick(vm: &Remote) {
    vm.post(0);
}
