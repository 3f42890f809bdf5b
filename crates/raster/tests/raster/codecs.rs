//! PNG and GIF.

use std::time::Duration;

use blitpunk_raster::{Bitmap, Color, GifEncoder, ImageError, decode_gif};
use gif::DisposalMethod;
use glam::ivec2;
use png::{BitDepth, ColorType};

use crate::{
    allocation::allocated_by,
    pictures::{bitmap, text},
    scenes::Scenes,
};

/// Red, green, blue, and a fourth colour that stands for clear.
const PALETTE: [u8; 12] = [255, 0, 0, 0, 255, 0, 0, 0, 255, 9, 9, 9];

fn png_file(width: u32, height: u32, color: ColorType, depth: BitDepth, samples: Option<&[u8]>) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if color == ColorType::Indexed {
        encoder.set_palette(&PALETTE);
        encoder.set_trns(&[255, 255, 255, 0]);
    }
    let mut writer = encoder.write_header().unwrap();
    samples.inspect(|samples| writer.write_image_data(samples).unwrap());
    drop(writer);
    file
}

/// A file of one-row patches, each with its left edge, indices, disposal and delay.
fn gif_file(width: u16, height: u16, patches: &[(u16, &[u8], DisposalMethod, u16)]) -> Vec<u8> {
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &PALETTE).unwrap();
    for &(left, indices, dispose, delay) in patches {
        let patch = gif::Frame::from_indexed_pixels(indices.len() as u16, 1, indices, Some(3));
        encoder.write_frame(&gif::Frame { left, dispose, delay, ..patch }).unwrap();
    }
    encoder.into_inner().unwrap()
}

fn captured(frames: &[Bitmap], duration: Duration) -> Vec<(Bitmap, u32)> {
    let mut encoder = GifEncoder::new(Vec::new(), frames[0].size()).unwrap();
    frames.iter().for_each(|frame| encoder.add_frame(frame, duration).unwrap());
    let frames = decode_gif(&encoder.finish().unwrap()).unwrap();
    frames.into_iter().map(|frame| (frame.bitmap, frame.milliseconds)).collect()
}

#[test]
fn a_png_gives_back_the_same_pixels() {
    let noise = Scenes::new(3, ivec2(200, 200), 0.0).backdrop();
    assert_eq!(Bitmap::from_png(&noise.to_png().unwrap()), Ok(noise));
    assert!(Bitmap::new((0, 3)).to_png().is_err());
}

#[test]
fn every_kind_of_png_is_read() {
    for (color, depth, samples, expected) in [
        (ColorType::Grayscale, BitDepth::One, &[0b1000_0000][..], "#k"),
        (ColorType::GrayscaleAlpha, BitDepth::Eight, &[255, 255, 255, 0], "#."),
        (ColorType::Indexed, BitDepth::Two, &[0b1011_0000], "b."),
        (ColorType::Rgb, BitDepth::Sixteen, &[255, 255, 0, 0, 0, 0, 0, 0, 255, 255, 0, 0], "rg"),
        (ColorType::Rgba, BitDepth::Eight, &[0, 0, 255, 255, 9, 9, 9, 0], "b."),
    ] {
        assert_eq!(text(&Bitmap::from_png(&png_file(2, 1, color, depth, Some(samples))).unwrap()), expected);
    }
}

#[test]
fn an_image_over_the_limit_is_refused_before_it_is_decoded() {
    let patch = (0, &[0][..], DisposalMethod::Keep, 0);
    let png = png_file(9_000, 16_385, ColorType::Rgba, BitDepth::Eight, None);
    let (wide_gif, long_gif) = (gif_file(16_385, 9_000, &[patch]), gif_file(4096, 4096, &[patch; 17]));
    let bytes = allocated_by(|| {
        assert_eq!(Bitmap::from_png(&png), Err(ImageError::TooLarge { width: 9_000, height: 16_385 }));
        assert_eq!(decode_gif(&wide_gif), Err(ImageError::TooLarge { width: 16_385, height: 9_000 }));
        assert_eq!(decode_gif(&long_gif), Err(ImageError::TooLong));
    });
    assert!(bytes < 1 << 20, "{bytes} bytes");
    assert!(Bitmap::from_png(&Bitmap::new((16_384, 1)).to_png().unwrap()).is_ok());
}

#[test]
fn a_file_that_is_cut_short_or_of_another_format_is_an_error() {
    let png = bitmap("rg b.").to_png().unwrap();
    let gif = gif_file(2, 1, &[(0, &[0, 1], DisposalMethod::Keep, 0)]);
    assert!((0..png.len() - 16).all(|length| Bitmap::from_png(&png[..length]).is_err()));
    assert!((0..gif.len() - 2).all(|length| decode_gif(&gif[..length]).is_err()));
    assert!(Bitmap::from_png(&gif).unwrap_err().to_string().starts_with("not a valid PNG image"));
    assert!(decode_gif(&png).unwrap_err().to_string().starts_with("not a valid GIF image"));
}

#[test]
fn gif_frames_are_merged_as_their_disposal_says() {
    let file = gif_file(
        4,
        1,
        &[
            (0, &[0, 0, 0, 3], DisposalMethod::Keep, 5),
            (1, &[1, 3], DisposalMethod::Previous, 0),
            (2, &[2], DisposalMethod::Background, 30),
            (3, &[1, 1, 1], DisposalMethod::Keep, 2),
        ],
    );
    let frames = decode_gif(&file).unwrap();
    assert_eq!(frames.iter().map(|frame| text(&frame.bitmap)).collect::<Vec<_>>(), ["rrr.", "rgr.", "rrb.", "rr.g"]);
    assert_eq!(frames.iter().map(|frame| frame.milliseconds).collect::<Vec<_>>(), [50, 100, 300, 20]);
}

#[test]
fn a_capture_keeps_256_colours_exactly_and_joins_equal_frames() {
    let first = Bitmap::from_fn((16, 16), |place| Color::rgb(place.x as u8, place.y as u8, 7));
    let mut second = first.clone();
    second.set((5, 9), Color::WHITE);
    let frames = captured(&[first.clone(), first.clone(), second.clone()], Duration::from_millis(40));
    assert_eq!(frames, [(first, 80), (second, 40)]);
}

#[test]
fn a_capture_at_60_frames_a_second_keeps_time() {
    let frames: Vec<_> = (0..120).map(|index| Bitmap::filled((2, 2), Color::hex(index))).collect();
    let delays: Vec<_> = captured(&frames, Duration::from_secs(1) / 60).into_iter().map(|(_, delay)| delay).collect();
    assert_eq!(delays.iter().sum::<u32>(), 2000);
    assert!(delays.iter().all(|delay| (20..=30).contains(delay)), "{delays:?}");
}

#[test]
fn a_capture_of_many_colours_comes_close() {
    let gradient = Bitmap::from_fn((128, 128), |place| Color::rgb(2 * place.x as u8, 2 * place.y as u8, 0));
    let (copy, _) = &captured(std::slice::from_ref(&gradient), Duration::ZERO)[0];
    let error: u32 = copy.to_rgba().into_iter().zip(gradient.to_rgba()).map(|(a, b)| u32::from(a.abs_diff(b))).sum();
    assert!(error / (128 * 128) < 24, "{error}");
}

#[test]
fn a_capture_refuses_sizes_that_do_not_fit() {
    assert!(GifEncoder::new(Vec::new(), ivec2(0, 5)).is_err());
    let mut encoder = GifEncoder::new(Vec::new(), ivec2(2, 2)).unwrap();
    assert!(encoder.add_frame(&Bitmap::new((3, 2)), Duration::ZERO).is_err());
}
