//! Several classes as one input: their files, end to end.

use std::borrow::Cow;

use kvm_classfile::{ClassFile, Text};
use kvm_platform::{ClassSource, SourceError};

const MAGIC: &[u8] = b"\xca\xfe\xba\xbe";

/// The well-formed classes of an input, by name. The parser has a target of its own.
pub struct Bundle(Vec<(String, Vec<u8>)>);

impl Bundle {
    pub fn new(input: &[u8]) -> Self {
        let starts = (0..input.len()).filter(|&start| input[start..].starts_with(MAGIC));
        let bounds = Vec::from_iter(starts.chain([input.len()]));
        let classes =
            bounds.windows(2).filter_map(|file| ClassFile::parse(input[file[0]..file[1]].to_vec().into()).ok());
        Self(classes.map(|class| (Text(class.name()).to_string(), class.bytes().into())).collect())
    }

    pub fn files(&self) -> impl Iterator<Item = &[u8]> {
        self.0.iter().map(|(_, bytes)| &bytes[..])
    }

    pub fn names(&self) -> Vec<String> {
        self.0.iter().map(|(name, _)| name.clone()).collect()
    }
}

impl ClassSource for Bundle {
    fn read(&mut self, path: &str, _limit: usize) -> Result<Option<Cow<'static, [u8]>>, SourceError> {
        let found = self.0.iter().find(|(name, _)| path.strip_suffix(".class") == Some(name));
        Ok(found.map(|(_, bytes)| bytes.clone().into()))
    }
}
