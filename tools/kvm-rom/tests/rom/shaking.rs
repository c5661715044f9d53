//! What an image keeps, and what the ROMizer says of it.

use std::collections::BTreeSet;
use std::fs;

use anyhow::Result;
use kvm_rom::{Builder, Traces};

use crate::{builder, classes, contains, run, vm};

#[test]
fn an_image_has_its_constants_and_resources() -> Result<()> {
    let output = run(vm(&builder("app.Main")?.build()?)?, "app.Main", &["note.txt", "other.txt"])?;
    assert_eq!(output, "9 a string constant\na resource, café\nno resource\n");
    Ok(())
}

#[test]
fn what_cannot_be_reached_is_left_out() -> Result<()> {
    let rom = builder("app.Main")?.build()?;
    assert!(contains(rom.bytes(), "app/Square") && contains(rom.bytes(), "a string constant"));
    for text in ["neverCalled", "only in a method that nothing calls", "app/Plugin", "java/util/Calendar"] {
        assert!(!contains(rom.bytes(), text), "{text}");
    }
    assert!(!contains(builder("app.Thrower")?.build()?.bytes(), "a resource, café"));
    Ok(())
}

#[test]
fn a_rule_keeps_a_class_for_for_name() -> Result<()> {
    let created = |builder: Builder| run(vm(&builder.build()?)?, "app.Main", &["Plugin"]);
    assert!(created(builder("app.Main")?)?.ends_with("no class\n"));
    assert!(created(builder("app.Main")?.keep("app.Plugin"))?.ends_with("the plug-in\n"));
    assert!(created(builder("app.Main")?.keep("app.*"))?.ends_with("the plug-in\n"));
    Ok(())
}

#[test]
fn a_rule_keeps_a_method_for_rust() -> Result<()> {
    let twice = |builder: Builder| -> Result<i32> {
        let mut vm = vm(&builder.build()?)?.build()?;
        Ok(vm.static_method::<(i32,), i32>("app.Main", "twice")?.call(&mut vm, (21,))?)
    };
    assert!(twice(builder("app.Main")?).unwrap_err().to_string().contains("twice"));
    for rule in ["app.Main#twice", "app.Main#twice(I)I", "app.Main#*", "app.**#twice"] {
        assert_eq!(twice(Builder::new().class_path([classes()?]).keep(rule))?, 42, "{rule}");
    }
    Ok(())
}

#[test]
fn the_test_of_a_receiver_is_no_unresolved_reference() -> Result<()> {
    assert_eq!(run(vm(&builder("app.Polite")?.build()?)?, "app.Polite", &[])?, "hello\n");
    Ok(())
}

#[test]
fn mistakes_are_named() -> Result<()> {
    let error = |builder: Builder| builder.build().unwrap_err().to_string();
    assert_eq!(error(builder("app.Mian")?), "main class app.Mian: there is no class app.Mian");
    assert_eq!(error(builder("app.Square")?), "main class app.Square has no method main(String[]) or main()");
    assert_eq!(error(builder("app.Main")?.keep("app.Main#thrice")), "keep-rule `app.Main#thrice` matches nothing");
    assert_eq!(error(builder("app.Main")?.keep("ap.*")), "keep-rule `ap.*` matches nothing");
    assert!(error(builder("app.Main")?.keep("app.M*")).starts_with("bad keep-rule `app.M*`"));
    assert!(error(builder("app.Main")?.class_path(["absent.jar"])).starts_with("cannot read absent.jar"));
    assert!(error(builder("app.Main")?.keep_file("absent.keep")).starts_with("cannot read absent.keep"));
    Ok(())
}

#[test]
fn an_unresolved_reference_is_reported_with_who_needs_it() -> Result<()> {
    let expected = "NoClassDefFoundError: app/Gone
    needed by app.Broken#report()V (Broken.java:12)
    needed by app.Broken#main([Ljava/lang/String;)V
    needed by the main class";
    let error = builder("app.Broken")?.build().unwrap_err();
    assert_eq!(error.to_string(), format!("some references cannot be resolved:\n{expected}"));

    let rom = builder("app.Broken")?.allow_unresolved(true).build()?;
    assert_eq!(rom.unresolved(), [expected]);
    assert_eq!(run(vm(&rom)?, "app.Broken", &[])?, "before\napp/Gone\n");
    Ok(())
}

#[test]
fn an_omitted_class_is_missing_only_when_it_is_needed() -> Result<()> {
    let rom = builder("app.Main")?.omit("app.Square").build()?;
    assert!(rom.unresolved().is_empty());
    assert!(run(vm(&rom)?, "app.Main", &[])?.contains("NoClassDefFoundError: app/Square"));
    let error = builder("app.Main")?.omit("app.Circle").build().unwrap_err();
    assert_eq!(error.to_string(), "cannot omit `app.Circle`: it matches no class");
    Ok(())
}

#[test]
fn what_an_omission_breaks_is_named() -> Result<()> {
    let rom = builder("app.Main")?.keep("app.Plugin").omit("app.Square").build()?;
    let place = "app.Main#main([Ljava/lang/String;)V (Main.java:8)";
    assert_eq!(rom.warnings(), [format!("app.Square is omitted: NoClassDefFoundError in {place}")]);
    let section = rom.report().split("\n\n").find(|it| it.starts_with("Kept code that throws")).unwrap();
    assert_eq!(
        Vec::from_iter(section.lines().skip(1).map(str::trim)),
        ["NoClassDefFoundError: app/Square", &format!("needed by {place}"), "needed by the main class"]
    );
    assert!(builder("app.Thrower")?.omit("app.Square").build()?.warnings().is_empty());
    Ok(())
}

#[test]
fn warnings_are_few() -> Result<()> {
    let schemes = ["FileConnection", "SerialPort", "Socket", "Listener", "DatagramSocket", "Address"];
    let opener = Builder::new().keep("javax.microedition.io.Connector#open");
    let rom = schemes.iter().fold(opener, |builder, class| builder.omit(format!("java.kvm.io.{class}"))).build()?;
    assert!(matches!(rom.warnings(), [line] if line.starts_with("Connector.open throws")), "{:?}", rom.warnings());
    let rom = Builder::new().keep("java.util.Collections#*").omit("java.util.function.*").keep("java.util.Optional#*");
    let rom =
        rom.keep("java.util.Comparator#*").keep("java.util.stream.Collectors#*").allow_unresolved(true).build()?;
    assert!(rom.warnings().len() == 8 && rom.warnings()[7].starts_with("the report has"), "{:?}", rom.warnings());
    Ok(())
}

#[test]
fn what_for_name_will_not_find_is_named() -> Result<()> {
    let rom = builder("app.Main")?.build()?;
    assert!(matches!(rom.warnings(), [line] if line.contains("names that are not constants")), "{:?}", rom.warnings());
    assert!(rom.report().split_once("Class.forName will not find.").unwrap().1.contains(" app.Plugin\n"));
    assert_eq!(builder("app.Main")?.keep("app.Plugin").build()?.warnings(), [""; 0]);
    assert_eq!(builder("app.Finder")?.build()?.warnings(), [""; 0]);
    let rom = builder("app.Finder")?.omit("app.Plugin").build()?;
    assert_eq!(rom.warnings(), ["app.Plugin is omitted: ClassNotFoundException from Class.forName"]);
    Ok(())
}

#[test]
fn the_report_accounts_for_every_byte_and_gives_reasons() -> Result<()> {
    let rom = builder("app.Main")?.keep("app.Plugin").build()?;
    let sized = |line: &'_ str| Some((line.get(..8)?.trim().parse::<usize>().ok()?, line[10..].to_owned()));
    let lines = Vec::from_iter(rom.report().lines().filter_map(sized));
    let ([total, in_classes, in_resources, in_indexes], parts) = lines.split_first_chunk().unwrap();
    assert_eq!(total.0, rom.bytes().len());
    assert_eq!(in_classes.0 + in_resources.0 + in_indexes.0, total.0);
    assert_eq!(parts.iter().map(|part| part.0).sum::<usize>(), in_classes.0 + in_resources.0);
    for reason in [
        "app.Main <- the main class",
        "app.Square <- app.Main#main([Ljava/lang/String;)V",
        "app.Plugin <- keep-rule app.Plugin",
        "java.lang.Object <- the VM",
    ] {
        assert!(parts.iter().any(|(bytes, text)| *bytes > 0 && text == reason), "{reason}\n{}", rom.report());
    }
    Ok(())
}

#[test]
fn traces_show_less_in_less_room() -> Result<()> {
    let mut last_size = usize::MAX;
    for (traces, frame) in [
        (Traces::Lines, "app.Thrower.descend(Thrower.java:10)"),
        (Traces::Methods, "app.Thrower.descend(Unknown Source)"),
        (Traces::Classes, "app.Thrower.?(Unknown Source)"),
    ] {
        let rom = builder("app.Thrower")?.traces(traces).build()?;
        let output = run(vm(&rom)?, "app.Thrower", &[])?;
        assert!(output.contains(&format!("IllegalStateException: at the bottom\n\tat {frame}\n")), "{output}");
        assert!(rom.bytes().len() < std::mem::replace(&mut last_size, rom.bytes().len()));
    }
    Ok(())
}

#[test]
fn no_image_has_the_luxuries_of_the_library() -> Result<()> {
    let image = builder("app.Thrower")?.keep("java.lang.NullPointerException#*").keep_cldc(true);
    for is_loadable in [false, true] {
        let rom = image.clone().loadable(is_loadable).build()?;
        assert!(contains(rom.bytes(), "java/lang/NullPointerException"));
        assert!(!contains(rom.bytes(), "java/kvm/nulls") && !contains(rom.bytes(), "java.base"));
    }
    Ok(())
}

#[test]
fn only_a_loadable_image_takes_classes_on_top() -> Result<()> {
    let large = fs::read(classes()?.join("later/Large.class"))?;
    let on_top = |builder: Builder| run(vm(&builder.build()?)?.class("later.Large", large.clone()), "later.Large", &[]);
    let builder = builder("app.Main")?.keep("app.Square#*").keep("java.lang.System#out");
    assert_eq!(on_top(builder.clone().loadable(true).keep_cldc(true))?, "900 0\n");
    assert!(on_top(builder.clone().loadable(true))?.contains("NoClassDefFoundError: java/util/Vector"));
    let refusal = on_top(builder).unwrap_err().to_string();
    assert!(refusal.contains("LinkageError") && refusal.contains("loadable"), "{refusal}");
    Ok(())
}

#[test]
fn a_loadable_image_names_only_what_applications_can() -> Result<()> {
    let rom = Builder::new().loadable(true).keep_cldc(true).omit("java.lang.LongStrings").build()?;
    assert!(rom.report().contains("#ofDefault()Ljava/kvm/Weeks;"));
    assert!(!contains(rom.bytes(), "()Ljava/kvm/Weeks;") && contains(rom.bytes(), "()Ljava/util/TimeZone;"));
    let mut vm = vm(&rom)?;
    for name in ["Heir", "Heir$Doubles"] {
        vm = vm.class(&format!("later.{name}"), fs::read(classes()?.join(format!("later/{name}.class")))?);
    }
    assert_eq!(run(vm, "later.Heir", &[])?, "[5, 5]\n2.5\n");
    Ok(())
}

#[test]
fn the_rules_for_cldc_are_its_api() -> Result<()> {
    let api = fs::read_to_string(kvm_suite::root().join("tests/api/cldc-1.1.api"))?;
    let members = api.lines().filter_map(|line| line.trim_start_matches("static ").split([' ', ':']).next());
    let expected = BTreeSet::from_iter(members.map(|member| member.replace('.', "#").replace('/', ".")));
    let rules = include_str!("../../src/cldc-1.1.keep").lines().skip(1).take_while(|line| !line.is_empty());
    assert_eq!(BTreeSet::from_iter(rules.map(|rule| rule.replace('/', "."))), expected);
    Ok(())
}
