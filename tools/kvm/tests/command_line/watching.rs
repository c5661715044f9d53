//! What tells of a run: `--stats`, `--profile`, the trace flags and the report of a deadlock.

use std::collections::HashMap;
use std::fs;

use crate::{Folder, assert_in_order};

fn stats(folder: &Folder, task: &str) -> HashMap<String, u64> {
    let outcome = folder.run(&format!("--stats -Xmx1m -cp out app.Watched {task}"));
    assert_eq!(outcome.status, 0, "{}", outcome.stderr);
    let figures = outcome.stderr.lines().filter_map(|line| line.trim().split_once("  "));
    figures.map(|(count, name)| (name.to_owned(), count.parse().unwrap())).collect()
}

fn trace(flags: &str, task: &str) -> String {
    Folder::new().prints(&format!("{flags} -cp out app.Watched {task}"))
}

#[test]
fn counters_grow_by_exactly_what_the_program_does() {
    let folder = Folder::new();
    // The arguments and the results have as many digits in each run.
    let [small, medium, large] = [300_000, 400_000, 500_000].map(|count| stats(&folder, &format!("sum {count}")));
    let growth = |name: &str| medium[name] - small[name];
    assert_eq!(growth("objects allocated"), 100_000);
    assert_eq!(growth("bytes allocated"), 400_000);
    assert_eq!(growth("interface call cache hits"), 100_000);
    assert_eq!(growth("interface call cache misses"), 0);
    assert!(growth("calls") >= 100_000 && growth("instructions") >= 4 * 100_000, "{small:?} {medium:?}");
    assert_eq!(large["instructions"] - medium["instructions"], growth("instructions"));
    assert!(large["collections"] > 0 && large["bytes collected"] > 500_000, "{large:?}");
    assert_eq!([small["classes loaded"], small["thread switches"], small["exceptions"]], [3, 0, 0]);
    assert_eq!(stats(&folder, "threads")["thread switches"], 2);
    assert_eq!(stats(&folder, "catch")["exceptions"], 2);
}

#[test]
fn watching_changes_neither_output_nor_status() {
    let folder = Folder::new();
    let outcome = folder.run("--stats --profile stacks -cp out app.Main exit 3");
    assert_eq!((outcome.status, &*outcome.stdout), (3, &b"unfinished line"[..]));
    assert!(outcome.stderr.contains(" instructions\n") && folder.path("stacks").exists(), "{}", outcome.stderr);
    let everything = folder.run("-traceall -Xstress-gc -cp out app.Watched catch");
    let everything = String::from_utf8(everything.stdout).unwrap();
    assert_eq!(Vec::from_iter(everything.lines().filter(|line| !line.is_empty() && !line.starts_with('['))), ["zero"]);
}

#[test]
fn a_profile_has_leaf_methods_and_natives() {
    let folder = Folder::new();
    folder.write("stacks.txt", "older and longer\n".repeat(1000));
    folder.prints("--profile stacks.txt -cp out app.Watched work");
    let stacks = fs::read_to_string(folder.path("stacks.txt")).unwrap();
    let counts: HashMap<_, _> = stacks.lines().map(|line| line.rsplit_once(' ').unwrap()).collect();
    assert!(counts.values().all(|count| count.parse::<u64>().unwrap() > 0), "{stacks}");
    for leaf in ["app.Watched.mix", "java.lang.System.arraycopy"] {
        assert!(
            counts.keys().any(|it| it.starts_with(&format!("app.Watched.main;app.Watched.work;{leaf}"))),
            "{stacks}"
        );
    }
    folder.prints("--profile=graph.SVG -cp out app.Watched work");
    let graph = fs::read_to_string(folder.path("graph.SVG")).unwrap();
    assert_in_order(&graph, &["<svg ", "<title>app.Watched.main (", "<title>app.Watched.mix (", "</svg>"]);
}

#[test]
fn a_profile_never_replaces_the_program() {
    let folder = Folder::new();
    folder.refuses("--profile app.jar argument", &["--profile", "app.jar"]);
    folder.refuses("--profile -cp out app.Main", &["--profile", "-cp"]);
    folder.refuses("--profile absent/graph.svg -cp out app.Main", &["cannot write absent/graph.svg"]);
}

#[test]
fn classes_are_traced_with_their_source_in_order_with_the_output() {
    let loaded = ["app.Watched", "app.Watched$Shape", "app.Watched$Square"].map(|it| format!("[class] {it} from out"));
    for flag in ["-verbose:class", "-traceclassloading"] {
        assert_eq!(Vec::from_iter(trace(flag, "sum 2").lines()), [&loaded[0], &loaded[1], &loaded[2], "18"]);
    }
    assert_in_order(&trace("-traceverifier", "sum 2"), &["[verifier] app.Watched.main(", "app.Watched.sum(I)I"]);
}

#[test]
fn methods_are_traced_even_if_they_are_short() {
    let lines = [
        "[method] \"main\" => app.Watched.main([Ljava/lang/String;)V\n",
        "[method] \"main\"   => app.Watched.sum(I)I\n",
        "[method] \"main\"     => app.Watched$Square.area()I\n",
        "[method] \"main\"       => app.Watched.square(I)I\n[method] \"main\"       <= app.Watched.square(I)I\n",
        "[method] \"main\"   <= app.Watched.sum(I)I\n",
        "[method] \"main\" <= app.Watched.main(",
    ];
    let text = trace("-tracemethods", "sum 1");
    assert_in_order(&text, &lines);
    assert_eq!(text.matches("=>").count(), text.matches("<=").count(), "{text}");
    assert_in_order(
        &trace("-tracemethods", "catch"),
        &["<= app.Watched.fail()V by an exception\n", "<= app.Watched.name("],
    );
}

#[test]
fn each_instruction_is_traced_once() {
    let folder = Folder::new();
    let text = folder.prints("-tracebytecodes -Xmx1m -cp out app.Watched sum 3");
    assert_eq!(text.matches("[bytecode] ").count() as u64, stats(&folder, "sum 3")["instructions"]);
    assert_eq!(text.lines().filter(|it| it.contains("app.Watched.sum @") && it.contains("Shape.area")).count(), 3);
}

#[test]
fn exceptions_are_traced_from_throw_to_catch() {
    let lines = [
        "[exception] \"main\" throws java.lang.IllegalStateException: on purpose at app.Watched.fail(Watched.java:43)",
        "[exception] \"main\" catches it at app.Watched.main(",
        "[exception] \"main\" throws java.lang.ArithmeticException: / by zero at app.Watched.name(Watched.java:33)",
        "[exception] \"main\" catches it at app.Watched.name(",
        "zero",
    ];
    assert_in_order(&trace("-traceexceptions", "catch"), &lines);
}

#[test]
fn threads_and_monitors_are_traced() {
    let threads = [
        "[thread] \"main\" runs",
        "[thread] \"helper\" is started",
        "[thread] \"main\" waits on app.Watched$Fork@",
        "[thread] \"helper\" runs",
        "[thread] \"helper\" ends",
        "[thread] \"main\" runs",
        "[thread] \"main\" ends",
    ];
    assert_in_order(&trace("-tracethreading", "threads"), &threads);
    let monitors = [
        "[monitor] \"main\" enters app.Watched$Fork@",
        "[monitor] \"main\" waits on app.Watched$Fork@",
        "[monitor] \"helper\" enters app.Watched$Fork@",
        "[monitor] \"helper\" calls notify on app.Watched$Fork@",
        "[monitor] \"helper\" exits app.Watched$Fork@",
        "[monitor] \"main\" exits app.Watched$Fork@",
    ];
    assert_in_order(&trace("-tracemonitors", "threads"), &monitors);
}

#[test]
fn allocations_and_collections_are_traced() {
    let line = "[allocation] \"main\" allocates app.Watched$Square, 4 bytes, at app.Watched.sum(Watched.java:25)\n";
    // Under stress, every allocation takes the slow path.
    for flags in ["-traceallocation", "-traceallocation -Xstress-gc"] {
        assert_eq!(trace(flags, "sum 5").matches(line).count(), 5, "{flags}");
    }
    assert!(Folder::new().run("-tracegc -cp out app.Watched collect").stderr.starts_with("[gc] "));
}

#[test]
fn a_deadlock_is_reported_with_who_holds_and_wants_each_monitor() {
    let outcome = Folder::new().run("-cp out app.Watched deadlock");
    assert_eq!((outcome.status, outcome.stdout.trim_ascii(), outcome.stderr.lines().count()), (1, &b"stuck"[..], 3));
    let report = [
        "kvm: deadlock",
        "\n  \"main\" wants the monitor of app.Watched$Square@",
        ", which \"rival\" holds, in app.Watched.deadlock",
        "\n  \"rival\" wants the monitor of app.Watched$Fork@",
        ", which \"main\" holds",
    ];
    assert_in_order(&outcome.stderr, &report);
}
