//! Chooses the sequences of instructions that get handlers of their own. `cargo xtask sequences` runs it.
//!
//! It counts what runs in `benches/training` and in the drivers of third-party libraries. The benchmark workloads have no
//! say, so that they still show what other programs gain.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use kvm_core::observe::{Event, Observer, View};
use kvm_core::{Grant, Vm};
use kvm_image::Address;
use kvm_image::isa::sequences::{FIRST_SEQUENCE, LONGEST_SEQUENCE, VARIANTS};
use kvm_image::isa::{Control, Instruction, OP_BITS, Op};
use kvm_suite::{Compiler, Program};

const LIST: &str = "crates/kvm-image/src/isa/sequence_list.rs";

/// Each costs some 200 bytes of code, and compile time.
const SEQUENCES: usize = 800;

// These two did best when programs were left out in turn and judged by the sequences of the rest.
/// A sequence scores this power of its share of each program, which favours those that many programs use.
const BREADTH: f64 = 0.35;
/// What each further instruction leaves of the score, since a long sequence is less likely to turn up elsewhere.
const LENGTH_DISCOUNT: f64 = 0.7;

/// The drivers are many, and most are short.
const DRIVER_WEIGHT: f64 = 0.5;
/// A rarer sequence is noise, which the power would blow up.
const LEAST_SHARE: f64 = 2e-5;

/// Opcodes.
type Sequence = Vec<u16>;

/// Counts the runs of instructions between jumps, calls and returns.
#[derive(Default)]
struct Census {
    /// By the first address and the address after the last instruction.
    runs: HashMap<(Address, Address), u64>,
    current: (Address, Address),
}

impl Observer for Census {
    fn notice(&mut self, view: View<'_>, event: Event) {
        if event == Event::Step {
            let (address, _) = view.position();
            if address != self.current.1 {
                *self.runs.entry(std::mem::replace(&mut self.current, (address, address))).or_default() += 1;
            }
            self.current.1 += view.program().op_at(address).size() as Address;
        }
    }

    fn stride(&self) -> u32 {
        1
    }
}

/// How often each sequence begins, as a share of all the instructions that `program` runs.
fn shares(program: &Program, classes: &Path) -> Result<BTreeMap<Sequence, f64>> {
    let builder = Vm::builder().class_path(program.class_path(classes)).grant(Grant::Files).console(|_, _| {});
    let mut vm = builder.build()?;
    vm.add_observer(Census::default());
    vm.run_main(&program.name, &[])?;
    let census = vm.remove_observer::<Census>().context("the census has gone")?;

    let (mut counts, mut total) = (BTreeMap::<Sequence, u64>::new(), 0);
    for ((mut address, end), count) in census.runs {
        let mut run = Vec::new();
        while address < end {
            let instruction = Instruction::decode(vm.view().program().bytes_at(address));
            run.push(instruction.op.opcode(instruction.forwarded()));
            address += instruction.op.size() as Address;
        }
        total += count * run.len() as u64;
        for sequence in (2..=LONGEST_SEQUENCE).flat_map(|length| run.windows(length)) {
            *counts.entry(sequence.to_vec()).or_default() += count;
        }
    }
    Ok(counts.into_iter().map(|(sequence, count)| (sequence, count as f64 / total as f64)).collect())
}

fn op(opcode: u16) -> Op {
    Op::of(&opcode.to_le_bytes())
}

/// The best sequences, in the order that the list needs.
fn choose(scores: BTreeMap<Sequence, f64>) -> Vec<Sequence> {
    let mut ranked = Vec::from_iter(scores);
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut variants = vec![FIRST_SEQUENCE; Op::ALL.len()];
    let has_room = |sequence: &Sequence| {
        let used = &mut variants[op(sequence[0]) as usize];
        *used += 1;
        *used <= VARIANTS
    };
    let stays_in_driver = |sequence: &Sequence| {
        !sequence.iter().map(|&it| op(it)).any(|op| matches!(op.effects().control, Control::Runtime | Control::Throw))
    };
    let candidates = ranked.into_iter().map(|(sequence, _)| sequence).filter(stays_in_driver);
    let mut chosen = Vec::from_iter(candidates.filter(has_room).take(SEQUENCES));
    chosen.sort_by_cached_key(|sequence| {
        let forwarded = sequence.iter().filter(|&opcode| opcode >> OP_BITS != 0).count();
        (op(sequence[0]) as u16, Reverse((sequence.len(), forwarded)), sequence.clone())
    });
    chosen
}

fn source(sequences: &[Sequence]) -> Result<String> {
    let mut lines = String::new();
    for sequence in sequences {
        let members = Vec::from_iter(sequence.iter().map(|&it| format!("{:?} {}", op(it), it >> OP_BITS)));
        writeln!(lines, "            [{}]", members.join(", "))?;
    }
    Ok(format!(
        "//! Written by `cargo xtask sequences`.

/// Hands the sequences to `$consumer`, as `[Op forwarded, ..]` for each.
#[macro_export]
macro_rules! for_each_sequence {{
    ($consumer:ident) => {{
        $consumer! {{
{lines}        }}
    }};
}}
"
    ))
}

fn main() -> Result<()> {
    let compiler = Compiler::new(kvm_suite::launcher)?;
    let mut scores = BTreeMap::<Sequence, f64>::new();
    for program in
        compiler.programs().iter().filter(|it| it.area.ends_with("libraries") || it.area.ends_with("training"))
    {
        eprintln!("{}", program.title());
        let weight = if program.libraries.is_empty() { 1.0 } else { DRIVER_WEIGHT };
        let shares = shares(program, &compiler.classes(program)?)?;
        for (sequence, share) in shares.into_iter().filter(|&(_, share)| share >= LEAST_SHARE) {
            let discount = LENGTH_DISCOUNT.powi(sequence.len() as i32);
            *scores.entry(sequence).or_default() += weight * discount * share.powf(BREADTH);
        }
    }
    Ok(fs::write(kvm_suite::root().join(LIST), source(&choose(scores))?)?)
}
