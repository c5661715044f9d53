//! The robot ends on a PC as it does on the board, whose run `cargo xtask test-on boards` compares with the same file.

use std::process::Command;

#[test]
fn the_robot_leaves_the_maze() {
    let run = Command::new(env!("CARGO_BIN_EXE_maze-robot")).output().unwrap();
    assert!(run.status.success(), "{run:?}");
    assert_eq!(String::from_utf8_lossy(&run.stdout).replace('\r', ""), include_str!("../ending.expected"));
}
