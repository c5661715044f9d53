//! Measures the garbage collectors side by side, on the scenes in `memory/Scenes.java` and on the workloads that
//! allocate most. All times are the thread's CPU time, so other load on the machine does not count as a pause.
//!
//! `cargo bench -p kvm-benches --bench memory [-- TABLE...]` prints the tables of `docs/memory.md`.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;
use std::{env, fs, mem};

use cpu_time::ThreadTime;
use kvm_core::platform::{Console, ConsoleClosed, Platform};
use kvm_core::{Collection, CollectionKind, Collector, HeapFigures, Vm};
use kvm_suite::{Compiler, Jdk, Spread};

const KB: usize = 1 << 10;
const MB: usize = 1 << 20;
const COLLECTORS: [Collector; 3] = [Collector::Compact, Collector::Generational, Collector::Incremental];
/// Each figure is the median and the range of this many runs.
const ROUNDS: usize = 3;

/// Prints a table, given the classes of the scenes.
type Table = fn(&Path);

fn cpu_time() -> Duration {
    ThreadTime::now().as_duration()
}

enum Event {
    /// The scene has built its live data.
    Ready(Duration),
    Collected(Collection),
    /// The longest time so far, since then, between two readings of the clock.
    Stalled(Duration),
}

/// The scenes read the clock every few kilobytes, so this also sees stalls that the collector does not count, such as
/// growing the heap.
struct Stopwatch {
    events: Sender<Event>,
    last_reading: Option<Duration>,
    longest_stall: Duration,
}

impl Platform for Stopwatch {
    fn write_console(&mut self, _: Console, bytes: &[u8]) -> Result<(), ConsoleClosed> {
        if bytes.starts_with(b"measure") {
            self.events.send(Event::Ready(*self.last_reading.insert(cpu_time()))).unwrap();
        }
        Ok(())
    }

    fn now(&mut self) -> Duration {
        let now = cpu_time();
        let stall = self.last_reading.as_mut().map(|last| now - mem::replace(last, now)).unwrap_or_default();
        if stall > self.longest_stall {
            self.longest_stall = stall;
            self.events.send(Event::Stalled(stall)).unwrap();
        }
        now
    }

    fn idle(&mut self, _: Option<Duration>) {}
}

/// The measured part of one run, and the figures of the whole.
struct Run {
    time: Duration,
    longest_stall: Duration,
    collections: Vec<Collection>,
    figures: HeapFigures,
}

impl Run {
    fn new(classes: &Path, line: &str, collector: Collector, limit: usize) -> Self {
        let ((sender, events), mut start) = (mpsc::channel(), cpu_time());
        let stopwatch = Stopwatch { events: sender.clone(), last_reading: None, longest_stall: Duration::ZERO };
        let builder = Vm::builder().platform(stopwatch).class_path([classes]);
        let mut vm = builder.collector(collector).heap_limit(limit).build().unwrap();
        vm.on_collection(move |collection| sender.send(Event::Collected(*collection)).unwrap());
        let words = Vec::from_iter(line.split(' '));
        assert_eq!(vm.run_main(words[0], &words[1..]).unwrap(), 0, "{line} under {collector:?}");
        let (end, mut collections, mut longest_stall) = (cpu_time(), Vec::new(), Duration::ZERO);
        for event in events.try_iter() {
            match event {
                Event::Ready(time) => (start, collections) = (time, Vec::new()),
                Event::Collected(collection) => collections.push(collection),
                Event::Stalled(stall) => longest_stall = stall,
            }
        }
        Self { time: end - start, longest_stall, collections, figures: vm.heap_figures() }
    }

    fn pauses(&self, kind: CollectionKind) -> impl Iterator<Item = Duration> {
        self.collections.iter().filter(move |it| it.kind() == kind).map(Collection::pause)
    }
}

/// The runs of one program under one collector.
struct Runs(Vec<Run>);

impl Runs {
    /// Interleaves the collectors, so that a change in the machine's speed affects them alike.
    fn side_by_side(classes: &Path, line: &str, limit: usize) -> [Self; 3] {
        let mut all = COLLECTORS.map(|_| Self(Vec::new()));
        for _ in 0..ROUNDS {
            for (runs, collector) in all.iter_mut().zip(COLLECTORS) {
                runs.0.push(Run::new(classes, line, collector, limit));
            }
        }
        all
    }

    fn millis(&self, figure: impl Fn(&Run) -> Duration) -> Spread {
        millis(self.0.iter().map(figure))
    }

    fn time(&self) -> Spread {
        self.millis(|run| run.time)
    }

    /// The same in every run.
    fn count(&self, kind: CollectionKind) -> usize {
        self.0[0].pauses(kind).count()
    }
}

fn millis(times: impl Iterator<Item = Duration>) -> Spread {
    times.map(|time| time.as_secs_f64() * 1e3).collect()
}

fn row(name: &str, runs: &[Runs; 3], cell: impl Fn(&Runs) -> String) {
    println!("| {name} | {} |", runs.each_ref().map(cell).join(" | "));
}

fn heading(title: &str) {
    println!("\n| {title} | compact | generational | incremental |\n| --- | --- | --- | --- |");
}

fn workloads() {
    heading("Time, share in the collector, heap taken");
    let compiler = Compiler::new(kvm_suite::launcher).unwrap();
    for name in ["Trees", "Words", "Containers", "Pipelines"] {
        let program = compiler.programs().iter().find(|it| it.title() == format!("workloads/{name}")).unwrap();
        row(name, &Runs::side_by_side(&compiler.classes(program).unwrap(), name, 256 * MB), |runs| {
            let share = 100.0 * runs.millis(|run| run.figures.total_pause()).median / runs.time().median;
            format!("{:.0} ms, {share:.0}%, {:.1} MB", runs.time(), runs.0[0].figures.capacity() as f64 / MB as f64)
        });
    }
}

fn nearly_full(scenes: &Path) {
    heading("Time to allocate 32 MB with 90% of the heap live");
    let runs = Runs::side_by_side(scenes, &format!("Scenes change {} 3 32 0", 64 * KB / 10 * 9), 64 * KB);
    row("64 KB heap", &runs, |runs| format!("{:.0} ms", runs.time()));
}

fn minor(scenes: &Path) {
    println!("\n| Pause | 4 MB old | 40 MB old |\n| --- | --- | --- |");
    let pause = |old: usize, survivors: usize, collector, kind| {
        let line = format!("Scenes survive {} 7 256 {survivors}", old * MB);
        format!("{:.3} ms", millis(Run::new(scenes, &line, collector, 128 * MB).pauses(kind)))
    };
    for survivors in [4 * KB, 40 * KB, 400 * KB] {
        let cells = [4, 40].map(|old| pause(old, survivors, Collector::Generational, CollectionKind::Minor));
        println!("| minor, {} KB of survivors | {} |", survivors / KB, cells.join(" | "));
    }
    let cells = [4, 40].map(|old| pause(old, 4 * KB, Collector::Compact, CollectionKind::Full));
    println!("| full | {} |", cells.join(" | "));
}

fn pauses(scenes: &Path) {
    let shapes =
        [("trees of 4 KB", 7, 0), ("an array of 2 million objects", 0, 0), ("trees, 20,000 frames", 7, 20_000)];
    for (name, depth, frames) in shapes {
        heading(&format!("40 MB of {name}"));
        let runs = Runs::side_by_side(scenes, &format!("Scenes change {} {depth} 192 {frames}", 40 * MB), 128 * MB);
        row("longest pause", &runs, |runs| format!("{:.2} ms", runs.millis(|run| run.longest_stall)));
        row("time", &runs, |runs| format!("{:.0} ms", runs.time()));
        row("full compactions", &runs, |runs| runs.count(CollectionKind::Full).to_string());
    }
}

fn frames(scenes: &Path) {
    const FRAMES: u32 = 5000;
    heading("Time of a frame that makes 4 KB and calls `System.gc()`");
    for live in [32 * KB, MB, 16 * MB] {
        let runs = Runs::side_by_side(scenes, &format!("Scenes play {live} 7 {FRAMES}"), 256 * MB);
        row(&format!("{} KB live", live / KB), &runs, |runs| format!("{:.3} ms", runs.millis(|run| run.time / FRAMES)));
    }
}

fn compile_scenes() -> PathBuf {
    let classes = Path::new(env!("CARGO_TARGET_TMPDIR")).join("memory");
    fs::create_dir_all(&classes).unwrap();
    let source = kvm_suite::root().join("benches/memory/Scenes.java");
    Jdk::baseline().unwrap().compile(&["--release", "17"], &[source], &classes).unwrap();
    classes
}

fn main() {
    let (wanted, scenes) = (Vec::from_iter(env::args().skip(1).filter(|it| it != "--bench")), compile_scenes());
    let tables: [(&str, Table); 5] = [
        ("workloads", |_| workloads()),
        ("nearly-full", nearly_full),
        ("minor", minor),
        ("pauses", pauses),
        ("frames", frames),
    ];
    for (name, print) in tables {
        if wanted.is_empty() || wanted.iter().any(|it| it == name) {
            print(&scenes);
        }
    }
}
