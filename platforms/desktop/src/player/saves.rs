//! Record stores in a folder.

use std::env;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use kvm_midp::{Storage, StorageError};

const LOCK: &str = "lock";
/// Only the holder of the lock writes it, so one name is enough, and what a crash leaves is written over.
const UNFINISHED: &str = "unfinished";

/// Nothing is created until a MIDlet saves.
pub struct Saves {
    root: Option<PathBuf>,
}

/// The user's data folder, where each system's conventions put it.
fn default_root() -> Option<PathBuf> {
    let (variable, in_home) = cfg_select! {
        windows => ("APPDATA", "AppData/Roaming"),
        target_os = "macos" => ("XDG_DATA_HOME", "Library/Application Support"),
        _ => ("XDG_DATA_HOME", ".local/share"),
    };
    let named = env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    Some(named.or_else(|| Some(env::home_dir()?.join(in_home)))?.join("kvm"))
}

/// Makes a change to the names in a folder outlast a loss of power. Not every file system can.
fn sync_folder(folder: &Path) {
    _ = File::open(folder).and_then(|folder| folder.sync_all());
}

fn none_if_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

impl Saves {
    pub fn new(root: Option<PathBuf>) -> Self {
        Self { root: root.or_else(default_root) }
    }

    fn within<T>(&self, folder: &str, operation: impl FnOnce(&Path) -> io::Result<T>) -> Result<T, StorageError> {
        let root = self.root.as_ref().ok_or_else(|| io::Error::other("there is no home folder; give --data-dir"));
        root.and_then(|root| operation(&root.join(folder))).map_err(|error| StorageError {
            is_full: matches!(
                error.kind(),
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge
            ),
            message: error.to_string(),
        })
    }
}

impl Storage for Saves {
    fn list(&mut self, folder: &str) -> Result<Vec<(String, u64)>, StorageError> {
        self.within(folder, |folder| {
            let entries = none_if_absent(fs::read_dir(folder))?.into_iter().flatten().flatten();
            Ok(entries.filter_map(|it| Some((it.file_name().into_string().ok()?, it.metadata().ok()?.len()))).collect())
        })
    }

    fn read(&mut self, folder: &str, file: &str) -> Result<Option<Vec<u8>>, StorageError> {
        self.within(folder, |folder| none_if_absent(fs::read(folder.join(file))))
    }

    fn write(&mut self, folder: &str, file: &str, contents: &[u8]) -> Result<(), StorageError> {
        self.within(folder, |folder| {
            let unfinished = folder.join(UNFINISHED);
            let written =
                File::create(&unfinished).and_then(|mut new| new.write_all(contents).and_then(|()| new.sync_all()));
            written
                .and_then(|()| fs::rename(&unfinished, folder.join(file)))
                .inspect_err(|_| _ = fs::remove_file(&unfinished))?;
            sync_folder(folder);
            Ok(())
        })
    }

    fn rename(&mut self, folder: &str, file: &str, new_name: &str) -> Result<(), StorageError> {
        self.within(folder, |folder| fs::rename(folder.join(file), folder.join(new_name)).map(|()| sync_folder(folder)))
    }

    fn remove(&mut self, folder: &str, file: &str) -> Result<(), StorageError> {
        self.within(folder, |folder| fs::remove_file(folder.join(file)).map(|()| sync_folder(folder)))
    }

    fn lock(&mut self, folder: &str) -> Result<Box<dyn Send>, StorageError> {
        self.within(folder, |folder| {
            fs::create_dir_all(folder)?;
            let lock = File::create(folder.join(LOCK))?;
            lock.lock()?;
            Ok(Box::new(lock) as _)
        })
    }

    fn locate(&self, folder: &str, file: &str) -> String {
        self.root.clone().unwrap_or_default().join(folder).join(file).display().to_string()
    }
}
