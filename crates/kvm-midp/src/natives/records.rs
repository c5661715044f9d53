//! `javax.microedition.rms.RecordStore`.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use kvm_core::{Builder, Error, Result};

use super::Env;
use crate::Device;
use crate::records::{Failure, Stores};

const CLASS: &str = "javax.microedition.rms.RecordStore";

/// A save takes a few milliseconds, and a virtual clock should see some of that.
const FUEL_FOR_A_SAVE: u64 = 10_000;

pub(super) fn register(builder: Builder<Device>) -> Builder<Device> {
    builder
        .native(CLASS, "open", open)
        .native(CLASS, "close", |env: &mut Env, handle| stores(env).close(handle))
        .native(CLASS, "delete", |env: &mut Env, name: Vec<u16>| Ok(stores(env).delete(&name)?))
        .native(CLASS, "list", |env: &mut Env| stores(env).names())
        .native(CLASS, "fact", fact)
        .native(CLASS, "ids", |env: &mut Env, handle| {
            Vec::from_iter(stores(env).contents(handle).into_iter().flat_map(|store| store.records.keys().copied()))
        })
        .native(CLASS, "get", |env: &mut Env, handle, id: u32| {
            stores(env).contents(handle).ok()?.records.get(&id).cloned()
        })
        .native(CLASS, "put", |env: &mut Env, handle, id: u32, data, now| {
            env.charge(FUEL_FOR_A_SAVE);
            Ok(stores(env).put(handle, (id != 0).then_some(id), data, now)?)
        })
        .native(CLASS, "setMode", |env: &mut Env, handle, mode: i32| Ok(stores(env).set_mode(handle, mode as u16)?))
}

fn stores<'a>(env: &'a mut Env) -> &'a mut Stores {
    &mut env.state_mut().stores
}

fn open(
    env: &mut Env,
    vendor: Option<String>,
    suite: Option<String>,
    name: Vec<u16>,
    creates: bool,
    mode: i32,
    now: i64,
) -> Result<u32> {
    let owner = vendor.as_deref().zip(suite.as_deref());
    Ok(stores(env).open(owner, &name, creates.then_some((mode as u16, now)))?)
}

/// The numbers of the facts are in RecordStore.java.
fn fact(env: &mut Env, handle: u32, which: i32) -> Result<i64> {
    let stores = stores(env);
    let store = stores.contents(handle)?;
    Ok(match which {
        0 => store.changes.into(),
        1 => store.modified,
        2 => store.next_id.into(),
        3 => store.records.len() as i64,
        4 => store.size() as i64,
        _ => stores.room(handle) as i64,
    })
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
