//! The Unix port on other processors, under QEMU's user mode.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::{Port, build_launcher};
use crate::tools::Tool;

pub struct Processor {
    triple: &'static str,
    linker: Tool,
    qemu: &'static str,
    /// For the launcher, before those of the program.
    options: &'static [&'static str],
}

/// The one port here that has the sibling-call driver. Asking for it makes a build without it fail.
pub const AARCH64: Processor = Processor {
    triple: "aarch64-unknown-linux-gnu",
    linker: Tool { name: "aarch64-linux-gnu-gcc", packages: "gcc-aarch64-linux-gnu libc6-dev-arm64-cross" },
    qemu: "qemu-aarch64",
    options: &["-Xdriver:tail"],
};

pub const ARMV7: Processor = Processor {
    triple: "armv7-unknown-linux-gnueabihf",
    linker: Tool { name: "arm-linux-gnueabihf-gcc", packages: "gcc-arm-linux-gnueabihf libc6-dev-armhf-cross" },
    qemu: "qemu-arm",
    options: &[],
};

/// 32-bit and big-endian.
pub const POWERPC: Processor = Processor {
    triple: "powerpc-unknown-linux-gnu",
    linker: Tool { name: "powerpc-linux-gnu-gcc", packages: "gcc-powerpc-linux-gnu libc6-dev-powerpc-cross" },
    qemu: "qemu-ppc",
    options: &[],
};

impl Processor {
    pub fn build(self) -> Result<Qemu> {
        let folder = build_launcher(self.triple, self.linker, Tool { name: self.qemu, packages: "qemu-user" })?;
        Ok(Qemu { processor: self, launcher: folder.join("kvm") })
    }
}

pub struct Qemu {
    processor: Processor,
    launcher: PathBuf,
}

impl Port for Qemu {
    fn command(&self, arguments: &[OsString]) -> Result<Command> {
        let c_library = Path::new("/usr").join(self.processor.linker.name.trim_end_matches("-gcc"));
        let mut qemu = Command::new(self.processor.qemu);
        qemu.arg("-L").arg(c_library).arg(&self.launcher).args(self.processor.options).args(arguments);
        Ok(qemu)
    }
}
