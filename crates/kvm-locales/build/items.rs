//! Reads what ICU4X knows of a locale.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use icu_provider::prelude::*;
use zerovec::vecs::VarZeroVec16;

use crate::icu;
use crate::icu::currency::CurrencyEssentialsV1;
use crate::icu::datetime::provider::neo::*;
use crate::icu::decimal::provider::{DecimalDigitsV1, DecimalSymbolsV1};
use crate::icu::names::{LanguageDisplayNamesV1, Names, RegionDisplayNamesV1, ScriptDisplayNamesV1};
use crate::icu::percent::PercentEssentialsV1;

struct Data;

const _: () = {
    extern crate alloc;
    use icu_datetime_data::*;
    use icu_decimal_data::{__impl_decimal_symbols_v1, impl_decimal_digits_v1, impl_decimal_symbols_v1};
    use icu_experimental_data::{__impl_currency_essentials_v1, __impl_percent_essentials_v1};
    use icu_experimental_data::{
        __impl_language_display_names_v1, __impl_region_display_names_v1, __impl_script_display_names_v1,
    };

    make_provider!(Data);
    impl_decimal_symbols_v1!(Data, ITER);
    impl_decimal_digits_v1!(Data);
    impl_datetime_names_month_gregorian_v1!(Data, ITER);
    impl_datetime_names_weekday_v1!(Data, ITER);
    impl_datetime_names_dayperiod_v1!(Data, ITER);
    impl_datetime_names_year_gregorian_v1!(Data, ITER);
    icu_experimental_data::impl_language_display_names_v1!(Data, ITER);
    icu_experimental_data::impl_region_display_names_v1!(Data, ITER);
    icu_experimental_data::impl_script_display_names_v1!(Data, ITER);
    icu_experimental_data::impl_percent_essentials_v1!(Data, ITER);
    icu_experimental_data::impl_currency_essentials_v1!(Data, ITER);
};

/// The attributes that choose among the names of months, days and halves of the day.
const SHORT: &str = "3";
const FULL: &str = "5";
const SHORT_ALONE: &str = "3s";
const FULL_ALONE: &str = "5s";

/// The languages that name all languages, scripts and regions, at some 30 KB each. Any other names only itself.
const NAMING: [&str; 9] = ["de", "en", "es", "fr", "it", "ja", "ko", "pt", "zh"];

/// Those that have data of their own.
pub fn locales() -> HashSet<DataLocale> {
    fn of<M: DataMarker>() -> Vec<DataLocale>
    where
        Data: IterableDataProvider<M>,
    {
        Data.iter_ids().expect("baked data").into_iter().map(|id| id.locale).collect()
    }
    let numbers = [of::<DecimalSymbolsV1>(), of::<PercentEssentialsV1>(), of::<CurrencyEssentialsV1>()];
    let dates =
        [of::<DatetimeNamesMonthGregorianV1>(), of::<DatetimeNamesWeekdayV1>(), of::<DatetimeNamesDayperiodV1>()];
    let names = [
        of::<DatetimeNamesYearGregorianV1>(),
        of::<LanguageDisplayNamesV1>(),
        of::<RegionDisplayNamesV1>(),
        of::<ScriptDisplayNamesV1>(),
    ];
    numbers.into_iter().chain(dates).chain(names).flatten().collect()
}

fn load<M: DataMarker>(locale: &DataLocale, attributes: &str) -> DataPayload<M>
where
    Data: DataProvider<M>,
{
    find(locale, attributes).expect("the root has every item")
}

fn find<M: DataMarker>(locale: &DataLocale, attributes: &str) -> Option<DataPayload<M>>
where
    Data: DataProvider<M>,
{
    let attributes = DataMarkerAttributes::from_str_or_panic(attributes);
    let id = DataIdentifierBorrowed::for_marker_attributes_and_locale(attributes, locale);
    Data.load(DataRequest { id, ..Default::default() }).ok().map(|response| response.payload)
}

/// What a locale calls languages, scripts and regions. The item of each is its subtag after a mark.
fn display_names(locale: &DataLocale) -> Vec<(String, String)> {
    fn items<const LENGTH: usize>(names: &Names<LENGTH>) -> Vec<(String, String)> {
        let item = |subtag: &[u8]| format!("={}", String::from_utf8_lossy(subtag).trim_end_matches('\0'));
        names.iter().map(|(subtag, name)| (item(subtag), name.into())).collect()
    }
    let language = locale.language.as_str();
    let mut names = find::<LanguageDisplayNamesV1>(locale, "").map(|it| items(&it.get().names)).unwrap_or_default();
    if NAMING.contains(&language) {
        names.extend(find::<RegionDisplayNamesV1>(locale, "").iter().flat_map(|it| items(&it.get().names)));
        names.extend(find::<ScriptDisplayNamesV1>(locale, "").iter().flat_map(|it| items(&it.get().names)));
    } else {
        names.retain(|(item, _)| item[1..] == *language);
    }
    names
}

/// Every locale gives the same items, but for display names.
pub fn of(locale: &DataLocale, currencies: &BTreeSet<&str>) -> BTreeMap<String, String> {
    let decimal = load::<DecimalSymbolsV1>(locale, "");
    let [minus, _, _, _, point, group, digits] = decimal.get().texts();
    let zero = load::<DecimalDigitsV1>(&DataLocale::default(), digits).get()[0];
    let group_size = usize::from(decimal.get().grouping_sizes.primary);

    let percent = load::<PercentEssentialsV1>(locale, "").get().unsigned_pattern.interpolate(["n"]).to_string();
    let percent_sign = percent.trim_matches(|c: char| c == 'n' || c.is_whitespace());
    let currency = load::<CurrencyEssentialsV1>(locale, "");
    let currency_pattern = currency.get().standard_pattern.as_ref().map(|it| it.interpolate(("n", "¤")).to_string());

    let list = |names: &VarZeroVec16<'_, str>, count| Vec::from_iter(names.iter().take(count)).join("|");
    let months = |width| match load::<DatetimeNamesMonthGregorianV1>(locale, width).get() {
        MonthNames::Linear(names) => list(names, 12),
    };
    let days = |width| list(&load::<DatetimeNamesWeekdayV1>(locale, width).get().names, 7);

    let eras = match load::<DatetimeNamesYearGregorianV1>(locale, SHORT).get() {
        YearNames::FixedEras(names) => list(names, 2),
    };
    // Most locales call a month the same alone as in a date.
    let alone = |width, in_dates| Some(months(width)).filter(|names| *names != months(in_dates)).unwrap_or_default();

    let items = [
        ("zero", zero.into()),
        ("point", point.into()),
        ("group", group.into()),
        ("minus", minus.into()),
        ("percent", percent_sign.into()),
        ("whole", format!("#,{:#>group_size$}", 0)),
        ("percentPattern", percent.replace(percent_sign, "%")),
        ("currencyPattern", currency_pattern.unwrap_or_default()),
        ("months", months(FULL)),
        ("shortMonths", months(SHORT)),
        ("loneMonths", alone(FULL_ALONE, FULL)),
        ("loneShortMonths", alone(SHORT_ALONE, SHORT)),
        ("eras", eras),
        ("days", days(FULL)),
        ("shortDays", days(SHORT)),
        ("halves", list(&load::<DatetimeNamesDayperiodV1>(locale, FULL).get().names, 2)),
    ];
    let symbols = currencies.iter().map(|&code| (code, currency.get().symbol(code).unwrap_or(code).into()));
    items.into_iter().chain(symbols).map(|(item, value)| (item.into(), value)).chain(display_names(locale)).collect()
}
