//! The maze robot on a PC. A thread stands in for the timer, and a terminal shows each move.

#![forbid(unsafe_code)]

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use maze_robot::Maze;

fn main() -> kvm_core::Result<ExitCode> {
    let is_watched = io::stdout().is_terminal();
    let mut vm = maze_robot::builder(if is_watched { draw } else { |_| {} }).build()?;
    let (remote, period) = (vm.remote(), Duration::from_millis(if is_watched { 30 } else { 1 }));
    thread::spawn(move || {
        loop {
            thread::sleep(period);
            maze_robot::tick(&remote);
        }
    });
    let status = vm.run_main(maze_robot::MAIN_CLASS, &[])?;
    _ = write!(io::stdout(), "{}", vm.state());
    Ok(ExitCode::from(status as u8))
}

/// Draws over the last picture, and leaves the cursor above this one.
fn draw(maze: &Maze) {
    let picture = maze.to_string();
    _ = write!(io::stdout(), "{picture}\x1b[{}A", picture.lines().count()).and_then(|()| io::stdout().flush());
}
