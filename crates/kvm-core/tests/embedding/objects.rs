//! Handles and fields.

use kvm_core::{Array, Error, Object, Result};

use crate::{allocator, builder, call, refusal, stressed, thrown};

#[test]
fn fields_are_read_and_written() -> Result<()> {
    let vm = &mut stressed();
    let tile = vm.constructor::<()>("Values$Tile")?.call(vm, ())?;
    let (side, note) = (vm.field::<f64>("Values$Tile", "side")?, vm.field::<Option<String>>("Values$Square", "note")?);
    assert_eq!((side.get(vm, &tile)?, note.get(vm, &tile)?), (2.0, None));
    side.set(vm, &tile, 5.0)?;
    note.set(vm, &tile, Some("private".into()))?;
    assert_eq!(vm.method::<&Object, f64>("Values$Tile", "area")?.call(vm, &tile)?, -25.0);
    assert_eq!(note.get(vm, &tile)?.as_deref(), Some("private"));

    let text = Object::new(vm, "text")?;
    assert_eq!(thrown(side.set(vm, &text, 1.0)).class(), "java.lang.ClassCastException");
    let any_note = vm.field::<Object>("Values$Square", "note")?;
    assert_eq!(thrown(any_note.set(vm, &tile, &tile)).class(), "java.lang.ClassCastException");
    assert_eq!(refusal(vm.field::<i32>("Values$Tile", "serial")?.set(vm, &tile, 0)), "the field is final");
    assert_eq!(
        refusal(vm.field::<f32>("Values$Tile", "side")),
        "Values$Tile.side is not of type float: Java declares double"
    );
    assert_eq!(refusal(vm.field::<i32>("Values", "count")), "Values.count is static");
    Ok(())
}

#[test]
fn a_static_field_is_found_with_its_class_initialised() -> Result<()> {
    let vm = &mut stressed();
    let count = vm.static_field::<i32>("Values", "count")?;
    assert_eq!(count.get(vm)?, 41);
    count.set(vm, 3)?;
    vm.static_field::<String>("Values", "label")?.set(vm, "x".to_owned())?;
    vm.static_field::<Vec<i64>>("Values", "wide")?.set(vm, vec![1 << 40])?;
    assert_eq!(call::<_, String, _>(vm, "Values.state", ())?, "3x[1099511627776]");

    assert_eq!(vm.static_field::<i64>("java.lang.Long", "MIN_VALUE")?.get(vm)?, i64::MIN);
    assert_eq!(refusal(vm.static_field::<i32>("Values", "FIXED")?.set(vm, 0)), "the field is final");
    assert_eq!(
        thrown(vm.static_field::<i32>("Values$Broken", "value")).class(),
        "java.lang.ExceptionInInitializerError"
    );
    Ok(())
}

#[test]
fn handles_follow_objects_that_move() -> Result<()> {
    let vm = &mut stressed();
    let mut kept = Vec::new();
    for number in 0..200 {
        kept.push((number, Object::new(vm, number.to_string())?));
        kept.retain(|(earlier, _)| earlier % 3 == 0 || earlier + 5 > number);
    }
    for (number, object) in &kept {
        assert_eq!(object.to::<String>(vm)?, number.to_string());
    }
    let same: Object = call(vm, "Values.same", &kept[0].1)?;
    assert!(same.is_same(vm, &kept[0].1)? && !same.is_same(vm, &kept[1].1)?);
    assert_eq!(same.class_name(vm)?, "java.lang.String");
    Ok(())
}

#[test]
fn dropping_a_handle_frees_its_object_and_its_place() -> Result<()> {
    let vm = &mut builder().heap_limit(100_000).build()?;
    let first = Array::<u8>::new(vm, 60_000)?;
    let clone = first.clone();
    drop(first);
    assert_eq!(thrown(Array::<u8>::new(vm, 60_000)).class(), "java.lang.OutOfMemoryError");
    drop(clone);
    Array::<u8>::new(vm, 60_000)?;
    let growth = allocator::growth(|| (0..100_000).for_each(|_| drop(Array::<u8>::new(vm, 1).unwrap())));
    assert!(growth < 100_000, "{growth}");
    Ok(())
}

#[test]
fn an_array_is_shared_with_java() -> Result<()> {
    let vm = &mut stressed();
    let array = Array::<i32>::new(vm, 3)?;
    array.elements(vm)?.copy_from_slice(&[3, 1, 2]);
    call::<_, (), _>(vm, "java.util.Arrays.sort", &array)?;
    assert_eq!(array.elements(vm)?, [1, 2, 3]);
    assert_eq!(thrown(Object::from(array).to::<Array<f32>>(vm)).class(), "java.lang.ClassCastException");
    assert_eq!(thrown(Array::<i32>::new(vm, usize::MAX)).class(), "java.lang.OutOfMemoryError");
    Ok(())
}

#[test]
fn a_handle_from_another_vm_is_an_error() -> Result<()> {
    let make = |vm: &mut kvm_core::Vm| -> Result<_> {
        let (square, array) = (vm.constructor::<f64>("Values$Square")?.call(vm, 1.0)?, Array::<i32>::new(vm, 1)?);
        let same = vm.static_method::<Object, Object>("Values", "same")?;
        let call = same.start(vm, square.clone())?;
        Ok((
            square,
            array,
            same,
            call,
            vm.field::<f64>("Values$Square", "side")?,
            vm.static_field::<i32>("Values", "count")?,
        ))
    };
    // The first VM is gone, and the second has all the same numbers for its own handles.
    let (square, array, same, mut call, side, count) = make(&mut builder().build()?)?;
    let vm = &mut builder().build()?;
    let (own_square, _own_array, own_same, _own_call, own_side, _) = make(vm)?;
    let errors = [
        square.class_name(vm).err(),
        own_square.is_same(vm, &square).err(),
        array.elements(vm).err(),
        same.call(vm, own_square.clone()).err(),
        own_same.call(vm, square.clone()).err(),
        Object::new(vm, vec![&square]).err(),
        call.resume(vm).err(),
        side.get(vm, &own_square).err(),
        side.set(vm, &own_square, 1.0).err(),
        own_side.get(vm, &square).err(),
        count.get(vm).err(),
        count.set(vm, 1).err(),
    ];
    assert!(errors.iter().all(|error| matches!(error, Some(Error::ForeignHandle))), "{errors:?}");
    Ok(())
}
