//! The choices that are made when a heap is created.

use thiserror::Error;

/// The least limit, in bytes.
pub const MIN_LIMIT: usize = 2 << 10;
/// The greatest limit, in bytes: every offset fits a [`Ref`](crate::Ref).
pub const MAX_LIMIT: usize = 0xffff_0000;

/// A garbage collector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Collector {
    /// Marks and compacts the whole heap each time. It needs the least memory and code.
    Compact,
    /// Mostly collects only the objects made since the last collection. It is the fastest.
    Generational,
    /// Marks and sweeps in short steps, and compacts only when it has to. It has the shortest pauses.
    Incremental,
}

impl Collector {
    /// Whether this collector's Cargo feature is on. Code that tests this is left out of a build without it.
    #[inline(always)]
    pub const fn is_built(self) -> bool {
        match self {
            Self::Compact => true,
            Self::Generational => cfg!(feature = "generational"),
            Self::Incremental => cfg!(feature = "incremental"),
        }
    }
}

impl Default for Collector {
    /// The fastest that this build has.
    fn default() -> Self {
        if Self::Generational.is_built() { Self::Generational } else { Self::Compact }
    }
}

/// How to make a [`Heap`](crate::Heap).
#[derive(Clone, Copy, Debug)]
pub struct Config {
    /// The most bytes that objects and their identity hashes may take. The collector's tables add about 5%.
    pub limit: usize,
    /// Which collector runs.
    pub collector: Collector,
    /// Take the whole limit from the host at once, so that growing never needs two copies of the heap.
    pub preallocate: bool,
    /// Check the heap, collect and move objects at every allocation. A failed check panics.
    pub stress: bool,
}

impl Default for Config {
    fn default() -> Self {
        Self { limit: 256 << 20, collector: Collector::default(), preallocate: false, stress: false }
    }
}

/// Why a heap could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum ConfigError {
    /// The limit is under [`MIN_LIMIT`].
    #[error("the heap limit must be at least 2 KB")]
    LimitTooSmall,
    /// The limit is over [`MAX_LIMIT`].
    #[error("the heap limit must be under 4 GB")]
    LimitTooLarge,
    /// The collector's Cargo feature is off.
    #[error("the Cargo feature for that garbage collector is off")]
    CollectorNotBuilt,
    /// The host refused the first allocation.
    #[error("there is not enough memory for the heap")]
    OutOfMemory,
}
