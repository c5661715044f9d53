//! The `kvm` command: runs a Java program from class files, a JAR or a source file.

#![deny(unsafe_code)]

mod application;
mod bundle;
mod export;
mod heap_size;
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
mod huge_pages;
mod machine_memory;
#[cfg(feature = "midp")]
mod midlet;
mod options;
mod settings;
mod source_file;
mod watch;

use std::io::{self, Write};
use std::{env, process};

use anyhow::{Context, Result};
use kvm_core::{Grant, Image, Vm};
use kvm_hosted::ClassPath;
use kvm_inspect::one_line;

use crate::application::Application;
use crate::bundle::Bundle;
use crate::options::{Command, Launch, Program, Stream};

cfg_if::cfg_if! {
    if #[cfg(windows)] {
        use kvm_windows::Windows as Host;
    } else {
        use kvm_unix::Unix as Host;
    }
}

const HELP: &str = cfg_select! {
    feature = "midp" => concat!(include_str!("help.txt"), include_str!("midlet-help.txt")),
    _ => include_str!("help.txt"),
};

/// What `java` exits with when it cannot start a program.
const FAILURE: i32 = 1;

/// What `timeout` exits with.
const OUT_OF_FUEL: i32 = 124;

/// Virtual threads count.
const THREADS: usize = 1_000_000;

const SANDBOX_HEAP: usize = 256 << 20;

fn main() {
    let status = start().unwrap_or_else(|error| {
        let (message, status) = match error.downcast_ref() {
            Some(kvm_core::Error::OutOfFuel) => {
                ("the program ran out of fuel; --fuel gives it more".into(), OUT_OF_FUEL)
            }
            _ => (format!("{error:#}"), FAILURE),
        };
        // With standard error gone too, only the status is left to tell.
        _ = writeln!(io::stderr(), "kvm: {}", one_line(&message));
        status
    });
    process::exit(status)
}

fn start() -> Result<i32> {
    let arguments = env::args_os().skip(1);
    let Some(mut bundle) = Bundle::of_this_process()? else { return execute(Command::parse(arguments)?) };
    match Command::parse_literally(bundle.words.drain(..).chain(arguments))? {
        Command::Run(launch) => run(*launch, Some(bundle)),
        other => execute(other),
    }
}

fn image() -> Image {
    cfg_select! {
        feature = "midp" => kvm_midp::IMAGE,
        _ => Image::library(),
    }
}

fn execute(command: Command) -> Result<i32> {
    let print = |text: &str| io::stdout().write_all(text.as_bytes()).context("cannot write to standard output");
    match command {
        Command::Run(launch) => return run(*launch, None),
        Command::Bundle(launch) => bundle::write(*launch)?,
        Command::Disassemble(launch) => {
            let Launch { program, settings, arguments, .. } = *launch;
            let mut names = Vec::from_iter(arguments.iter().map(|name| name.to_string_lossy().into_owned()));
            let is_class = matches!(program, Program::Class(_));
            let jar = program.open_jar()?;
            let (application, classes) = Application::open(program, jar, settings.search)?;
            if is_class || names.is_empty() {
                names.insert(0, application.main_class);
            }
            print(&kvm_inspect::disassemble(image(), classes, &names)?)?;
        }
        Command::Verify { targets, search } => {
            let class_path = ClassPath::new(targets.iter().chain(&search.entries().unwrap_or_default()));
            let report = kvm_inspect::verify(image(), search.classes(class_path), &targets)?;
            print(&report.to_string())?;
            return Ok(if report.is_clean() { 0 } else { FAILURE });
        }
        Command::Help => print(HELP)?,
        Command::Version(stream) => print_version(stream).context("cannot print the version")?,
        Command::ExportApi(file) => export::write_api(&file)?,
    }
    Ok(0)
}

/// Start scripts look for the release of Java on standard error, between the first quotes.
fn print_version(stream: Stream) -> io::Result<()> {
    let own = concat!("kvm ", env!("CARGO_PKG_VERSION"));
    match stream {
        Stream::Output => writeln!(io::stdout(), "{own}"),
        Stream::Error => writeln!(io::stderr(), "java version \"25\"\n{own}"),
    }
}

fn run(launch: Launch, mut bundle: Option<Bundle>) -> Result<i32> {
    #[cfg(unix)]
    prepare_for_io(launch.settings.keeps_file_limit);
    if !launch.settings.leaves_signals {
        kvm_hosted::handle_termination().context("cannot handle signals")?;
    }
    let jar = match &mut bundle {
        Some(bundle) if matches!(launch.program, Program::Jar { .. }) => Some(bundle.jars.remove(0)),
        _ => launch.program.open_jar()?,
    };
    #[cfg(feature = "midp")]
    let jar = match midlet::open(&launch, jar)? {
        Ok(package) => return midlet::play(package, launch),
        Err(jar) => jar,
    };
    let Launch { program, settings, watch, arguments, .. } = launch;
    let (application, classes) = match bundle {
        Some(Bundle { file, jars, .. }) => {
            Application::bundled(program, file, jar.into_iter().chain(jars), settings.search.clone())?
        }
        None => Application::open(program, jar, settings.search.clone())?,
    };
    let mut builder = Vm::builder()
        .image(image())
        .platform(Host::new())
        .regional_settings_of_host(true)
        .class_source(classes.for_run(settings.sandbox))
        .property("java.class.path", &application.class_path_text());
    if !settings.sandbox {
        builder = builder.total_stack_limit(usize::MAX).thread_limit(THREADS);
        builder = builder.grant(Grant::Files).grant(Grant::Network).grant(Grant::SerialPorts).grant(Grant::Processes);
        for (name, value) in env::vars_os() {
            builder = builder.environment_variable(&name.to_string_lossy(), &value.to_string_lossy());
        }
    }
    let mut vm = settings.build(watch.share_console(builder), settings.sandbox.then_some(SANDBOX_HEAP))?;
    watch.begin(&mut vm, || application.class_path())?;
    let arguments = Vec::from_iter(arguments.iter().map(|word| word.to_string_lossy()));
    let (class, arguments) =
        (application.main_class.replace('/', "."), Vec::from_iter(arguments.iter().map(|word| &**word)));
    let ending = if settings.is_dry_run {
        vm.start_main(&class, &arguments).map(|_| 0)
    } else {
        vm.run_main(&class, &arguments)
    };
    watch.end(&mut vm)?;
    ending.or_else(|error| match error {
        kvm_core::Error::Deadlock(_) => {
            let report = String::from_iter(error.to_string().split('\n').map(|line| one_line(line) + "\n"));
            _ = write!(io::stderr(), "kvm: {report}");
            Ok(FAILURE)
        }
        kvm_core::Error::OutOfFuel => Err(error.into()),
        _ => Err(application.explain_absence().unwrap_or_else(|| error.into())),
    })
}

/// As under `java`, a server can have as many sockets as the hard limit allows, and a write past the limit on a file's
/// size is an `IOException` and not the end of the process. A program can run without either.
#[cfg(unix)]
fn prepare_for_io(keeps_file_limit: bool) {
    if !keeps_file_limit {
        _ = rlimit::increase_nofile_limit(u64::MAX);
    }
    _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
}
