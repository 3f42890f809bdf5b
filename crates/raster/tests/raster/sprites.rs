//! Where a sprite's pixels land.

use blitpunk_raster::{Bitmap, Color, Filter, Flip, Region, Sprite, Style};
use glam::{Affine2, IVec2, Vec2, ivec2, vec2};

use crate::pictures::{BLUE, GREEN, RED, assert_draws, bitmap, drawn_on, sprite, text};

#[test]
fn later_sprites_cover_earlier_ones_except_where_they_are_clear() {
    assert_draws("rrr. rgrg .ggg", |list| {
        list.blit(&sprite("rrr rrr"), IVec2::ZERO);
        list.blit(&sprite("g.g ggg"), ivec2(1, 1));
    });
}

#[test]
fn a_sprite_is_clipped_by_the_target_and_by_the_clip() {
    let square = sprite("rgb #k# bgr");
    assert_draws("k#.. gr.r ...#", |list| {
        list.blit(&square, ivec2(-1, -1));
        list.blit(&square, ivec2(3, 1));
    });
    assert_draws("... .k# ...", |list| {
        list.set_clip(Region::new(1, 1, 9, 1));
        list.blit(&square, IVec2::ZERO);
    });
}

#[test]
fn negative_positions_floor_in_every_style() {
    for style in [Style::new(), Style::new().tint(Color::hex(0xffff00))] {
        assert_draws("g. ..", |list| list.draw(&sprite("rr rg"), vec2(-0.1, -0.9), &style));
    }
}

#[test]
fn a_plain_sprite_lands_where_a_styled_one_does_for_any_origin() {
    let (sprite, target) = (sprite("rgr grg rrr"), Bitmap::new((9, 9)));
    for eighths in -12..12 {
        let style = Style::new().centered().origin(Vec2::splat(eighths as f32 / 8.0));
        let [plain, styled] = [style, style.tint(Color::hex(0xffff00))]
            .map(|style| text(&drawn_on(target.clone(), |list| list.draw(&sprite, vec2(4.7, 4.2), &style))));
        assert_eq!(plain, styled);
    }
}

#[test]
fn the_eight_flips_are_those_of_tiled() {
    let (across, down, diagonal) = (Flip::HORIZONTAL, Flip::VERTICAL, Flip::DIAGONAL);
    for (flip, expected) in [
        (Flip::NONE, "rgb #k. ..."),
        (across, "bgr .k# ..."),
        (down, "#k. rgb ..."),
        (across | down, ".k# bgr ..."),
        (diagonal, "r#. gk. b.."),
        (diagonal | across, "#r. kg. .b."),
        (diagonal | down, "b.. gk. r#."),
        (diagonal | across | down, ".b. kg. #r."),
    ] {
        assert_draws(expected, |list| list.draw(&sprite("rgb #k."), Vec2::ZERO, &Style::new().flip(flip)));
    }
}

#[test]
fn a_sprite_turns_clockwise_about_its_origin() {
    let (arm, hinged) = (sprite("rgb"), Style::new().origin(vec2(1.0, 0.0)));
    for (angle, expected) in [
        (0.0, ".... .... .rgb ...."),
        (90.0, ".... .r.. .g.. .b.."),
        (180.0, ".... bgr. .... ...."),
        (-90.0, "..b. ..g. ..r. ...."),
    ] {
        assert_draws(expected, |list| list.draw(&arm, vec2(2.0, 2.0), &hinged.angle(angle)));
    }
}

#[test]
fn scaling_repeats_pixels_and_a_negative_scale_mirrors_about_the_origin() {
    assert_draws("rrrggg rrrggg", |list| list.draw(&sprite("rg"), Vec2::ZERO, &Style::new().stretch(vec2(3.0, 2.0))));
    assert_draws("gr..", |list| list.draw(&sprite("rg"), vec2(2.0, 0.0), &Style::new().stretch(vec2(-1.0, 1.0))));
}

#[test]
fn any_affine_transform_can_be_used() {
    let shear = Affine2::from_cols(Vec2::X, vec2(1.0, 1.0), vec2(-0.5, 0.0));
    assert_draws("rg.. .rg. ..rg", |list| list.draw_transformed(&sprite("rg rg rg"), shear, &Style::new()));
}

#[test]
fn bilinear_filtering_mixes_neighbours_but_not_those_of_the_sheet() {
    let part = sprite("rrrr rk#r rrrr").part(Region::new(1, 1, 2, 1));
    let style = Style::new().scale(2.0).filter(Filter::Bilinear);
    let frame = drawn_on(Bitmap::new((4, 2)), |list| list.draw(&part, Vec2::ZERO, &style));
    assert_eq!(frame.pixels(), [[0xff000000, 0xff404040, 0xffc0c0c0, 0xffffffff]; 2].as_flattened());
}

#[test]
fn a_part_stays_inside_its_parent_and_is_classified_by_itself() {
    let sheet = sprite("rg.. bk..");
    assert_eq!(sheet.part(Region::new(1, -5, 2, 99)), sprite("g. k."));
    assert_eq!(sheet.part(Region::new(1, 0, 3, 2)).part(Region::new(-1, 1, 2, 1)), sprite("k"));
    assert_eq!(sheet.part(Region::new(9, 9, 2, 2)).size(), IVec2::ZERO);
    assert!(!sheet.is_opaque() && sheet.part(Region::new(0, 0, 2, 2)).is_opaque());
    assert!(!sheet.is_invisible() && sheet.part(Region::new(2, 0, 2, 2)).is_invisible());
}

#[test]
fn a_palette_swap_trades_colours_at_once_and_keeps_translucency() {
    assert_eq!(sprite("rgb.").swap_colors(&[(RED, GREEN), (GREEN, RED)]), sprite("grb."));
    let faint = Sprite::new(Bitmap::filled((1, 1), RED.with_alpha(0.5)));
    assert_eq!(faint.swap_colors(&[(RED, BLUE)]).get((0, 0)), BLUE.with_alpha(0.5));
}

#[test]
fn editing_a_sprite_leaves_its_clones_and_what_was_recorded() {
    let mut video = sprite("rr");
    assert_draws("rr gr", |list| {
        list.blit(&video, IVec2::ZERO);
        video.edit(|frame| frame.set((0, 0), GREEN));
        list.blit(&video, ivec2(0, 1));
    });
    video.edit(|frame| *frame = bitmap("b . b"));
    assert_eq!(video, sprite("b . b"));
    assert!(!video.is_opaque());
}

#[test]
fn a_frame_can_have_more_images_than_a_blit_can_number() {
    let color_at = |place: IVec2| Color::hex((place.y * 300 + place.x) as u32);
    let frame = drawn_on(Bitmap::new((300, 300)), |list| {
        for place in (0..90_000).map(|index| ivec2(index % 300, index / 300)) {
            list.blit(&Sprite::new(Bitmap::filled((1, 1), color_at(place))), place);
        }
    });
    assert_eq!(frame, Bitmap::from_fn((300, 300), color_at));
}
