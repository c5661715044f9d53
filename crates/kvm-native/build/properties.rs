//! Each property as runs of code points that share a value.

use std::path::Path;
use std::{fs, io};

use regex_syntax::hir::{Class, HirKind};
use unicode_bidi::{BidiClass, bidi_class};
use unicode_canonical_combining_class::get_canonical_combining_class;
use unicode_general_category::GeneralCategory::*;
use unicode_general_category::get_general_category;
use unicode_script::{Script, UnicodeScript};

const CODE_POINTS: usize = char::MAX as usize + 1;
const UNASSIGNED: u8 = 0;
const PRIVATE_USE: u8 = 18;

/// The properties that have a bit each, in the order of `java.kvm.Unicode`.
const FLAGS: [&str; 8] = [
    "Ideographic",
    "Bidi_Mirrored",
    "Emoji",
    "Emoji_Presentation",
    "Emoji_Modifier",
    "Emoji_Modifier_Base",
    "Emoji_Component",
    "Extended_Pictographic",
];
const IDENTIFIERS: [&str; 2] = ["ID_Start", "ID_Continue"];
/// The values of `Grapheme_Cluster_Break`, numbered from 1 as in `java.kvm.Graphemes`.
const BREAKS: [&str; 13] =
    ["CR", "LF", "Control", "Extend", "ZWJ", "SpacingMark", "Prepend", "RI", "L", "V", "T", "LV", "LVT"];
/// In the order of Java's numbers.
const DIRECTIONS: [BidiClass; 23] = {
    use BidiClass::*;
    [L, R, AL, EN, ES, ET, AN, CS, NSM, BN, B, S, WS, ON, LRE, LRO, RLE, RLO, PDF, LRI, RLI, FSI, PDI]
};

/// Returns the characters that are assigned, and not for private use.
pub fn write(folder: &Path) -> io::Result<Vec<char>> {
    let categories =
        Vec::from_iter((0..CODE_POINTS as u32).map(|code| char::from_u32(code).map_or(SURROGATE, category)));
    let characters =
        Vec::from_iter(('\0'..=char::MAX).filter(|&c| !matches!(categories[c as usize], UNASSIGNED | PRIVATE_USE)));
    let table = |value: &mut dyn FnMut(char) -> usize| {
        let mut values = vec![0; CODE_POINTS];
        characters.iter().for_each(|&c| values[c as usize] = value(c) as u8);
        values
    };
    let mut scripts = vec![Script::Unknown];
    let mut script_number = |c: char| {
        let script = c.script();
        scripts.iter().rposition(|&known| known == script).unwrap_or_else(|| {
            scripts.push(script);
            scripts.len() - 1
        })
    };
    let direction = |class| DIRECTIONS.iter().position(|&known| known == class).expect("Java has them all");
    let tables = [
        ("categories", categories.clone()),
        ("combining_classes", table(&mut |c| get_canonical_combining_class(c) as usize)),
        ("directions", table(&mut |c| direction(bidi_class(c)))),
        ("scripts", table(&mut script_number)),
        ("flags", of_sets(FLAGS.map(String::from), |index| 1 << index)),
        ("identifiers", of_sets(IDENTIFIERS.map(String::from), |index| 1 << index)),
        ("breaks", of_sets(BREAKS.map(|value| format!("gcb={value}")), |index| index + 1)),
    ];
    for (name, values) in tables {
        fs::write(folder.join(name).with_extension("rs"), format!("{:?}", runs(&values)))?;
    }
    let names = scripts.iter().map(|script| format!("{} {}\n", script.short_name(), script.full_name()));
    fs::write(folder.join("scripts.txt"), String::from_iter(names).to_uppercase())?;
    Ok(characters)
}

/// Each run is a word, with its first code point above a byte for its value.
fn runs(values: &[u8]) -> Vec<u32> {
    let mut runs = vec![values[0].into()];
    for code in 1..values.len() {
        if values[code] != values[code - 1] {
            runs.push((code as u32) << 8 | u32::from(values[code]));
        }
    }
    runs
}

/// For each code point, the union of the `bits` of the sets that it is in.
fn of_sets<const N: usize>(sets: [String; N], bits: fn(u8) -> u8) -> Vec<u8> {
    let mut values = vec![0; CODE_POINTS];
    for (index, set) in (0..).zip(sets) {
        let mut add = |c: char| values[c as usize] |= bits(index);
        match regex_syntax::parse(&format!(r"\p{{{set}}}")).expect("a known property").into_kind() {
            HirKind::Class(Class::Unicode(class)) => {
                class.iter().flat_map(|range| range.start()..=range.end()).for_each(add)
            }
            HirKind::Literal(only) => String::from_utf8_lossy(&only.0).chars().for_each(&mut add),
            _ => unreachable!("a property is a set of characters"),
        }
    }
    values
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
