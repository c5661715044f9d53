//! The natives of `java.util.zip`: checksums, and bare deflate streams, a bounded piece at a time.
//!
//! The framing of zlib, gzip and ZIP is Java's.

mod checksums;
#[cfg_attr(not(feature = "zip"), path = "absent.rs")]
mod codecs;
#[cfg(feature = "zip")]
mod table;

use kvm_interp::native;
use kvm_interp::native::Native;

pub const NATIVES: &[Native] = &[
    native!("java/util/zip/Checksums.updatePiece(II[BII)I", checksums::update_piece),
    native!("java/util/zip/Codec.open(II)I", codecs::open),
    native!("java/util/zip/Codec.close(I)V", codecs::close),
    native!("java/util/zip/Codec.reset(I)V", codecs::reset),
    native!("java/util/zip/Codec.prime(I[BII)Z", codecs::prime),
    native!("java/util/zip/Codec.convertPiece(I[BII[BIII)J", codecs::convert_piece),
    native!("java/util/zip/Codec.failure(I)Ljava/lang/String;", codecs::failure),
];
