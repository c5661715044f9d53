//! ALSA, which PulseAudio and PipeWire serve too. The crates for it link its library, and so a build would need its
//! headers, and every start would need the library itself. This loads it when it is wanted.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::mem::ManuallyDrop;
use std::ptr;

use kvm_midp::SAMPLE_RATE;
use libloading::Library;

use super::PERIOD;

const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_RW_INTERLEAVED: c_int = 3;
const LATENCY_MICROS: c_uint = 60_000;

type Pcm = *mut c_void;
type SetErrorHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;
type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long;
type Recover = unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int;
type Close = unsafe extern "C" fn(Pcm) -> c_int;

/// Keeps ALSA from printing a page about each device that is not there.
extern "C" fn ignore_error() {}

/// Plays what `fill` makes, until the device fails.
pub fn play(mut fill: impl FnMut(&mut [f32])) -> Option<()> {
    // SAFETY: the library's initialisers have no preconditions. It is never unloaded, since its plug-ins start threads.
    let library = ManuallyDrop::new(unsafe { Library::new("libasound.so.2") }.ok()?);
    // SAFETY: these are the signatures in alsa/error.h and alsa/pcm.h.
    let (set_error_handler, open, set_params, write, recover, close) = unsafe {
        (
            *library.get::<SetErrorHandler>("snd_lib_error_set_local").ok()?,
            *library.get::<Open>("snd_pcm_open").ok()?,
            *library.get::<SetParams>("snd_pcm_set_params").ok()?,
            *library.get::<Write>("snd_pcm_writei").ok()?,
            *library.get::<Recover>("snd_pcm_recover").ok()?,
            *library.get::<Close>("snd_pcm_close").ok()?,
        )
    };
    let mut pcm = ptr::null_mut();
    // SAFETY: in C's convention the caller removes the arguments, so the handler may leave them out.
    let is_open = unsafe {
        set_error_handler(ignore_error);
        open(&mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, 0) == 0
    };
    is_open.then_some(())?;
    // SAFETY: the device is open, and only this thread uses it.
    let mut is_working =
        unsafe { set_params(pcm, FORMAT_S16, ACCESS_RW_INTERLEAVED, 1, SAMPLE_RATE, 1, LATENCY_MICROS) } == 0;
    let mut mixed = [0.0; PERIOD];
    while is_working {
        fill(&mut mixed);
        let samples = mixed.map(|sample| (sample * f32::from(i16::MAX)) as i16);
        // SAFETY: the device is open for one channel of 16 bits, and there are that many samples.
        is_working = unsafe {
            let written = write(pcm, samples.as_ptr(), PERIOD as c_ulong);
            written >= 0 || recover(pcm, written as c_int, 1) == 0
        };
    }
    // SAFETY: the device is open, and is not used again.
    unsafe { close(pcm) };
    Some(())
}
