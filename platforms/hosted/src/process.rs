//! The platform that an ordinary process is, whatever its operating system.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::marker::PhantomData;
use std::path::{MAIN_SEPARATOR_STR, PathBuf};
use std::sync::{Arc, OnceLock};
use std::task::Waker;
use std::time::{Duration, Instant, SystemTime};

use kvm_platform::{Channel, Console, ConsoleClosed, Endpoint, FileSystem, IoError, NoEntropy, Platform, Processes};

use crate::BufferedConsole;
use crate::alarm::Alarm;
use crate::io::HostIo;
use crate::locale::{self, UserLocale};

/// What differs between operating systems.
pub trait OperatingSystem: Send {
    /// The process's standard output or standard error.
    fn stream(console: Console) -> Box<dyn Write + Send>;

    /// `os.name`, `os.version`, `user.name`, `path.separator` and `line.separator`.
    fn property(key: &str) -> Option<String>;

    /// Has the terminal of standard input show or hide what is typed. Returns whether it could.
    fn set_echo(_is_on: bool) -> bool {
        false
    }

    /// The user's locale, if the system has such a thing.
    fn locale() -> Option<UserLocale> {
        None
    }

    /// The charset that the user has chosen for the terminal, if any. Without one it is UTF-8.
    fn charset() -> Option<String> {
        None
    }

    /// The ID of the user's time zone, such as `Europe/Paris`.
    fn time_zone() -> Option<String> {
        None
    }

    /// How many seconds the user's clock is ahead of UTC at a time since 1970. It serves for a zone with no known ID.
    fn time_zone_offset(_now: Duration) -> Option<i32> {
        None
    }
}

/// This process: its standard streams, clocks, environment, files and network.
pub struct Process<Os> {
    console: BufferedConsole<Box<dyn Write + Send>, Box<dyn Write + Send>>,
    io: HostIo,
    alarm: Arc<Alarm>,
    start: Instant,
    locale: OnceLock<Option<UserLocale>>,
    os: PhantomData<Os>,
}

impl<Os: OperatingSystem> Process<Os> {
    /// The platform of this process.
    pub fn new() -> Self {
        let console = BufferedConsole::new(Os::stream(Console::Out), Os::stream(Console::Err));
        Self {
            console,
            io: HostIo::default(),
            alarm: Arc::default(),
            start: Instant::now(),
            locale: OnceLock::new(),
            os: PhantomData,
        }
    }
}

impl<Os: OperatingSystem> Default for Process<Os> {
    fn default() -> Self {
        Self::new()
    }
}

impl<Os: OperatingSystem> Platform for Process<Os> {
    fn write_console(&mut self, console: Console, bytes: &[u8]) -> Result<(), ConsoleClosed> {
        self.console.write(console, bytes)
    }

    fn flush_console(&mut self) {
        self.console.flush();
    }

    fn has_terminal(&mut self) -> bool {
        io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    fn set_echo(&mut self, is_on: bool) -> bool {
        Os::set_echo(is_on)
    }

    fn now(&mut self) -> Duration {
        self.start.elapsed()
    }

    /// Parks the calling thread, so [`std::thread::Thread::unpark`] ends the rest early.
    fn idle(&mut self, deadline: Option<Duration>) {
        self.alarm.rest(deadline.map(|deadline| deadline.saturating_sub(self.start.elapsed())));
    }

    fn fill_random(&mut self, bytes: &mut [u8]) -> Result<(), NoEntropy> {
        getrandom::fill(bytes).map_err(|_| NoEntropy)
    }

    fn waker(&mut self) -> Waker {
        self.alarm.clone().into()
    }

    fn wall_clock(&mut self) -> Duration {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    fn open(&mut self, endpoint: Endpoint<'_>) -> Result<Box<dyn Channel>, IoError> {
        self.io.open(endpoint)
    }

    fn file_system(&mut self) -> Option<&mut dyn FileSystem> {
        Some(&mut self.io)
    }

    fn processes(&mut self) -> Option<&mut dyn Processes> {
        Some(&mut self.io)
    }

    fn property(&mut self, key: &str) -> Option<String> {
        let text = |path: PathBuf| path.to_string_lossy().into_owned();
        Some(match key {
            "os.arch" => architecture().into(),
            "file.separator" => MAIN_SEPARATOR_STR.into(),
            "user.home" => text(env::home_dir()?),
            "user.dir" => text(env::current_dir().ok()?),
            // As if the program were a JDK's `bin/java`.
            "java.home" => text(env::current_exe().ok()?.ancestors().take(3).last()?.into()),
            "java.io.tmpdir" => text(env::temp_dir()),
            _ => Os::property(key)?,
        })
    }

    fn regional_setting(&mut self, key: &str) -> Option<String> {
        match key {
            "native.encoding" | "stdin.encoding" | "stdout.encoding" | "stderr.encoding" => Os::charset(),
            "user.timezone" | "kvm.timezone.id" => Os::time_zone(),
            "kvm.timezone.offset" => Os::time_zone_offset(self.wall_clock()).map(custom_zone_id),
            _ => locale::property(key, || self.locale.get_or_init(Os::locale).clone()),
        }
    }
}

/// Such as `GMT+05:30`.
fn custom_zone_id(seconds: i32) -> String {
    let (sign, minutes) = (if seconds < 0 { '-' } else { '+' }, seconds.unsigned_abs() / 60);
    if minutes == 0 { "GMT".into() } else { format!("GMT{sign}{:02}:{:02}", minutes / 60, minutes % 60) }
}

/// The processor, by the name that Java programs know it by.
fn architecture() -> &'static str {
    match env::consts::ARCH {
        "x86_64" if cfg!(not(target_os = "macos")) => "amd64",
        "x86" if cfg!(not(windows)) => "i386",
        "powerpc" => "ppc",
        other => other,
    }
}
