//! Rotation caches: every frame of a sheet, turned to each of so many angles once.

use blitpunk_content::{Error, Result, Sheet};
use blitpunk_raster::{Bitmap, DrawList, Filter, Sprite, Style};
use glam::{IVec2, Vec2};

use super::compass::step_angle;
use crate::sim::{Assets, Name};

/// The most pixels that one cache or baked sheet holds: 256 MiB of them.
const MAX_PIXELS: u64 = 1 << 26;

/// Each picture with its pivot, frame after frame.
struct Rotations(Vec<(Sprite, Vec2)>);

/// One of a sheet's frames, turned by one of `steps` steps, and where its pivot then is.
pub(super) fn turned(
    assets: &Assets,
    name: Name,
    steps: u16,
    filter: Filter,
    frame: usize,
    step: u16,
) -> Result<(Sprite, Vec2)> {
    let recipe = u64::from(steps) << 8 | filter as u64;
    let make = || turn_all(&*assets.load::<Sheet>(name)?, steps, filter).map_err(|error| error.in_file(name.as_str()));
    Ok(assets.make(name, recipe, make)?.0[frame * usize::from(steps) + usize::from(step)].clone())
}

/// Refuses to make so many pictures of this size if they would not fit in [`MAX_PIXELS`].
pub(crate) fn check_budget(size: IVec2, pictures: u64) -> Result {
    // Even an empty picture costs its bookkeeping.
    let each = size.max(IVec2::splat(8));
    if (each.x as u64 * each.y as u64).saturating_mul(pictures) > MAX_PIXELS {
        let message = format!("{pictures} pictures of {}×{} are over the limit of {MAX_PIXELS} pixels", size.x, size.y);
        return Err(Error::new(message));
    }
    Ok(())
}

fn turn_all(sheet: &Sheet, steps: u16, filter: Filter) -> Result<Rotations> {
    let largest = sheet.frames().iter().map(Sprite::size).fold(IVec2::ZERO, IVec2::max);
    check_budget(IVec2::splat(largest.element_sum()), sheet.frames().len() as u64 * u64::from(steps))?;
    let mut list = DrawList::new();
    let mut pictures = Vec::new();
    for frame in sheet.frames() {
        let style = Style::new().origin(sheet.pivot().unwrap_or(frame.size() / 2).as_vec2()).filter(filter);
        pictures.extend((0..steps).map(|step| turn(&mut list, frame, &style.angle(step_angle(step, steps)))));
    }
    Ok(Rotations(pictures))
}

fn turn(list: &mut DrawList, frame: &Sprite, style: &Style) -> (Sprite, Vec2) {
    let (transform, size) = (style.transform(frame.size()), frame.size().as_vec2());
    let corners =
        [Vec2::ZERO, size.with_x(0.0), size.with_y(0.0), size].map(|corner| transform.transform_point2(corner));
    let least = corners.into_iter().fold(Vec2::INFINITY, Vec2::min).floor();
    let most = corners.into_iter().fold(Vec2::NEG_INFINITY, Vec2::max).ceil();
    let mut bitmap = Bitmap::new((most - least).as_ivec2());
    list.clear();
    list.draw(frame, -least, style);
    list.render(&mut bitmap);
    (bitmap.into(), -least)
}
