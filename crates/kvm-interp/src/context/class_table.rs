//! What changes about each class as a program runs: its statics, its `Class` object and how far it is initialised.
//!
//! A class has a block in one arena from its first use on: `[sizes][status][failure][mirror][references ...][other statics ...]`.

use alloc::vec::Vec;

use kvm_heap::{Ref, Visitor};
use kvm_image::memory::{self, Full};
use kvm_image::{Class, ClassId, HAS_REFLECTION};

/// The words of a block, counted back from its first static.
const MIRROR: usize = 1;
const FAILURE: usize = 2;
const STATUS: usize = 3;
const SIZES: usize = 4;

/// How many loaded classes the tables have room for at first.
const FIRST_LOADED: usize = 64;

/// In the status word, while a collection has yet to find that the class is in use.
const SUSPENDED: u32 = 1 << 31;

/// How far the initialisation of a class has come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    Untouched,
    Initialized,
    Failed,
    /// The thread with this index is at it.
    Running(u32),
}

#[derive(Default)]
#[repr(C)]
pub(crate) struct ClassTable {
    /// For each class, where its statics begin; negated unless the current thread can use it; zero if it has no block.
    pub places: Vec<i32>,
    pub statics: Vec<u32>,
    /// For each class that may have instances, the location of its record.
    pub records: Vec<usize>,
}

impl ClassTable {
    /// Makes the tables cover `count` classes.
    pub fn cover(&mut self, count: u32) -> Result<(), Full> {
        // So the first classes to be loaded do not have the tables copied.
        if cfg!(all(feature = "loader", not(feature = "small"))) && self.places.is_empty() {
            memory::reserve_exact(&mut self.places, count as usize + FIRST_LOADED, 0)?;
            memory::reserve_exact(&mut self.records, count as usize + FIRST_LOADED, 0)?;
        }
        memory::extend_to(&mut self.places, count as usize)?;
        memory::extend_to(&mut self.records, count as usize)
    }

    /// Gives `class` its block, unless it has one.
    pub fn prepare(&mut self, class: Class<'_>) -> Result<(), Full> {
        let place = &mut self.places[class.id().0 as usize];
        if *place == 0 {
            let (start, words) = (self.statics.len(), class.static_words());
            memory::extend_to(&mut self.statics, start + SIZES + words)?;
            self.statics[start] = (words << 16 | class.static_references()) as u32;
            *place = -((start + SIZES) as i32);
        }
        Ok(())
    }

    /// Where the statics of `class` begin, or zero.
    #[inline(always)]
    pub fn place(&self, class: ClassId) -> usize {
        self.places.get(class.0 as usize).map_or(0, |place| place.unsigned_abs() as usize)
    }

    #[inline]
    pub fn is_usable(&self, class: ClassId) -> bool {
        self.places[class.0 as usize] > 0
    }

    pub fn set_usable(&mut self, class: ClassId, usable: bool) {
        let place = self.place(class) as i32;
        self.places[class.0 as usize] = if usable { place } else { -place };
    }

    pub fn status(&self, class: ClassId) -> Status {
        match self.place(class).checked_sub(STATUS).map_or(0, |word| self.statics[word]) {
            0 => Status::Untouched,
            1 => Status::Initialized,
            2 => Status::Failed,
            code => Status::Running(code - 3),
        }
    }

    /// Sets the status of a class that has a block, on behalf of the current thread.
    pub fn set_status(&mut self, class: ClassId, status: Status) {
        let word = self.place(class) - STATUS;
        self.statics[word] = match status {
            Status::Untouched => 0,
            Status::Initialized => 1,
            Status::Failed => 2,
            Status::Running(thread) => thread + 3,
        };
        self.set_usable(class, matches!(status, Status::Initialized | Status::Running(_)));
    }

    #[inline(always)]
    pub fn mirror(&self, class: ClassId) -> Option<Ref> {
        let mirror = Ref::from_bits(*self.statics.get(self.place(class).wrapping_sub(MIRROR))?);
        (!mirror.is_null()).then_some(mirror)
    }

    pub fn set_mirror(&mut self, class: ClassId, mirror: Ref) {
        let word = self.place(class) - MIRROR;
        self.statics[word] = mirror.bits();
    }

    /// The error that says why the initialiser of `class`, which has a block, failed. It may be null.
    pub fn failure(&self, class: ClassId) -> Ref {
        Ref::from_bits(self.statics[self.place(class) - FAILURE])
    }

    pub fn set_failure(&mut self, class: ClassId, error: Ref) {
        let word = self.place(class) - FAILURE;
        self.statics[word] = error.bits();
    }

    pub fn visit_roots(&mut self, visit: &mut Visitor<'_>) {
        let mut start = 0;
        while let Some(&sizes) = self.statics.get(start) {
            let place = start + SIZES;
            if !HAS_REFLECTION || self.statics[place - STATUS] & SUSPENDED == 0 {
                self.visit_block(place, visit);
            }
            start = place + (sizes >> 16) as usize;
        }
    }

    #[inline(always)]
    fn visit_block(&mut self, place: usize, visit: &mut Visitor<'_>) {
        let references = usize::from(self.statics[place - SIZES] as u16);
        for word in &mut self.statics[place - FAILURE..place + references] {
            if *word != 0 {
                Ref::visit_bits(word, visit);
            }
        }
    }

    /// Leaves the block of `class` out of the roots. The same collection must [resume](Self::resume) it.
    pub fn suspend(&mut self, class: ClassId) {
        if let Some(word) = self.place(class).checked_sub(STATUS) {
            self.statics[word] |= SUSPENDED;
        }
    }

    /// Visits the block of `class`, which is among the roots again.
    pub fn resume(&mut self, class: ClassId, visit: &mut Visitor<'_>) {
        let place = self.place(class);
        if place != 0 {
            self.statics[place - STATUS] &= !SUSPENDED;
            self.visit_block(place, visit);
        }
    }

    /// Forgets `classes`, and slides the blocks of the others together. `order` has room for every class.
    pub fn remove(&mut self, classes: impl Iterator<Item = ClassId>, mut order: Vec<ClassId>) {
        classes.for_each(|class| (self.places[class.0 as usize], self.records[class.0 as usize]) = (0, 0));
        order.extend((0..self.places.len() as u32).map(ClassId).filter(|&class| self.place(class) != 0));
        order.sort_unstable_by_key(|&class| self.place(class));
        let mut end = 0;
        for class in order {
            let start = self.place(class) - SIZES;
            let words = SIZES + (self.statics[start] >> 16) as usize;
            self.statics.copy_within(start..start + words, end);
            let place = &mut self.places[class.0 as usize];
            *place = place.signum() * (end + SIZES) as i32;
            end += words;
        }
        self.statics.truncate(end);
    }
}
