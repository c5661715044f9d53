//! Message digests. Between calls, a digest's state is its serialised form in a `byte[]`.

use core::ops::Range;

use kvm_interp::native::{Context, Local, Stop};
use sha2::digest::common::hazmat::{SerializableState, SerializedState};
use sha2::digest::{FixedOutput, Output, Update};

use super::{fitting, piece, xor};

/// The most rounds of PBKDF2 in one call, as `Primitives.java` has it.
const ROUNDS: i32 = 512;
const FUEL_PER_ROUND: usize = 64;

trait Hasher: Default + Clone + Update + FixedOutput + SerializableState {}

impl<D: Default + Clone + Update + FixedOutput + SerializableState> Hasher for D {}

/// Calls a generic function for the digest that has this number in `Digest.java`.
macro_rules! for_kind {
    ($kind:expr, $function:ident($($argument:expr),*)) => {
        match $kind {
            0 => $function::<md5::Md5>($($argument),*),
            1 => $function::<sha1::Sha1>($($argument),*),
            2 => $function::<sha2::Sha224>($($argument),*),
            3 => $function::<sha2::Sha256>($($argument),*),
            4 => $function::<sha2::Sha384>($($argument),*),
            5 => $function::<sha2::Sha512>($($argument),*),
            6 => $function::<sha2::Sha512_224>($($argument),*),
            7 => $function::<sha2::Sha512_256>($($argument),*),
            8 => $function::<sha3::Sha3_224>($($argument),*),
            9 => $function::<sha3::Sha3_256>($($argument),*),
            10 => $function::<sha3::Sha3_384>($($argument),*),
            _ => $function::<sha3::Sha3_512>($($argument),*),
        }
    };
}

fn restore<D: Hasher>(cx: &mut Context<'_>, state: Local) -> Result<D, Stop> {
    let saved = <&SerializedState<D>>::try_from(cx.elements::<u8>(state)?).ok();
    let hasher = saved.and_then(|saved| D::deserialize(saved).ok());
    fitting(cx, hasher)
}

#[inline(never)]
fn digest_with<D: Hasher>(hasher: &D, tail: &[u8]) -> Output<D> {
    hasher.clone().chain(tail).finalize_fixed()
}

pub(super) fn start(cx: &mut Context<'_>, kind: i32) -> Result<Local, Stop> {
    fn start<D: Hasher>(cx: &mut Context<'_>) -> Result<Local, Stop> {
        cx.new_array_from(D::default().serialize().as_slice())
    }
    for_kind!(kind, start(cx))
}

pub(super) fn absorb(
    cx: &mut Context<'_>,
    kind: i32,
    state: Local,
    bytes: Local,
    offset: i32,
    length: i32,
) -> Result<(), Stop> {
    fn absorb<D: Hasher>(cx: &mut Context<'_>, state: Local, bytes: Local, range: Range<usize>) -> Result<(), Stop> {
        let hasher = restore::<D>(cx, state)?.chain(&cx.elements::<u8>(bytes)?[range]);
        cx.elements_mut(state)?.copy_from_slice(&hasher.serialize());
        Ok(())
    }
    let range = piece(cx, bytes, offset, length)?;
    for_kind!(kind, absorb(cx, state, bytes, range))
}

/// The digest of what the state has absorbed, followed by `length` bytes of `tail`. The state stays as it is.
pub(super) fn finish(cx: &mut Context<'_>, kind: i32, state: Local, tail: Local, length: i32) -> Result<Local, Stop> {
    fn finish<D: Hasher>(cx: &mut Context<'_>, state: Local, tail: Local, range: Range<usize>) -> Result<Local, Stop> {
        let digest = digest_with(&restore::<D>(cx, state)?, &cx.elements(tail)?[range]);
        cx.new_array_from(digest.as_slice())
    }
    let range = piece(cx, tail, 0, length)?;
    for_kind!(kind, finish(cx, state, tail, range))
}

/// Rounds of PBKDF2, with the two states of an HMAC. Each replaces `link` by its HMAC, and XORs that into `sum`.
pub(super) fn stretch(
    cx: &mut Context<'_>,
    kind: i32,
    inner: Local,
    outer: Local,
    link: Local,
    sum: Local,
    rounds: i32,
) -> Result<(), Stop> {
    fn stretch<D: Hasher>(cx: &mut Context<'_>, arrays: [Local; 4], rounds: usize) -> Result<(), Stop> {
        let [inner, outer, link, sum] = arrays;
        let (inner, outer) = (restore::<D>(cx, inner)?, restore::<D>(cx, outer)?);
        let latest = Output::<D>::try_from(cx.elements::<u8>(link)?).ok();
        let mut latest = fitting(cx, latest)?;
        let sum = cx.elements_mut::<u8>(sum)?;
        for _ in 0..rounds {
            latest = digest_with(&outer, &digest_with(&inner, &latest));
            xor(sum, &latest);
        }
        cx.elements_mut(link)?.copy_from_slice(&latest);
        Ok(())
    }
    let rounds = rounds.clamp(0, ROUNDS) as usize;
    cx.charge(rounds * FUEL_PER_ROUND);
    for_kind!(kind, stretch(cx, [inner, outer, link, sum], rounds))
}
