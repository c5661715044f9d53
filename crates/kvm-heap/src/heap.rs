//! The heap itself: its state, its sizes and allocation.
//!
//! Objects are cut from a *window* of zeroed memory, small enough to still be in the first-level cache when the program
//! fills them in. The slow path opens the next window, collecting or growing first if it must.

use core::ops::Range;

use thiserror::Error;

use crate::check::Stress;
use crate::collect::room_after;
use crate::generational::Generations;
use crate::hashes::Hashes;
use crate::incremental::Cycle;
use crate::mark::Marker;
use crate::object::{FIRST_WORD, WORD};
use crate::references::References;
use crate::request::Requests;
use crate::space::Space;
use crate::{Cause, Collector, Config, ConfigError, Figures, MAX_LIMIT, MIN_LIMIT, Mutator, Ref};

/// The words in a window, unless one object needs more.
pub(crate) const WINDOW: usize = (16 << 10) / WORD;
/// The words that a heap which is not preallocated starts with.
const INITIAL_CAPACITY: usize = (64 << 10) / WORD;

/// The heap has reached its limit, or the host has no more memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("the Java heap is full")]
pub struct OutOfMemory;

/// A garbage-collected heap. Its private sizes and positions are in words unless they say otherwise.
pub struct Heap {
    /// The byte offset of the next object.
    cursor: u32,
    /// The byte offset at which the window ends.
    window_end: u32,
    /// Stores into objects below this byte offset need the barrier.
    pub(crate) watched: u32,
    collector: Collector,
    pub(crate) space: Space,
    /// The end of all that has been handed out.
    pub(crate) top: usize,
    /// Where a [large](crate::large) object that is waiting for new memory would end, or 0.
    pub(crate) wanted_end: usize,
    /// The words in objects that have not been found dead, and in the window.
    pub(crate) occupied: usize,
    /// A collection is due when `occupied` would pass this.
    pub(crate) threshold: usize,
    pub(crate) limit: usize,
    pub(crate) is_preallocated: bool,
    /// The work that marking the whole heap last took.
    pub(crate) whole_work: usize,
    /// The work done since the mutator last asked.
    pub(crate) recent_work: usize,
    /// The bytes that had been allocated when the last collection ended.
    pub(crate) allocated_by_collection: u64,
    pub(crate) generations: Generations,
    pub(crate) cycle: Cycle,
    pub(crate) requests: Requests,
    pub(crate) marker: Marker,
    pub(crate) references: References,
    pub(crate) hashes: Hashes,
    /// The bytes in the window count as allocated.
    pub(crate) figures: Figures,
    pub(crate) stress: Option<Stress>,
}

impl Heap {
    /// Makes an empty heap.
    pub fn new(config: Config) -> Result<Self, ConfigError> {
        if !config.collector.is_built() {
            return Err(ConfigError::CollectorNotBuilt);
        }
        let limit = match config.limit {
            ..MIN_LIMIT => return Err(ConfigError::LimitTooSmall),
            MIN_LIMIT..=MAX_LIMIT => config.limit / WORD,
            _ => return Err(ConfigError::LimitTooLarge),
        };
        let mut space = Space::default();
        let least = if config.preallocate { limit } else { MIN_LIMIT / WORD };
        space.reserve(least, limit.min(INITIAL_CAPACITY)).map_err(|_| ConfigError::OutOfMemory)?;
        space.zero(0..FIRST_WORD);
        Ok(Self {
            cursor: 0,
            window_end: 0,
            watched: 0,
            collector: config.collector,
            space,
            top: FIRST_WORD,
            wanted_end: 0,
            occupied: FIRST_WORD,
            threshold: room_after(0),
            limit,
            is_preallocated: config.preallocate,
            whole_work: 0,
            recent_work: 0,
            allocated_by_collection: 0,
            generations: Generations::new(limit),
            cycle: Cycle::new(limit),
            requests: Requests::default(),
            marker: Marker::new(limit).map_err(|_| ConfigError::OutOfMemory)?,
            references: References::default(),
            hashes: Hashes::new(),
            figures: Figures::default(),
            stress: config.stress.then(Stress::default),
        })
    }

    #[inline(always)]
    pub(crate) fn is_generational(&self) -> bool {
        Collector::Generational.is_built() && self.collector == Collector::Generational
    }

    #[inline(always)]
    pub(crate) fn is_incremental(&self) -> bool {
        Collector::Incremental.is_built() && self.collector == Collector::Incremental
    }

    /// Takes `bytes` of zeroed memory, rounded up to whole words, if the window has them. It makes no calls.
    #[inline(always)]
    pub fn try_allocate(&mut self, bytes: u32) -> Option<Ref> {
        let start = self.cursor;
        if bytes > self.window_end - start {
            return None;
        }
        self.cursor = start + ((bytes + 3) & !3);
        Some(Ref::from_bits(start))
    }

    /// Takes `bytes` of zeroed memory, rounded up to whole words. It may collect, and may move the heap.
    #[inline]
    pub fn allocate(&mut self, bytes: u32, mutator: &mut impl Mutator) -> Result<Ref, OutOfMemory> {
        match self.try_allocate(bytes) {
            Some(object) => Ok(object),
            None => self.allocate_in_new_window(bytes.div_ceil(WORD as u32) as usize, mutator),
        }
    }

    #[inline(never)]
    fn allocate_in_new_window(&mut self, words: usize, mutator: &mut impl Mutator) -> Result<Ref, OutOfMemory> {
        let window = self.next_window(words, words.max(WINDOW), mutator)?;
        self.space.zero(window.clone());
        Ok(self.open_window(window, words))
    }

    /// Closes the window, and finds from `words` to `wanted` free words by any means.
    #[inline(always)]
    pub(crate) fn next_window(
        &mut self,
        words: usize,
        mut wanted: usize,
        mutator: &mut impl Mutator,
    ) -> Result<Range<usize>, OutOfMemory> {
        self.close_window();
        if cfg!(not(feature = "small")) && self.stress.is_some() {
            self.collect_under_stress(mutator)?;
            wanted = words;
        }
        self.find_window(words, wanted, mutator).or_else(|_| {
            if self.references.kept_soft {
                self.collect_fully(Cause::LastResort, mutator);
            }
            self.take_from_top(words, wanted)
        })
    }

    /// Gives the object of `words` at its start.
    #[inline(always)]
    pub(crate) fn open_window(&mut self, window: Range<usize>, words: usize) -> Ref {
        if self.is_incremental() {
            self.blacken_window(window.clone());
        }
        self.occupied += window.len();
        self.figures.allocated += (window.len() * WORD) as u64;
        self.cursor = Ref::at(window.start + words).bits();
        self.window_end = Ref::at(window.end).bits();
        Ref::at(window.start)
    }

    /// Finds from `words` to `wanted` free words. It fails only straight after a full collection.
    fn find_window(
        &mut self,
        words: usize,
        wanted: usize,
        mutator: &mut impl Mutator,
    ) -> Result<Range<usize>, OutOfMemory> {
        if self.is_incremental() {
            return self.find_window_in_steps(words, wanted, mutator);
        }
        if self.occupied + words <= self.threshold
            && let Ok(window) = self.take_from_top(words, wanted)
        {
            return Ok(window);
        }
        if self.is_generational() && !self.generations.is_full_collection_due() {
            self.collect_young(Cause::Allocation, 0, mutator);
            if let Ok(window) = self.take_from_top(words, wanted) {
                self.threshold += words;
                return Ok(window);
            }
        }
        self.collect_fully(Cause::Allocation, mutator);
        let window = self.take_from_top(words, wanted)?;
        self.threshold += words;
        Ok(window)
    }

    /// Takes from `words` to `wanted` words above all objects, growing the heap if the limit and the host allow.
    pub(crate) fn take_from_top(&mut self, words: usize, wanted: usize) -> Result<Range<usize>, OutOfMemory> {
        let most = self.spare().min(self.limit - self.top);
        if words > most {
            return Err(OutOfMemory);
        }
        let start = self.top;
        self.space.reserve(start + words, self.limit.min(2 * self.space.capacity() + words))?;
        self.top = self.space.capacity().min(start + wanted.min(most));
        Ok(start..self.top)
    }

    /// Gives back what is left of the window.
    pub(crate) fn close_window(&mut self) {
        let rest = self.window_rest();
        self.window_end = self.cursor;
        self.occupied -= rest.len();
        self.figures.allocated -= (rest.len() * WORD) as u64;
        if !self.is_incremental() {
            self.top -= rest.len();
        } else if !rest.is_empty() {
            self.free_window_rest(rest);
        }
    }

    fn window_rest(&self) -> Range<usize> {
        self.cursor as usize / WORD..self.window_end as usize / WORD
    }

    /// The words that the limit still allows.
    pub(crate) fn spare(&self) -> usize {
        self.limit.saturating_sub(self.occupied + self.hashes.bytes() / WORD)
    }

    /// The 31-bit identity hash of `object`. It is the same in every run, and stays when the object moves.
    ///
    /// This never collects. If it fails, [`collect`](Self::collect) with [`Cause::LastResort`] and try once more.
    pub fn identity_hash(&mut self, object: Ref) -> Result<u32, OutOfMemory> {
        if let Some(hash) = self.hashes.get(object) {
            return Ok(hash);
        }
        if self.hashes.is_full() {
            self.close_window();
            self.hashes.grow(self.spare() * WORD)?;
        }
        Ok(self.hashes.assign(object))
    }

    /// The bytes in identity hashes, and in objects that have not been found dead.
    pub fn used(&self) -> usize {
        (self.occupied - self.window_rest().len()) * WORD + self.hashes.bytes()
    }

    /// The bytes taken from the host so far, from [`used`](Self::used) to [`limit`](Self::limit).
    pub fn capacity(&self) -> usize {
        (self.space.capacity() * WORD).saturating_add(self.hashes.bytes()).min(self.limit())
    }

    /// The most bytes that can be in use.
    pub fn limit(&self) -> usize {
        self.limit * WORD
    }

    /// The work done on collecting since the last call, where scanning a slot counts as 1.
    pub fn take_work(&mut self) -> usize {
        core::mem::take(&mut self.recent_work)
    }

    /// The sizes now, and the totals so far.
    pub fn figures(&self) -> Figures {
        let allocated = self.figures.allocated - u64::from(self.window_end - self.cursor);
        Figures { allocated, used: self.used(), capacity: self.capacity(), limit: self.limit(), ..self.figures }
    }
}
