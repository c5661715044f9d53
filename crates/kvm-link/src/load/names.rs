//! Every text that the linker has added to a namespace, each stored once, and what it stands for.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};
use kvm_classfile::TextKey;
use kvm_image::{ClassId, ConstantId, Full, Program, Text, memory};

use crate::common::sort::sort;

/// What came of loading a name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Defined(ClassId),
    /// The index of the error among the linker's failures.
    Failed(u32),
}

/// Names as the addresses of their texts, in order.
#[derive(Default)]
pub(super) struct NameSet(Box<[u32]>);

const NONE: u32 = u32::MAX;
const FAILED: u32 = 1 << 31;

struct Entry {
    text: Text,
    constant: u32,
    outcome: u32,
}

#[derive(Default)]
pub(super) struct Names {
    table: HashTable<Entry>,
    hasher: DefaultHashBuilder,
}

impl Names {
    fn entry(&mut self, program: &mut Program, bytes: &[u8]) -> Result<&mut Entry, Full> {
        let hash = self.hasher.hash_one(TextKey(bytes));
        if self.table.find(hash, |entry| program.text(entry.text) == bytes).is_none() {
            // A table is at its emptiest just after it has doubled.
            program.charge(2 * (size_of::<Entry>() + 1))?;
            let text = program.add_text(bytes)?;
            let rehash = |entry: &Entry| self.hasher.hash_one(TextKey(program.text(entry.text)));
            if self.table.len() == self.table.capacity() {
                self.table.try_reserve(1, rehash).map_err(|_| Full)?;
                program.check_headroom()?;
            }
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

    fn find(&self, program: &Program, name: &[u8]) -> Option<&Entry> {
        self.table.find(self.hasher.hash_one(TextKey(name)), |entry| program.text(entry.text) == name)
    }

    pub fn find_text(&self, program: &Program, bytes: &[u8]) -> Option<Text> {
        self.find(program, bytes).map(|entry| entry.text)
    }

    pub fn set<'n>(
        &mut self,
        program: &mut Program,
        names: impl ExactSizeIterator<Item = &'n [u8]>,
    ) -> Result<NameSet, Full> {
        if names.len() == 0 {
            return Ok(NameSet::default());
        }
        let mut texts = Vec::new();
        memory::reserve_exact(&mut texts, names.len(), 0)?;
        program.check_headroom()?;
        program.charge(size_of::<u32>() * names.len())?;
        for name in names {
            texts.push(self.text(program, name)?.0);
        }
        sort(&mut texts, &|a, b| a.cmp(&b));
        Ok(NameSet(texts.into()))
    }

    pub fn is_in(&self, program: &Program, set: &NameSet, name: &[u8]) -> bool {
        self.find(program, name).is_some_and(|entry| set.0.binary_search(&entry.text.0).is_ok())
    }

    pub fn outcome(&self, program: &Program, name: &[u8]) -> Option<Outcome> {
        match self.find(program, name)?.outcome {
            NONE => None,
            failed @ FAILED.. => Some(Outcome::Failed(failed - FAILED)),
            id => Some(Outcome::Defined(ClassId(id))),
        }
    }

    pub fn set_outcome(&mut self, program: &mut Program, name: &[u8], outcome: Outcome) -> Result<(), Full> {
        self.entry(program, name)?.outcome = match outcome {
            Outcome::Defined(id) => id.0,
            Outcome::Failed(index) => FAILED + index,
        };
        Ok(())
    }
}
