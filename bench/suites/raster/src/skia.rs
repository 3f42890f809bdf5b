//! tiny-skia, the usual CPU renderer in Rust.

use blitpunk_raster::Bitmap;
use tiny_skia::{BlendMode, IntSize, Pixmap, PixmapPaint, Transform};

use crate::scenes::{Contestant, FRAME, Item, Kind, Scene, blank_frame, mirrored};

/// Blending treats red and blue alike, so our order of channels serves.
fn pixmap(bitmap: &Bitmap) -> Pixmap {
    let bytes = bitmap.pixels().iter().flat_map(|pixel| pixel.to_le_bytes()).collect();
    let size = IntSize::from_wh(bitmap.width() as u32, bitmap.height() as u32);
    size.and_then(|size| Pixmap::from_vec(bytes, size)).expect("the scenes have no empty image")
}

fn paint(kind: Kind) -> PixmapPaint {
    let blend_mode = if kind == Kind::Opaque { BlendMode::Source } else { BlendMode::SourceOver };
    PixmapPaint { blend_mode, ..PixmapPaint::default() }
}

pub struct Sprites {
    images: Vec<([Pixmap; 2], PixmapPaint)>,
    frame: Pixmap,
}

impl Sprites {
    /// `None` if the scene has tints, which tiny-skia has not.
    pub fn new(scene: &Scene) -> Option<Self> {
        let images = scene.images.iter();
        let images = images.map(|image| ([&image.bitmap, &mirrored(&image.bitmap)].map(pixmap), paint(image.kind)));
        let is_untinted = scene.frames.iter().flatten().all(|item| item.tint.is_none());
        is_untinted.then(|| Self { images: images.collect(), frame: pixmap(&blank_frame()) })
    }
}

impl Contestant for Sprites {
    fn draw(&mut self, items: &[Item]) {
        for item in items {
            let (images, paint) = &self.images[item.image];
            let (image, position) = (images[usize::from(item.mirrored)].as_ref(), item.position);
            let Some(turn) = item.turn else {
                self.frame.draw_pixmap(position.x, position.y, image, paint, Transform::identity(), None);
                continue;
            };
            let transform = Transform::from_translate(position.x as f32, position.y as f32)
                .pre_rotate(turn.degrees)
                .pre_scale(turn.scale, turn.scale);
            let (x, y) = (image.width() as i32 / -2, image.height() as i32 / -2);
            self.frame.draw_pixmap(x, y, image, paint, transform, None);
        }
    }

    fn frame(&self) -> Bitmap {
        let mut bitmap = blank_frame();
        let pixels = self.frame.data().as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes));
        bitmap.pixels_mut().iter_mut().zip(pixels).for_each(|(place, pixel)| *place = pixel);
        bitmap
    }
}

/// A function that upscales `source` to a frame.
pub fn upscale(source: &Bitmap) -> impl FnMut() {
    let scale = FRAME.as_vec2() / source.size().as_vec2();
    let (source, mut frame) = (pixmap(source), pixmap(&blank_frame()));
    move || {
        frame.draw_pixmap(0, 0, source.as_ref(), &paint(Kind::Opaque), Transform::from_scale(scale.x, scale.y), None)
    }
}
