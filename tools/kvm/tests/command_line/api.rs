//! `--export-api`, and how much of the lists in `tests/api` the library has.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Read;

use kvm_classfile::{ClassFile, FieldFlags, MethodFlags};
use kvm_suite::{Jdk, root};
use zip::ZipArchive;

use crate::Folder;

struct Library(HashMap<Vec<u8>, ClassFile>);

impl Library {
    fn exported() -> Self {
        let folder = Folder::new();
        assert_eq!(folder.prints("--export-api api.jar"), "");
        let mut jar = ZipArchive::new(File::open(folder.path("api.jar")).unwrap()).unwrap();
        let classes = (0..jar.len()).map(|index| {
            let mut bytes = Vec::new();
            jar.by_index(index).unwrap().read_to_end(&mut bytes).unwrap();
            let class = ClassFile::parse(bytes.into()).unwrap();
            (class.name().to_vec(), class)
        });
        Self(classes.collect())
    }

    /// The class `name`, then its supertypes.
    fn ancestry(&self, name: &[u8]) -> Vec<&ClassFile> {
        let Some(class) = self.0.get(name) else { return Vec::new() };
        let supertypes = class.super_name().into_iter().chain(class.interfaces());
        [class].into_iter().chain(supertypes.flat_map(|name| self.ancestry(name))).collect()
    }

    /// Whether programs can use `Class.member`, declared or inherited, as a static member or not.
    fn has_member(&self, member: &str, is_static: bool) -> bool {
        let (owner, member) = member.split_once('.').unwrap();
        let declares = |class: &&ClassFile| {
            class.fields().any(|field| {
                [field.name(), b":", field.descriptor()].concat() == member.as_bytes()
                    && field.flags().intersects(FieldFlags::PUBLIC | FieldFlags::PROTECTED)
                    && field.flags().contains(FieldFlags::STATIC) == is_static
            }) || class.methods().any(|method| {
                [method.name(), method.descriptor()].concat() == member.as_bytes()
                    && method.flags().intersects(MethodFlags::PUBLIC | MethodFlags::PROTECTED)
                    && method.flags().contains(MethodFlags::STATIC) == is_static
            })
        };
        let reach = if member.starts_with("<init>") { 1 } else { usize::MAX };
        self.ancestry(owner.as_bytes()).iter().take(reach).any(declares)
    }

    fn has(&self, line: &str) -> bool {
        match Vec::from_iter(line.split(' '))[..] {
            [member] => self.has_member(member, false),
            ["static", member] => self.has_member(member, true),
            [name, kind, ref supertypes @ ..] => {
                let ancestry = self.ancestry(name.as_bytes());
                let mut supertypes = supertypes.iter().filter(|word| word.contains('/'));
                ancestry.first().is_some_and(|class| class.is_interface() == (kind == "interface"))
                    && supertypes.all(|name| ancestry.iter().any(|class| class.name() == name.as_bytes()))
            }
            [] => unreachable!("a split has a part"),
        }
    }
}

fn assert_covers(list: &str, percent: usize) {
    let (library, list) = (Library::exported(), fs::read_to_string(root().join("tests/api").join(list)).unwrap());
    let (present, missing): (Vec<_>, Vec<_>) = list.lines().partition(|line| library.has(line));
    let total = present.len() + missing.len();
    assert!(
        present.len() * 100 >= total * percent,
        "{} of {total} are missing:\n{}",
        missing.len(),
        missing.join("\n")
    );
}

#[test]
fn all_of_cldc_is_there() {
    assert_covers("cldc-1.1.api", 100);
}

#[test]
#[cfg(feature = "midp")]
fn all_of_midp_is_there() {
    assert_covers("midp-2.0.api", 100);
}

#[test]
fn nearly_all_of_the_java_se_subset_is_there() {
    assert_covers("java-se.api", 97);
}

#[test]
fn javac_takes_it_in_place_of_the_jdks_library() {
    let folder = Folder::new();
    folder.prints("--export-api api.jar");
    let compile = |body: &str| {
        folder.write("App.java", format!("class App {{ public static void main(String[] a) {{ {body} }} }}"));
        let options = ["-source", "8", "-target", "8", "-bootclasspath", "api.jar"];
        Jdk::baseline().unwrap().compile(&options, &[folder.path("App.java")], &folder.path(""))
    };
    compile("Runnable r = () -> System.out.println(javax.microedition.io.Connector.READ + \"!\"); r.run();").unwrap();
    assert_eq!(folder.prints("App"), "1!");
    assert!(compile("new java.awt.Point();").unwrap_err().to_string().contains("java.awt"));
}
