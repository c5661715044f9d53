//! Runs the test kit of `kvm-platform` on the board.

#![no_std]
#![no_main]

use kvm_bare_metal::Board;
use kvm_platform::kit;

kvm_bare_metal::entry!(main);

fn main(mut board: Board) -> Result<i32, kit::Failure> {
    kit::check(&mut board).map(|()| 0)
}
