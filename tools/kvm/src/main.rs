//! The `kvm` command: runs a Java program from class files, a JAR or a source file.

#![deny(unsafe_code)]

mod application;
mod export;
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
mod huge_pages;
mod inspect;
#[cfg(feature = "midp")]
mod midlet;
mod options;
mod source_file;

use std::io::{self, Write};
use std::{env, process};

use anyhow::{Context, Result};
use kvm_core::{Builder, Grant, Vm};
use kvm_hosted::ClassPath;

use crate::application::Application;
use crate::inspect::{Watch, disassemble, verify};
use crate::options::{Command, Launch, Program, Settings};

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

/// References have 32 bits. A start script's `-Xmx8g` is only a limit, so it gets the most that there is.
const LARGEST_HEAP: usize = 4095 << 20;

fn main() {
    let status = Command::parse(env::args_os().skip(1)).and_then(execute).unwrap_or_else(|error| {
        // With standard error gone too, only the status is left to tell.
        _ = writeln!(io::stderr(), "kvm: {}", one_line(&format!("{error:#}")));
        FAILURE
    });
    process::exit(status)
}

/// Names come from users and from files, and can hold line breaks or a terminal's control codes.
fn one_line(message: &str) -> String {
    message.chars().map(|c| if c.is_control() { c.escape_default().to_string() } else { c.into() }).collect()
}

fn execute(command: Command) -> Result<i32> {
    let print = |text: &str| io::stdout().write_all(text.as_bytes()).context("cannot write to standard output");
    match command {
        Command::Run(launch) => return run(launch),
        Command::Disassemble(Launch { program, class_path, arguments: mut names, .. }) => {
            let is_class = matches!(program, Program::Class(_));
            let jar = program.open_jar()?;
            let (application, classes) = Application::open(program, jar, class_path)?;
            if is_class || names.is_empty() {
                names.insert(0, application.main_class);
            }
            print(&disassemble::listings(classes, &names)?)?;
        }
        Command::Verify { targets, class_path } => {
            let class_path = class_path.or_else(|| env::var_os("CLASSPATH"));
            let report = verify::check(&targets, class_path.iter().flat_map(env::split_paths).collect())?;
            print(&report.to_string())?;
            return Ok(if report.is_clean() { 0 } else { FAILURE });
        }
        Command::Help => print(HELP)?,
        Command::Version => print(concat!("kvm ", env!("CARGO_PKG_VERSION"), "\n"))?,
        Command::ExportApi(file) => export::write_api(&file)?,
    }
    Ok(0)
}

fn run(launch: Launch) -> Result<i32> {
    #[cfg(unix)]
    prepare_for_io();
    let jar = launch.program.open_jar()?;
    #[cfg(feature = "midp")]
    let jar = match midlet::open(&launch, jar)? {
        Ok(package) => return midlet::play(package, launch),
        Err(jar) => jar,
    };
    let Launch { program, class_path, settings, watch, arguments } = launch;
    let (application, classes) = Application::open(program, jar, class_path)?;
    let builder = Vm::builder();
    #[cfg(feature = "midp")]
    let builder = builder.image(kvm_midp::IMAGE);
    let mut builder = builder
        .platform(Host::new())
        .regional_settings_of_host(true)
        .class_source(if settings.sandbox { classes.confined() } else { classes })
        .property("java.class.path", &application.class_path.to_string_lossy());
    if !settings.sandbox {
        builder = builder.grant(Grant::Files).grant(Grant::Network).grant(Grant::SerialPorts);
        for (name, value) in env::vars_os() {
            builder = builder.environment_variable(&name.to_string_lossy(), &value.to_string_lossy());
        }
    }
    let mut vm = build(watch.share_console(builder), settings)?;
    watch.begin(kvm_core::__private::machine(&mut vm), || ClassPath::new(&application.entries))?;
    let arguments = Vec::from_iter(arguments.iter().map(String::as_str));
    let ending = vm.run_main(&application.main_class.replace('/', "."), &arguments);
    Watch::end(kvm_core::__private::machine(&mut vm))?;
    ending.or_else(|error| match error {
        kvm_core::Error::Deadlock(_) => {
            let report = String::from_iter(error.to_string().split('\n').map(|line| one_line(line) + "\n"));
            _ = write!(io::stderr(), "kvm: {report}");
            Ok(FAILURE)
        }
        _ => Err(application.explain_absence().unwrap_or_else(|| error.into())),
    })
}

/// Makes a VM with the settings that every kind of program has.
fn build<T>(builder: Builder<T>, settings: Settings) -> kvm_core::Result<Vm<T>> {
    let Settings { heap_limit, stack_limit, properties, assertions, driver, collector, verbose_gc, stress_gc, .. } =
        settings;
    let mut builder = builder.assertions(assertions).stress_gc(stress_gc);
    for (key, value) in &properties {
        builder = builder.property(key, value);
    }
    if let Some(bytes) = heap_limit {
        builder = builder.heap_limit(bytes.min(LARGEST_HEAP));
    }
    if let Some(bytes) = stack_limit {
        builder = builder.stack_limit(bytes);
    }
    if let Some(driver) = driver {
        builder = builder.driver(driver);
    }
    if let Some(collector) = collector {
        builder = builder.collector(collector);
    }
    // Faulting in a huge page is a pause of its own.
    #[cfg(target_os = "linux")]
    if collector != Some(kvm_core::Collector::Incremental) {
        huge_pages::enable();
    }
    let mut vm = builder.build()?;
    if verbose_gc {
        vm.on_collection(|collection| _ = io::stderr().write_all(format!("[gc] {collection}\n").as_bytes()));
    }
    Ok(vm)
}

/// As under `java`, a server can have as many sockets as the hard limit allows, and a write past the limit on a file's
/// size is an `IOException` and not the end of the process. A program can run without either.
#[cfg(unix)]
fn prepare_for_io() {
    _ = rlimit::increase_nofile_limit(u64::MAX);
    _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
}
