//! Counting the steps of linking a method, which bounds its time and lets the VM charge fuel for it.

use kvm_image::ClassId;

use crate::errors::{Linked, error};
use crate::{Link, limits};

impl Link<'_> {
    pub(crate) fn note_steps(&mut self, steps: usize) {
        self.state.steps = self.state.steps.saturating_add(steps);
        self.state.work = self.state.work.saturating_add(steps);
    }

    /// Pays the most that a search for a member of `class` can take.
    pub(crate) fn pay_for_search(&mut self, class: ClassId) -> Linked {
        let class = self.program.class(class);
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

    /// Whether to do work that can be left undone.
    pub(crate) fn has_steps_to_spare(&self) -> bool {
        self.state.steps < limits::LINKING_STEPS / 16
    }
}
