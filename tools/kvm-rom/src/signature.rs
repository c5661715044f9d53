//! The classes that a descriptor or a generic signature names (JVMS 4.3, 4.7.9.1).

/// Their names, with those of arrays as the constant pool spells them. Malformed text gives names that nothing has.
pub(crate) fn classes_in(text: &[u8]) -> Vec<Vec<u8>> {
    let (mut rest, mut classes) = (text, Vec::new());
    // The class that was last read, and those whose type arguments are being read, each with its dimensions.
    let (mut class, mut open) = ((0, Vec::new()), Vec::new());
    let mut dimensions = 0;
    while let Some((&first, tail)) = rest.split_first() {
        rest = tail;
        match first {
            b'L' | b'T' | b'.' => {
                let (name, tail) = rest.split_at(rest.iter().position(|it| b":;<.".contains(it)).unwrap_or(rest.len()));
                rest = tail;
                class = match first {
                    // The letter is part of the name of a type parameter.
                    _ if rest.starts_with(b":") => (0, Vec::new()),
                    b'L' => (dimensions, name.to_owned()),
                    b'.' => {
                        classes.push(class.1.clone());
                        (class.0, [&class.1, &b"$"[..], name].concat())
                    }
                    _ => (0, Vec::new()),
                };
            }
            b'<' => open.push(std::mem::take(&mut class)),
            b'>' => class = open.pop().unwrap_or_default(),
            b';' if class.0 > 0 => classes.push([&b"[".repeat(class.0), &b"L"[..], &class.1, b";"].concat()),
            b';' if !class.1.is_empty() => classes.push(class.1.clone()),
            b'B' | b'C' | b'D' | b'F' | b'I' | b'J' | b'S' | b'Z' if dimensions > 0 => {
                classes.push([b"[".repeat(dimensions), vec![first]].concat());
            }
            _ => {}
        }
        dimensions = if first == b'[' { dimensions + 1 } else { 0 };
    }
    classes
}

#[cfg(test)]
mod tests {
    fn classes_in(text: &str) -> String {
        String::from_utf8(super::classes_in(text.as_bytes()).join(&b' ')).unwrap()
    }

    #[test]
    fn each_class_is_found() {
        assert_eq!(classes_in("(I[[JLa/B;)[LC;"), "[[J a/B [LC;");
        assert_eq!(classes_in("<ELEM:LA;T::LB<TT;>;>([TELEM;)V^LOops;"), "A B Oops");
        assert_eq!(classes_in("[LMap<+[I*>.Entry<LKey;>;"), "[I Map Key [LMap$Entry;");
        assert_eq!(classes_in(">>.<L"), "");
    }
}
