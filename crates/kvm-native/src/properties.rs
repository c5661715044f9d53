//! System properties and environment variables, as a program finds them when it starts.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use kvm_interp::native;
use kvm_interp::native::{Context, Known, Local, Native, Stop};
use kvm_platform::Platform;

use crate::charsets::names;
use crate::locales;

pub const NATIVES: &[Native] = &[
    native!("java/lang/System.initialProperty(Ljava/lang/String;)Ljava/lang/String;", initial_property),
    native!("java/util/PropertiesFormat.initialProperty(Ljava/lang/String;)Ljava/lang/String;", initial_property),
    native!("java/lang/System.initialLineSeparator()Ljava/lang/String;", initial_line_separator),
    native!("java/lang/System.initialKeys()[Ljava/lang/String;", initial_keys),
    native!("java/lang/System.environment()[Ljava/lang/String;", environment),
    native!("java/lang/management/Beans.givenProperties()[Ljava/lang/String;", given_properties),
];

const LINE_SEPARATOR: (&str, &str) = ("line.separator", "\n");

/// What holds unless the host or the platform says otherwise.
const DEFAULTS: &[(&str, &str)] = &[
    LINE_SEPARATOR,
    ("file.separator", "/"),
    ("path.separator", ":"),
    ("os.arch", "?"),
    ("os.name", "?"),
    ("os.version", "0"),
    ("microedition.configuration", "CLDC-1.1"),
    ("microedition.platform", "generic"),
    ("java.class.path", ""),
    ("java.class.version", "69.0"),
    ("java.library.path", ""),
    ("java.runtime.name", "kvm"),
    ("java.runtime.version", "25.0.1"),
    ("java.specification.name", "Java Platform API Specification"),
    ("java.specification.vendor", "Oracle Corporation"),
    ("java.specification.version", "25"),
    ("java.vendor", "kvm"),
    ("java.vendor.url", "about:blank"),
    // Many programs expect dots in it.
    ("java.version", "25.0.1"),
    ("java.version.date", "2025-10-21"),
    ("java.vm.name", "kvm"),
    ("java.vm.specification.name", "Java Virtual Machine Specification"),
    ("java.vm.specification.vendor", "Oracle Corporation"),
    ("java.vm.specification.version", "25"),
    ("java.vm.vendor", "kvm"),
    ("java.vm.version", env!("CARGO_PKG_VERSION")),
];

/// More defaults. The platform's values tell of the user and their disk, so they count only with [`Properties::shows_user`].
const PERSONAL: &[(&str, &str)] =
    &[("java.home", "/"), ("java.io.tmpdir", "."), ("user.dir", "/"), ("user.home", "/"), ("user.name", "?")];

/// The keys that choose a charset, in the order of the purposes in `java.kvm.Encoding`. Those of a row are one setting.
const CHARSET_KEYS: [&[&str]; 4] =
    [&["stdin.encoding"], &["stdout.encoding"], &["stderr.encoding"], &["file.encoding", "microedition.encoding"]];
/// The platform's own charset, which no setting changes.
const NATIVE_ENCODING: &str = "native.encoding";
/// Makes that the default charset.
const COMPATIBLE: (&str, &str) = ("file.encoding", "COMPAT");

/// The other keys that `System.getProperties` asks the platform about.
const OTHER_KEYS: &[&str] = &[NATIVE_ENCODING, "microedition.commports", "user.timezone"];

/// What the host tells a program about its surroundings. It is kept as the machine's [state](Context::state).
#[derive(Clone, Debug, Default)]
pub struct Properties {
    /// System properties, which go before the platform's. The last with a given key counts.
    pub system: Vec<(String, String)>,
    /// The environment variables that the program may see.
    pub environment: Vec<(String, String)>,
    /// Whether the platform is asked for the user's time zone, language and the like.
    pub has_regional_settings: bool,
    /// Whether the program may learn the user's name and folders from the platform.
    pub shows_user: bool,
}

/// Lends the properties beside the machine, since a copy could take more memory than there is.
pub(crate) fn with_properties<T>(
    cx: &mut Context<'_>,
    action: impl FnOnce(&mut Context<'_>, &Properties) -> Result<T, Stop>,
) -> Result<T, Stop> {
    let properties = core::mem::take(cx.state()?);
    let result = action(cx, &properties);
    *cx.state()? = properties;
    result
}

impl Properties {
    /// The first property that names a charset which this build lacks.
    pub fn unknown_charset(&self) -> Option<(&str, &str)> {
        let mut given = CHARSET_KEYS.iter().filter_map(|keys| self.given(keys));
        given.find(|&it| it != COMPATIBLE && names::loose_kind(it.1.as_bytes()).is_none())
    }

    fn given(&self, keys: &[&str]) -> Option<(&str, &str)> {
        self.system.iter().map(|(key, value)| (key.as_str(), value.as_str())).rfind(|(key, _)| keys.contains(key))
    }

    fn of_platform(&self, platform: &mut dyn Platform, key: &str) -> Option<String> {
        platform
            .property(key)
            .or_else(|| if self.has_regional_settings { platform.regional_setting(key) } else { None })
    }

    /// What the host or else the platform says for any of `keys`.
    fn setting(&self, platform: &mut dyn Platform, keys: &[&str]) -> Option<Cow<'_, str>> {
        match self.given(keys) {
            Some((_, value)) => Some(value.into()),
            None => keys.iter().find_map(|key| self.of_platform(platform, key)).map(Cow::Owned),
        }
    }

    /// The kind of the charset for a purpose, which is a place in [`CHARSET_KEYS`]. Any other gives the platform's own.
    pub(crate) fn charset_kind(&self, platform: &mut dyn Platform, purpose: usize) -> usize {
        let name = match CHARSET_KEYS.get(purpose) {
            Some(keys) if self.given(keys) != Some(COMPATIBLE) => self.setting(platform, keys),
            _ => self.of_platform(platform, NATIVE_ENCODING).map(Cow::Owned),
        };
        name.and_then(|name| names::loose_kind(name.as_bytes())).unwrap_or_default()
    }

    fn value(&self, platform: &mut dyn Platform, key: &str) -> Option<Cow<'_, str>> {
        if locales::KEYS.contains(&key) {
            return locales::setting(self, platform, key).map(Cow::from);
        }
        let purpose = CHARSET_KEYS.iter().position(|keys| keys.contains(&key));
        let given = self.given(purpose.map_or(&[key], |purpose| CHARSET_KEYS[purpose]));
        if key == NATIVE_ENCODING || purpose.is_some() && given.is_none_or(|given| given == COMPATIBLE) {
            return names::canonical(self.charset_kind(platform, purpose.unwrap_or(usize::MAX))).map(Cow::from);
        }
        let value = match given {
            Some((_, value)) => Some(value.into()),
            None if self.shows_user || !PERSONAL.iter().any(|&(name, _)| name == key) => {
                self.of_platform(platform, key).map(Cow::Owned)
            }
            None => None,
        };
        value
            .or_else(|| DEFAULTS.iter().chain(PERSONAL).find(|&&(name, _)| name == key).map(|&(_, value)| value.into()))
    }
}

fn initial_property(cx: &mut Context<'_>, key: Local) -> Result<Option<Local>, Stop> {
    with_properties(cx, |cx, properties| {
        let key = cx.to_name(key)?;
        properties.value(cx.platform(), &key).map(|value| cx.new_string(&value)).transpose()
    })
}

/// Every program asks for this, and with a native of its own, firmware does without the other defaults.
fn initial_line_separator(cx: &mut Context<'_>) -> Result<Local, Stop> {
    with_properties(cx, |cx, properties| {
        let separator = properties.setting(cx.platform(), &[LINE_SEPARATOR.0]);
        cx.new_string(separator.as_deref().unwrap_or(LINE_SEPARATOR.1))
    })
}

/// The keys that may have a value. Some come twice.
fn initial_keys(cx: &mut Context<'_>) -> Result<Local, Stop> {
    with_properties(cx, |cx, Properties { system, .. }| {
        let defaults = DEFAULTS.iter().chain(PERSONAL).map(|&(key, _)| key);
        let others = CHARSET_KEYS.iter().copied().flatten().chain(locales::KEYS).chain(OTHER_KEYS).copied();
        new_strings(cx, defaults.chain(others).chain(system.iter().map(|(key, _)| key.as_str())))
    })
}

/// Names and values in turn.
fn environment(cx: &mut Context<'_>) -> Result<Local, Stop> {
    with_properties(cx, |cx, Properties { environment, .. }| {
        new_strings(cx, environment.iter().flat_map(|(name, value)| [name.as_str(), value]))
    })
}

/// The keys and values that the host has set, in turn.
fn given_properties(cx: &mut Context<'_>) -> Result<Local, Stop> {
    with_properties(cx, |cx, Properties { system, .. }| {
        new_strings(cx, system.iter().flat_map(|(key, value)| [key.as_str(), value]))
    })
}

fn new_strings<'a>(cx: &mut Context<'_>, texts: impl Iterator<Item = &'a str> + Clone) -> Result<Local, Stop> {
    let array = cx.new_array(Known::StringArray.id(), texts.clone().count() as i32)?;
    for (index, text) in (0..).zip(texts) {
        cx.charge(1 + text.len() / 4);
        cx.scope(|cx| cx.new_string(text).and_then(|string| cx.set_element(array, index, Some(string))))?;
    }
    Ok(array)
}
