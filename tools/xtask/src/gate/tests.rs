//! The whole gate, on a repository whose launcher is a counting loop.

#![cfg(target_os = "linux")]

use tempfile::TempDir;

use super::*;

struct Toy(TempDir);

impl Toy {
    fn new() -> Self {
        let toy = Self(tempfile::tempdir().unwrap());
        toy.git(&["init", "--quiet"]);
        toy.write(".gitignore", "target\nCargo.lock\n");
        toy.write(TRADE_OFFS, "# none\n");
        toy.commit();
        toy.write("Cargo.toml", "[workspace]\nresolver = '3'\nmembers = ['tools/kvm']\n");
        toy.write("tools/kvm/Cargo.toml", "[package]\nname = 'kvm'\nedition = '2024'\n");
        toy.set_turns(1_000_000);
        toy.commit();
        toy
    }

    fn git(&self, arguments: &[&str]) -> String {
        let mut git = Command::new("git");
        git.current_dir(&self.0).args(["-c", "user.name=test", "-c", "user.email=test", "-c", "commit.gpgSign=false"]);
        tools::output(git.args(arguments)).unwrap()
    }

    fn write(&self, file: &str, text: &str) {
        files::write(&self.0.path().join(file), text).unwrap();
    }

    fn set_turns(&self, turns: u32) {
        let work = format!("for i in 0..{turns} {{ std::hint::black_box(i); }}");
        self.write("tools/kvm/src/main.rs", &format!("fn main() {{ {work} println!(\"Hello, world\"); }}"));
    }

    fn commit(&self) -> String {
        self.git(&["add", "."]);
        self.git(&["commit", "--quiet", "--message=change"]);
        self.git(&["rev-parse", "HEAD"])
    }

    fn base(&self) -> Option<String> {
        Repository::at(self.0.path()).base(None).unwrap()
    }

    /// The launcher prints what `StartUp` does, and so fails `Calls`.
    fn gate(&self, base: &str, workload: &str) -> Result<Report> {
        let programs = Program::all()?;
        let program = programs.iter().find(|it| it.title() == format!("micro/{workload}")).unwrap();
        let repository = Repository::at(self.0.path());
        compare(&repository, repository.base(Some(base))?.as_deref(), &[(program, PathBuf::new())])
    }

    fn verdict(&self, base: &str) -> (&'static str, bool) {
        let report = self.gate(base, "StartUp").unwrap();
        assert_eq!(report.to_json()["workloads"][0]["verdict"], report.rows[0].verdict());
        (report.rows[0].verdict(), report.passes())
    }
}

#[test]
#[ignore = "needs valgrind"]
fn only_a_regression_that_nobody_accepted_fails() {
    let toy = Toy::new();
    assert_eq!(toy.verdict("HEAD"), ("ok", true));
    assert_eq!(toy.verdict("HEAD^"), ("not compared", true));
    assert!(toy.gate("HEAD", "Calls").is_err());
    assert!(toy.gate("no-such-commit", "StartUp").is_err());
    toy.set_turns(1_020_000);
    assert_eq!(toy.verdict("HEAD"), ("ok", true));
    toy.set_turns(1_060_000);
    assert_eq!(toy.verdict("HEAD"), ("regressed", false));
    toy.write(TRADE_OFFS, "StartUp 4% too little\n");
    assert_eq!(toy.verdict("HEAD"), ("regressed", false));
    toy.write(TRADE_OFFS, "\u{feff}StartUp 7% for a reason\r\n");
    assert_eq!(toy.verdict("HEAD"), ("accepted", true));

    toy.commit();
    toy.set_turns(1_120_000);
    assert_eq!(toy.verdict("HEAD"), ("regressed", false), "a trade-off counts once");
}

#[test]
fn the_default_base_is_before_the_latest_change_to_the_vm() {
    let toy = Toy::new();
    let first = toy.git(&["rev-parse", "HEAD"]);
    toy.set_turns(2);
    assert_eq!(toy.base().as_ref(), Some(&first));
    toy.commit();
    toy.write("README.md", "words");
    let published = toy.commit();
    assert_eq!(toy.base(), Some(first));

    toy.git(&["update-ref", "refs/remotes/origin/main", "HEAD"]);
    for turns in [3, 4] {
        toy.set_turns(turns);
        toy.commit();
    }
    assert_eq!(toy.base(), Some(published));
}

#[test]
fn a_trade_off_needs_a_percentage_and_a_reason() {
    for line in ["Calls 5%", "Calls 5 faster elsewhere", "Calls five% faster elsewhere"] {
        assert!(report::parse_trade_offs(&[line.to_owned()]).unwrap_err().to_string().contains(line));
    }
}
