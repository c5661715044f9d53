//! The build links the class library with `translate_all`, which must let no broken method through.

use kvm_image::{Known, LinkError};

use crate::support::Classes;

fn link_library_with(body: &str) -> Result<(), LinkError> {
    let source = format!(
        ".class 49 public java/lang/New extends java/lang/Object\n.method static run ()V stack 1 locals 0\n{body}"
    );
    let mut library = Classes::of_library();
    library.0.extend(Classes::assembled(&source).0);
    let mut builder = library.into_builder();
    builder.link().load_as(b"java/lang/New", true)?;
    builder.translate_all()
}

#[test]
fn a_method_that_does_not_verify_or_link_is_an_error_that_names_it() {
    assert_eq!(link_library_with("return"), Ok(()));
    for (body, kind, cause) in [
        ("iconst_0, athrow", Known::VerifyError, "int"),
        ("invokestatic java/lang/Object absent ()V, return", Known::NoSuchMethodError, "absent"),
        ("new java/lang/Absent, pop, return", Known::ClassNotFoundException, "java/lang/Absent"),
    ] {
        let error = link_library_with(body).unwrap_err();
        assert!(
            error.kind == kind && error.message.contains("java.lang.New.run") && error.message.contains(cause),
            "{error}"
        );
    }
}
