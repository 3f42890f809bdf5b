//! The JSON that Aseprite exports beside a packed picture, with its frames as an array or as a hash.

use blitpunk_raster::{Bitmap, Region, Sprite};
use glam::{IVec2, ivec2};

use super::{DEFAULT_MILLIS, Playback, Sheet, Slice, Tag, check_frame_count, check_pixels, dimensions};
use crate::json::{Json, JsonObject};
use crate::{Files, FromText, Result, Text, path};

pub(crate) fn read(files: &Files, text: &Text) -> Result<Sheet> {
    let root = Json::root(text).object()?;
    let (listed, meta) = (root.require_member("frames")?, root.require_member("meta")?.object()?);
    let image = meta.get_or("image", format!("{}.png", path::stem(text.path())))?;
    // Older versions wrote where the picture was on the artist's own disk.
    let image = path::beside(text.path(), if path::is_absolute(&image) { path::file_name(&image) } else { &image });
    let picture = files.picture(&image).map_err(|error| error.or_at(meta.member_error("image", "")))?;

    let listed = if listed.is_array() { listed.items()? } else { in_order(&listed.object()?) };
    check_frame_count(listed.len())?;
    let mut pixels = 0;
    let frames = listed.iter().map(|json| frame(&json.object()?, &picture, &mut pixels)).collect::<Result<Vec<_>>>()?;
    let tags = meta.objects("frameTags")?.iter().map(tag).collect::<Result<_>>()?;
    let mut slices = Vec::new();
    for slice in meta.objects("slices")? {
        for key in slice.objects("keys")? {
            slices.push(Slice {
                name: slice.require("name")?,
                frame: key.get_or("frame", 0)?,
                bounds: region(key.require_member("bounds")?)?,
                center: key.member("center").map(region).transpose()?,
                pivot: key.member("pivot").map(|pivot| pivot.object()?.pair("x", "y").map(IVec2::from)).transpose()?,
            });
        }
    }
    let sheet = Sheet { picture, ..Sheet::from_frames(frames)? };
    sheet.with_parts(tags, slices).map_err(|error| error.or_at(meta.member_error("frameTags", "")))
}

/// The frames of a hash. If their names differ only in a number, that is their order, whatever a tool has made of it.
fn in_order<'a>(hash: &JsonObject<'a>) -> Vec<Json<'a>> {
    let mut frames: Vec<_> = hash.members().map(|(name, frame)| (numbered(name), frame)).collect();
    if frames.windows(2).all(|pair| pair[0].0.0 == pair[1].0.0) {
        frames.sort_by_key(|&((_, number), _)| number);
    }
    frames.into_iter().map(|(_, frame)| frame).collect()
}

/// Splits `hero 12.ase` into `hero ` and 12.
fn numbered(name: &str) -> (&str, Option<u32>) {
    let name = name.trim_end_matches(|letter: char| !letter.is_ascii_digit());
    let title = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    (title, name[title.len()..].parse().ok())
}

/// A frame as it was before it was trimmed, or turned by a packer. `pixels` counts those of all frames.
fn frame(json: &JsonObject, picture: &Sprite, pixels: &mut u64) -> Result<(Sprite, u32)> {
    let (packed, turned) = (region(json.require_member("frame")?)?, json.get_or("rotated", false)?);
    let stored = if turned { Region { width: packed.height, height: packed.width, ..packed } } else { packed };
    let part = picture.part(stored);
    if part.size() != stored.size() {
        return Err(json.member_error(
            "frame",
            format_args!("this frame is outside the picture of {}", dimensions(picture.size())),
        ));
    }
    let corner = json.member("spriteSourceSize").map(region).transpose()?.unwrap_or_default().position();
    let size = match json.member("sourceSize") {
        Some(size) => IVec2::from(size.object()?.pair::<u16>("w", "h")?.map(i32::from)),
        None => packed.size(),
    };
    *pixels += size.max(part.size()).x as u64 * size.max(part.size()).y as u64;
    check_pixels(*pixels).map_err(|error| error.or_at(json.error("")))?;
    let restore = |place: IVec2| {
        let IVec2 { x, y } = place.saturating_sub(corner);
        part.get(if turned { ivec2((packed.height - 1).saturating_sub(y), x) } else { ivec2(x, y) })
    };
    let whole = if size == packed.size() && !turned { part.clone() } else { Bitmap::from_fn(size, restore).into() };
    Ok((whole, json.get_or("duration", DEFAULT_MILLIS)?))
}

fn tag(json: &JsonObject) -> Result<Tag> {
    let direction = json.get_or("direction", "forward".to_owned())?;
    let Some(&(_, playback)) = Playback::NAMES.iter().find(|(name, _)| *name == direction) else {
        let error = json.member_error("direction", format_args!("`direction` cannot be {direction:?}"));
        return Err(error.suggesting(&direction, Playback::NAMES.map(|(name, _)| name)));
    };
    // Aseprite writes this number in quotes.
    let repeat = json.member("repeat").map_or(Some(0), |repeat| u32::from_text(repeat.raw().trim_matches('"')));
    let repeat = repeat.ok_or_else(|| json.member_error("repeat", "`repeat` is not a whole number"))?;
    Ok(Tag { name: json.require("name")?, first: json.require("from")?, last: json.require("to")?, playback, repeat })
}

fn region(json: Json) -> Result<Region> {
    let json = json.object()?;
    Ok(Region::at(json.pair("x", "y")?.into(), json.pair("w", "h")?.into()))
}
