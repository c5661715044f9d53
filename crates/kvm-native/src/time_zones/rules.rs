//! A zone's offsets as Java gives them: split in two, and known from 1900 to the end of time. All is in seconds.

use alloc::vec::Vec;

use jiff_core::Timestamp;
use jiff_core::tz::{posix, tzif};

const HOUR: i32 = 3600;
const DAY: i64 = 86_400;
/// Before this, Java gives a zone its last standard offset.
const YEAR_1900: i64 = -2_208_988_800;
/// After this time the calendar repeats itself, days of the week included.
const FOUR_CENTURIES: i64 = 146_097 * DAY;
/// No clock is further behind UTC.
const WESTMOST: i64 = 13 * HOUR as i64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Offsets {
    pub standard: i32,
    pub saving: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Period {
    start: i64,
    offsets: Offsets,
}

pub struct Rules {
    pub id: &'static str,
    /// What holds from the start of the last period on.
    pub yearly: posix::TimeZone,
    /// The offsets of that rule's summer.
    pub last: Offsets,
    history: Vec<Period>,
    /// The periods before those, which only `java.time` knows.
    prehistory: Vec<Period>,
}

impl Rules {
    pub fn yearly(id: &'static str, yearly: posix::TimeZone) -> Self {
        let standard = yearly.std_offset.seconds();
        let saving = yearly.dst.as_ref().map_or(0, |summer| summer.offset.seconds() - standard);
        Self { id, yearly, last: Offsets { standard, saving }, history: Vec::new(), prehistory: Vec::new() }
    }

    /// Writes out the yearly changes up to the last of `moves`, each of which puts one on another day.
    pub fn with_moves(mut self, moves: &[(i64, i64)]) -> Self {
        let end = moves.last().map_or(YEAR_1900, |&(day, _)| (day + 1) * DAY);
        let mut at = Timestamp::constant(YEAR_1900, 0);
        while let Some(change) = self.yearly.next_transition(at).filter(|it| it.timestamp().as_second() < end) {
            at = change.timestamp();
            let moved = moves.iter().find(|&&(day, _)| day == at.as_second().div_euclid(DAY));
            let start = at.as_second() + moved.map_or(0, |(from, to)| (to - from) * DAY);
            let saving = change.offset().seconds() - self.last.standard;
            self.history.push(Period { start, offsets: Offsets { saving, ..self.last } });
        }
        self
    }

    pub fn with_history(id: &'static str, zone: tzif::TimeZone) -> Option<Self> {
        let mut rules = Self::yearly(id, zone.posix_tz.clone()?);
        let kinds = zone.transitions.infos.iter().map(|info| zone.types.get(usize::from(info.type_index)));
        let kinds: Vec<_> = kinds.collect::<Option<_>>()?;
        let standard = |kind: &&tzif::LocalTimeType| kind.dst.is_std().then(|| kind.offset.seconds());
        for (index, (start, kind)) in zone.transitions.timestamps.iter().zip(&kinds).enumerate() {
            let total = kind.offset.seconds();
            let before = kinds[..index].iter().rev().find_map(standard).unwrap_or(total);
            let after = kinds[index..].iter().find_map(standard).unwrap_or(rules.last.standard);
            let saving = if kind.dst.is_std() { 0 } else { likeliest_saving([total - before, total - after]) };
            let offsets = Offsets { standard: total - saving, saving };
            rules.history.push(Period { start: start.as_second(), offsets });
        }
        let begun_by_1900 = rules.history.partition_point(|period| period.start <= YEAR_1900);
        rules.prehistory = rules.history.drain(..begun_by_1900.saturating_sub(1)).collect();
        Some(rules)
    }

    /// The words that `BuiltInZones.describe` specifies. The database has no rule with a fixed date.
    pub fn describe(&self) -> Option<Vec<i32>> {
        let winter = Period { start: YEAR_1900, offsets: Offsets { saving: 0, ..self.last } };
        let has_beginning = self.history.first().is_some_and(|period| period.start <= YEAR_1900);
        let periods = (!has_beginning).then_some(&winter).into_iter().chain(&self.prehistory).chain(&self.history);
        let mut words = Vec::from([periods.clone().count() as i32]);
        for &Period { start, offsets: Offsets { standard, saving } } in periods {
            words.extend([(start / DAY) as i32, (start % DAY) as i32, standard, standard + saving]);
        }
        if let Some(summer) = &self.yearly.dst {
            words.extend([self.last.standard, summer.offset.seconds()]);
            for change in [summer.rule.start, summer.rule.end] {
                let posix::Day::WeekdayOfMonth { month, week, weekday } = change.date else { return None };
                words.extend([month, week, weekday.to_sunday_zero_offset()].map(i32::from));
                words.push(change.time.second);
            }
        }
        Some(words)
    }

    pub fn at(&self, second: i64) -> Offsets {
        let winter = Offsets { saving: 0, ..self.last };
        if second < YEAR_1900 {
            return winter;
        }
        let begun = self.history.partition_point(|period| period.start <= second);
        if begun < self.history.len() {
            return begun.checked_sub(1).map_or(winter, |index| self.history[index].offsets);
        }
        let like = Timestamp::from_second(second.rem_euclid(FOUR_CENTURIES));
        if like.is_ok_and(|like| self.yearly.to_offset(like) != self.yearly.std_offset) { self.last } else { winter }
    }

    /// For a time on the wall. One that is skipped has the offsets from before, and one that is repeated those from after.
    pub fn at_wall(&self, second: i64) -> Offsets {
        let after = self.at(second + WESTMOST);
        self.at(second - i64::from(after.standard + after.saving))
    }

    /// The next time at which the offsets may change, up to the year 9999.
    pub fn change_after(&self, second: i64) -> Option<i64> {
        match self.history.get(self.history.partition_point(|period| period.start <= second)) {
            Some(period) => Some(period.start),
            None => Some(self.yearly.next_transition(Timestamp::from_second(second).ok()?)?.timestamp().as_second()),
        }
    }

    /// Whether there is daylight saving at this time or a later one.
    pub fn saves_after(&self, second: i64) -> bool {
        let mut coming = self.history.iter().filter(|period| period.start > second);
        self.last.saving != 0 || self.at(second).saving != 0 || coming.any(|period| period.offsets.saving != 0)
    }

    /// The saving of the last summer time that the zone had, or 0.
    pub fn latest_saving(&self) -> i32 {
        let mut savings = self.history.iter().map(|period| period.offsets.saving).chain([self.last.saving]);
        savings.rfind(|&saving| saving != 0).unwrap_or(0)
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        let dates = |rules: &Self| rules.yearly.dst.as_ref().map(|summer| summer.rule);
        self.last == other.last && dates(self) == dates(other) && self.history == other.history
    }

    pub fn has_changes(&self) -> bool {
        self.last.saving != 0 || self.history.iter().any(|period| period.offsets != self.last)
    }
}

/// The compiled database marks a summer time, but gives only its total offset. These are its distances from the standard
/// times before and after it, which differ if the place has also moved to another zone.
fn likeliest_saving(distances: [i32; 2]) -> i32 {
    let is_usual = |saving: &i32| (1..=2 * HOUR).contains(saving) && saving % 60 == 0;
    if distances.contains(&HOUR) { HOUR } else { distances.into_iter().find(is_usual).unwrap_or(HOUR) }
}
