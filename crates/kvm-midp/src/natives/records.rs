//! `java.kvm.midp.Stores`.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::mem;

use kvm_core::{Array, Builder, Error, Reply, Result, ToJava};

use super::{Env, out_of_range};
use crate::Device;
use crate::records::{Failure, Stores};

const CLASS: &str = "java.kvm.midp.Stores";

/// A save takes a few milliseconds, and a virtual clock should see some of that.
const FUEL_FOR_A_SAVE: u64 = 10_000;
const BYTES_PER_FUEL: usize = 64;
const IDS_IN_A_STEP: usize = 4096;

pub(super) fn register(builder: Builder<Device>) -> Builder<Device> {
    builder
        .native(CLASS, "open", open)
        .native(CLASS, "close", |env: &mut Env, handle| {
            start(env, move |stores| {
                stores.close(handle);
                Ok(())
            })
        })
        .native(CLASS, "delete", |env: &mut Env, name: Vec<u16>| start(env, move |stores| stores.delete(&name)))
        .native(CLASS, "list", |env: &mut Env| start(env, |stores| Ok(stores.names())))
        .native(CLASS, "fact", fact)
        .native(CLASS, "size", |env: &mut Env, handle| {
            start(env, move |stores| Ok(stores.contents(handle)?.size() as i32))
        })
        .native(CLASS, "room", |env: &mut Env, handle| start(env, move |stores| Ok(stores.room(handle) as i32)))
        .native(CLASS, "idsFrom", |env: &mut Env, handle, first: u32| {
            let stores = env.state().stores.lock();
            let ids = stores.contents(handle).into_iter().flat_map(|store| store.records.range(first..));
            Vec::from_iter(ids.take(IDS_IN_A_STEP).map(|(&id, _)| id))
        })
        .native(CLASS, "length", |env: &mut Env, handle, id| {
            record(&env.state().stores.lock(), handle, id).map_or(-1, |record| record.len() as i32)
        })
        .native(CLASS, "copyOut", copy_out)
        .native(CLASS, "copyIn", copy_in)
        .native(CLASS, "put", |env: &mut Env, handle, id: u32, has_data: bool, now| {
            env.charge(FUEL_FOR_A_SAVE);
            let data = has_data.then_some(mem::take(&mut env.state_mut().new_record));
            start(env, move |stores| stores.put(handle, (id != 0).then_some(id), data, now))
        })
        .native(CLASS, "setMode", |env: &mut Env, handle, mode: i32| {
            start(env, move |stores| stores.set_mode(handle, mode as u16))
        })
}

/// Has the host do `work`, which may wait for a disk.
fn start<R: ToJava + Send + Sync + 'static>(
    env: &mut Env,
    work: impl FnOnce(&mut Stores) -> Result<R, Failure> + Send + 'static,
) -> Reply<R> {
    let (reply, completion) = env.reply_later();
    let stores = env.state().stores.clone();
    (env.state_mut().saving_worker)(Box::new(move || {
        let result = work(&mut stores.lock());
        match result {
            Ok(result) => completion.complete(result),
            Err(failure) => completion.fail(failure.into()),
        }
    }));
    reply
}

fn open(
    env: &mut Env,
    vendor: Option<String>,
    suite: Option<String>,
    name: Vec<u16>,
    creates: bool,
    mode: i32,
    now: i64,
) -> Reply<u32> {
    let creation = creates.then_some((mode as u16, now));
    start(env, move |stores| stores.open(vendor.as_deref().zip(suite.as_deref()), &name, creation))
}

/// The numbers of the facts are in Stores.java.
fn fact(env: &mut Env, handle: u32, which: i32) -> Result<i64> {
    let stores = env.state().stores.lock();
    let store = stores.contents(handle)?;
    Ok(match which {
        0 => store.changes.into(),
        1 => store.modified,
        2 => store.next_id.into(),
        _ => store.records.len() as i64,
    })
}

fn record(stores: &Stores, handle: u32, id: u32) -> Option<&Vec<u8>> {
    stores.contents(handle).ok()?.records.get(&id)
}

fn copy_out(env: &mut Env, handle: u32, id: u32, target: Array<u8>, start: u32, end: u32) -> Result<()> {
    let range = start as usize..end as usize;
    env.charge((range.len() / BYTES_PER_FUEL) as u64);
    let (device, target) = env.state_and_elements(&target)?;
    let stores = device.stores.lock();
    let source = record(&stores, handle, id).and_then(|record| record.get(range.clone()));
    let (target, source) = target.get_mut(range).zip(source).ok_or_else(out_of_range)?;
    target.copy_from_slice(source);
    Ok(())
}

fn copy_in(env: &mut Env, source: Array<u8>, start: u32, end: u32) -> Result<()> {
    let range = start as usize..end as usize;
    env.charge((range.len() / BYTES_PER_FUEL) as u64);
    let (device, source) = env.state_and_elements(&source)?;
    device.new_record.truncate(range.start);
    device.new_record.try_reserve_exact(source.len().saturating_sub(range.start)).map_err(|_| Error::OutOfMemory)?;
    device.new_record.extend(source.get(range).ok_or_else(out_of_range)?);
    Ok(())
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        let class = match failure {
            Failure::NotFound(_) => "javax.microedition.rms.RecordStoreNotFoundException",
            Failure::Closed => "javax.microedition.rms.RecordStoreNotOpenException",
            Failure::NoRecord(_) => "javax.microedition.rms.InvalidRecordIDException",
            Failure::Full(..) => "javax.microedition.rms.RecordStoreFullException",
            Failure::Forbidden => "java.lang.SecurityException",
            Failure::Open | Failure::Damaged(..) | Failure::Storage(..) => {
                "javax.microedition.rms.RecordStoreException"
            }
        };
        Self::throw(class, failure.to_string())
    }
}
