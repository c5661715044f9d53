//! What the heap reports about itself. Sizes are in bytes.

use core::time::Duration;

/// Why a collection ran.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The program has allocated enough since the last one.
    Allocation,
    /// `System.gc()`.
    Requested,
    /// The host had time to spare.
    Idle,
    /// The incremental collector had no free block large enough, and compacts instead.
    Fallback,
    /// The last try before an `OutOfMemoryError`. It clears soft references.
    LastResort,
    /// The stress mode.
    Stress,
}

impl Cause {
    /// The words for a log.
    pub fn name(self) -> &'static str {
        match self {
            Self::Allocation => "allocation",
            Self::Requested => "System.gc()",
            Self::Idle => "idle time",
            Self::Fallback => "fallback from incremental",
            Self::LastResort => "last resort",
            Self::Stress => "stress",
        }
    }
}

/// What a collection covered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The whole heap was marked and compacted.
    Full,
    /// The objects made since the last collection were marked and compacted.
    Minor,
    /// The whole heap was marked and swept in steps. Nothing moved.
    Incremental,
}

impl Kind {
    /// The words for a log.
    pub fn name(self) -> &'static str {
        match self {
            Self::Full => "full compaction",
            Self::Minor => "minor",
            Self::Incremental => "incremental",
        }
    }
}

/// The record of one collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Collection {
    /// Why it ran.
    pub cause: Cause,
    /// What it covered.
    pub kind: Kind,
    /// The size in use when it began.
    pub used_before: usize,
    /// The size in use when it ended.
    pub used_after: usize,
    /// The capacity when it ended.
    pub capacity: usize,
    /// Its longest pause, by [`Mutator::now`](crate::Mutator::now).
    pub pause: Duration,
}

/// Totals over the life of a heap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    /// The size of all the objects ever allocated.
    pub allocated: u64,
    /// Collections of [`Kind::Full`].
    pub full_collections: u64,
    /// Collections of [`Kind::Minor`].
    pub minor_collections: u64,
    /// Collections of [`Kind::Incremental`].
    pub incremental_collections: u64,
    /// The sum of all pauses.
    pub total_pause: Duration,
    /// The longest pause.
    pub longest_pause: Duration,
}

impl Figures {
    pub(crate) fn count_pause(&mut self, pause: Duration) {
        self.total_pause = self.total_pause.saturating_add(pause);
        self.longest_pause = self.longest_pause.max(pause);
    }

    pub(crate) fn count_collection(&mut self, kind: Kind) {
        *match kind {
            Kind::Full => &mut self.full_collections,
            Kind::Minor => &mut self.minor_collections,
            Kind::Incremental => &mut self.incremental_collections,
        } += 1;
    }
}
