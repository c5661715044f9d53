//! Runs random programs on each collector and on a plain graph, and compares the two after every operation.

use std::collections::{HashMap, HashSet};

use kvm_heap::{Cause, Collector, Config, ELEMENTS_OFFSET, MONITOR_SHIFT, OutOfMemory, Ref};
use proptest::prelude::*;
use proptest::test_runner::{Config as Runs, RngSeed, TestRunner};

use crate::fake::{CLASSES, Class, EMPTY, Fake, KB, NUMBER, QUEUE, REFERENT, element};

/// The last root holds an array outside the model. It serves as every queue, and can make full collections dear.
const BALLAST: usize = Fake::ROOTS - 1;

type Id = usize;

#[derive(Clone, Debug)]
enum Operation {
    /// Makes an object, and puts what the root held into its first slot, so that graphs grow.
    Make {
        root: usize,
        class: Class,
        length: u32,
    },
    Clone {
        root: usize,
        source: usize,
    },
    Store {
        object: usize,
        slot: usize,
        value: usize,
    },
    Load {
        root: usize,
        object: usize,
        slot: usize,
    },
    /// Empties a slot into a root, which is how a program hides an object from a marker.
    Take {
        root: usize,
        object: usize,
        slot: usize,
    },
    Drop {
        root: usize,
    },
    Copy {
        source: usize,
        from: usize,
        target: usize,
        to: usize,
        count: usize,
    },
    Hash {
        root: usize,
    },
    SetWeakRoot {
        weak: usize,
        root: usize,
    },
    GetWeakRoot {
        root: usize,
        weak: usize,
    },
    Churn {
        bytes: usize,
    },
    Idle,
    Deliver,
    Collect(Cause),
}

fn operation() -> impl Strategy<Value = Operation> {
    use Operation::*;
    let (root, slot) = (|| 0..BALLAST, || prop_oneof![0..2usize, 0..400usize]);
    let length = prop_oneof![4 => 0..6u32, 1 => 0..400u32];
    let class = prop_oneof![Just(Class::Node), Just(Class::Array), prop::sample::select(&CLASSES[..])];
    let cause = prop_oneof![6 => Just(Cause::Requested), 1 => Just(Cause::Allocation), 1 => Just(Cause::LastResort)];
    prop_oneof![
        60 => (root(), class, length).prop_map(|(root, class, length)| Make { root, class, length }),
        4 => (root(), root()).prop_map(|(root, source)| Clone { root, source }),
        50 => (root(), slot(), root()).prop_map(|(object, slot, value)| Store { object, slot, value }),
        25 => (root(), root(), slot()).prop_map(|(root, object, slot)| Load { root, object, slot }),
        15 => (root(), root(), slot()).prop_map(|(root, object, slot)| Take { root, object, slot }),
        3 => root().prop_map(|root| Drop { root }),
        25 => (root(), slot(), root(), slot(), 0..400usize)
            .prop_map(|(source, from, target, to, count)| Copy { source, from, target, to, count }),
        10 => root().prop_map(|root| Hash { root }),
        4 => (root(), root()).prop_map(|(weak, root)| SetWeakRoot { weak, root }),
        4 => (root(), root()).prop_map(|(root, weak)| GetWeakRoot { root, weak }),
        25 => (0..2 * KB).prop_map(|bytes| Churn { bytes }),
        10 => Just(Idle),
        2 => Just(Deliver),
        3 => cause.prop_map(Collect),
    ]
}

#[derive(Clone)]
struct Object {
    class: Class,
    length: u32,
    /// Goes into the monitor bits and the data.
    stamp: u8,
    slots: Vec<Option<Id>>,
    referent: Option<Id>,
    hash: Option<u32>,
    /// The referent has been cleared, and the heap has yet to hand this over.
    awaited: bool,
}

struct Run {
    fake: Fake,
    objects: Vec<Object>,
    roots: [Option<Id>; BALLAST],
    weak_roots: [Option<Id>; BALLAST],
    /// The objects that the last comparison reached.
    places: HashMap<Ref, Id>,
}

impl Run {
    fn set_root(&mut self, root: usize, object: Ref, id: Option<Id>) {
        self.fake.set_root(root, object);
        self.roots[root] = id;
    }

    /// The id, index and byte offset of a slot of the object in `root`, if it has any.
    fn slot(&self, root: usize, slot: usize) -> Option<(Id, usize, u32)> {
        let id = self.roots[root]?;
        let offsets = self.objects[id].class.slots(self.objects[id].length);
        let index = slot.checked_rem(offsets.len())?;
        Some((id, index, offsets[index]))
    }

    fn make(&mut self, root: usize, class: Class, length: u32) -> Result<(), OutOfMemory> {
        let is_reference = matches!(class, Class::Weak | Class::Soft);
        let other = (root + 1) % BALLAST;
        let object = if is_reference { self.fake.make_reference(class, other) } else { self.fake.make(class, length) }?;
        let stamp = self.objects.len() as u8;
        self.fake.heap.set_header(object, class as u32 | u32::from(stamp) << MONITOR_SHIFT);
        match class {
            Class::Bytes => self.fake.heap.bytes_mut(object, ELEMENTS_OFFSET, length).fill(stamp),
            Class::Node | Class::Wide => self.fake.heap.write_word(object, NUMBER, stamp.into()),
            Class::Weak | Class::Soft => self.fake.store(object, QUEUE, self.fake.root(BALLAST)),
            Class::Empty | Class::Array => {}
        }
        let offsets = class.slots(length);
        let mut slots = vec![None; offsets.len()];
        if let Some(&offset) = offsets.first() {
            self.fake.store(object, offset, self.fake.root(root));
            slots[0] = self.roots[root];
        }
        let referent = self.roots[other].filter(|_| is_reference);
        self.objects.push(Object { class, length, stamp, slots, referent, hash: None, awaited: false });
        self.set_root(root, object, Some(self.objects.len() - 1));
        Ok(())
    }

    /// Returns `None` if the operation does not suit the objects, or memory is short.
    fn apply(&mut self, operation: &Operation) -> Option<()> {
        match *operation {
            Operation::Make { root, class, length } => self.make(root, class, length).ok()?,
            Operation::Clone { root, source } => {
                let original = self.objects[self.slot(source, 0)?.0].clone();
                let copy = self.fake.make(original.class, original.length).ok()?;
                let source = self.fake.root(source);
                self.fake.heap.set_header(copy, self.fake.heap.header(source));
                self.fake.heap.copy_object(source, copy, original.class.bytes(original.length));
                self.objects.push(Object { hash: None, ..original });
                self.set_root(root, copy, Some(self.objects.len() - 1));
            }
            Operation::Store { object, slot, value } => {
                let (id, index, offset) = self.slot(object, slot)?;
                self.fake.store(self.fake.root(object), offset, self.fake.root(value));
                self.objects[id].slots[index] = self.roots[value];
            }
            Operation::Load { root, object, .. } if self.objects[self.roots[object]?].referent.is_some() => {
                let referent = self.fake.heap.referent(self.fake.root(object));
                self.set_root(
                    root,
                    referent,
                    self.objects[self.roots[object]?].referent.filter(|_| !referent.is_null()),
                );
            }
            Operation::Load { root, object, slot } | Operation::Take { root, object, slot } => {
                let (id, index, offset) = self.slot(object, slot)?;
                let object = self.fake.root(object);
                self.set_root(root, self.fake.heap.read_reference(object, offset), self.objects[id].slots[index]);
                if matches!(operation, Operation::Take { .. }) {
                    self.fake.store(object, offset, Ref::NULL);
                    self.objects[id].slots[index] = None;
                }
            }
            Operation::Drop { root } => self.set_root(root, Ref::NULL, None),
            Operation::Copy { source, from, target, to, count } => {
                let array =
                    |root, slot| self.slot(root, slot).filter(|slot| self.objects[slot.0].class == Class::Array);
                let ((source_id, from, _), (target_id, to, _)) = (array(source, from)?, array(target, to)?);
                let count = count.min(self.objects[target_id].slots.len() - to);
                let moved: Vec<_> = self.objects[source_id].slots[from..].iter().copied().take(count).collect();
                self.objects[target_id].slots[to..to + moved.len()].copy_from_slice(&moved);
                let (source, target) = (self.fake.root(source), self.fake.root(target));
                let (from, to) = (element(from as u32), element(to as u32));
                self.fake.heap.copy_references(source, from, target, to, moved.len() as u32);
            }
            Operation::Hash { root } => {
                let id = self.roots[root]?;
                let hash = self.fake.heap.identity_hash(self.fake.root(root)).ok()?;
                assert!(self.objects[id].hash.is_some() || self.objects.iter().all(|other| other.hash != Some(hash)));
                self.objects[id].hash.get_or_insert(hash);
            }
            Operation::SetWeakRoot { weak, root } => {
                (self.fake.roots.weak[weak], self.weak_roots[weak]) = (self.fake.root(root), self.roots[root]);
            }
            Operation::GetWeakRoot { root, weak } => {
                // Like an interned string, this holds no weak reference that the comparison has lost sight of.
                self.weak_roots[weak].filter(|&id| self.objects[id].class == Class::Bytes)?;
                self.fake.heap.keep_alive(self.fake.roots.weak[weak]);
                self.set_root(root, self.fake.roots.weak[weak], self.weak_roots[weak]);
            }
            Operation::Churn { bytes } => self.fake.churn(bytes).ok()?,
            Operation::Idle => drop(self.fake.heap.use_idle_time(&mut self.fake.roots)),
            Operation::Deliver => self.deliver(),
            Operation::Collect(cause) => self.fake.collect(cause),
        }
        Some(())
    }

    fn deliver(&mut self) {
        while let Some(reference) = self.fake.heap.take_pending() {
            assert!(self.fake.heap.referent(reference).is_null());
            if let Some(&id) = self.places.get(&reference) {
                assert!(std::mem::take(&mut self.objects[id].awaited), "delivered twice, or for no reason");
            }
        }
    }

    /// What the model's roots reach without passing through weak references, or soft ones unless `softly`.
    fn reachable(&self, softly: bool) -> HashSet<Id> {
        let (mut reached, mut queue) = (HashSet::new(), self.roots.to_vec());
        while let Some(id) = queue.pop() {
            if let Some(object) = id.filter(|&id| reached.insert(id)).map(|id| &self.objects[id]) {
                queue.extend(object.slots.iter().filter(|slot| slot.is_some()));
                queue.push(object.referent.filter(|_| softly && object.class == Class::Soft));
            }
        }
        reached
    }

    /// Walks both graphs together. `exact` says that every weak reference that can be cleared must have been.
    fn compare(&mut self, softly: bool, exact: bool) {
        let reachable = self.reachable(softly);
        let mut addresses = HashMap::new();
        self.places.clear();
        // A referent may be dead and not yet cleared, but then so is all that only it reaches, and none is freed yet.
        let mut queue: Vec<_> = (0..BALLAST).map(|root| (self.fake.root(root), self.roots[root])).collect();
        while let Some((place, id)) = queue.pop() {
            assert_eq!(place.is_null(), id.is_none());
            let Some(id) = id else { continue };
            assert_eq!(*self.places.entry(place).or_insert(id), id, "two objects have become one");
            if let Some(known) = addresses.insert(id, place) {
                assert_eq!(known, place, "one object has become two");
                continue;
            }
            let (heap, object) = (&mut self.fake.heap, &mut self.objects[id]);
            assert_eq!(heap.header(place), object.class as u32 | u32::from(object.stamp) << MONITOR_SHIFT);
            assert_eq!(heap.size_of(place, &self.fake.roots), object.class.bytes(object.length).next_multiple_of(4));
            match object.class {
                Class::Bytes => {
                    assert!(heap.bytes(place, ELEMENTS_OFFSET, object.length).iter().all(|&byte| byte == object.stamp));
                }
                Class::Node | Class::Wide => assert_eq!(heap.read_word(place, NUMBER), object.stamp.into()),
                _ => {}
            }
            if let Some(hash) = object.hash.filter(|_| reachable.contains(&id)) {
                assert_eq!(heap.identity_hash(place), Ok(hash));
            }
            let offsets = object.class.slots(object.length);
            queue.extend(offsets.iter().zip(&object.slots).map(|(&at, &id)| (heap.read_reference(place, at), id)));
            if let Some(referent) = object.referent {
                let target = heap.read_reference(place, REFERENT);
                if target.is_null() {
                    assert!(!reachable.contains(&referent), "a reference was cleared too soon");
                    (object.referent, object.awaited) = (None, true);
                } else {
                    // A cleared reference that waits for delivery is held by the heap itself.
                    let may_be_pending = heap.has_pending()
                        && matches!(CLASSES[heap.class(target) as usize], Class::Weak | Class::Soft)
                        && heap.read_reference(target, REFERENT).is_null();
                    assert!(!exact || may_be_pending || reachable.contains(&referent), "a reference was not cleared");
                    queue.push((target, Some(referent)));
                }
            }
        }
        for (place, id) in self.fake.roots.weak.iter().zip(&mut self.weak_roots) {
            match id.filter(|id| reachable.contains(id)) {
                Some(id) => assert_eq!(*place, addresses[&id]),
                None if place.is_null() => *id = None,
                None => {}
            }
        }
    }

    fn play(config: Config, ballast: u32, operations: &[Operation]) {
        let mut fake = Fake::with(Config { limit: config.limit + 4 * ballast as usize, ..config });
        fake.make_in(BALLAST, Class::Array, ballast);
        // Use up the requests that are never refused.
        (0..10).for_each(|_| fake.collect(Cause::Requested));
        let (roots, weak_roots) = Default::default();
        let mut run = Self { fake, objects: Vec::new(), roots, weak_roots, places: HashMap::new() };
        for operation in operations.iter().chain(&[Operation::Collect(Cause::Allocation), Operation::Deliver]) {
            run.fake.roots.log.clear();
            run.apply(operation);
            let softly = run.fake.roots.log.iter().all(|collection| collection.cause() != Cause::LastResort);
            run.compare(softly, matches!(operation, Operation::Collect(_)));
            let heap = &run.fake.heap;
            assert!(heap.used() <= heap.capacity() && heap.capacity() <= heap.limit());
        }
        assert!(run.places.values().all(|&id| !run.objects[id].awaited), "a cleared reference was not delivered");

        (0..Fake::ROOTS).for_each(|root| run.fake.set_root(root, Ref::NULL));
        run.fake.collect(Cause::Allocation);
        assert_eq!((run.fake.heap.used(), run.fake.heap.has_pending()), (EMPTY, false));
        assert!(run.fake.roots.weak.iter().all(|root| root.is_null()));
    }
}

fn agrees_with_the_model(collector: Collector) {
    let config = (2 * KB..24 * KB, prop::bool::weighted(0.1)).prop_map(move |(limit, stress)| Config {
        limit,
        collector,
        stress,
        preallocate: false,
    });
    let ballast = prop_oneof![3 => Just(0), 1 => Just(17_000)];
    let program = (config, ballast, prop::collection::vec(operation(), 0..1500));
    let runs = Runs { rng_seed: RngSeed::Fixed(1999), failure_persistence: None, ..Runs::default() };
    let outcome = TestRunner::new(runs).run(&program, |(config, ballast, operations)| {
        Run::play(config, if config.stress { 0 } else { ballast }, &operations);
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn compact_agrees_with_the_model() {
    agrees_with_the_model(Collector::Compact);
}

#[test]
fn generational_agrees_with_the_model() {
    agrees_with_the_model(Collector::Generational);
}

#[test]
fn incremental_agrees_with_the_model() {
    agrees_with_the_model(Collector::Incremental);
}
