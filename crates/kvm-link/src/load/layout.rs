//! Where fields lie. Each takes whole words.
//!
//! An instance is its header, its superclass's fields, and then its own in the order of the class file. Static fields
//! have the references first, so that one count tells the collector which they are.

use alloc::vec::Vec;

use kvm_classfile::{Constant, Field, FieldFlags};
use kvm_image::{Access, FieldDefinition, ValueKind};

use super::ClassLoader;
use super::find::Pending;
use crate::common::errors::{Linked, within_limit};
use crate::common::limits;
use crate::common::primitives::narrowed;
use crate::common::sort::sort;

const HEADER_WORDS: u32 = 1;

pub(super) struct Layout {
    pub fields: Vec<FieldDefinition>,
    pub instance_words: u16,
    pub references: Vec<u32>,
    pub static_words: u16,
    pub static_references: u16,
}

impl ClassLoader<'_> {
    pub(super) fn lay_out(&mut self, class: &Pending) -> Linked<Layout> {
        let file = &class.file;
        let superclass = class.superclass().map(|id| self.program.class(id));
        let mut instance_words = superclass.map_or(HEADER_WORDS, |superclass| superclass.instance_words());
        let inherited = |chunk| superclass.map_or(0, |superclass| superclass.references(chunk));
        let mut references: Vec<u32> = (0..instance_words.div_ceil(32)).map(inherited).collect();

        let is_static = |field: &Field<'_>| field.flags().contains(FieldFlags::STATIC);
        let is_reference = |field: &Field<'_>| ValueKind::of(field.descriptor()) == ValueKind::Reference;
        let static_references = file.fields().filter(is_static).filter(is_reference).count() as u32;
        let (mut next_reference, mut static_words) = (0, static_references);

        // The index in the file in the high half, and the position in the low half.
        let mut placed = Vec::new();
        for (index, field) in file.fields().enumerate() {
            let next = match (is_static(&field), is_reference(&field)) {
                (true, true) => &mut next_reference,
                (true, false) => &mut static_words,
                (false, _) => &mut instance_words,
            };
            let position = *next;
            *next += u32::from(ValueKind::of(field.descriptor()).slots());
            within_limit(file.name(), *next as usize, limits::FIELD_WORDS, "words of fields")?;
            references.resize(instance_words.div_ceil(32) as usize, 0);
            if !is_static(&field) && is_reference(&field) {
                references[position as usize / 32] |= 1 << (position % 32);
            }
            placed.push((index as u32) << 16 | position);
        }

        let field = |entry: u32| file.field(entry as usize >> 16);
        let key = |entry| (field(entry).name(), field(entry).descriptor());
        sort(&mut placed, &|a, b| key(a).cmp(&key(b)));
        let mut fields = Vec::with_capacity(placed.len());
        for entry in placed {
            let field = field(entry);
            fields.push(FieldDefinition {
                name: self.text(field.name())?,
                descriptor: self.text(field.descriptor())?,
                access: Access::from_bits_truncate((field.flags() - FieldFlags::TRANSIENT).bits()),
                position: entry as u16,
                initial_value: self.initial_value(field)?,
            });
        }
        Ok(Layout {
            fields,
            instance_words: instance_words as u16,
            references,
            static_words: static_words as u16,
            static_references: static_references as u16,
        })
    }

    fn initial_value(&mut self, field: Field<'_>) -> Linked<Option<u64>> {
        Ok(Some(match field.constant_value() {
            Some(Constant::Integer(value)) => u64::from(narrowed(value, field.descriptor()[0]) as u32),
            Some(Constant::Float(bits)) => bits.into(),
            Some(Constant::Long(value)) => value as u64,
            Some(Constant::Double(bits)) => bits,
            Some(Constant::String(text)) => self.string(text)?.0.into(),
            _ => return Ok(None),
        }))
    }
}
