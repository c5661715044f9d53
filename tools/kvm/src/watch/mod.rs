//! The options that watch a run: `--stats`, `--profile` and the trace flags. `kvm-inspect` does the work.

mod output;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use kvm_core::{Builder, Vm};
use kvm_hosted::ClassPath;
use kvm_inspect::{Profiler, Stats, Topics, Tracer};

#[derive(Debug, Default, PartialEq)]
pub struct Watch {
    pub stats: bool,
    /// It gets a flame graph if its name ends in `.svg`, and otherwise folded stacks.
    pub profile: Option<PathBuf>,
    pub topics: Topics,
}

impl Watch {
    /// Gives a program that is traced a console that it shares with the trace.
    pub fn share_console(&self, builder: Builder) -> Builder {
        if self.topics.is_empty() { builder } else { builder.console(output::write_for_program) }
    }

    /// Leaves `vm` as it is if nothing was asked for.
    pub fn begin(&self, vm: &mut Vm, class_path: impl FnOnce() -> ClassPath) -> Result<()> {
        if let Some(file) = &self.profile {
            // This fails now, and not after a long run.
            let opened = File::options().append(true).create(true).open(file);
            opened.with_context(|| format!("cannot write {}", file.display()))?;
            Profiler::attach(vm)?;
        }
        if self.stats {
            Stats::attach(vm);
        }
        if !self.topics.is_empty() {
            Tracer::new(self.topics, output::write_trace).class_path(class_path()).attach(vm);
        }
        Ok(())
    }

    /// Writes what the tools have gathered.
    pub fn end(&self, vm: &mut Vm) -> Result<()> {
        if !self.topics.is_empty() {
            Tracer::detach(vm);
        }
        if self.stats
            && let Some(report) = Stats::detach(vm)
        {
            _ = io::stderr().write_all(report.as_bytes());
        }
        if let Some(file) = &self.profile
            && let Some(profile) = Profiler::detach(vm)
        {
            let is_svg = file.extension().is_some_and(|it| it.eq_ignore_ascii_case("svg"));
            let text = if is_svg { profile.flame_graph() } else { profile.folded_stacks() };
            fs::write(file, text).with_context(|| format!("cannot write {}", file.display()))?;
        }
        Ok(())
    }
}
