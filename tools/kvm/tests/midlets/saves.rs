//! Record stores, and what becomes of their files.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use kvm_suite::files;

use crate::{Phone, assert_expected, prints, run};

impl Phone {
    /// Runs the steps that `Saver.java` describes.
    fn saver(&self, suite: &str, steps: &str) -> Command {
        self.midlet("Saver", &format!("MIDlet-Name: {suite}\nSteps: {steps}"), "--headless")
    }

    fn stores(&self) -> Vec<PathBuf> {
        files::below(&self.path(""), "rms").unwrap()
    }
}

#[test]
fn the_api() {
    assert_expected("Records", &prints(&mut Phone::new().midlet("Records", "", "--run-for 5s")));
}

#[test]
fn ids_are_not_reused_in_a_later_run() {
    let phone = Phone::new();
    assert_eq!(prints(&mut phone.saver("A", "open=s add=1 add=1 remove=2")), "1\n2\n");
    assert_eq!(prints(&mut phone.saver("A", "open=s add=1 show")), "3\n1:1 3:1\n");
}

#[test]
fn other_threads_run_while_a_save_waits() {
    let phone = Phone::new();
    prints(&mut phone.saver("A", "open=s"));
    let lock = fs::File::create(phone.stores()[0].with_file_name("lock")).unwrap();
    lock.lock().unwrap();
    let mut game = phone.midlet("SlowSaver", "MIDlet-Name: A", "--headless").stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(game.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(lines.next().unwrap(), "saved: false");
    drop(lock);
    assert_eq!(Vec::from_iter(lines), ["true"]);
    assert!(game.wait().unwrap().success());
}

#[test]
fn names_are_never_paths() {
    let phone = Phone::new();
    let names = ["..", "../../x", "/x", "A", "C:\\x", "a", "nul"];
    let steps = names.map(|name| format!("open={name}")).join(" ");
    assert_eq!(prints(&mut phone.saver("../../up", &format!("{steps} list"))), format!("{}\n", names.join(" ")));
    let stores = phone.stores();
    assert!(stores.len() == names.len() && stores.iter().all(|it| it.ancestors().nth(2) == Some(&phone.path("data"))));
}

#[test]
fn another_suite_gets_only_what_is_shared() {
    let phone = Phone::new();
    prints(&mut phone.saver("A", "open=private open=read share=false add=2 open=write share=true"));
    let steps = "list borrow=private borrow=absent borrow=read show add=1 borrow=write add=1 share=false";
    let refused = "SecurityException\n";
    let wanted = format!("null\n{refused}RecordStoreNotFoundException\n1:2\n{refused}1\n{refused}");
    assert_eq!(prints(&mut phone.saver("B", steps)), wanted);
}

#[test]
fn a_damaged_store_is_reported_and_kept() {
    let phone = Phone::new();
    prints(&mut phone.saver("A", "open=s add=100"));
    let file = phone.stores().remove(0);
    let damaged = fs::read(&file).unwrap()[..90].to_vec();
    fs::write(&file, &damaged).unwrap();
    let (_, stdout, stderr) = run(&mut phone.saver("A", "open=s"));
    assert!(
        stdout == "RecordStoreException\n" && stderr.contains("store-s.rms") && stderr.contains("damaged"),
        "{stderr}"
    );
    assert_eq!(fs::read(&file).unwrap(), damaged);
    let (_, stdout, stderr) = run(&mut phone.saver("A", "delete=s open=s add=1 list"));
    assert!(stdout == "1\ns\n" && stderr.contains("store-s.rms.damaged-1"), "{stderr}");
    assert_eq!(fs::read(file.with_extension("rms.damaged-1")).unwrap(), damaged);
}

#[test]
fn a_suite_has_a_quota() {
    let (_, stdout, stderr) =
        run(&mut Phone::new().saver("A", "open=s add=12000000 open=t add=12000000 add=12000000 show"));
    assert!(stdout == "1\n1\nRecordStoreFullException\n1:12000000\n" && stderr.contains("32 MB"), "{stdout}{stderr}");
}

#[test]
#[cfg(unix)]
fn a_write_that_finds_no_room_leaves_the_old_contents() {
    let phone = Phone::new();
    let saver = phone.saver("A", "open=s add=5 add=100000 show");
    let mut limited = Command::new("sh");
    limited.current_dir(phone.path("")).args(["-c", "ulimit -f 16 && exec \"$@\"", "sh"]);
    let (_, stdout, stderr) = run(limited.arg(saver.get_program()).args(saver.get_args()));
    assert!(stdout == "1\nRecordStoreFullException\n1:5\n" && stderr.contains("cannot save"), "{stdout}{stderr}");
    assert_eq!(prints(&mut phone.saver("A", "open=s show add=1")), "1:5\n2\n");
}

#[test]
fn a_killed_game_loses_nothing_that_it_had_saved() {
    for saves in [1, 3, 8] {
        let phone = Phone::new();
        let mut game =
            phone.saver("A", &format!("open=s{}", " add=20000".repeat(400))).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(game.stdout.take().unwrap()).lines();
        assert_eq!(lines.by_ref().take(saves).count(), saves);
        game.kill().unwrap();
        game.wait().unwrap();
        let (confirmed, kept) = (saves + lines.count(), prints(&mut phone.saver("A", "open=s show")));
        let kept = Vec::from_iter(kept.split_whitespace());
        assert!(kept.len() >= confirmed && (1..).zip(kept).all(|(id, record)| record == format!("{id}:20000")));
    }
}

#[test]
fn two_games_at_once_lose_nothing() {
    let phone = Phone::new();
    let mut saver = phone.saver("A", &format!("open=s{}", " add=1".repeat(40)));
    let games = [(); 2].map(|()| saver.stdout(Stdio::piped()).spawn().unwrap());
    let output = games.map(|game| String::from_utf8(game.wait_with_output().unwrap().stdout).unwrap()).concat();
    let mut ids = Vec::from_iter(output.lines().map(|line| line.parse::<u32>().unwrap()));
    ids.sort();
    assert_eq!(ids, Vec::from_iter(1..=80));
    assert_eq!(prints(&mut phone.saver("A", "open=s show")).split(' ').count(), 80);
}

#[test]
#[cfg(target_os = "linux")]
fn saves_go_to_the_users_data_folder() {
    let phone = Phone::new();
    phone.saver("My Game", "open=Best");
    let mut kvm = Command::new(crate::KVM);
    prints(
        kvm.arg(phone.path("Saver.jad")).arg("--headless").env("HOME", phone.path("home")).env_remove("XDG_DATA_HOME"),
    );
    let file = files::relative(&phone.stores()[0], &phone.path(""));
    assert!(file.starts_with("home/.local/share/kvm/mygame-") && file.ends_with("/store-_best.rms"), "{file}");
}
