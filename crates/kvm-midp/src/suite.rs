//! The attributes of a MIDlet suite.

use alloc::string::String;
use alloc::vec::Vec;

/// The attributes of a suite: those of its manifest, and then those of its JAD.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Suite {
    attributes: Vec<(String, String)>,
}

/// One of the MIDlets of a suite.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Midlet {
    /// What the user knows it by.
    pub name: String,
    /// Its class, with dots.
    pub class: String,
}

impl Suite {
    /// Of several attributes with one key, the last counts.
    pub fn new<'a>(attributes: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        Self { attributes: attributes.into_iter().map(|(key, value)| (key.into(), value.into())).collect() }
    }

    /// An attribute. The profile's own keys can be in any letter case. For others, the exact one is preferred.
    pub fn get(&self, key: &str) -> Option<&str> {
        let exact = self.attributes.iter().rfind(|(name, _)| name == key && !key.starts_with("MIDlet-"));
        let found = exact.or_else(|| self.attributes.iter().rfind(|(name, _)| name.eq_ignore_ascii_case(key)));
        found.map(|(_, value)| value.as_str())
    }

    /// Its MIDlets, in the order of their numbers. Each is `name, icon, class`, of which only the class is needed.
    pub fn midlets(&self) -> Vec<Midlet> {
        let mut numbered = alloc::collections::BTreeMap::new();
        for (key, value) in &self.attributes {
            let digits = key.split_once('-').filter(|(prefix, _)| prefix.eq_ignore_ascii_case("MIDlet"));
            let value = value.trim_end_matches([',', ' ']);
            let class = value.rsplit(',').next().unwrap_or(value);
            // Where a line is wrapped, stray spaces end up inside the name.
            let class = String::from_iter(class.split_whitespace()).replace('/', ".");
            if let Some(number) = digits.and_then(|(_, digits)| digits.parse::<u32>().ok())
                && !class.is_empty()
            {
                numbered.insert(number, Midlet { name: value.split(',').next().unwrap_or(value).trim().into(), class });
            }
        }
        numbered.into_values().collect()
    }

    /// With the vendor, it identifies the suite, and so its saves. A suite without one is known by its first MIDlet.
    pub fn name(&self) -> String {
        let first_class = || self.midlets().into_iter().next().map(|midlet| midlet.class);
        self.get("MIDlet-Name")
            .filter(|name| !name.is_empty())
            .map(String::from)
            .or_else(first_class)
            .unwrap_or_default()
    }

    /// Who made it.
    pub fn vendor(&self) -> &str {
        self.get("MIDlet-Vendor").unwrap_or_default()
    }
}
