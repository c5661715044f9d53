//! Reads what ICU4X knows of a locale.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use icu_provider::prelude::*;
use zerovec::vecs::VarZeroVec16;

use crate::icu;
use crate::icu::currency::CurrencyEssentialsV1;
use crate::icu::datetime::provider::neo::*;
use crate::icu::decimal::provider::{DecimalDigitsV1, DecimalSymbolsV1};
use crate::icu::percent::PercentEssentialsV1;

struct Data;

const _: () = {
    extern crate alloc;
    use icu_datetime_data::*;
    use icu_decimal_data::{__impl_decimal_symbols_v1, impl_decimal_digits_v1, impl_decimal_symbols_v1};
    use icu_experimental_data::{__impl_currency_essentials_v1, __impl_percent_essentials_v1};

    make_provider!(Data);
    impl_decimal_symbols_v1!(Data, ITER);
    impl_decimal_digits_v1!(Data);
    impl_datetime_names_month_gregorian_v1!(Data, ITER);
    impl_datetime_names_weekday_v1!(Data, ITER);
    impl_datetime_names_dayperiod_v1!(Data, ITER);
    icu_experimental_data::impl_percent_essentials_v1!(Data, ITER);
    icu_experimental_data::impl_currency_essentials_v1!(Data, ITER);
};

/// The attributes that choose among the names of months, days and halves of the day.
const SHORT: &str = "3";
const FULL: &str = "5";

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
    numbers.into_iter().chain(dates).flatten().collect()
}

fn load<M: DataMarker>(locale: &DataLocale, attributes: &str) -> DataPayload<M>
where
    Data: DataProvider<M>,
{
    let attributes = DataMarkerAttributes::from_str_or_panic(attributes);
    let id = DataIdentifierBorrowed::for_marker_attributes_and_locale(attributes, locale);
    Data.load(DataRequest { id, ..Default::default() }).expect("the root has every item").payload
}

/// Every locale gives the same items.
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
        ("days", days(FULL)),
        ("shortDays", days(SHORT)),
        ("halves", list(&load::<DatetimeNamesDayperiodV1>(locale, FULL).get().names, 2)),
    ];
    let symbols = currencies.iter().map(|&code| (code, currency.get().symbol(code).unwrap_or(code).into()));
    items.into_iter().chain(symbols).map(|(item, value)| (item.into(), value)).collect()
}
