//! A program cannot outrun its fuel by handing a native a large input.

use kvm_image::Known;
use kvm_interp::native::{Context, Stop, Value};

use crate::harness::{Harness, Outcome};

const LENGTH: i32 = 1 << 16;

/// Makes the arguments that `recipe` spells: a large `c`har, `b`yte or `i`nt array or `s`tring, `0`, the large `n`umber
/// of their elements, or the `x` that none of them holds.
fn arguments(cx: &mut Context<'_>, recipe: &str, length: i32) -> Result<Vec<Value>, Stop> {
    let make = |letter| {
        Ok(match letter {
            'c' => cx.new_array(Known::CharArray.id(), length)?.into(),
            'b' => cx.new_array(Known::ByteArray.id(), length)?.into(),
            'i' => cx.new_array(Known::IntArray.id(), length)?.into(),
            's' => cx.new_string(&"1".repeat(length as usize))?.into(),
            'n' => length.into(),
            'x' => i32::from(b'x').into(),
            _ => 0.into(),
        })
    };
    recipe.chars().map(make).collect()
}

#[test]
fn work_that_grows_is_charged() {
    let mut harness = Harness::new(64 << 20);
    let natives = harness.natives();
    for (name, recipe) in [
        ("java/kvm/ConsoleStream.writeText", "0s"),
        ("java/kvm/ConsoleStream.writeBytes", "0b0n"),
        ("java/lang/Chars.slice", "c0n"),
        ("java/lang/Chars.hash", "c"),
        ("java/lang/Chars.equal", "cc"),
        ("java/lang/Chars.compare", "cc"),
        ("java/lang/Chars.regionsEqual", "c0c0n"),
        ("java/lang/Chars.indexOf", "cx0n"),
        ("java/lang/Chars.changePiece", "s0n0s"),
        ("java/lang/Double.parseShort", "s"),
        ("java/lang/Float.parseShort", "s"),
        ("java/lang/Object.clone", "c"),
        ("java/lang/String.compareFolded", "c0nc0n"),
        ("java/lang/String.internShort", "s"),
        ("java/lang/System.arraycopy", "b0b0n"),
        ("java/lang/System.initialProperty", "s"),
        ("java/util/NumberSort.sortPiece", "i0n"),
    ] {
        let &(_, id) = natives.iter().find(|(signature, _)| signature.starts_with(&format!("{name}("))).expect(name);
        // The first call also pays for initialising the class.
        for length in [1, LENGTH] {
            assert_eq!(harness.call(id, |cx| arguments(cx, recipe, length)), Outcome::Returned, "{name}");
        }
        assert!(harness.fuel_used >= LENGTH as u64 / 64, "{name} used {}", harness.fuel_used);
    }
}

#[test]
fn charsets_convert_a_bounded_piece_and_charge_for_it() {
    let mut harness = Harness::new(64 << 20);
    let natives = harness.natives();
    for (name, recipe) in [("java/kvm/Encoder.encodePiece(", "00c0nb0"), ("java/kvm/Decoder.decodePiece(", "000b0nc0")]
    {
        let &(_, id) = natives.iter().find(|(signature, _)| signature.starts_with(name)).expect(name);
        let [_, short, long, longer] = [1, 1, LENGTH, 16 * LENGTH].map(|length| {
            assert_eq!(harness.call(id, |cx| arguments(cx, recipe, length)), Outcome::Returned, "{name}");
            harness.fuel_used
        });
        assert!(short + 256 < long && long == longer, "{name} used {short}, {long} and {longer}");
    }
}
