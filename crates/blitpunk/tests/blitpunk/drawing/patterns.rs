//! Backdrops, tiling and nine-slices.

use blitpunk::Sprite;

use super::*;

/// Every pixel says where it is.
fn chart() -> Sprite {
    Bitmap::from_fn((7, 5), |pixel| Color::rgb(pixel.x as u8, pixel.y as u8, 9)).into()
}

#[test]
fn a_backdrop_repeats_and_moves_by_its_share_of_the_scroll() -> Result {
    staged(|setup| {
        for scroll in [ivec2(0, 0), ivec2(-44, 100), ivec2(8_000_004, -12)] {
            let camera = Camera::covering(SIZE).looking_at(scroll.as_vec2() + MIDDLE);
            let seen = picture(setup, |screen| screen.through(&camera, |screen| screen.backdrop(&chart(), 0.25)));
            assert_eq!(seen, Bitmap::from_fn(SIZE, |pixel| chart().get((pixel + scroll / 4).rem_euclid(ivec2(7, 5)))));
        }
        let skyline =
            picture(setup, |screen| screen.backdrop(&chart(), Backdrop::new(0.5).horizontal().at(vec2(3.0, -2.0))));
        assert_eq!(skyline, Bitmap::from_fn(SIZE, |pixel| chart().get(((pixel.x + 4) % 7, pixel.y + 2))));
        Ok(())
    })
}

#[test]
fn a_backdrop_holds_still_when_its_camera_is_shifted() -> Result {
    staged(|setup| {
        let mut camera = Camera::covering(SIZE).looking_at(vec2(3000.0, 90.0));
        let seen =
            |camera: &Camera| picture(setup, |screen| screen.through(camera, |screen| screen.backdrop(&chart(), 0.3)));
        let before = seen(&camera);
        camera.shift(ivec2(-2049, 11));
        assert_eq!((camera.center(), seen(&camera)), (vec2(951.0, 101.0), before));
        Ok(())
    })
}

#[test]
fn tiling_starts_at_the_corner_of_its_area_and_stops_at_its_edges() -> Result {
    staged(|setup| {
        let area = Region::new(-3, 10, 50, 23);
        let seen = picture(setup, |screen| screen.tiled((&chart(), Style::new().scale(2.0)), area));
        let expected = |pixel: IVec2| chart().get((pixel - area.position()) / 2 % ivec2(7, 5));
        assert_eq!(
            seen,
            Bitmap::from_fn(SIZE, |pixel| if area.contains(pixel) { expected(pixel) } else { Color::CLEAR })
        );
        Ok(())
    })
}

#[test]
fn a_panel_keeps_its_corners_and_covers_exactly_its_area() -> Result {
    staged(|setup| {
        let source = Bitmap::from_fn((9, 9), |pixel| Color::rgb(pixel.x as u8, pixel.y as u8, 9));
        setup.make_sheet("thirds", move |_| Ok(Sheet::new(source.clone().into())))?;
        for size in [ivec2(9, 9), ivec2(83, 50), ivec2(7, 6), ivec2(4, 2)] {
            let area = Region::at(ivec2(5, 6), size);
            let seen = picture(setup, |screen| screen.panel("thirds", area));
            assert_eq!(inked(&seen).len() as i32, size.element_product());
            let (panel, corner) = (crop(&seen, area), (size / 2).min(IVec2::splat(3)));
            assert_eq!(panel.get(corner - 1), Color::rgb(corner.x as u8 - 1, corner.y as u8 - 1, 9));
            assert_eq!(panel.get(size - corner), Color::rgb(9 - corner.x as u8, 9 - corner.y as u8, 9));
        }
        Ok(())
    })
}

#[test]
fn a_misspelt_slice_is_an_error_that_suggests_the_right_one() {
    let message = error_of(|setup| {
        picture(setup, |screen| screen.panel_slice("panel.png", "panle", screen.view()));
        Ok(())
    });
    assert!(message.contains("no slice `panle`") && message.contains("`panel`"), "{message}");
}
