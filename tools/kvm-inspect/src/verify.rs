//! Links and translates every class of a JAR or a folder, and runs none.
//!
//! A reference that cannot be resolved is translated to an instruction that throws, so those are exactly what the
//! program would meet.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display, Formatter};
use std::path::PathBuf;

use kvm_classfile::{Dotted, Text, mutf8};
use kvm_core::Image;
use kvm_hosted::{ClassPath, Jar};
use kvm_image::isa::{Op, view};
use kvm_image::{Access, ClassFlags, ClassId, Known, Method, MethodId};
use kvm_platform::ClassSource;

use crate::classes::Classes;
use crate::error::{Error, Result};
use crate::names::{method_name, one_line};

/// Of the users of something that is missing, this many are named.
const USERS_SHOWN: usize = 3;

/// What the linker adds to the name of a class to name the classes of its call sites.
const CALL_SITE_MARK: &str = "$$Lambda$";

/// How the one failure begins that depends on a value at run time, and not on what can be linked.
const RECEIVER_CHECK: &str = "The receiver does not implement";

/// What is wrong, with the classes and methods that it harms.
type Findings = BTreeMap<String, BTreeSet<String>>;

/// What [`verify`] has found. Its text lists what is invalid and what is missing, each with the methods that it harms.
#[derive(Debug, Default)]
pub struct Report {
    classes: usize,
    methods: usize,
    invalid: Findings,
    missing: Findings,
}

/// The paths of the class files in `targets`, without those of what their manifests name.
fn class_files(targets: &[PathBuf]) -> Result<BTreeSet<String>> {
    let mut all = BTreeSet::new();
    for target in targets {
        let mut class_path =
            if target.is_dir() { ClassPath::new([target]) } else { Jar::open(target).map_err(Error::new)?.into() };
        let mut files = class_path.files().map_err(Error::new)?;
        files.retain(|path| ClassPath::class_name(path).is_some() && class_path.locate(path) == Some(target));
        if files.is_empty() {
            return Err(Error::new(format_args!("{} has no class files", target.display())));
        }
        all.append(&mut files);
    }
    Ok(all)
}

/// Checks the classes in `targets`, which are JARs and folders. `source` has them, and any others that they use.
pub fn verify(image: Image, source: impl ClassSource + 'static, targets: &[PathBuf]) -> Result<Report> {
    let (files, classes) = (class_files(targets)?, &mut Classes::new(image, source));
    let mut report = Report::default();
    for name in files.iter().filter_map(|path| ClassPath::class_name(path)) {
        report.classes += 1;
        match classes.load(&mutf8::from_str(name)) {
            Ok(class) => report.check_class(classes, class),
            Err(error) => report.add(error.kind, &error.message, name.replace('/', ".")),
        }
    }
    // Those of call sites, where a method reference is resolved.
    let is_hidden = |flags: ClassFlags| flags.contains(ClassFlags::HIDDEN) && !flags.contains(ClassFlags::LIBRARY);
    for class in Vec::from_iter(classes.program.classes().filter(|it| is_hidden(it.flags())).map(|it| it.id())) {
        let name = Text(classes.program.class(class).name()).to_string();
        if name.split_once(CALL_SITE_MARK).is_some_and(|(host, _)| files.contains(&format!("{host}.class"))) {
            report.check_class(classes, class);
        }
    }
    Ok(report)
}

impl Report {
    /// Whether nothing is invalid or missing.
    pub fn is_clean(&self) -> bool {
        self.invalid.is_empty() && self.missing.is_empty()
    }

    fn check_class(&mut self, classes: &mut Classes, class: ClassId) {
        // The library's own class is loaded in place of the JAR's.
        if !classes.program.class(class).flags().contains(ClassFlags::LIBRARY) {
            for method in Vec::from_iter(classes.program.class(class).methods().map(Method::id)) {
                self.check_method(classes, method);
            }
        }
    }

    fn check_method(&mut self, classes: &mut Classes, id: MethodId) {
        let translation = classes.translate(id);
        let (program, method) = (&classes.program, classes.program.method(id));
        let class = Dotted(method.class().name()).to_string();
        let user = match class.split_once(CALL_SITE_MARK).filter(|_| !method.class().has_name()) {
            Some((host, _)) => host.to_owned(),
            None => method_name(method).to_string(),
        };
        self.methods += usize::from(method.class().has_name() && (method.has_code() || translation.is_err()));
        if let Err(error) = translation {
            self.add(error.kind, &error.message, user.clone());
        }
        if method.access().contains(Access::NATIVE) {
            self.missing.entry(format!("native method {user}")).or_default();
        }
        for (_, instruction) in method.instructions().filter(|(_, instruction)| instruction.op == Op::Fail) {
            let view::Failure { error: class, message } = instruction.view();
            let kind = Known::ALL.iter().find(|known| known.id() == class).unwrap_or(&Known::LinkageError);
            self.add(*kind, &Text(program.text(message)).to_string(), user.clone());
        }
    }

    fn add(&mut self, kind: Known, message: &str, user: String) {
        let error = kind.name().trim_start_matches("java/lang/");
        let (findings, finding) = match kind {
            Known::IncompatibleClassChangeError if message.starts_with(RECEIVER_CHECK) => return,
            // With more than a name, the message says what is wrong with the class's file.
            Known::ClassNotFoundException | Known::NoClassDefFoundError if !message.contains(" (") => {
                (&mut self.missing, format!("class {}", message.replace('/', ".")))
            }
            Known::NoSuchMethodError | Known::NoSuchFieldError | Known::BootstrapMethodError => {
                (&mut self.missing, format!("{error}: {message}"))
            }
            _ => (&mut self.invalid, format!("{error}: {message}")),
        };
        findings.entry(finding).or_default().insert(user);
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (heading, findings) in [("Invalid", &self.invalid), ("Missing", &self.missing)] {
            if !findings.is_empty() {
                writeln!(f, "{heading}:")?;
            }
            for (finding, users) in findings {
                writeln!(f, "  {}", one_line(finding))?;
                users.iter().take(USERS_SHOWN).try_for_each(|user| writeln!(f, "      in {}", one_line(user)))?;
                if users.len() > USERS_SHOWN {
                    writeln!(f, "      and {} more", users.len() - USERS_SHOWN)?;
                }
            }
        }
        let Self { classes, methods, invalid, missing } = self;
        writeln!(f, "{classes} classes, {methods} methods: {} invalid, {} missing", invalid.len(), missing.len())
    }
}
