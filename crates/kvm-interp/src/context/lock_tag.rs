//! The nine bits of an object's header that hold a *thin* monitor: the owner's tag, and below it how often it has entered
//! again. Zero is unlocked.

/// The most times that the owner of a thin lock can enter it again. It is also the mask of that count.
pub(crate) const THIN_REENTRIES: u32 = 3;
/// The header bits of a monitor whose record has its owner and count.
pub(crate) const INFLATED: u32 = 127 << 2;

/// What the handlers need to lock for the current thread.
#[derive(Clone, Copy)]
pub(crate) struct LockTag {
    /// The bits for a first entry, or zero if the thread has no tag and always leaves the driver.
    pub first_entry: u32,
    /// The same bits, or some that no header has.
    pub owned: u32,
}

impl LockTag {
    pub fn of_thread(index: u32) -> Self {
        match (index + 1) << 2 {
            bits @ ..INFLATED => Self { first_entry: bits, owned: bits },
            _ => Self { first_entry: 0, owned: 1 << 10 },
        }
    }

    /// The thread and the count that the `bits` of a thin lock stand for.
    pub fn owner(bits: u32) -> (u32, u32) {
        ((bits >> 2) - 1, (bits & THIN_REENTRIES) + 1)
    }
}
