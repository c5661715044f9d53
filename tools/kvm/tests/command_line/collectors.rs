//! Choosing a garbage collector, and its log.

use kvm_suite::Outcome;

use crate::Folder;

#[test]
fn the_log_has_a_line_for_each_collection_of_the_chosen_collector() {
    let folder = Folder::new();
    let cases: [(&str, &[&str]); 4] = [
        ("", &["minor (allocation)", "full compaction (allocation)"]),
        ("--gc=generational", &["minor (allocation)", "full compaction (allocation)"]),
        ("--gc compact", &["full compaction (allocation)"]),
        ("--gc=incremental", &["incremental (allocation)", "full compaction (fallback from incremental)"]),
    ];
    for (option, expected) in cases {
        let Outcome { status, stdout, stderr } =
            folder.run(&format!("{option} -verbose:gc -Xmx4m -cp out app.Main heap"));
        let kilobytes: usize = String::from_utf8(stdout).unwrap().trim().parse().unwrap();
        assert!(status == 0 && (4000..4096).contains(&kilobytes), "{option}: {kilobytes} KB\n{stderr}");
        let mut seen = Vec::new();
        for line in stderr.lines() {
            let (what, figures) = line.strip_prefix("[gc] ").and_then(|line| line.split_once(": ")).expect(line);
            let form = figures.replace(|c: char| c.is_ascii_digit(), "").replace("longest ", "");
            assert_eq!(form, " KB ->  KB of  KB, pause . ms", "{line}");
            if !seen.contains(&what) {
                seen.push(what);
            }
        }
        assert_eq!(seen, expected, "{option}");
    }
}

#[test]
fn hello_runs_in_sixteen_kilobytes_under_each() {
    let folder = Folder::new();
    for name in ["compact", "generational", "incremental"] {
        assert_eq!(folder.prints(&format!("--gc={name} -heapsize 16k -cp out app.Main")), "arguments:");
    }
}

#[test]
fn an_unknown_collector_is_refused() {
    let folder = Folder::new();
    folder.refuses("--gc=g1 app.Main", &["--gc=g1", "compact, generational or incremental"]);
    folder.refuses("--gc", &["--gc needs a collector"]);
}
