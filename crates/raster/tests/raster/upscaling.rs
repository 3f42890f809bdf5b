//! From a frame to a window.

use blitpunk_raster::{Bitmap, Color, Region, upscale, upscale_sharply};
use fastrand::Rng;
use glam::ivec2;

use crate::pictures::{RED, bitmap, text};

#[test]
fn a_frame_is_letterboxed() {
    let mut window = Bitmap::new((6, 4));
    upscale(&bitmap("rg"), window.pixels_mut(), 6, Region::new(1, 1, 4, 2), Color::BLACK);
    assert_eq!(text(&window), "kkkkkk krrggk krrggk kkkkkk");
}

#[test]
fn each_pixel_of_any_area_shows_the_pixel_under_its_middle() {
    let mut random = Rng::with_seed(0);
    for _ in 0..3000 {
        let source = Bitmap::from_fn((random.i32(1..9), random.i32(1..9)), |_| Color::hex(random.u32(..)));
        let any_size = ivec2(random.i32(-1..50), random.i32(-1..50));
        let size = [source.size() * random.i32(1..9), any_size, any_size * 40_000_000][random.u32(..3) as usize];
        let area = Region::at(ivec2(random.i32(-3..6), random.i32(-3..6)), size);

        let mut window = Bitmap::new((random.i32(0..60), random.i32(0..40)));
        let expected = Bitmap::from_fn(window.size(), |place| {
            let under = |axis: usize| {
                (f64::from((place - area.position())[axis]) + 0.5) * f64::from(source.size()[axis])
                    / f64::from(size[axis])
            };
            if area.contains(place) { source.get((under(0) as i32, under(1) as i32)) } else { RED }
        });
        let width = window.width();
        upscale(&source, window.pixels_mut(), width, area, RED);
        assert_eq!(window, expected, "{source:?} to {area:?}");
    }
}

#[test]
fn between_whole_multiples_each_pixel_keeps_an_equal_share_and_only_its_edge_is_mixed() {
    let mut frame = Bitmap::filled((2, 2), Color::BLACK);
    frame.pixels_mut()[3] = Color::WHITE.to_pixel();
    let mut window = Bitmap::new((7, 5));
    upscale_sharply(&frame, window.pixels_mut(), 7, Region::new(1, 0, 5, 5), RED);
    let blues = |y: usize| (1..6).map(|x| window.pixels()[y * 7 + x] & 0xff).collect::<Vec<_>>();
    assert_eq!([blues(1), blues(2), blues(3)], [[0; 5], [0, 0, 63, 127, 127], [0, 0, 127, 255, 255]]);
    assert_eq!([window.get((0, 4)), window.get((6, 0)), window.get((5, 4))], [RED, RED, Color::WHITE]);
}
