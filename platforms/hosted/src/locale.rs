//! The user's locale, as system properties.

/// The parts of a locale, in Java's terms. Any may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LocaleName {
    /// Such as `sr`.
    pub language: String,
    /// Such as `Latn`.
    pub script: String,
    /// Such as `RS`.
    pub country: String,
    /// Such as `valencia`.
    pub variant: String,
}

/// What the user has chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct UserLocale {
    /// For messages.
    pub display: LocaleName,
    /// For numbers and dates.
    pub format: LocaleName,
}

impl LocaleName {
    /// Reads a language tag, such as `sr-Latn-RS`.
    pub fn from_tag(tag: &str) -> Self {
        let mut subtags = tag.split('-').peekable();
        let mut take = |fits: fn(&&str) -> bool| subtags.next_if(fits).unwrap_or_default().into();
        Self {
            language: take(|_| true),
            script: take(|subtag| subtag.len() == 4),
            country: take(|subtag| matches!(subtag.len(), 2 | 3)),
            variant: take(|subtag| subtag.len() > 4),
        }
    }
}

/// `user.language` and its like. As on HotSpot, `user.language.format` is there only where it differs.
pub(crate) fn property(key: &str, locale: impl FnOnce() -> Option<UserLocale>) -> Option<String> {
    let general = key.strip_suffix(".format");
    let part: fn(LocaleName) -> String = match general.unwrap_or(key) {
        "user.language" => |name| name.language,
        "user.script" => |name| name.script,
        "user.country" => |name| name.country,
        "user.variant" => |name| name.variant,
        _ => return None,
    };
    let UserLocale { display, format } = locale()?;
    let (display, format) = (part(display), part(format));
    let value = if general.is_some() { (format != display).then_some(format) } else { Some(display) };
    value.filter(|value| !value.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_format_is_given_where_it_differs() {
        let locale = UserLocale { display: LocaleName::from_tag("sr-Latn-RS"), format: LocaleName::from_tag("de-RS") };
        let get = |key| property(key, || Some(locale.clone()));
        assert_eq!(get("user.language").as_deref(), Some("sr"));
        assert_eq!(get("user.script").as_deref(), Some("Latn"));
        assert_eq!(get("user.language.format").as_deref(), Some("de"));
        assert_eq!([get("user.country.format"), get("user.script.format"), get("user.variant")], [None, None, None]);
    }
}
