//! `scaling`: the CPU time of jobs at a large size and at ten times that, and the memory of replacing a plug-in many times.

use std::ffi::OsString;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use kvm_classfile::opcode::{GOTO, IFEQ, IINC, ILOAD_0, ISTORE_0, POP, RETURN};
use kvm_classfile::writer::{Assembler, ClassWriter};
use kvm_classfile::{ClassFlags, InvokeKind, MethodFlags};
use kvm_suite::{Jdk, Spread, root};
use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::gate::Repository;
use crate::timing::{cpu_microseconds, peak_kilobytes};

const RUNS: usize = 5;

/// How many classes are loaded to time the length of a method.
const COPIES: usize = 20;

/// As `Scale.java` has it.
const PLUG_IN_CLASSES: usize = 100;

/// Writes a few bytes of a method.
type Statement = fn(&mut Assembler<'_>);

#[derive(Clone, Copy)]
enum Job {
    /// One of `Scale.java` that needs no files.
    Plain(&'static str),
    Classes,
    Resources,
    /// Methods of this many bytes.
    Method(Statement),
}

const JOBS: [(&str, usize, Job); 11] = [
    ("classes", 5000, Job::Classes),
    ("JAR entries", 10_000, Job::Resources),
    ("bytes of straight code", 6000, Job::Method(increment)),
    ("bytes of branches", 6000, Job::Method(branch)),
    ("bytes of try statements", 6000, Job::Method(guarded)),
    ("threads that yield", 6000, Job::Plain("yield")),
    ("threads that sleep", 6000, Job::Plain("sleep")),
    ("threads on one monitor", 6000, Job::Plain("contend")),
    ("monitors with a waiter", 6000, Job::Plain("wait")),
    ("interned strings", 100_000, Job::Plain("intern")),
    ("levels of recursion", 10_000, Job::Plain("recurse")),
];

/// Measures the launcher `kvm`, or else a release build of the work tree.
pub fn measure(kvm: Option<PathBuf>) -> Result<()> {
    let (kvm, folder) = prepare(kvm)?;
    println!("CPU time of the whole process, as the median and the range of {RUNS} runs");
    for (name, size, job) in JOBS {
        let (usual, tenfold) = (time(&kvm, folder.path(), job, size)?, time(&kvm, folder.path(), job, 10 * size)?);
        let ratios = Spread::from_iter(tenfold.iter().zip(&usual).map(|(tenfold, usual)| tenfold / usual));
        println!("{size:7} {name:24} {:.0} ms; ten times as many take {ratios:.1} times", Spread::from_iter(usual));
    }
    Ok(())
}

/// `unloading`: fails if the peak memory of loading and dropping a plug-in more than doubles with the rounds.
pub fn measure_unloading(kvm: Option<PathBuf>) -> Result<()> {
    let (kvm, folder) = prepare(kvm)?;
    let class_path = class_path(folder.path(), (0..PLUG_IN_CLASSES).map(|number| class(number, branch, 100)))?;
    let peaks = |rounds: &str| -> Result<Spread> {
        let line = [&*kvm, "-cp".as_ref(), class_path.as_ref(), "Scale".as_ref(), "reload".as_ref(), Path::new(rounds)];
        (0..3).map(|_| peak_kilobytes(&line)).collect()
    };
    let (few, many) = (peaks("10")?, peaks("30000")?);
    println!("Peak KB, as the median and the range of 3 runs: {few:.0} for 10 rounds, and {many:.0} for 30,000");
    ensure!(many.median <= 2.0 * few.median, "the memory more than doubled");
    Ok(())
}

/// The launcher, and a folder with the classes of `Scale.java`.
fn prepare(kvm: Option<PathBuf>) -> Result<(PathBuf, TempDir)> {
    let kvm = kvm.map_or_else(|| Repository::at(root()).build_work_tree(), Ok)?;
    let folder = tempfile::tempdir()?;
    Jdk::baseline()?.compile(&["--release", "17"], &[root().join("tests/scaling/Scale.java")], folder.path())?;
    Ok((kvm, folder))
}

/// Writes the files to a JAR in `folder`, and gives the path of both.
fn class_path(folder: &Path, files: impl Iterator<Item = (String, Vec<u8>)>) -> Result<OsString> {
    let jar = folder.join("job.jar");
    let mut zip = ZipWriter::new(BufWriter::new(File::create(&jar)?));
    for (path, contents) in files {
        zip.start_file(path, SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored))?;
        zip.write_all(&contents)?;
    }
    zip.finish()?.flush()?;
    Ok(std::env::join_paths([&jar, folder])?)
}

/// The milliseconds of each run.
fn time(kvm: &Path, folder: &Path, job: Job, size: usize) -> Result<Vec<f64>> {
    let (name, count) = match job {
        Job::Plain(name) => (name, size),
        Job::Classes => ("load", size),
        Job::Resources => ("read", size),
        Job::Method(_) => ("load", COPIES),
    };
    let files = (0..count).map_while(|number| match job {
        Job::Plain(_) => None,
        Job::Classes => Some(class(number, increment, 30)),
        Job::Resources => Some((format!("r/{number}"), vec![1])),
        Job::Method(statement) => Some(class(number, statement, size)),
    });
    let (class_path, count) = (class_path(folder, files)?, count.to_string());
    let options = [kvm, "-Xss64m".as_ref(), "-cp".as_ref(), class_path.as_ref()];
    let line = [&options[..], &["Scale", name, &count].map(Path::new)].concat();
    (0..RUNS).map(|_| Ok(cpu_microseconds(&line)? / 1000.0)).collect()
}

/// The file of a class whose initialiser has `length` bytes.
fn class(number: usize, statement: Statement, length: usize) -> (String, Vec<u8>) {
    let name = format!("C{number}");
    let mut class = ClassWriter::new(49, ClassFlags::SUPER, name.as_bytes(), Some(b"java/lang/Object"));
    let mut code = Assembler::new(&mut class.pool);
    code.int(1).op(ISTORE_0);
    while code.offset() < length {
        statement(&mut code);
    }
    code.op(RETURN);
    let code = code.finish(1, 1);
    class.method(MethodFlags::STATIC, b"<clinit>", b"()V", &[code]);
    (name + ".class", class.finish().expect("the method fits"))
}

fn increment(code: &mut Assembler<'_>) {
    code.raw(&[IINC, 0, 1]);
}

fn branch(code: &mut Assembler<'_>) {
    let after = code.label();
    code.op(ILOAD_0).branch(IFEQ, after).raw(&[IINC, 0, 1]).bind(after);
}

fn guarded(code: &mut Assembler<'_>) {
    let [start, end, handler, after] = [(); 4].map(|()| code.label());
    code.bind(start).invoke(InvokeKind::Static, b"java/lang/Thread", b"interrupted", b"()Z").op(ISTORE_0).bind(end);
    code.branch(GOTO, after).bind(handler).op(POP).bind(after).handler(start, end, handler, None);
}
