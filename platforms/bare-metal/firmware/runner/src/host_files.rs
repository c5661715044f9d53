//! The files of the emulator's or debugger's host. A product would take class bytes from its storage or its radio.

use alloc::vec::Vec;
use core::ffi::CStr;

use kvm_core::platform::SourceError;
use semihosting::fs::File;
use semihosting::io::Read;

/// The contents of a file, if it can be opened.
pub fn read(path: &CStr, limit: usize) -> Result<Option<Vec<u8>>, SourceError> {
    let Ok(mut file) = File::open(path) else { return Ok(None) };
    let failure = |cause| SourceError::new([path.to_str().unwrap_or_default(), cause].concat());
    let length = file.metadata().map_err(|_| failure(" cannot be read"))?.len() as usize;
    let mut bytes = Vec::new();
    if length > limit || bytes.try_reserve_exact(length).is_err() {
        return Err(failure(" is too large for the memory that is left"));
    }
    bytes.resize(length, 0);
    file.read_exact(&mut bytes).map_err(|_| failure(" cannot be read"))?;
    Ok(Some(bytes))
}

/// The folder `classes`.
#[cfg(feature = "loader")]
pub struct Classes;

#[cfg(feature = "loader")]
impl kvm_core::platform::ClassSource for Classes {
    fn read(&mut self, path: &str, limit: usize) -> Result<Option<alloc::borrow::Cow<'static, [u8]>>, SourceError> {
        let on_host = |suffix| alloc::ffi::CString::new(["classes/", path, suffix].concat()).ok();
        // The host opens a folder as it does a file.
        let is_folder = || on_host("/.").is_some_and(|path| File::open(&*path).is_ok());
        match on_host("") {
            Some(path) if !is_folder() => Ok(read(&path, limit)?.map(Into::into)),
            _ => Ok(None),
        }
    }
}
