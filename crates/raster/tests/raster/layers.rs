//! Scratch layers and masks.

use blitpunk_raster::{Bitmap, Blend, Color, DrawList, Filter, Region, Sprite, Style};
use glam::{Affine2, IVec2, ivec2, vec2};

use crate::{
    pictures::{BLUE, GREEN, RED, assert_draws, drawn_on, sprite},
    scenes::Scenes,
};

#[test]
fn a_layer_fades_as_one_picture() {
    let frame = drawn_on(Bitmap::new((2, 1)), |list| {
        list.begin_layer(Region::EVERYWHERE, RED);
        list.fill(Region::new(1, 0, 1, 1), GREEN);
        list.end_layer(&Style::new().alpha(0.5));
    });
    assert_eq!([frame.get((0, 0)), frame.get((1, 0))], [RED.with_alpha(0.5), GREEN.with_alpha(0.5)]);
}

#[test]
fn layers_nest_keep_their_coordinates_and_restore_the_clip() {
    assert_draws("#rgb.r.", |list| {
        list.set_clip(Region::new(0, 0, 6, 1));
        list.fill(Region::new(3, 0, 1, 1), BLUE);
        list.begin_layer(Region::new(1, 0, 9, 1), RED);
        list.fill(Region::new(2, 0, 1, 1), GREEN);
        list.begin_layer(Region::new(3, 0, 2, 1), Color::WHITE);
        list.end_layer(&Style::new().blend(Blend::Erase));
        list.end_layer(&Style::new());
        list.fill(Region::new(-5, 0, 6, 1), Color::WHITE);
        list.fill(Region::new(6, 0, 1, 1), Color::WHITE);
    });
}

#[test]
fn an_unended_layer_is_drawn_and_a_spare_end_is_ignored() {
    assert_draws(".r", |list| {
        list.end_layer(&Style::new());
        list.begin_layer(Region::new(1, 0, 1, 1), RED);
    });
}

#[test]
fn a_layer_far_from_the_target_can_be_transformed_onto_it() {
    assert_draws("rrgg rrgg", |list| {
        list.begin_layer(Region::new(-70_000, 500, 2, 1), Color::CLEAR);
        list.blit(&sprite("rg"), ivec2(-70_000, 500));
        list.end_layer_transformed(
            Affine2::from_scale_angle_translation(vec2(2.0, 2.0), 0.0, vec2(140e3, -1e3)),
            &Style::new(),
        );
    });
}

#[test]
fn a_mask_keeps_only_what_it_covers() {
    assert_draws("brbb bbgb bbbb", |list| {
        list.fill(Region::EVERYWHERE, BLUE);
        list.begin_layer(Region::EVERYWHERE, GREEN);
        list.fill(Region::new(0, 0, 4, 1), RED);
        list.mask(&sprite("k. .#"), Affine2::from_translation(vec2(1.0, 0.0)), &Style::new());
        list.end_layer(&Style::new());
    });
}

#[test]
fn a_transformed_layer_is_drawn_as_a_sprite_of_it_would_be() {
    for seed in 0..60 {
        let mut scenes = Scenes::new(seed, ivec2(200, 200), 0.0);
        let picture = Sprite::new(scenes.backdrop());
        let transform = Affine2::from_scale_angle_translation(vec2(2.3, 0.7), seed as f32, vec2(20.0, 20.0));
        let style = Style::new().filter(if seed % 2 == 0 { Filter::Bilinear } else { Filter::Nearest });
        let as_layer = drawn_on(Bitmap::new((40, 40)), |list| {
            list.begin_layer(Region::at(IVec2::ZERO, picture.size()), Color::CLEAR);
            list.blit(&picture, IVec2::ZERO);
            list.end_layer_transformed(transform, &style);
        });
        assert_eq!(
            as_layer,
            drawn_on(Bitmap::new((40, 40)), |list| list.draw_transformed(&picture, transform, &style))
        );
    }
}

/// A layer's bands start at its own top, so this moves the seams between them.
#[test]
fn a_frame_does_not_depend_on_where_its_bands_meet() {
    for seed in 0..100 {
        let frame = |top: i32| {
            let mut scenes = Scenes::new(seed, ivec2(90, 300), 0.0);
            drawn_on(Bitmap::new(scenes.size), |list: &mut DrawList| {
                list.begin_layer(Region::new(0, top, 1000, 1000), Color::CLEAR);
                scenes.record_crowd(list, 300);
                scenes.record_unclipped(list, 20);
            })
        };
        assert_eq!(frame(0), frame(-1 - seed as i32), "seed {seed}");
    }
}
