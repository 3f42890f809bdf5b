//! Scaling a finished frame to a window.

use crate::{Bitmap, Color, Region};

/// Stretches `source` over `area` of a window's pixels, with no filtering, and paints all around it `border`.
///
/// `target` holds rows of `target_width` pixels. The area may have any size and may stick out of the target; whole
/// multiples of the source's size are the fastest, and the only ones that keep all pixels the same size.
pub fn upscale(source: &Bitmap, target: &mut [u32], target_width: i32, area: Region, border: Color) {
    let Ok(stride @ 1..) = usize::try_from(target_width) else { return };
    let target_height = i32::try_from(target.len() / stride).unwrap_or(i32::MAX);
    let shown = area.intersect(Region::new(0, 0, target_width, target_height));
    let border = border.to_pixel();
    if shown.is_empty() || source.region().is_empty() {
        target.fill(border);
        return;
    }

    target[..shown.y as usize * stride].fill(border);
    target[shown.bottom() as usize * stride..].fill(border);
    let mut previous = None;
    for y in shown.y..shown.bottom() {
        let start = y as usize * stride;
        let source_y = source_index(y - area.y, area.height, source.height());
        if previous.replace(source_y) == Some(source_y) {
            target.copy_within(start - stride..start, start);
            continue;
        }
        let row = &mut target[start..start + stride];
        row[..shown.x as usize].fill(border);
        row[shown.right() as usize..].fill(border);
        let source_row = &source.pixels()[source_y * source.width() as usize..][..source.width() as usize];
        stretch(source_row, &mut row[shown.x as usize..shown.right() as usize], shown.x - area.x, area.width);
    }
}

/// Which of `source_length` pixels is under the middle of pixel `index` of `length`.
fn source_index(index: i32, length: i32, source_length: i32) -> usize {
    ((2 * i64::from(index) + 1) * i64::from(source_length) / (2 * i64::from(length))) as usize
}

/// Writes `source`, stretched to `length` pixels, from pixel `skipped` on.
fn stretch(source: &[u32], target: &mut [u32], skipped: i32, length: i32) {
    let is_whole = target.len() == length as usize && target.len().is_multiple_of(source.len());
    match is_whole.then_some(target.len() / source.len()) {
        Some(1) => target.copy_from_slice(source),
        Some(2) => repeat::<2>(source, target),
        Some(3) => repeat::<3>(source, target),
        Some(4) => repeat::<4>(source, target),
        Some(5) => repeat::<5>(source, target),
        Some(6) => repeat::<6>(source, target),
        Some(factor) => target.chunks_exact_mut(factor).zip(source).for_each(|(run, &pixel)| run.fill(pixel)),
        None => {
            // `source_index` without a division for each pixel.
            let (step, divisor) = (2 * source.len() as u64, 2 * length as u64);
            let start = (2 * skipped as u64 + 1) * source.len() as u64;
            let (mut index, mut remainder) = (start / divisor, start % divisor);
            for pixel in target {
                *pixel = source[index as usize];
                remainder += step % divisor;
                let carry = u64::from(remainder >= divisor);
                index += step / divisor + carry;
                remainder -= carry * divisor;
            }
        }
    }
}

fn repeat<const FACTOR: usize>(source: &[u32], target: &mut [u32]) {
    for (run, &pixel) in target.as_chunks_mut().0.iter_mut().zip(source) {
        *run = [pixel; FACTOR];
    }
}
