//! The files of the class path that a program reads.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use core::ops::ControlFlow;

use kvm_platform::{Channel, Place};

use super::LoaderState;
use crate::common::limits;

type Contents = Result<Option<Cow<'static, [u8]>>, String>;

fn is_plain(path: &str) -> bool {
    !path.split('/').any(|part| matches!(part, "" | "." | ".."))
}

impl LoaderState {
    pub fn resource(&mut self, path: &str, limit: usize) -> Contents {
        if !is_plain(path) {
            return Ok(None);
        }
        self.state.application.read_resource(path, limit.min(limits::RESOURCE_BYTES)).map_err(|error| error.to_string())
    }

    /// The URL of the file or folder at `path`, after `skipped` others.
    pub fn locate_resource(&mut self, path: &str, skipped: usize) -> Option<String> {
        self.with_place(path, skipped, |place| place.url.unwrap_or_else(|| format!("kvm:/{path}")))
    }

    pub fn read_resource(&mut self, path: &str, skipped: usize, limit: usize) -> Contents {
        let read = self.with_place(path, skipped, |place| (place.read)(limit.min(limits::RESOURCE_BYTES)));
        read.unwrap_or(Ok(None)).map_err(|error| error.to_string())
    }

    pub fn open_resource(&mut self, path: &str, skipped: usize) -> Option<Box<dyn Channel>> {
        self.with_place(path, skipped, |place| place.open?())?
    }

    fn with_place<T>(&mut self, path: &str, mut skipped: usize, action: impl FnOnce(Place<'_>) -> T) -> Option<T> {
        if !path.is_empty() && !is_plain(path.strip_suffix('/').unwrap_or(path)) {
            return None;
        }
        let (mut action, mut result) = (Some(action), None);
        _ = self.state.application.visit_places(path, &mut |place| {
            // With no room, a file that exists is an error and is not read.
            if matches!((place.read)(0), Ok(None)) {
                return ControlFlow::Continue(());
            } else if skipped > 0 {
                skipped -= 1;
                return ControlFlow::Continue(());
            }
            result = action.take().map(|action| action(place));
            ControlFlow::Break(())
        });
        result
    }
}
