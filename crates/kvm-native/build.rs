//! Writes two of Unicode's properties as runs, since the tables that they come from are too large for firmware.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "unicode")]
    unicode::write_runs()?;
    Ok(())
}

#[cfg(feature = "unicode")]
mod unicode {
    use std::path::PathBuf;
    use std::{env, fs, io};

    use unicode_canonical_combining_class::get_canonical_combining_class;
    use unicode_general_category::GeneralCategory::*;
    use unicode_general_category::get_general_category;

    pub fn write_runs() -> io::Result<()> {
        write("categories.rs", |c| c.map_or(SURROGATE, category))?;
        write("combining_classes.rs", |c| c.map_or(0, |c| get_canonical_combining_class(c) as u8))
    }

    /// Each run is a word, with its first code point above a byte for its value. A surrogate is no `char`.
    fn write(name: &str, property: fn(Option<char>) -> u8) -> io::Result<()> {
        let words = (0..=char::MAX.into()).map(|code: u32| code << 8 | u32::from(property(char::from_u32(code))));
        let mut runs = Vec::from_iter(words);
        runs.dedup_by_key(|run| *run as u8);
        fs::write(PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it")).join(name), format!("{runs:?}"))
    }

    const SURROGATE: u8 = 19;

    /// Java's number for the general category.
    fn category(c: char) -> u8 {
        match get_general_category(c) {
            UppercaseLetter => 1,
            LowercaseLetter => 2,
            TitlecaseLetter => 3,
            ModifierLetter => 4,
            OtherLetter => 5,
            NonspacingMark => 6,
            EnclosingMark => 7,
            SpacingMark => 8,
            DecimalNumber => 9,
            LetterNumber => 10,
            OtherNumber => 11,
            SpaceSeparator => 12,
            LineSeparator => 13,
            ParagraphSeparator => 14,
            Control => 15,
            Format => 16,
            PrivateUse => 18,
            DashPunctuation => 20,
            OpenPunctuation => 21,
            ClosePunctuation => 22,
            ConnectorPunctuation => 23,
            OtherPunctuation => 24,
            MathSymbol => 25,
            CurrencySymbol => 26,
            ModifierSymbol => 27,
            OtherSymbol => 28,
            InitialPunctuation => 29,
            FinalPunctuation => 30,
            _ => 0,
        }
    }
}
