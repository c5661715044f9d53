//! `--bundle`: one executable with the VM, a program, its class path and its options.
//!
//! It is a copy of the launcher and then some parts, each after eight bytes with its length. The first has the command line, with a
//! zero after each word. The others are the JARs, from the last to the first, so that the file is also a ZIP archive of the first.

use std::ffi::OsString;
use std::fs::{self, File};
use std::hint::black_box;
use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::{env, iter};

use anyhow::{Context, Result, bail, ensure};
use kvm_hosted::{ClassPath, Jar};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::application::Application;
use crate::options::{Launch, Program, os_string};

/// In a bundle, the zeros are replaced with the offset of its parts. So the launcher itself need not look at its file.
static MARK: [u8; 32] = *b"kvm: the parts start at \0\0\0\0\0\0\0\0";
const OFFSET: usize = MARK.len() - size_of::<u64>();

/// What the running executable holds.
pub struct Bundle {
    pub words: Vec<OsString>,
    /// In the order of the class path. There is at least one.
    pub jars: Vec<Jar>,
    pub file: PathBuf,
}

impl Bundle {
    pub fn of_this_process() -> Result<Option<Self>> {
        match u64::from_le_bytes(black_box(&MARK)[OFFSET..].try_into()?) {
            0 => Ok(None),
            start => Self::read(env::current_exe()?, start).context("this program's file is damaged").map(Some),
        }
    }

    fn read(path: PathBuf, mut start: u64) -> Result<Self> {
        let (mut file, mut parts) = (File::open(&path)?, Vec::new());
        let end = file.metadata()?.len();
        while start < end {
            let mut length = [0; 8];
            file.seek(SeekFrom::Start(start)).and_then(|_| file.read_exact(&mut length))?;
            parts.push(start + 8..(start + 8).saturating_add(u64::from_le_bytes(length)));
            start = parts[parts.len() - 1].end;
        }
        ensure!(start == end && parts.len() > 1, "it has been cut short or added to");
        let mut line = vec![0; (parts[0].end - parts[0].start) as usize];
        file.seek(SeekFrom::Start(parts[0].start)).and_then(|_| file.read_exact(&mut line))?;
        let words = line.split_inclusive(|&byte| byte == 0).map(|word| os_string(&word[..word.len() - 1])).collect();
        let jars = parts.drain(1..).rev().map(|part| Jar::open_part(&path, part)).collect::<Result<_, _>>()?;
        Ok(Self { words, jars, file: path })
    }
}

pub fn write(launch: Launch) -> Result<()> {
    let output = match &launch.arguments[..] {
        [option, file] if option == "-o" => PathBuf::from(file),
        _ => bail!("--bundle needs `-o FILE`, and nothing else, after the program"),
    };
    let words = launch.words.iter().filter(|&word| word != "--bundle");
    let line = Vec::from_iter(words.flat_map(|word| word.as_encoded_bytes().iter().copied().chain([0])));
    let entries = class_path_of(launch)?;
    let launcher = env::current_exe()?;
    if let Ok(existing) = output.canonicalize() {
        let is_input = entries.iter().chain([&launcher]).any(|it| it.canonicalize().is_ok_and(|it| it == existing));
        ensure!(!is_input, "{} goes into the bundle, and would be overwritten", output.display());
    }
    let jars =
        entries.iter().rev().map(|entry| as_jar(entry).with_context(|| format!("cannot read {}", entry.display())));
    let parts = iter::once(Ok(line)).chain(jars).collect::<Result<Vec<_>>>()?;
    write_executable(&launcher, &parts, &output).with_context(|| format!("cannot write {}", output.display()))
}

/// Every folder and JAR that the program would search.
fn class_path_of(Launch { program, settings, words, .. }: Launch) -> Result<Vec<PathBuf>> {
    let is_outside = |word: &&OsString| {
        ["-Xbootclasspath", "-XX:VMOptionsFile"].iter().any(|it| word.as_encoded_bytes().starts_with(it.as_bytes()))
    };
    if let Some(option) = words.iter().find(is_outside) {
        bail!("a bundle cannot have {}, which names another file", option.display());
    }
    let mut class_path = match &program {
        Program::Jar { file, .. } => {
            let jar = Jar::open(file)?;
            if jar.manifest().is_some_and(|manifest| manifest.get("MIDlet-1").is_some()) {
                return Ok(vec![file.clone()]);
            }
            Application::open(program, Some(jar), settings.search)?.0.class_path()
        }
        Program::Class(_) => {
            ensure!(settings.search.class_path.is_some(), "--bundle needs -cp to say where the class is");
            let (application, _) = Application::open(program, None, settings.search)?;
            application.explain_absence().map_or(Ok(application.class_path()), Err)?
        }
        Program::Source(_) | Program::Descriptor(_) => bail!("--bundle takes a JAR, or a class with -cp"),
    };
    class_path.files()?;
    Ok(class_path.entries().map(PathBuf::from).collect())
}

fn as_jar(entry: &Path) -> Result<Vec<u8>> {
    if !entry.is_dir() {
        return Ok(fs::read(entry)?);
    }
    let mut jar = ZipWriter::new(Cursor::new(Vec::new()));
    for name in ClassPath::new([entry]).files()? {
        jar.start_file(&name, SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored))?;
        io::copy(&mut File::open(entry.join(name))?, &mut jar)?;
    }
    Ok(jar.finish()?.into_inner())
}

fn write_executable(launcher: &Path, parts: &[Vec<u8>], output: &Path) -> Result<()> {
    let mut image = fs::read(launcher)?;
    let mark = memchr::memmem::find(&image, black_box(&MARK)).context("the launcher's file has been packed")?;
    let start = image.len() as u64;
    image[mark + OFFSET..][..size_of::<u64>()].copy_from_slice(&start.to_le_bytes());

    let folder = Path::new(".").join(output);
    let mut file = tempfile::NamedTempFile::new_in(folder.parent().unwrap_or(&folder))?;
    file.write_all(&image)?;
    for part in parts {
        file.write_all(&(part.len() as u64).to_le_bytes()).and_then(|()| file.write_all(part))?;
    }
    file.as_file().set_permissions(fs::metadata(launcher)?.permissions())?;
    Ok(file.into_temp_path().persist(output)?)
}
