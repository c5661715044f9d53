//! Turns `.j` files into classes, for bytecode that javac does not emit. `tests/README.md` gives the syntax.

mod method;

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use bitflags::Flags;
use kvm_classfile::ClassFlags;
use kvm_classfile::writer::ClassWriter;

use crate::files;

/// An instruction, a label or a directive, as words.
type Statement<'a> = Vec<&'a str>;

/// Writes the classes of `source` below `output`.
pub(crate) fn assemble(source: &Path, output: &Path) -> Result<()> {
    let classes = assemble_text(&fs::read_to_string(source)?).with_context(|| source.display().to_string())?;
    classes.into_iter().try_for_each(|(name, bytes)| files::write(&output.join(format!("{name}.class")), bytes))
}

/// The name and the class file of each class in the text of a `.j` file.
pub fn assemble_text(text: &str) -> Result<Vec<(String, Vec<u8>)>> {
    let statements = statements(text)?;
    let classes = statements.chunk_by(|_, next| next[0] != ".class").map(|class| {
        let (name, bytes) = write_class(class).with_context(|| format!("in `{}`", class[0].join(" ")))?;
        Ok((name.to_owned(), bytes))
    });
    classes.collect()
}

/// Drops the comments, and expands `.define` and `.repeat`.
fn statements(text: &str) -> Result<Vec<Statement<'_>>> {
    let mut macros: HashMap<&str, Vec<Statement>> = HashMap::new();
    let mut all = Vec::new();
    for line in text.lines() {
        let line = line.split_once('#').map_or(line, |(code, _)| code).trim();
        let expand = |list| -> Vec<Statement> {
            let each = str::split(list, ',').map(|it| it.split_whitespace().collect::<Statement>());
            each.filter(|it| !it.is_empty()).flat_map(|it| macros.get(it[0]).cloned().unwrap_or(vec![it])).collect()
        };
        match line.splitn(3, ' ').collect::<Vec<_>>()[..] {
            [".define", name, list] => _ = macros.insert(name, expand(list)),
            [".repeat", count, list] => all.extend(vec![expand(list); count.parse()?].concat()),
            _ => all.extend(expand(line)),
        }
    }
    Ok(all)
}

fn write_class<'a>(statements: &[Statement<'a>]) -> Result<(&'a str, Vec<u8>)> {
    let [".class", version, ref modifiers @ .., name, "extends", superclass] = statements[0][..] else {
        bail!("expected `.class VERSION FLAGS NAME extends CLASS`");
    };
    let class_flags: ClassFlags = flags(modifiers)?;
    let mut class = ClassWriter::new(version.parse()?, class_flags, name.as_bytes(), Some(superclass.as_bytes()));
    for part in statements[1..].chunk_by(|_, next| !matches!(next[0], ".implements" | ".field" | ".method")) {
        match (&part[0][..], &part[1..]) {
            ([".implements", interface], []) => class.interface(interface.as_bytes()),
            ([".field", modifiers @ .., name, descriptor], []) => {
                class.field(flags(modifiers)?, name.as_bytes(), descriptor.as_bytes(), &[]);
            }
            ([".method", modifiers @ .., name, descriptor, "stack", stack, "locals", locals], body) => {
                let code = method::code(&mut class.pool, body, stack.parse()?, locals.parse()?);
                let code = code.with_context(|| format!("in method {name}"))?;
                class.method(flags(modifiers)?, name.as_bytes(), descriptor.as_bytes(), &[code]);
            }
            ([".method", modifiers @ .., name, descriptor], []) => {
                class.method(flags(modifiers)?, name.as_bytes(), descriptor.as_bytes(), &[]);
            }
            (words, _) => bail!("cannot read `{}`", words.join(" ")),
        }
    }
    Ok((name, class.finish()?))
}

fn flags<F: Flags>(modifiers: &[&str]) -> Result<F> {
    modifiers.iter().try_fold(F::empty(), |flags, modifier| {
        Ok(flags.union(F::from_name(&modifier.to_uppercase()).with_context(|| format!("unknown flag {modifier}"))?))
    })
}
