//! Which charsets the console and the program get.

use super::*;

#[track_caller]
fn first_line(kvm: &mut Command) -> Vec<u8> {
    let Outcome { status, stdout, stderr } = kvm_suite::run(kvm).unwrap();
    assert_eq!((status, stderr.as_str()), (0, ""), "{kvm:?}");
    stdout.trim_ascii_end().into()
}

#[test]
fn only_its_own_property_changes_the_console() {
    let folder = Folder::new();
    for (option, bytes) in [
        ("-Dstdout.encoding=US-ASCII", &b"??"[..]),
        ("-Dstdout.encoding=Cp1252", b"\x80?"),
        ("-Dstderr.encoding=Cp1252", "€Ж".as_bytes()),
        ("-Dfile.encoding=Cp1252", "€Ж".as_bytes()),
        ("-Dmicroedition.encoding=ISO-8859-1", "€Ж".as_bytes()),
    ] {
        let mut kvm = folder.kvm(&format!("{option} -Dk=€Ж -cp out app.Main property k"));
        assert_eq!(first_line(kvm.env("LC_ALL", "C")), bytes, "{option}");
    }
}

#[test]
#[cfg(unix)]
fn a_locale_that_names_a_charset_chooses_it_for_the_console() {
    let folder = Folder::new();
    for (locale, option, key, bytes) in [
        ("ru_RU.KOI8-R", "-Dk=Ж", "k", &b"\xF6"[..]),
        ("ru_RU.KOI8-R", "", "file.encoding", b"UTF-8"),
        ("ja_JP.eucJP", "-Dfile.encoding=COMPAT", "file.encoding", b"EUC-JP"),
        ("de_DE.iso885915@euro", "-Dnative.encoding=GBK", "native.encoding", b"ISO-8859-15"),
        ("POSIX", "", "stdin.encoding", b"UTF-8"),
    ] {
        let mut kvm = folder.kvm(&format!("{option} -cp out app.Main property {key}"));
        assert_eq!(first_line(kvm.env("LC_ALL", locale)), bytes, "{locale} {key}");
    }
}

#[test]
fn the_default_charset_has_two_keys() {
    let folder = Folder::new();
    assert_eq!(folder.prints("-Dmicroedition.encoding=GBK -cp out app.Main property file.encoding"), "GBK");
    let both = "-Dmicroedition.encoding=GBK -Dfile.encoding=Big5";
    assert_eq!(folder.prints(&format!("{both} -cp out app.Main property microedition.encoding")), "Big5");
}

#[test]
fn a_charset_that_is_lacking_is_refused() {
    let folder = Folder::new();
    for key in ["file.encoding", "microedition.encoding", "stdin.encoding", "stdout.encoding", "stderr.encoding"] {
        folder.refuses(&format!("-D{key}=IBM037 -cp out app.Main"), &[key, "IBM037"]);
    }
}
