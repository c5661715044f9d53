//! Why no image was made.

use std::fmt;

use kvm_image::{Full, LinkError};
use kvm_platform::SourceError;

/// Why no image was made. Its text names the file, class or rule at fault.
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    message: String,
}

impl Error {
    pub(crate) fn new(message: impl fmt::Display) -> Self {
        Self { message: message.to_string() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// The same as `Display`, since this is what a build script's `main` prints.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

/// A failure inside this crate. `From` is implemented here so that other crates' errors stay out of the public API.
pub(crate) struct Failure(pub Error);

pub(crate) type Result<T = ()> = std::result::Result<T, Failure>;

/// A [`Failure`] with a formatted message.
macro_rules! failure {
    ($($message:tt)*) => { $crate::error::Failure($crate::Error::new(format_args!($($message)*))) };
}
pub(crate) use failure;

impl From<LinkError> for Failure {
    fn from(error: LinkError) -> Self {
        Self(Error::new(error))
    }
}

impl From<SourceError> for Failure {
    fn from(error: SourceError) -> Self {
        Self(Error::new(error))
    }
}

impl From<Full> for Failure {
    fn from(_: Full) -> Self {
        failure!("the image would pass the limit of 2 GB or of {} classes", kvm_image::ClassId::LIMIT)
    }
}
