//! What CI checks of the bare-metal port: the budgets, what only a board has, and a slice of the suite.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use kvm_suite::{Compiler, Jdk, Outcome, files, root};
use libtest_mimic::Trial;

use super::firmware::{self, Board, LM3S, MPS2, Profile, RISCV};
use super::runner::{self, Form};
use super::{END_OF_INPUT, Emulator, Target, outside};
use crate::ports::cross;
use crate::tools;

/// Programs of the suite, each with its target and options.
const SLICE: &[(&str, &str, &[&str])] = &[
    ("devices/Modern", "lm3s6965evb", &[]),
    ("devices/Churn", "lm3s6965evb", &["--gc=incremental", "-Xmx12k"]),
    ("workloads/Hello", "lm3s6965evb-loader", &[]),
    ("bytecode/FloatArithmetic", "mps2-an385", &[]),
    ("libraries/RunGsonBinding", "mps2-an385", &[]),
    ("runtime/Uncaught", "mps2-an385-loader", &[]),
    ("language/Records", "riscv32-loader", &[]),
    ("micro/Handles", "riscv32-loader", &[]),
];

const TIME_LIMIT: Duration = Duration::from_secs(180);

pub fn checks(compiler: &Arc<Compiler>) -> Result<Vec<Trial>> {
    let program = |title: &str| compiler.programs().iter().find(|it| it.title() == title).context(title.to_owned());
    let mut trials = vec![
        trial("lints", lints),
        trial("footprint/hello", || check_firmware(&LM3S, "hello", "Hello, world\n")),
        trial("footprint/cldc", || own_test(&MPS2, Form::Cldc, "CldcTour").map(|bytes| report("CLDC 1.1", bytes))),
        trial("footprint/maze-robot", || {
            let expected = files::read(&root().join("examples/maze-robot/ending.expected"))?;
            check_firmware(&MPS2, "maze-robot-firmware", str::from_utf8(&expected)?)
        }),
        trial("outside-port", outside::check),
        trial("refusals/mps2-an385", || own_test(&MPS2, Form::Bare, "Refusals").map(drop)),
        trial("exhaustion/lm3s6965evb", || own_test(&LM3S, Form::Rom, "Exhaust").map(drop)),
    ];
    for board in [&LM3S, &MPS2, &RISCV] {
        let target = Target { board, form: Form::Rom };
        trials.push(trial(&format!("kit/{}", board.name), move || kit(board)));
        trials.push(trial(&format!("ending/{}", board.name), move || ending(target)));
        trials.push(trial(&format!("serial/{}", board.name), move || serial(target)));
    }
    for &(title, name, options) in SLICE {
        let target = Target::named(name).context(name)?;
        let check = move |program: &_, classes: &_| target.check(program, classes, options);
        trials.push(compiler.trial(program(title)?, &[&[name], options].concat().join(" "), None, check));
    }
    Ok(trials)
}

fn trial(name: &str, test: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::test(name, || test().map_err(|error| format!("{error:#}").into()))
}

fn report(name: &str, flash_bytes: usize) {
    println!("{name} takes {flash_bytes} bytes of flash");
}

/// The top workspace's checks do not reach the firmware's.
fn lints() -> Result<()> {
    const ALL_FIRMWARE: &[&str] = &["--workspace", "--features=runner/loader,runner/roomy"];
    const THE_PORT: &[&str] = &["--package=self-test"];

    tools::run(tools::cargo().current_dir(firmware::workspace()).args(["fmt", "--check"]))?;
    let image = cross::target_folder().join("lints.rom");
    files::write(&image, runner::image_for_loader(&LM3S)?)?;
    [(&MPS2, ALL_FIRMWARE), (&LM3S, THE_PORT), (&RISCV, THE_PORT)].into_iter().try_for_each(|(board, selection)| {
        let mut clippy = board.cargo("clippy")?;
        tools::run(clippy.env("KVM_IMAGE", &image).args(selection).args(["--release", "--", "--deny", "warnings"]))
    })
}

/// Firmware with a memory map of its own fits if it links and runs.
fn check_firmware(board: &Board, package: &str, expected: &str) -> Result<()> {
    let mut emulator = Emulator::new(board, &board.build(package, Profile::Release, |_| ())?)?;
    expect(firmware::run(&mut emulator.command)?, 0, expected, "")?;
    report(package, emulator.flash_bytes);
    Ok(())
}

fn kit(board: &Board) -> Result<()> {
    let mut emulator = Emulator::new(board, &board.build("self-test", Profile::Emulated, |_| ())?)?;
    let outcome = firmware::run(&mut emulator.command)?;
    ensure!(outcome.status == 0 && outcome.stdout.ends_with(b"checking missing devices\n"), "{outcome:?}");
    Ok(())
}

/// The firmware for a program in `platforms/bare-metal/tests`. `words` are its options, class and arguments.
fn own_program(target: Target, words: &[&str]) -> Result<Emulator> {
    let sources = files::below(&firmware::workspace().join("tests"), "java")?;
    let (library, classes) = (root().join("crates/kvm-classlib/classlib.jar"), root().join("target/suite/bare-metal"));
    files::cached(&classes, &files::digest(&[], &sources)?, || {
        // The firmware for CLDC has no invokedynamic.
        let options = ["--release", "17", "-XDstringConcat=inline", "-cp", &library.to_string_lossy()];
        Jdk::baseline()?.compile(&options, &sources, &classes)?;
        forge(&classes.join("CldcTour$Forger.class"))
    })?;
    let words = [PathBuf::from("-cp"), classes].into_iter().map(OsString::from).chain(words.iter().map(OsString::from));
    target.prepare(&Vec::from_iter(words))
}

/// Makes `CldcTour.Forger.reference` return its number as an object.
fn forge(class: &Path) -> Result<()> {
    const RETURN_NULL: [u8; 6] = [0, 0, 0, 2, 0x01, 0xb0];
    const ILOAD_0: u8 = 0x1a;
    let mut bytes = files::read(class)?;
    let code = bytes.windows(RETURN_NULL.len()).position(|it| it == RETURN_NULL).context("the method has changed")?;
    bytes[code + 4] = ILOAD_0;
    files::write(class, bytes)
}

/// Compares what one of those programs prints with `CLASS.expected`, and gives the size of its firmware.
fn own_test(board: &'static Board, form: Form, class: &str) -> Result<usize> {
    let mut emulator = own_program(Target { board, form }, &[class])?;
    let outcome = firmware::run(&mut emulator.command)?;
    let expected = files::read(&firmware::workspace().join(format!("tests/{class}.expected")))?;
    expect(outcome, 0, str::from_utf8(&expected)?, "").map(|()| emulator.flash_bytes)
}

fn expect(Outcome { status, stdout, stderr }: Outcome, expected_status: i32, output: &str, errors: &str) -> Result<()> {
    let stdout = String::from_utf8_lossy(&stdout);
    let is_right = status == expected_status && stdout == output && stderr == errors;
    ensure!(is_right, "status {status}, and output:\n{stdout}{stderr}\nin place of:\n{output}{errors}");
    Ok(())
}

fn ending(target: Target) -> Result<()> {
    let mut emulator = own_program(target, &["-Dgreeting=a=b, c", "Ending", "Ωμέγα 😀", "", "-ea"])?;
    expect(firmware::run(&mut emulator.command)?, 42, "<Ωμέγα 😀>\n<>\n<-ea>\ntrue\n", "a=b, c\n")
}

/// The input is longer than the port's buffer, and arrives while the processor sleeps.
fn serial(target: Target) -> Result<()> {
    let (line, rest) = ("abcdefghij".repeat(20) + "\n", Vec::from_iter(END_OF_INPUT + 1..=u8::MAX));
    let input = [line.as_bytes(), &rest, &[END_OF_INPUT]].concat();
    let mut emulator = own_program(target, &["Serial"])?;
    let mut qemu = emulator.command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let (mut uart, output) = qemu.stdin.take().zip(qemu.stdout.take()).context("both are pipes")?;
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || -> Result<()> {
        let (mut output, mut text) = (BufReader::new(output), String::new());
        while !text.ends_with("ready\n") && output.read_line(&mut text)? > 0 {}
        _ = uart.write_all(&input);
        output.read_to_string(&mut text)?;
        Ok(sender.send(text)?)
    });
    let text = receiver.recv_timeout(TIME_LIMIT);
    qemu.kill()?;
    qemu.wait()?;

    let sum: u32 = rest.into_iter().map(u32::from).sum();
    let prologue = files::read(&firmware::workspace().join("tests/Serial.expected"))?;
    let (text, expected) = (text?, format!("{}{}{sum} -1\n", str::from_utf8(&prologue)?, line.to_uppercase()));
    ensure!(text == expected, "expected\n{expected}got\n{text}");
    Ok(())
}
