//! Strings, for natives.

use alloc::string::String;
use core::fmt;

use kvm_image::{Known, KnownField, Program};
use kvm_platform::{Console, Platform};

use super::{Context, Local, Stop};
use crate::context::characters;
use crate::runtime::Writer;

impl Context<'_> {
    /// The UTF-16 units of a string.
    #[inline]
    pub fn characters(&mut self, string: Local) -> Result<&[u16], Stop> {
        let string = self.instance(string, Known::String.id())?;
        Ok(characters(&self.machine.context.heap, string))
    }

    /// The units of a string together with the platform, for output that needs no copy.
    pub fn characters_and_platform(&mut self, string: Local) -> Result<(&[u16], &mut dyn Platform), Stop> {
        let string = self.instance(string, Known::String.id())?;
        Ok((characters(&self.machine.context.heap, string), &mut *self.machine.platform))
    }

    /// The `char[]` of a string, which must not be changed. A string that is half built has none.
    #[inline]
    pub fn string_value(&mut self, string: Local) -> Result<Option<Local>, Stop> {
        let string = self.instance(string, Known::String.id())?;
        self.machine.hold_nullable(self.machine.context.heap.read_reference(string, KnownField::STRING_VALUE.offset()))
    }

    /// A copy of a string. A lone surrogate becomes U+FFFD.
    pub fn to_string(&mut self, string: Local) -> Result<String, Stop> {
        self.copy_text(string, usize::MAX)
    }

    fn copy_text(&mut self, string: Local, most_units: usize) -> Result<String, Stop> {
        let units = self.characters(string)?;
        let decoded = char::decode_utf16(units[..units.len().min(most_units)].iter().copied())
            .map(|unit| unit.unwrap_or(char::REPLACEMENT_CHARACTER));
        let mut text = String::new();
        if text.try_reserve_exact(decoded.clone().map(char::len_utf8).sum()).is_err() {
            return Err(self.throw_no_memory());
        }
        text.extend(decoded);
        self.charge(text.len() / 4);
        Ok(text)
    }

    /// A copy of a string that is going to be copied again, as into a path or a message. To bound the work, it is cut
    /// off where it is already too long to name any class, property, host or file.
    pub fn to_name(&mut self, string: Local) -> Result<String, Stop> {
        self.copy_name(string, 1 << 16)
    }

    /// The same, however long it is.
    pub fn to_whole_name(&mut self, string: Local) -> Result<String, Stop> {
        self.copy_name(string, usize::MAX)
    }

    fn copy_name(&mut self, string: Local, most_units: usize) -> Result<String, Stop> {
        let name = self.copy_text(string, most_units)?;
        self.require_memory(4 * name.len()).map(|()| name)
    }

    /// A string of `length` units, which `fill` writes.
    #[inline]
    pub fn new_string_with(&mut self, length: usize, fill: impl FnOnce(&mut [u16])) -> Result<Local, Stop> {
        let string = self.machine.new_string(length, |_, units| fill(units))?;
        self.machine.hold(string)
    }

    /// A string with a copy of `text`.
    pub fn new_string(&mut self, text: &str) -> Result<Local, Stop> {
        self.format(format_args!("{text}"))
    }

    /// A string of formatted text.
    pub fn format(&mut self, text: fmt::Arguments<'_>) -> Result<Local, Stop> {
        let string = self.machine.format_string(&|_, f| f.write_fmt(text))?;
        self.machine.hold(string)
    }

    /// A string of the modified UTF-8 that `text` finds in the program, such as a name. Slashes become `slash`.
    pub fn new_name(&mut self, text: impl Fn(&Program) -> &[u8], slash: u8) -> Result<Local, Stop> {
        let string = self.machine.string_of_text(&text, slash)?;
        self.machine.hold(string)
    }

    /// A string that takes over `array`, a `char[]` that nothing else may change.
    #[inline]
    pub fn wrap_characters(&mut self, array: Local) -> Result<Local, Stop> {
        let array = self.instance(array, Known::CharArray.id())?;
        let string = self.machine.wrap_characters(array)?;
        self.machine.hold(string)
    }

    /// Writes to standard error, if that is open, and takes no memory.
    pub fn print_error(&mut self, text: &Writer<'_>) {
        struct Stderr<'a>(&'a mut dyn Platform);
        impl fmt::Write for Stderr<'_> {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                self.0.write_console(Console::Err, text.as_bytes()).map_err(|_| fmt::Error)
            }
        }
        let _nowhere_else_to_say_it =
            text(&self.machine.context.code.program, &mut Stderr(&mut *self.machine.platform));
    }

    /// `String.intern`.
    pub fn intern(&mut self, string: Local) -> Result<Local, Stop> {
        let string = self.instance(string, Known::String.id())?;
        let interned = self.machine.intern(string)?;
        self.machine.hold(interned)
    }
}
