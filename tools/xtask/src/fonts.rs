//! The bitmap fonts of MIDP, whose format crates/kvm-midp/src/raster/font.rs describes.
//!
//! It needs Debian's `otf2bdf` and `fonts-dejavu-core`. New fonts change every screenshot.

use std::collections::BTreeMap;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use kvm_suite::{files, root};

const FAMILIES: [(&str, &str); 4] =
    [("sans", "Sans"), ("sans-bold", "Sans-Bold"), ("mono", "SansMono"), ("mono-bold", "SansMono-Bold")];

/// The name, the size in pixels, the height of a line, and its ascent.
const SIZES: [(&str, u8, u8, u8); 3] = [("small", 10, 13, 10), ("medium", 12, 15, 12), ("large", 15, 18, 14)];

/// Latin, Greek, Cyrillic, punctuation, arrows and shapes, and last the box that stands for the rest.
const CHARACTERS: &str = "32_126 160_383 536_539 900_974 1024_1119 1168_1169 8208_8230 8364 8470 8482 8592_8597 \
    9632_9633 9650 9654 9658 9660 9664 9668 9675 9679 9733_9734 9824_9831 10003 65533";

pub fn build() -> Result<()> {
    for (family, typeface) in FAMILIES {
        for (size, pixels, height, ascent) in SIZES {
            let source = format!("/usr/share/fonts/truetype/dejavu/DejaVu{typeface}.ttf");
            let mut command = Command::new("otf2bdf");
            command.args(["-r", "72", "-p", &pixels.to_string(), "-l", CHARACTERS, &source]);
            // The older interpreter hints both ways, which pixels with no shades need.
            command.env("FREETYPE_PROPERTIES", "truetype:interpreter-version=35");
            // Its exit status says nothing: it is 8 after a good run.
            let bdf = String::from_utf8(command.output().context("cannot run otf2bdf")?.stdout)?;
            let glyphs = bdf.split("STARTCHAR").skip(1).map(|glyph| pack(glyph, height, ascent).context("bad BDF"));
            let glyphs = glyphs.collect::<Result<BTreeMap<_, _>>>()?;
            ensure!(glyphs.keys().copied().take(95).eq(32..127), "otf2bdf made no ASCII of {source}");
            let file = Vec::from_iter([height, ascent].into_iter().chain(glyphs.into_values().flatten()));
            files::write(&root().join(format!("crates/kvm-midp/fonts/{family}-{size}.bin")), file)?;
        }
    }
    Ok(())
}

/// One glyph of a BDF file, cut to the line's height and to 16 columns.
fn pack(glyph: &str, height: u8, ascent: u8) -> Option<(u16, Vec<u8>)> {
    let numbers = |key: &str| -> Option<Vec<i32>> {
        glyph.lines().find_map(|line| line.strip_prefix(key))?.split_whitespace().map(|it| it.parse().ok()).collect()
    };
    let (character, advance) = (*numbers("ENCODING")?.first()? as u16, *numbers("DWIDTH")?.first()?);
    let [_, rows, left, bottom] = numbers("BBX")?[..] else { return None };
    let bitmap = Vec::from_iter(glyph.lines().skip_while(|line| *line != "BITMAP").skip(1).take(rows as usize));
    let mut packed = [character.to_be_bytes(), [advance as u8, left as u8]].concat();
    for row in 0..i32::from(height) {
        let hex = usize::try_from(row - (i32::from(ascent) - bottom - rows)).ok().and_then(|index| bitmap.get(index));
        packed.extend(u16::from_str_radix(&format!("{:0<4.4}", hex.unwrap_or(&"")), 16).ok()?.to_be_bytes());
    }
    Some((character, packed))
}
