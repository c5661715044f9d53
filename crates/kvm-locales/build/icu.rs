//! The types that ICU4X's data crates fill in, at the paths by which their macros name them.
//!
//! The formatters that define them would take far longer to build than all else here, and none of their code is needed.

// The macros set every field, and only some are read.
#![allow(dead_code)]

pub mod locale {
    pub use icu_locale_fallback as fallback;
}

pub mod decimal {
    pub mod provider {
        icu_provider::data_marker!(DecimalSymbolsV1, DecimalSymbols);
        icu_provider::data_marker!(DecimalDigitsV1, [char; 10]);

        #[derive(yoke::Yokeable)]
        pub struct DecimalSymbols {
            /// Where each text but the first starts, and then the texts.
            pub strings: zerovec::VarZeroCow<'static, [u8]>,
            pub grouping_sizes: GroupingSizes,
        }

        pub struct GroupingSizes {
            pub primary: u8,
            pub secondary: u8,
            pub min_grouping: u8,
        }

        impl DecimalSymbols {
            /// What comes before and after a negative number, the same for a positive one, the decimal separator, the
            /// grouping separator, and the name of the digits.
            pub fn texts(&self) -> [&str; 7] {
                let (starts, texts) = self.strings.split_at(6);
                let start = |index: usize| match index {
                    0 => 0,
                    _ => starts.get(index - 1).map_or(texts.len(), |&start| start.into()),
                };
                std::array::from_fn(|index| str::from_utf8(&texts[start(index)..start(index + 1)]).expect("UTF-8"))
            }
        }
    }
}

pub mod datetime {
    pub mod provider {
        pub mod neo {
            use zerovec::vecs::VarZeroVec16;

            icu_provider::data_marker!(DatetimeNamesMonthGregorianV1, MonthNames);
            icu_provider::data_marker!(DatetimeNamesWeekdayV1, LinearNames);
            icu_provider::data_marker!(DatetimeNamesDayperiodV1, LinearNames);
            icu_provider::data_marker!(DatetimeNamesYearGregorianV1, YearNames);

            #[derive(yoke::Yokeable)]
            pub enum YearNames {
                FixedEras(VarZeroVec16<'static, str>),
            }

            #[derive(yoke::Yokeable)]
            pub enum MonthNames {
                Linear(VarZeroVec16<'static, str>),
            }

            #[derive(yoke::Yokeable)]
            pub struct LinearNames {
                pub names: VarZeroVec16<'static, str>,
            }
        }
    }
}

pub mod experimental {
    pub mod displaynames {
        pub use crate::icu::names as provider;
    }

    pub mod dimension {
        pub mod provider {
            pub use crate::icu::{currency, percent};
        }
    }
}

pub mod names {
    use zerovec::ZeroMap;

    icu_provider::data_marker!(LanguageDisplayNamesV1, LanguageDisplayNames);
    icu_provider::data_marker!(RegionDisplayNamesV1, RegionDisplayNames);
    icu_provider::data_marker!(ScriptDisplayNamesV1, ScriptDisplayNames);

    /// From a subtag, with zeros after it, to its name.
    pub type Names<const LENGTH: usize> = ZeroMap<'static, [u8; LENGTH], str>;

    #[derive(yoke::Yokeable)]
    pub struct LanguageDisplayNames {
        pub names: Names<3>,
        pub short_names: Names<3>,
        pub long_names: Names<3>,
        pub menu_names: Names<3>,
    }

    #[derive(yoke::Yokeable)]
    pub struct RegionDisplayNames {
        pub names: Names<3>,
        pub short_names: Names<3>,
    }

    #[derive(yoke::Yokeable)]
    pub struct ScriptDisplayNames {
        pub names: Names<4>,
        pub short_names: Names<4>,
    }
}

pub mod percent {
    use std::borrow::Cow;

    icu_provider::data_marker!(PercentEssentialsV1, PercentEssentials);

    #[derive(yoke::Yokeable)]
    pub struct PercentEssentials {
        pub signed_pattern: Cow<'static, icu_pattern::DoublePlaceholderPattern>,
        pub unsigned_pattern: Cow<'static, icu_pattern::SinglePlaceholderPattern>,
        pub approximately_sign: Cow<'static, str>,
        pub minus_sign: Cow<'static, str>,
        pub plus_sign: Cow<'static, str>,
    }
}

pub mod currency {
    use std::borrow::Cow;

    icu_provider::data_marker!(CurrencyEssentialsV1, CurrencyEssentials);

    #[derive(yoke::Yokeable)]
    pub struct CurrencyEssentials {
        /// From the code of a currency to a packed [`CurrencyPatternConfig`].
        pub pattern_config_map: zerovec::ZeroMap<'static, [u8; 3], [u8; 3]>,
        pub standard_pattern: Option<Cow<'static, icu_pattern::DoublePlaceholderPattern>>,
        pub standard_alpha_next_to_number_pattern: Option<Cow<'static, icu_pattern::DoublePlaceholderPattern>>,
        pub placeholders: zerovec::vecs::VarZeroVec16<'static, str>,
        pub default_pattern_config: CurrencyPatternConfig,
    }

    pub struct CurrencyPatternConfig {
        pub short_pattern_selection: PatternSelection,
        pub narrow_pattern_selection: PatternSelection,
        pub short_placeholder_value: Option<u16>,
        pub narrow_placeholder_value: Option<u16>,
    }

    pub enum PatternSelection {
        StandardAlphaNextToNumber,
    }

    impl CurrencyEssentials {
        /// `None` where the locale writes the code itself.
        pub fn symbol(&self, code: &str) -> Option<&str> {
            let &[high, low, _] = self.pattern_config_map.get(code.as_bytes().try_into().ok()?)?;
            self.placeholders.get(u16::from_be_bytes([high >> 3 & 7, low]).into())
        }
    }
}
