//! pixman, the compositor under cairo and the X server.
//!
//! Every `unsafe` block calls pixman on images that this module made and that live as long as their pixels.

use std::{ffi::c_void, ptr};

use blitpunk_raster::{Bitmap, Color};
use glam::{Affine2, IVec2, Vec2};

use crate::{
    library::library,
    scenes::{Contestant, FRAME, Item, Kind, Scene, blank_frame, mirrored},
};

type Handle = *mut c_void;

const A8R8G8B8: u32 = 0x2002_8888;
const SOURCE: u32 = 1;
const OVER: u32 = 3;

library! {
    Pixman = "pixman-1";
    fn pixman_image_create_bits(u32, i32, i32, *mut u32, i32) -> Handle;
    fn pixman_image_unref(Handle) -> i32;
    fn pixman_image_set_transform(Handle, &[[i32; 3]; 3]) -> i32;
    fn pixman_image_set_component_alpha(Handle, i32);
    fn pixman_image_create_solid_fill(&[u16; 4]) -> Handle;
    fn pixman_image_composite32(u32, Handle, Handle, Handle, i32, i32, i32, i32, i32, i32, i32, i32);
}

struct Image<'a> {
    pixman: &'a Pixman,
    handle: Handle,
    bitmap: Bitmap,
}

impl<'a> Image<'a> {
    fn new(pixman: &'a Pixman, mut bitmap: Bitmap) -> Self {
        let (size, pixels) = (bitmap.size(), bitmap.pixels_mut().as_mut_ptr());
        let handle = unsafe { (pixman.pixman_image_create_bits)(A8R8G8B8, size.x, size.y, pixels, 4 * size.x) };
        Self { pixman, handle, bitmap }
    }

    /// Sets the way from the corner of what is composited to this image's pixels.
    fn set_transform(&self, transform: Affine2) {
        let [a, b, c, d, x, y] = transform.to_cols_array().map(|number| (number * 65536.0).round() as i32);
        unsafe { (self.pixman.pixman_image_set_transform)(self.handle, &[[a, c, x], [b, d, y], [0, 0, 65536]]) };
    }

    fn composite(&self, operator: u32, source: Handle, mask: Handle, corner: IVec2, size: IVec2) {
        let composite = self.pixman.pixman_image_composite32;
        unsafe { composite(operator, source, mask, self.handle, 0, 0, 0, 0, corner.x, corner.y, size.x, size.y) };
    }

    /// Becomes `source` times `tint`. A mask of separate channels does that, and has a fast path.
    fn tint(&self, source: &Self, tint: Color) {
        let channels = [tint.r, tint.g, tint.b, tint.a].map(|channel| u16::from(channel) * 257);
        unsafe {
            let solid = (self.pixman.pixman_image_create_solid_fill)(&channels);
            self.composite(SOURCE, solid, source.handle, IVec2::ZERO, source.bitmap.size());
            (self.pixman.pixman_image_unref)(solid);
        }
    }
}

impl Drop for Image<'_> {
    fn drop(&mut self) {
        unsafe { (self.pixman.pixman_image_unref)(self.handle) };
    }
}

pub struct Sprites<'a> {
    /// Each image as it is and mirrored, and the operator that it needs.
    images: Vec<([Image<'a>; 2], u32)>,
    /// The same, as masks for tinting.
    masks: Vec<[Image<'a>; 2]>,
    tinted: Image<'a>,
    frame: Image<'a>,
}

impl<'a> Sprites<'a> {
    pub fn new(pixman: &'a Pixman, scene: &Scene) -> Self {
        let both_ways = |bitmap: &Bitmap| [bitmap.clone(), mirrored(bitmap)].map(|bitmap| Image::new(pixman, bitmap));
        let operator = |kind| if kind == Kind::Opaque { SOURCE } else { OVER };
        let images = scene.images.iter().map(|image| (both_ways(&image.bitmap), operator(image.kind))).collect();
        let masks: Vec<_> = scene.images.iter().map(|image| both_ways(&image.bitmap)).collect();
        masks.iter().flatten().for_each(|mask| unsafe { (pixman.pixman_image_set_component_alpha)(mask.handle, 1) });
        let largest = scene.images.iter().map(|image| image.bitmap.size()).fold(IVec2::ONE, IVec2::max);
        Self {
            images,
            masks,
            tinted: Image::new(pixman, Bitmap::new(largest)),
            frame: Image::new(pixman, blank_frame()),
        }
    }
}

impl Contestant for Sprites<'_> {
    fn draw(&mut self, items: &[Item]) {
        for item in items {
            let (images, operator) = &self.images[item.image];
            let mut image = &images[usize::from(item.mirrored)];
            let (mut corner, mut size) = (item.position, image.bitmap.size());
            if let Some(tint) = item.tint {
                self.tinted.tint(&self.masks[item.image][usize::from(item.mirrored)], tint);
                image = &self.tinted;
            }
            if let Some(turn) = item.turn {
                let half = size.as_vec2() / 2.0;
                let forward = Affine2::from_scale_angle_translation(
                    Vec2::splat(turn.scale),
                    turn.degrees.to_radians(),
                    Vec2::ZERO,
                );
                let reach = (forward.matrix2.abs() * half).ceil();
                image.set_transform(
                    Affine2::from_translation(half) * forward.inverse() * Affine2::from_translation(-reach),
                );
                (corner, size) = (corner - reach.as_ivec2(), 2 * reach.as_ivec2());
            }
            self.frame.composite(*operator, image.handle, ptr::null_mut(), corner, size);
        }
    }

    fn frame(&self) -> Bitmap {
        self.frame.bitmap.clone()
    }
}

pub struct Upscale<'a> {
    source: Image<'a>,
    frame: Image<'a>,
}

impl<'a> Upscale<'a> {
    pub fn new(pixman: &'a Pixman, source: &Bitmap) -> Self {
        let source = Image::new(pixman, source.clone());
        source.set_transform(Affine2::from_scale(source.bitmap.size().as_vec2() / FRAME.as_vec2()));
        Self { source, frame: Image::new(pixman, blank_frame()) }
    }

    pub fn draw(&self) -> &Bitmap {
        self.frame.composite(SOURCE, self.source.handle, ptr::null_mut(), IVec2::ZERO, FRAME);
        &self.frame.bitmap
    }
}
