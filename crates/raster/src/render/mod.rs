//! Carries out a draw list.

mod reference;

use glam::IVec2;

use crate::{
    Bitmap, Region,
    command::{Command, Source, Store},
    list::Layer,
    sprite::Opacity,
};

#[derive(Debug, Default)]
pub(crate) struct Renderer {}

impl Renderer {
    pub(crate) fn render(&mut self, commands: &[Command], store: &Store, layers: &mut [Layer], target: &mut Bitmap) {
        // A layer begins after its parent, so sizes are settled in order and pixels in reverse.
        for index in 0..layers.len() {
            let parent_shown = layers[index].parent.map_or(target.region(), |parent| layers[parent].shown);
            layers[index].crop(parent_shown, target.size());
        }
        for index in (0..layers.len()).rev() {
            let mut bitmap = std::mem::take(&mut layers[index].bitmap);
            let layer = &layers[index];
            bitmap.reset(layer.shown.size(), layer.background);
            self.pass(&layer.commands, Sources { store, layers }, Canvas::new(&mut bitmap, layer.shown.position()));
            layers[index].bitmap = bitmap;
        }
        self.pass(commands, Sources { store, layers }, Canvas::new(target, IVec2::ZERO));
    }

    fn pass(&mut self, commands: &[Command], sources: Sources, canvas: Canvas) {
        reference::draw(commands, sources, canvas);
    }
}

/// Whole rows of a bitmap, to be drawn on, and where they are in the list's coordinates.
pub(crate) struct Canvas<'a> {
    pub(crate) pixels: &'a mut [u32],
    pub(crate) region: Region,
}

impl<'a> Canvas<'a> {
    fn new(bitmap: &'a mut Bitmap, position: IVec2) -> Self {
        Self { region: Region::at(position, bitmap.size()), pixels: bitmap.pixels_mut() }
    }

    /// The index of a pixel that is in the region.
    #[inline(always)]
    pub(crate) fn index(&self, pixel: IVec2) -> usize {
        ((pixel.y - self.region.y) * self.region.width + (pixel.x - self.region.x)) as usize
    }
}

/// All that commands read.
#[derive(Clone, Copy)]
pub(crate) struct Sources<'a> {
    pub(crate) store: &'a Store,
    layers: &'a [Layer],
}

impl<'a> Sources<'a> {
    #[inline]
    pub(crate) fn texels(self, source: Source) -> Texels<'a> {
        match source {
            Source::Sprite { image, region, opacity } => {
                let image = self.store.images.get(image);
                let pixels = &image.pixels()[(region.y * image.width() + region.x) as usize..];
                Texels { pixels, stride: image.width(), area: Region::at(IVec2::ZERO, region.size()), opacity }
            }
            Source::Layer(index) => {
                let Layer { bitmap, shown, .. } = &self.layers[index];
                Texels { pixels: bitmap.pixels(), stride: bitmap.width(), area: *shown, opacity: Opacity::Translucent }
            }
        }
    }
}

/// The pixels of a picture.
#[derive(Clone, Copy)]
pub(crate) struct Texels<'a> {
    /// Starts at the top left corner of `area`.
    pub(crate) pixels: &'a [u32],
    pub(crate) stride: i32,
    /// Where they are in the coordinates that the picture's mapping gives.
    pub(crate) area: Region,
    pub(crate) opacity: Opacity,
}
