//! `bench-gate --self-test`: the whole gate, on a repository whose launcher is a counting loop. It is a task and not a
//! test because it needs valgrind.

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

    /// The launcher prints what `StartUp` does, and so fails `Calls`.
    fn gate(&self, base: Option<&str>, workload: &str) -> Result<Report> {
        let programs = Program::all()?;
        let program = programs.iter().find(|it| it.title() == format!("micro/{workload}")).unwrap();
        let repository = Repository::at(self.0.path());
        compare(&repository, &repository.base(base)?, &[(program, PathBuf::new())])
    }

    fn verdict(&self, base: Option<&str>) -> (&'static str, bool) {
        let report = self.gate(base, "StartUp").unwrap();
        assert_eq!(report.to_json()["workloads"][0]["verdict"], report.rows[0].verdict());
        (report.rows[0].verdict(), report.passes())
    }
}

/// Panics unless only a regression that nobody has accepted fails the gate.
pub fn self_test() -> Result<()> {
    tools::require(&[VALGRIND])?;
    let (toy, head) = (Toy::new(), Some("HEAD"));
    assert_eq!(toy.verdict(head), ("ok", true));
    assert_eq!(toy.verdict(Some("HEAD^")), ("not compared", true));
    assert!(toy.gate(head, "Calls").is_err());
    assert!(toy.gate(Some("no-such-commit"), "StartUp").is_err());
    toy.set_turns(1_020_000);
    assert_eq!(toy.verdict(None), ("ok", true));
    toy.set_turns(1_060_000);
    assert_eq!(toy.verdict(None), ("regressed", false));
    toy.write(TRADE_OFFS, "StartUp 4% too little\n");
    assert_eq!(toy.verdict(head), ("regressed", false));
    toy.write(TRADE_OFFS, "\u{feff}StartUp 7% for a reason\r\n");
    assert_eq!(toy.verdict(head), ("accepted", true));

    toy.commit();
    toy.set_turns(1_120_000);
    assert_eq!(toy.verdict(head), ("regressed", false), "a trade-off counts once");
    toy.commit();
    assert_eq!(toy.verdict(None), ("regressed", true), "what has landed is only reported");
    assert_eq!(toy.verdict(Some("HEAD^")), ("regressed", false));
    println!("The gate passes an unchanged tree and fails a slower one.");
    Ok(())
}

#[test]
fn the_default_base_is_before_the_latest_change_to_the_vm() {
    let toy = Toy::new();
    let base = || Repository::at(toy.0.path()).base(None).unwrap();
    let first = Some(toy.git(&["rev-parse", "HEAD"]));
    toy.set_turns(2);
    assert_eq!(base(), Base { commit: first.clone(), is_binding: true });
    toy.commit();
    toy.write("README.md", "words");
    let published = toy.commit();
    assert_eq!(base(), Base { commit: first, is_binding: false });

    toy.git(&["update-ref", "refs/remotes/origin/main", "HEAD"]);
    for turns in [3, 4] {
        toy.set_turns(turns);
        toy.commit();
    }
    assert_eq!(base(), Base { commit: Some(published), is_binding: true });
}

#[test]
fn a_trade_off_needs_a_percentage_and_a_reason() {
    for line in ["Calls 5%", "Calls 5 faster elsewhere", "Calls five% faster elsewhere"] {
        assert!(report::parse_trade_offs(&[line.to_owned()]).unwrap_err().to_string().contains(line));
    }
}
