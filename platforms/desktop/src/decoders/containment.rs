//! Turns a panic into an error, with nothing on standard error. It needs a build whose panics unwind.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use std::thread;

/// How jpeg-decoder names the threads that it starts. If one panics, the thread that waits for it does too.
const JPEG_THREAD: &str = "worker thread for component";

thread_local! {
    static IS_CONTAINED: Cell<bool> = const { Cell::new(false) };
}

fn silence_contained_panics() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !IS_CONTAINED.get() && !thread::current().name().is_some_and(|name| name.starts_with(JPEG_THREAD)) {
            report(panic);
        }
    }));
}

/// The result of `work`, or the message of its panic. The caller must then drop whatever `work` was changing.
pub fn contain<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(silence_contained_panics);
    IS_CONTAINED.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CONTAINED.set(false);
    result.map_err(|cause| {
        let message = cause.downcast_ref::<String>().map(String::as_str).or_else(|| cause.downcast_ref().copied());
        format!("the decoder failed: {}", message.unwrap_or("no cause is known"))
    })
}

#[cfg(test)]
mod tests {
    use std::env;
    use std::process::Command;

    use super::contain;

    #[test]
    fn a_panic_is_an_error() {
        let index = std::hint::black_box(7);
        assert_eq!(contain(|| index), Ok(7));
        assert_eq!(contain::<()>(|| panic!("fixed")), Err("the decoder failed: fixed".into()));
        assert_eq!(contain::<()>(|| panic!("at {index}")), Err("the decoder failed: at 7".into()));
        assert!(std::panic::catch_unwind(|| panic!("not contained")).is_err());
    }

    #[test]
    fn only_other_panics_are_printed() {
        let run = Command::new(env::current_exe().unwrap()).args(["a_panic_is_an_error", "--nocapture"]).output();
        let errors = String::from_utf8(run.unwrap().stderr).unwrap();
        assert!(errors.matches("panicked").count() == 1 && errors.contains("not contained"), "{errors}");
    }
}
