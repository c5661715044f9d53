//! Keep-rules: `CLASSES` or `CLASSES#MEMBERS`.

use kvm_classfile::mutf8;

use crate::error::{Result, failure};

pub(crate) struct Rule {
    pub classes: Classes,
    pub members: Option<Members>,
}

/// Names have slashes, and a package's ends with one unless it is empty.
pub(crate) enum Classes {
    One(String),
    InPackage(String),
    BelowPackage(String),
}

pub(crate) enum Members {
    All,
    Named { name: Vec<u8>, descriptor: Option<Vec<u8>> },
}

impl Rule {
    pub fn parse(text: &str) -> Result<Self> {
        let (classes, members) = text.split_once('#').map_or((text, None), |(class, members)| (class, Some(members)));
        let classes = classes.replace('.', "/");
        let (package, last) = classes.split_at(classes.rfind('/').map_or(0, |slash| slash + 1));
        let is_plain =
            |name: &str| !name.is_empty() && !name.contains(['*', '#']) && !name.contains(char::is_whitespace);
        let malformed = || {
            failure!("bad keep-rule `{text}`; write a.Class, a.*, a.**, a.Class#*, a.Class#name or a.Class#name(I)V")
        };
        let classes = match last {
            _ if !package.split_terminator('/').all(is_plain) => return Err(malformed()),
            "*" => Classes::InPackage(package.into()),
            "**" => Classes::BelowPackage(package.into()),
            name if is_plain(name) => Classes::One(classes.clone()),
            _ => return Err(malformed()),
        };
        let members = match members {
            None => None,
            Some("*") => Some(Members::All),
            Some(member) if is_plain(member) => {
                let (name, descriptor) = member.split_at(member.find('(').unwrap_or(member.len()));
                let descriptor = (!descriptor.is_empty()).then(|| mutf8::from_str(descriptor));
                Some(Members::Named { name: mutf8::from_str(name), descriptor })
            }
            Some(_) => return Err(malformed()),
        };
        Ok(Self { classes, members })
    }
}

impl Classes {
    pub fn matches(&self, class: &str) -> bool {
        match self {
            Self::One(name) => class == name,
            Self::InPackage(package) => class.strip_prefix(package).is_some_and(|rest| !rest.contains('/')),
            Self::BelowPackage(package) => class.starts_with(package),
        }
    }
}

impl Members {
    pub fn matches(&self, member: &[u8], its_descriptor: &[u8]) -> bool {
        match self {
            Self::All => true,
            Self::Named { name, descriptor } => {
                name == member && descriptor.as_ref().is_none_or(|descriptor| descriptor == its_descriptor)
            }
        }
    }
}

/// The rules in a file, one to a line. Lines that begin with `#` are comments.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.trim_start_matches('\u{feff}').split(['\r', '\n']).map(str::trim);
    lines.filter(|line| !line.is_empty() && !line.starts_with('#'))
}
