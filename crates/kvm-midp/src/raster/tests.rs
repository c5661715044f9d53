use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use proptest::prelude::*;

use super::*;

const SIZE: i32 = 24;
const WHITE: u32 = 0xffff_ffff;

fn drawn_in(clip: [i32; 4], color: u32, draw: impl FnOnce(&mut Pen)) -> Vec<u32> {
    let mut pixels = vec![WHITE; (SIZE * SIZE) as usize];
    draw(&mut Pen::new([SIZE, clip[0], clip[1], clip[2], clip[3], 0, 0, color as i32, 0, 0], &mut pixels));
    pixels
}

fn drawn(draw: impl FnOnce(&mut Pen)) -> Vec<u32> {
    drawn_in([0, 0, SIZE, SIZE], OPAQUE, draw)
}

/// The rows that have ink, with a slash between them.
fn sketch(draw: impl FnOnce(&mut Pen)) -> String {
    let pixels = drawn(draw);
    let rows =
        pixels.chunks(SIZE as usize).map(|row| row.iter().map(|&it| if it == WHITE { '.' } else { '#' }).collect());
    let rows: Vec<String> = rows.map(|row: String| row.trim_end_matches('.').into()).collect();
    rows.join("/").trim_end_matches('/').into()
}

fn area(x: i32, y: i32, width: i32, height: i32) -> Area {
    Area { x, y, width, height }
}

#[test]
fn an_outline_is_a_pixel_larger_than_a_fill() {
    assert_eq!(sketch(|pen| pen.fill_rect(area(1, 0, 3, 2))), ".###/.###");
    assert_eq!(sketch(|pen| pen.round_rect(area(1, 0, 3, 2), (0, 0), false)), ".####/.#..#/.####");
    assert_eq!(sketch(|pen| pen.round_rect(area(0, 0, 0, 0), (0, 0), false)), "#");
    assert_eq!(sketch(|pen| pen.round_rect(area(0, 0, -1, 3), (0, 0), false)), "");
    assert_eq!(sketch(|pen| pen.arc(area(0, 0, 5, 5), Sweep::Whole, true)), ".###/#####/#####/#####/.###");
    assert_eq!(sketch(|pen| pen.arc(area(0, 0, 4, 4), Sweep::Whole, false)), ".###/#...#/#...#/#...#/.###");
}

#[test]
fn arcs_turn_anticlockwise_from_three_o_clock() {
    let quarter = |start, degrees| sketch(|pen| pen.arc(area(0, 0, 6, 6), Sweep::new(start, degrees), true));
    assert_eq!(quarter(0, 90), "...##/...###/...###");
    assert_eq!(quarter(0, -90), "///...###/...###/...##");
    assert_eq!(quarter(450, 270), ".##/###/###/######/######/.####");
    assert_eq!(quarter(30, 0), "");
}

#[test]
fn the_transforms_are_those_of_sprite() {
    let rows = Rows { pixels: &[1, 2, 3, 4, 5, 6], offset: 0, scan_length: 3, width: 3, height: 2 };
    let shown = |transform| {
        let pixels = drawn(|pen| pen.blit(rows, transform, 0, 0));
        pixels.iter().filter(|&&it| it != WHITE).fold(0, |digits, it| 10 * digits + (it & 0xff))
    };
    assert_eq!([0, 1, 2, 3, 4, 5, 6, 7].map(shown), [123456, 456123, 321654, 654321, 142536, 415263, 362514, 635241]);
}

#[test]
fn blending_rounds_to_the_nearest() {
    for alpha in 0..=255 {
        for (near, far) in [(0, 255), (255, 0), (200, 13), (255, 255), (1, 254)] {
            let mean = (near * alpha + far * (255 - alpha) + 127) / 255;
            assert_eq!(blend(alpha << 24 | (near * 0x010101), OPAQUE | (far * 0x010101)), OPAQUE | (mean * 0x010101));
        }
    }
    assert_eq!(blend(0x8012_3456, 0x00ff_ffff), 0x8012_3456);
    assert_eq!(blend(0x80ff_0000, 0x8000_00ff), 0xc0aa_0055);
}

#[test]
fn every_font_has_its_glyphs_in_order() {
    for number in 0..96 {
        let font = Font::new(number);
        assert!(font.ascent() < font.height());
        let missing = drawn(|pen| pen.text("\u{4e2d}", 0, 0));
        for text in ["A", "~", "é", "Ж", "Ω", "€", "…"] {
            assert!(font.width(text.encode_utf16()) > 0);
            assert_ne!(drawn(|pen| pen.text(text, 0, 0)), missing);
        }
    }
    assert_eq!(Font::new(32).width("iW\n".encode_utf16()), 2 * Font::new(32).width([0x20]));
}

fn coordinate() -> impl Strategy<Value = i32> {
    prop_oneof![6 => -8..32, 1 => any::<i32>(), 1 => Just(i32::MIN), 1 => Just(i32::MAX)]
}

proptest! {
    #[test]
    fn a_clip_hides_pixels_and_moves_none(
        clip in [0..12, 0..12, 8..SIZE, 8..SIZE],
        [a, b, c, d, e, f] in proptest::array::uniform6(coordinate()),
        shape in 0..8,
    ) {
        let source = Vec::from_iter(0..1024);
        let draw = |pen: &mut Pen| match shape {
            0 => pen.line((a, b), (c, d)),
            1 => pen.polygon(&[[a, b], [c, d], [e, f]]),
            2 | 3 => pen.arc(area(a, b, c, d), Sweep::new(e.wrapping_mul(20), f.wrapping_mul(20)), shape == 2),
            4 | 5 => pen.round_rect(area(a, b, c, d), (e, f), shape == 4),
            6 => pen.text("Wg", a, b),
            _ => pen.blit(Rows { pixels: &source, offset: 300, scan_length: e, width: c, height: d }, f, a, b),
        };
        let inside = drawn_in(clip, OPAQUE, |pen| pen.fill_rect(area(0, 0, SIZE, SIZE)));
        let hidden = drawn(draw).into_iter().zip(inside).map(|(pixel, mask)| if mask == WHITE { WHITE } else { pixel });
        prop_assert_eq!(drawn_in(clip, OPAQUE, draw), Vec::from_iter(hidden));
    }

    #[test]
    fn a_line_is_the_same_either_way_and_as_a_polygon([a, b, c, d] in proptest::array::uniform4(coordinate())) {
        let line = sketch(|pen| pen.line((a, b), (c, d)));
        prop_assert_eq!(&line, &sketch(|pen| pen.line((c, d), (a, b))));
        prop_assert_eq!(&line, &sketch(|pen| pen.polygon(&[[a, b], [c, d]])));
    }

    #[test]
    fn a_translucent_polygon_draws_no_pixel_twice(corners in proptest::collection::vec([-4..28, -4..28], 1..7)) {
        let pixels = drawn_in([0, 0, SIZE, SIZE], 0x8000_0000, |pen| pen.polygon(&corners));
        prop_assert!(pixels.iter().all(|&pixel| pixel == WHITE || pixel == 0xff7f_7f7f));
    }
}

#[test]
fn large_shapes_are_drawn_in_bounded_steps_that_touch_each_pixel_once() {
    for (width, height) in [(700, 600), (70_000, 6), (3, 140_000)] {
        let area = Area { x: 0, y: 0, width, height };
        let source = Vec::from_iter((0..width * height).map(|index| 0x8000_0000 | index as u32));
        let rows = Rows { pixels: &source, offset: 0, scan_length: width, width, height };
        let shapes: [&dyn Fn(&mut Pen); 5] = [
            &|pen| pen.fill_rect(area),
            &|pen| pen.arc(area, Sweep::new(10, 300), true),
            &|pen| pen.line((0, 0), (width, height)),
            &|pen| pen.polygon(&[[0, 0], [2 * width, 1], [1, 2 * height]]),
            &|pen| pen.blit(rows, 8 | 3, 0, 0),
        ];
        let settings = |left, top, right, bottom| [width, left, top, right, bottom, 0, 0, 0x4012_3456, 0, 0];
        for shape in shapes {
            let (mut stepped, mut by_rows) = (vec![WHITE; source.len()], vec![WHITE; source.len()]);
            let mut next = Some(0);
            while let Some(start) = next {
                let mut pen = Pen::new(settings(1, 1, width, height), &mut stepped).starting_at(start);
                shape(&mut pen);
                assert!(pen.work() < 2 * STEP + 100, "{}", pen.work());
                next = Some(pen.next_start()).filter(|&pixel| pixel != 0);
            }
            (1..height).for_each(|row| shape(&mut Pen::new(settings(1, row, width, row + 1), &mut by_rows)));
            assert!(stepped == by_rows && stepped.iter().any(|&pixel| pixel != WHITE), "{width} by {height}");
        }
    }
}
