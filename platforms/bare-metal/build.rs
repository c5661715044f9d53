//! Puts the linker scripts where firmware finds them: `board.x`, the board's memory map, and `kvm.x`, which fills one.

use std::path::PathBuf;
use std::{env, fs, io};

const BOARDS: [(&str, bool, &str); 3] = [
    ("lm3s6965evb", cfg!(feature = "lm3s6965evb"), "cortex-m"),
    ("mps2-an385", cfg!(feature = "mps2-an385"), "cortex-m"),
    ("riscv32", cfg!(feature = "riscv32"), "riscv"),
];

fn main() -> io::Result<()> {
    let [(board, _, processor)] = Vec::from_iter(BOARDS.into_iter().filter(|board| board.1))[..] else {
        println!("cargo::error=turn on the feature of one board: {}", BOARDS.map(|board| board.0).join(", "));
        return Ok(());
    };
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    fs::copy(format!("memory/{board}.x"), out.join("board.x"))?;
    fs::copy(format!("memory/{processor}.x"), out.join("kvm.x"))?;
    // cortex-m-rt includes these, and the two above leave them nothing to say.
    fs::write(out.join("memory.x"), "")?;
    fs::write(out.join("device.x"), "")?;
    println!("cargo::rustc-link-search={}", out.display());
    println!("cargo::rerun-if-changed=memory");
    Ok(())
}
