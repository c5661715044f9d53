//! The values of the numerals of the Basic Multilingual Plane that are not decimal digits.

/// Runs in order, each as its first code point, its length, its first value and the step to the next.
#[rustfmt::skip]
static RUNS: &[(u16, u8, u16, u16)] = &[
    (0x00B2, 2, 2, 1), (0x00B9, 1, 1, 0), (0x09F9, 1, 16, 0), (0x0BF0, 2, 10, 90), (0x0BF2, 1, 1000, 0),
    (0x0C78, 4, 0, 1), (0x0C7C, 3, 1, 1), (0x0D70, 2, 10, 90), (0x0D72, 1, 1000, 0), (0x1369, 9, 1, 1),
    (0x1372, 10, 10, 10), (0x137C, 1, 10000, 0), (0x16EE, 3, 17, 1), (0x17F0, 10, 0, 1), (0x19DA, 1, 1, 0),
    (0x2070, 1, 0, 0), (0x2074, 6, 4, 1), (0x2080, 10, 0, 1), (0x215F, 1, 1, 0), (0x2160, 12, 1, 1),
    (0x216C, 2, 50, 50), (0x216E, 2, 500, 500), (0x2170, 12, 1, 1), (0x217C, 2, 50, 50), (0x217E, 2, 500, 500),
    (0x2180, 1, 1000, 0), (0x2181, 2, 5000, 5000), (0x2185, 2, 6, 44), (0x2187, 2, 50000, 50000), (0x2189, 1, 0, 0),
    (0x2460, 20, 1, 1), (0x2474, 20, 1, 1), (0x2488, 20, 1, 1), (0x24EA, 1, 0, 0), (0x24EB, 10, 11, 1),
    (0x24F5, 10, 1, 1), (0x24FF, 1, 0, 0), (0x2776, 10, 1, 1), (0x2780, 10, 1, 1), (0x278A, 10, 1, 1),
    (0x3007, 1, 0, 0), (0x3021, 9, 1, 1), (0x3038, 3, 10, 10), (0x3192, 4, 1, 1), (0x3220, 10, 1, 1),
    (0x3248, 8, 10, 10), (0x3251, 15, 21, 1), (0x3280, 10, 1, 1), (0x32B1, 15, 36, 1), (0xA6E6, 9, 1, 1),
    (0xA6EF, 1, 0, 0), (0xF96B, 1, 3, 0), (0xF973, 1, 10, 0), (0xF978, 1, 2, 0), (0xF9B2, 1, 0, 0),
    (0xF9D1, 1, 6, 0), (0xF9D3, 1, 6, 0), (0xF9FD, 1, 10, 0),
];

pub fn value(code_point: u32) -> Option<u32> {
    let &(start, len, first, step) = RUNS[..RUNS.partition_point(|run| u32::from(run.0) <= code_point)].last()?;
    let index = code_point - u32::from(start);
    (index < len.into()).then(|| u32::from(first) + index * u32::from(step))
}
