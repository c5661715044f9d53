//! PNG, JPEG and GIF.

use std::error::Error;
use std::io::Cursor;
use std::num::NonZero;

use jpeg_decoder::PixelFormat;
use kvm_midp::Picture;

/// A small file can claim any size. This many take 64 MB.
const MOST_PIXELS: usize = 16 << 20;
/// Each scan of a JPEG is a pass over its pixels, and can take as little as ten bytes of the file. Ten scans are usual.
const MOST_SCANNED_PIXELS: usize = 32 * MOST_PIXELS;
const START_OF_SCAN: [u8; 2] = [0xff, 0xda];
const PNG_SIGNATURE_SIZE: usize = 8;
const MOST_COLORS: usize = 256;
const OPAQUE: u8 = 0xff;

type Decoded<T> = Result<T, Box<dyn Error>>;

/// Decodes an image file, or says what is wrong with it. Unlike [`Decoders`](crate::Decoders), it lets a panic pass.
pub fn decode_picture(file: &[u8]) -> Result<Picture, String> {
    let picture = match file {
        [0x89, b'P', b'N', b'G', ..] => decode_png(file),
        [0xff, 0xd8, ..] => decode_jpeg(file),
        [b'G', b'I', b'F', ..] => decode_gif(file),
        _ => Err("it is not PNG, JPEG or GIF".into()),
    };
    picture.map_err(|cause| format!("Cannot decode the image: {cause}"))
}

fn count_pixels(width: impl Into<u64>, height: impl Into<u64>) -> Decoded<usize> {
    let (width, height) = (width.into(), height.into());
    let count = usize::try_from(width * height).ok().filter(|&count| count <= MOST_PIXELS);
    Ok(count.ok_or_else(|| format!("{width} by {height} pixels are too many"))?)
}

/// From gray or RGB, each with or without alpha.
fn to_argb(samples: &[u8], channels: usize) -> Vec<u32> {
    let pixels = samples.chunks_exact(channels).map(|pixel| match *pixel {
        [gray] => [OPAQUE, gray, gray, gray],
        [gray, alpha] => [alpha, gray, gray, gray],
        [red, green, blue, alpha] => [alpha, red, green, blue],
        _ => [OPAQUE, pixel[0], pixel[1], pixel[2]],
    });
    pixels.map(u32::from_be_bytes).collect()
}

/// A PNG with only whole colours in its palette, and no more than can be indexed: the crate panics on any other. It also
/// gets the last chunk, which some games leave out to save 12 bytes.
fn mend_png(file: &[u8]) -> Vec<u8> {
    let file = [file, b"\0\0\0\0IEND\0\0\0\0"].concat();
    let (signature, mut rest) = file.split_at(PNG_SIGNATURE_SIZE);
    let mut mended = signature.to_vec();
    while let Some((&length, after)) = rest.split_first_chunk()
        && let Some((&name, after)) = after.split_first_chunk()
        && let Some((mut contents, after)) = after.split_at_checked(u32::from_be_bytes(length) as usize)
    {
        if name == *b"PLTE" {
            contents = &contents[..3 * MOST_COLORS.min(contents.len() / 3)];
        }
        let (checksum, after) = after.split_at(after.len().min(4));
        for part in [&(contents.len() as u32).to_be_bytes(), &name, contents, checksum] {
            mended.extend(part);
        }
        rest = after;
    }
    mended.extend(rest);
    mended
}

/// Games recolour sprites by patching a palette, and not all of them mend the checksum.
fn decode_png(file: &[u8]) -> Decoded<Picture> {
    let mut decoder = png::Decoder::new(Cursor::new(mend_png(file)));
    decoder.ignore_checksums(true);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info()?;
    let channels = reader.output_color_type().0.samples();
    let mut samples = vec![0; count_pixels(reader.info().width, reader.info().height)? * channels];
    let frame = reader.next_frame(&mut samples)?;
    Ok(Picture { width: frame.width, pixels: to_argb(&samples[..frame.buffer_size()], channels) })
}

fn decode_jpeg(file: &[u8]) -> Decoded<Picture> {
    let mut decoder = jpeg_decoder::Decoder::new(file);
    decoder.read_info()?;
    let info = decoder.info().ok_or("it has no frame")?;
    let scans = file.windows(2).filter(|&pair| pair == START_OF_SCAN).count();
    if count_pixels(info.width, info.height)?.saturating_mul(scans) > MOST_SCANNED_PIXELS {
        return Err(format!("{scans} scans are too many for its size").into());
    }
    let samples = decoder.decode()?;
    let pixels = match info.pixel_format {
        PixelFormat::L8 => to_argb(&samples, 1),
        PixelFormat::RGB24 => to_argb(&samples, 3),
        PixelFormat::CMYK32 => {
            let light = |ink: u8, black: u8| (u16::from(!ink) * u16::from(!black) / 255) as u8;
            let rgb = samples.as_chunks().0.iter().flat_map(|&[c, m, y, black]| [c, m, y].map(|ink| light(ink, black)));
            to_argb(&Vec::from_iter(rgb), 3)
        }
        PixelFormat::L16 => return Err("it has more than 8 bits in a sample".into()),
    };
    Ok(Picture { width: info.width.into(), pixels })
}

/// The first frame, in its place.
fn decode_gif(file: &[u8]) -> Decoded<Picture> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    options.set_memory_limit(gif::MemoryLimit::Bytes(const { NonZero::new(4 * MOST_PIXELS as u64).unwrap() }));
    let mut decoder = options.read_info(file)?;
    let width = usize::from(decoder.width());
    let mut pixels = vec![0; count_pixels(decoder.width(), decoder.height())?];
    let frame = decoder.read_next_frame()?.ok_or("it has no frame")?;
    let rows = pixels.chunks_mut(width.max(1)).skip(frame.top.into());
    for (row, samples) in rows.zip(frame.buffer.chunks(4 * usize::from(frame.width.max(1)))) {
        row.iter_mut().skip(frame.left.into()).zip(to_argb(samples, 4)).for_each(|(place, pixel)| *place = pixel);
    }
    Ok(Picture { width: width as u32, pixels })
}

#[cfg(test)]
mod tests {
    use super::decode_picture;

    /// Two pixels, of the colours 0 and 1.
    fn png_with_palette(palette: &[u8]) -> Vec<u8> {
        let header = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\0\x02\0\0\0\x01\x08\x03\0\0\0....";
        let rows = b"....\0\0\0\x0eIDAT\x78\x01\x01\x03\0\xfc\xff\0\0\x01........";
        [&header[..], &(palette.len() as u32).to_be_bytes(), b"PLTE", palette, rows].concat()
    }

    #[test]
    fn a_palette_of_any_length_gives_its_whole_colours() {
        for length in (3..12).chain(765..775).chain([3000]) {
            let palette = Vec::from_iter((1..=6).cycle().take(length));
            let second = if length < 6 { 0xff00_0000 } else { 0xff04_0506 };
            assert_eq!(decode_picture(&png_with_palette(&palette)).unwrap().pixels, [0xff01_0203, second], "{length}");
        }
    }

    #[test]
    fn a_jpeg_cannot_ask_for_endless_passes() {
        let frame = b"\xff\xd8\xff\xc2\0\x0b\x08\x10\0\x10\0\x01\x01\x11\0";
        let file = [&frame[..], &b"\xff\xda\0\x08\x01\x01\0\x01\x3f\0".repeat(1000)].concat();
        assert_eq!(decode_picture(&file).unwrap_err(), "Cannot decode the image: 1000 scans are too many for its size");
    }
}
