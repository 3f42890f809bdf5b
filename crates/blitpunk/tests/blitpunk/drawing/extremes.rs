//! No number makes drawing panic, loop for long, or reach outside its clip.

use blitpunk::Sprite;
use blitpunk::math::Affine2;

use super::*;

const ODD: [f32; 11] = [0.0, -0.0001, 1e-30, -7.0, 20.0, 3e4, 2.2e9, -2.2e9, f32::MAX, f32::NEG_INFINITY, f32::NAN];
const CLIP: Region = Region::new(10, 10, 24, 16);

/// Makes every call with this place and this size.
fn every_call(screen: &mut Screen, map: &Tilemap, at: Vec2, size: f32) {
    let (area, pen) = (Rect { min: at, max: at + size }, Pen::new(RED).width(size));
    let (region, points) = (Region::at(at.as_ivec2(), IVec2::splat(size as i32)), [at, -at, Vec2::splat(size), MIDDLE]);
    let dot = Sprite::new(Bitmap::filled((1, 1), RED));
    for style in [Style::new().scale(size), Style::new().angle(size).alpha(size), Style::new().origin(at)] {
        let graphic = Graphic::new("bot.png").playing("drive").at_speed(size).advanced(u32::MAX).styled(style);
        screen.draw(graphic.with_rotations(4), at);
        screen.draw_transformed(graphic, Affine2::from_cols(at, Vec2::splat(size), at));
        screen.body(&Body::at(at).graphic(graphic).part(Part::new(graphic).at(at)), at);
        screen.backdrop((&dot, style), Backdrop::new(size).at(at));
        screen.backdrop(graphic, Backdrop::new(size).vertical().at(at));
        screen.tiled((&dot, style), area);
        screen.panel(graphic, area);
        screen.panel("panel.png", region);
        screen.layer(area, style, |screen| screen.draw(graphic, at));
    }
    let shapes = [area.into(), region.into(), Shape::circle(at, size), Shape::Polygon(&points), Shape::Curve(&points)];
    for shape in shapes {
        screen.fill(shape, pen);
        screen.stroke(shape, pen);
    }
    screen.line(at, MIDDLE, pen);
    screen.pixel(at, RED);
    screen.sprite("bot.png", at);
    screen.text("A", at);
    screen.light(at, size, RED);
    screen.shadowed_light(map, at, size, RED);
    screen.clipped(area, |screen| screen.clear(RED));
    screen.within(region, |screen| screen.backdrop(&dot, size));
    screen.canvas("odd", ivec2(size as i32, 2), 0, |screen| screen.clear(RED));

    let emitter = Emitter::new().count(size.min(3.0)).speed(size, at.x).size(size, at.y).drag(size).gravity(at);
    let mut particles = Particles::new();
    particles.emit(emitter.spread(size).alpha(size, at.x), at);
    particles.emit(emitter.sheet("smoke.png").spin(size, size), MIDDLE);
    particles.update();
    screen.particles(&particles);
}

fn assert_clipped(tick: &Tick, draw: impl FnOnce(&mut Screen)) {
    let seen = picture(tick, |screen| screen.clipped(CLIP, draw));
    assert!(inked(&seen).into_iter().all(|pixel| CLIP.contains(pixel)));
}

#[test]
fn any_position_and_size_is_clipped() -> Result {
    staged(|setup| {
        let map = farm(setup)?;
        for (place, size) in ODD.into_iter().flat_map(|place| ODD.map(|size| (place, size))) {
            assert_clipped(setup, |screen| every_call(screen, &map, vec2(place, 15.0), size));
            assert_clipped(setup, |screen| every_call(screen, &map, Vec2::splat(place), size));
        }
        Ok(())
    })
}

#[test]
fn any_camera_is_clipped() -> Result {
    staged(|setup| {
        let map = farm(setup)?;
        for odd in ODD {
            let mut cameras = [Camera::covering(SIZE); 7];
            cameras[0].zoom = odd;
            cameras[1].angle = odd;
            cameras[2].look_at(Vec2::splat(odd));
            cameras[3].shake(odd, u32::MAX);
            cameras[4].viewport = Region::new(0, odd as i32, odd as i32, 40);
            cameras[5].bounds = Some(Rect::new(odd, 0.0, odd, odd));
            (cameras[6].smoothing, cameras[6].dead_zone) = (odd, IVec2::splat(odd as i32));
            for mut camera in cameras {
                assert_clipped(setup, |screen| {
                    screen.through(&camera, |screen| {
                        everything(screen, &map, camera.view().center());
                        screen.backdrop("ruin_far.png", 0.5);
                    });
                });
                camera.follow(camera.to_world(camera.to_screen(Vec2::splat(odd))));
            }
            assert_eq!(Camera::split(IVec2::splat(odd as i32), 3).len(), 3);
        }
        Ok(())
    })
}

#[test]
fn what_is_nowhere_or_has_no_size_draws_nothing() -> Result {
    staged(|setup| {
        let seen = picture(setup, |screen| {
            for nowhere in [Vec2::NAN, Vec2::INFINITY, Vec2::MIN] {
                screen.draw("bot.png", nowhere);
                screen.pixel(nowhere, RED);
                screen.fill(Shape::circle(nowhere, 9.0), RED);
                screen.light(nowhere, 9.0, RED);
                screen.panel("panel.png", Rect::centered(nowhere, MIDDLE));
            }
            for size in [0.0, -9.0, f32::NAN] {
                let mut camera = Camera::covering(SIZE);
                camera.zoom = size;
                screen.through(&camera, |screen| screen.clear(RED));
                screen.fill(Rect::centered(MIDDLE, Vec2::splat(size)), RED);
                screen.tiled("bot.png", Rect::centered(MIDDLE, Vec2::splat(size)));
                screen.panel("panel.png", Rect::centered(MIDDLE, Vec2::splat(size)));
                screen.light(MIDDLE, size, RED);
            }
        });
        assert_eq!(inked(&seen), []);
        Ok(())
    })
}
