//! Every text that the linker has added to a program, each stored once, and what it stands for.

use core::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};
use kvm_image::{ClassId, ConstantId, Full, Program, Text};

/// What came of loading a name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Defined(ClassId),
    /// The index of the error among the linker's failures.
    Failed(u32),
}

const NONE: u32 = u32::MAX;
const FAILED: u32 = 1 << 31;

struct Entry {
    text: Text,
    constant: u32,
    outcome: u32,
}

#[derive(Default)]
pub(crate) struct Names {
    table: HashTable<Entry>,
    hasher: DefaultHashBuilder,
}

impl Names {
    fn entry(&mut self, program: &mut Program, bytes: &[u8]) -> Result<&mut Entry, Full> {
        let hash = self.hasher.hash_one(bytes);
        if self.table.find(hash, |entry| program.text(entry.text) == bytes).is_none() {
            // A table is at its emptiest just after it has doubled.
            program.charge(2 * (size_of::<Entry>() + 1))?;
            let text = program.add_text(bytes)?;
            let rehash = |entry: &Entry| self.hasher.hash_one(program.text(entry.text));
            self.table.try_reserve(1, rehash).map_err(|_| Full)?;
            return Ok(self
                .table
                .insert_unique(hash, Entry { text, constant: NONE, outcome: NONE }, rehash)
                .into_mut());
        }
        self.table.find_mut(hash, |entry| program.text(entry.text) == bytes).ok_or(Full)
    }

    pub fn text(&mut self, program: &mut Program, bytes: &[u8]) -> Result<Text, Full> {
        Ok(self.entry(program, bytes)?.text)
    }

    pub fn string(&mut self, program: &mut Program, bytes: &[u8]) -> Result<ConstantId, Full> {
        let entry = self.entry(program, bytes)?;
        if entry.constant == NONE {
            entry.constant = program.add_constant(entry.text)?.0;
        }
        Ok(ConstantId(entry.constant))
    }

    pub fn outcome(&self, program: &Program, name: &[u8]) -> Option<Outcome> {
        match self.table.find(self.hasher.hash_one(name), |entry| program.text(entry.text) == name)?.outcome {
            NONE => None,
            failed @ FAILED.. => Some(Outcome::Failed(failed - FAILED)),
            id => Some(Outcome::Defined(ClassId(id))),
        }
    }

    /// This cannot fail if `name` is a text already.
    pub fn set_outcome(&mut self, program: &mut Program, name: &[u8], outcome: Outcome) -> Result<(), Full> {
        self.entry(program, name)?.outcome = match outcome {
            Outcome::Defined(id) => id.0,
            Outcome::Failed(index) => FAILED + index,
        };
        Ok(())
    }
}
