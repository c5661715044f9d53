//! Playing a script, on a clock that only the MIDlet's own work and sleep move.

use std::fs;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use kvm_core::platform::{Console, ConsoleClosed, NoEntropy, Platform};
use kvm_core::{Builder, Call, Progress, Vm};
use kvm_midp::{Device, Input, MAIN_CLASS, Screen};
use parking_lot::Mutex;

use super::Options;
use super::frames::{Frames, to_png};

/// A virtual phone does a round of a loop in this time.
const NANOS_PER_FUEL: u64 = 20;
/// A millisecond's worth. The clock stands still for that long.
const SLICE: u64 = 50_000;
/// 2010-01-01 12:00 UTC.
const VIRTUAL_START: Duration = Duration::from_secs(1_262_347_200);
/// How long a run goes on after its script, unless it is given a length.
const AFTER_SCRIPT: Duration = Duration::from_secs(1);

type SharedTime = Arc<Mutex<Duration>>;

/// The host's console, with a virtual clock.
struct Virtual<Host> {
    host: Host,
    time: SharedTime,
}

impl<Host: Platform> Platform for Virtual<Host> {
    fn write_console(&mut self, console: Console, bytes: &[u8]) -> Result<(), ConsoleClosed> {
        self.host.write_console(console, bytes)
    }

    fn flush_console(&mut self) {
        self.host.flush_console();
    }

    fn now(&mut self) -> Duration {
        *self.time.lock()
    }

    fn fill_random(&mut self, bytes: &mut [u8]) -> Result<(), NoEntropy> {
        self.host.fill_random(bytes)
    }

    fn wall_clock(&mut self) -> Duration {
        VIRTUAL_START + self.now()
    }

    fn idle(&mut self, deadline: Option<Duration>) {
        let mut time = self.time.lock();
        *time = deadline.unwrap_or_default().max(*time);
    }
}

enum Clock {
    Virtual(SharedTime),
    Real(Instant),
}

struct Run {
    vm: Vm<Device>,
    main: Call<i32>,
    clock: Clock,
}

impl Run {
    fn now(&self) -> Duration {
        match &self.clock {
            Clock::Virtual(time) => *time.lock(),
            Clock::Real(start) => start.elapsed(),
        }
    }

    /// Gives the exit status, if the MIDlet ends before then.
    fn until(&mut self, deadline: Duration) -> Result<Option<i32>> {
        while self.now() < deadline {
            if let Some(status) = self.step(deadline)? {
                return Ok(Some(status));
            }
        }
        Ok(None)
    }

    fn step(&mut self, deadline: Duration) -> Result<Option<i32>> {
        let fuel = self.vm.fuel();
        ensure!(fuel > 0, kvm_core::Error::OutOfFuel);
        let slice = fuel.min(SLICE);
        self.vm.set_fuel(slice);
        let progress = self.main.resume(&mut self.vm)?;
        let used = slice - self.vm.fuel();
        self.vm.set_fuel(fuel - used);
        let before = self.now();
        if let Clock::Virtual(time) = &self.clock {
            *time.lock() += Duration::from_nanos(used * NANOS_PER_FUEL);
        }
        let wake = match progress {
            Progress::Done(status) => return Ok(Some(status)),
            Progress::Idle(Some(rest)) => before.saturating_add(rest).min(deadline),
            Progress::Idle(None) | Progress::Blocked => deadline,
            _ => return Ok(None),
        };
        self.vm.wait(Some(wake.saturating_sub(self.now())));
        Ok(None)
    }

    fn post(&mut self, input: Input) -> Result<Option<i32>> {
        while !self.vm.remote().post(input.to_event()) {
            if let Some(status) = self.step(self.now())? {
                return Ok(Some(status));
            }
        }
        Ok(None)
    }

    fn perform(&mut self, inputs: &[(Duration, Input)], end: Duration) -> Result<Option<i32>> {
        for &(time, input) in inputs.iter().take_while(|(time, _)| *time < end) {
            if let Some(status) = self.until(time)?.map_or_else(|| self.post(input), |status| Ok(Some(status)))? {
                return Ok(Some(status));
            }
        }
        self.until(end)
    }
}

pub fn play(
    builder: Builder<Device>,
    build: impl FnOnce(Builder<Device>) -> Result<Vm<Device>>,
    host: impl Platform + 'static,
    frames: &Frames,
    options: Options,
) -> Result<i32> {
    if !options.is_scripted() {
        return Ok(build(builder)?.run_main(MAIN_CLASS, &[])?);
    }
    let (builder, clock) = if options.has_virtual_clock() {
        let time = SharedTime::default();
        (builder.platform(Virtual { host, time: time.clone() }), Clock::Virtual(time))
    } else {
        (builder, Clock::Real(Instant::now()))
    };
    let mut vm = build(builder)?;
    let mut run = Run { main: vm.start_main(MAIN_CLASS, &[])?, vm, clock };
    let script = options.script.unwrap_or_default();
    let mut status = run.perform(script.inputs(), options.run_for.unwrap_or(script.end() + AFTER_SCRIPT))?;
    let picture = options.screenshot.map(|path| (path, to_png(frames.size(), &frames.latest().pixels)));
    if status.is_none() {
        status = run.post(Input::Close)?;
    }
    if status.is_none() {
        status = run.until(Duration::MAX)?;
    }
    if let Some((path, png)) = picture {
        fs::write(&path, png?).with_context(|| format!("cannot write {}", path.display()))?;
    }
    status.context("the MIDlet did not end")
}
