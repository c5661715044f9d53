//! Files, sockets and devices: the natives of `java.kvm.io`.
//!
//! Nothing here runs or is allocated until a program opens something.

pub(crate) mod file_calls;
mod files;
mod grants;
mod listing;
mod network;
mod open;
pub(crate) mod open_files;
mod operations;
pub(crate) mod processes;
mod table;

use kvm_interp::native;
use kvm_interp::native::Native;

pub use grants::{Grant, Grants, Opener};

pub(crate) const NATIVES: &[Native] = &[
    native!("java/kvm/io/Channel.begin(ILjava/lang/String;I)I", open::begin),
    native!("java/kvm/io/Channel.tryFinishOpening(J)I", open::finish),
    native!("java/kvm/io/Channel.tryAccept(Ljava/kvm/io/Channel;J)I", open::accept),
    native!("java/kvm/io/Channel.tryJoin(I)I", operations::join),
    native!("java/kvm/io/Channel.leave(I)V", operations::leave),
    native!("java/kvm/io/Channel.tryRead([BIIJ)I", operations::read),
    native!("java/kvm/io/Channel.tryWrite([BIIJ)I", operations::write),
    native!("java/kvm/io/Channel.tryAvailable()I", operations::available),
    native!("java/kvm/io/Channel.trySkip(J)I", operations::skip),
    native!("java/kvm/io/Channel.tryMeasure(IJ)J", operations::measure),
    native!("java/kvm/io/Channel.tryReceive([BIIJ)I", operations::receive),
    native!("java/kvm/io/Channel.trySend([BIILjava/lang/String;IJ)I", operations::send),
    native!("java/kvm/io/Channel.tryAddress(I)Ljava/lang/String;", operations::address),
    native!("java/kvm/io/Channel.tryOption(II)I", operations::option),
    native!("java/kvm/io/Network.begin(Ljava/kvm/io/Channel;ILjava/lang/String;[B[B)I", network::begin),
    native!("java/kvm/io/Network.transfer(Ljava/kvm/io/Channel;I[BII[BJZ)I", network::transfer),
    native!("java/kvm/io/Network.accept(Ljava/kvm/io/Channel;Ljava/kvm/io/Channel;[BJZ)I", network::accept),
    native!("java/kvm/io/Network.control(Ljava/kvm/io/Channel;I[BI)I", network::control),
    native!("java/kvm/io/Network.option(Ljava/kvm/io/Channel;II)I", network::option),
    native!("java/kvm/io/Network.secure(Ljava/kvm/io/Channel;I[BII)I", network::secure),
    native!("java/kvm/io/Network.select([Ljava/kvm/io/Channel;[II[I[IJ)I", network::select),
    native!("java/kvm/io/Network.wake(Ljava/lang/Thread;)V", network::wake),
    native!("java/kvm/io/Files.query(Ljava/lang/String;I)J", files::query),
    native!("java/kvm/io/Files.resolve(Ljava/lang/String;)Ljava/lang/String;", files::resolve),
    native!("java/kvm/io/Files.makeDirectory(Ljava/lang/String;)Z", files::make_directory),
    native!("java/kvm/io/Files.delete(Ljava/lang/String;)Z", files::delete),
    native!("java/kvm/io/Files.rename(Ljava/lang/String;Ljava/lang/String;)Z", files::rename),
];

/// The fuel for a call of the operating system.
const SYSTEM_CALL_FUEL: usize = 100;
