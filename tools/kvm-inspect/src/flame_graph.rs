//! Draws sampled stacks as a flame graph in SVG.

use std::collections::BTreeMap;
use std::fmt::Write;

const WIDTH: f64 = 1200.0;
const MARGIN: f64 = 10.0;
const ROW: usize = 17;
/// Of the 12-pixel monospaced font.
const CHARACTER_WIDTH: f64 = 7.3;
/// What is narrower could be neither seen nor pointed at.
const LEAST_WIDTH: f64 = 0.3;

/// A frame, and the run of samples that have it.
#[derive(Debug, PartialEq)]
struct Bar<'a> {
    name: &'a str,
    depth: usize,
    start: u64,
    end: u64,
}

/// Stacks are in order, so those that share their outer frames are neighbours.
fn bars(stacks: &BTreeMap<Vec<String>, u64>) -> Vec<Bar<'_>> {
    let (mut bars, mut open, mut start) = (Vec::<Bar<'_>>::new(), Vec::<usize>::new(), 0);
    for (stack, count) in stacks {
        let shared = open.iter().zip(stack).take_while(|&(&bar, name)| bars[bar].name == name).count();
        open.truncate(shared);
        for (depth, name) in stack.iter().enumerate().skip(shared) {
            open.push(bars.len());
            bars.push(Bar { name, depth, start, end: start });
        }
        start += count;
        open.iter().for_each(|&bar| bars[bar].end = start);
    }
    bars
}

/// Each of `stacks` has its outermost frame first, and a count of samples.
pub fn draw(stacks: &BTreeMap<Vec<String>, u64>) -> String {
    let total: u64 = stacks.values().sum();
    let pixels = |samples: u64| samples as f64 * (WIDTH - 2.0 * MARGIN) / total as f64;
    let mut bars = bars(stacks);
    bars.retain(|bar| pixels(bar.end - bar.start) >= LEAST_WIDTH);
    let rows = bars.iter().map(|bar| bar.depth + 1).max().unwrap_or(0);
    let height = (rows + 3) * ROW;
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" font-family="monospace" font-size="12">
<rect width="100%" height="100%" fill="white"/>
<text x="{MARGIN}" y="{ROW}">{total} samples. Callees are above their callers, and width is time. Point at a bar for its figures.</text>
"#
    );
    for Bar { name, depth, start, end } in bars {
        let (x, y, width) = (MARGIN + pixels(start), (rows + 1 - depth) * ROW, pixels(end - start));
        let (samples, percent) = (end - start, (end - start) as f64 * 100.0 / total as f64);
        _ = writeln!(
            svg,
            r#"<g><title>{} ({samples} samples, {percent:.1}%)</title><rect x="{x:.1}" y="{y}" width="{width:.1}" height="{}" fill="{}" stroke="white" stroke-width="0.3"/><text x="{:.1}" y="{}">{}</text></g>"#,
            escaped(name),
            ROW - 1,
            colour(name),
            x + 3.0,
            y + 12,
            escaped(&fitted(name, ((width - 6.0) / CHARACTER_WIDTH) as usize)),
        );
    }
    svg + "</svg>\n"
}

/// The end of a name says the most.
fn fitted(name: &str, room: usize) -> String {
    match name.chars().count().checked_sub(room) {
        None | Some(0) => name.to_owned(),
        _ if room < 3 => String::new(),
        Some(excess) => "…".chars().chain(name.chars().skip(excess + 1)).collect(),
    }
}

/// Blue for the VM's own work, green for the library and orange for the application, each in a range of shades.
fn colour(name: &str) -> String {
    let hue = match name {
        _ if name.starts_with('[') => 195,
        _ if name.starts_with("java.") || name.starts_with("javax.") => 85,
        _ => 15,
    };
    let shade = name.bytes().fold(0, |hash, byte| (hash * 7 + u32::from(byte)) % 31);
    format!("hsl({},75%,70%)", hue + shade)
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stacks(lines: &[(&str, u64)]) -> BTreeMap<Vec<String>, u64> {
        lines.iter().map(|&(stack, count)| (stack.split(';').map(str::to_owned).collect(), count)).collect()
    }

    #[test]
    fn a_caller_spans_its_callees() {
        let stacks = stacks(&[("a", 1), ("a;b;c", 2), ("a;d;c", 3), ("e;d", 4)]);
        let spans = Vec::from_iter(bars(&stacks).into_iter().map(|bar| (bar.name, bar.depth, bar.start..bar.end)));
        let expected = [
            ("a", 0, 0..6),
            ("b", 1, 1..3),
            ("c", 2, 1..3),
            ("d", 1, 3..6),
            ("c", 2, 3..6),
            ("e", 0, 6..10),
            ("d", 1, 6..10),
        ];
        assert_eq!(spans, expected);
    }

    #[test]
    fn names_stay_text() {
        let svg = draw(&stacks(&[("A&B.<init>", 3), ("C.run", 1)]));
        assert!(svg.contains("<title>A&amp;B.&lt;init&gt; (3 samples, 75.0%)</title>"), "{svg}");
        assert!(draw(&BTreeMap::new()).contains("0 samples"));
        assert_eq!([9, 5, 2].map(|room| fitted("app.é.run", room)), ["app.é.run", "….run", ""]);
    }
}
