//! Counting the steps of linking a method, which bounds its time and lets the VM charge fuel for it.

use kvm_image::ClassId;

use super::Resolver;
use crate::common::errors::{Linked, error};
use crate::common::limits;

impl Resolver<'_> {
    /// Starts the count for another method.
    pub fn reset_steps(&mut self) {
        self.state.steps = 0;
    }

    pub(super) fn note_steps(&mut self, steps: usize) {
        self.state.steps = self.state.steps.saturating_add(steps);
        self.loader.note_work(steps);
    }

    /// Pays the most that a search for a member of `class` can take.
    pub(super) fn pay_for_search(&mut self, class: ClassId) -> Linked {
        let class = self.program().class(class);
        let (depth, interfaces) = (class.depth() as usize, class.interfaces().len());
        self.note_steps((1 + depth + interfaces) * (1 + interfaces));
        if self.state.steps > limits::LINKING_STEPS {
            return Err(error!(
                LinkageError,
                "a method is past the limit of {} steps of linking",
                limits::LINKING_STEPS
            ));
        }
        Ok(())
    }

    /// Whether there are steps left for work that can be left undone, such as translating a callee to inline it.
    pub(crate) fn can_afford_optional_work(&self) -> bool {
        self.state.steps < limits::LINKING_STEPS / 16
    }
}
