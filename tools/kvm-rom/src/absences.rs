//! What an image lacks that its kept code may ask for.

use std::collections::{BTreeMap, BTreeSet};

use kvm_classfile::Dotted;
use kvm_image::ClassFlags;

use crate::inputs::Inputs;
use crate::report::Reporter;
use crate::shake::Shaker;
use crate::uses::{Needs, Use};

/// The most warnings in a build. The report has all.
const MOST_WARNINGS: usize = 8;
/// `Connector.open` turns the errors of this class into `ConnectionNotFoundException`.
const SCHEMES: &[u8] = b"java/kvm/io/Schemes";
const CONNECTOR: &[u8] = b"javax/microedition/io/Connector";

#[derive(Default)]
pub(crate) struct Absences {
    /// A line for each class or cause.
    pub warnings: Vec<String>,
    /// Sections for the report.
    pub report: String,
}

fn dotted(name: &str) -> String {
    Dotted(name.as_bytes()).to_string()
}

fn and_more(count: usize) -> String {
    if count > 0 { format!(", and {count} more in the report") } else { String::new() }
}

impl Absences {
    /// `has_rules` tells whether the user has given thought to what is found by name.
    pub fn find(shaker: &Shaker, inputs: &Inputs, uses: &[Use], has_rules: bool) -> Self {
        let mut absences = Self::default();
        absences.add_uses(shaker, uses, has_rules);
        absences.add_omitted(shaker, &inputs.omitted);
        absences.add_unfindable(shaker, inputs, has_rules);
        if absences.warnings.len() > MOST_WARNINGS {
            let rest = absences.warnings.drain(MOST_WARNINGS - 1..).len();
            absences.warnings.push(format!("the report has {rest} more classes that kept code will not find"));
        }
        absences
    }

    fn add_section(&mut self, title: &str, entries: impl IntoIterator<Item = String>) {
        let lines =
            String::from_iter(entries.into_iter().map(|entry| format!("\n{entry}").replace('\n', "\n          ")));
        if !lines.is_empty() {
            self.report += &format!("\n{title}{lines}\n");
        }
    }

    /// Where the program reflects, with a warning for each cause that keeps it from working.
    fn add_uses(&mut self, shaker: &Shaker, uses: &[Use], has_rules: bool) {
        let lacks = [
            (Needs::Data, !has_rules && shaker.describes_classes(), "no keep-rule keeps reflective data"),
            (Needs::Linker, !shaker.kept.is_loadable, "a closed image cannot define classes"),
        ];
        for (needs, _, cause) in lacks.into_iter().filter(|&(_, is_lacking, _)| is_lacking) {
            if let [Use { callee, place, .. }, rest @ ..] =
                &Vec::from_iter(uses.iter().filter(|it| it.needs == needs))[..]
            {
                self.warnings.push(format!("{cause}: LinkageError from {callee} in {place}{}", and_more(rest.len())));
            }
        }
        let entries = uses.iter().map(|Use { callee, place, needs }| {
            let note = if *needs == Needs::Linker { ", which needs a loadable image" } else { "" };
            format!("{place}: {callee}{note}")
        });
        self.add_section("Where the program reflects.", entries);
    }

    fn add_omitted(&mut self, shaker: &Shaker, omitted: &BTreeSet<String>) {
        let reporter = Reporter { program: shaker.program(), kept: &shaker.kept };
        let failures = Vec::from_iter(reporter.failures().into_iter().filter(|it| omitted.contains(&it.message)));
        let (mut places, mut schemes) = (BTreeMap::<_, BTreeSet<_>>::new(), BTreeSet::new());
        for failure in &failures {
            let class = shaker.program().method(failure.method).class();
            if [SCHEMES, CONNECTOR].contains(&class.name()) && failure.message.starts_with("java/kvm/io/") {
                schemes.insert(dotted(&failure.message));
            } else {
                // The application's own code comes first.
                let place = (class.flags().contains(ClassFlags::LIBRARY), &failure.place);
                places.entry(&failure.message).or_default().insert(place);
            }
        }
        for (class, places) in places {
            let Some((_, first)) = places.first() else { continue };
            let more = and_more(places.len() - 1);
            self.warnings.push(format!("{} is omitted: NoClassDefFoundError in {first}{more}", dotted(class)));
        }
        if !schemes.is_empty() {
            let classes = Vec::from_iter(schemes).join(", ");
            self.warnings.push(format!("Connector.open throws ConnectionNotFoundException for what needs {classes}"));
        }
        let entries = BTreeSet::from_iter(failures.iter().map(|failure| reporter.explain(failure)));
        self.add_section("Kept code that throws because a class is omitted.", entries);
    }

    /// The classes that `Class.forName` would find under the launcher, and does not in the image.
    fn add_unfindable(&mut self, shaker: &Shaker, inputs: &Inputs, has_rules: bool) {
        if !shaker.finds_classes_by_name() {
            return;
        }
        let kept = BTreeSet::from_iter(shaker.kept.classes.keys().map(|&id| shaker.program().class(id).name()));
        let is_absent = |name: &&String| !kept.contains(&*kvm_classfile::mutf8::from_str(name));
        let constants = shaker.constants_as_class_names();
        let named = constants.iter().filter(|name| inputs.classes.contains(*name) || inputs.omitted.contains(*name));
        let named = BTreeSet::from_iter(named.filter(is_absent));
        for name in &named {
            let cause = if inputs.omitted.contains(*name) { "is omitted" } else { "cannot be loaded" };
            self.warnings.push(format!("{} {cause}: ClassNotFoundException from Class.forName", dotted(name)));
        }
        let unreached = Vec::from_iter(inputs.application_classes.iter().filter(is_absent));
        // A loadable image can be given the rest later.
        if !has_rules && !shaker.kept.is_loadable && !unreached.is_empty() && shaker.computes_class_names() {
            self.warnings.push(format!(
                "Class.forName is given names that are not constants, and will not find {} classes of the class path \
                 that the report lists; a keep-rule keeps one",
                unreached.len()
            ));
        }
        let absent = BTreeSet::from_iter(named.into_iter().chain(unreached));
        self.add_section("Classes that Class.forName will not find.", absent.into_iter().map(|name| dotted(name)));
    }
}
