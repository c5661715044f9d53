//! Small images of each kind that the decoders have a way of their own for.

const WIDTH: u8 = 19;
const HEIGHT: u8 = 11;

pub(crate) fn pictures() -> Vec<Vec<u8>> {
    let mut files = Vec::new();
    for is_interlaced in [false, true] {
        let kinds = [(0, 1), (0, 8), (0, 16), (2, 8), (2, 16), (3, 1), (3, 4), (3, 8), (4, 8), (6, 8), (6, 16)];
        files.extend(kinds.map(|(color_type, depth)| png(color_type, depth, is_interlaced)));
        files.push(gif(is_interlaced));
    }
    for samplings in [&[0x11][..], &[0x11; 3], &[0x22, 0x11, 0x11], &[0x21, 0x11, 0x11], &[0x12, 0x11, 0x11, 0x12]] {
        files.extend([BASELINE, PROGRESSIVE].map(|process| jpeg(process, samplings)));
    }
    files.push(jpeg(LOSSLESS, &[0x11; 3]));
    files
}

/// Its checksums are zero, since kvm ignores them.
fn png(color_type: u8, depth: u8, is_interlaced: bool) -> Vec<u8> {
    let chunk =
        |name: &[u8], contents: &[u8]| [&(contents.len() as u32).to_be_bytes(), name, contents, &[0; 4]].concat();
    // Each of these bytes is a valid filter, wherever a row begins. There are enough for the deepest pixels.
    let rows = Vec::from_iter((0..140).map(|index| index % 5));
    let length = rows.len() as u16;
    let stored = [&[0x78, 0x01, 0x01][..], &length.to_le_bytes(), &(!length).to_le_bytes(), &rows, &[0; 4]].concat();
    let transparency = match color_type {
        0 | 3 => chunk(b"tRNS", &[0, 1]),
        2 => chunk(b"tRNS", &[0, 1, 0, 2, 0, 3]),
        _ => chunk(b"sBIT", &[8; 4][..usize::from(color_type - 2)]),
    };
    let animation = [chunk(b"acTL", &[0, 0, 0, 1, 0, 0, 0, 0]), {
        let words = [0u32, 5, 3, 0, 0, 1].map(u32::to_be_bytes);
        chunk(b"fcTL", &[words.as_flattened(), &[0, 0]].concat())
    }];
    [
        b"\x89PNG\r\n\x1a\n".to_vec(),
        chunk(b"IHDR", &[0, 0, 0, 5, 0, 0, 0, 3, depth, color_type, 0, 0, is_interlaced.into()]),
        if color_type == 3 { chunk(b"PLTE", &rows[..15]) } else { chunk(b"gAMA", &[0, 0, 177, 143]) },
        transparency,
        if depth == 8 { animation.concat() } else { chunk(b"bKGD", &[0, 1]) },
        chunk(b"IDAT", &stored),
        chunk(b"IEND", &[]),
    ]
    .concat()
}

/// Its codes have eight bits, because it clears the table before that outgrows them.
fn gif(is_interlaced: bool) -> Vec<u8> {
    const CLEAR: u8 = 128;
    let rows = (0..HEIGHT).flat_map(|row| [CLEAR].into_iter().chain((0..WIDTH).map(move |column| (row + column) % 4)));
    let codes = Vec::from_iter(rows.chain([CLEAR + 1]));
    let screen = [WIDTH + 1, 0, HEIGHT + 2, 0, 0x81, 0, 0];
    let frame = [b',', 1, 0, 2, 0, WIDTH, 0, HEIGHT, 0, u8::from(is_interlaced) << 6, 7, codes.len() as u8];
    [b"GIF89a", &screen[..], b"abcdefghijkl", b"!\xf9\x04\x01\0\0\x02\0", &frame, &codes, b"\0;"].concat()
}

const BASELINE: u8 = 0xc0;
const PROGRESSIVE: u8 = 0xc2;
const LOSSLESS: u8 = 0xc3;

/// Its Huffman codes are all the strings of two bits, so any bytes will do for a scan.
fn jpeg(process: u8, samplings: &[u8]) -> Vec<u8> {
    let segment = |marker: u8, contents: &[u8]| {
        [&[0xff, marker][..], &(contents.len() as u16 + 2).to_be_bytes(), contents].concat()
    };
    let table = |class: u8, symbols: [u8; 4]| segment(0xc4, &[&[class, 0, 4][..], &[0; 14], &symbols].concat());
    let numbers = Vec::from_iter(1..=samplings.len() as u8);
    let scan = |components: &[u8], band: [u8; 3]| {
        let selectors = components.iter().flat_map(|&number| [number, 0]);
        let header = Vec::from_iter([components.len() as u8].into_iter().chain(selectors).chain(band));
        [segment(0xda, &header), b"\x41\x10\x04".repeat(12)].concat()
    };
    let scans = match process {
        BASELINE => scan(&numbers, [0, 63, 0]),
        LOSSLESS => scan(&numbers, [4, 0, 0]),
        _ => {
            [scan(&numbers, [0, 0, 1]), scan(&[1], [1, 63, 1]), scan(&numbers, [0, 0, 0x10]), scan(&[1], [1, 63, 0x10])]
                .concat()
        }
    };
    let components = numbers.iter().zip(samplings).flat_map(|(&number, &sampling)| [number, sampling, 0]);
    [
        vec![0xff, 0xd8],
        segment(0xee, &[b"Adobe\0\x64\0\0\0\0", &[if samplings.len() == 4 { 2 } else { 1 }][..]].concat()),
        segment(0xdb, &Vec::from_iter(0..=64)),
        segment(0xdd, &[0, 0]),
        segment(
            process,
            &Vec::from_iter([8, 0, HEIGHT, 0, WIDTH, samplings.len() as u8].into_iter().chain(components)),
        ),
        table(0, [0, 1, 2, 3]),
        table(0x10, [0, 0x01, 0x11, 0x21]),
        scans,
        vec![0xff, 0xd9],
    ]
    .concat()
}
