//! Reads what the build script writes, where the layouts are described.

use kvm_interp::native::{Context, Local, Stop};

use crate::text::unicode::look_up;

/// In the order of the numbers in `java.kvm.Unicode`.
static PROPERTIES: [&[u32]; 5] = [
    &include!(concat!(env!("OUT_DIR"), "/flags.rs")),
    &include!(concat!(env!("OUT_DIR"), "/identifiers.rs")),
    &include!(concat!(env!("OUT_DIR"), "/directions.rs")),
    &include!(concat!(env!("OUT_DIR"), "/scripts.rs")),
    &include!(concat!(env!("OUT_DIR"), "/breaks.rs")),
];
static SCRIPTS: &str = include_str!(concat!(env!("OUT_DIR"), "/scripts.txt"));
static NAME_GROUPS: &[[u32; 2]] = &include!(concat!(env!("OUT_DIR"), "/name_groups.rs"));
static NAMES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/names.bin"));

/// A length takes one byte.
const LONGEST_NAME: usize = u8::MAX as usize;

pub fn property(table: i32, code_point: i32) -> i32 {
    PROPERTIES.get(table as usize).map_or(0, |runs| look_up(runs, code_point as u32).into())
}

pub fn scripts(cx: &mut Context<'_>) -> Result<Local, Stop> {
    cx.charge_bytes(SCRIPTS.len());
    cx.new_string(SCRIPTS)
}

/// Shows each code point of a group with its name to `visit`, until that gives a result.
fn find_in_group<T>(group: usize, mut visit: impl FnMut(u32, &[u8]) -> Option<T>) -> Option<T> {
    let [mut code_point, start] = *NAME_GROUPS.get(group)?;
    let end = NAME_GROUPS.get(group + 1).map_or(NAMES.len(), |&[_, next]| next as usize);
    let (mut rest, mut name) = (&NAMES[start as usize..end], [0; LONGEST_NAME]);
    while let [kept, added, later @ ..] = rest {
        let (kept, (added, later)) = (usize::from(*kept), later.split_at((*added).into()));
        name[kept..][..added.len()].copy_from_slice(added);
        if let Some(result) = visit(code_point, &name[..kept + added.len()]) {
            return Some(result);
        }
        (code_point, rest) = (code_point + 1, later);
    }
    None
}

pub fn name_of(cx: &mut Context<'_>, code_point: i32) -> Result<Option<Local>, Stop> {
    let wanted = code_point as u32;
    let group = NAME_GROUPS.partition_point(|&[first, _]| first <= wanted).wrapping_sub(1);
    cx.charge(64);
    let mut string = |name: &[u8]| cx.new_string(str::from_utf8(name).unwrap_or_default());
    find_in_group(group, |code_point, name| (code_point == wanted).then(|| string(name))).transpose()
}

pub fn named(cx: &mut Context<'_>, name: Local) -> Result<i32, Stop> {
    cx.charge(NAMES.len() / 16);
    let wanted = cx.characters(name)?;
    let is_wanted =
        |name: &[u8]| name.len() == wanted.len() && name.iter().zip(wanted).all(|(&a, &b)| u16::from(a) == b);
    let in_group = |group| find_in_group(group, |code_point, name| is_wanted(name).then_some(code_point as i32));
    Ok((0..NAME_GROUPS.len()).find_map(in_group).unwrap_or(-1))
}
