//! Looking up methods, and calling them.

use std::fmt::Debug;

use kvm_core::{Error, FromJava, Method, Object, Result, ToJava, Vm};

use crate::{CLASSES, builder, call, refusal, stressed, thrown};

#[test]
fn primitives_cross_in_both_directions() -> Result<()> {
    let vm = &mut stressed();
    let arguments = (true, -2i8, 0x20acu16, -4i16, i32::MIN, i64::MAX, 1.5f32, -2.25f64);
    let described: String = call(vm, "Values.describe", arguments)?;
    assert_eq!(described, "true -2 € -4 -2147483648 9223372036854775807 1.5 -2.25");

    assert_eq!(call::<_, i8, _>(vm, "java.lang.Byte.parseByte", "-128")?, -128);
    assert_eq!(call::<_, u8, _>(vm, "java.lang.Byte.parseByte", "-1")?, 255);
    assert_eq!(call::<_, String, _>(vm, "java.lang.Byte.toString", 255u8)?, "-1");
    assert_eq!(call::<_, u16, _>(vm, "java.lang.Character.toUpperCase", 0xffu16)?, 0x178);
    assert_eq!(call::<_, i16, _>(vm, "java.lang.Short.parseShort", "-3")?, -3);
    assert_eq!(call::<_, u32, _>(vm, "java.lang.Integer.reverse", 1u32)?, 1 << 31);
    assert_eq!(call::<_, i64, _>(vm, "java.lang.Math.max", (1i64 << 40, 5i64))?, 1 << 40);
    assert_eq!(call::<_, f32, _>(vm, "java.lang.Math.abs", -0.5f32)?, 0.5);
    assert_eq!(call::<_, f64, _>(vm, "java.lang.Math.sqrt", 6.25)?, 2.5);
    assert!(call::<_, bool, _>(vm, "java.lang.Double.isNaN", f64::NAN)?);
    Ok(())
}

#[test]
fn strings_and_arrays_come_back_as_they_went() {
    fn round_trip<V: ToJava + FromJava + PartialEq + Debug>(value: V) {
        assert_eq!(call::<_, V, _>(&mut stressed(), "Values.same", &value).unwrap(), value);
    }
    round_trip("nul \0, é, 漢 and 🦀".to_owned());
    round_trip(None::<String>);
    round_trip(vec![true, false, true]);
    round_trip(vec![0u8, 128, 255]);
    round_trip(vec![-1i16, 2]);
    round_trip(vec![i64::MIN, 1 << 33]);
    round_trip(vec![0.1f64, -0.0]);
    round_trip(Vec::<i32>::new());
    round_trip(vec![Some("a".to_owned()), None]);
    round_trip(vec![vec![1, 2], vec![], vec![3]]);
}

#[test]
fn a_new_array_has_the_class_that_java_declares() -> Result<()> {
    let vm = &mut stressed();
    let square = vm.constructor::<f64>("Values$Square")?.call(vm, 1.0)?;
    let described: String = call(vm, "Values.nested", (vec![vec!["a", "b"], vec![]], vec![&square]))?;
    assert_eq!(described, "[[a, b], []][Ljava.lang.String;[LValues$Shape;1");

    let text = Object::new(vm, "no shape")?;
    let stored = call::<_, String, _>(vm, "Values.nested", (vec![vec!["a"]], vec![&text]));
    assert_eq!(thrown(stored).class(), "java.lang.ArrayStoreException");
    Ok(())
}

#[test]
fn instance_calls_are_virtual() -> Result<()> {
    let vm = &mut stressed();
    let square = vm.constructor::<f64>("Values$Square")?.call(vm, 3.0)?;
    let tile = vm.constructor::<()>("Values$Tile")?.call(vm, ())?;
    for class in ["Values$Shape", "Values$Square"] {
        let area = vm.method::<&Object, f64>(class, "area")?;
        assert_eq!([area.call(vm, &square)?, area.call(vm, &tile)?], [9.0, -4.0]);
    }
    assert_eq!(vm.method::<&Object, String>("Values$Tile", "name")?.call(vm, &tile)?, "shape");
    assert_eq!(vm.method::<(&str, i32), String>("java.lang.String", "repeat")?.call(vm, ("ab", 2))?, "abab");

    let builder = vm.constructor::<&str>("java.lang.StringBuilder")?.call(vm, "x")?;
    vm.method::<(&Object, i32), Object>("java.lang.StringBuilder", "append")?.call(vm, (&builder, 5))?;
    assert_eq!(vm.method::<&Object, i32>("java.lang.StringBuilder", "length")?.call(vm, &builder)?, 2);
    assert_eq!(vm.method::<&Object, String>("java.lang.Object", "toString")?.call(vm, &builder)?, "x5");
    Ok(())
}

#[test]
fn a_constructor_initialises_its_class_first() -> Result<()> {
    let vm = &mut stressed();
    let tile = vm.constructor::<()>("Values$Tile")?.call(vm, ())?;
    assert_eq!(vm.field::<i32>("Values$Tile", "serial")?.get(vm, &tile)?, 42);

    let broken = vm.constructor::<()>("Values$Broken")?;
    assert_eq!(thrown(broken.call(vm, ())).class(), "java.lang.ExceptionInInitializerError");
    assert_eq!(thrown(broken.call(vm, ())).class(), "java.lang.NoClassDefFoundError");
    let abstract_one = vm.constructor::<()>("java.lang.Number")?;
    assert_eq!(thrown(abstract_one.call(vm, ())).class(), "java.lang.InstantiationError");
    Ok(())
}

#[test]
fn a_stored_method_takes_borrowed_arguments() -> Result<()> {
    struct Kept(Method<(&'static str, i32), i32>);
    let vm = &mut builder().build()?;
    let kept = Kept(vm.static_method("java.lang.Integer", "parseInt")?);
    for number in [5, 100] {
        assert_eq!(kept.0.call(vm, (&format!("{number:b}"), 2))?, number);
    }
    Ok(())
}

#[test]
fn overloads_go_to_the_nearest_types() -> Result<()> {
    let vm = &mut builder().build()?;
    let object = Object::new(vm, "text")?;
    assert_eq!(call::<_, String, _>(vm, "Values.pick", 1)?, "int");
    assert_eq!(call::<_, String, _>(vm, "Values.pick", "text")?, "String");
    assert_eq!(call::<_, String, _>(vm, "Values.pick", &object)?, "Object");
    assert_eq!(call::<_, String, _>(vm, "Values.pick(Ljava/lang/Object;)Ljava/lang/String;", "text")?, "Object");

    let ambiguous = refusal(vm.static_method::<Object, String>("Values", "either"));
    assert!(ambiguous.ends_with("add a descriptor, as in either(LValues$Shape;)Ljava/lang/String;"), "{ambiguous}");
    let chosen = "Values.either(Ljava/lang/Runnable;)Ljava/lang/String;";
    assert_eq!(call::<_, String, _>(vm, chosen, None::<Object>)?, "Runnable");
    Ok(())
}

#[test]
fn a_failed_lookup_names_both_sides() -> Result<()> {
    let vm = &mut builder().build()?;
    assert_eq!(
        refusal(vm.static_method::<(i32, i64), i32>("Values", "add")),
        "Values.add is not a static method of type (int, long) -> int: Java declares static int Values.add(int, int)"
    );
    for wrong in [
        refusal(vm.static_method::<(i32, i32), bool>("Values", "add")),
        refusal(vm.static_method::<(i32, i32), ()>("Values", "add")),
        refusal(vm.static_method::<i32, i32>("Values", "add")),
        refusal(vm.method::<(Object, i32, i32), i32>("Values", "add")),
    ] {
        assert!(wrong.ends_with("Java declares static int Values.add(int, int)"), "{wrong}");
    }
    assert_eq!(refusal(vm.static_method::<(), ()>("Values", "absent")), "Values.absent does not exist");
    assert_eq!(refusal(vm.static_method::<(), ()>("no.Such", "run")), "java.lang.ClassNotFoundException: no.Such");
    for name in ["", ".", "[", "[V", "a//b", "../Values", "\0"] {
        assert_eq!(thrown(vm.constructor::<()>(name)).class(), "java.lang.ClassNotFoundException");
    }
    Ok(())
}

#[test]
fn values_of_the_wrong_class_are_exceptions() -> Result<()> {
    let vm = &mut stressed();
    let text = Object::new(vm, "text")?;
    let area = vm.method::<Option<&Object>, f64>("Values$Square", "area")?;
    assert_eq!(thrown(area.call(vm, Some(&text))).class(), "java.lang.ClassCastException");
    assert_eq!(thrown(area.call(vm, None)).class(), "java.lang.NullPointerException");

    assert_eq!(thrown(call::<_, Vec<f32>, _>(vm, "Values.same", vec![1])).class(), "java.lang.ClassCastException");
    assert_eq!(thrown(call::<_, Vec<String>, _>(vm, "Values.same", vec![1])).class(), "java.lang.ClassCastException");
    assert_eq!(thrown(call::<_, String, _>(vm, "Values.same", vec![1])).class(), "java.lang.ClassCastException");
    assert_eq!(thrown(call::<_, String, _>(vm, "Values.same", None::<&str>)).class(), "java.lang.NullPointerException");
    Ok(())
}

#[test]
fn the_insides_of_the_library_are_out_of_reach() -> Result<()> {
    let vm = &mut builder().build()?;
    assert_eq!(refusal(vm.field::<Vec<u16>>("java.lang.String", "value")), "java.lang.String.value is not public");
    assert_eq!(refusal(vm.field::<i32>("java.lang.Class", "id")), "java.lang.Class.id is not public");
    assert!(refusal(vm.field::<Vec<i32>>("Natives$Custom", "backtrace")).ends_with("is not public"));
    assert!(refusal(vm.static_method::<i32, String>("java.lang.StackTraceElement", "classOf")).ends_with("not public"));
    assert!(refusal(vm.method::<Object, Object>("Values", "clone")).ends_with("is not public"));
    assert!(refusal(vm.constructor::<()>("java.lang.Class")).contains("java.lang.Class.<init>"));
    assert_eq!(thrown(vm.constructor::<()>("java.kvm.StandardInput")).class(), "java.lang.ClassNotFoundException");
    assert!(refusal(vm.method::<&str, Object>("java.lang.String", "<init>")).ends_with("does not exist"));
    assert!(refusal(vm.static_method::<(), ()>("Values", "<clinit>")).ends_with("does not exist"));
    Ok(())
}

#[test]
fn an_exception_has_its_class_message_trace_and_cause() -> Result<()> {
    let vm = &mut stressed();
    let exception = thrown(call::<_, (), _>(vm, "Values.fail", "on purpose"));
    assert_eq!((exception.class(), exception.message()), ("java.lang.IllegalStateException", Some("on purpose")));
    let frame = &exception.trace()[0];
    assert_eq!(
        (frame.class(), frame.method(), frame.file(), frame.line()),
        ("Values", "fail", Some("Values.java"), Some(54))
    );
    assert_eq!(
        format!("{exception:#}"),
        "java.lang.IllegalStateException: on purpose\n\tat Values.fail(Values.java:54)\n\
         Caused by: java.lang.ArithmeticException: / by zero\n\
         \tat Values.divide(Values.java:59)\n\tat Values.fail(Values.java:52)"
    );
    assert!(exception.object().unwrap().is_instance(vm, "java.lang.RuntimeException")?);
    let error: Box<dyn std::error::Error + Send + Sync> = Error::from(exception).into();
    assert_eq!(error.source().unwrap().to_string(), "java.lang.ArithmeticException: / by zero");
    Ok(())
}

#[test]
fn classes_and_resources_can_be_in_memory() -> Result<()> {
    let bytes = |name| std::fs::read(CLASSES.join(name).with_extension("class")).unwrap();
    let builder = Vm::builder().class("Surroundings", bytes("Surroundings")).resource("/data/a.txt", &b"contents"[..]);
    let vm =
        &mut builder.class("Values", bytes("Surroundings")).class("Cut", bytes("Values")[..40].to_vec()).build()?;
    assert_eq!(call::<_, String, _>(vm, "Surroundings.resource", "data/a.txt")?, "contents");
    assert!(refusal(vm.constructor::<()>("Values")).contains("wrong name: Surroundings"));
    assert_eq!(thrown(vm.constructor::<()>("Cut")).class(), "java.lang.ClassFormatError");
    Ok(())
}
