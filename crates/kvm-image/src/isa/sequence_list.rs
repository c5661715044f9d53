//! Written by `cargo xtask sequences`.

/// Hands the sequences to `$consumer`, as `[Op forwarded, ..]` for each.
#[macro_export]
macro_rules! for_each_sequence {
    ($consumer:ident) => {
        $consumer! {
            [IAddImm 0, IfLt 1]
        }
    };
}
