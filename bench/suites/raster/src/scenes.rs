//! What is drawn, as plain data that every contestant reads.

use std::ops::Range;

use blitpunk_raster::{Bitmap, Color};
use fastrand::Rng;
use glam::{IVec2, Vec2, ivec2};

pub const FRAME: IVec2 = ivec2(1280, 720);
const TILE: i32 = 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Opaque,
    Cutout,
    Translucent,
}

pub struct Image {
    pub bitmap: Bitmap,
    pub kind: Kind,
}

#[derive(Clone, Copy)]
pub struct Item {
    pub image: usize,
    /// The top left corner, or the centre of an item that is turned.
    pub position: IVec2,
    pub mirrored: bool,
    pub tint: Option<Color>,
    pub turn: Option<Turn>,
}

#[derive(Clone, Copy)]
pub struct Turn {
    pub degrees: f32,
    pub scale: f32,
}

impl Item {
    fn plain(image: usize, position: IVec2) -> Self {
        Self { image, position, mirrored: false, tint: None, turn: None }
    }
}

pub struct Scene {
    pub images: Vec<Image>,
    /// Successive frames, which are drawn in rotation so that the processor cannot learn one by heart.
    pub frames: Vec<Vec<Item>>,
}

impl Scene {
    pub const FRAMES: usize = 4;

    pub fn sprites(count: usize, side: i32, kind: Kind) -> Self {
        let random = &mut Rng::with_seed(1);
        let images = (0..16).map(|_| image(random, IVec2::splat(side), kind)).collect();
        Self::scattered(random, images, count, |_, item| item)
    }

    pub fn rotozoom() -> Self {
        let random = &mut Rng::with_seed(2);
        let images = (0..16).map(|_| image(random, IVec2::splat(32), Kind::Cutout)).collect();
        Self::scattered(random, images, 2000, |random, item| {
            let turn = Turn { degrees: random.f32() * 360.0, scale: 0.5 + random.f32() * 1.5 };
            Item { position: item.position + 16, turn: Some(turn), ..item }
        })
    }

    pub fn mixed() -> Self {
        let random = &mut Rng::with_seed(3);
        let kinds = [Kind::Opaque, Kind::Cutout, Kind::Translucent].into_iter().cycle().take(200);
        let images = kinds.map(|kind| {
            let size = ivec2(random.i32(3..=90), random.i32(3..=90));
            image(random, size, kind)
        });
        let images = images.collect();
        Self::scattered(random, images, 5000, |random, item| Item {
            mirrored: random.u8(..3) == 0,
            tint: (random.u8(..10) == 0).then(|| color(random)),
            ..item
        })
    }

    /// Three layers that scroll at different speeds: full and opaque; 40% filled, half opaque; 10% cutout.
    pub fn tiles() -> Self {
        let random = &mut Rng::with_seed(4);
        let kinds = [[Kind::Opaque; 32], [Kind::Cutout; 32]].concat();
        let images = kinds.into_iter().map(|kind| image(random, IVec2::splat(TILE), kind)).collect();
        let layers: [(f32, Range<usize>); 3] = [(1.0, 0..32), (0.4, 0..64), (0.1, 32..64)];
        let cells = FRAME / TILE + 1;
        let frames = (1..=Self::FRAMES as i32).map(|frame| {
            let mut items = Vec::new();
            for (speed, (filled, choices)) in (1..).zip(&layers) {
                let scroll = ivec2(3, 5) * frame * speed % TILE;
                for cell in (0..cells.y).flat_map(|y| (0..cells.x).map(move |x| ivec2(x, y))) {
                    if random.f32() < *filled {
                        items.push(Item::plain(random.usize(choices.clone()), cell * TILE - scroll));
                    }
                }
            }
            items
        });
        Self { images, frames: frames.collect() }
    }

    fn scattered(random: &mut Rng, images: Vec<Image>, count: usize, vary: impl Fn(&mut Rng, Item) -> Item) -> Self {
        let mut item = || {
            let image = random.usize(..images.len());
            let room = FRAME - images[image].bitmap.size();
            let item = Item::plain(image, ivec2(random.i32(0..=room.x), random.i32(0..=room.y)));
            vary(random, item)
        };
        let frames = (0..Self::FRAMES).map(|_| (0..count).map(|_| item()).collect()).collect();
        Self { images, frames }
    }

    /// Whether pixman must give the very same pixels: it rounds places differently when it turns a picture.
    pub fn is_unscaled(&self) -> bool {
        self.frames.iter().flatten().all(|item| item.turn.is_none())
    }
}

fn color(random: &mut Rng) -> Color {
    Color::hex(random.u32(..))
}

/// A rectangle, a disc or a soft blob, in shades of one colour.
pub fn image(random: &mut Rng, size: IVec2, kind: Kind) -> Image {
    let (base, radii) = (color(random), size.as_vec2() / 2.0);
    let bitmap = Bitmap::from_fn(size, |place| {
        let shade = base.lerp(Color::WHITE, 0.1 + random.f32() * 0.3);
        let distance = ((place.as_vec2() + 0.5) / radii).distance_squared(Vec2::ONE);
        match kind {
            Kind::Cutout if distance > 1.0 => Color::CLEAR,
            Kind::Opaque | Kind::Cutout => shade,
            Kind::Translucent => shade.with_alpha(0.9 - 0.4 * distance),
        }
    });
    Image { bitmap, kind }
}

/// For peers that cannot mirror as they blit, and so are given the mirrored image ready-made.
pub fn mirrored(bitmap: &Bitmap) -> Bitmap {
    let mut mirrored = bitmap.clone();
    mirrored.pixels_mut().chunks_mut(bitmap.width() as usize).for_each(<[u32]>::reverse);
    mirrored
}

pub fn blank_frame() -> Bitmap {
    Bitmap::filled(FRAME, Color::BLACK)
}

/// One way to draw a scene, with a frame of its own.
pub trait Contestant {
    /// Draws over what the frame holds.
    fn draw(&mut self, items: &[Item]);
    fn frame(&self) -> Bitmap;
}
