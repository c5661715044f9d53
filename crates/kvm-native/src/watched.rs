//! Shares out the numbers under which the machine [watches](kvm_interp::native::Context::watch) objects.

/// The tables whose entries go when their Java objects are collected.
#[derive(Clone, Copy)]
pub enum Watched {
    Channel,
    #[cfg(feature = "zip")]
    Codec,
}

impl Watched {
    const TABLES: usize = if cfg!(feature = "zip") { 2 } else { 1 };

    /// The number for an entry of this table.
    pub fn number(self, index: usize) -> usize {
        index * Self::TABLES + self as usize
    }
}
