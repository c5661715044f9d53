//! Checks the port with the test kit. The working folder must be empty.

#[cfg(windows)]
fn main() -> Result<(), kvm_platform::kit::Failure> {
    let mut windows = kvm_windows::Windows::new();
    kvm_platform::kit::check(&mut windows)?;
    kvm_platform::kit::check_files(&mut windows, ".")
}

#[cfg(not(windows))]
fn main() -> Result<(), &'static str> {
    Err("this port is for Windows")
}
