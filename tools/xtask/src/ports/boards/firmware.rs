//! Building the firmware in `platforms/bare-metal`, and starting it under QEMU.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow};
use kvm_suite::{Outcome, files, root};

use crate::ports::cross;
use crate::tools::{self, Tool};

/// A board that QEMU emulates.
pub struct Board {
    pub name: &'static str,
    pub triple: &'static str,
    qemu: Tool,
    machine: &'static [&'static str],
    /// It has the memory of a microcontroller, and not megabytes.
    pub is_small: bool,
}

const CORTEX_M3: &str = "thumbv7m-none-eabi";
const QEMU_ARM: Tool = Tool { name: "qemu-system-arm", packages: "qemu-system-arm" };

pub const LM3S: Board =
    Board { name: "lm3s6965evb", triple: CORTEX_M3, qemu: QEMU_ARM, machine: &["lm3s6965evb"], is_small: true };
pub const MPS2: Board =
    Board { name: "mps2-an385", triple: CORTEX_M3, qemu: QEMU_ARM, machine: &["mps2-an385"], is_small: false };
pub const RISCV: Board = Board {
    name: "riscv32",
    triple: "riscv32imac-unknown-none-elf",
    qemu: Tool { name: "qemu-system-riscv32", packages: "qemu-system-misc" },
    machine: &["virt", "-bios", "none"],
    is_small: false,
};
/// The board of the port in `docs/porting.md`.
pub const NETDUINO: Board =
    Board { name: "netduinoplus2", triple: CORTEX_M3, qemu: QEMU_ARM, machine: &["netduinoplus2"], is_small: true };

/// A profile of the firmware's workspace.
#[derive(Clone, Copy)]
pub enum Profile {
    /// The smallest.
    Release,
    /// Quick to link again.
    Emulated,
}

/// What QEMU says of these boards whatever they run.
const QEMU_NOISE: [&str; 2] = ["has no peer", "Timer with period zero"];

pub fn workspace() -> PathBuf {
    root().join("platforms").join("bare-metal")
}

impl Board {
    /// `cargo VERB` for this board, in the firmware's workspace.
    pub fn cargo(&self, verb: &str) -> Result<Command> {
        let mut cargo = cross::cargo(verb, self.triple, "core,alloc")?;
        cargo.current_dir(workspace()).arg("--quiet").arg(format!("--features=kvm-bare-metal/{}", self.name));
        Ok(cargo)
    }

    /// Builds `package`, with what `adjust` adds to Cargo's command, and gives the ELF file.
    pub fn build(&self, package: &str, profile: Profile, adjust: impl FnOnce(&mut Command)) -> Result<Vec<u8>> {
        let profile = match profile {
            Profile::Release => "release",
            Profile::Emulated => "emulated",
        };
        tools::require(&[self.qemu])?;
        let mut cargo = self.cargo("build")?;
        adjust(cargo.args(["--package", package, "--profile", profile]));
        tools::output(&mut cargo).map_err(|error| match flash_excess(&error.to_string()) {
            Some(bytes) => anyhow!("{package} is {bytes} bytes too large for its flash"),
            None => error,
        })?;
        files::read(&cross::target_folder().join(self.triple).join(profile).join(package))
    }

    /// QEMU, set up to run `firmware` in `folder`. The UART is its standard input and output.
    pub fn qemu(&self, firmware: &[u8], folder: &Path) -> Result<Command> {
        const FILE: &str = "firmware.elf";
        files::write(&folder.join(FILE), firmware)?;
        let mut qemu = Command::new(self.qemu.name);
        qemu.current_dir(folder).arg("-M").args(self.machine).args(["-kernel", FILE]);
        qemu.args(["-display", "none", "-monitor", "none", "-nic", "none", "-serial", "stdio"]);
        qemu.args(["-semihosting-config", "enable=on,target=native"]);
        Ok(qemu)
    }
}

/// By how much the linker's `messages` say that the last section passes the end of flash.
fn flash_excess(messages: &str) -> Option<usize> {
    let excesses = messages.split("will not fit in region 'FLASH': overflowed by ").skip(1);
    excesses.filter_map(|rest| rest.split(' ').next()?.parse().ok()).max()
}

/// Runs `qemu` with no input but its end.
pub fn run(qemu: &mut Command) -> Result<Outcome> {
    let outcome = kvm_suite::run_with_input(qemu, &[super::END_OF_INPUT])?;
    Ok(Outcome { stderr: outcome.stderr.split_inclusive('\n').filter(|it| is_worth_showing(it)).collect(), ..outcome })
}

/// Whether a line of QEMU's standard error is the firmware's, or matters.
pub fn is_worth_showing(line: &str) -> bool {
    !QEMU_NOISE.iter().any(|noise| line.contains(noise))
}

/// The bytes that are loaded from a 32-bit, little-endian ELF file: code, constants and the first values of data.
pub fn flash_bytes(elf: &[u8]) -> Result<usize> {
    const LOADED: usize = 1;
    let word = |at: usize| Some(u32::from_le_bytes(*elf.get(at..)?.first_chunk()?) as usize);
    let total = || {
        let (first, size, count) = (word(0x1c)?, word(0x2a)? & 0xffff, word(0x2c)? & 0xffff);
        let headers = (0..count).map(|index| first + index * size);
        headers.filter(|&header| word(header) == Some(LOADED)).map(|header| word(header + 16)).sum::<Option<usize>>()
    };
    total().context("the firmware is not a whole ELF file")
}
