//! Writes Unicode's properties as small tables without pointers, since those that they come from are too large for firmware.

#[cfg(feature = "unicode")]
mod names;
#[cfg(feature = "unicode")]
mod properties;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    #[cfg(feature = "unicode")]
    {
        let folder = std::path::PathBuf::from(std::env::var_os("OUT_DIR").expect("Cargo sets it"));
        let characters = properties::write(&folder)?;
        names::write(&folder, &characters)?;
    }
    Ok(())
}
