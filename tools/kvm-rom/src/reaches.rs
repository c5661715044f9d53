//! Reads a native's `@java.kvm.Reaches`, the annotation that says what it reaches by name.
//!
//! That is in the class file, and not beside the native's Rust, so it costs nothing in an image or a program, and this crate
//! need not build the runtime.

use kvm_classfile::{ClassFile, Method, Reader, Text};

/// Something that is chosen at run time, so that a native needs it of every class or file that is kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Any {
    Class,
    Constructor,
    Interface,
    EnumValues,
    Member,
    Resource,
}

pub enum Reach {
    Any(Any),
    /// The name of the class, with slashes, and of the field.
    Field(String, String),
    /// The same for methods.
    Methods(String, String),
}

/// What `native`, a method of the class library, declares.
pub fn declared(file: &ClassFile, native: Method<'_>) -> Vec<Reach> {
    let Some(annotations) = native.attribute("RuntimeInvisibleAnnotations") else { return Vec::new() };
    read(file, &mut Reader::new(annotations))
        .expect("a native of the library has one annotation, a `Reaches` that is known")
}

/// The layout is in JVMS 4.7.16. Each element of `Reaches` is an array, of enum constants or of strings.
fn read(file: &ClassFile, reader: &mut Reader<'_>) -> Option<Vec<Reach>> {
    let text = |reader: &mut Reader<'_>| Some(Text(file.utf8(reader.u16().ok()?)?).to_string());
    if reader.u16().ok()? != 1 || text(reader)? != "Ljava/kvm/Reaches;" {
        return None;
    }
    let mut reaches = Vec::new();
    for _ in 0..reader.u16().ok()? {
        let (element, _array_tag) = (text(reader)?, reader.u8().ok()?);
        let member = if element == "methods" { Reach::Methods } else { Reach::Field };
        for _ in 0..reader.u16().ok()? {
            reaches.push(match (reader.u8().ok()?, text(reader)?) {
                (b'e', _enum_type) => Reach::Any(any(&text(reader)?)?),
                (_, name) => match name.rsplit_once('.') {
                    Some((class, name)) => member(class.replace('.', "/"), name.to_owned()),
                    None => member(Text(file.name()).to_string(), name),
                },
            });
        }
    }
    Some(reaches)
}

fn any(constant: &str) -> Option<Any> {
    Some(match constant {
        "CLASS" => Any::Class,
        "CONSTRUCTOR" => Any::Constructor,
        "INTERFACE" => Any::Interface,
        "ENUM_VALUES" => Any::EnumValues,
        "MEMBER" => Any::Member,
        "RESOURCE" => Any::Resource,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, Read};

    use kvm_classfile::MethodFlags;
    use zip::ZipArchive;

    use super::*;

    #[test]
    fn all_that_the_natives_of_the_library_declare_exists() {
        let mut jar = ZipArchive::new(Cursor::new(kvm_classlib::JAR)).unwrap();
        let paths = Vec::from_iter(jar.file_names_raw().map(|path| String::from_utf8_lossy(path).into_owned()));
        let mut class = |name: &str| {
            let mut bytes = Vec::new();
            jar.by_name(&format!("{name}.class")).expect(name).read_to_end(&mut bytes).unwrap();
            ClassFile::parse(bytes.into()).unwrap()
        };
        let mut members = 0;
        for name in paths.iter().filter_map(|path| path.strip_suffix(".class")) {
            let file = class(name);
            let natives = file.methods().filter(|method| method.flags().contains(MethodFlags::NATIVE));
            for reach in natives.flat_map(|native| declared(&file, native)) {
                let (exists, owner, name) = match &reach {
                    Reach::Any(_) => continue,
                    Reach::Field(owner, name) => {
                        (class(owner).fields().any(|it| it.name() == name.as_bytes()), owner, name)
                    }
                    Reach::Methods(owner, name) => {
                        (class(owner).methods().any(|it| it.name() == name.as_bytes()), owner, name)
                    }
                };
                assert!(exists, "{owner} has no {name}");
                members += 1;
            }
        }
        assert!(members > 0);
    }
}
