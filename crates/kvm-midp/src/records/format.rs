//! The file of a record store. docs/midlets.md describes it, and every later release must read it.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

/// As in PNG, the odd bytes show up a file that was copied as text.
const MAGIC: [u8; 8] = *b"\x89RMS\r\n\x1a\n";
const VERSION: u16 = 1;
const HEADER_SIZE: usize = 32;
pub(super) const RECORD_HEADER_SIZE: usize = 8;
const CHECKSUM_SIZE: usize = 4;
/// The ID after the last that a MIDlet can be given.
pub(super) const END_OF_IDS: u32 = i32::MAX as u32;

/// All that a record store holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoreContents {
    /// Bit 0: other suites may read it. Bit 1: they may write it too. The rest are kept as they are.
    pub(crate) mode: u16,
    /// How many times its records have changed. It wraps.
    pub(crate) changes: u32,
    /// When, in milliseconds since 1970.
    pub(crate) modified: i64,
    /// It is above every ID that the store has ever had.
    pub(crate) next_id: u32,
    pub(crate) records: BTreeMap<u32, Vec<u8>>,
}

/// Why the file of a store cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    /// It does not begin as one does.
    #[error("it is damaged, or not a record store")]
    Foreign,
    /// It is whole, but in a later format.
    #[error("it has version {0} of the format, which needs a newer kvm")]
    Newer(u16),
    /// It has been cut short or changed.
    #[error("it is damaged: its checksum is wrong")]
    Checksum,
    /// Its checksum is right, and the rest is not.
    #[error("it is damaged: its records do not fit together")]
    Layout,
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], Damage> {
    let (taken, rest) = bytes.split_first_chunk().ok_or(Damage::Layout)?;
    *bytes = rest;
    Ok(*taken)
}

impl StoreContents {
    pub(super) fn new(mode: u16, now: i64) -> Self {
        Self { mode, changes: 0, modified: now, next_id: 1, records: BTreeMap::new() }
    }

    /// Reads the file of a store.
    pub fn parse(file: &[u8]) -> Result<Self, Damage> {
        if !file.starts_with(&MAGIC) {
            return Err(Damage::Foreign);
        }
        let checked = file.split_last_chunk().filter(|(body, sum)| crc32fast::hash(body) == u32::from_be_bytes(**sum));
        let rest = &mut checked.and_then(|(body, _)| body.get(MAGIC.len()..)).ok_or(Damage::Checksum)?;
        match u16::from_be_bytes(take(rest)?) {
            VERSION => {}
            0 => return Err(Damage::Layout),
            version => return Err(Damage::Newer(version)),
        }
        let mut store = Self {
            mode: u16::from_be_bytes(take(rest)?),
            changes: u32::from_be_bytes(take(rest)?),
            modified: i64::from_be_bytes(take(rest)?),
            next_id: u32::from_be_bytes(take(rest)?),
            records: BTreeMap::new(),
        };
        let mut last_id = 0;
        for _ in 0..u32::from_be_bytes(take(rest)?) {
            let (id, length) = (u32::from_be_bytes(take(rest)?), u32::from_be_bytes(take(rest)?));
            let data = rest.split_off(..length as usize).filter(|_| id > last_id).ok_or(Damage::Layout)?;
            store.records.insert(id, data.into());
            last_id = id;
        }
        let is_whole = rest.is_empty() && last_id < store.next_id && store.next_id <= END_OF_IDS;
        if is_whole { Ok(store) } else { Err(Damage::Layout) }
    }

    /// The bytes in its file.
    pub(crate) fn size(&self) -> usize {
        HEADER_SIZE + self.records.values().map(|data| RECORD_HEADER_SIZE + data.len()).sum::<usize>() + CHECKSUM_SIZE
    }

    /// Its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut file = Vec::with_capacity(self.size());
        file.extend(MAGIC);
        file.extend(VERSION.to_be_bytes());
        file.extend(self.mode.to_be_bytes());
        file.extend(self.changes.to_be_bytes());
        file.extend(self.modified.to_be_bytes());
        file.extend(self.next_id.to_be_bytes());
        file.extend((self.records.len() as u32).to_be_bytes());
        for (id, data) in &self.records {
            file.extend(id.to_be_bytes());
            file.extend((data.len() as u32).to_be_bytes());
            file.extend_from_slice(data);
        }
        file.extend(crc32fast::hash(&file).to_be_bytes());
        file
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Version 1, written out by hand. Its checksum is zlib's.
    const FILE: &[u8] = b"\x89RMS\r\n\x1a\n\0\x01\0\x01\0\0\0\x05\0\0\x01\0\0\0\0\x07\0\0\0\x04\0\0\0\x02\
        \0\0\0\x01\0\0\0\x02hi\0\0\0\x03\0\0\0\0\x6d\x46\xe5\x00";

    fn resealed(change: impl FnOnce(&mut Vec<u8>)) -> Result<StoreContents, Damage> {
        let mut file = FILE[..FILE.len() - CHECKSUM_SIZE].to_vec();
        change(&mut file);
        file.extend(crc32fast::hash(&file).to_be_bytes());
        StoreContents::parse(&file)
    }

    #[test]
    fn version_1_stays_as_it_is() {
        let records = [(1, b"hi".to_vec()), (3, Vec::new())].into();
        let store = StoreContents { mode: 1, changes: 5, modified: (1 << 40) + 7, next_id: 4, records };
        assert_eq!(StoreContents::parse(FILE), Ok(store.clone()));
        assert_eq!((store.to_bytes().as_slice(), store.size()), (FILE, FILE.len()));
    }

    #[test]
    fn every_cut_and_every_flipped_bit_is_damage() {
        for length in 0..FILE.len() {
            assert!(StoreContents::parse(&FILE[..length]).is_err());
        }
        for bit in 0..8 * FILE.len() {
            let mut file = FILE.to_vec();
            file[bit / 8] ^= 1 << (bit % 8);
            assert!(matches!(StoreContents::parse(&file), Err(Damage::Foreign | Damage::Checksum)));
        }
    }

    #[test]
    fn a_right_checksum_is_not_enough() {
        assert_eq!(resealed(|file| file[9] = 2), Err(Damage::Newer(2)));
        for (at, byte) in [(9, 0), (27, 3), (24, 0x80), (31, 1), (28, 0xff), (35, 0), (35, 3), (36, 0xff)] {
            assert_eq!(resealed(|file| file[at] = byte), Err(Damage::Layout), "{at}");
        }
    }
}
