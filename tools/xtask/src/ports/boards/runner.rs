//! The firmware that runs any program: from its image, or through the loader.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, OnceLock, PoisonError};

use anyhow::{Context, Result, anyhow};
use kvm_suite::{files, root};
use walkdir::WalkDir;
use zip::ZipArchive;

use super::firmware::{self, Board, MPS2, Profile};
use super::launch::Launch;
use crate::ports::cross;
use crate::tools;

/// The classes behind `Connector` that need files or a network.
const ABSENT_SCHEMES: [&str; 5] = ["Address", "DatagramSocket", "FileConnection", "Listener", "Socket"];

/// The core of the library's API, and what it reaches that has to go, so that it fits the flash of `mps2-an385`.
const CORE: &str = "java.io.* java.lang.* java.lang.ref.* java.math.* java.nio.ByteBuffer java.nio.charset.StandardCharsets \
    java.util.* java.util.concurrent.** java.util.function.* java.util.regex.* java.util.stream.* javax.microedition.**";
const BEYOND_CORE: &str = "java.kvm.files.** java.kvm.http.** java.kvm.process.** java.kvm.reflect.ClassFile \
    java.kvm.serial.LibraryForms java.kvm.xml.** java.lang.module.** java.text.** java.time.format.** java.time.LocalDate \
    java.time.LocalDateTime java.time.ZonedDateTime java.time.ZoneId java.util.logging.**";

/// Where the program's classes are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// In the image, and the firmware has no parser or verifier.
    Rom,
    /// The same, with none of the VM's optional features.
    Bare,
    /// On the host, from which the firmware loads them when it runs.
    Loader,
    /// The same, with CLDC 1.1 for a library and the memory map of its budget.
    Cldc,
}

/// `kvm-rom`. It is no dependency, since this program builds the class library that it has.
fn romizer() -> Result<Command> {
    static BUILT: OnceLock<Result<PathBuf>> = OnceLock::new();
    let built = BUILT.get_or_init(|| {
        let folder = root().join("target");
        tools::run(tools::cargo().args(["build", "--quiet", "--package", "kvm-rom", "--target-dir"]).arg(&folder))?;
        Ok(folder.join("debug/kvm-rom"))
    });
    built.as_ref().map(Command::new).map_err(|error| anyhow!("{error:#}"))
}

/// The last image for a loader is kept, since all programs with the same options share it.
fn image(board: &Board, form: Form, launch: &Launch) -> Result<Vec<u8>> {
    static LAST: Mutex<(String, Vec<u8>)> = Mutex::new((String::new(), Vec::new()));
    if form != Form::Loader {
        return link_image(board, form, launch);
    }
    let (key, mut last) =
        (format!("{} {:?}", board.name, launch.rom), LAST.lock().unwrap_or_else(PoisonError::into_inner));
    if last.0 != key {
        *last = (key, link_image(board, form, launch)?);
    }
    Ok(last.1.clone())
}

fn link_image(board: &Board, form: Form, launch: &Launch) -> Result<Vec<u8>> {
    let (mut rom, output) = (romizer()?, tempfile::NamedTempFile::new()?);
    match form {
        Form::Rom | Form::Bare => {
            rom.arg("-cp").arg(env::join_paths(&launch.class_path)?);
            rom.args(["--main", &launch.main_class, "--allow-unresolved"])
        }
        Form::Cldc => rom.args(["--loadable", "--keep-cldc"]),
        Form::Loader if board.is_small => {
            rom.args(["--loadable", "--keep-file"]).arg(firmware::workspace().join("firmware/runner/basic.keep"))
        }
        Form::Loader if board.name == MPS2.name => rom
            .args(["--loadable", "--keep-stand-ins"])
            .args(BEYOND_CORE.split(' ').map(|classes| format!("--omit={classes}")))
            .args(CORE.split(' ').map(|classes| format!("--keep={classes}#*"))),
        Form::Loader => rom.args(["--loadable", "--keep-stand-ins", "--keep=**#*"]),
    };
    if form == Form::Cldc || form == Form::Loader && board.is_small {
        // Their heaps have no room for a string that needs `LongStrings`.
        rom.args(["--traces=methods", "--omit=java.kvm.io.*", "--omit=java.lang.LongStrings"]);
    } else if board.is_small {
        rom.args(ABSENT_SCHEMES.map(|class| format!("--omit=java.kvm.io.{class}")));
    }
    tools::output(rom.args(&launch.rom).arg("-o").arg(output.path()))?;
    files::read(output.path())
}

/// An image with no program in it.
pub fn image_for_loader(board: &Board) -> Result<Vec<u8>> {
    image(board, Form::Loader, &Launch::default())
}

/// Builds the runner for `launch`.
pub fn build(board: &Board, form: Form, launch: &Launch) -> Result<Vec<u8>> {
    let (profile, features) = match form {
        Form::Rom if board.is_small => (Profile::Release, "roomy"),
        Form::Rom => (Profile::Emulated, "roomy"),
        Form::Bare => (Profile::Emulated, ""),
        Form::Loader if board.is_small => (Profile::Release, "loader"),
        Form::Loader if board.name == MPS2.name => (Profile::Emulated, "loader,roomy"),
        Form::Loader => (Profile::Emulated, "loader,roomy,kvm-core/reflection"),
        Form::Cldc => (Profile::Release, "loader,cldc-budget"),
    };
    let (image, file) = (image(board, form, launch)?, cross::target_folder().join(format!("{}.rom", board.name)));

    // One image at a time is in this file, and one firmware in Cargo's. Cargo links again only if the file is newer.
    fs::create_dir_all(cross::target_folder())?;
    let lock = File::create(cross::target_folder().join("runner.lock"))?;
    lock.lock()?;
    if !files::read(&file).is_ok_and(|bytes| bytes == image) {
        files::write(&file, &image)?;
    }
    let built =
        board.build("runner", profile, |cargo| _ = cargo.env("KVM_IMAGE", &file).args(["--features", features]));
    built.with_context(|| format!("cannot build the firmware, with an image of {} bytes", image.len()))
}

/// Writes what the runner reads from the host to QEMU's working `folder`.
pub fn write_inputs(form: Form, launch: &Launch, folder: &Path) -> Result<()> {
    files::write(&folder.join("launch"), launch.words.join("\0"))?;
    // What comes first on the class path is written last.
    for entry in launch.class_path.iter().rev().filter(|_| matches!(form, Form::Loader | Form::Cldc)) {
        unpack(entry, &folder.join("classes")).with_context(|| format!("cannot read {}", entry.display()))?;
    }
    Ok(())
}

/// Copies the files of a class folder or a JAR.
fn unpack(entry: &Path, classes: &Path) -> Result<()> {
    if entry.is_file() {
        return Ok(ZipArchive::new(File::open(entry)?)?.extract(classes)?);
    }
    for file in WalkDir::new(entry).follow_links(true) {
        let file = file?;
        if file.file_type().is_file() {
            files::write(&classes.join(file.path().strip_prefix(entry)?), files::read(file.path())?)?;
        }
    }
    Ok(())
}
