//! PNG, JPEG and GIF.

use std::error::Error;
use std::io::Cursor;

use jpeg_decoder::PixelFormat;
use kvm_midp::Picture;

/// A small file can claim any size. This many take 64 MB.
const MOST_PIXELS: usize = 16 << 20;
const OPAQUE: u8 = 0xff;

type Decoded<T> = Result<T, Box<dyn Error>>;

pub fn decode(file: &[u8]) -> Result<Picture, String> {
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

/// Games recolour sprites by patching a palette, and not all of them mend the checksum. To save 12 bytes, some also leave
/// out the last chunk.
fn decode_png(file: &[u8]) -> Decoded<Picture> {
    let file = [file, b"\0\0\0\0IEND\0\0\0\0"].concat();
    let mut decoder = png::Decoder::new(Cursor::new(file));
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
    count_pixels(info.width, info.height)?;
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

/// A frame as a PNG.
pub fn encode((width, height): (u16, u16), pixels: &[u32]) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width.into(), height.into());
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&Vec::from_iter(
        pixels.iter().flat_map(|pixel| [16, 8, 0].map(|shift| (pixel >> shift) as u8)),
    ))?;
    writer.finish()?;
    Ok(file)
}
