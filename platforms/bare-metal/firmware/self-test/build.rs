//! Links for the whole of the board's memory.

fn main() {
    println!("cargo::rustc-link-arg=-Tboard.x");
    println!("cargo::rustc-link-arg=-Tkvm.x");
}
