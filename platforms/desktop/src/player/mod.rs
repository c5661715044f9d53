//! Puts a device together, and runs a MIDlet on it.

mod frames;
mod headless;
mod saves;
mod script;
mod speaker;
mod termination;
mod web;
mod window;
mod worker;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use kvm_core::platform::Platform;
use kvm_core::{Builder, Vm};
use kvm_hosted::ClassPath;
use kvm_midp::{Device, Midlet, Suite};

pub use script::{Script, parse_duration};

use crate::{Decoders, Package};
use frames::Frames;
use saves::Saves;
use termination::Termination;

/// It is taken at once, as on a phone: games choose their graphics by `Runtime.freeMemory`, or refuse to start.
pub const HEAP: usize = 64 << 20;
const DEFAULT_SCREEN: (u16, u16) = (240, 320);
const DEFAULT_SCALE: u16 = 2;
const DEFAULT_FRAME_RATE: u32 = 60;

/// How to play. `None` leaves the default.
#[derive(Debug, Default, PartialEq)]
pub struct Options {
    /// The name, the class or the number of a MIDlet.
    pub midlet: Option<String>,
    /// The width and the height in pixels.
    pub screen: Option<(u16, u16)>,
    /// The window's pixels for each of the screen's, each way.
    pub scale: Option<u16>,
    /// The most frames in a second, or 0 for no limit.
    pub frame_rate: Option<u32>,
    /// Where record stores are.
    pub data_folder: Option<PathBuf>,
    /// Whether the MIDlet may use the network.
    pub allows_network: bool,
    /// Whether signals are left to the system, and so do not close the MIDlet.
    pub leaves_signals: bool,
    /// Whether there is no window and no sound. The next three imply it.
    pub is_headless: bool,
    /// The input.
    pub script: Option<Script>,
    /// When the MIDlet is closed.
    pub run_for: Option<Duration>,
    /// Where a PNG of the last frame goes.
    pub screenshot: Option<PathBuf>,
}

impl Options {
    fn is_scripted(&self) -> bool {
        self.script.is_some() || self.run_for.is_some() || self.screenshot.is_some()
    }

    /// A server would never answer in time for a clock that skips ahead.
    fn has_virtual_clock(&self) -> bool {
        self.is_scripted() && !self.allows_network
    }
}

fn choose(suite: &Suite, wanted: Option<&str>) -> Result<Midlet> {
    let midlets = suite.midlets();
    let names = Vec::from_iter(midlets.iter().map(|midlet| format!("{:?}", midlet.name))).join(", ");
    if wanted.is_none() && midlets.len() > 1 {
        eprintln!("kvm: starting the first of {names}; --midlet NAME chooses another");
    }
    let wanted = wanted.unwrap_or("");
    let found = midlets.iter().find(|midlet| wanted.is_empty() || midlet.name == wanted || midlet.class == wanted);
    let found = found.or_else(|| midlets.iter().find(|midlet| midlet.name.eq_ignore_ascii_case(wanted)));
    let found = found.or_else(|| midlets.get(wanted.parse::<usize>().ok()?.checked_sub(1)?));
    found.cloned().with_context(|| format!("the suite has no MIDlet {wanted:?}; it has {names}"))
}

/// Plays until the MIDlet ends, and gives the exit status. `build` has the last word on the VM. On some systems only
/// the main thread can have a window.
pub fn play<Host: Platform + Default + 'static>(
    Package { suite, jar }: Package,
    options: Options,
    build: impl FnOnce(Builder<Device>) -> kvm_core::Result<Vm<Device>>,
) -> Result<i32> {
    let midlet = choose(&suite, options.midlet.as_deref())?;
    let frames = Frames::new(options.screen.unwrap_or(DEFAULT_SCREEN));
    let saves = Saves::new(options.data_folder.clone());
    let frame_period = Duration::from_secs(1).checked_div(options.frame_rate.unwrap_or(DEFAULT_FRAME_RATE));
    let mut device = Device::new(suite, midlet.class, frames.clone(), saves, Decoders)
        .frame_period(frame_period.unwrap_or_default());
    if !options.has_virtual_clock() {
        device = device.workers(worker::start("decoder")?, worker::start("saver")?);
    }
    let has_window = !options.is_headless && !options.is_scripted();
    if has_window {
        device = device.speaker(speaker::Loudspeaker::default());
    }
    let builder = match options.allows_network {
        true => web::add_schemes(device.network().into_builder(), Host::default()),
        false => device.into_builder(),
    };
    let builder = builder
        .heap_limit(HEAP)
        .preallocate_heap(true)
        .platform(Host::default())
        .regional_settings_of_host(!options.is_scripted())
        .class_source(ClassPath::from(jar).confined().ignoring_checksums());
    let (termination, leaves_signals) = (Termination::default(), options.leaves_signals);
    let build = |builder| {
        let mut vm = build(builder)?;
        if !leaves_signals {
            termination.listen(vm.remote()).context("cannot handle signals")?;
        }
        Ok(vm)
    };
    let status = if has_window {
        window::play(build(builder)?, &midlet.name, &frames, options.scale.unwrap_or(DEFAULT_SCALE))?
    } else {
        headless::play(builder, build, Host::default(), &frames, options)?
    };
    Ok(termination.status().unwrap_or(status))
}
