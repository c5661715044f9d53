//! Hands the events of a run to the tools that the command line asks for.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use kvm_core::Builder;
use kvm_hosted::ClassPath;
use kvm_interp::Machine;
use kvm_interp::observe::{Event, Observer};

use super::profile::{self, Profiler};
use super::stats::Stats;
use super::trace::{Topics, Tracer};

/// The options that watch a run.
#[derive(Debug, Default, PartialEq)]
pub struct Watch {
    pub stats: bool,
    pub profile: Option<PathBuf>,
    pub topics: Topics,
}

struct Tools {
    stats: Option<Stats>,
    profiler: Option<Profiler>,
    tracer: Option<Tracer>,
    stride: u32,
}

impl Watch {
    /// Gives a program that is traced a console that it shares with the trace.
    pub fn share_console(&self, builder: Builder) -> Builder {
        if self.topics.is_empty() { builder } else { builder.console(super::output::write_for_program) }
    }

    /// Leaves `machine` as it is if nothing was asked for.
    pub fn begin(self, machine: &mut Machine, class_path: impl FnOnce() -> ClassPath) -> Result<()> {
        if self != Self::default() {
            let stride = match self {
                _ if self.topics.need_each_step() => 1,
                Self { profile: Some(_), .. } => profile::STRIDE,
                _ => u32::MAX,
            };
            let stats = self.stats.then(Stats::default);
            let profiler = self.profile.map(Profiler::start).transpose()?;
            let tracer = (!self.topics.is_empty()).then(|| Tracer::new(self.topics, class_path(), machine));
            if self.topics.contains(Topics::METHOD) {
                machine.stop_inlining();
            }
            machine.observe(Box::new(Tools { stats, profiler, tracer, stride }));
        }
        Ok(())
    }

    /// Writes what the tools have gathered.
    pub fn end(machine: &mut Machine) -> Result<()> {
        let Some((tools, counts)) = machine.end_observation::<Tools>() else { return Ok(()) };
        if let Some(mut tracer) = tools.tracer {
            tracer.tell_of_linking(machine);
        }
        if let Some(stats) = tools.stats {
            _ = io::stderr().write_all(stats.report(machine, &counts).as_bytes());
        }
        tools.profiler.map_or(Ok(()), |profiler| profiler.write(machine.program()))
    }
}

impl Observer for Tools {
    fn notice(&mut self, machine: &Machine, event: Event) {
        if let Some(profiler) = &mut self.profiler {
            profiler.notice(machine, event);
        }
        if let Some(stats) = &mut self.stats {
            stats.notice(machine, event);
        }
        if let Some(tracer) = &mut self.tracer {
            tracer.notice(machine, event);
        }
    }

    fn stride(&mut self) -> u32 {
        self.stride
    }
}
