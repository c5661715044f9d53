//! System properties and environment variables, as a program finds them when it starts.

use alloc::string::String;
use alloc::vec::Vec;

use kvm_interp::native;
use kvm_interp::native::{Context, Known, Local, Native, Stop};

use crate::locales;

pub const NATIVES: &[Native] = &[
    native!("java/lang/System.initialProperty(Ljava/lang/String;)Ljava/lang/String;", initial_property),
    native!("java/lang/System.environment()[Ljava/lang/String;", environment),
];

/// What holds unless the host or the platform says otherwise.
const DEFAULTS: &[(&str, &str)] = &[
    ("line.separator", "\n"),
    ("microedition.configuration", "CLDC-1.1"),
    ("microedition.encoding", "UTF-8"),
    ("microedition.platform", "generic"),
    ("file.encoding", "UTF-8"),
    ("java.class.version", "69.0"),
    ("java.specification.version", "25"),
    ("java.vendor", "kvm"),
    ("java.version", "25"),
    ("java.vm.name", "kvm"),
    ("java.vm.version", env!("CARGO_PKG_VERSION")),
];

/// What the host tells a program about its surroundings. It is kept as the machine's [state](Context::state).
#[derive(Clone, Debug, Default)]
pub struct Properties {
    /// System properties, which go before the platform's. The last with a given key counts.
    pub system: Vec<(String, String)>,
    /// The environment variables that the program may see.
    pub environment: Vec<(String, String)>,
    /// Whether the platform is asked for the user's time zone, language and the like.
    pub has_regional_settings: bool,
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

fn initial_property(cx: &mut Context<'_>, key: Local) -> Result<Option<Local>, Stop> {
    with_properties(cx, |cx, properties @ Properties { system, has_regional_settings, .. }| {
        let key = cx.to_name(key)?;
        if locales::KEYS.contains(&&*key) {
            return locales::setting(properties, cx.platform(), &key).map(|value| cx.new_string(&value)).transpose();
        }
        let given = system.iter().rfind(|(name, _)| *name == key).map(|(_, value)| value.as_str());
        let of_platform = if given.is_none() { of_platform(cx, &key, *has_regional_settings) } else { None };
        given.or(of_platform.as_deref()).or_else(|| default(&key)).map(|value| cx.new_string(value)).transpose()
    })
}

fn of_platform(cx: &mut Context<'_>, key: &str, has_regional_settings: bool) -> Option<String> {
    let platform = cx.platform();
    platform.property(key).or_else(|| if has_regional_settings { platform.regional_setting(key) } else { None })
}

fn default(key: &str) -> Option<&'static str> {
    DEFAULTS.iter().find(|(name, _)| *name == key).map(|&(_, value)| value)
}

/// Names and values in turn.
fn environment(cx: &mut Context<'_>) -> Result<Local, Stop> {
    with_properties(cx, |cx, Properties { environment, .. }| {
        let array = cx.new_array(Known::StringArray.id(), 2 * environment.len() as i32)?;
        for (index, text) in (0..).zip(environment.iter().flat_map(|(name, value)| [name, value])) {
            cx.charge(1 + text.len() / 4);
            cx.scope(|cx| cx.new_string(text).and_then(|string| cx.set_element(array, index, Some(string))))?;
        }
        Ok(array)
    })
}
