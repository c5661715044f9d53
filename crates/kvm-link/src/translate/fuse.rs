//! Joining neighbouring instructions into one, which saves a dispatch.
//!
//! A joined instruction has the reference map and position of the first. So it must fail, if at all, before it writes.

use kvm_image::Full;
use kvm_image::isa::{Instruction, Op, view};

use super::assemble::Arrival;
use super::code::{Code, Item};
use super::filled;

fn join(first: &Item, second: &Item) -> Option<Item> {
    if (first.instruction.op, second.instruction.op) != (Op::Move, Op::Move) {
        return None;
    }
    let (view::Unary { dst, a }, view::Unary { dst: second_dst, a: second }) =
        (first.instruction.view(), second.instruction.view());
    if second == dst || second_dst == dst {
        return None;
    }
    let instruction = Instruction::new(Op::Move2, view::MovePair { dst, a, second_dst, second });
    Some(Item { instruction, ..*first })
}

pub(super) fn fuse(code: &mut Code) -> Result<(), Full> {
    let arrivals = code.arrivals()?;
    let mut new_index = filled(code.items.len() + 1, 0)?;
    let mut count = 0usize;
    for index in 0..code.items.len() {
        let item = code.items[index];
        let previous =
            count.checked_sub(1).map(|last| &mut code.items[last]).filter(|_| arrivals[index] == Arrival::Never);
        match previous.and_then(|previous| Some((join(previous, &item)?, previous))) {
            Some((joined, previous)) => *previous = joined,
            None => (code.items[count], count) = (item, count + 1),
        }
        new_index[index] = count as u32 - 1;
    }
    code.items.truncate(count);
    code.labels.iter_mut().for_each(|index| *index = new_index[*index as usize]);
    Ok(())
}
