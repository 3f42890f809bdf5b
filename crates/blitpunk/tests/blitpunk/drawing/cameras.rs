use blitpunk::Filter;

use super::*;

const SPOT: Vec2 = vec2(350.0, 150.0);

fn lensed(mut camera: Camera, zoom: f32, angle: f32) -> Camera {
    (camera.zoom, camera.angle) = (zoom, angle);
    camera.looking_at(SPOT)
}

#[test]
fn all_drawing_goes_through_the_camera() -> Result {
    staged(|setup| {
        let mut map = farm(setup)?;
        let camera = Camera::covering(SIZE).looking_at(SPOT);
        let seen = picture(setup, |screen| screen.through(&camera, |screen| everything(screen, &map, SPOT)));
        map.position = MIDDLE - SPOT;
        assert_eq!(seen, picture(setup, |screen| everything(screen, &map, MIDDLE)));
        Ok(())
    })
}

#[test]
fn each_part_of_a_split_screen_is_what_its_camera_draws_alone() -> Result {
    staged(|setup| {
        let map = farm(setup)?;
        for players in 1..=4 {
            let lenses = [(1.0, 0.0), (2.0, 0.0), (0.7, 33.0), (1.0, 0.0)];
            let split = Camera::split(SIZE, players).into_iter().zip(lenses);
            let mut cameras: Vec<_> = split.map(|(camera, (zoom, angle))| lensed(camera, zoom, angle)).collect();
            cameras[0].shake(3.0, 10);
            cameras[players - 1].flash(RED.with_alpha(0.3), 10);
            let world = |screen: &mut Screen, player| everything(screen, &map, SPOT + player as f32);
            let hud = |screen: &mut Screen, player| screen.text(player, screen.view().max - 6.0);
            let whole = picture(setup, |screen| screen.split(&cameras, world, hud));

            let mut covered = 0;
            for (player, mut camera) in cameras.into_iter().enumerate() {
                let part = crop(&whole, camera.viewport);
                let mut alone = Bitmap::new(part.size());
                camera.viewport = alone.region();
                setup.paint(&mut alone, |screen| {
                    screen.through(&camera, |screen| world(screen, player));
                    hud(screen, player);
                });
                assert_eq!(part, alone, "player {player} of {players}");
                covered += part.pixels().len();
            }
            assert_eq!(inked(&whole).len(), covered, "the parts neither overlap nor spill");
        }
        Ok(())
    })
}

#[test]
fn no_zoom_or_angle_opens_a_seam_between_tiles_or_a_gap_at_a_corner() -> Result {
    staged(|setup| {
        let map = farm(setup)?;
        for zoom in [0.5, 0.77, 1.0, 1.01, 1.5, 3.0, 17.3] {
            for (angle, filter) in
                [(0.0, Filter::Nearest), (0.4, Filter::Bilinear), (45.0, Filter::Nearest), (-90.0, Filter::Nearest)]
            {
                for viewport in [Region::new(0, 0, 96, 64), Region::new(3, 5, 81, 47)] {
                    let mut camera = lensed(Camera::new(viewport), zoom, angle);
                    camera.filter = filter;
                    let seen = picture(setup, |screen| screen.through(&camera, |screen| screen.tilemap(&map)));
                    assert!(blitpunk::Sprite::new(crop(&seen, viewport)).is_opaque(), "{zoom} {angle} {viewport:?}");
                }
            }
        }
        Ok(())
    })
}

#[test]
fn a_zoom_of_two_doubles_each_pixel() -> Result {
    staged(|setup| {
        let map = farm(setup)?;
        let [plain, doubled] = [1.0, 2.0].map(|zoom| {
            let camera = lensed(Camera::covering(SIZE), zoom, 0.0);
            picture(setup, |screen| screen.through(&camera, |screen| everything(screen, &map, SPOT)))
        });
        assert_eq!(doubled, Bitmap::from_fn(SIZE, |pixel| plain.get(pixel / 2 + SIZE / 4)));
        Ok(())
    })
}

#[test]
fn a_point_is_drawn_where_the_camera_says_and_is_found_under_that_pixel() -> Result {
    staged(|setup| {
        for (zoom, angle) in [(1.0, 0.0), (3.0, 0.0), (2.5, 30.0), (1.0, 90.0)] {
            let mut camera = lensed(Camera::new(Region::new(5, 3, 85, 60)), zoom, angle);
            camera.shake(2.0, 9);
            let point = SPOT + vec2(-5.0, 3.0);
            let drawn = inked(&picture(setup, |screen| screen.through(&camera, |screen| screen.pixel(point, RED))));
            assert!(drawn.contains(&camera.to_screen(point).as_ivec2()), "{zoom} {angle}");
            assert!(drawn.iter().all(|&pixel| camera.to_world(pixel.as_vec2()).floor() == point), "{zoom} {angle}");
        }
        let facing_right = lensed(Camera::covering(SIZE), 1.0, 90.0);
        assert_eq!(facing_right.to_screen(SPOT + vec2(10.0, 0.0)), vec2(48.0, 21.0));
        Ok(())
    })
}

#[test]
fn a_zoomed_camera_stops_at_its_bounds() {
    let camera = lensed(Camera::covering(SIZE), 2.0, 0.0).bounded(Rect::new(0.0, 0.0, 200.0, 100.0));
    assert_eq!(camera.view(), Rect::new(152.0, 68.0, 48.0, 32.0));
}

#[test]
fn a_shake_dies_away_and_never_looks_beyond_the_bounds() {
    let mut camera = Camera::covering(SIZE).bounded(Rect::new(0.0, 0.0, 500.0, 500.0));
    camera.shake(6.0, 20);
    camera.shake(1.0, 500);
    let corners = [(); 22].map(|()| (camera.to_world(Vec2::ZERO), camera.update()).0);
    assert!(corners.iter().all(|corner| corner.min_element() >= 0.0 && corner.max_element() <= 6.0));
    assert!(corners.windows(2).filter(|pair| pair[0] != pair[1]).count() >= 12, "{corners:?}");
    assert_eq!(corners[20..], [Vec2::ZERO; 2]);
}

#[test]
fn a_flash_clears_and_a_fade_stays_until_it_is_lifted() -> Result {
    staged(|setup| {
        let mut camera = Camera::covering(SIZE);
        let reds = |camera: &mut Camera, each_tick: fn(&mut Camera)| {
            [(); 4]
                .map(|()| {
                    each_tick(camera);
                    let seen = picture(setup, |screen| screen.through(camera, |screen| screen.clear(Color::BLACK)));
                    (seen.get((0, 0)).r, camera.has_faded_out(), camera.update())
                })
                .map(|(red, faded, ())| (red, faded))
        };
        camera.flash(RED, 2);
        assert_eq!(reds(&mut camera, |_| {}), [(255, false), (128, false), (0, false), (0, false)]);
        assert_eq!(
            reds(&mut camera, |camera| camera.fade_out(RED, 2)),
            [(0, false), (128, false), (255, true), (255, true)]
        );
        camera.fade_in(RED, 2);
        assert_eq!(reds(&mut camera, |_| {}), [(255, false), (128, false), (0, false), (0, false)]);
        Ok(())
    })
}

#[test]
fn a_rectangle_within_another_counts_from_its_corner_and_is_clipped_by_it() -> Result {
    staged(|setup| {
        let seen = picture(setup, |screen| {
            screen.within(Region::new(10, 20, 6, 6), |screen| {
                screen.within(Region::new(5, 4, 9, 9), |screen| screen.clear(RED))
            });
        });
        assert_eq!(inked(&seen), [ivec2(15, 24), ivec2(15, 25)]);
        Ok(())
    })
}
