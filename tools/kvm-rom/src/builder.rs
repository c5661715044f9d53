//! The options of an image, and making one.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::absences::Absences;
use crate::error::{Result, failure};
use crate::inputs::Inputs;
use crate::kept::Why;
use crate::report::Reporter;
use crate::shake::Shaker;
use crate::{Error, copy, rule, uses};

const CLDC_RULES: &str = include_str!("cldc-1.1.keep");

/// What stack traces show of the image's methods. Less takes less room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Traces {
    /// Class, method, file and line.
    #[default]
    Lines,
    /// Class and method.
    Methods,
    /// Only the class.
    Classes,
}

/// What to put in an image. The same options and files give the same bytes, which suit any target.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Builder {
    class_path: Vec<PathBuf>,
    main_classes: Vec<String>,
    rules: Vec<String>,
    rule_files: Vec<PathBuf>,
    omissions: Vec<String>,
    keeps_cldc: bool,
    is_loadable: bool,
    keeps_stand_ins: bool,
    allows_unresolved: bool,
    traces: Traces,
}

/// An image, and what is known of it.
#[derive(Clone, Debug)]
pub struct Rom {
    bytes: Vec<u8>,
    report: String,
    unresolved: Vec<String>,
    warnings: Vec<String>,
    inputs: Vec<PathBuf>,
}

impl Rom {
    /// The image.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// How many bytes each class, method and resource takes, and why it was kept. It is for people to read.
    pub fn report(&self) -> &str {
        &self.report
    }

    /// The references that [`Builder::allow_unresolved`] let through, each with who needs it.
    pub fn unresolved(&self) -> &[String] {
        &self.unresolved
    }

    /// A few lines on the classes that kept code will not find: those that are [omitted](Builder::omit), and those that
    /// only `Class.forName` could reach. They also tell of reflection that cannot work. The [report](Self::report) has each
    /// place.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

impl Builder {
    /// An image of only what the VM itself needs.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds class folders and JARs, which are searched in order after the class library.
    pub fn class_path(mut self, entries: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        self.class_path.extend(entries.into_iter().map(Into::into));
        self
    }

    /// Keeps what it takes to run the class `name`, such as `com.example.Main`. There can be several.
    pub fn main_class(mut self, name: impl Into<String>) -> Self {
        self.main_classes.push(name.into());
        self
    }

    /// Keeps what is found by name: by Rust, by reflection, or by classes that are loaded later.
    ///
    /// | Rule | Keeps |
    /// | --- | --- |
    /// | `a.Plugin` | The class, with its constructor that has no parameters |
    /// | `a.Plugin#run` | Its fields and methods of that name, inherited ones included |
    /// | `a.Plugin#run(I)V` | One method; a constructor is `<init>` |
    /// | `a.Plugin#*` | All that it declares |
    /// | `a.*`, `a.**#*` | The same for each class of a package, or of a package and those below it |
    ///
    /// A rule that matches nothing is an error. If the program reflects, a rule also keeps the reflective data of each class.
    pub fn keep(mut self, rule: impl Into<String>) -> Self {
        self.rules.push(rule.into());
        self
    }

    /// Adds the [keep-rules](Self::keep) in a file, one to a line. Lines that begin with `#` are comments.
    pub fn keep_file(mut self, path: impl Into<PathBuf>) -> Self {
        self.rule_files.push(path.into());
        self
    }

    /// Leaves out a class, or those of a package such as `a.*` or `a.**`, even if it can be reached. Code that needs it
    /// throws a `NoClassDefFoundError`, and is named in the [warnings](Rom::warnings) and the report. This is for what a
    /// program can reach and will not, such as schemes of `Connector`.
    pub fn omit(mut self, classes: impl Into<String>) -> Self {
        self.omissions.push(classes.into());
        self
    }

    /// Keeps the whole API of CLDC 1.1, and what javac calls by itself, for classes that are loaded later.
    pub fn keep_cldc(mut self, keep: bool) -> Self {
        self.keeps_cldc = keep;
        self
    }

    /// Whether a VM may load classes on top of the image. If not, which is the default, the image is smaller and faster.
    pub fn loadable(mut self, loadable: bool) -> Self {
        self.is_loadable = loadable;
        self
    }

    /// Whether the classes that are loaded on top of the image may name classes of Java SE that it lacks, for about 350 KB.
    pub fn keep_stand_ins(mut self, keeps: bool) -> Self {
        self.keeps_stand_ins = keeps;
        self
    }

    /// Whether a reference that cannot be resolved, or a method that fails verification, is left to throw its
    /// `LinkageError` when it is reached. By default it is an error.
    pub fn allow_unresolved(mut self, allow: bool) -> Self {
        self.allows_unresolved = allow;
        self
    }

    /// Sets what stack traces show.
    pub fn traces(mut self, traces: Traces) -> Self {
        self.traces = traces;
        self
    }

    /// Makes the image.
    pub fn build(&self) -> std::result::Result<Rom, Error> {
        self.link().map_err(|failure| failure.0)
    }

    /// For a build script: makes the image, and writes it to the file `name` in `OUT_DIR`, with its report in
    /// `name.txt`. Tells Cargo to run the script again when an input changes.
    pub fn build_for_cargo(&self, name: &str) -> std::result::Result<Rom, Error> {
        let folder = env::var_os("OUT_DIR").ok_or_else(|| Error::new("OUT_DIR is not set: call this from build.rs"))?;
        let rom = self.build()?;
        for input in &rom.inputs {
            println!("cargo::rerun-if-changed={}", input.display());
        }
        for line in rom.unresolved.iter().chain(&rom.warnings).flat_map(|reference| reference.lines()) {
            println!("cargo::warning={line}");
        }
        for (name, contents) in [(name.to_owned(), rom.bytes()), (format!("{name}.txt"), rom.report().as_bytes())] {
            let path = Path::new(&folder).join(name);
            fs::write(&path, contents)
                .map_err(|error| Error::new(format!("cannot write {}: {error}", path.display())))?;
        }
        Ok(rom)
    }

    fn link(&self) -> Result<Rom> {
        let mut inputs = Inputs::open(&self.class_path)?;
        self.omissions.iter().try_for_each(|classes| inputs.omit(classes))?;
        let mut shaker = self.shake(&inputs)?;
        let uses = uses::find(&mut shaker);
        let reporter = Reporter { program: shaker.program(), kept: &shaker.kept };
        let unresolved = reporter.unresolved(&inputs.omitted);
        if !unresolved.is_empty() && !self.allows_unresolved {
            return Err(failure!("some references cannot be resolved:\n{}", unresolved.join("\n")));
        }
        let absences = Absences::find(&shaker, &inputs, &uses, !self.rules.is_empty() || !self.rule_files.is_empty());
        let resources = if shaker.reads_resources() { inputs.read_resources()? } else { Vec::new() };
        let (program, sizes) = copy::copy(shaker.program(), &shaker.kept, self.traces)?;
        let outlines = Vec::from_iter(shaker.outlines());
        let files = resources.iter().map(|(path, contents)| (path.as_bytes(), contents.as_slice()));
        let java_se = if self.keeps_stand_ins && self.is_loadable { inputs.read_java_se()? } else { None };
        let files = files.chain(java_se.as_deref().map(|table| (kvm_link::JAVA_SE_RESOURCE, table)));
        let pairs = Vec::from_iter(files.chain(outlines.iter().map(|(path, outline)| (path.as_slice(), *outline))));
        let bytes = program.into_image(&pairs, !self.is_loadable)?;
        let report = reporter.sizes(&sizes, &pairs, bytes.len()) + &absences.report;

        // A JAR that is added to a folder of them changes the folder.
        let folders =
            self.class_path.iter().filter(|entry| entry.ends_with("*")).map(|entry| entry.with_file_name("."));
        let inputs = inputs.entries.into_iter().chain(folders).chain(self.rule_files.clone()).collect();
        Ok(Rom { bytes, report, unresolved, warnings: absences.warnings, inputs })
    }

    fn shake(&self, inputs: &Inputs) -> Result<Shaker> {
        let mut linker = inputs.linker()?;
        if self.allows_unresolved && !self.is_loadable {
            linker.excuse_absent_classes();
        }
        let mut shaker = Shaker::new(linker, self.is_loadable);
        // The VM's needs go first, so that the report blames the application only for what it adds.
        shaker.need_known();
        shaker.shake();
        for name in &self.main_classes {
            shaker.need_main(name)?;
        }
        let mut rules = self.rules.clone();
        for path in &self.rule_files {
            let bytes = fs::read(path).map_err(|error| failure!("cannot read {}: {error}", path.display()))?;
            rules.extend(rule::lines(&String::from_utf8_lossy(&bytes)).map(str::to_owned));
        }
        for rule in rules.iter().map(|rule| rule.trim()) {
            shaker.need_rule(rule, &inputs.classes, &Why::Rule(rule.into()))?;
        }
        let cldc = Why::Rule("of CLDC 1.1".into());
        for rule in rule::lines(CLDC_RULES).filter(|_| self.keeps_cldc) {
            shaker.need_rule(rule, &inputs.classes, &cldc)?;
        }
        shaker.shake();
        Ok(shaker)
    }
}
