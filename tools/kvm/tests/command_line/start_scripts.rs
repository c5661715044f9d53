//! What start scripts pass to `java`. Where HotSpot 25 takes the same options, the values are its own.

use crate::{Folder, MAIN, class, prints, refuses};

impl Folder {
    /// What `app.Facts` answers to `questions`.
    #[track_caller]
    pub fn facts(&self, options: &str, questions: &str) -> String {
        self.prints(&format!("-cp out {options} app.Facts {questions}"))
    }
}

#[test]
fn tuning_is_accepted_in_silence() {
    let options = "-server -XX:+UseG1GC -XX:MaxGCPauseMillis=200 -XX:TieredStopAtLevel=1 -XX:-OmitStackTraceInFastThrow
        -XX:+UnlockDiagnosticVMOptions -XX:ReservedCodeCacheSize=512m -XX:MaxDirectMemorySize=1g -XX:-PrintWarnings
        -XX:CompileCommand=exclude,a/B.c -XX:MinHeapFreeRatio=10 -XX:MaxPermSize=256m -Xshare:off -Xmn8m -Xms0 -Xss0
        -Xlog:disable --add-opens java.base/java.lang=ALL-UNNAMED --add-exports=java.base/sun.nio.ch=ALL-UNNAMED
        --add-reads a=b --add-modules java.sql,ALL-SYSTEM --enable-native-access=ALL-UNNAMED --illegal-access=permit
        -Djava.security.manager=disallow -XX:+NoSuchFlag -XX:+IgnoreUnrecognizedVMOptions";
    assert_eq!(Folder::new().facts(options, "ran"), "[ran]");
}

#[test]
fn a_report_that_will_not_come_is_noted() {
    for option in ["-XX:+HeapDumpOnOutOfMemoryError", "-Xlog:gc*:file=gc.log", "-XX:StartFlightRecording", "-noverify"]
    {
        let outcome = Folder::new().run(&format!("{option} -cp out app.Main"));
        assert!(
            outcome.status == 0 && outcome.stderr.starts_with(&format!("kvm: {option} has no effect: ")),
            "{option}"
        );
    }
}

#[test]
fn what_would_change_a_result_and_cannot_is_refused() {
    let folder = Folder::new();
    let unsupported = "-javaagent:a.jar -agentlib:jdwp=x -Xbootclasspath/p:a -XX:AutoBoxCacheMax=1000 -p --patch-module
        -XX:-StackTraceInThrowable -XX:OnOutOfMemoryError=kill -XX:+CrashOnOutOfMemoryError -Djava.security.manager
        -Djava.system.class.loader=A -Djava.lang.Integer.IntegerCache.high=999 -XX:hashCode=2 -XshowSettings";
    for option in unsupported.split_whitespace() {
        folder.refuses(
            &format!("-XX:+IgnoreUnrecognizedVMOptions {option} -cp out app.Main"),
            &[option, "not supported: "],
        );
    }
    for option in "-XX:MaxHeapSiz=1m -XX:UseG1GC -XX: -XX:MaxRAMPercentage=101 -XX:MaxHeapSize=0 -eax --fuel".split(' ')
    {
        folder.refuses(&format!("{option} app.Main"), &[option]);
    }
    folder.refuses("--add-opens -cp out app.Main", &["--add-opens needs", "`-cp`"]);
    folder.refuses("--add-modules java.sql,javafx.base app.Main", &["javafx.base"]);
    folder.refuses("-Xms2m -Xmx1m -cp out app.Main", &["-Xms", "-Xmx"]);
}

#[test]
fn the_heap_is_a_share_of_the_machine_except_in_the_sandbox() {
    let folder = Folder::new();
    let cases = [
        ("-XX:MaxRAM=2g", "512"),
        ("-XX:MaxRAM=300m", "126"),
        ("-XX:MaxRAM=100m", "50"),
        ("-XX:MaxRAM=100m -XX:MinRAMPercentage=80", "80"),
        ("-XX:MaxRAM=1g -XX:MaxRAMPercentage=37.5", "384"),
        ("-XX:MaxRAM=1g -Xms600m", "600"),
        ("-XX:MaxHeapSize=64m -XX:MaxRAMPercentage=50", "64"),
        ("--sandbox", "256"),
        ("--sandbox -Xmx300m", "300"),
    ];
    for (options, megabytes) in cases {
        assert_eq!(folder.facts(options, "megabytes"), megabytes, "{options}");
    }
    assert_eq!(folder.facts("", "megabytes"), folder.facts("-XX:MaxRAMPercentage=25", "megabytes"));
}

#[test]
fn flags_that_a_program_can_notice_are_honoured() {
    let folder = Folder::new();
    assert_eq!(folder.facts("", "collects processors"), "true 1");
    assert_eq!(folder.facts("-XX:+DisableExplicitGC -XX:ActiveProcessorCount=6", "collects processors"), "false 6");
    let depth = |option| folder.prints(&format!("{option} -cp out app.Main stack"));
    assert_eq!(depth("-XX:ThreadStackSize=64"), depth("-Xss64k"));
    folder.refuses("-XX:MaxMetaspaceSize=1k -cp out app.Main", &["OutOfMemoryError"]);

    let outcome = folder.run("-XX:+ExitOnOutOfMemoryError -Xmx1m -cp out app.Main heap");
    let expected = b"Terminating due to java.lang.OutOfMemoryError: Java heap space\n";
    assert_eq!((outcome.status, &*outcome.stdout), (3, &expected[..]));

    assert_eq!(folder.prints("--dry-run -cp out app.Main throw"), "");
    folder.refuses("--dry-run -cp out lib.Helper", &["no main method"]);
    assert_eq!(folder.prints("-cp absent -Djava.class.path=out app.Main"), "arguments:");
    folder.write("boot/r", "boot");
    folder.write("out/r", "out");
    assert_eq!(folder.facts("-Xbootclasspath/a:boot", "resource:/r property:java.class.path"), "boot out");
}

#[test]
fn the_narrowest_rule_for_assertions_counts() {
    let folder = Folder::new();
    let cases = [
        ("-ea", "true true true false"),
        ("-esa", "false false false true"),
        ("-ea:app...", "true true false false"),
        ("-ea:ap... -ea:app -ea:... -ea:", "false false false false"),
        ("-enableassertions:lib... -da", "false false true false"),
        ("-ea:app.Main -da:app... -ea", "false true true false"),
        ("-ea:app.Main -disableassertions:app.Main", "false false false false"),
        ("-ea:java.lang... -da:java...", "false false false true"),
    ];
    let questions = "asserts:app.Facts asserts:app.Main asserts:lib.Helper asserts:java.lang.String";
    for (options, answers) in cases {
        assert_eq!(folder.facts(options, questions), answers, "{options}");
    }
    assert_eq!(folder.facts("-ea", "asserts:[Lapp.Main;"), "false");
    assert_eq!(folder.run("-ea:app... -cp out app.Main assert").status, 1);
}

#[test]
fn preview_classes_of_java_25_load_when_asked_for() {
    let folder = Folder::new();
    let mark = |major| {
        folder.write(&format!("out/{MAIN}"), [&class(MAIN)[..4], &[0xff, 0xff, 0, major], &class(MAIN)[8..]].concat())
    };
    mark(69);
    folder.refuses("-cp out app.Main", &["69.65535", "preview"]);
    assert_eq!(folder.prints("--enable-preview -cp out app.Main"), "arguments:");
    mark(68);
    folder.refuses("--enable-preview -cp out app.Main", &["68.65535"]);
}

#[test]
fn argument_files_are_read_up_to_the_main_class() {
    let folder = Folder::new();
    folder.write("options", "\u{feff}# A comment\r\n-Da=\"x \\\r\n   y\" -cp\r\n");
    folder.write("path", "out");
    folder.write("main", "app.Facts property:a @path");
    assert_eq!(folder.prints("@options @path @main @path @@"), "x y [@path] [@path] [@@]");
    folder.refuses("-cp out @@main", &["class `@main`"]);
    folder.refuses("-cp out --disable-@files @main", &["class `@main`"]);
    folder.refuses("@absent", &["argument file absent"]);
    folder.write("wide", b"\xff\xfe-\0e\0a\0");
    folder.refuses("@wide", &["wide", "UTF-16"]);
    folder.write("flags", "'-Da=v m' -Db=1");
    assert_eq!(folder.facts("-XX:VMOptionsFile=flags -Db=2", "property:a property:b"), "v m 2");
    folder.write("flags", "-XX:VMOptionsFile=flags");
    folder.refuses("-XX:VMOptionsFile=flags app.Main", &["in flags", "another"]);
}

#[test]
fn variables_give_options_in_javas_order() {
    let folder = Folder::new();
    folder.write("more", "-Dc=file -cp out");
    let mut kvm = folder.kvm("-Dc=line -Dd=line app.Facts property:a property:b property:c property:d");
    kvm.env("JAVA_TOOL_OPTIONS", "'-Da=t l' -Db=tool").env("JDK_JAVA_OPTIONS", "-Db=jdk @more");
    let outcome = kvm_suite::run(kvm.env("_JAVA_OPTIONS", "-Dd=last")).unwrap();
    assert_eq!(outcome.stdout.trim_ascii(), b"t l jdk line last");
    let notes = [
        "Picked up JAVA_TOOL_OPTIONS: '-Da=t l' -Db=tool",
        "NOTE: Picked up JDK_JAVA_OPTIONS: -Db=jdk @more",
        "Picked up _JAVA_OPTIONS: -Dd=last",
    ];
    assert_eq!(Vec::from_iter(outcome.stderr.lines()), notes);
    for (text, cause) in
        [("app.Main", "app.Main"), ("-jar", "-jar"), ("-version", "-version"), ("'a", "quote"), ("-cp", "-cp")]
    {
        refuses(folder.kvm("-cp out app.Main").env("JDK_JAVA_OPTIONS", text), &["in JDK_JAVA_OPTIONS", cause]);
    }
}

#[test]
fn the_version_goes_where_javas_does() {
    let (folder, own) = (Folder::new(), concat!("kvm ", env!("CARGO_PKG_VERSION")));
    assert_eq!(prints(&mut folder.kvm("--version")), own);
    assert_eq!(folder.facts("--show-version", "ran"), format!("{own}\n[ran]"));
    for (line, output) in [("-version", ""), ("-showversion -cp out app.Main", "arguments:")] {
        let outcome = folder.run(line);
        assert_eq!((outcome.status, outcome.stdout.trim_ascii()), (0, output.as_bytes()));
        assert_eq!(outcome.stderr, format!("java version \"25\"\n{own}\n"));
    }
}
