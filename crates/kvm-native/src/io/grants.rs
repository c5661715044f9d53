//! What the host lets a program reach.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use kvm_interp::native::{Context, Known, Stop};
use kvm_platform::{Channel, IoError};

/// Something outside the VM that a program cannot reach until the host allows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Grant {
    /// Every file that the platform can reach, through `java.io`, `java.nio.file` and `file:` URLs.
    Files,
    /// Sockets and name lookups, through `java.net` and through `socket:` and `datagram:` URLs.
    Network,
    /// `comm:` URLs.
    SerialPorts,
    /// Starting other programs, and seeing and ending any process. A child can do all that the host's user can, whatever
    /// the other grants are.
    Processes,
}

/// Opens the channel for what follows the colon in a URL.
pub type Opener = dyn FnMut(&str) -> Result<Box<dyn Channel>, IoError> + Send;

/// The grants and added schemes of a machine, which keeps them as its [state](Context::state). The default is none.
#[derive(Default)]
pub struct Grants {
    /// A bit for each [`Grant`].
    granted: u8,
    schemes: Vec<(String, Box<Opener>)>,
}

impl Grants {
    /// Allows one more thing.
    pub fn allow(&mut self, grant: Grant) {
        self.granted |= 1 << grant as u8;
    }

    /// Whether this is allowed.
    pub fn allows(&self, grant: Grant) -> bool {
        self.granted & 1 << grant as u8 != 0
    }

    /// Adds a scheme, in place of any other of that name.
    pub fn add_scheme(&mut self, scheme: String, opener: Box<Opener>) {
        self.schemes.push((scheme, opener));
    }

    /// Opens a URL if its scheme has been added.
    pub(super) fn open(&mut self, url: &str) -> Option<Result<Box<dyn Channel>, IoError>> {
        let (scheme, target) = url.split_once(':')?;
        let (_, opener) = self.schemes.iter_mut().rfind(|(name, _)| name.eq_ignore_ascii_case(scheme))?;
        Some(opener(target))
    }
}

/// Throws a `SecurityException` about `target` unless the host has given `grant`.
pub(super) fn require(cx: &mut Context<'_>, grant: Grant, target: &dyn core::fmt::Display) -> Result<(), Stop> {
    if cx.state::<Grants>()?.allows(grant) {
        return Ok(());
    }
    let what = match grant {
        Grant::Files => "files",
        Grant::Network => "the network",
        Grant::SerialPorts => "serial ports",
        Grant::Processes => "processes",
    };
    Err(cx.throw(Known::SecurityException, format_args!("Access to {what} is denied: {target}")))
}
