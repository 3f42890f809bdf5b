//! Draws a band's commands, each with the cheapest brush and painter that give the right pixels.

use glam::{IVec2, ivec2};

use super::{
    brushes::{Brush, Glow, Image, Solid},
    lanes::Lanes,
    painters::{Over, Replace, Stencil},
    rows::Block,
    transformed,
};
use crate::{
    Blend, Filter, Region,
    command::{Command, Operation, Picture, Span, Spans},
    mapping::{FRACTION_BITS, ONE},
    pixel::{Paint, alpha},
    render::{Band, Canvas, Sources, Texels},
    sprite::Opacity,
};

pub(super) unsafe fn draw<L: Lanes>(Band { mut canvas, sources, commands, members }: Band) {
    L::enter(
        #[inline(always)]
        move || {
            for (commands, &word) in commands.chunks(64).zip(members) {
                let mut remaining = word;
                while remaining != 0 {
                    draw_command::<L>(&commands[remaining.trailing_zeros() as usize], sources, &mut canvas);
                    remaining &= remaining - 1;
                }
            }
        },
    );
}

/// Plain blits are most of a frame and can be tiny, so only they are drawn without a call.
#[inline(always)]
unsafe fn draw_command<L: Lanes>(command: &Command, sources: Sources, canvas: &mut Canvas) {
    let shown = command.bounds.overlap(canvas.region);
    let Operation::Blit { image, first, opacity } = command.operation else {
        return draw_other::<L>(command.operation, shown, sources, canvas);
    };
    let image = sources.store.images.get(image);
    let skipped = shown.position() - command.bounds.position();
    let first = first as usize + (skipped.y * image.width() + skipped.x) as usize;
    let (block, brush) =
        (Block::new(canvas, shown), Image::<false>::new(image.pixels(), first, image.width(), shown.size()));
    match opacity {
        Opacity::Opaque => block.paint_inline::<L>(brush, Replace),
        Opacity::Cutout => block.paint_inline::<L>(brush, Stencil),
        Opacity::Translucent | Opacity::Invisible => block.paint_inline::<L>(brush, Over),
    }
}

#[inline(never)]
unsafe fn draw_other<L: Lanes>(operation: Operation, shown: Region, sources: Sources, canvas: &mut Canvas) {
    let store = sources.store;
    match operation {
        Operation::Blit { .. } => unreachable!("the caller draws these"),
        Operation::Picture(index) => {
            let picture = &store.pictures[index as usize];
            draw_picture::<L>(picture, sources.texels(picture.source), shown, canvas);
        }
        Operation::Fill { pixel, blend } => fill::<L>(Block::new(canvas, shown), pixel, blend),
        Operation::Shape { spans, pixel, blend } => {
            rows_inside(shown, spans, &store.spans).for_each(|row| fill::<L>(Block::new(canvas, row), pixel, blend));
        }
        Operation::Light { spans, light } => {
            let light = store.lights[light as usize];
            for row in rows_inside(shown, spans, &store.spans) {
                Block::new(canvas, row)
                    .paint::<L>(Glow { light, offset: row.position() - light.center }, light.paint());
            }
        }
    }
}

fn rows_inside(shown: Region, spans: Spans, all_spans: &[Span]) -> impl Iterator<Item = Region> {
    let spans = &all_spans[spans.range()];
    let spans = spans[spans.partition_point(|span| span.y < shown.y)..].iter();
    let rows = spans.take_while(move |span| span.y < shown.bottom()).map(move |span| span.region().overlap(shown));
    rows.filter(|row| !row.is_empty())
}

unsafe fn fill<L: Lanes>(block: Block, pixel: u32, blend: Blend) {
    match blend {
        Blend::Normal if alpha(pixel) == 255 => block.paint::<L>(Solid(pixel), Replace),
        Blend::Normal => block.paint::<L>(Solid(pixel), Over),
        _ => block.paint::<L>(Solid(pixel), Paint { blend, ..Paint::PLAIN }),
    }
}

unsafe fn draw_picture<L: Lanes>(picture: &Picture, texels: Texels, shown: Region, canvas: &mut Canvas) {
    let Picture { mapping, paint, filter, .. } = picture;
    if texels.area.is_empty() {
        return;
    }
    let corner = shown.position();
    let place = mapping.place(corner, texels.area.position());
    let is_unscaled = mapping.across.abs() == ivec2(ONE, 0) && mapping.down.abs() == ivec2(0, ONE);
    let is_sharp = *filter == Filter::Nearest || place.iter().all(|place| place % i64::from(ONE) == i64::from(ONE / 2));
    if is_unscaled && is_sharp {
        let direction = ivec2(mapping.across.x, mapping.down.y).signum();
        return draw_unscaled::<L>(texels, place.map(|place| place >> FRACTION_BITS), direction, *paint, shown, canvas);
    }

    let block = Block::new(canvas, shown);
    match (filter, *paint == Paint::PLAIN, texels.opacity) {
        (Filter::Bilinear, ..) => transformed::paint::<L, true>(block, corner, texels, mapping, *paint),
        (_, false, _) => transformed::paint::<L, false>(block, corner, texels, mapping, *paint),
        (_, true, Opacity::Translucent) => transformed::paint::<L, false>(block, corner, texels, mapping, Over),
        (_, true, _) => transformed::paint::<L, false>(block, corner, texels, mapping, Stencil),
    }
}

/// Draws a picture that is at most mirrored: `shown` starts at its pixel `start`, and goes on in `direction`.
unsafe fn draw_unscaled<L: Lanes>(
    texels: Texels,
    start: [i64; 2],
    direction: IVec2,
    paint: Paint,
    shown: Region,
    canvas: &mut Canvas,
) {
    // The bounds of a picture may be a pixel too large.
    let [left, top] = [0, 1].map(|axis| {
        let before =
            if direction[axis] > 0 { start[axis] } else { i64::from(texels.area.size()[axis]) - 1 - start[axis] };
        (i64::from(shown.position()[axis]) - before).clamp(i32::MIN.into(), i32::MAX.into()) as i32
    });
    let whole = Region::at(ivec2(left, top), texels.area.size());
    let shown = shown.intersect(whole);
    if shown.is_empty() {
        return;
    }
    let skipped = shown.position() - whole.position();
    let first = IVec2::select(direction.cmpgt(IVec2::ZERO), skipped, whole.size() - 1 - skipped);
    let (first, stride) = ((first.y * texels.stride + first.x) as usize, texels.stride * direction.y);

    let block = Block::new(canvas, shown);
    if direction.x > 0 {
        paint_image::<L>(block, Image::<false>::new(texels.pixels, first, stride, shown.size()), texels.opacity, paint);
    } else {
        paint_image::<L>(block, Image::<true>::new(texels.pixels, first, stride, shown.size()), texels.opacity, paint);
    }
}

unsafe fn paint_image<L: Lanes>(block: Block, image: impl Brush, opacity: Opacity, paint: Paint) {
    match opacity {
        _ if paint != Paint::PLAIN => block.paint::<L>(image, paint),
        Opacity::Opaque => block.paint::<L>(image, Replace),
        Opacity::Cutout => block.paint::<L>(image, Stencil),
        Opacity::Translucent | Opacity::Invisible => block.paint::<L>(image, Over),
    }
}
