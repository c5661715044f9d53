//! The world that stands in for real motors and sensors.

use core::fmt;

const PLAN: [&[u8; 21]; 11] = [
    b"#####################",
    b"#     #       #     #",
    b"# ### # ##### # ### #",
    b"#   #   #   #   #   #",
    b"### ##### # ##### ###",
    b"#   #     #     #   #",
    b"# ### ######### ### #",
    b"# #   #       #   # #",
    b"# # ### ##### # ### #",
    b"#   #       #   #    ",
    b"#####################",
];
const START: Square = (1, 1);
const EXIT: Square = (9, 20);

/// By heading: north, east, south and west.
const STEPS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
const ARROWS: [char; 4] = ['^', '>', 'v', '<'];

/// A row and a column.
type Square = (usize, usize);

/// A maze with a robot in it. `Display` draws it.
pub struct Maze {
    robot: Square,
    heading: usize,
    is_moving: bool,
    /// A bit for each square that the robot has been on.
    trail: [u32; PLAN.len()],
}

impl Default for Maze {
    fn default() -> Self {
        Self { robot: START, heading: 1, is_moving: false, trail: [0; PLAN.len()] }
    }
}

/// The square next to another, unless that is a wall.
fn beside((row, column): Square, heading: usize) -> Option<Square> {
    let (down, right) = STEPS[heading];
    let (row, column) = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
    (*PLAN.get(row)?.get(column)? == b' ').then_some((row, column))
}

impl Maze {
    fn heading_after(&self, quarter_turns: i32) -> usize {
        (self.heading + quarter_turns.rem_euclid(4) as usize) % 4
    }

    pub(crate) fn distance(&self, quarter_turns: i32) -> i32 {
        let heading = self.heading_after(quarter_turns);
        core::iter::successors(beside(self.robot, heading), |&square| beside(square, heading)).count() as i32
    }

    /// Turns and starts to move, unless a wall is in the way.
    pub(crate) fn drive(&mut self, quarter_turns: i32) -> bool {
        self.heading = self.heading_after(quarter_turns);
        self.is_moving = beside(self.robot, self.heading).is_some();
        self.is_moving
    }

    /// Lets the motors finish their move.
    pub(crate) fn tick(&mut self) {
        if core::mem::take(&mut self.is_moving) {
            self.trail[self.robot.0] |= 1 << self.robot.1;
            self.robot = beside(self.robot, self.heading).unwrap_or(self.robot);
        }
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.is_moving
    }

    pub(crate) fn is_left(&self) -> bool {
        self.robot == EXIT
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use fmt::Write;
        for (row, squares) in PLAN.iter().enumerate() {
            for (column, &square) in squares.iter().enumerate() {
                f.write_char(match self.trail[row] >> column & 1 {
                    _ if self.robot == (row, column) => ARROWS[self.heading],
                    1 => '.',
                    _ => square.into(),
                })?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}
