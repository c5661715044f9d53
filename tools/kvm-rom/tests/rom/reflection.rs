//! Reflection in images: what rules keep, and what is said of the rest.

use anyhow::Result;
use kvm_rom::Builder;

use crate::{builder, contains, run, vm};

const WHEEL: &str = "app.Inspector$Wheel";

fn inspector(rule_ending: &str) -> Result<Builder> {
    Ok(builder("app.Inspector")?.keep(format!("{WHEEL}{rule_ending}")))
}

fn answers(builder: Builder, questions: &[&str]) -> Result<String> {
    run(vm(&builder.build()?)?, "app.Inspector", questions)
}

#[test]
fn a_rule_for_all_members_keeps_what_reflection_needs() -> Result<()> {
    let expected = "spun 3
7
double 1.5 mMILLI25
java.util.List<app.Inspector$Label> null
app.Inspector$Wheel$Spoke in class app.Inspector
";
    assert_eq!(answers(inspector("#*")?, &["spin", "weight", "radius", "labels", "nested"])?, expected);
    Ok(())
}

#[test]
fn what_was_shaken_out_is_an_error_that_names_the_rule() -> Result<()> {
    let without_rule = answers(builder("app.Inspector")?, &["spin"])?;
    assert!(without_rule.contains(&format!("keep-rule `{WHEEL}#*`")), "{without_rule}");
    let one_member = answers(inspector("#spin")?, &["spin", "radius"])?;
    assert!(one_member.starts_with("spun 3\n") && one_member.contains(&format!("`{WHEEL}#")), "{one_member}");
    let inherited = answers(inspector("#*")?, &["hashCode"])?;
    assert!(inherited.contains("keep-rule `java.lang.Object#"), "{inherited}");
    assert_eq!(answers(inspector("#*")?.keep("java.lang.Object#hashCode"), &["hashCode"])?, "true\n");
    Ok(())
}

#[test]
fn a_program_that_does_not_reflect_gets_no_reflective_data() -> Result<()> {
    let rom = builder("app.Main")?.keep("app.Square#*").build()?;
    assert!(!contains(rom.bytes(), "/app/Square") && !rom.report().contains("java.kvm.reflect"));
    assert!(contains(inspector("")?.build()?.bytes(), "/app/Inspector$Wheel"));
    Ok(())
}

#[test]
fn the_report_says_where_the_program_reflects() -> Result<()> {
    let rom = builder("app.Inspector")?.build()?;
    let section = rom.report().split("\n\n").find(|it| it.starts_with("Where the program reflects.")).unwrap();
    assert!(section.contains("(Inspector.java:55): java.lang.reflect.Method#invoke\n"), "{section}");
    let [no_rule, closed] = rom.warnings() else { panic!("{:?}", rom.warnings()) };
    assert!(no_rule.starts_with("no keep-rule keeps reflective data: LinkageError from java.lang.Class#getMethod in"));
    assert!(closed.contains("Proxy#newProxyInstance in app.Inspector#answer") && closed.ends_with(":63)"), "{closed}");
    Ok(())
}

#[test]
fn only_a_loadable_image_makes_proxies() -> Result<()> {
    let refusal = answers(inspector("#*")?, &["proxy"])?;
    assert!(refusal.contains("loadable") || refusal.contains("keep-rule"), "{refusal}");
    let loadable = inspector("#*")?.loadable(true).keep("java.lang.Runnable#*");
    assert_eq!(loadable.build()?.warnings(), [""; 0]);
    assert_eq!(answers(loadable, &["proxy"])?, "proxied\n");
    Ok(())
}
