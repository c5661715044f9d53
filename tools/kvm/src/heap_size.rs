//! How far the heap may grow, by `java`'s rules.

use crate::machine_memory;

/// References have 32 bits. A start script's `-Xmx8g` is only a limit, so it gets the most that there is.
const LARGEST: usize = 4095 << 20;

/// Growing can need room for two copies of the heap, and 32 bits of addresses have no more.
const LARGEST_SHARE: u64 = if usize::BITS > 32 { LARGEST as u64 } else { 768 << 20 };

/// A share that is less than this is rounded up to it, if the machine has twice as much.
const SMALL: u64 = 126 << 20;

/// What the options say about it.
#[derive(Debug, Default, PartialEq)]
pub struct HeapSize {
    pub most: Option<usize>,
    /// The heap starts small whatever this is, but it may grow so far.
    pub least: u64,
    /// In place of the machine's.
    pub memory: Option<u64>,
    pub percent: Option<f64>,
    pub percent_if_small: Option<f64>,
    pub ignores_container: bool,
}

impl HeapSize {
    /// `usual` is the default, if that is not a share of the machine.
    pub fn limit(&self, usual: Option<usize>) -> Result<usize, String> {
        let least = usize::try_from(self.least).unwrap_or(usize::MAX);
        let asks_for_share = self.memory.is_some() || self.percent.is_some() || self.percent_if_small.is_some();
        let bytes = match (self.most, usual) {
            (Some(most), _) if most < least => {
                return Err("the initial heap, -Xms, is larger than its limit, -Xmx".into());
            }
            (Some(most), _) => most,
            (None, Some(usual)) if !asks_for_share => usual,
            (None, _) => self.share(self.memory.unwrap_or_else(|| machine_memory::bytes(!self.ignores_container))),
        };
        Ok(bytes.max(least).min(LARGEST))
    }

    fn share(&self, memory: u64) -> usize {
        let part = |percent: f64| (memory as f64 * percent / 100.0) as u64;
        let if_small = part(self.percent_if_small.unwrap_or(50.0));
        let bytes = if if_small < SMALL { if_small } else { part(self.percent.unwrap_or(25.0)).max(SMALL) };
        bytes.min(LARGEST_SHARE) as usize
    }
}
