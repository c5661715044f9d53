//! `kvm App.java`.

use std::process::Command;

use kvm_suite::Jdk;

use crate::{Folder, prints, refuses};

pub fn with_jdk(folder: &Folder, line: &str) -> Command {
    let mut kvm = folder.kvm(line);
    kvm.env("PATH", Jdk::baseline().unwrap().tools_folder());
    kvm
}

#[test]
fn the_first_class_with_a_main_runs_with_its_neighbours_and_the_class_path() {
    let folder = Folder::new();
    let source = "package demo;
        class Zeta { public static void main(String[] a) { System.out.println(Near.TEXT + lib.Helper.name() + a[0]); } }
        class App { public static void main(String[] a) { System.out.println(\"second\"); } }";
    folder.write("demo/App.java", source);
    folder.write("demo/Near.java", "package demo; class Near { static String TEXT = \"é \"; }");
    assert_eq!(prints(&mut with_jdk(&folder, "-cp out demo/App.java !")), "é helper!");
    assert_eq!(folder.path("demo").read_dir().unwrap().count(), 2, "no class files are left behind");
}

#[test]
fn a_file_saved_on_windows_runs() {
    let folder = Folder::new();
    let source =
        "\u{feff}public class App {\r\n public static void main(String[] a) { System.out.println(\"é\"); }\r\n}";
    folder.write("App.java", source);
    assert_eq!(prints(&mut with_jdk(&folder, "App.java")), "é");
}

#[test]
fn a_file_need_not_be_named_after_its_public_class() {
    let folder = Folder::new();
    let source = "public class App { public static void main(String[] a) { System.out.println(a[0]); } }";
    folder.write("my-app.java", source);
    assert_eq!(prints(&mut with_jdk(&folder, "my-app.java one")), "one");
    folder.write("script", format!("#!/usr/bin/kvm --source 17\n{source}"));
    assert_eq!(prints(with_jdk(&folder, "").args(["--source 17", "script", "two"])), "two");
    folder.write("script", "#!/usr/bin/kvm --source 17\npublic class App { int x = ; }");
    let outcome = kvm_suite::run(&mut with_jdk(&folder, "--source 17 script")).unwrap();
    assert!(outcome.stderr.starts_with("script:2:"), "{}", outcome.stderr);
}

#[test]
fn compile_errors_are_javacs() {
    let folder = Folder::new();
    folder.write("App.java", "class App {\n int x = ; }");
    let outcome = kvm_suite::run(&mut with_jdk(&folder, "App.java")).unwrap();
    assert_eq!(outcome.status, 1);
    assert!(outcome.stderr.starts_with("App.java:2:") && outcome.stderr.contains("kvm: javac could not compile"));
}

#[test]
fn what_is_missing_is_named() {
    let folder = Folder::new();
    folder.write("App.java", "");
    folder.refuses("Absent.java", &["cannot read Absent.java"]);
    refuses(folder.kvm("App.java").env("PATH", folder.path("out")), &["App.java", "no javac on the PATH"]);
    refuses(&mut with_jdk(&folder, "App.java"), &["App.java declares no class"]);
}
