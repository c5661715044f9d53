//! The zones of places. Java knows one by its position among the IDs.

#[cfg(feature = "time-zones")]
mod abbreviations;
#[cfg(feature = "time-zones")]
mod database;
#[cfg(feature = "time-zones")]
mod ids;
#[cfg(not(feature = "time-zones"))]
mod no_database;
#[cfg(feature = "time-zones")]
mod rules;

#[cfg(feature = "time-zones")]
use database::*;
use kvm_interp::native;
use kvm_interp::native::Native;
#[cfg(not(feature = "time-zones"))]
use no_database::*;

pub const NATIVES: &[Native] = &[
    native!("java/util/BuiltInZone.findPlace(Ljava/lang/String;)I", find),
    native!("java/util/BuiltInZone.idOf(I)Ljava/lang/String;", id),
    native!("java/util/BuiltInZone.offsetsOf(IJZ)J", offsets),
    native!("java/util/BuiltInZone.abbreviationOf(IZ)Ljava/lang/String;", abbreviation),
    native!("java/util/BuiltInZone.savesAfter(IJ)Z", saves_after),
    native!("java/util/BuiltInZone.changeAfter(IJ)J", change_after),
    native!("java/util/BuiltInZone.hasChanges(I)Z", has_changes),
    native!("java/util/BuiltInZone.haveSameRules(II)Z", have_same_rules),
    native!("java/util/BuiltInZone.lastOffsetsOf(I)J", last_offsets),
    native!("java/time/zone/BuiltInZones.describe(Ljava/lang/String;)[I", describe),
    native!("java/time/zone/BuiltInZones.version()Ljava/lang/String;", version),
];
