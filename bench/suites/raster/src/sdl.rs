//! SDL3's surfaces, and its software renderer for what surfaces cannot do.
//!
//! Every `unsafe` block calls SDL on objects that this module made and has not destroyed.

use std::{ffi::c_void, ptr, slice};

use blitpunk_raster::{Bitmap, Color};
use glam::IVec2;

use crate::{
    library::library,
    scenes::{Contestant, FRAME, Image, Item, Kind, Scene, blank_frame, mirrored},
};

/// The public fields of `SDL_Surface`, up to its pixels.
#[repr(C)]
struct RawSurface {
    flags: u32,
    format: u32,
    width: i32,
    height: i32,
    pitch: i32,
    pixels: *mut u32,
}

type Handle = *mut RawSurface;
type Opaque = *mut c_void;

const XRGB8888: u32 = 0x1616_1804;
const ARGB8888: u32 = 0x1636_2004;
const BLEND_NONE: u32 = 0;
const BLEND: u32 = 1;
const BLEND_PREMULTIPLIED: u32 = 0x10;
const NEAREST: u32 = 0;

library! {
    Sdl = "SDL3";
    fn SDL_CreateSurface(i32, i32, u32) -> Handle;
    fn SDL_DestroySurface(Handle);
    fn SDL_SetSurfaceBlendMode(Handle, u32) -> bool;
    fn SDL_SetSurfaceColorKey(Handle, bool, u32) -> bool;
    fn SDL_SetSurfaceColorMod(Handle, u8, u8, u8) -> bool;
    fn SDL_SetSurfaceRLE(Handle, bool) -> bool;
    fn SDL_BlitSurface(Handle, Option<&[i32; 4]>, Handle, Option<&[i32; 4]>) -> bool;
    fn SDL_BlitSurfaceScaled(Handle, Option<&[i32; 4]>, Handle, Option<&[i32; 4]>, u32) -> bool;
    fn SDL_CreateSoftwareRenderer(Handle) -> Opaque;
    fn SDL_DestroyRenderer(Opaque);
    fn SDL_CreateTextureFromSurface(Opaque, Handle) -> Opaque;
    fn SDL_SetTextureScaleMode(Opaque, u32) -> bool;
    fn SDL_RenderTextureRotated(Opaque, Opaque, Option<&[f32; 4]>, &[f32; 4], f64, Option<&[f32; 2]>, u32) -> bool;
    fn SDL_FlushRenderer(Opaque) -> bool;
}

/// One way to set SDL up. Which is fastest depends on the scene, so all are timed.
#[derive(Clone, Copy, Debug)]
pub struct Setup {
    color_key: bool,
    run_length: bool,
    premultiplied: bool,
    frame_format: u32,
}

impl Setup {
    /// Those that differ for this scene.
    pub fn all_for(scene: &Scene) -> impl Iterator<Item = Self> {
        let has = |kind| scene.images.iter().any(|image| image.kind == kind);
        let (has_cutouts, has_translucency) = (has(Kind::Cutout), has(Kind::Translucent));
        let setups = (0..16).map(|bits| Self {
            color_key: bits & 1 != 0,
            run_length: bits & 2 != 0,
            premultiplied: bits & 4 != 0,
            frame_format: if bits & 8 != 0 { ARGB8888 } else { XRGB8888 },
        });
        setups.filter(move |setup| (has_cutouts || !setup.color_key) && (has_translucency || !setup.premultiplied))
    }
}

struct Surface<'a> {
    sdl: &'a Sdl,
    handle: Handle,
    size: IVec2,
}

impl<'a> Surface<'a> {
    fn new(sdl: &'a Sdl, size: IVec2, format: u32, blend: u32, pixels: impl Iterator<Item = u32>) -> Self {
        unsafe {
            let handle = (sdl.SDL_CreateSurface)(size.x, size.y, format);
            assert!(!handle.is_null() && (*handle).pitch == 4 * size.x, "SDL made no plain surface");
            let memory = slice::from_raw_parts_mut((*handle).pixels, size.element_product() as usize);
            memory.iter_mut().zip(pixels).for_each(|(place, pixel)| *place = pixel);
            (sdl.SDL_SetSurfaceBlendMode)(handle, blend);
            Self { sdl, handle, size }
        }
    }

    fn opaque(sdl: &'a Sdl, bitmap: &Bitmap, format: u32) -> Self {
        Self::new(sdl, bitmap.size(), format, BLEND_NONE, bitmap.pixels().iter().copied())
    }

    fn sprite(sdl: &'a Sdl, bitmap: &Bitmap, kind: Kind, setup: Setup) -> Self {
        let pixels = bitmap.pixels().iter().copied();
        let straight = |pixel| {
            let Color { r, g, b, a } = Color::from_pixel(pixel);
            u32::from_be_bytes([a, r, g, b])
        };
        let surface = match kind {
            Kind::Opaque => return Self::opaque(sdl, bitmap, setup.frame_format),
            Kind::Cutout if setup.color_key => {
                let surface = Self::opaque(sdl, bitmap, setup.frame_format);
                unsafe { (sdl.SDL_SetSurfaceColorKey)(surface.handle, true, 0) };
                surface
            }
            _ if setup.premultiplied => Self::new(sdl, bitmap.size(), ARGB8888, BLEND_PREMULTIPLIED, pixels),
            _ => Self::new(sdl, bitmap.size(), ARGB8888, BLEND, pixels.map(straight)),
        };
        unsafe { (sdl.SDL_SetSurfaceRLE)(surface.handle, setup.run_length) };
        surface
    }

    fn to_bitmap(&self) -> Bitmap {
        let mut bitmap = Bitmap::new(self.size);
        let pixels = bitmap.pixels_mut();
        unsafe { ptr::copy_nonoverlapping((*self.handle).pixels, pixels.as_mut_ptr(), pixels.len()) };
        pixels.iter_mut().for_each(|pixel| *pixel |= 0xff00_0000);
        bitmap
    }
}

impl Drop for Surface<'_> {
    fn drop(&mut self) {
        unsafe { (self.sdl.SDL_DestroySurface)(self.handle) };
    }
}

/// The forms of one image. Tinting has surfaces of its own, since changing the tint throws run lengths away.
struct Forms<'a> {
    plain: [Surface<'a>; 2],
    tinted: [Surface<'a>; 2],
    texture: Opaque,
}

pub struct Sprites<'a> {
    sdl: &'a Sdl,
    images: Vec<Forms<'a>>,
    renderer: Opaque,
    frame: Surface<'a>,
}

impl<'a> Sprites<'a> {
    pub fn new(sdl: &'a Sdl, scene: &Scene, setup: Setup) -> Self {
        let frame = Surface::opaque(sdl, &blank_frame(), setup.frame_format);
        let renderer = unsafe { (sdl.SDL_CreateSoftwareRenderer)(frame.handle) };
        let forms = |Image { bitmap, kind }: &Image| {
            let both_ways =
                |setup| [bitmap, &mirrored(bitmap)].map(|bitmap| Surface::sprite(sdl, bitmap, *kind, setup));
            let (plain, tinted) = (both_ways(setup), both_ways(Setup { run_length: false, ..setup }));
            let texture = unsafe { (sdl.SDL_CreateTextureFromSurface)(renderer, tinted[0].handle) };
            unsafe { (sdl.SDL_SetTextureScaleMode)(texture, NEAREST) };
            Forms { plain, tinted, texture }
        };
        Self { sdl, images: scene.images.iter().map(forms).collect(), renderer, frame }
    }
}

impl Contestant for Sprites<'_> {
    fn draw(&mut self, items: &[Item]) {
        let sdl = self.sdl;
        for item in items {
            let forms = &self.images[item.image];
            let mut surface = &forms.plain[usize::from(item.mirrored)];
            if let Some(turn) = item.turn {
                let size = surface.size.as_vec2() * turn.scale;
                let corner = item.position.as_vec2() - size / 2.0;
                let (place, degrees) = ([corner.x, corner.y, size.x, size.y], turn.degrees.into());
                unsafe { (sdl.SDL_RenderTextureRotated)(self.renderer, forms.texture, None, &place, degrees, None, 0) };
                continue;
            }
            if let Some(Color { r, g, b, .. }) = item.tint {
                surface = &forms.tinted[usize::from(item.mirrored)];
                unsafe { (sdl.SDL_SetSurfaceColorMod)(surface.handle, r, g, b) };
            }
            let place = [item.position.x, item.position.y, surface.size.x, surface.size.y];
            unsafe { (sdl.SDL_BlitSurface)(surface.handle, None, self.frame.handle, Some(&place)) };
        }
        unsafe { (sdl.SDL_FlushRenderer)(self.renderer) };
    }

    fn frame(&self) -> Bitmap {
        self.frame.to_bitmap()
    }
}

impl Drop for Sprites<'_> {
    fn drop(&mut self) {
        unsafe { (self.sdl.SDL_DestroyRenderer)(self.renderer) };
    }
}

pub struct Upscale<'a> {
    source: Surface<'a>,
    frame: Surface<'a>,
}

impl<'a> Upscale<'a> {
    pub fn new(sdl: &'a Sdl, source: &Bitmap) -> Self {
        Self { source: Surface::opaque(sdl, source, XRGB8888), frame: Surface::opaque(sdl, &blank_frame(), XRGB8888) }
    }

    pub fn draw(&self) {
        let (blit, place) = (self.frame.sdl.SDL_BlitSurfaceScaled, [0, 0, FRAME.x, FRAME.y]);
        assert!(unsafe { blit(self.source.handle, None, self.frame.handle, Some(&place), NEAREST) });
    }
}
