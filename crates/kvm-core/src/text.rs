//! Texts whose length a program chooses, and which the host may have no memory for.

use alloc::string::String;
use core::fmt::{self, Display, Write};

/// A string that fails to grow, and keeps what it has, where another would abort.
#[derive(Default)]
pub(crate) struct Growing(pub String);

impl Write for Growing {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.try_reserve(text.len()).map(|()| self.0.push_str(text)).map_err(|_| fmt::Error)
    }
}

/// All of `value`, if there is memory for it.
pub(crate) fn text_of(value: impl Display) -> Option<String> {
    let mut text = Growing::default();
    write!(text, "{value}").ok().map(|()| text.0)
}
