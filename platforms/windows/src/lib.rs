//! The Windows port of the kvm Java virtual machine.

#![cfg(windows)]
#![deny(unsafe_code)]

mod locale;
mod terminal;

use std::env;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use kvm_hosted::{OperatingSystem, Process, UserLocale};
use kvm_platform::Console;
use windows_version::OsVersion;

use crate::terminal::Terminal;

/// The platform of a Windows process.
pub type Windows = Process<WindowsSystem>;

/// Windows 10 and later.
#[non_exhaustive]
pub struct WindowsSystem;

/// Windows 11 reports version 10.0, with a build number from this one up.
const FIRST_BUILD_OF_11: u32 = 22000;

impl OperatingSystem for WindowsSystem {
    fn stream(console: Console) -> Box<dyn Write + Send> {
        match console {
            Console::Out => adapt(io::stdout()),
            Console::Err => adapt(io::stderr()),
        }
    }

    fn property(key: &str) -> Option<String> {
        Some(match key {
            "os.name" if windows_version::is_server() => "Windows Server".into(),
            "os.name" if OsVersion::current().build >= FIRST_BUILD_OF_11 => "Windows 11".into(),
            "os.name" => "Windows 10".into(),
            "os.version" => {
                let version = OsVersion::current();
                format!("{}.{}", version.major, version.minor)
            }
            "path.separator" => ";".into(),
            "line.separator" => "\r\n".into(),
            "user.name" => env::var("USERNAME").unwrap_or_else(|_| "?".into()),
            _ => return None,
        })
    }

    fn locale() -> Option<UserLocale> {
        locale::of_user()
    }

    fn time_zone() -> Option<String> {
        TimeZone::try_system().ok()?.iana_name().map(String::from)
    }

    fn time_zone_offset(now: Duration) -> Option<i32> {
        let now = Timestamp::from_second(now.as_secs().try_into().ok()?).ok()?;
        Some(TimeZone::try_system().ok()?.to_offset(now).seconds())
    }
}

/// A file or a pipe gets the program's bytes as they are.
fn adapt(stream: impl Write + IsTerminal + Send + 'static) -> Box<dyn Write + Send> {
    if stream.is_terminal() { Box::new(Terminal::new(stream)) } else { Box::new(stream) }
}
