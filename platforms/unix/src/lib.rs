//! The Unix port of the kvm Java virtual machine.

#![cfg(unix)]
#![deny(unsafe_code)]

mod locale;
mod time_zone;

use std::env;
use std::io::{self, Write};
use std::time::Duration;

use kvm_hosted::{OperatingSystem, Process, UserLocale};
use kvm_platform::Console;
use rustix::termios::{self, LocalModes, OptionalActions};

/// The platform of a Unix process.
pub type Unix = Process<UnixSystem>;

/// Linux, macOS, the BSDs and their like.
#[non_exhaustive]
pub struct UnixSystem;

impl OperatingSystem for UnixSystem {
    fn stream(console: Console) -> Box<dyn Write + Send> {
        match console {
            Console::Out => Box::new(io::stdout()),
            Console::Err => Box::new(io::stderr()),
        }
    }

    fn property(key: &str) -> Option<String> {
        Some(match key {
            "os.name" if cfg!(target_os = "macos") => "Mac OS X".into(),
            "os.name" => rustix::system::uname().sysname().to_string_lossy().into_owned(),
            "os.version" => rustix::system::uname().release().to_string_lossy().into_owned(),
            "path.separator" => ":".into(),
            "line.separator" => "\n".into(),
            "user.name" => uzers::get_current_username()?.to_string_lossy().into_owned(),
            _ => return None,
        })
    }

    fn set_echo(is_on: bool) -> bool {
        let Ok(mut settings) = termios::tcgetattr(io::stdin()) else { return false };
        settings.local_modes.set(LocalModes::ECHO, is_on);
        termios::tcsetattr(io::stdin(), OptionalActions::Now, &settings).is_ok()
    }

    fn locale() -> Option<UserLocale> {
        Some(locale::of_environment())
    }

    /// That which the locale names, as `ru_RU.KOI8-R` does. Unlike HotSpot, this does not take `C` for ASCII.
    fn charset() -> Option<String> {
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().flat_map(env::var).find(|value| !value.is_empty())?;
        Some(locale.split('@').next()?.split_once('.')?.1.into())
    }

    fn time_zone() -> Option<String> {
        time_zone::id(&time_zone::setting())
    }

    fn time_zone_offset(now: Duration) -> Option<i32> {
        time_zone::offset(&time_zone::setting(), now)
    }
}

#[cfg(test)]
mod tests {
    use std::path::PathBuf;

    use kvm_platform::{Platform, kit};

    use super::*;

    #[test]
    fn the_port_passes_the_kit() -> Result<(), kit::Failure> {
        let (mut unix, folder) = (Unix::new(), tempfile::tempdir().unwrap());
        kit::check(&mut unix)?;
        kit::check_files(&mut unix, folder.path().to_str().unwrap())
    }

    #[test]
    fn idling_sleeps_up_to_the_deadline() {
        let mut unix = Unix::new();
        unix.idle(Some(Duration::ZERO));
        let deadline = unix.now() + Duration::from_millis(20);
        // A port that returned at once would need thousands of turns.
        assert!((0..10).any(|_| {
            unix.idle(Some(deadline));
            unix.now() >= deadline
        }));
    }

    #[test]
    fn properties_describe_the_host() {
        let mut unix = Unix::new();
        assert_eq!(unix.property("line.separator").as_deref(), Some("\n"));
        assert_eq!(unix.property("user.dir").map(PathBuf::from), env::current_dir().ok());
        assert_eq!(unix.property("os.name").as_deref() == Some("Linux"), cfg!(target_os = "linux"));
        assert_eq!(unix.property("PATH"), None);
    }
}
