//! Writes the table that `src/lib.rs` searches.

mod family;
mod icu;
mod items;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{env, fs, io};

/// From the name of a locale and an item to a value.
type Table = BTreeMap<(String, String), String>;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=supplement.txt");
    let supplement = supplement(&fs::read_to_string("supplement.txt")?);
    let of_regions = supplement.iter().filter(|((_, item), _)| item == "currency");
    let (countries, currencies): (Vec<_>, BTreeSet<_>) =
        of_regions.filter_map(|((name, _), value)| Some((name.strip_prefix("und-")?, &value[..3]))).unzip();

    let mut table = Table::new();
    let locales = items::locales();
    for &locale in &locales {
        let inherited = (!locale.is_unknown()).then(|| items::of(&family::parent(locale), &currencies));
        let name = family::name(locale);
        for (item, value) in items::of(&locale, &currencies) {
            if inherited.as_ref().is_none_or(|inherited| inherited.get(&item) != Some(&value)) {
                table.insert((name.clone(), item), value);
            }
        }
    }
    family::add(&mut table, &locales, &countries);
    table.extend(supplement);

    let text = String::from_iter(table.iter().map(|((name, item), value)| format!("{name}\t{item}\t{value}\n")));
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("set by Cargo")).join("table.txt"), text)
}

fn supplement(text: &str) -> Table {
    let mut table = Table::new();
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let [item, value, names] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("not three fields: {line}") };
        table.extend(names.split(' ').map(|name| ((name.into(), item.into()), value.into())));
    }
    table
}
