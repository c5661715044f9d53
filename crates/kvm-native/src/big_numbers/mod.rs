//! Arithmetic for `java.math`, on the magnitudes of `Magnitudes.java`: an `int[]`, least significant word first.
//!
//! Each native gives null for work that would take more than about a millisecond, and always in a build without the feature
//! `big-numbers`. Java then splits the work, or does it alone.

#[cfg(feature = "big-numbers")]
mod pieces;

use kvm_interp::native;
use kvm_interp::native::Native;

macro_rules! piece {
    ($method:literal, $function:expr) => {{
        #[cfg(feature = "big-numbers")]
        let native = native!(concat!("java/math/Pieces.", $method), $function);
        #[cfg(not(feature = "big-numbers"))]
        let native = native!(concat!("java/math/Pieces.", $method), || None::<native::Local>);
        native
    }};
}

pub const NATIVES: &[Native] = &[
    piece!("add([I[I)[I", pieces::add),
    piece!("subtract([I[I)[I", pieces::subtract),
    piece!("shift([II)[I", pieces::shift),
    piece!("multiply([I[I)[I", pieces::multiply),
    piece!("divide([I[I[I)[I", pieces::divide),
    piece!("gcd([I[I)[I", pieces::gcd),
    piece!("modInverse([I[I)[I", pieces::mod_inverse),
    piece!("modPow([I[I[I)[I", pieces::mod_pow),
    piece!("print([II)Ljava/lang/String;", pieces::print),
    piece!("parse(Ljava/lang/String;III)[I", pieces::parse),
];
