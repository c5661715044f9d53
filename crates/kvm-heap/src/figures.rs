//! What the heap reports about itself. Sizes are in bytes.

use core::fmt;
use core::time::Duration;

/// Why a collection ran.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The program has allocated enough since the last one.
    Allocation,
    /// `System.gc()`.
    Requested,
    /// The host asked for it.
    Host,
    /// The host had time to spare.
    Idle,
    /// The incremental collector had no free block large enough, and compacts instead.
    Fallback,
    /// The program has defined enough classes since the last one, and some may be unloaded.
    Classes,
    /// The last try before an `OutOfMemoryError`. It clears soft references.
    LastResort,
    /// The stress mode.
    Stress,
}

impl Cause {
    fn name(self) -> &'static str {
        match self {
            Self::Allocation => "allocation",
            Self::Requested => "System.gc()",
            Self::Host => "the host",
            Self::Classes => "class memory",
            Self::Idle => "idle time",
            Self::Fallback => "fallback from incremental",
            Self::LastResort => "last resort",
            Self::Stress => "stress",
        }
    }
}

/// What a collection covered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// The whole heap was marked and compacted.
    Full,
    /// The objects made since the last collection were marked and compacted.
    Minor,
    /// The whole heap was marked and swept in steps. Nothing moved.
    Incremental,
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Self::Full => "full compaction",
            Self::Minor => "minor",
            Self::Incremental => "incremental",
        }
    }
}

/// Defines a record with a method to read each field. Embedders see these, so their fields are private.
macro_rules! record {
    ($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $field:ident: $type:ty,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name { $(pub(crate) $field: $type,)* }

        impl $name { $($(#[$doc])* pub fn $field(&self) -> $type { self.$field })* }
    };
}

record! {
    /// The record of one collection. It displays as a line for a log.
    Collection {
        /// Why it ran.
        cause: Cause,
        /// What it covered.
        kind: Kind,
        /// The bytes in use when it began.
        used_before: usize,
        /// The bytes in use when it ended.
        used_after: usize,
        /// The bytes that the heap had taken from the host when it ended.
        capacity: usize,
        /// How long it stopped the program, by the platform's clock. Of an incremental one, this is the longest step.
        pause: Duration,
    }
}

impl fmt::Display for Collection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [before, after, capacity] = [self.used_before, self.used_after, self.capacity].map(|it| it.div_ceil(1024));
        let (kind, cause, micros) = (self.kind.name(), self.cause.name(), self.pause.as_micros());
        let pause = if self.kind == Kind::Incremental { "longest pause" } else { "pause" };
        write!(f, "{kind} ({cause}): {before} KB -> {after} KB of {capacity} KB, ")?;
        write!(f, "{pause} {}.{:03} ms", micros / 1000, micros % 1000)
    }
}

record! {
    /// The sizes of a heap, and totals over its life.
    #[derive(Default)]
    Figures {
        /// The bytes in objects that have not been found dead.
        used: usize,
        /// The bytes taken from the host so far.
        capacity: usize,
        /// The most bytes that can be in use.
        limit: usize,
        /// The bytes in all the objects ever allocated.
        allocated: u64,
        /// How many collections have compacted the whole heap.
        full_collections: u64,
        /// How many collections have covered only young objects.
        minor_collections: u64,
        /// How many collections have run to their end in steps.
        incremental_collections: u64,
        /// The sum of all pauses.
        total_pause: Duration,
        /// The longest pause.
        longest_pause: Duration,
    }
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
