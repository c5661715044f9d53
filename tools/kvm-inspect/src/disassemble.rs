//! The bytecode of methods beside their register code.

use std::io::{Cursor, Read};

use kvm_classfile::{ClassFile, Code, Constant, Dotted, Instruction, Text, mutf8};
use kvm_core::Image;
use kvm_image::{ClassId, Known, LinkError, Method, MethodId, Program};
use kvm_platform::ClassSource;
use zip::ZipArchive;

use crate::classes::Classes;
use crate::error::{Error, Result};
use crate::names::{quoted, register_instruction, signature};

/// Longer bytecode pushes its own row to the right, and no other.
const WIDEST_COLUMN: usize = 56;

/// The listings for `names`, each of which is `CLASS` or `CLASS.METHOD`, of `source` or of the library in `image`.
pub fn disassemble(image: Image, source: impl ClassSource + 'static, names: &[String]) -> Result<String> {
    let mut classes = Classes::new(image, source);
    names.iter().map(|name| listing(&mut classes, name)).collect()
}

fn listing(classes: &mut Classes, name: &str) -> Result<String> {
    let (class, methods) = find(classes, name)?;
    let file = class_file(classes, class)?;
    let mut text = String::new();
    for declared in file.methods() {
        let method = classes.program.class(class).method(declared.name(), declared.descriptor());
        let Some(id) = method.map(Method::id).filter(|id| methods.contains(id)) else { continue };
        let translation = classes.translate(id);
        let method = classes.program.method(id);
        text += &format!("{}\n", signature(method));
        match (declared.code(), translation) {
            (None, _) => text += "  has no bytecode\n",
            (Some(code), Ok(())) => write_columns(&mut text, &classes.program, method, &file, code),
            (Some(code), Err(error)) => {
                write_columns(&mut text, &classes.program, method, &file, code);
                text += &format!("  has no register code: {error}\n");
            }
        }
        text.push('\n');
    }
    Ok(text)
}

fn find(classes: &mut Classes, name: &str) -> Result<(ClassId, Vec<MethodId>)> {
    let mut load = |name: &str| classes.load(&mutf8::from_str(&name.replace('.', "/")));
    let is_absent = |error: &LinkError| error.kind == Known::ClassNotFoundException;
    let (class, wanted) = match (load(name), name.rsplit_once('.')) {
        (Err(error), Some((class, method))) if is_absent(&error) => (load(class), Some(method)),
        (class, _) => (class, None),
    };
    let class = class.map_err(|error| match error {
        _ if is_absent(&error) => {
            Error::new(format_args!("cannot find a class or a method `{name}` in the class path"))
        }
        _ => Error::new(format_args!("cannot load {name}: {error}")),
    })?;
    let class = classes.program.class(class);
    let is_wanted = |method: &Method<'_>| wanted.is_none_or(|name| *method.name() == *mutf8::from_str(name));
    let methods = Vec::from_iter(class.methods().filter(is_wanted).map(Method::id));
    let wanted = wanted.map(|name| format!(" `{name}`")).unwrap_or_default();
    if methods.is_empty() {
        return Err(Error::new(format_args!("{} declares no method{wanted}", Dotted(class.name()))));
    }
    Ok((class.id(), methods))
}

/// An image has no bytecode, so the library's comes from its JAR.
fn class_file(classes: &mut Classes, class: ClassId) -> Result<ClassFile> {
    let path = format!("{}.class", Text(classes.program.class(class).name()));
    let mut bytes = Vec::new();
    match classes.link().class_file(class) {
        Some(file) => bytes.extend(file.bytes()),
        None => {
            let mut library = ZipArchive::new(Cursor::new(kvm_classlib::JAR)).map_err(Error::new)?;
            let mut file =
                library.by_name(&path).map_err(|error| Error::new(format_args!("there is no {path}: {error}")))?;
            file.read_to_end(&mut bytes).map_err(Error::new)?;
        }
    }
    ClassFile::parse(bytes.into()).map_err(Error::new)
}

fn write_columns(text: &mut String, program: &Program, method: Method<'_>, file: &ClassFile, code: Code<'_>) {
    let bytecode = bytecode_lines(file, code);
    let width = bytecode.iter().map(|(_, line)| line.chars().count()).max().unwrap_or(0).min(WIDEST_COLUMN);
    let mut rows = Vec::new();
    let mut bytecode = bytecode.into_iter().peekable();
    let addresses = Vec::from_iter(method.instructions().map(|(address, _)| address));
    let origins = origins(method, &addresses);
    for ((&address, &origin), is_in_step) in addresses.iter().zip(&origins).zip(longest_rising_run(&origins)) {
        while let Some((_, line)) = bytecode.next_if(|&(offset, _)| is_in_step && offset < origin) {
            rows.push((line, String::new()));
        }
        let left = match bytecode.next_if(|&(offset, _)| is_in_step && offset == origin) {
            Some((_, line)) => line,
            None if is_in_step => String::new(),
            None => format!("      (from {origin})"),
        };
        rows.push((
            left,
            format!("{:4}: {}", address - method.entry(), register_instruction(program, method, address)),
        ));
    }
    rows.extend(bytecode.map(|(_, line)| (line, String::new())));
    rows.extend(handler_rows(program, method, file, code));
    let heading = (
        format!("bytecode: {} bytes", code.bytes().len()),
        format!("register code: {} bytes, {} slots", method.code().len(), method.frame_slots()),
    );
    let width = width.max(heading.0.len());
    for (left, right) in [heading].into_iter().chain(rows) {
        text.extend([format!("  {left:width$} | {right}").trim_end(), "\n"]);
    }
}

/// The offset in the bytecode that each register instruction came from.
fn origins(method: Method<'_>, addresses: &[u32]) -> Vec<u16> {
    let changes = Vec::from_iter(method.tables().into_iter().flat_map(|tables| tables.positions()));
    let origin = |address: &u32| {
        let reached = changes.partition_point(|&(start, _)| start <= address - method.entry());
        changes[..reached].last().map_or(0, |(_, position)| position.bytecode)
    };
    addresses.iter().map(origin).collect()
}

/// Marks the most `values` that never fall. The translator moves and copies blocks, so the two columns cannot both be
/// in order and have every instruction beside its origin.
fn longest_rising_run(values: &[u16]) -> Vec<bool> {
    // `ends[n]` is where the run of length `n + 1` with the least last value ends.
    let (mut ends, mut previous) = (Vec::<usize>::new(), Vec::new());
    for (index, &value) in values.iter().enumerate() {
        let length = ends.partition_point(|&end| values[end] <= value);
        previous.push(ends[..length].last().copied());
        ends.splice(length..ends.len().min(length + 1), [index]);
    }
    let mut marks = vec![false; values.len()];
    std::iter::successors(ends.last().copied(), |&index| previous[index]).for_each(|index| marks[index] = true);
    marks
}

/// Each instruction's offset and text, up to any that cannot be decoded.
fn bytecode_lines(file: &ClassFile, code: Code<'_>) -> Vec<(u16, String)> {
    let (mut lines, mut offset) = (Vec::new(), 0);
    while usize::from(offset) < code.bytes().len()
        && let Ok((instruction, next)) = kvm_classfile::decode(code.bytes(), offset)
    {
        lines.push((offset, format!("{offset:4}: {}", with_constant(file, instruction))));
        offset = next;
    }
    lines
}

/// The text of `instruction`, with the constant that it names in place of the index.
fn with_constant(file: &ClassFile, instruction: Instruction<'_>) -> String {
    let text = instruction.to_string();
    let digits = text.split_once('#').and_then(|(_, rest)| rest.split(',').next());
    let Some(index) = digits.and_then(|digits| digits.parse().ok()) else { return text };
    let constant = match file.constant(index) {
        Some(Constant::Integer(value)) => value.to_string(),
        Some(Constant::Long(value)) => format!("{value}L"),
        Some(Constant::Float(bits)) => format!("{:?}f", f32::from_bits(bits)),
        Some(Constant::Double(bits)) => format!("{:?}", f64::from_bits(bits)),
        Some(Constant::String(string)) => quoted(string).to_string(),
        Some(Constant::Class(name)) => Dotted(name).to_string(),
        Some(Constant::Member(member)) => format!("{}.{}", Dotted(member.class), Text(member.name)),
        Some(Constant::Dynamic(site) | Constant::InvokeDynamic(site)) => Text(site.name).to_string(),
        _ => return text,
    };
    text.replace(&format!("#{index}"), &constant)
}

fn handler_rows(program: &Program, method: Method<'_>, file: &ClassFile, code: Code<'_>) -> Vec<(String, String)> {
    let row = |class: Option<&[u8]>, [start, end, target]: [u32; 3]| {
        format!("catch {} in {start}..{end} -> {target}", Dotted(class.unwrap_or(b"any")))
    };
    let mut left =
        code.handlers().map(|it| row(file.class_name(it.catch_type), [it.start, it.end, it.handler].map(u32::from)));
    let mut right = method.tables().into_iter().flat_map(|tables| tables.handlers()).map(|it| {
        let class = it.class.map(|class| program.class(class).name());
        format!("{}, r{}", row(class, [it.start, it.end, it.target]), it.slot)
    });
    std::iter::from_fn(|| match (left.next(), right.next()) {
        (None, None) => None,
        (left, right) => Some((left.unwrap_or_default(), right.unwrap_or_default())),
    })
    .collect()
}

#[test]
fn copied_blocks_do_not_put_the_rest_out_of_step() {
    assert_eq!(longest_rising_run(&[0, 40, 3, 3, 9, 2, 40]), [true, false, true, true, true, false, true]);
    assert!(longest_rising_run(&[]).is_empty());
}
