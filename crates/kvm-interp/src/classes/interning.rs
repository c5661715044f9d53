//! The table of interned strings, which holds them weakly.

use hashbrown::HashTable;
use kvm_heap::{Ref, Visitor};
use kvm_image::memory::Full;

use crate::context::{BYTES_PER_FUEL, VmContext, characters};

/// Each string with the hash of its characters, which does not change when it moves.
#[derive(Default)]
pub(crate) struct Interned(HashTable<(u32, Ref)>);

/// The table takes bits from both ends, of 32 or of 64.
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Interned {
    /// The string in the table that has the characters of `string`, which is added if there is none.
    pub fn intern(&mut self, context: &mut VmContext, string: Ref) -> Result<Ref, Full> {
        let text = characters(&context.heap, string);
        let mix = |hash: u32, &unit: &u16| (hash ^ u32::from(unit)).wrapping_mul(0x9e37_79b1).rotate_left(13);
        let (hash, mut comparisons) = (text.iter().fold(0, mix).wrapping_mul(0x85eb_ca6b).rotate_left(15), 1);
        let found = self.0.find(spread(hash), |&(other_hash, other)| {
            comparisons += 1;
            other_hash == hash && characters(&context.heap, other) == text
        });
        let (found, work) = (found.map(|&(_, found)| found), 1 + size_of_val(text) / BYTES_PER_FUEL);
        context.charge(work.saturating_mul(comparisons));
        if let Some(found) = found {
            context.heap.keep_alive(found);
            return Ok(found);
        }
        let rehash = |&(hash, _): &(u32, Ref)| spread(hash);
        self.0.try_reserve(1, rehash).map_err(|_| Full)?;
        self.0.insert_unique(spread(hash), (hash, string), rehash);
        Ok(string)
    }

    pub fn visit_weak_roots(&mut self, visit: &mut Visitor<'_>) {
        self.0.retain(|(_, string)| {
            visit(string);
            !string.is_null()
        });
    }
}
