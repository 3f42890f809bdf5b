//! Layers, masks and light.

use super::*;

#[test]
fn what_overlaps_in_a_layer_fades_as_one() -> Result {
    staged(|setup| {
        let seen = picture(setup, |screen| {
            screen.clear(Color::BLACK);
            screen.layer(Region::new(0, 0, 3, 1), Style::new().alpha(0.5), |screen| {
                screen.fill(Region::new(0, 0, 2, 1), BLUE);
                screen.fill(Region::new(1, 0, 9, 1), RED);
            });
        });
        let (blue, red) = (Color::rgb(0, 0, 128), Color::rgb(128, 0, 0));
        assert_eq!([0, 1, 2, 3].map(|x| seen.get((x, 0))), [blue, red, red, Color::BLACK]);
        Ok(())
    })
}

#[test]
fn a_layer_turns_about_the_centre_of_its_area() -> Result {
    staged(|setup| {
        let seen = picture(setup, |screen| {
            let area = Rect::centered(MIDDLE, vec2(20.0, 8.0));
            screen.layer(area, Style::new().angle(90.0), |screen| screen.pixel(MIDDLE + vec2(7.0, 0.0), RED));
        });
        assert_eq!(inked(&seen), [ivec2(47, 39)]);
        Ok(())
    })
}

#[test]
fn a_mask_lets_through_only_what_it_covers() -> Result {
    staged(|setup| {
        let seen =
            picture(setup, |screen| screen.masked(|mask| mask.draw("hero.png", MIDDLE), |screen| screen.clear(RED)));
        let silhouette = Graphic::new("hero.png").styled(Style::new().flash(RED));
        assert_eq!(seen, picture(setup, |screen| screen.draw(silhouette, MIDDLE)));
        Ok(())
    })
}

#[test]
fn a_wall_is_lit_and_leaves_what_is_behind_it_in_the_ambient_dark() -> Result {
    staged(|setup| {
        // One tree stands in the cell from (352, 128) to (368, 144).
        let (map, tree, ambient) = (farm(setup)?, vec2(360.0, 136.0), Color::hex(0x101020));
        let camera = Camera::covering(SIZE).looking_at(tree);
        for heading in (0..360).step_by(45) {
            let way = math::direction(heading as f32);
            let seen = picture(setup, |screen| {
                screen.through(&camera, |screen| {
                    screen.clear(Color::WHITE);
                    screen.lighting(ambient, |lights| lights.shadowed_light(&map, tree + way * 24.0, 90.0, RED));
                });
            });
            let is_lit = |point| seen.get(camera.to_screen(point).as_ivec2()) != ambient;
            let places = [tree + way * 16.0, tree, tree + way.perp() * 22.0, tree - way * 14.0, tree - way * 28.0];
            assert_eq!(places.map(is_lit), [true, true, true, false, false], "from {heading}");
        }
        Ok(())
    })
}
