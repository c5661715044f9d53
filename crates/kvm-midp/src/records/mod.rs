//! Record stores. Each is one file, which every change replaces whole.
//!
//! A change is made to what the file holds at that moment, under a lock. So two processes that play one suite lose none
//! of each other's records, and never give out one ID twice.

mod format;
mod names;

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

pub use format::{Damage, StoreContents};

/// The most bytes in the files of one suite.
const QUOTA: u64 = 32 << 20;
/// What a file counts for at least, so that the quota limits their number too.
const SMALLEST_FILE: u64 = 4096;
const SHARED: u16 = 1;
const WRITABLE: u16 = 2;

/// Files in folders, for record stores. The names that it is given are safe on any file system.
pub trait Storage: Send {
    /// The name and the size of each file in a folder, which need not exist.
    fn list(&mut self, folder: &str) -> Result<Vec<(String, u64)>, StorageError>;

    /// The contents of a file, if there is one.
    fn read(&mut self, folder: &str, file: &str) -> Result<Option<Vec<u8>>, StorageError>;

    /// Creates or replaces a file. Whatever happens meanwhile, it must hold its old contents or its new ones afterwards.
    fn write(&mut self, folder: &str, file: &str, contents: &[u8]) -> Result<(), StorageError>;

    /// Gives a file a name that no other has.
    fn rename(&mut self, folder: &str, file: &str, new_name: &str) -> Result<(), StorageError>;

    /// Deletes a file.
    fn remove(&mut self, folder: &str, file: &str) -> Result<(), StorageError>;

    /// Keeps other processes from changing a folder until the result is dropped. Every change is made under this.
    fn lock(&mut self, folder: &str) -> Result<Box<dyn Send>, StorageError> {
        let _ = folder;
        Ok(Box::new(()))
    }

    /// Where a file is, for a message to the user.
    fn locate(&self, folder: &str, file: &str) -> String {
        format!("{folder}/{file}")
    }
}

/// Why a [`Storage`] failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StorageError {
    /// Whether it has no room.
    pub is_full: bool,
    /// The cause in words.
    pub message: String,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error("No such record store: {0}")]
    NotFound(String),
    #[error("The record store is closed")]
    Closed,
    #[error("The record store is open")]
    Open,
    #[error("No such record: {0}")]
    NoRecord(i32),
    #[error("The record store belongs to another suite")]
    Forbidden,
    #[error("cannot save {0}: {1}")]
    Full(String, String),
    #[error("cannot read {0}, and it is left as it is: {1}")]
    Damaged(String, Damage),
    #[error("cannot use {0}: {1}")]
    Storage(String, String),
}

#[derive(Clone, PartialEq, Eq)]
struct Place {
    folder: String,
    file: String,
}

/// The stores that a suite can reach.
pub(crate) struct Stores {
    storage: Box<dyn Storage>,
    own_folder: String,
    /// By handle, with what each held when it was last read or written.
    open: BTreeMap<u32, (Place, StoreContents)>,
    last_handle: u32,
}

impl Stores {
    pub fn new(storage: Box<dyn Storage>, vendor: &str, suite: String) -> Self {
        Self { storage, own_folder: names::folder_of(vendor, &suite), open: BTreeMap::new(), last_handle: 0 }
    }

    fn locate(&self, place: &Place) -> String {
        self.storage.locate(&place.folder, &place.file)
    }

    fn attempt<T>(
        &mut self,
        place: &Place,
        operation: impl FnOnce(&mut dyn Storage, &str, &str) -> Result<T, StorageError>,
    ) -> Result<T, Failure> {
        operation(&mut *self.storage, &place.folder, &place.file).map_err(|error| {
            let failure = if error.is_full { Failure::Full } else { Failure::Storage };
            failure(self.locate(place), error.message)
        })
    }

    fn lock(&mut self, place: &Place) -> Result<Box<dyn Send>, Failure> {
        self.attempt(place, |storage, folder, _| storage.lock(folder))
    }

    fn load(&mut self, place: &Place) -> Result<Option<StoreContents>, Failure> {
        let file = self.attempt(place, |storage, folder, file| storage.read(folder, file))?;
        file.map(|file| StoreContents::parse(&file).map_err(|damage| Failure::Damaged(self.locate(place), damage)))
            .transpose()
    }

    /// The size that the quota lets a file have.
    fn allowance(&mut self, place: &Place) -> Result<u64, Failure> {
        let files = self.attempt(place, |storage, folder, _| storage.list(folder))?;
        let others = files.iter().filter(|(file, _)| *file != place.file && names::store_of(file).is_some());
        Ok(QUOTA.saturating_sub(others.map(|(_, size)| *size.max(&SMALLEST_FILE)).sum()))
    }

    /// A store can always shrink.
    fn save(&mut self, place: &Place, store: &StoreContents, old_size: usize) -> Result<(), Failure> {
        let file = store.to_bytes();
        if file.len() > old_size && file.len() as u64 > self.allowance(place)? {
            return Err(Failure::Full(self.locate(place), format!("a suite may keep {} MB", QUOTA >> 20)));
        }
        self.attempt(place, |storage, folder, name| storage.write(folder, name, &file))
    }

    fn handle_of(&self, place: &Place) -> Option<u32> {
        self.open.iter().find(|(_, (other, _))| other == place).map(|(&handle, _)| handle)
    }

    /// Opens a store of this suite, or of an `owner`: a vendor and a suite. `creation` has the mode and the time for a
    /// store that is to be made if it is missing. A store that is open keeps its handle.
    pub fn open(
        &mut self,
        owner: Option<(&str, &str)>,
        name: &[u16],
        creation: Option<(u16, i64)>,
    ) -> Result<u32, Failure> {
        let folder = owner.map_or_else(|| self.own_folder.clone(), |(vendor, suite)| names::folder_of(vendor, suite));
        let place = Place { folder, file: names::file_of(name) };
        if let Some(handle) = self.handle_of(&place) {
            return Ok(handle);
        }
        let store = match (self.load(&place)?, creation) {
            (Some(store), _) => store,
            (None, Some((mode, now))) => self.create(&place, StoreContents::new(mode, now))?,
            (None, None) => return Err(Failure::NotFound(String::from_utf16_lossy(name))),
        };
        if place.folder != self.own_folder && store.mode & SHARED == 0 {
            return Err(Failure::Forbidden);
        }
        self.last_handle = self.last_handle % u32::MAX + 1;
        self.open.insert(self.last_handle, (place, store));
        Ok(self.last_handle)
    }

    fn create(&mut self, place: &Place, empty: StoreContents) -> Result<StoreContents, Failure> {
        let _lock = self.lock(place)?;
        match self.load(place)? {
            Some(made_meanwhile) => Ok(made_meanwhile),
            None => self.save(place, &empty, 0).map(|()| empty),
        }
    }

    pub fn close(&mut self, handle: u32) {
        self.open.remove(&handle);
    }

    pub fn contents(&self, handle: u32) -> Result<&StoreContents, Failure> {
        self.open.get(&handle).map(|(_, store)| store).ok_or(Failure::Closed)
    }

    /// The most bytes in a record that could be added.
    pub fn room(&mut self, handle: u32) -> u64 {
        let Some((place, size)) = self.open.get(&handle).map(|(place, store)| (place.clone(), store.size())) else {
            return 0;
        };
        self.allowance(&place).unwrap_or(0).saturating_sub((size + format::RECORD_HEADER_SIZE) as u64)
    }

    /// Makes and saves a change. Another suite's store must have all of `rights` in its mode.
    fn change<T>(
        &mut self,
        handle: u32,
        rights: Option<u16>,
        edit: impl FnOnce(&mut StoreContents) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let place = self.open.get(&handle).ok_or(Failure::Closed)?.0.clone();
        let _lock = self.lock(&place)?;
        // If the file has been deleted from under the game, this puts it back.
        let mut store = self.load(&place)?.map_or_else(|| self.contents(handle).cloned(), Ok)?;
        if place.folder != self.own_folder && rights.is_none_or(|rights| store.mode & rights != rights) {
            return Err(Failure::Forbidden);
        }
        let old_size = store.size();
        let result = edit(&mut store)?;
        self.save(&place, &store, old_size)?;
        self.open.insert(handle, (place, store));
        Ok(result)
    }

    /// Replaces the record `id`, or deletes it if there is no `data`, or adds one if there is no `id`. Gives its ID.
    pub fn put(&mut self, handle: u32, id: Option<u32>, data: Option<Vec<u8>>, now: i64) -> Result<u32, Failure> {
        self.change(handle, Some(SHARED | WRITABLE), |store| {
            let id = match id {
                Some(id) if store.records.remove(&id).is_some() => id,
                Some(id) => return Err(Failure::NoRecord(id as i32)),
                None if store.next_id == format::END_OF_IDS => {
                    return Err(Failure::Full("a record".into(), "the store has used every ID".into()));
                }
                None => store.next_id,
            };
            store.records.extend(data.map(|data| (id, data)));
            (store.next_id, store.changes, store.modified) =
                (store.next_id.max(id + 1), store.changes.wrapping_add(1), now);
            Ok(id)
        })
    }

    pub fn set_mode(&mut self, handle: u32, mode: u16) -> Result<(), Failure> {
        self.change(handle, None, |store| {
            store.mode = store.mode & !(SHARED | WRITABLE) | mode;
            Ok(())
        })
    }

    /// Games delete a store that they cannot open. Such a one is only set aside, and the result says where.
    pub fn delete(&mut self, name: &[u16]) -> Result<Option<String>, Failure> {
        let place = Place { folder: self.own_folder.clone(), file: names::file_of(name) };
        if self.handle_of(&place).is_some() {
            return Err(Failure::Open);
        }
        let files = self.attempt(&place, |storage, folder, _| storage.list(folder))?;
        let exists = |name: &String| files.iter().any(|(file, _)| file == name);
        if !exists(&place.file) {
            return Err(Failure::NotFound(String::from_utf16_lossy(name)));
        }
        let _lock = self.lock(&place)?;
        match self.load(&place) {
            Err(Failure::Damaged(..)) => {
                let mut free_names = (1..).map(|number| format!("{}.damaged-{number}", place.file));
                let kept = free_names.find(|name| !exists(name)).unwrap_or_default();
                self.attempt(&place, |storage, folder, file| storage.rename(folder, file, &kept))?;
                Ok(Some(self.storage.locate(&place.folder, &kept)))
            }
            loaded => loaded
                .and_then(|_| self.attempt(&place, |storage, folder, file| storage.remove(folder, file)))
                .map(|()| None),
        }
    }

    /// The names of this suite's stores, in order.
    pub fn names(&mut self) -> Vec<Vec<u16>> {
        let files = self.storage.list(&self.own_folder).unwrap_or_default();
        let mut names = Vec::from_iter(files.iter().filter_map(|(file, _)| names::store_of(file)));
        names.sort();
        names
    }
}
