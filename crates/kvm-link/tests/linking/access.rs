//! Who may use a class or a member (JVMS 5.4.4).

use kvm_classfile::InvokeKind::{Static, Virtual};
use kvm_classfile::opcode::GETFIELD;
use kvm_classfile::{MemberKind, MemberRef};
use kvm_image::Known::*;

use crate::support::*;

#[test]
fn each_visibility_reaches_as_far_as_it_should() {
    let users = ["p/Owner", "p/Neighbour", "q/Heir", "q/Stranger"];
    for (visibility, reach) in [(PRIVATE, 1), (PACKAGE, 2), (PROTECTED, 3), (PUBLIC, 4)] {
        let mut world = World::new([
            class("p/Owner").field(visibility, "f", "I").method(visibility, "m").method(visibility | STATIC, "s"),
            class("p/Neighbour"),
            class("q/Heir").extends("p/Owner"),
            class("q/Stranger"),
        ]);
        for (index, user) in users.into_iter().enumerate() {
            let results = [
                ("p.Owner.f", world.field(&format!("{user}.user"), GETFIELD, "p/Owner.f:I").map(drop)),
                ("p.Owner.m()", world.call(user, Virtual, "p/Owner.m").map(drop)),
                ("p.Owner.s()", world.call(user, Static, "p/Owner.s").map(drop)),
            ];
            for (member, result) in results {
                match index < reach {
                    true => result.unwrap(),
                    false => assert_fails(result, IllegalAccessError, &[&user.replace('/', "."), member]),
                }
            }
        }
    }
}

#[test]
fn a_protected_instance_member_cannot_be_named_through_a_sibling() {
    let mut world = World::new([
        class("p/Owner").method(PROTECTED, "m").method(PROTECTED | STATIC, "s"),
        class("q/Heir").extends("p/Owner"),
        class("q/Child").extends("q/Heir"),
        class("q/Sibling").extends("p/Owner"),
    ]);
    world.call("q/Heir", Virtual, "q/Child.m").unwrap();
    world.call("q/Heir", Static, "q/Sibling.s").unwrap();
    assert_fails(world.call("q/Heir", Virtual, "q/Sibling.m"), IllegalAccessError, &["protected method"]);
}

#[test]
fn a_class_that_is_not_public_and_its_arrays_are_for_its_package() {
    let mut world = World::new([class("p/Hidden").flags(PACKAGE), class("p/Near"), class("q/Far")]);
    let [near, far] = ["p/Near", "q/Far"].map(|name| world.load(name).unwrap());
    for name in [&b"p/Hidden"[..], b"[[Lp/Hidden;"] {
        world.link().resolve_class(near, name).unwrap();
        assert_fails(world.link().resolve_class(far, name), IllegalAccessError, &["p.Hidden", "q.Far"]);
    }
}

#[test]
fn the_clone_of_an_array_is_public() {
    let mut world = World::new([class("A"), class("B")]);
    let from = world.load("A").unwrap();
    let clone =
        |class| MemberRef { class, name: b"clone", descriptor: b"()Ljava/lang/Object;", kind: MemberKind::Method };
    world.link().resolve_call(from, Virtual, clone(b"[I")).unwrap();
    assert_fails(world.link().resolve_call(from, Virtual, clone(b"B")), IllegalAccessError, &["clone"]);
}

#[test]
fn nestmates_share_private_members_if_the_host_agrees() {
    let member = |name| class(name).naming("NestHost", &["p/Host"]).method(PRIVATE, "m");
    let mut world = World::new([
        class("p/Host").naming("NestMembers", &["p/One", "p/Two", "q/Far", "p/Old"]).method(PRIVATE, "m"),
        member("p/One"),
        member("p/Two"),
        member("p/Unlisted"),
        member("q/Far"),
        member("p/Old").version(54),
        class("p/Orphan").naming("NestHost", &["p/Gone"]).method(PRIVATE, "m"),
    ]);
    for (from, callee) in
        [("p/One", "p/Two.m"), ("p/One", "p/Host.m"), ("p/Host", "p/Two.m"), ("p/Orphan", "p/Orphan.m")]
    {
        world.call(from, Virtual, callee).unwrap();
    }
    for outsider in ["p/Unlisted", "q/Far", "p/Old", "p/Orphan"] {
        assert_fails(world.call(outsider, Virtual, "p/Host.m"), IllegalAccessError, &["private method"]);
        assert_fails(world.call("p/Host", Virtual, &format!("{outsider}.m")), IllegalAccessError, &["private method"]);
    }
}

#[test]
fn an_application_is_in_none_of_the_librarys_packages_or_nests() {
    let mut world =
        World::new([class("javax/microedition/io/Guest"), class("Claimant").naming("NestHost", &["java/lang/String"])]);
    assert_fails(world.field("Claimant.user", GETFIELD, "java/lang/String.value:[C"), IllegalAccessError, &["value"]);
    let guest = world.load("javax/microedition/io/Guest").unwrap();
    assert_fails(world.link().resolve_class(guest, b"java/lang/Chars"), IllegalAccessError, &["java.lang.Chars"]);
}
