//! What a program can reach outside its VM.

use std::borrow::Cow;
use std::io::Write;
use std::net::TcpListener;
use std::sync::mpsc;
use std::task::{Poll, Waker};
use std::thread;

use kvm_core::platform::{Channel, ClassSource, Console, IoPoll, SourceError};
use kvm_core::{Grant, Object, Progress, Result, Vm};

use crate::{builder, call, refusal, thrown};

fn open(vm: &mut Vm, url: &str) -> Result<Object> {
    call(vm, "javax.microedition.io.Connector.openInputStream", url)
}

#[test]
fn files_need_a_grant() -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("note.txt").display().to_string();
    std::fs::write(&path, "noted").unwrap();
    let denied = call::<_, String, _>(&mut builder().grant(Grant::Network).build()?, "Surroundings.file", &path);
    assert_eq!(refusal(denied), format!("java.lang.SecurityException: Access to files is denied: {path}"));
    assert_eq!(call::<_, String, _>(&mut builder().grant(Grant::Files).build()?, "Surroundings.file", &path)?, "noted");
    Ok(())
}

#[test]
fn the_urls_of_resources_open_without_a_grant() -> Result<()> {
    struct Echo;
    impl ClassSource for Echo {
        fn read(&mut self, path: &str, _: usize) -> Result<Option<Cow<'static, [u8]>>, SourceError> {
            Ok(path.strip_prefix("notes/").map(|name| name.as_bytes().to_vec().into()))
        }
    }
    const NAME: &str = "50% #1";
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("notes")).unwrap();
    [NAME, "b"].iter().for_each(|name| std::fs::write(folder.path().join("notes").join(name), name).unwrap());
    for builder in [builder().class_path([folder.path()]), builder().class_source(Echo)] {
        let (vm, path) = (&mut builder.build()?, format!("notes/{NAME}"));
        assert_eq!(call::<_, String, _>(vm, "Surroundings.byUrl", (&*path, "b"))?, "50% #1b");
        let outside = call::<_, String, _>(vm, "Surroundings.byUrl", (&*path, "../../secret"));
        assert_eq!(thrown(outside).class(), "java.io.FileNotFoundException");
    }
    Ok(())
}

#[test]
fn the_network_needs_a_grant_and_its_input_wakes_the_vm() -> Result<()> {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("socket://{}", server.local_addr().unwrap());
    assert_eq!(thrown(open(&mut builder().grant(Grant::Files).build()?, &url)).class(), "java.lang.SecurityException");

    let vm = &mut builder().grant(Grant::Network).build()?;
    let input = open(vm, &url)?;
    let mut read = vm.method::<&Object, i32>("java.io.InputStream", "read")?.start(vm, &input)?;
    assert_eq!(read.resume(vm)?, Progress::Idle(None));
    thread::spawn(move || server.accept().unwrap().0.write_all(&[42]));
    assert_eq!(read.finish(vm)?, 42);
    Ok(())
}

#[test]
fn the_host_adds_a_scheme() -> Result<()> {
    struct Constant(u8);
    impl Channel for Constant {
        fn read(&mut self, bytes: &mut [u8], _: &Waker) -> IoPoll<usize> {
            bytes.fill(self.0);
            Poll::Ready(Ok(bytes.len()))
        }
    }
    let vm = &mut builder().scheme("sensor", |target| Ok(Box::new(Constant(target.parse().unwrap())))).build()?;
    let input = open(vm, "sensor:9")?;
    assert_eq!(vm.method::<&Object, i32>("java.io.InputStream", "read")?.call(vm, &input)?, 9);
    Ok(())
}

#[test]
fn a_captured_console_has_two_streams_and_no_input() -> Result<()> {
    let (sender, printed) = mpsc::channel();
    let vm = &mut builder().console(move |console, bytes| sender.send((console, bytes.to_vec())).unwrap()).build()?;
    assert_eq!(call::<_, i32, _>(vm, "Surroundings.talk", ())?, -1);
    assert_eq!(Vec::from_iter(printed.try_iter()), [(Console::Out, b"out".into()), (Console::Err, b"err".into())]);
    Ok(())
}

#[test]
fn a_program_sees_only_the_variables_that_it_is_given() -> Result<()> {
    let builder = builder().environment_variable("MODE", "old").environment_variable("MODE", "new");
    let vm = &mut builder.property("colour", "red").build()?;
    assert_eq!(call::<_, String, _>(vm, "java.lang.System.getenv", "MODE")?, "new");
    assert_eq!(call::<_, Option<String>, _>(vm, "java.lang.System.getenv", "PATH")?, None);
    assert_eq!(call::<_, String, _>(vm, "java.lang.System.getProperty", "colour")?, "red");
    Ok(())
}

#[test]
fn a_class_path_entry_that_does_not_exist_is_named() {
    for entry in ["absent.jar", "absent/*"] {
        let error = crate::builder().class_path([entry]).build().unwrap_err();
        assert_eq!(error.to_string(), format!("the class path entry {entry} does not exist"));
    }
    crate::builder().class_path(["", "*"]).build().unwrap();
}

#[test]
fn the_user_and_their_folders_are_known_only_with_files() -> Result<()> {
    let property = |vm: &mut Vm, key: &str| call::<_, String, _>(vm, "java.lang.System.getProperty", key);
    let vm = &mut builder().property("user.home", "/guest").build()?;
    for (key, value) in
        [("user.name", "?"), ("user.dir", "/"), ("user.home", "/guest"), ("java.home", "/"), ("java.io.tmpdir", ".")]
    {
        assert_eq!(property(vm, key)?, value, "{key}");
    }
    let vm = &mut builder().grant(Grant::Files).build()?;
    assert_eq!(property(vm, "user.dir")?, std::env::current_dir().unwrap().to_str().unwrap());
    Ok(())
}

#[test]
fn a_captured_console_is_utf_8_whatever_the_default_charset() -> Result<()> {
    let (sender, printed) = mpsc::channel();
    let builder = builder().regional_settings_of_host(true).property("file.encoding", "UTF-16");
    let vm = &mut builder.console(move |_, bytes| sender.send(bytes.to_vec()).unwrap()).build()?;
    call::<_, i32, _>(vm, "Surroundings.talk", ())?;
    assert_eq!(Vec::from_iter(printed.try_iter()), [b"out", b"err"]);
    Ok(())
}

#[test]
fn the_time_zone_is_utc_unless_the_host_names_another() -> Result<()> {
    fn zone(mut vm: Vm) -> Result<String> {
        let zone: Object = call(&mut vm, "java.util.TimeZone.getDefault", ())?;
        vm.method::<&Object, String>("java.util.TimeZone", "getID")?.call(&mut vm, &zone)
    }
    assert_eq!(zone(builder().build()?)?, "UTC");
    let named = builder().regional_settings_of_host(true).property("user.timezone", "Asia/Tokyo");
    assert_eq!(zone(named.build()?)?, "Asia/Tokyo");
    Ok(())
}
