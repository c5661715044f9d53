//! Copying arrays. `System.arraycopy` words its refusals as HotSpot does.

use core::ops::Range;

use kvm_classfile::mutf8::{Dotted, Text};
use kvm_heap::{ELEMENTS_OFFSET, Ref};
use kvm_image::{Class, ClassId, Element, Known};

use super::{Context, Local, Stop};

const SIDES: [&str; 2] = ["source", "destination"];

impl Context<'_> {
    /// `System.arraycopy`, in [steps](Self::step).
    #[inline]
    pub fn copy_array(&mut self, source: Local, from: i32, target: Local, to: i32, count: i32) -> Result<(), Stop> {
        let (source, target) = (self.object(source), self.object(target));
        let classes = [self.machine.context.class_of(source), self.machine.context.class_of(target)];
        let element = self.program().class(classes[0]).element();
        let is_alike = classes[0] == classes[1] || self.program().class(classes[1]).element() == element;
        let (Some(element), true) = (element, is_alike) else { return Err(self.refuse_classes(classes)) };

        let lengths = [self.machine.context.heap.array_length(source), self.machine.context.heap.array_length(target)];
        if (from | to | count) < 0 || from as u32 + count as u32 > lengths[0] || to as u32 + count as u32 > lengths[1] {
            return Err(self.refuse_range(classes[0], [from, to], count, lengths));
        }
        let step = self.step(count as usize)?;
        // Steps go from the end where they would otherwise overwrite what later ones copy.
        let start = if source == target && from < to { count as usize - step.range.end } else { step.range.start };
        let [from, to] = [from, to].map(|index| index as u32 + start as u32);
        self.copy_elements(element, (source, from), (target, to), step.range.len() as u32)?;
        self.end_step(&step)
    }

    /// A new array with the elements of `source` in `range`, which it has. It is made in [steps](Self::step).
    #[inline]
    pub fn copy_of_range(&mut self, source: Local, range: Range<usize>) -> Result<Local, Stop> {
        let (class, length) = (self.class_of(source), self.array_length(source)?);
        let element = self.element_type(class)?;
        assert!(range.end <= length);
        let mut step = self.step(range.len())?;
        let copy = step.partial.map_or_else(|| self.new_array_in_steps(class, range.len() as i32), Ok)?;
        step.partial = Some(copy);
        let (from, to) = ((range.start + step.range.start) as u32, step.range.start as u32);
        self.copy_elements(element, (self.object(source), from), (self.object(copy), to), step.range.len() as u32)?;
        self.end_step(&step).map(|()| copy)
    }

    #[inline]
    fn copy_elements(
        &mut self,
        element: Element,
        (source, from): (Ref, u32),
        (target, to): (Ref, u32),
        count: u32,
    ) -> Result<(), Stop> {
        let offset = |index: u32| ELEMENTS_OFFSET + (index << element.shift());
        let bytes = count << element.shift();
        self.charge_bytes(bytes as usize);
        if element == Element::Reference {
            return self.copy_references(source, offset(from), target, offset(to), count);
        }
        self.machine.context.heap.copy_bytes(source, offset(from), target, offset(to), bytes);
        Ok(())
    }

    /// Copies up to the first element that does not fit.
    fn copy_references(&mut self, source: Ref, from: u32, target: Ref, to: u32, count: u32) -> Result<(), Stop> {
        let [source_class, target_class] = [source, target].map(|array| self.machine.context.class_of(array));
        let mut fitting = count;
        if target_class != Known::ObjectArray.id() && !self.is_subtype(source_class, target_class) {
            self.charge(count as usize);
            let (context, mut fitting_class) = (&self.machine.context, None);
            // Most arrays hold few classes, in runs.
            let fits = |index: &u32| {
                let element = context.heap.read_reference(source, from + 4 * index);
                element.is_null() || {
                    let class = Some(context.class_of(element));
                    core::mem::replace(&mut fitting_class, class) == class || self.fits(element, target_class)
                }
            };
            fitting = (0..count).take_while(fits).count() as u32;
        }
        self.machine.context.heap.copy_references(source, from, target, to, fitting);
        if fitting == count {
            return Ok(());
        }
        Err(self.machine.throw_about(Known::ArrayStoreException, |program, f| {
            let component = |class| Dotted(program.class(class).component().map_or(&[], Class::name));
            let (source, target) = (component(source_class), component(target_class));
            write!(
                f,
                "arraycopy: element type mismatch: can not cast one of the elements of {source}[] \
                 to the type of the destination array, {target}"
            )
        }))
    }

    #[cold]
    fn refuse_classes(&mut self, classes: [ClassId; 2]) -> Stop {
        self.machine.throw_about(Known::ArrayStoreException, |program, f| {
            let [source, target] = classes.map(|class| program.class(class));
            match SIDES.iter().zip([source, target]).find(|(_, class)| class.element().is_none()) {
                Some((side, class)) => write!(f, "arraycopy: {side} type {} is not an array", Dotted(class.name())),
                None => write!(f, "arraycopy: type mismatch: can not copy {}[] into {}[]", kind(source), kind(target)),
            }
        })
    }

    #[cold]
    fn refuse_range(&mut self, class: ClassId, starts: [i32; 2], count: i32, lengths: [u32; 2]) -> Stop {
        self.machine.throw_about(Known::ArrayIndexOutOfBoundsException, |program, f| {
            let end = |side: usize| starts[side] as u32 + count as u32;
            let side = match starts.iter().position(|&start| start < 0) {
                Some(side) => write!(f, "arraycopy: {} index {}", SIDES[side], starts[side]).map(|()| side)?,
                None if count < 0 => return write!(f, "arraycopy: length {count} is negative"),
                None => {
                    let side = usize::from(end(0) <= lengths[0]);
                    write!(f, "arraycopy: last {} index {}", SIDES[side], end(side)).map(|()| side)?
                }
            };
            write!(f, " out of bounds for {}[{}]", kind(program.class(class)), lengths[side])
        })
    }
}

fn kind(array: Class<'_>) -> Text<'_> {
    let primitive = array.component().filter(|_| array.element() != Some(Element::Reference));
    Text(primitive.map_or(b"object array", Class::name))
}
